#include "views/upgrade/upgraderows.h"

#include "document/reader.h"
#include "document/yamlwriter.h"
#include "host/disk.h"
#include "upgrade/runbook.h"
#include "views/impactrows.h"
#include "views/wording.h"

#include <QCoreApplication>

#include <algorithm>

namespace slipway {
namespace {

struct UpgradeText {
    Q_DECLARE_TR_FUNCTIONS(UpgradeText)
};

RouteLeg legOf(const Hop &hop)
{
    if (hop.isBlocked())
        return {Tone::Error, UpgradeText::tr("blocked")};
    const qsizetype warnings = countOf(hop.findings, Severity::Warning);
    return warnings > 0 ? RouteLeg{Tone::Warning, counted(warnings, u"warning")}
                        : RouteLeg{Tone::Good, UpgradeText::tr("open")};
}

OutlineRow hopRow(const Hop &hop, const Cluster &cluster)
{
    const RouteLeg leg = legOf(hop);
    OutlineRow row{
        .key = keyOfHop(hop),
        .cells = {{phrase(u"%1 → %2", hop.from.toString(), hop.to.toString())}, {leg.caption, leg.tone, true}},
        .icon = u"upgrade"_s,
        .isHeading = true,
        .startsExpanded = !hop.findings.isEmpty(),
        .children = findingRows(keyOfHop(hop), hop.findings, cluster)};
    QStringList sentences;
    for (const OutlineRow &finding : std::as_const(row.children))
        sentences.append(finding.toolTip);
    row.toolTip = (sentences + hop.notes).join(u"\n\n");
    if (!hop.gates.isEmpty())
        row.children.append(gateChangesRow(row.key + u"/gates"_s, hop.gates, {}));
    OutlineRow notes{.key = row.key + u"/notes"_s,
                     .cells = {{UpgradeText::tr("What else changes")}},
                     .icon = u"list"_s,
                     .toolTip = hop.notes.join(u"\n\n")};
    for (const QString &note : hop.notes)
        notes.children.append(sentenceRow(phrase(u"%1/%2", notes.key, notes.children.size()), note));
    if (!hop.notes.isEmpty())
        row.children.append(notes);
    return row;
}

OutlineRow defaultRow(const QString &poolKey, const DefaultChange &change)
{
    const bool isAdopted = change.state() == DefaultChange::State::Adopted;
    return {.key = poolKey + u'/' + change.field,
            .cells = {{change.field},
                      {stateName(change.state()), isAdopted ? Tone::Warning : Tone::Good, true},
                      {describeValues(change), Tone::Muted}},
            .icon = u"list"_s,
            .toolTip =
                UpgradeText::tr("%1: %2\nWritten last by %3").arg(change.field, describeValues(change), change.setBy),
            .place = change.place};
}

QString detailOfPin(const Pin &pin)
{
    if (!pin.holds())
        return UpgradeText::tr("by %1").arg(pin.shadowedBy);
    if (pin.freezesFile())
        return UpgradeText::tr("freezes the file; delete it afterwards");
    return UpgradeText::tr("can be deleted afterwards");
}

OutlineRow pinRow(const QString &pool, const Pin &pin)
{
    QStringList messages;
    for (const Finding &finding : judgePins(pool, {pin}))
        messages.append(finding.message);
    const QString detail = detailOfPin(pin);
    return {.key = keyOfPool(pool) + u'/' + pin.object->name,
            .cells = {{pin.object->name},
                      pin.holds() ? OutlineCell{UpgradeText::tr("holds"), Tone::Good, true}
                                  : OutlineCell{UpgradeText::tr("shadowed"), Tone::Warning, true},
                      {detail, Tone::Muted}},
            .icon = u"pin"_s,
            .toolTip = messages.join(u'\n'),
            .place = pin.object->place()};
}

OutlineRow poolRow(const PoolUpgrade &pool, const UpgradeOutlook &outlook)
{
    const PoolImpact &impact = *outlook.upgrade.impact.pool(pool.name);
    const Place place = impact.transition.after.pool.manifest.place();
    OutlineRow row{.key = keyOfPool(pool.name),
                   .cells = {{phrase(u"%1: %2", pool.name, describeReboots(pool, impact))}},
                   .icon = u"machines"_s,
                   .place = place,
                   .isHeading = true,
                   .startsExpanded = true};
    for (const DefaultChange &change : pool.defaults)
        row.children.append(defaultRow(row.key, change));
    for (const Pin &pin : pool.pins)
        row.children.append(pinRow(pool.name, pin));
    const Cluster &cluster = *outlook.upgrade.origin.cluster;
    const ReportedFindings unpinnable =
        finishFindings(outlook.offered.findings, cluster).filtered([&](const Finding &finding) {
            return finding.place.object == place.object;
        });
    row.children += findingRows(u"unpinnable/"_s + pool.name, unpinnable, cluster);
    return row;
}

OutlineRow runbookRow(const Upgrade &upgrade)
{
    const Runbook runbook = runbookOf(upgrade);
    OutlineRow row{.key = u"runbook"_s,
                   .cells = {{runbook.saving.isEmpty() ? UpgradeText::tr("Runbook")
                                                       : UpgradeText::tr("Runbook. %1").arg(runbook.saving)}},
                   .icon = u"list"_s,
                   .isHeading = true,
                   .startsExpanded = true};
    for (const RunbookStep &step : runbook.steps) {
        const bool isBlocker = step.type == RunbookStep::Type::Blocker;
        const QString detail = shownMessage(step.detail, *upgrade.origin.cluster);
        const qsizetype number = row.children.size() + 1;
        row.children.append({.key = phrase(u"runbook/%1", number),
                             .cells = {{phrase(u"%1. %2", number, isBlocker ? detail : step.title)}},
                             .icon = isBlocker ? iconNameOf(Tone::Error) : u"upgrade"_s,
                             .iconTone = isBlocker ? Tone::Error : Tone::Muted,
                             .toolTip = phrase(u"%1\n\n%2", detail, step.commands.join(u'\n')).trimmed(),
                             .place = step.place});
    }
    return row;
}

/// The operator writes out the zero of some fields once a pool has a KubeletConfig. That changes nothing on a node.
Value withoutZerosMissingFrom(const Value &value, const Value &other)
{
    if (!value.isMap())
        return value;
    Value::Members members;
    for (const auto &[key, member] : value.members()) {
        const Value kept = withoutZerosMissingFrom(member, other[key]);
        const bool isNoise = !other[key].exists() && kept.type() != Value::Type::Bool
            && (kept.isZero() || kept.utf8() == "0s" || kept.utf8() == "0");
        if (!isNoise)
            members.append({key, kept});
    }
    return Value::map(members);
}

std::array<QString, 2> comparableTexts(const QString &path, const std::array<RenderedPool, 2> &pools)
{
    const std::array texts{fileOnNodes(pools[0], path), fileOnNodes(pools[1], path)};
    const std::array values{parseFirstDocument(texts[0]), parseFirstDocument(texts[1])};
    if (path != nodePaths::kubeletConf || !values[0].isMap() || !values[1].isMap())
        return {toText(texts[0]), toText(texts[1])};
    return {toText(toCanonicalYaml(withoutZerosMissingFrom(values[0], values[1]))),
            toText(toCanonicalYaml(withoutZerosMissingFrom(values[1], values[0])))};
}

QList<OutlineRow> rowsOf(const UpgradeOutlook &outlook)
{
    const Upgrade &upgrade = outlook.upgrade;
    const Cluster &cluster = *upgrade.origin.cluster;
    const ReportedFindings warnings =
        finishFindings(upgrade.impact.findings, cluster).filtered(std::not_fn(&Finding::isError));
    QList<OutlineRow> rows = QList{runbookRow(upgrade)} + findingRows({}, warnings, cluster);
    for (const Hop &hop : upgrade.hops)
        rows.append(hopRow(hop, cluster));
    QList<PoolUpgrade> pools = upgrade.pools;
    std::ranges::stable_sort(pools, std::greater(), [](const PoolUpgrade &pool) {
        return std::pair(!pool.defaults.isEmpty(), pool.name == u"worker");
    });
    for (const PoolUpgrade &pool : std::as_const(pools))
        rows.append(poolRow(pool, outlook));
    rows.append(assumptionsRow(upgrade.assumptions));
    return rows;
}

UpgradeComparison fileComparison(const QString &path, const std::array<RenderedPool, 2> &pools,
                                 const std::array<QString, 2> &names)
{
    const QString what = UpgradeText::tr("%1 of %2").arg(fileNameOf(path), pools[1].pool.name);
    return {{.key = what + names[0] + names[1],
             .path = path,
             .titles = {phrase(u"%1 · %2", names[0], pools[1].pool.name), names[1]},
             .texts = comparableTexts(path, pools),
             .titleIfSame = UpgradeText::tr("%1 · the same on both sides").arg(what),
             .notice = UpgradeText::tr("The pool %1 is not rendered.").arg(pools[1].pool.name)},
            pools};
}

/// A step as text to copy into a shell: what to do as a comment, and then its commands.
Comparison stepScript(const RunbookStep &step, const Cluster &cluster)
{
    constexpr qsizetype commentWidth = 80;
    QStringList lines{u"#"_s};
    for (const QString &word : shownMessage(step.detail, cluster).simplified().split(u' ')) {
        if (lines.last().size() + word.size() >= commentWidth)
            lines.append(u"#"_s);
        lines.last() += u' ' + word;
    }
    const QString text = (lines + step.commands).join(u'\n') + u'\n';
    return {.key = step.title, .path = u"step.sh"_s, .texts = {text, text}, .titleIfSame = step.title};
}

} // namespace

UpgradeRows upgradeRowsOf(const UpgradeOutlook &outlook)
{
    UpgradeRows result{.outlook = outlook};
    if (!outlook.upgrade.hops.isEmpty())
        result.rows = rowsOf(outlook);
    std::ranges::transform(outlook.upgrade.hops, std::back_inserter(result.legs), legOf);
    return result;
}

QString keyOfHop(const Hop &hop)
{
    return u"hop/"_s + hop.to.toString();
}

QString keyOfPool(const QString &name)
{
    return u"pool/"_s + name;
}

UpgradeComparison comparisonOfUpgradeRow(const OutlineRow &row, const UpgradeOutlook &outlook, UpgradeSides sides)
{
    const Upgrade &upgrade = outlook.upgrade;
    const QString name = row.key.section(u'/', 1, 1);
    const PoolUpgrade *pool = row.key.startsWith(keyOfPool({})) ? upgrade.pool(name) : nullptr;
    if (row.key.startsWith(u"runbook/"))
        return {stepScript(runbookOf(upgrade).steps.value(name.toInt() - 1), *upgrade.origin.cluster), {}};
    if (!pool)
        return {{.key = row.key, .notice = row.toolTip.isEmpty() ? row.cells.value(0).text : row.toolTip}, {}};

    const QString path = row.key.endsWith(autoSizingField) ? nodePaths::nodeSizing : nodePaths::kubeletConf;
    const auto endOf = [&](const Upgrade &one) { return one.impact.pool(name)->transition.after; };
    const QString to = upgrade.to.toString();
    if (sides == UpgradeSides::WithAndWithoutPin) {
        const QString without = UpgradeText::tr("%1 without a pin").arg(to);
        if (outlook.withoutOwn) {
            UpgradeComparison own = fileComparison(path, {endOf(*outlook.withoutOwn), endOf(upgrade)},
                                                   {without, UpgradeText::tr("With its pin")});
            own.comparison.titleIfSame =
                UpgradeText::tr("%1 of %2 · the same with and without its pin").arg(fileNameOf(path), name);
            if (!pool->pins.isEmpty() || own.comparison.texts[0] != own.comparison.texts[1])
                return own;
        }
        if (outlook.withOffered) {
            UpgradeComparison offered = fileComparison(path, {endOf(upgrade), endOf(*outlook.withOffered)},
                                                       {without, UpgradeText::tr("If you write the pin")});
            if (offered.comparison.texts[0] != offered.comparison.texts[1])
                return offered;
        }
        UpgradeComparison same = fileComparison(path, {endOf(upgrade), endOf(upgrade)}, {without, without});
        same.comparison.titleIfSame =
            UpgradeText::tr("%1 of %2 on %3 · no pin changes it").arg(fileNameOf(path), name, to);
        return same;
    }
    const Transition &transition = upgrade.impact.pool(name)->transition;
    return fileComparison(path, {transition.before, transition.after},
                          {UpgradeText::tr("Today, %1").arg(upgrade.from().toString()),
                           UpgradeText::tr("After the upgrade, %1").arg(to)});
}

} // namespace slipway
