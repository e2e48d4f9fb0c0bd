#pragma once

#include "finding/phrase.h"
#include "widgets/awaitedwork.h"

#include <QDateTime>
#include <QFuture>
#include <QHash>
#include <QLockFile>
#include <QTimer>

namespace slipway {

class Session;

/// Unsaved text that a studio left behind when it ended without asking.
struct RecoveredText {
    QString record; ///< The recovery file.
    QString workspace;
    QString file;
    QByteArray bytes;
    QString savedDigest; ///< The digest of the bytes that the edits started from. It is empty for a new file.
    QDateTime time;

    bool startedFrom(const std::optional<QByteArray> &bytesOfFile) const;
};

/// Keeps a copy of a session's unsaved text, and finds the copies of studios that no longer run.
/// Studios share the folder: each names its records after a lock that it holds while it runs.
class Recovery : public QObject
{
    Q_OBJECT

public:
    Recovery(Session &session, QString folder, QObject *parent);
    /// A normal exit has asked the user about the edits, so this deletes the copies.
    ~Recovery() override;
    Q_DISABLE_COPY_MOVE(Recovery)

    static QString usualFolder();

    /// The newest first. Records that this version cannot read are left alone.
    QList<RecoveredText> leftBehind() const;
    /// Puts the text into its document, as an unsaved edit.
    Result<void> restore(const RecoveredText &text);
    static void discard(const RecoveredText &text);

signals:
    /// Emitted once, and not again until keeping a copy has succeeded.
    void failed(const QString &reason);

private:
    struct Unsaved {
        QString file;
        QByteArray bytes;
        std::optional<QByteArray> savedBytes;
    };

    QFuture<Result<void>> keepCopies();
    Result<void> writeCopies(const QString &workspace, const QList<Unsaved> &texts);
    Result<void> writeRecord(const RecoveredText &text);
    void followSession();
    bool isRunning(const QString &studio) const;

    Session &m_session;
    QString m_folder;
    QString m_studio;
    QTimer m_pause;
    AwaitedWork m_writing;
    int m_turn = 0;
    bool m_isFailing = false;

    // A slow disk must not hold up typing. The writer is one thread, and the only one to touch the two members below.
    QThreadPool m_writer;
    QLockFile m_lock;
    QHash<QString, QByteArray> m_bytesByRecord;
};

} // namespace slipway
