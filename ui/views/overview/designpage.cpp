#include "views/overview/designpage.h"

#include "views/overview/addressmap.h"
#include "widgets/outlineview.h"
#include "widgets/parts.h"

#include <QBoxLayout>
#include <QHeaderView>

#include <algorithm>

namespace slipway {
namespace {

/// More pools than this would be too narrow to read. The design document has them all.
constexpr qsizetype mostPools = 5;

OutlineCell cellOf(const DesignValue &value, const QString &ifEmpty)
{
    const QString text = value.text.isEmpty() ? ifEmpty : value.text;
    if (value.standsOut)
        return {text, Tone::Accent, true};
    return {text, value.text.isEmpty() ? Tone::Muted : Tone::Normal};
}

/// The lists are as tall as their rows, so that the sheet scrolls as one.
void showAll(OutlineView &list, const QList<OutlineRow> &rows)
{
    list.setRows(rows);
    const int header = list.isHeaderHidden() ? 0 : list.header()->sizeHint().height();
    list.setFixedHeight(header + static_cast<int>(rows.size()) * list.sizeHintForRow(0) + 2);
}

} // namespace

DesignPage::DesignPage(QWidget *parent)
    : QScrollArea(parent)
    , m_facts(new OutlineView(tr("Design"), {tr("Setting"), tr("Value")}, this))
    , m_addresses(new AddressMap(this))
    , m_pools(new OutlineView(tr("Pools"), {tr("Pool")}, this))
{
    m_facts->setHeaderHidden(true);
    m_facts->setColumnWeights({1, 4});
    m_pools->setSelectionBehavior(QAbstractItemView::SelectItems);
    m_pools->setAllColumnsShowFocus(false);
    auto *sheet = new QWidget(this);
    sheet->setBackgroundRole(QPalette::Base);
    auto *layout = tightLayout<QVBoxLayout>(sheet);
    layout->setSpacing(fontMetrics().height() / 2);
    for (OutlineView *list : {m_facts, m_pools})
        list->setRootIsDecorated(false);
    layout->addSpacing(fontMetrics().height() / 4);
    layout->addWidget(m_facts);
    layout->addWidget(m_addresses);
    layout->addWidget(m_pools);
    layout->addStretch();
    setWidget(sheet);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);

    connect(m_facts, &OutlineView::rowActivated, this, &DesignPage::followFact);
    connect(m_pools, &OutlineView::rowActivated, this, &DesignPage::followPoolSetting);
    connect(m_addresses, &AddressMap::placeRequested, this, &DesignPage::followNetwork);
}

void DesignPage::showSheet(const DesignSheet &sheet)
{
    m_sheet = sheet;
    QList<OutlineRow> facts;
    for (const DesignFact &fact : sheet.facts) {
        const QString ifEmpty = fact.templateStem.isEmpty() ? tr("not stated") : tr("none; double-click to add");
        facts.append({.key = fact.label,
                      .cells = {{fact.label, Tone::Muted}, cellOf(fact.value, ifEmpty)},
                      .toolTip = fact.value.text});
    }
    showAll(*m_facts, facts);
    m_addresses->setNetworks(sheet.networks);

    const QStringList pools = sheet.pools.mid(0, mostPools);
    QList<OutlineRow> settings;
    for (const PoolSetting &setting : sheet.poolSettings) {
        OutlineRow row{.key = setting.label, .cells = {{setting.label, Tone::Muted}}};
        for (qsizetype pool = 0; pool < pools.size(); ++pool) {
            row.cells.append(cellOf(setting.values[pool], u"–"_s));
            row.toolTip += phrase(u"%1: %2\n", pools[pool], row.cells.last().text);
        }
        row.toolTip.chop(1);
        settings.append(row);
    }
    const QString corner =
        pools.size() < sheet.pools.size() ? tr("%1 of %2 pools").arg(pools.size()).arg(sheet.pools.size()) : tr("Pool");
    m_pools->outline().setHeaders(QStringList{corner} + pools);
    m_pools->setColumnWeights(QList{static_cast<int>(pools.size())} + QList<int>(pools.size(), 4));
    showAll(*m_pools, settings);
}

void DesignPage::followFact()
{
    const DesignFact fact = m_sheet.facts.value(m_facts->currentIndex().row());
    if (fact.value.place.file.isEmpty() && !fact.templateStem.isEmpty())
        emit templateRequested(fact.templateStem, {});
    else
        emit valueActivated(fact.label, fact.value);
}

void DesignPage::followPoolSetting()
{
    const QModelIndex cell = m_pools->currentIndex();
    const PoolSetting setting = m_sheet.poolSettings.value(cell.row());
    const int pool = std::max(cell.column() - 1, 0);
    const DesignValue value = setting.values.value(pool);
    if (value.place.file.isEmpty() && !setting.templateStem.isEmpty())
        emit templateRequested(setting.templateStem, m_sheet.pools.value(pool));
    else
        emit valueActivated(setting.label, value);
}

void DesignPage::followNetwork(const Place &place)
{
    for (const DesignNetwork &network : std::as_const(m_sheet.networks)) {
        if (network.range.place == place) {
            emit valueActivated(tr("Network for %1").arg(network.role.toLower()), network.range);
            return;
        }
    }
}

} // namespace slipway
