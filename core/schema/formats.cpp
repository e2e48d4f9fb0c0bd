// Follows kubernetes/apiextensions-apiserver, pkg/apiserver/validation/formats.go, and kubernetes/kube-openapi,
// pkg/validation/strfmt/default.go.
#include "schema/formats.h"

#include "cel/datum.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace slipway {
namespace {

struct Format {
    QByteArrayView name;
    QStringView advice;
    bool (*accepts)(const QByteArray &text);
};

bool isBase64(const QByteArray &text)
{
    return !text.isEmpty() && text.size() % 4 == 0
        && QByteArray::fromBase64Encoding(text, QByteArray::AbortOnBase64DecodingErrors);
}

bool isHostname(const QByteArray &text)
{
    constexpr qsizetype longest = 255;
    static const QRegularExpression pattern(
        uR"(\A(?:(?<label>[\p{L}\d](?:[-\p{L}\d]{0,61}[\p{L}\d])?)|(?:(?&label)\.)+\p{L}{2,63})\z)"_s);
    return text.size() <= longest && pattern.match(toText(text)).hasMatch();
}

bool isUuid(const QByteArray &text)
{
    static const QRegularExpression pattern(uR"(\A[[:xdigit:]]{8}(?:-?[[:xdigit:]]{4}){4}[[:xdigit:]]{8}\z)"_s);
    return pattern.match(toText(text)).hasMatch();
}

bool isAddressWith(const QByteArray &text, char separator)
{
    return text.contains(separator) && cel::Address::parse(text, cel::Strictness::Sloppy);
}

constexpr std::array formats{
    Format{"date-time", u"a date and time such as 2025-01-31T12:00:00Z",
           [](const QByteArray &text) { return cel::parseTimestamp(text).has_value(); }},
    Format{"date", u"a date such as 2025-01-31",
           [](const QByteArray &text) { return cel::parseTimestamp(text + "T00:00:00Z").has_value(); }},
    Format{"duration", u"a duration such as 90s or 1h30m",
           [](const QByteArray &text) { return cel::parseLooseDuration(text).has_value(); }},
    Format{"byte", u"base64 with its padding, on one line", isBase64},
    Format{"uri", u"a URL such as https://example.com/path",
           [](const QByteArray &text) { return cel::Url::parse(text).has_value(); }},
    Format{"ipv4", u"an IPv4 address such as 192.0.2.1",
           [](const QByteArray &text) { return isAddressWith(text, '.'); }},
    Format{"ipv6", u"an IPv6 address such as 2001:db8::1",
           [](const QByteArray &text) { return isAddressWith(text, ':'); }},
    Format{"cidr", u"a network such as 10.0.0.0/16",
           [](const QByteArray &text) { return cel::Cidr::parse(text, cel::Strictness::Sloppy).has_value(); }},
    Format{"hostname", u"a host name such as node1.example.com", isHostname},
    Format{"uuid", u"a UUID: 32 hex digits, grouped 8-4-4-4-12", isUuid},
};

} // namespace

std::optional<QString> formatAdvice(QByteArrayView format, const QByteArray &text)
{
    const auto *found = std::ranges::find(formats, format, &Format::name);
    return found == formats.end() || found->accepts(text) ? std::nullopt : std::optional(found->advice.toString());
}

} // namespace slipway
