#include "kube/names.h"

#include <QStringTokenizer>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace slipway {
namespace {

constexpr qsizetype longestLabel = 63;
constexpr qsizetype longestSubdomain = 253;

bool isLowerOrDigit(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9');
}

bool isLetterOrDigit(char c)
{
    return isLowerOrDigit(c) || (c >= 'A' && c <= 'Z');
}

bool isWord(QByteArrayView word, bool (*isEdge)(char), QByteArrayView inner)
{
    return !word.isEmpty() && isEdge(word.front()) && isEdge(word.back())
        && std::ranges::all_of(word, [&](char c) { return isEdge(c) || inner.contains(c); });
}

} // namespace

bool hasForm(QByteArrayView name, NameForm form)
{
    const auto isDnsPart = [](QByteArrayView part) { return isWord(part, isLowerOrDigit, "-"); };
    switch (form) {
    case NameForm::DnsLabel:
        return name.size() <= longestLabel && isDnsPart(name);
    case NameForm::Dns1035Label:
        return hasForm(name, NameForm::DnsLabel) && name.front() >= 'a';
    case NameForm::DnsSubdomain:
        return name.size() <= longestSubdomain
            && std::ranges::all_of(QLatin1StringView(name).tokenize('.'_L1), isDnsPart);
    case NameForm::LabelValue:
        return name.isEmpty() || (name.size() <= longestLabel && isWord(name, isLetterOrDigit, "-_."));
    case NameForm::QualifiedName:
        break;
    }
    const qsizetype slash = name.indexOf('/');
    const QByteArrayView own = name.sliced(slash + 1);
    return !own.isEmpty() && hasForm(own, NameForm::LabelValue)
        && (slash < 0 || hasForm(name.first(slash), NameForm::DnsSubdomain));
}

QString describeForm(NameForm form)
{
    switch (form) {
    case NameForm::DnsLabel:
        return u"at most 63 lower-case letters, digits and inner dashes"_s;
    case NameForm::Dns1035Label:
        return u"at most 63 lower-case letters, digits and inner dashes, starting with a letter"_s;
    case NameForm::DnsSubdomain:
        return u"at most 253 lower-case letters, digits, and inner dashes and dots"_s;
    case NameForm::LabelValue:
        return u"at most 63 letters, digits, and inner dashes, underscores and dots"_s;
    case NameForm::QualifiedName:
        break;
    }
    return u"at most 63 letters, digits, and inner dashes, underscores and dots, after an optional domain and /"_s;
}

} // namespace slipway
