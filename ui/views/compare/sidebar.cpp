#include "views/compare/sidebar.h"

#include "views/compare/againstbox.h"

namespace slipway {

SideBar::SideBar(const QString &label, QWidget *parent)
    : HeaderBar(parent)
    , m_source(new AgainstBox(AgainstBox::Purpose::Side, this))
    , m_cluster(new QComboBox(this))
    , m_release(new QComboBox(this))
    , m_featureSet(new QComboBox(this))
    , m_topology(new QComboBox(this))
{
    // Widths that do not follow the text keep the two sides' controls in columns.
    const int character = fontMetrics().averageCharWidth();
    addLabelled(label, m_source)->setMinimumWidth(5 * character);
    m_source->setMinimumWidth(10 * character);
    const QString name = m_source->accessibleName();
    m_cluster->setAccessibleName(tr("%1 cluster").arg(name));
    m_cluster->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_cluster->setMaximumWidth(24 * character);
    add(m_cluster);
    connect(m_cluster, &QComboBox::textActivated, this, [this](const QString &cluster) {
        m_side.source.cluster = cluster == m_openCluster ? QString() : cluster;
        emit sideChosen();
    });
    for (const auto &[box, title, width] :
         {std::tuple(m_release, tr("%1 release"), 7), std::tuple(m_featureSet, tr("%1 feature set"), 13),
          std::tuple(m_topology, tr("%1 topology"), 12)}) {
        box->setAccessibleName(title.arg(name));
        box->setToolTip(
            tr("Judge this side with another release, feature set or topology than its own. No file changes."));
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(width);
        box->setMinimumWidth(10 * character);
        box->addItem(tr("Its own"));
        add(box);
        connect(box, &QComboBox::activated, this, &SideBar::readChoices);
    }
    m_release->addItems(coveredReleaseNames());
    for (const QString set : {featureSets::standard, featureSets::techPreview, featureSets::devPreview})
        m_featureSet->addItem(describeFeatureSet(set), set);
    m_topology->addItems({tr("Standalone"), tr("Hosted")});
    addTitle({});
    connect(m_source, &AgainstBox::chosen, this, [this](const ManifestState &source) {
        setSide({{source.kind, source.name, m_side.source.cluster}, m_side.variation}, m_workspacePath);
        emit sideChosen();
    });
}

void SideBar::setSide(const CompareSide &side, const QString &workspacePath)
{
    m_side = side;
    m_workspacePath = workspacePath;
    const auto &[release, featureSet, topology] = m_side.variation;
    m_source->present({m_side.source.kind, m_side.source.name, {}}, workspacePath);
    m_cluster->setCurrentText(m_side.source.cluster.isEmpty() ? m_openCluster : m_side.source.cluster);
    m_release->setCurrentIndex(release ? static_cast<int>(coveredReleases().indexOf(*release)) + 1 : 0);
    m_featureSet->setCurrentIndex(featureSet.isEmpty() ? 0 : m_featureSet->findData(featureSet));
    m_topology->setCurrentIndex(topology ? static_cast<int>(*topology) + 1 : 0);
}

void SideBar::setClusters(const QStringList &names, const QString &open)
{
    m_openCluster = open;
    if (!names.contains(m_side.source.cluster))
        m_side.source.cluster.clear();
    setChoices(m_cluster, names, m_side.source.cluster.isEmpty() ? open : m_side.source.cluster);
    m_cluster->setVisible(names.size() > 1);
}

void SideBar::showWritten(const RenderedCluster &rendered)
{
    m_source->setHasDump(rendered.cluster->hasDump());
    for (const auto &[box, value] :
         {std::pair(m_release, rendered.release.version.toString()),
          std::pair(m_featureSet, describeFeatureSet(rendered.gates.featureSet)),
          std::pair(m_topology, m_topology->itemText(static_cast<int>(rendered.cluster->topology) + 1))})
        box->setItemText(0, box->currentIndex() == 0 ? tr("%1 (own)").arg(value) : tr("Its own"));
}

void SideBar::readChoices()
{
    const int release = m_release->currentIndex() - 1;
    const int topology = m_topology->currentIndex() - 1;
    m_side.variation = {release < 0 ? std::nullopt : std::optional(coveredReleases()[release]),
                        m_featureSet->currentData().toString(),
                        topology < 0 ? std::nullopt : std::optional(static_cast<Topology>(topology))};
    emit sideChosen();
}

} // namespace slipway
