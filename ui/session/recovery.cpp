#include "session/recovery.h"

#include "host/disk.h"
#include "host/entries.h"
#include "host/writing.h"
#include "session/session.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QUuid>
#include <QtConcurrentRun>

#include <algorithm>

namespace slipway {
namespace {

constexpr int recordFormat = 1;

QString digestOf(const std::optional<QByteArray> &bytes)
{
    return bytes ? toText(QCryptographicHash::hash(*bytes, QCryptographicHash::Sha256).toHex()) : QString();
}

QString lockPath(const QString &folder, const QString &studio)
{
    return joinPath(folder, studio + u".lock"_s);
}

/// One line of JSON, and then the file's bytes as a save would write them, so that any editor can get at them.
QByteArray recordOf(const RecoveredText &text)
{
    const QJsonObject header{{u"format"_s, recordFormat},
                             {u"workspace"_s, text.workspace},
                             {u"file"_s, text.file},
                             {u"savedSha256"_s, text.savedDigest},
                             {u"time"_s, text.time.toString(Qt::ISODateWithMs)}};
    return QJsonDocument(header).toJson(QJsonDocument::Compact) + '\n' + text.bytes;
}

std::optional<RecoveredText> readRecord(const QString &path)
{
    const QByteArray record = bytesOnDisk(path).value_or(QByteArray());
    const qsizetype headerSize = record.indexOf('\n') + 1;
    const QJsonObject header = QJsonDocument::fromJson(record.first(headerSize)).object();
    if (header[u"format"] != recordFormat || header[u"file"].toString().isEmpty())
        return std::nullopt;
    return RecoveredText{.record = path,
                         .workspace = header[u"workspace"].toString(),
                         .file = header[u"file"].toString(),
                         .bytes = record.sliced(headerSize),
                         .savedDigest = header[u"savedSha256"].toString(),
                         .time = QDateTime::fromString(header[u"time"].toString(), Qt::ISODateWithMs)};
}

} // namespace

bool RecoveredText::startedFrom(const std::optional<QByteArray> &bytesOfFile) const
{
    return digestOf(bytesOfFile) == savedDigest;
}

Recovery::Recovery(Session &session, QString folder, QObject *parent)
    : QObject(parent)
    , m_session(session)
    , m_folder(std::move(folder))
    , m_studio(QUuid::createUuid().toString(QUuid::Id128))
    , m_lock(lockPath(m_folder, m_studio))
{
    using namespace std::chrono_literals;
    m_writer.setMaxThreadCount(1);
    m_pause.setSingleShot(true);
    m_pause.setInterval(1s);
    connect(&m_pause, &QTimer::timeout, this, &Recovery::followSession);
    connect(&session, &Session::modificationChanged, this, [this] { m_pause.start(0ms); });
    // The timer does not restart with each key, or text would never be kept during steady typing.
    connect(&session, &Session::textChanged, this, [this] {
        if (!m_pause.isActive())
            m_pause.start(1s);
    });
}

Recovery::~Recovery()
{
    m_writer.waitForDone();
    for (const QString &record : m_bytesByRecord.keys())
        discard({.record = record});
}

QString Recovery::usualFolder()
{
    return joinPath(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation), u"recovery"_s);
}

QList<RecoveredText> Recovery::leftBehind() const
{
    QList<RecoveredText> texts;
    for (const DiskEntry &entry : listFolder(m_folder).value_or(QList<DiskEntry>())) {
        if (isRunning(entry.name.section(u'.', 0, 0)) || !entry.name.endsWith(u".unsaved"))
            continue;
        const auto text = readRecord(joinPath(m_folder, entry.name));
        if (text && text->bytes == bytesOnDisk(text->file))
            discard(*text);
        else if (text)
            texts.append(*text);
    }
    std::ranges::sort(texts, std::greater(), &RecoveredText::time);
    return texts;
}

/// It also clears away the lock of a studio that has ended.
bool Recovery::isRunning(const QString &studio) const
{
    if (studio == m_studio)
        return true;
    QLockFile lock(lockPath(m_folder, studio));
    lock.setStaleLockTime(0);
    return !lock.tryLock() && lock.error() == QLockFile::LockFailedError;
}

Result<void> Recovery::restore(const RecoveredText &text)
{
    return m_session.document(text.file).transform([&](Document *document) {
        document->text().replaceWith(decoded(text.bytes));
        if (!text.startedFrom(document->savedBytes()))
            document->forgetSavedBytes();
        // Waiting for the future could run the job on this thread, beside the writer.
        const QFuture<Result<void>> kept = keepCopies();
        m_writer.waitForDone();
        if (kept.result())
            discard(text);
    });
}

void Recovery::discard(const RecoveredText &text)
{
    // A record that cannot be removed is only offered again.
    std::ignore = removeEntry(text.record);
}

void Recovery::followSession()
{
    m_writing.begin(this);
    keepCopies().then(this, [this, turn = ++m_turn](const Result<void> &kept) {
        if (turn == m_turn)
            m_writing.end();
        if (!std::exchange(m_isFailing, !kept) && !kept)
            emit failed(kept.error());
    });
}

QFuture<Result<void>> Recovery::keepCopies()
{
    QList<Unsaved> texts;
    for (const Document *document : m_session.isScratch() ? QList<Document *>() : m_session.modifiedDocuments())
        texts.append({document->path(), document->bytes(), document->savedBytes()});
    return QtConcurrent::run(&m_writer,
                             [this, workspace = m_session.path(), texts] { return writeCopies(workspace, texts); });
}

Result<void> Recovery::writeCopies(const QString &workspace, const QList<Unsaved> &texts)
{
    Result<void> outcome;
    QStringList outdated = m_bytesByRecord.keys();
    for (const auto &[file, bytes, savedBytes] : texts) {
        const QString record = joinPath(m_folder, phrase(u"%1.%2.unsaved", m_studio, digestOf(file.toUtf8())));
        if (outdated.removeOne(record) && m_bytesByRecord.value(record) == bytes)
            continue;
        const Result<void> written =
            writeRecord({record, workspace, file, bytes, digestOf(savedBytes), QDateTime::currentDateTimeUtc()});
        if (!written)
            outcome = written;
    }
    for (const QString &record : std::as_const(outdated)) {
        discard({.record = record});
        m_bytesByRecord.remove(record);
    }
    return outcome;
}

Result<void> Recovery::writeRecord(const RecoveredText &text)
{
    // The text may hold secrets.
    return makePrivateFolder(m_folder)
        .and_then([&]() -> Result<void> {
            if (!m_lock.isLocked() && !m_lock.tryLock())
                return failure(u"No file can be made there");
            return saveFile(text.record, recordOf(text));
        })
        .transform([&] { m_bytesByRecord.insert(text.record, text.bytes); })
        .transform_error([&](const QString &cause) { return phrase(u"%1: %2", m_folder, cause); });
}

} // namespace slipway
