#include "session/session.h"

#include "host/disk.h"
#include "sources/sourcetree.h"

#include <algorithm>

namespace slipway {
namespace {

/// Makes that edit without a question, as long as its files are as they were.
EditMaker makerOf(FileEdit edit, const SourcesPtr &sources)
{
    edit.narrower = nullptr;
    return [edit, sources](const Review &review) -> Result<FileEdit> {
        for (const FileEdit &part : QList{edit} + edit.alongside) {
            if (sources->bytesOf(part.file) != review.cluster->sources->bytesOf(part.file))
                return failure(u"%1 has changed meanwhile. Try again.", fileNameOf(part.file));
        }
        return edit;
    };
}

} // namespace

Session::Session(QObject *parent)
    : QObject(parent)
{
    m_typingPause.setSingleShot(true);
    m_typingPause.setTimerType(Qt::PreciseTimer);
    m_typingPause.setInterval(typingPause);
    connect(&m_typingPause, &QTimer::timeout, this, &Session::analyseNow);
    connect(&m_watcher, &DiskWatcher::changed, this, &Session::followDisk);
}

void Session::dropWorkspace()
{
    for (Document *document : m_documents.values())
        close(document);
    m_watcher.clear();
    m_job.cancel();
    m_typingPause.stop();
    m_request = {};
    m_options = {};
    m_results = {};
    m_waitingEdits.clear();
}

void Session::closeWorkspace()
{
    dropWorkspace();
    emit opened();
    emit busyChanged();
}

void Session::open(const QString &path, const QString &against)
{
    dropWorkspace();
    m_request = {.paths = {realPath(path)}};
    m_against = against.isEmpty() ? ManifestState() : ManifestState{ManifestState::Kind::Folder, realPath(against)};
    m_rereadsDisk = true;
    m_skipsGatherNamespaces = true;
    emit opened();
    analyseNow();
}

void Session::openScratch(const QString &path, const QString &against)
{
    m_scratchPath = realPath(path);
    open(path, against);
}

void Session::setRequest(const WorkspaceRequest &request)
{
    m_request = request;
    analyseNow();
}

void Session::setAgainst(const ManifestState &against)
{
    m_against = against;
    analyseNow();
}

void Session::setOptions(const AnalysisOptions &options)
{
    m_options = options;
    analyseNow();
}

void Session::reload()
{
    m_results.shown = m_results.latest;
    m_skipsGatherNamespaces = false;
    followDisk();
}

void Session::cancel()
{
    m_job.cancel();
    m_typingPause.stop();
    m_skipsGatherNamespaces = true;
    if (m_results.latest)
        m_rereadsDisk = false;
    keepOldResults(tr("Reading was cancelled, so the result is not complete."));
}

Result<Document *> Session::document(const QString &path)
{
    if (Document *known = m_documents.value(path))
        return known;
    std::optional<QByteArray> bytes;
    if (const EntryType type = inspect(path).type; type != EntryType::Missing) {
        const auto read = type == EntryType::File ? readFile(path) : failure(u"it is not a regular file");
        if (!read)
            return failure(u"Cannot open %1: %2.", path, read.error());
        bytes = *read;
        m_watcher.watch(path);
    }
    const bool isReadOnly =
        isInCheckout(path) || (m_results.latest && m_results.latest->cluster->sources->isDumpFile(path));
    auto *document = new Document(path, bytes, isReadOnly, this);
    m_documents.insert(path, document);
    connect(&document->text(), &TextBuffer::edited, this, &Session::analyseSoon);
    connect(&document->text(), &TextBuffer::edited, this, &Session::textChanged);
    connect(&document->text(), &QTextDocument::modificationChanged, this, &Session::modificationChanged);
    return document;
}

QList<Document *> Session::modifiedDocuments() const
{
    QList<Document *> modified;
    std::ranges::copy_if(m_documents, std::back_inserter(modified), &Document::isModified);
    return modified;
}

QHash<QString, QByteArray> Session::unsavedBytes() const
{
    QHash<QString, QByteArray> bytes;
    for (const Document *document : modifiedDocuments())
        bytes.insert(document->path(), document->bytes());
    return bytes;
}

void Session::close(Document *document)
{
    emit documentClosing(document);
    m_documents.remove(document->path());
    document->text().disconnect(this);
    if (document->isModified())
        analyseSoon();
    document->deleteLater();
    emit modificationChanged();
}

Result<void> Session::save(Document *document)
{
    return document->save().transform([this] {
        m_rereadsDisk = true;
        analyseSoon();
    });
}

void Session::edit(const EditMaker &make)
{
    m_waitingEdits.append(make);
    if (!isBusy())
        applyNextEdit();
}

void Session::choose(const QByteArray &key, const Value &value, const WorkspaceRequest &alternative)
{
    if (inspect(path()).type == EntryType::Folder)
        edit([key, value](const Review &review) { return editSetting(*review.cluster, key, value); });
    else
        setRequest(alternative);
}

void Session::applyNextEdit()
{
    if (m_waitingEdits.isEmpty() || !m_results.latest)
        return;
    const EditMaker make = m_waitingEdits.takeFirst();
    const Result<FileEdit> edit =
        m_results.isStale() ? failure(u"A file cannot be read as it is. Fix that first.") : make(*m_results.latest);
    if (edit && edit->narrower) {
        // Later edits may build on this one, which the user can still cancel.
        m_waitingEdits.clear();
        const SourcesPtr &sources = m_results.latest->cluster->sources;
        emit choiceNeeded(*edit, {makerOf(*edit, sources), makerOf(*edit->narrower, sources)});
    } else if (const Result<void> applied = edit.and_then([this](const FileEdit &made) { return applyNow(made); });
               !applied) {
        emit editRefused(applied.error());
    }
    analyseNow();
}

Result<Document *> Session::targetOf(const FileEdit &edit)
{
    const Sources &sources = *m_results.latest->cluster->sources;
    if (const SourceRoot &root = sources.disk.roots.first(); !root.isFolder && edit.file != root.path)
        return failure(u"It belongs in %1, and only one file is open. Open the folder instead.", fileNameOf(edit.file));
    return document(edit.file).and_then([&](Document *target) -> Result<Document *> {
        if (target->isReadOnly())
            return failure(u"%1 is part of the cluster dump, which is read-only.", fileNameOf(edit.file));
        // The edit is in lines and columns of the text that was analysed, and fits no other.
        if (target->bytes() != sources.bytesOf(edit.file))
            return failure(u"%1 is not as Slipway last read it. Reload the workspace, and try again.",
                           fileNameOf(edit.file));
        return target;
    });
}

/// All files are edited, or none.
Result<void> Session::applyNow(const FileEdit &edit)
{
    QList<std::pair<Document *, TextEdit>> targets;
    for (const FileEdit &part : edit.alongside + QList{edit}) {
        const Result<Document *> target = targetOf(part);
        if (!target)
            return std::unexpected(target.error());
        targets.append({*target, part.edit});
    }
    for (const auto &[target, change] : std::as_const(targets))
        target->text().apply(change);
    for (const FileEdit &part : edit.alongside + QList{edit})
        emit edited({part.file, part.edit.begin, {}, {}});
    return {};
}

void Session::analyseSoon()
{
    m_job.cancel();
    m_typingPause.start();
    emit busyChanged();
}

void Session::analyseNow()
{
    m_typingPause.stop();
    *m_filesRead = 0;
    // A values file that is gone has no row in which to take the choice back.
    m_request.valuesFiles.removeIf([this](const QString &path) {
        return inspect(path).type == EntryType::Missing && !unsavedBytes().contains(path);
    });
    const AnalysisInput input{m_request,   m_against, unsavedBytes(), m_results, m_rereadsDisk, m_skipsGatherNamespaces,
                              m_filesRead, m_options};
    m_job.start(
        this, [input](const std::stop_token &stop) { return analyse(input, stop); },
        [this](const Result<Results> &results) { finish(results); });
    emit busyChanged();
}

void Session::finish(const Result<Results> &results)
{
    if (!results) {
        keepOldResults(results.error());
        return;
    }
    const bool isFirst = !m_results.latest;
    m_results = *results;
    m_against = m_results.baselineSource.state;
    if (std::exchange(m_rereadsDisk, false))
        watchDisk();

    // A must-gather shows its cluster-scoped part first, and its namespaces load behind that.

    if (isFirst) {
        m_skipsGatherNamespaces = false;
        m_rereadsDisk = m_results.latest->cluster->sources->lacksGatherNamespaces();
        if (m_rereadsDisk)
            analyseNow();
    }
    emit resultsChanged();
    if (!isBusy())
        applyNextEdit();
    emit busyChanged();
}

/// They stay on screen, but their verdict no longer holds.
void Session::keepOldResults(const QString &reason)
{
    m_waitingEdits.clear();
    if (m_results.latest) {
        m_request = m_results.latest->cluster->sources->request;
        m_against = m_results.baselineSource.state;
        m_options = m_results.options;
        m_results.readiness = {Readiness::State::Unknown, tr("Not checked"), reason};
        emit resultsChanged();
    }
    emit busyChanged();
    emit analysisFailed(reason);
}

void Session::followDisk()
{
    for (Document *document : std::as_const(m_documents))
        document->followDisk();
    m_rereadsDisk = true;
    analyseNow();
}

void Session::watchDisk()
{
    const Sources &sources = *m_results.latest->cluster->sources;
    const SourceRoot &root = sources.disk.roots.first();
    QStringList paths = m_documents.keys();
    paths.removeIf([](const QString &path) { return inspect(path).type != EntryType::File; });
    paths += root.folders;
    for (const SourceFile &file : root.files)
        paths.append(file.path);
    paths += sources.chartFiles.keys();
    for (const ManifestFilePtr &file : sources.tree->filesFromElsewhere())
        paths << file->source.path << folderOf(file->source.path);
    paths.removeDuplicates();
    m_watcher.watchAll(paths);
}

} // namespace slipway
