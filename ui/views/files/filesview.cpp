#include "views/files/filesview.h"

#include "document/yamlwriter.h"
#include "host/disk.h"
#include "machineconfig/readable.h"
#include "views/files/chartactions.h"
#include "widgets/outlineview.h"
#include "widgets/parts.h"
#include "widgets/prompts.h"

#include <QAction>
#include <QBoxLayout>
#include <QToolButton>

namespace slipway {

FilesView::FilesView(const Session &session, QAction *newFile, QWidget *parent)
    : View(parent)
    , m_session(session)
    , m_tree(new OutlineView(tr("Files"), {tr("Name")}, this))
    , m_charts(new ChartActions(session, this))
{
    auto *header = new HeaderBar(this);
    m_title = header->addTitle({});
    QToolButton *renderButton = header->addButton(m_charts->render());
    renderButton->hide();
    header->addButton(newFile);
    m_tree->addActions({newFile, m_charts->render(), m_charts->useAsValues()});
    m_tree->setHeaderHidden(true);
    m_tree->setTextElideMode(Qt::ElideMiddle);
    auto *layout = tightLayout<QVBoxLayout>(this);
    layout->addWidget(header);
    layout->addWidget(m_tree);
    setFocusProxy(m_tree);

    // The next workspace is shown a moment before its rows are.
    connect(&session, &Session::opened, this, [this] {
        m_rowsJob.cancel();
        m_tree->setEmptyText({});
        m_tree->setRows({});
    });
    connect(m_tree, &QTreeView::clicked, this, [this] {
        if (!builtObjectAt(m_tree->currentRow().key, *m_session.results().latest->cluster))
            openCurrent();
    });
    connect(m_tree, &OutlineView::rowActivated, this, &FilesView::openCurrent);
    connect(m_tree, &OutlineView::currentRowChanged, this, &FilesView::currentPathChanged);

    connect(this, &FilesView::currentPathChanged, this, [this, renderButton] {
        m_charts->update(currentPath());
        renderButton->setVisible(m_charts->render()->isVisible());
    });
    connect(&m_tree->outline(), &OutlineModel::checkRequested, m_charts, &ChartActions::chooseValuesFile);
    connect(m_charts, &ChartActions::requestChosen, this, &FilesView::requestChosen);
}

void FilesView::present(const Results &results)
{
    QSet<QString> modified;
    for (const Document *document : m_session.modifiedDocuments())
        modified.insert(document->path());
    const FileCounts counts = countFiles({results.latest->cluster.get()});
    const QString name = fileNameOf(m_session.path());
    m_title->setFullText(counts.leftOut > 0 ? tr("%1 (%2 left out)").arg(name, QString::number(counts.leftOut)) : name);
    m_rowsJob.start(
        this,
        [results, modified, previous = m_rows](const std::stop_token &) {
            return fileRows(results, modified, previous);
        },
        [this](const FileRows &made) {
            m_rows = made;
            m_tree->setEmptyText(tr("No manifests yet. Add Manifest, in the Overview, has templates. The plus above "
                                    "starts an empty file."));
            m_tree->setRows(made.rows);
            if (!m_wantedPath.isEmpty())
                select(std::exchange(m_wantedPath, {}));
            emit currentPathChanged();
        });
}

void FilesView::select(const QString &path)
{
    // After a rename the file is open before the analysis has listed it.
    if (m_rowsJob.isRunning() || (m_session.isBusy() && !m_tree->indexOfKey(path).isValid()))
        m_wantedPath = path;
    else if (m_tree->currentRow().place.file != path)
        m_tree->select(path);
}

QString FilesView::currentPath() const
{
    const OutlineRow row = m_tree->currentRow();
    const ReviewPtr &review = m_session.results().latest;
    const bool isObject = row.place.position.isKnown();
    if (!review || isObject || row.key == m_session.path() || !isWithin(row.key, m_session.path()))
        return {};
    const QString &dump = review->cluster->sources->disk.dump.path;
    return !dump.isEmpty() && isWithin(row.key, dump) ? QString() : row.key;
}

QAction *FilesView::renderChartsAction() const
{
    return m_charts->render();
}

void FilesView::addEntryActions(const QList<QAction *> &actions)
{
    for (QAction *action : actions)
        action->setShortcutContext(Qt::WidgetShortcut);
    m_tree->addActions(actions);
}

void FilesView::openCurrent()
{
    const OutlineRow row = m_tree->currentRow();
    if (const ObjectPtr built = builtObjectAt(row.key, *m_session.results().latest->cluster))
        showTextWindow(this, tr("%1, as Kustomize Built It").arg(built->title()),
                       toCanonicalYaml(withSecretsMasked(built->value)), u"built.yaml"_s);
    else
        emit placeRequested(row.place);
}

} // namespace slipway
