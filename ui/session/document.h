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
    /// What another program has done to the file since it was read or saved here.
    enum class OnDisk { Same, Changed, Gone };

    /// `bytes` are what the disk has; none for a file that is not there yet.
    Document(QString path, const std::optional<QByteArray> &bytes, bool isReadOnly, QObject *parent);

    QString path() const { return m_path; }
    TextBuffer &text() { return m_text; }
    bool isReadOnly() const { return m_isReadOnly; }
    bool isModified() const { return m_text.isModified() && !m_text.isLoading(); }
    /// The bytes that a save would write.
    QByteArray bytes() const { return encoded(m_text.utf8(), m_encoding); }
    /// The bytes that the edits started from.
    const std::optional<QByteArray> &savedBytes() const { return m_savedBytes; }

    /// As of the last `followDisk()`.
    OnDisk onDisk() const { return m_onDisk; }
    /// Takes the disk's text, unless there are edits to lose.
    void followDisk();
    /// Takes these as the saved bytes. The text that they replace stays in the history.
    void adopt(const QByteArray &bytes);
    /// Use this when the edits were made to another version. The file then counts as changed on disk.
    void forgetSavedBytes();
    /// On failure the file and the text stay as they were.
    Result<void> save();

signals:
    void onDiskChanged();

private:
    void setOnDisk(OnDisk state);

    QString m_path;
    bool m_isReadOnly;
    Encoding m_encoding;
    std::optional<QByteArray> m_savedBytes;
    OnDisk m_onDisk = OnDisk::Same;
    TextBuffer m_text;
};

/// Has no value if the file cannot be read.
std::optional<QByteArray> bytesOnDisk(const QString &path);

} // namespace slipway
