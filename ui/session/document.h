#pragma once

#include "document/encoding.h"
#include "finding/phrase.h"
#include "widgets/textbuffer.h"

namespace slipway {

/// An open file: its text with the one undo history, and what it takes to save it as it was written.
class Document : public QObject
{
    Q_OBJECT

public:
    /// `bytes` are what the disk has; none for a file that is not there yet.
    Document(QString path, const std::optional<QByteArray> &bytes, bool isReadOnly, QObject *parent);

    QString path() const { return m_path; }
    TextBuffer &text() { return m_text; }
    bool isReadOnly() const { return m_isReadOnly; }
    bool isModified() const { return m_text.isModified(); }
    /// As a save would write them.
    QByteArray bytes() const { return encoded(m_text.utf8(), m_encoding); }

    /// Whether another program has written the file since it was read or saved here.
    bool hasChangedOnDisk() const;
    /// Takes the disk's text, unless there are edits to lose.
    void followDisk();
    /// Drops the edits.
    void revert();
    /// On failure the file and the text stay as they were.
    Result<void> save();

private:
    std::optional<QByteArray> bytesOnDisk() const;
    void load(const std::optional<QByteArray> &bytes);

    QString m_path;
    bool m_isReadOnly;
    Encoding m_encoding = Encoding::Utf8;
    std::optional<QByteArray> m_savedBytes;
    TextBuffer m_text;
};

} // namespace slipway
