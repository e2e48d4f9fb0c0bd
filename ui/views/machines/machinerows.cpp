#include "views/machines/machinerows.h"

#include "ignition/unitfile.h"
#include "machineconfig/provenance.h"
#include "views/machines/poolstory.h"
#include "views/machines/tuningrows.h"
#include "views/view.h"

#include <QCoreApplication>

#include <algorithm>

namespace slipway {
namespace {

using Part = MachineSubject::Part;
using Maker = MachineConfig::Maker;

class MachineRowMaker
{
    Q_DECLARE_TR_FUNCTIONS(MachineRowMaker)

public:
    MachineRowMaker(const Cluster &cluster, const RenderedPool &pool, const RenderedPool *other, MachineSubject whole)
        : m_cluster(cluster)
        , m_pool(pool)
        , m_whole(std::move(whole))
        , m_entries(nodeEntriesOf(pool))
    {
        if (other && other->isRendered() && pool.isRendered()) {
            m_difference = differenceBetween(*other, pool);
            m_otherEntries = nodeEntriesOf(*other);
        }
    }

    MachineRows make();

private:
    OutlineRow showing(OutlineRow row, Part part, const QString &path = {}, const MachineConfigPtr &source = {});
    OutlineCell changeBadge(bool isHere, bool isThere) const;
    OutlineRow sourcesRow();
    OutlineRow writerRow(const Writer &writer, const QString &key, Part part, const QString &path);
    OutlineRow pathRow(const QString &path);
    OutlineRow kubeletKeysRow();
    OutlineRow valuesRow(const QString &path);
    OutlineRow pathsRow(const QString &title, bool ofUnits);
    OutlineRow argumentsRow();

    const Cluster &m_cluster;
    const RenderedPool &m_pool;
    MachineSubject m_whole;
    QMap<QString, NodeEntry> m_entries;
    QMap<QString, NodeEntry> m_otherEntries;
    PoolDifference m_difference;
    MachineRows m_result;
};

OutlineRow heading(const QString &key, const QString &title, const QList<OutlineRow> &children, qsizetype count)
{
    return {.key = key, .cells = {{phrase(u"%1 (%2)", title, count)}}, .isHeading = true, .children = children};
}

/// Records what the row shows side by side.
OutlineRow MachineRowMaker::showing(OutlineRow row, Part part, const QString &path, const MachineConfigPtr &source)
{
    m_result.subjects.insert(row.key,
                             {m_pool.pool.name, part, path, source ? MachineSubject::Against::Source : m_whole.against,
                              m_pool.sources.indexOf(source), m_whole.otherPool});
    return row;
}

OutlineCell MachineRowMaker::changeBadge(bool isHere, bool isThere) const
{
    if (m_whole.against == MachineSubject::Against::Pool) {
        if (isHere == isThere)
            return {tr("differs"), Tone::Accent, true};
        return {tr("%1 only").arg(isHere ? m_whole.pool : m_whole.otherPool), Tone::Accent, true};
    }
    if (m_whole.against == MachineSubject::Against::Bootstrap) {
        if (isHere == isThere)
            return {tr("differs"), Tone::Warning, true};
        return {isHere ? tr("cluster only") : tr("bootstrap only"), Tone::Warning, true};
    }
    if (isHere == isThere)
        return {tr("changed"), Tone::Accent, true};
    return {isHere ? tr("added") : tr("removed"), Tone::Accent, true};
}

OutlineRow MachineRowMaker::sourcesRow()
{
    QList<OutlineRow> rows;
    for (const MachineConfigPtr &source : m_pool.sources) {
        const bool isUsers = source->maker == Maker::User;
        const QString key =
            phrase(u"source %1%2", source->name,
                   m_result.subjects.contains(u"source "_s + source->name) ? QString::number(rows.size()) : QString());
        const OutlineCell state =
            hasErrors(source->findings) ? OutlineCell{tr("invalid"), Tone::Error, true} : OutlineCell();
        const QString origin = isUsers ? shortPlace(placeOf(*source), m_cluster) : describeOrigin(*source);
        rows.append(showing({.key = key,
                             .cells = {{source->name}, state, {origin, Tone::Muted}},
                             .icon = isUsers ? u"file"_s : u"generated"_s,
                             .place = placeOf(*source)},
                            Part::Manifest, {}, source));
    }
    OutlineRow row = heading(u"sources"_s, tr("Sources, in merge order"), rows, rows.size());
    row.startsExpanded = !m_pool.isRendered();
    return row;
}

OutlineRow MachineRowMaker::writerRow(const Writer &writer, const QString &key, Part part, const QString &path)
{
    const OutlineCell state = writer.isShadowed ? OutlineCell{tr("shadowed"), Tone::Muted, true}
                                                : OutlineCell{tr("applies"), Tone::Good, true};
    const QString where = writer.place.file.isEmpty() ? writer.author() : shortPlace(writer.place, m_cluster);
    return showing(
        {.key = key,
         .cells = {{writer.source->name, writer.isShadowed ? Tone::Muted : Tone::Normal}, state, {where, Tone::Muted}},
         .toolTip = tr("%1 sets %2\n%3").arg(writer.author(), writer.sets, where),
         .place = writer.place},
        part, path, writer.source);
}

OutlineRow MachineRowMaker::kubeletKeysRow()
{
    QList<OutlineRow> rows;
    OutlineRow gates{.key = u"key featureGates"_s, .cells = {{u"featureGates"_s}}};
    for (const auto &[key, writers] : writersOfKubeletKeys(m_pool).asKeyValueRange()) {
        const Writer &last = writers.last();
        OutlineRow row{.key = u"key "_s + key,
                       .cells = {{phrase(u"%1: %2", key, last.sets)}, {}, {last.author(), Tone::Muted}},
                       .place = last.place};
        for (const Writer &writer : writers.size() > 1 ? writers : Writers()) {
            row.children.append(
                writerRow(writer, phrase(u"%1 %2", row.key, row.children.size()), Part::Path, nodePaths::kubeletConf));
            row.children.last().cells.first().text = tr("%1, by %2").arg(writer.sets, writer.author());
        }
        (key.startsWith(u"featureGates.") ? gates.children : rows)
            .append(showing(row, Part::Path, nodePaths::kubeletConf));
    }
    rows.append(showing(gates, Part::Path, nodePaths::kubeletConf));
    return showing({.key = u"keys"_s, .cells = {{tr("Key by key")}}, .icon = u"list"_s, .children = rows}, Part::Path,
                   nodePaths::kubeletConf);
}

QString iconOfEntry(const NodeEntry &entry, bool isUnit)
{
    if (isUnit)
        return u"unit"_s;
    if (entry.type == NodeEntry::Type::Directory)
        return u"folder"_s;
    return u"file"_s;
}

OutlineRow MachineRowMaker::valuesRow(const QString &path)
{
    constexpr qsizetype longestValue = 200;
    const TemplateValues values = m_pool.filledFrom.value(path);
    QList<OutlineRow> rows;
    for (const auto &[name, value] : values.asKeyValueRange()) {
        const QString text = shownValue(name, value, Secrets::Masked).simplified().left(longestValue);
        const QString where = value.place.file.isEmpty() ? QString() : shortPlace(value.place, m_cluster);
        rows.append(showing({.key = phrase(u"value %1 %2", path, name),
                             .cells = {{phrase(u"%1: %2", name, text)}, {}, {where, Tone::Muted}},
                             .place = value.place},
                            Part::Path, path));
    }
    return showing({.key = u"values "_s + path, .cells = {{tr("Filled from")}}, .icon = u"list"_s, .children = rows},
                   Part::Path, path);
}

OutlineRow MachineRowMaker::pathRow(const QString &path)
{
    const NodeEntry entry = m_entries.value(path, m_otherEntries.value(path));
    const Writers writers = writersOfPath(m_pool, path);
    const bool isUnit = entry.type >= NodeEntry::Type::Unit;
    const OutlineCell state = m_difference.paths.contains(path)
        ? changeBadge(m_entries.contains(path), m_otherEntries.contains(path))
        : OutlineCell{attributesOf(entry), Tone::Muted};
    OutlineRow row{.key = path,
                   .cells = {{isUnit ? path.sliced(unitPath({}).size()) : path},
                             state,
                             {writers.isEmpty() ? QString() : writers.last().source->name, Tone::Muted}},
                   .icon = iconOfEntry(entry, isUnit),
                   .place = sourceOfFileField(m_pool, path, {})};
    for (const Writer &writer : writers.size() > 1 ? writers : Writers())
        row.children.append(writerRow(writer, phrase(u"%1 %2", path, row.children.size()), Part::Path, path));
    if (path == nodePaths::kubeletConf)
        row.children.append(kubeletKeysRow());
    if (m_pool.filledFrom.contains(path))
        row.children.append(valuesRow(path));
    return showing(row, Part::Path, path);
}

/// What only the templates write is folded away.
OutlineRow MachineRowMaker::pathsRow(const QString &title, bool ofUnits)
{
    const auto isTemplates = [this](const Contribution &each) {
        return m_pool.sources[each.source]->maker == Maker::StandIn
            || m_pool.sources[each.source]->maker == Maker::Dump;
    };
    QMap<QString, NodeEntry> all = m_otherEntries;
    all.insert(m_entries);
    QList<OutlineRow> rows;
    QList<OutlineRow> ofTemplates;
    for (const NodeEntry &entry : std::as_const(all)) {
        if ((entry.type >= NodeEntry::Type::Unit) != ofUnits)
            continue;
        const bool isRoutine = !m_difference.paths.contains(entry.path)
            && std::ranges::all_of(m_pool.origins.value(entry.path), isTemplates);
        (isRoutine ? ofTemplates : rows).append(pathRow(entry.path));
    }
    const qsizetype count = rows.size() + ofTemplates.size();
    if (!ofTemplates.isEmpty())
        rows.append({.key = u"templates "_s + title,
                     .cells = {{tr("From the templates (%1)").arg(ofTemplates.size()), Tone::Muted}},
                     .icon = u"layers"_s,
                     .children = ofTemplates});
    OutlineRow row = heading(title, title, rows, count);
    row.startsExpanded = true;
    return row;
}

OutlineRow MachineRowMaker::argumentsRow()
{
    QList<OutlineRow> rows;
    for (const Writer &writer : writersOfKernelArguments(m_pool)) {
        // TuneD's arguments share one config, so the field behind each says more than its name.
        const bool isTuned = !writer.source->argumentCauses.isEmpty();
        rows.append(
            showing({.key = phrase(u"argument %1", rows.size()),
                     .cells = {{writer.sets}, {}, {isTuned ? writer.place.field : writer.source->name, Tone::Muted}},
                     .place = writer.place},
                    Part::KernelArguments));
    }
    OutlineRow row = heading(u"arguments"_s, tr("Kernel arguments"), rows, rows.size());
    if (m_difference.fields.contains(u"kernelArguments"))
        row.cells.append(changeBadge(true, true));
    return showing(row, Part::KernelArguments);
}

MachineRows MachineRowMaker::make()
{
    const OutlineCell state = m_difference.isEmpty() ? OutlineCell() : changeBadge(true, true);
    const OutlineRow manifest{.key = MachineRows::manifestKey,
                              .cells = {{tr("Rendered MachineConfig")},
                                        state,
                                        {tr("%1, merged").arg(counted(m_pool.sources.size(), u"source")), Tone::Muted}},
                              .toolTip = describeRenderedName(m_pool),
                              .place = m_pool.pool.manifest.place(),
                              .isHeading = true};
    QList<OutlineRow> rows{showing(manifest, Part::Manifest), sourcesRow()};
    if (const auto tuning = m_pool.tuning ? tuningRow(*m_pool.tuning, m_cluster) : std::nullopt)
        rows.append(*tuning);
    if (m_pool.isRendered())
        rows << pathsRow(tr("Files"), false) << pathsRow(tr("Units"), true) << argumentsRow();
    m_result.rows = rows;
    m_result.changedPaths = m_difference.paths;
    return m_result;
}

} // namespace

QStringList machineHeaders()
{
    return {MachineRowMaker::tr("On the node"), MachineRowMaker::tr("Mode or change"),
            MachineRowMaker::tr("Written by")};
}

MachineRows machineRows(const Results &results, const MachineSubject &whole)
{
    using Against = MachineSubject::Against;
    const Review &review = *results.shown;
    const RenderedPool *pool = review.rendering.pool(whole.pool);
    if (!pool)
        return {};
    const Rendering &earlier = whole.against == Against::Bootstrap ? review.bootstrap : results.baseline->rendering;
    const RenderedPool *other =
        whole.against == Against::Pool ? review.rendering.pool(whole.otherPool) : earlier.pool(whole.pool);
    MachineRows rows = MachineRowMaker(*review.cluster, *pool, other, whole).make();
    rows.headline = storyOf(*pool, other, whole.against, results);
    return rows;
}

} // namespace slipway
