#include "session/document.h"

#include "host/disk.h"
#include "host/writing.h"

namespace slipway {

Document::Document(QString path, const std::optional<QByteArray> &bytes, bool isReadOnly, QObject *parent)
    : QObject(parent)
    , m_path(std::move(path))
    , m_isReadOnly(isReadOnly)
    , m_encoding(encodingOf(bytes.value_or(QByteArray())))
    , m_savedBytes(bytes)
{
    m_text.load(decoded(bytes.value_or(QByteArray())));
}

void Document::followDisk()
{
    const auto found = bytesOnDisk(m_path);
    // Edits that were undone can still be redone, so a conflict stays until the user settles it.
    const bool hasEditsToLose = isModified() || m_onDisk == OnDisk::Changed;
    if (found == m_savedBytes)
        setOnDisk(OnDisk::Same);
    else if (!found)
        setOnDisk(OnDisk::Gone);
    else if (hasEditsToLose && found != bytes())
        setOnDisk(OnDisk::Changed);
    else
        adopt(*found);
}

void Document::adopt(const QByteArray &bytes)
{
    m_savedBytes = bytes;
    m_encoding = encodingOf(bytes);
    m_text.replaceWith(decoded(bytes));
    m_text.setModified(false);
    setOnDisk(OnDisk::Same);
}

void Document::forgetSavedBytes()
{
    m_savedBytes.reset();
    followDisk();
}

Result<void> Document::save()
{
    const QByteArray content = bytes();
    return saveFile(m_path, content).transform([&] {
        m_savedBytes = content;
        m_text.setModified(false);
        setOnDisk(OnDisk::Same);
    });
}

void Document::setOnDisk(OnDisk state)
{
    if (std::exchange(m_onDisk, state) != state)
        emit onDiskChanged();
}

std::optional<QByteArray> bytesOnDisk(const QString &path)
{
    const auto bytes = inspect(path).type == EntryType::File ? readFile(path) : std::unexpected(QString());
    return bytes ? std::optional(*bytes) : std::nullopt;
}

} // namespace slipway
