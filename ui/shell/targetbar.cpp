#include "shell/targetbar.h"

#include "host/disk.h"
#include "shell/againstbox.h"
#include "shell/clusterbox.h"
#include "shell/purposebox.h"
#include "sources/sourcetree.h"
#include "views/view.h"
#include "workspace/workspace.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QDir>
#include <QFileDialog>
#include <QToolButton>

namespace slipway {

TargetBar::TargetBar(Session &session, QAction *exportAction, QWidget *parent)
    : HeaderBar(parent)
    , m_session(session)
    , m_cluster(new ClusterBox(session, this))
    , m_release(new QComboBox(this))
    , m_topology(new QComboBox(this))
    , m_purpose(new PurposeBox(this))
    , m_verdict(new QAction(this))
    , m_against(new AgainstBox(this))
    , m_usersKustomize(new QAction(themedIcon(u"layers"), tr("Build with oc"), this))
{
    m_release->addItems(coveredReleaseNames() << tr("Gates and CRDs from a Payload…"));
    // The list is wider than the box, which only ever shows a release.
    m_release->view()->setMinimumWidth(m_release->view()->sizeHintForColumn(0) + 2 * fontMetrics().height());
    m_release->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_release->setMinimumContentsLength(2);
    m_topology->addItems({tr("Standalone"), tr("Hosted")});
    m_usersKustomize->setCheckable(true);
    m_usersKustomize->setToolTip(
        tr("Builds the saved files with your own oc or kubectl, which may fetch remote resources"));
    m_clusterLabel = addLabelled(tr("Cl&uster"), m_cluster);
    addLabelled(tr("&Release"), m_release);
    m_topology->setAccessibleName(tr("Topology"));
    add(m_topology);
    m_usersKustomizeButton = addButton(m_usersKustomize, Qt::ToolButtonTextBesideIcon);
    m_summary = addTitle({});
    m_summary->setForegroundRole(QPalette::PlaceholderText);
    m_summary->setIndent(fontMetrics().height() / 2);
    addLabelled(tr("For"), m_purpose);
    addLabelled(tr("Agai&nst"), m_against);
    // Where room is short, the baseline's name gives way first.
    m_against->setMinimumWidth(10 * fontMetrics().averageCharWidth());
    for (QComboBox *box : std::initializer_list<QComboBox *>{m_cluster, m_release, m_topology})
        box->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    m_against->setAccessibleName(tr("Baseline"));
    m_against->setToolTip(tr("What every view, the files and the bottom line compare your edits with"));
    QToolButton *verdict = addButton(m_verdict, Qt::ToolButtonTextBesideIcon);
    verdict->setAccessibleName(tr("Verdict"));
    // The controls on its left stay where they are while the verdict changes.
    verdict->setMinimumWidth(fontMetrics().horizontalAdvance(tr("No errors in what was checked"))
                             + 3 * fontMetrics().height());
    addButton(exportAction, Qt::ToolButtonTextBesideIcon)->setAutoRaise(false);

    connect(&session, &Session::resultsChanged, this, &TargetBar::present);
    connect(&session, &Session::editRefused, this, &TargetBar::present);
    connect(m_verdict, &QAction::triggered, this, &TargetBar::verdictActivated);
    connect(m_purpose, &PurposeBox::chosen, this, [this](Purpose purpose) {
        m_session.setOptions({.purpose = purpose, .upgradeTo = m_session.results().options.upgradeTo});
    });
    connect(m_against, &AgainstBox::chosen, &session, &Session::setAgainst);
    connect(m_cluster, &ClusterBox::headlineChanged, this, [this] { emit allClustersJudged(m_cluster->headline()); });
    connect(m_usersKustomize, &QAction::triggered, this, [this](bool isOn) {
        WorkspaceRequest request = m_session.request();
        request.buildsKustomizations = isOn;
        m_session.setRequest(request);
    });
    connect(m_release, &QComboBox::activated, this, &TargetBar::chooseRelease);
    connect(m_topology, &QComboBox::activated, this, [this](int index) {
        WorkspaceRequest request = m_session.request();
        request.topology = static_cast<Topology>(index);
        m_session.choose("topology", topologyName(*request.topology), request);
    });
}

void TargetBar::present()
{
    const Review &review = *m_session.results().shown;
    const Cluster &cluster = *review.cluster;
    showReleases(review);
    showVerdict();
    m_against->present(m_session.results());
    m_topology->setCurrentIndex(static_cast<int>(cluster.topology));

    m_cluster->present();
    m_cluster->setVisible(cluster.workspace->hasSeveral());
    m_clusterLabel->setVisible(cluster.workspace->hasSeveral());
    const Sources &sources = *cluster.sources;
    const bool couldBuildMore = std::ranges::contains(cluster.findings, Rule::KustomizeNotBuilt, &Finding::rule)
        && !sources.tree->kustomizationIn(m_session.path()).isEmpty();
    m_usersKustomize->setChecked(sources.request.buildsKustomizations);
    m_usersKustomizeButton->setVisible(couldBuildMore || sources.request.buildsKustomizations);
    showSummary();
}

void TargetBar::showSummary()
{
    const Review &review = *m_session.results().shown;
    const Cluster &cluster = *review.cluster;
    QStringList parts{review.gates.featureSet};
    if (review.release.chosenBy == u"default")
        parts.append(tr("release assumed"));
    else if (review.release.chosenBy.contains(u'/'))
        parts.append(tr("release from %1").arg(review.release.chosenBy.section(u'/', 0, 0)));
    if (!cluster.payload.folder.isEmpty())
        parts.append(tr("gates and CRDs from %1").arg(fileNameOf(cluster.payload.folder)));
    if (!cluster.sources->disk.dump.path.isEmpty())
        parts.append(tr("over the cluster in %1").arg(fileNameOf(cluster.sources->disk.dump.path)));
    m_summary->setFullText(parts.join(u" · "));
}

void TargetBar::showVerdict()
{
    const Results &results = m_session.results();
    const Tone tone = toneOf(results.readiness.state);
    m_purpose->setPurpose(results.purpose);
    m_verdict->setText(results.readiness.summary);
    m_verdict->setIcon(themedIcon(iconNameOf(tone), tone));
    m_verdict->setToolTip(plainToolTip(results.readiness.verdict));
}

void TargetBar::showReleases(const Review &review)
{
    m_release->setCurrentText(review.release.version.toString());
    m_release->setItemText(m_release->count() - 1,
                           review.cluster->payload.folder.isEmpty() ? tr("Gates and CRDs from a Payload…")
                                                                    : tr("Stop Using the Payload"));
}

void TargetBar::chooseRelease(int index)
{
    const ReviewPtr review = m_session.results().shown;
    if (index < coveredReleases().size()) {
        WorkspaceRequest request = m_session.request();
        request.release = coveredReleases()[index];
        m_session.choose("release", request.release->toString(), request);
    } else if (review && !review->cluster->payload.folder.isEmpty()) {
        usePayload({});
    } else if (review) {
        showReleases(*review);
        auto *dialog = new QFileDialog(this, tr("Choose What \"oc adm release extract\" Wrote"), m_session.path());
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setFileMode(QFileDialog::Directory);
        connect(dialog, &QFileDialog::fileSelected, this, &TargetBar::usePayload);
        dialog->open();
    }
}

void TargetBar::usePayload(const QString &folder)
{
    WorkspaceRequest request = m_session.request();
    request.payload = folder;
    const QString settings = m_session.results().shown->cluster->settings.file();
    const QDir start(settings.isEmpty() ? m_session.path() : folderOf(settings));
    m_session.choose("payload", folder.isEmpty() ? Value() : start.relativeFilePath(realPath(folder)), request);
}

} // namespace slipway
