#include "cases/runner/text.h"

#include <QStringDecoder>

namespace slipway::cases {

QString toExactText(const QByteArray &bytes)
{
    if (bytes.isValidUtf8())
        return QStringDecoder(QStringDecoder::Utf8, QStringDecoder::Flag::ConvertInitialBom).decode(bytes);
    constexpr char16_t firstLowSurrogate = 0xdc00;
    constexpr uchar lastAscii = 0x7f;
    QString text;
    for (const uchar byte : bytes)
        text += QChar(byte > lastAscii ? firstLowSurrogate + byte : byte);
    return text;
}

QByteArray toExactBytes(const QString &text)
{
    if (text.isValidUtf16())
        return text.toUtf8();
    QByteArray bytes;
    for (const QChar character : text)
        bytes += static_cast<char>(character.cell());
    return bytes;
}

} // namespace slipway::cases
