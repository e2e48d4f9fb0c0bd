#include "cel/url.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace slipway::cel {
namespace {

bool holds(const QByteArray &text, const QRegularExpression &pattern)
{
    return pattern.match(QString::fromLatin1(text)).hasMatch();
}

bool hasBadEscape(const QByteArray &text)
{
    static const QRegularExpression pattern(u"%(?![[:xdigit:]]{2})"_s);
    return holds(text, pattern);
}

/// Cuts `text` at the first `separator`, and returns what followed it.
QByteArray cutAt(QByteArray &text, char separator)
{
    const qsizetype at = text.indexOf(separator);
    return at < 0 ? QByteArray() : std::exchange(text, text.first(at)).sliced(at + 1);
}

bool isValidAuthority(const QByteArray &user, const QByteArray &host)
{
    static const QRegularExpression badInUser(uR"([^-A-Za-z0-9._:~!$&'()*+,;=%@])"_s);
    // A host may escape only what is not ASCII, and the % of a zone.
    static const QRegularExpression badInHost(uR"([ #\\^`{|}]|%(?!25)[0-7])"_s);
    static const QRegularExpression goodEnd(uR"(\A(?:\[.*\](?::\d*)?|(?!\[)(?:[^:]*|.*:\d*))\z)"_s);
    return !holds(user, badInUser) && !hasBadEscape(user) && !holds(host, badInHost) && !hasBadEscape(host)
        && holds(host, goodEnd);
}

std::optional<Url> splitUrl(QByteArray rest)
{
    static const QRegularExpression control(uR"([\x00-\x1f\x7f])"_s);
    static const QRegularExpression schemePattern(uR"(\A[A-Za-z][-A-Za-z0-9+.]*:)"_s);
    if (holds(rest, control))
        return std::nullopt;
    Url url;
    if (holds(rest, schemePattern)) {
        url.scheme = rest.toLower();
        cutAt(url.scheme, ':');
        rest = rest.sliced(url.scheme.size() + 1);
    }
    url.query = cutAt(rest, '?');
    if (!rest.startsWith('/'))
        return url.scheme.isEmpty() && rest != "*" ? std::nullopt : std::optional(url);
    if (!url.scheme.isEmpty() && rest.startsWith("//")) {
        QByteArray authority = rest.sliced(2);
        cutAt(authority, '/');
        rest = rest.sliced(2 + authority.size());
        const qsizetype hostStart = authority.lastIndexOf('@') + 1;
        if (!isValidAuthority(authority.first(hostStart), authority.sliced(hostStart)))
            return std::nullopt;
        url.host = QByteArray::fromPercentEncoding(authority.sliced(hostStart));
    }
    url.path = rest;
    return hasBadEscape(rest) ? std::nullopt : std::optional(url);
}

} // namespace

std::optional<Url> Url::parse(const QByteArray &text)
{
    // The API server validates the whole text, and then parses it again without the fragment.
    QByteArray withoutFragment = text;
    cutAt(withoutFragment, '#');
    return splitUrl(text) ? splitUrl(withoutFragment) : std::nullopt;
}

QByteArray Url::hostname() const
{
    const qsizetype colon = host.lastIndexOf(':');
    const QByteArray name = colon > host.lastIndexOf(']') ? host.first(colon) : host;
    return name.startsWith('[') ? name.sliced(1).chopped(1) : name;
}

QByteArray Url::port() const
{
    const qsizetype colon = host.lastIndexOf(':');
    return colon > host.lastIndexOf(']') ? host.sliced(colon + 1) : QByteArray();
}

QByteArray Url::escapedPath() const
{
    const bool isWellEscaped = path.toPercentEncoding("!$&'()*+,;=:@[]%/") == path;
    return isWellEscaped ? path : QByteArray::fromPercentEncoding(path).toPercentEncoding("$&+,/:;=@");
}

} // namespace slipway::cel
