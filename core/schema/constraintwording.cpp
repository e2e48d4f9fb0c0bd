#include "kube/names.h"
#include "schema/constraint.h"

#include <QHash>

#include <algorithm>
#include <utility>

namespace slipway {
namespace {

/// A verb as it follows a subject, and as it follows "must".
struct Verb {
    QStringView stated;
    QStringView asked;
};

QString describeTerm(const Term &term, const QString &subject)
{
    QString field = term.path.isEmpty() ? subject : toText(term.path.join('.'));
    if (term.isOld)
        field = term.path.isEmpty() ? u"the old value"_s : u"the old "_s + field;
    switch (term.aspect) {
    case Term::Aspect::Whole:
        break;
    case Term::Aspect::Size:
        return u"the length of "_s + field;
    case Term::Aspect::LowerCase:
        return field + u", in any case,"_s;
    case Term::Aspect::Decoded:
        return u"the decoded text of "_s + field;
    case Term::Aspect::Scheme:
        return u"the scheme of "_s + field;
    case Term::Aspect::Host:
        return u"the host in "_s + field;
    case Term::Aspect::UrlPath:
        return u"the path in "_s + field;
    case Term::Aspect::QuerySize:
        return u"the number of query parameters in "_s + field;
    case Term::Aspect::Family:
        return u"the IP version of "_s + field;
    case Term::Aspect::Prefix:
        return u"the prefix length of "_s + field;
    case Term::Aspect::Seconds:
        return field + u", in seconds,"_s;
    }
    return field;
}

QString describeNamedForm(const QByteArray &form)
{
    static const QHash<QByteArray, QString> words{
        {"url", u"a URL such as https://example.com"_s},
        {"ip", u"an IP address such as 192.0.2.1"_s},
        {"cidr", u"a network such as 10.0.0.0/16"_s},
        {"duration", u"a duration such as 90s"_s},
        {"dns1123Label", u"a name of "_s + describeForm(NameForm::DnsLabel)},
        {"dns1035Label", u"a name of "_s + describeForm(NameForm::Dns1035Label)},
        {"dns1123Subdomain", u"a name of "_s + describeForm(NameForm::DnsSubdomain)},
        {"labelValue", u"a valid label value"_s},
        {"qualifiedName", u"a valid label key"_s}};
    return words.value(form);
}

Verb verbOf(const Condition &condition)
{
    switch (condition.test) {
    case Condition::Test::Matches:
        return condition.patternDescription.isEmpty() ? Verb{u"matches", u"match"} : Verb{u"is", u"be"};
    case Condition::Test::Starts:
        return {u"starts with", u"start with"};
    case Condition::Test::Ends:
        return {u"ends in", u"end in"};
    case Condition::Test::Contains:
    case Condition::Test::Holds:
        return {u"contains", u"contain"};
    default:
        return {u"is", u"be"};
    }
}

/// What follows the verb.
QString complementOf(const Condition &condition, const QString &subject)
{
    const QString operand = toText(condition.operand);
    switch (condition.test) {
    case Condition::Test::Set:
        return u"set"_s;
    case Condition::Test::Form:
        return describeNamedForm(condition.operand);
    case Condition::Test::Is:
        return operand.isEmpty() ? u"empty"_s : operand;
    case Condition::Test::Above:
        return u"above "_s + operand;
    case Condition::Test::Below:
        return u"below "_s + operand;
    case Condition::Test::Matches:
        return condition.patternDescription.isEmpty() ? operand : condition.patternDescription;
    case Condition::Test::Starts:
    case Condition::Test::Ends:
    case Condition::Test::Contains:
    case Condition::Test::Holds:
        return quoted(operand);
    case Condition::Test::SameAs:
        return u"the same as "_s + describeTerm(Term::parse(condition.operand), subject);
    case Condition::Test::MoreThan:
        return u"more than "_s + describeTerm(Term::parse(condition.operand), subject);
    }
    std::unreachable();
}

/// "type must be A or B, or kms must be set": any one of these would mend the value.
QString describeDemands(const QList<Condition> &unmet, const QString &subject)
{
    QStringList openings;
    QHash<QString, QStringList> complements;
    for (const Condition &condition : unmet) {
        const QString opening = phrase(u"%1 must %2 ", describeTerm(condition.term, subject), verbOf(condition).asked);
        if (!openings.contains(opening))
            openings.append(opening);
        complements[opening].append(complementOf(condition, subject));
    }
    for (QString &opening : openings)
        opening += alternatives(complements[opening]);
    return openings.join(u", or ");
}

QString describeBan(const Condition &condition, const QString &subject)
{
    return phrase(u"%1 must not %2 %3", describeTerm(condition.term, subject), verbOf(condition).asked,
                  complementOf(condition, subject));
}

QString describeCircumstance(const Condition &condition, const QString &subject)
{
    const QString term = describeTerm(condition.term, subject);
    const auto [stated, asked] = verbOf(condition);
    if (!condition.isNegated)
        return phrase(u"%1 %2 %3", term, stated, complementOf(condition, subject));
    return phrase(u"%1 %2 %3", term, asked == u"be" ? u"is not"_s : u"does not "_s + asked.toString(),
                  complementOf(condition, subject));
}

} // namespace

QString Constraint::describe(const QString &subject) const
{
    // The old object is past mending, so only conditions on the new one can be demands.
    QList<Condition> circumstances;
    QList<Condition> unmet;
    for (const Condition &condition : conditions) {
        if (condition.toText() != "old:. set")
            (condition.isNegated && !condition.term.isOld ? unmet : circumstances).append(condition);
    }
    std::ranges::stable_partition(circumstances, [](const Condition &each) { return each.term.isOld; });
    const bool isAboutFields =
        std::ranges::any_of(conditions, [](const Condition &each) { return !each.term.path.isEmpty(); });
    const QString self = isAboutFields ? subject : u"the value"_s;
    QString sentence = unmet.isEmpty() ? describeBan(circumstances.takeLast(), self) : describeDemands(unmet, self);
    QStringList clauses;
    for (const Condition &condition : std::as_const(circumstances))
        clauses.append(describeCircumstance(condition, self));
    if (!clauses.isEmpty())
        sentence += u" when "_s + listed(clauses);
    const bool namesSeveral = std::ranges::any_of(
        conditions, [&](const Condition &each) { return each.term.path != conditions.first().term.path; });
    QString remedy = namesSeveral ? u"Change one of these fields."_s : u"Change it to fit."_s;
    if (readsOld())
        remedy = u"Keep what the cluster has."_s;
    return phrase(u"In %1, %2. %3", subject, sentence, remedy);
}

} // namespace slipway
