#include "session/document.h"

#include "host/disk.h"
#include "host/writing.h"

namespace slipway {

Document::Document(QString path, const std::optional<QByteArray> &bytes, bool isReadOnly, QObject *parent)
    : QObject(parent)
    , m_path(std::move(path))
    , m_isReadOnly(isReadOnly)
{
    load(bytes);
}

bool Document::hasChangedOnDisk() const
{
    const auto bytes = bytesOnDisk();
    return bytes && bytes != m_savedBytes;
}

void Document::followDisk()
{
    if (!isModified() && hasChangedOnDisk())
        revert();
}

void Document::revert()
{
    load(bytesOnDisk());
}

Result<void> Document::save()
{
    const QByteArray content = bytes();
    return saveFile(m_path, content).transform([&] {
        m_savedBytes = content;
        m_text.setModified(false);
    });
}

std::optional<QByteArray> Document::bytesOnDisk() const
{
    const auto bytes = inspect(m_path).type == EntryType::File ? readFile(m_path) : std::unexpected(QString());
    return bytes ? std::optional(*bytes) : std::nullopt;
}

void Document::load(const std::optional<QByteArray> &bytes)
{
    m_savedBytes = bytes;
    m_encoding = encodingOf(bytes.value_or(QByteArray()));
    m_text.load(decoded(bytes.value_or(QByteArray())));
}

} // namespace slipway
