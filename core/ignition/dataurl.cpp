#include "ignition/dataurl.h"

#include "ignition/gzip.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <cctype>

namespace slipway {
namespace {

constexpr std::array<bool, 256> byteSet(std::string_view members)
{
    std::array<bool, 256> set{};
    for (const std::string_view part :
         {members, std::string_view("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789")}) {
        for (const char member : part)
            set.at(static_cast<uchar>(member)) = true;
    }
    return set;
}

constexpr auto base64Digits = byteSet("+/");
constexpr auto urlCharacters = byteSet("!$%&'()*+,-./:;=?@_~");

/// The length of `data:[type/subtype][;key=value]…[;base64],`, or 0.
qsizetype headerLength(QByteArrayView url)
{
    static const QRegularExpression header(
        uR"(\Adata:(?:(?:text|image|audio|video|application|message|multipart|[xX]-)(?<token>[-!#$%&'*+.^`{|}~\w])*+/(?&token)*+)?)"
        uR"((?:;(?&token)++=(?:(?&token)++|"(?:[^"\\]|\\.)*+"))*+(?:;base64)?,)"_s);
    constexpr qsizetype longestHeader = 1024;
    const qsizetype comma = url.left(longestHeader).contains('"') ? longestHeader : url.indexOf(',');
    return header.match(QString::fromLatin1(url.left(comma + 1))).capturedLength();
}

Result<void> checkBase64(QByteArrayView data)
{
    QByteArrayView digits = data;
    for (int padding = 0; padding < 2 && digits.endsWith('='); ++padding)
        digits.chop(1);
    const auto *stray = std::ranges::find_if(digits, [](uchar byte) { return !base64Digits[byte]; });
    if (stray != digits.end()) {
        return failure(u"its base64 holds %1. Encode the file again on one line, with base64 -w0",
                       std::isspace(static_cast<uchar>(*stray)) ? u"a blank or a line break"_s
                                                                : quoted(QString::fromLatin1(stray, 1)));
    }
    if (data.size() % 4 != 0)
        return failure(u"its base64 is cut short or lacks its = padding. Encode the file again");
    return {};
}

Result<void> checkPercentEncoding(QByteArrayView data)
{
    const auto isHexAt = [data](qsizetype at) {
        return at < data.size() && std::isxdigit(static_cast<uchar>(data[at]));
    };
    for (qsizetype at = 0; at < data.size(); ++at) {
        if (!urlCharacters[static_cast<uchar>(data[at])]
            || (data[at] == '%' && !(isHexAt(at + 1) && isHexAt(at + 2)))) {
            return failure(u"it holds a character that must be written %1. Percent-encode the text, or use base64",
                           '%' + QByteArray(1, data[at]).toHex().toUpper());
        }
    }
    return {};
}

/// Looks only at the first bytes, so that a file that is not compressed is never decoded.
bool holdsGzip(QByteArrayView url)
{
    const QByteArrayView data = url.sliced(headerLength(url));
    return data.startsWith("H4s") || data.left(6).compare("%1f%8b", Qt::CaseInsensitive) == 0;
}

} // namespace

qint64 gunzipExcessIn(const Value &config)
{
    qint64 excess = 0;
    for (const Value &item : config.items())
        excess += gunzipExcessIn(item);
    for (const auto &[key, member] : config.members()) {
        if (member.isString() && key.compare("source", Qt::CaseInsensitive) == 0 && holdsGzip(member.utf8()))
            excess += gunzipExcess(decodeDataUrl(member.utf8()).value_or(QByteArray()));
        excess += gunzipExcessIn(member);
    }
    return excess;
}

FileEncoding generatorEncoding()
{
    return {.header = "data:text/plain;charset=utf-8;base64,"};
}

Result<void> checkDataUrl(QByteArrayView url)
{
    const qsizetype length = headerLength(url);
    if (length == 0)
        return failure(
            u"it does not start like data:text/plain;charset=utf-8;base64, or data:, does. Correct its start");
    return url.first(length).endsWith(";base64,") ? checkBase64(url.sliced(length))
                                                  : checkPercentEncoding(url.sliced(length));
}

Result<QByteArray> decodeDataUrl(QByteArrayView url)
{
    return checkDataUrl(url).transform([url] {
        const qsizetype length = headerLength(url);
        const QByteArray data = url.sliced(length).toByteArray();
        return url.first(length).endsWith(";base64,") ? QByteArray::fromBase64(data)
                                                      : QByteArray::fromPercentEncoding(data);
    });
}

QByteArray toDataUrl(const QByteArray &bytes, const FileEncoding &encoding)
{
    const QByteArray data = encoding.isGzipped ? gzip(bytes) : bytes;
    return encoding.header + (encoding.isBase64() ? data.toBase64() : data.toPercentEncoding("!*'()"));
}

Result<QByteArray> decodeResource(const Value &resource)
{
    const QByteArray &source = resource["source"].utf8();
    if (source.isEmpty())
        return QByteArray();
    if (!source.startsWith("data:"))
        return failure(u"its contents come from %1, and Slipway fetches nothing", quoted(toText(source)));
    const Result<QByteArray> data = decodeDataUrl(source);
    return encodingOfResource(resource).isGzipped ? data.and_then(gunzip) : data;
}

FileEncoding encodingOfResource(const Value &resource)
{
    const QByteArray &source = resource["source"].utf8();
    const qsizetype length = headerLength(source);
    return {.header = length > 0 ? source.first(length) : generatorEncoding().header,
            .isGzipped = resource["compression"].utf8() == "gzip"};
}

} // namespace slipway
