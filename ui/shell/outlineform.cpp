#include "shell/outlineform.h"

#include "finding/phrase.h"
#include "widgets/parts.h"

#include <QAction>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QRegularExpression>
#include <QSpinBox>

#include <algorithm>

namespace slipway {
namespace {

QStringList entriesIn(const QLineEdit *line)
{
    static const QRegularExpression separator(uR"([,\s]+)"_s);
    return line->text().split(separator, Qt::SkipEmptyParts);
}

} // namespace

OutlineForm::OutlineForm(QWidget *parent)
    : QWidget(parent)
    , m_standaloneColumn(new QWidget(this))
{
    auto *first = new QWidget(this);
    auto *columns = tightLayout<QHBoxLayout>(this);
    columns->setSpacing(2 * fontMetrics().height());
    for (QWidget *column : {first, m_standaloneColumn}) {
        auto *form = new QFormLayout(column);
        form->setContentsMargins({});
        form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
        columns->addWidget(column, 1, Qt::AlignTop);
    }
    addClusterSection(first);
    addNetworkSection(m_standaloneColumn);
    addSiteSection(m_standaloneColumn);
    followAnswers();
    connect(this, &OutlineForm::changed, this, &OutlineForm::followAnswers);
}

QFormLayout *OutlineForm::addSection(const QString &title, QWidget *column)
{
    auto *form = static_cast<QFormLayout *>(column->layout());
    auto *heading = new QLabel(title, column);
    QFont bold = heading->font();
    bold.setBold(true);
    heading->setFont(bold);
    heading->setContentsMargins(0, fontMetrics().height() / 2, 0, 0);
    form->addRow(heading);
    return form;
}

void OutlineForm::addRow(QFormLayout *section, const QString &label, QWidget *field)
{
    field->setAccessibleName(QString(label).remove(u'&').chopped(1));
    section->addRow(label, field);
    m_sectionOf.insert(field, section);
}

QComboBox *OutlineForm::addChoice(QFormLayout *section, const QString &label, const QStringList &items)
{
    auto *box = new QComboBox(this);
    box->addItems(items);
    addRow(section, label, box);
    connect(box, &QComboBox::activated, this, &OutlineForm::changed);
    return box;
}

QSpinBox *OutlineForm::addNumber(QFormLayout *section, const QString &label, int least, int most, int usual)
{
    auto *box = new QSpinBox(this);
    box->setRange(least, most);
    box->setValue(usual);
    addRow(section, label, box);
    connect(box, &QSpinBox::valueChanged, this, &OutlineForm::changed);
    return box;
}

QLineEdit *OutlineForm::addLine(QFormLayout *section, const QString &label, const QString &field,
                                const QString &example)
{
    auto *line = new QLineEdit(this);
    line->setPlaceholderText(example);
    addRow(section, label, line);
    m_marks.append({field, line->addAction(QIcon(), QLineEdit::TrailingPosition)});
    m_marks.last().icon->setVisible(false);
    connect(line, &QLineEdit::textEdited, this, &OutlineForm::changed);
    return line;
}

void OutlineForm::addClusterSection(QWidget *column)
{
    constexpr int mostControlPlaneNodes = 5;
    constexpr int mostWorkers = 2000;
    const ClusterOutline usual;
    QFormLayout *section = addSection(tr("Cluster"), column);
    m_release = addChoice(section, tr("&Release:"), coveredReleaseNames());
    m_release->setCurrentText(usual.release.toString());
    // Each list is in the order of its enum.
    m_topology = addChoice(section, tr("&Topology:"), {tr("Standalone"), tr("Hosted in another cluster")});
    m_platform = addChoice(section, tr("&Platform:"),
                           {tr("Bare metal"), tr("vSphere"), tr("AWS"), tr("None: your own machines")});
    m_installer = addChoice(section, tr("Insta&ller:"),
                            {tr("Agent-based, from an ISO"), tr("Classic, with a bootstrap machine")});
    m_size =
        addChoice(section, tr("Si&ze:"), {tr("Standard, with workers"), tr("Compact: three nodes"), tr("Single node")});
    m_controlPlane = addNumber(section, tr("&Control plane nodes:"), usual.controlPlaneNodes, mostControlPlaneNodes,
                               usual.controlPlaneNodes);
    m_workers = addNumber(section, tr("&Workers:"), 0, mostWorkers, usual.workers);
    m_pools = addLine(section, tr("E&xtra pools:"), u"pools"_s, tr("Optional: infra, storage"));
    m_region = addLine(section, tr("Re&gion:"), u"aws.region"_s, u"eu-west-1"_s);
    m_vcenter = addLine(section, tr("&vCenter:"), u".server"_s, u"vcenter.example.com"_s);
    m_disk = addLine(section, tr("Installation dis&k:"), u"installationDisk"_s, u"/dev/sda"_s);
    m_sshKey = addLine(section, tr("SS&H key:"), u"sshKey"_s, tr("Optional: a public key"));
}

void OutlineForm::addNetworkSection(QWidget *column)
{
    const ClusterOutline usual;
    const QString dualStack = tr("One, or two for dual stack");
    QFormLayout *section = addSection(tr("Networks"), column);
    m_baseDomain = addLine(section, tr("Base &domain:"), u"baseDomain"_s, usual.baseDomain);
    m_baseDomain->setText(usual.baseDomain);
    m_machineNetwork = addLine(section, tr("&Machine network:"), u"machineNetwork"_s, dualStack);
    m_machineNetwork->setText(usual.machineNetworks.first());
    m_clusterNetwork = addLine(section, tr("P&od network:"), u"clusterNetwork"_s, dualStack);
    m_clusterNetwork->setText(usual.clusterNetworks.first());
    m_hostPrefix = addNumber(section, tr("Pod s&ubnet of a node:"), 16, 28, usual.hostPrefix);
    m_hostPrefix->setPrefix(u"/"_s);
    m_serviceNetwork = addLine(section, tr("&Service network:"), u"serviceNetwork"_s, dualStack);
    m_serviceNetwork->setText(usual.serviceNetworks.first());
    m_apiVip = addLine(section, tr("&API address:"), u"apiVIPs"_s, dualStack);
    m_ingressVip = addLine(section, tr("Ingr&ess address:"), u"ingressVIPs"_s, dualStack);
    m_rendezvous = addLine(section, tr("&First node's address:"), u"rendezvousIP"_s, tr("The rendezvous address"));
}

void OutlineForm::addSiteSection(QWidget *column)
{
    QFormLayout *section = addSection(tr("Site"), column);
    m_mirror =
        addLine(section, tr("Mirror registr&y:"), u"imageDigestSources"_s, tr("Optional: mirror.example.com:5000"));
    m_proxy = addLine(section, tr("Proxy:"), u"proxy.http"_s, tr("Optional: http://proxy.example.com:3128"));
    m_noProxy = addLine(section, tr("No proxy for:"), u"noProxy"_s, tr("Optional: .example.com"));
    m_timeServers = addLine(section, tr("Time servers:"), u"timeServers"_s, tr("Optional: ntp.example.com"));
}

ClusterOutline OutlineForm::outline() const
{
    return {.release = coveredReleases().at(m_release->currentIndex()),
            .topology = static_cast<Topology>(m_topology->currentIndex()),
            .platform = static_cast<ClusterOutline::Platform>(m_platform->currentIndex()),
            .wantsAgent = m_installer->currentIndex() == 0,
            .size = static_cast<ClusterOutline::Size>(m_size->currentIndex()),
            .controlPlaneNodes = m_controlPlane->value(),
            .workers = m_workers->value(),
            .baseDomain = m_baseDomain->text().trimmed(),
            .machineNetworks = entriesIn(m_machineNetwork),
            .clusterNetworks = entriesIn(m_clusterNetwork),
            .serviceNetworks = entriesIn(m_serviceNetwork),
            .hostPrefix = m_hostPrefix->value(),
            .apiVips = entriesIn(m_apiVip),
            .ingressVips = entriesIn(m_ingressVip),
            .rendezvousIp = m_rendezvous->text().trimmed(),
            .region = m_region->text().trimmed(),
            .vcenter = m_vcenter->text().trimmed(),
            .installationDisk = m_disk->text().trimmed(),
            .sshKey = m_sshKey->text().trimmed(),
            .proxy = m_proxy->text().trimmed(),
            .noProxy = entriesIn(m_noProxy),
            .mirror = m_mirror->text().trimmed(),
            .timeServers = entriesIn(m_timeServers),
            .pools = entriesIn(m_pools)};
}

void OutlineForm::followAnswers()
{
    const ClusterOutline now = withUsualAddresses(outline());
    const auto suggest = [](QLineEdit *line, const QString &text) {
        if (!line->isModified())
            line->setText(text);
    };
    suggest(m_apiVip, now.apiVips.join(u", "));
    suggest(m_ingressVip, now.ingressVips.join(u", "));
    suggest(m_rendezvous, now.rendezvousIp);

    const bool isStandalone = now.topology == Topology::Standalone;
    const bool isStandard = now.size == ClusterOutline::Size::Standard;
    const bool isOnAws = now.platform == ClusterOutline::Platform::Aws;
    const auto ask = [&](QWidget *field, bool isNeeded) {
        m_sectionOf[field]->setRowVisible(field, isStandalone && isNeeded);
    };
    ask(m_platform, true);
    ask(m_installer, !isOnAws);
    ask(m_size, true);
    ask(m_controlPlane, isStandard);
    ask(m_pools, now.workerCount() > 0);
    ask(m_region, isOnAws);
    ask(m_vcenter, now.hasVCenter());
    ask(m_disk, now.bootstrapsInPlace());
    ask(m_sshKey, true);
    ask(m_apiVip, now.hasVips());
    ask(m_ingressVip, now.hasVips());
    ask(m_rendezvous, now.isAgentBased());
    ask(m_noProxy, !now.proxy.isEmpty());
    m_sectionOf[m_workers]->setRowVisible(m_workers, isStandard || !isStandalone);
    m_standaloneColumn->setVisible(isStandalone);
}

void OutlineForm::mark(const Findings &findings)
{
    for (const Mark &mark : std::as_const(m_marks)) {
        const auto finding =
            std::ranges::find_if(findings, [&](const Finding &each) { return each.place.field.contains(mark.field); });
        mark.icon->setVisible(finding != findings.end());
        if (finding == findings.end())
            continue;
        mark.icon->setIcon(finding->isError() ? themedIcon(u"error", Tone::Error)
                                              : themedIcon(u"warning", Tone::Warning));
        mark.icon->setToolTip(plainToolTip(finding->message));
    }
}

} // namespace slipway
