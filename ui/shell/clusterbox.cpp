#include "shell/clusterbox.h"

#include "session/session.h"
#include "views/impactrows.h"
#include "widgets/parts.h"
#include "workspace/workspace.h"

#include <QAbstractItemView>
#include <QStyledItemDelegate>

namespace slipway {
namespace {

/// The closed box has room only for the name, and the list adds the status.
class StatusDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        if (const QString status = index.data(Qt::AccessibleDescriptionRole).toString(); !status.isEmpty())
            option->text += u"  ·  "_s + status;
    }
};

QIcon iconOfLevel(ChangeVerdict::Level level)
{
    if (level == ChangeVerdict::Level::Partial)
        return themedIcon(u"eye", Tone::Muted);
    const Tone tone = level < ChangeVerdict::Level::Partial ? Tone::Good : toneOf(level);
    return themedIcon(iconNameOf(tone), tone);
}

} // namespace

ClusterBox::ClusterBox(Session &session, QWidget *parent)
    : QComboBox(parent)
    , m_session(session)
{
    setSizeAdjustPolicy(AdjustToContents);
    setMaximumWidth(30 * fontMetrics().averageCharWidth());
    setItemDelegate(new StatusDelegate(this));
    connect(this, &QComboBox::textActivated, this, [this](const QString &name) {
        WorkspaceRequest request = m_session.request();
        request.clusterName = name;
        m_session.setRequest(request);
    });
    connect(&session, &Session::opened, this, [this] {
        m_job.cancel();
        m_statuses = {};
        clear();
    });
    // The cluster in view goes first.
    connect(&session, &Session::textChanged, this, [this] { m_job.cancel(); });
}

void ClusterBox::present()
{
    const Results &results = m_session.results();
    const Cluster &cluster = *results.shown->cluster;
    setChoices(this, cluster.workspace->names(), cluster.name);
    for (int index = 0; index < count(); ++index) {
        if (itemIcon(index).isNull())
            setItemIcon(index, themedIcon(u"cluster", Tone::Muted));
    }
    const bool isGuess = cluster.plan->foundBy == FoundBy::Overlay;
    setToolTip(plainToolTip(
        isGuess
            ? tr("The clusters are guessed from the names of the overlays. To state them, list them in slipway.yaml.")
            : tr("The cluster that every view shows")));
    if (!cluster.workspace->hasSeveral()) {
        m_job.cancel();
        showStatuses({});
        return;
    }
    m_job.start(
        this,
        [results, previous = m_statuses](const std::stop_token &stop) {
            return statusOfClusters(results, previous, stop);
        },
        [this](const Result<ClusterStatuses> &statuses) { showStatuses(statuses.value_or(ClusterStatuses())); });
}

void ClusterBox::showStatuses(const ClusterStatuses &statuses)
{
    m_statuses = statuses;
    for (int index = 0; index < count(); ++index) {
        const auto status = std::ranges::find(statuses.clusters, itemText(index), &ClusterStatus::name);
        const bool isKnown = status != statuses.clusters.end();
        setItemIcon(index, isKnown ? iconOfLevel(status->level) : themedIcon(u"cluster", Tone::Muted));
        setItemData(index, isKnown ? status->text : QString(), Qt::AccessibleDescriptionRole);
    }
    view()->setMinimumWidth(view()->sizeHintForColumn(0) + 2 * fontMetrics().height());
    emit headlineChanged();
}

} // namespace slipway
