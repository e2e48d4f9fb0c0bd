#include "document/encoding.h"

#include <QStringDecoder>
#include <QStringEncoder>
#include <QtEndian>

#include <algorithm>
#include <bit>

namespace slipway {
namespace {

constexpr QByteArrayView utf8Bom("\xEF\xBB\xBF");

QStringConverter::Encoding utf16Converter(Encoding encoding)
{
    return encoding == Encoding::Utf16LittleEndian ? QStringConverter::Utf16LE : QStringConverter::Utf16BE;
}

} // namespace

Encoding encodingOf(QByteArrayView bytes)
{
    if (bytes.startsWith("\xFF\xFE"))
        return Encoding::Utf16LittleEndian;
    if (bytes.startsWith("\xFE\xFF"))
        return Encoding::Utf16BigEndian;
    return bytes.startsWith(utf8Bom) ? Encoding::Utf8WithBom : Encoding::Utf8;
}

QByteArray decoded(const QByteArray &bytes)
{
    const Encoding encoding = encodingOf(bytes);
    if (encoding == Encoding::Utf8)
        return bytes;
    if (encoding == Encoding::Utf8WithBom)
        return bytes.sliced(utf8Bom.size());
    return QString(QStringDecoder(utf16Converter(encoding))(bytes)).toUtf8();
}

QByteArray encoded(const QByteArray &utf8, Encoding encoding)
{
    if (encoding == Encoding::Utf8)
        return utf8;
    if (encoding == Encoding::Utf8WithBom)
        return utf8Bom.toByteArray() + utf8;
    return QStringEncoder(utf16Converter(encoding), QStringConverter::Flag::WriteBom)(QString::fromUtf8(utf8));
}

qsizetype utf8SequenceLength(QByteArrayView bytes)
{
    if (bytes.isEmpty())
        return 0;
    const qsizetype length = std::max(1, std::countl_one(static_cast<uchar>(bytes.front())));
    return length <= bytes.size() && bytes.first(length).isValidUtf8() ? length : 0;
}

QByteArray withoutBadBytes(const QByteArray &utf8)
{
    if (utf8.isValidUtf8())
        return utf8;
    QByteArray mended;
    for (QByteArrayView rest = utf8; !rest.isEmpty();) {
        const qsizetype length = utf8SequenceLength(rest);
        mended += length > 0 ? rest.first(length) : QByteArrayView("\uFFFD");
        rest.slice(std::max<qsizetype>(length, 1));
    }
    return mended;
}

bool isAscii(QByteArrayView bytes)
{
    // The loop tests eight bytes at a time, because every scalar passes through here and data URLs are long.
    constexpr qsizetype wordSize = sizeof(quint64);
    quint64 seen = 0;
    for (; bytes.size() >= wordSize; bytes.slice(wordSize))
        seen |= qFromUnaligned<quint64>(bytes.data());
    for (const uchar byte : bytes)
        seen |= byte;
    return (seen & 0x8080'8080'8080'8080) == 0;
}

qsizetype codePointCount(QByteArrayView utf8)
{
    return std::ranges::count_if(utf8, [](char byte) { return (byte & 0xC0) != 0x80; });
}

} // namespace slipway
