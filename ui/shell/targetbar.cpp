#include "shell/targetbar.h"

#include "host/disk.h"
#include "views/view.h"

#include <QComboBox>
#include <QToolButton>

namespace slipway {

TargetBar::TargetBar(Session &session, QAction *exportAction, QWidget *parent)
    : HeaderBar(parent)
    , m_session(session)
    , m_release(new QComboBox(this))
    , m_topology(new QComboBox(this))
    , m_overlay(new QComboBox(this))
{
    m_release->addItems(coveredReleaseNames());
    m_topology->addItems({tr("Standalone"), tr("Hosted")});
    m_overlay->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_overlay->setMaximumWidth(50 * fontMetrics().averageCharWidth());
    m_overlay->setToolTip(tr("Builds an overlay with your own oc or kubectl, which may fetch remote resources"));
    addLabelled(tr("&Release"), m_release);
    addLabelled(tr("&Topology"), m_topology);
    m_overlayLabel = addLabelled(tr("&Overlay"), m_overlay);
    m_summary = addTitle({});
    m_summary->setForegroundRole(QPalette::PlaceholderText);
    m_summary->setIndent(fontMetrics().height() / 2);
    addButton(exportAction, Qt::ToolButtonTextBesideIcon)->setAutoRaise(false);

    connect(&session, &Session::resultsChanged, this, &TargetBar::present);
    connect(&session, &Session::editRefused, this, &TargetBar::present);
    connect(m_overlay, &QComboBox::activated, this, &TargetBar::chooseOverlay);
    connect(m_release, &QComboBox::textActivated, this, [this](const QString &name) {
        WorkspaceRequest request = m_session.request();
        request.release = parseVersion(name);
        m_session.choose("release", name, request);
    });
    connect(m_topology, &QComboBox::activated, this, [this](int index) {
        WorkspaceRequest request = m_session.request();
        request.topology = static_cast<Topology>(index);
        m_session.choose("topology", topologyName(*request.topology), request);
    });
}

void TargetBar::present()
{
    const Review &review = *m_session.results().shown;
    const Workspace &workspace = *review.workspace;
    m_release->setCurrentText(review.release.version.toString());
    m_topology->setCurrentIndex(static_cast<int>(workspace.topology));

    QStringList overlays{tr("None: the files as they lie")};
    for (const QString &folder : workspace.overlays)
        overlays.append(folder == topFolder(workspace) ? fileNameOf(folder) : withShortPaths(folder, workspace));
    setChoices(m_overlay, overlays, overlays.value(workspace.overlays.indexOf(workspace.request.overlay) + 1));
    m_overlay->setVisible(overlays.size() > 1);
    m_overlayLabel->setVisible(overlays.size() > 1);

    QStringList parts{tr("Feature set: %1").arg(review.gates.featureSet)};
    if (review.release.chosenBy == u"default")
        parts.append(tr("release assumed"));
    else if (review.release.chosenBy.contains(u'/'))
        parts.append(tr("release from %1").arg(review.release.chosenBy.section(u'/', 0, 0)));
    if (workspace.nodePool)
        parts.append(workspace.nodePool->title());
    if (!workspace.disk.cluster.path.isEmpty())
        parts.append(tr("over the cluster in %1").arg(fileNameOf(workspace.disk.cluster.path)));
    m_summary->setFullText(parts.join(u" · "));
}

void TargetBar::chooseOverlay(int index)
{
    WorkspaceRequest request = m_session.request();
    request.overlay = m_session.results().shown->workspace->overlays.value(index - 1);
    request.buildsKustomizations = index > 0;
    m_session.setRequest(request);
}

} // namespace slipway
