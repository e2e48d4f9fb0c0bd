#include "machineconfig/readable.h"

#include "document/field.h"
#include "ignition/dataurl.h"

#include <QCryptographicHash>

namespace slipway {
namespace {

Value decodedResource(const Value &resource)
{
    const auto bytes = decodeResource(resource);
    if (!resource["source"].utf8().startsWith("data:") || !bytes)
        return resource;
    // A tab or a blank at the end of a line would force the whole text into one quoted line.
    QStringList lines = readableText(*bytes).replace(u'\t', u"    "_s).split(u'\n');
    for (QString &line : lines) {
        while (!line.isEmpty() && line.back().isSpace())
            line.chop(1);
    }
    return resource.without("source").with("decoded", Value(lines.join(u'\n'), resource["source"].position()));
}

} // namespace

Value readableManifest(const Value &object, Secrets secrets)
{
    return withEachMap(secrets == Secrets::Masked ? withSecretsMasked(object) : object, decodedResource);
}

QString readableText(const QByteArray &bytes)
{
    constexpr qsizetype mostBytes = qsizetype{32} << 20;
    constexpr qsizetype mostLines = 1'000'000;
    const bool isTooLong = bytes.size() > mostBytes || bytes.count('\n') > mostLines;
    if (!isTooLong && isText(bytes))
        return QString::fromUtf8(bytes);
    return phrase(isTooLong ? u"(%1, too long to show, SHA-256 %2)"_s : u"(%1 of binary data, SHA-256 %2)"_s,
                  counted(bytes.size(), u"byte"), QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex());
}

bool isText(const QByteArray &bytes)
{
    return !bytes.contains('\0') && bytes.isValidUtf8();
}

} // namespace slipway
