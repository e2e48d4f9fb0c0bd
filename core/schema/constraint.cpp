#include "schema/constraint.h"

#include "cel/datum.h"
#include "document/encoding.h"
#include "document/scalar.h"
#include "kube/duration.h"

#include <QHash>

#include <algorithm>
#include <array>
#include <utility>

namespace slipway {
namespace {

constexpr QByteArrayView oldMark("old:");
constexpr QByteArrayView emptyOperand("\"\"");

constexpr auto aspectWords = std::to_array<std::pair<Term::Aspect, QByteArrayView>>({
    {Term::Aspect::Whole, ""},
    {Term::Aspect::Size, "size"},
    {Term::Aspect::LowerCase, "lower-case"},
    {Term::Aspect::Decoded, "decoded"},
    {Term::Aspect::Scheme, "scheme"},
    {Term::Aspect::Host, "host"},
    {Term::Aspect::UrlPath, "path"},
    {Term::Aspect::QuerySize, "query-size"},
    {Term::Aspect::Family, "family"},
    {Term::Aspect::Prefix, "prefix"},
    {Term::Aspect::Seconds, "seconds"},
});

constexpr auto testWords = std::to_array<std::pair<Condition::Test, QByteArrayView>>({
    {Condition::Test::Set, "set"},
    {Condition::Test::Form, "form"},
    {Condition::Test::Is, "is"},
    {Condition::Test::Above, "above"},
    {Condition::Test::Below, "below"},
    {Condition::Test::Matches, "matches"},
    {Condition::Test::Starts, "starts"},
    {Condition::Test::Ends, "ends"},
    {Condition::Test::Contains, "contains"},
    {Condition::Test::Holds, "holds"},
    {Condition::Test::SameAs, "same-as"},
    {Condition::Test::MoreThan, "more-than"},
});

template<typename Table>
auto meaningOf(const Table &words, QByteArrayView word)
{
    const auto found = std::ranges::find(words, word, &Table::value_type::second);
    Q_ASSERT(found != words.end());
    return found->first;
}

template<typename Table, typename Meaning>
QByteArray wordFor(const Table &words, Meaning meaning)
{
    return std::ranges::find(words, meaning, &Table::value_type::first)->second.toByteArray();
}

qint64 sizeOfValue(const Value &value)
{
    return value.isString() ? codePointCount(value.utf8()) : value.items().size() + value.members().size();
}

Value partOfUrl(const QByteArray &text, Term::Aspect aspect)
{
    const auto url = cel::Url::parse(text);
    if (!url)
        return {};
    switch (aspect) {
    case Term::Aspect::Scheme:
        return url->scheme;
    case Term::Aspect::Host:
        return url->hostname();
    case Term::Aspect::UrlPath:
        return url->escapedPath();
    default:
        QByteArrayList parameters = url->query.split('&');
        parameters.removeAll("");
        return qint64{parameters.size()};
    }
}

Value partOfCidr(const QByteArray &text, Term::Aspect aspect)
{
    const auto cidr = cel::Cidr::parse(text);
    if (!cidr)
        return {};
    if (aspect == Term::Aspect::Prefix)
        return cidr->prefixLength;
    return cidr->address.bytes.size() == 4 ? 4 : 6;
}

Value secondsIn(const QByteArray &text)
{
    const auto duration = parseDuration(toText(text));
    return duration ? Value(qint64{std::chrono::duration_cast<std::chrono::seconds>(*duration).count()}) : Value();
}

bool hasNamedForm(const QByteArray &text, const QByteArray &form)
{
    static const QHash<QByteArray, NameForm> names{{"dns1123Label", NameForm::DnsLabel},
                                                   {"dns1035Label", NameForm::Dns1035Label},
                                                   {"dns1123Subdomain", NameForm::DnsSubdomain},
                                                   {"labelValue", NameForm::LabelValue},
                                                   {"qualifiedName", NameForm::QualifiedName}};
    if (form == "url")
        return cel::Url::parse(text).has_value();
    if (form == "ip")
        return cel::Address::parse(text).has_value();
    if (form == "cidr")
        return cel::Cidr::parse(text).has_value();
    if (form == "duration")
        return secondsIn(text).exists();
    return hasForm(text, names.value(form));
}

bool passesTest(const Condition &condition, const Value &value, const Value &self, const Value &old)
{
    const QByteArray &operand = condition.operand;
    switch (condition.test) {
    case Condition::Test::Set:
        return true;
    case Condition::Test::Form:
        return hasNamedForm(value.utf8(), operand);
    case Condition::Test::Is:
        return scalarText(value) == operand;
    case Condition::Test::Above:
        return value.toDouble() > operand.toDouble();
    case Condition::Test::Below:
        return value.toDouble() < operand.toDouble();
    case Condition::Test::Matches:
        return condition.pattern && condition.pattern->isFoundIn(value.utf8());
    case Condition::Test::Starts:
        return value.utf8().startsWith(operand);
    case Condition::Test::Ends:
        return value.utf8().endsWith(operand);
    case Condition::Test::Contains:
        return value.utf8().contains(operand);
    case Condition::Test::Holds:
        return value.items().contains(Value(operand)) || value[operand].exists();
    case Condition::Test::SameAs:
        return value == Term::parse(operand).valueIn(self, old);
    case Condition::Test::MoreThan:
        const Value other = Term::parse(operand).valueIn(self, old);
        return other.isSet() && value.toDouble() > other.toDouble();
    }
    std::unreachable();
}

} // namespace

Term Term::parse(QByteArray text)
{
    Term term{.isOld = text.startsWith(oldMark)};
    if (term.isOld)
        text.remove(0, oldMark.size());
    const QByteArrayList parts = text.split('/');
    term.aspect = meaningOf(aspectWords, parts.value(1));
    if (parts.first() != ".")
        term.path = parts.first().split('.');
    return term;
}

QByteArray Term::toText() const
{
    const QByteArray field =
        (isOld ? oldMark.toByteArray() : QByteArray()) + (path.isEmpty() ? "."_ba : path.join('.'));
    return aspect == Aspect::Whole ? field : field + '/' + wordFor(aspectWords, aspect);
}

Value Term::valueIn(const Value &self, const Value &old) const
{
    const Value *value = isOld ? &old : &self;
    for (const QByteArray &key : path)
        value = &(*value)[key];
    if (!value->isSet())
        return {};
    switch (aspect) {
    case Aspect::Whole:
        break;
    case Aspect::Size:
        return sizeOfValue(*value);
    case Aspect::LowerCase:
        return value->utf8().toLower();
    case Aspect::Decoded:
        return QByteArray::fromBase64(value->utf8());
    case Aspect::Scheme:
    case Aspect::Host:
    case Aspect::UrlPath:
    case Aspect::QuerySize:
        return partOfUrl(value->utf8(), aspect);
    case Aspect::Family:
    case Aspect::Prefix:
        return partOfCidr(value->utf8(), aspect);
    case Aspect::Seconds:
        return secondsIn(value->utf8());
    }
    return *value;
}

Condition Condition::parse(const QByteArray &text)
{
    QByteArrayList words = text.split(' ');
    Condition condition{.term = Term::parse(words.takeFirst())};
    condition.isNegated = words.first() == "not";
    if (condition.isNegated)
        words.removeFirst();
    condition.test = meaningOf(testWords, words.takeFirst());
    if (const QByteArray rest = words.join(' '); rest != emptyOperand)
        condition.operand = rest;
    return condition;
}

QByteArray Condition::toText() const
{
    QByteArray text = term.toText() + (isNegated ? " not " : " ") + wordFor(testWords, test);
    if (test != Test::Set)
        text += ' ' + (operand.isEmpty() ? emptyOperand.toByteArray() : operand);
    return text;
}

bool Condition::holds(const Value &self, const Value &old) const
{
    const Value value = term.valueIn(self, old);
    return (value.isSet() && passesTest(*this, value, self, old)) != isNegated;
}

bool Condition::readsOld() const
{
    return term.isOld || ((test == Test::SameAs || test == Test::MoreThan) && operand.startsWith(oldMark));
}

bool Constraint::isBrokenBy(const Value &self, const Value &old) const
{
    // Like a rule that names oldSelf, one that reads the old value runs only if there is one.
    return (old.isSet() || !readsOld())
        && std::ranges::all_of(conditions, [&](const Condition &condition) { return condition.holds(self, old); });
}

bool Constraint::readsOld() const
{
    return std::ranges::any_of(conditions, &Condition::readsOld);
}

} // namespace slipway
