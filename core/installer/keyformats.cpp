// Follows Go: golang.org/x/crypto/ssh/keys.go, and encoding/pem.
#include "installer/keyformats.h"

#include "document/jsonreader.h"

#include <QHash>
#include <QtEndian>

#include <algorithm>

namespace slipway::installer {
namespace {

std::optional<QByteArray> fromStrictBase64(const QByteArray &text)
{
    const auto result = QByteArray::fromBase64Encoding(text, QByteArray::AbortOnBase64DecodingErrors);
    return result && text.size() % 4 == 0 ? std::optional(result.decoded) : std::nullopt;
}

/// An SSH key is a row of fields, each after its length. `rest` keeps what is no whole field.
QList<QByteArrayView> takeSshFields(QByteArrayView &rest)
{
    QList<QByteArrayView> fields;
    while (rest.size() >= 4 && qFromBigEndian<quint32>(rest.data()) <= rest.size() - 4) {
        fields.append(rest.sliced(4, qFromBigEndian<quint32>(rest.data())));
        rest = rest.sliced(4 + fields.last().size());
    }
    return fields;
}

QByteArray typeOfSshKey(const QByteArray &base64)
{
    constexpr qsizetype ed25519Size = 32;
    static const QHash<QByteArray, qsizetype> fieldCounts{
        {"ssh-rsa", 3},
        {"ssh-dss", 5},
        {"ssh-ed25519", 2},
        {"ecdsa-sha2-nistp256", 3},
        {"ecdsa-sha2-nistp384", 3},
        {"ecdsa-sha2-nistp521", 3},
        {"sk-ssh-ed25519@openssh.com", 3},
        {"sk-ecdsa-sha2-nistp256@openssh.com", 4},
    };
    const QByteArray bytes = fromStrictBase64(base64).value_or(QByteArray());
    QByteArrayView rest(bytes);
    const QList<QByteArrayView> fields = takeSshFields(rest);
    QByteArray type = fields.value(0).toByteArray();
    if (type.endsWith("-cert-v01@openssh.com") && fields.size() > 2)
        return type;
    const bool isWhole = rest.isEmpty() && fields.size() == fieldCounts.value(type, -1)
        && (!type.contains("ed25519") || fields.at(1).size() == ed25519Size);
    return isWhole ? type : QByteArray();
}

/// Takes one DER element with this tag off the front, and gives its contents.
std::optional<QByteArrayView> takeDer(QByteArrayView &rest, uchar tag)
{
    constexpr uchar longForm = 0x80;
    if (rest.size() < 2 || static_cast<uchar>(rest[0]) != tag)
        return std::nullopt;
    qsizetype length = static_cast<uchar>(rest[1]);
    qsizetype start = 2;
    if (length >= longForm) {
        const qsizetype digits = std::exchange(length, 0) - longForm;
        if (digits > 4 || rest.size() < start + digits)
            return std::nullopt;
        for (; start < 2 + digits; ++start)
            length = length * 256 + static_cast<uchar>(rest[start]);
    }
    if (rest.size() - start < length)
        return std::nullopt;
    const QByteArrayView contents = rest.sliced(start, length);
    rest = rest.sliced(start + length);
    return contents;
}

/// Whether the bytes have the outline of RFC 5280.
bool isCertificate(QByteArrayView der)
{
    constexpr uchar integer = 0x02;
    constexpr uchar bits = 0x03;
    constexpr uchar sequence = 0x30;
    constexpr uchar version = 0xA0;
    QByteArrayView certificate = takeDer(der, sequence).value_or(QByteArrayView());
    QByteArrayView body = takeDer(certificate, sequence).value_or(QByteArrayView());
    takeDer(body, version);
    // The serial number, then the algorithm, issuer, validity, subject and key.
    const std::array parts{integer, sequence, sequence, sequence, sequence, sequence};
    return der.isEmpty() && takeDer(certificate, sequence) && takeDer(certificate, bits)
        && std::ranges::all_of(parts, [&](uchar tag) { return takeDer(body, tag).has_value(); });
}

} // namespace

Value jsonValueOf(const QByteArray &text)
{
    JsonReader reader(text);
    if (reader.atEnd())
        return {};
    const auto document = reader.next();
    return document && reader.atEnd() ? document->root : Value();
}

QByteArray authorizedKeyType(const QByteArray &line)
{
    // The key follows its type, and that may follow options.
    const QByteArrayList words = line.simplified().split(' ');
    for (const QByteArray &word : words.mid(1)) {
        if (QByteArray type = typeOfSshKey(word); !type.isEmpty())
            return type;
    }
    return {};
}

Result<void> checkPemCertificates(const QByteArray &bundle)
{
    QByteArrayList lines = bundle.split('\n');
    if (bundle.endsWith('\n'))
        lines.removeLast();
    int count = 0;
    bool endsWithCertificate = false;
    std::optional<QByteArray> base64;
    for (const QByteArray &line : std::as_const(lines)) {
        endsWithCertificate = false;
        if (line.startsWith("-----BEGIN ") && line.trimmed().endsWith("-----")) {
            base64 = QByteArray();
        } else if (base64 && line.startsWith("-----END ") && line.trimmed().endsWith("-----")) {
            ++count;
            if (!isCertificate(fromStrictBase64(*base64).value_or(QByteArray())))
                return failure(u"Block %1 of this bundle is not a whole certificate. Paste it again, or remove it.",
                               count);
            base64.reset();
            endsWithCertificate = true;
        } else if (base64) {
            *base64 += line.simplified().replace(" ", "");
        }
    }
    if (count == 0)
        return failure(
            u"The installer finds no PEM certificate here. Keep its line breaks: start the value with |, and "
            u"indent all lines alike.");
    if (!endsWithCertificate)
        return failure(u"The installer takes nothing after the last certificate, not even an empty line. Remove it.");
    return {};
}

} // namespace slipway::installer
