#pragma once

#include "analysis/analysis.h"
#include "editing/fileedit.h"
#include "session/diskwatcher.h"
#include "session/document.h"
#include "widgets/latestjob.h"

#include <QTimer>

namespace slipway {

/// How a form asks for an edit. It is called once the analysis has caught up with the text.
using EditMaker = std::function<Result<FileEdit>(const Review &)>;

/// Two ways to make one edit.
struct EditChoice {
    EditMaker shared;
    EditMaker narrower;
};

/// One open workspace: its documents, and the analysis that follows them and the disk.
class Session : public QObject
{
    Q_OBJECT

public:
    /// How long the text must rest before it is analysed.
    static constexpr std::chrono::milliseconds typingPause{120};

    explicit Session(QObject *parent = nullptr);

    /// Drops all documents, saved or not.
    void open(const QString &path, const QString &against = {});
    /// Like `open()`, for a copy that will be thrown away. Its edits cause no questions and are not kept for recovery.
    void openScratch(const QString &path, const QString &against);
    bool isScratch() const { return !path().isEmpty() && path() == m_scratchPath; }
    /// Drops all documents too. The path is then empty.
    void closeWorkspace();
    QString path() const { return m_request.paths.value(0); }
    const WorkspaceRequest &request() const { return m_request; }
    void setRequest(const WorkspaceRequest &request);
    /// Sets the state that the edits are compared with.
    void setAgainst(const ManifestState &against);
    void setOptions(const AnalysisOptions &options);
    /// Reads the disk again, and gives up a stale result.
    void reload();
    void cancel();

    const Results &results() const { return m_results; }
    bool isBusy() const { return m_job.isRunning() || m_typingPause.isActive(); }
    qsizetype filesRead() const { return *m_filesRead; }

    /// Opens the file if need be. A file that does not exist starts empty.
    Result<Document *> document(const QString &path);
    QList<Document *> documents() const { return m_documents.values(); }
    QList<Document *> modifiedDocuments() const;
    QHash<QString, QByteArray> unsavedBytes() const;
    void close(Document *document);
    Result<void> save(Document *document);

    void edit(const EditMaker &make);
    /// Sets a key of slipway.yaml. A workspace of one file has none, so there `alternative` changes the request.
    void choose(const QByteArray &key, const Value &value, const WorkspaceRequest &alternative);

signals:
    /// Another workspace is being read, or none is open any more. There are no results yet.
    void opened();
    void resultsChanged();
    void busyChanged();
    void analysisFailed(const QString &reason);
    void textChanged();
    void modificationChanged();
    void documentClosing(slipway::Document *document);
    void edited(const slipway::Place &place);
    void editRefused(const QString &reason);
    /// The edit is in a file that clusters share, and has a `narrower` one. Neither is made yet.
    void choiceNeeded(const slipway::FileEdit &edit, const slipway::EditChoice &choice);

private:
    void dropWorkspace();
    void analyseSoon();
    void analyseNow();
    void finish(const Result<Results> &results);
    void keepOldResults(const QString &reason);
    void applyNextEdit();
    Result<Document *> targetOf(const FileEdit &edit);
    Result<void> applyNow(const FileEdit &edit);
    void followDisk();
    void watchDisk();

    WorkspaceRequest m_request;
    ManifestState m_against;
    AnalysisOptions m_options;
    QString m_scratchPath;
    Results m_results;
    QMap<QString, Document *> m_documents;
    QList<EditMaker> m_waitingEdits;
    bool m_rereadsDisk = true;
    bool m_skipsGatherNamespaces = true;
    std::shared_ptr<std::atomic<qsizetype>> m_filesRead = std::make_shared<std::atomic<qsizetype>>();
    LatestJob m_job;
    QTimer m_typingPause;
    DiskWatcher m_watcher;
};

} // namespace slipway
