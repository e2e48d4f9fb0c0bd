#include "views/machines/tuningrows.h"

#include "views/view.h"

#include <QCoreApplication>

namespace slipway {
namespace {

struct TuningWords {
    Q_DECLARE_TR_FUNCTIONS(TuningWords)
};

OutlineCell stateOfTuning(const PoolTuning &tuning)
{
    const CpuLayout layout = tuning.layout.value_or(CpuLayout());
    if (!layout.overlaps.isEmpty())
        return {TuningWords::tr("overlap"), Tone::Error, true};
    if (!layout.missing.isEmpty() || layout.lacksMemory())
        return {TuningWords::tr("too large"), Tone::Error, true};
    if (tuning.line.doubt)
        return {TuningWords::tr("unknown"), Tone::Warning, true};
    if (!tuning.isApplied && !tuning.line.arguments.isEmpty())
        return {TuningWords::tr("not applied"), Tone::Warning, true};
    return layout.gaps.isEmpty() ? OutlineCell() : OutlineCell{TuningWords::tr("gap"), Tone::Warning, true};
}

} // namespace

std::optional<OutlineRow> tuningRow(const PoolTuning &tuning, const Cluster &cluster)
{
    const Place place = tuning.layout ? tuning.layout->profile->place() : tuning.winner.place;
    if (place.object.isNull())
        return std::nullopt;
    OutlineRow row{.key = tuningKey,
                   .cells = {{tuning.layout ? TuningWords::tr("CPUs and huge pages") : TuningWords::tr("Tuning")},
                             stateOfTuning(tuning),
                             {place.object.title(), Tone::Muted}},
                   .place = place,
                   .isHeading = true};
    const auto add = [&](const QString &text, const Place &cause, Tone tone = Tone::Normal) {
        row.children.append({.key = phrase(u"%1 %2", tuningKey, row.children.size()),
                             .cells = {{text, tone}, {}, {shortPlace(cause, cluster), Tone::Muted}},
                             .place = cause});
    };
    add(TuningWords::tr("TuneD profile: %1").arg(tuning.winner.profile), tuning.winner.place);
    if (!tuning.layout)
        return row;
    const CpuLayout &layout = *tuning.layout;
    for (const CpuGroup &group : layout.groups)
        add(describeCpuGroup(titleOf(group.use), group.cpus), group.place);
    for (const auto &[title, cpus, tone] : {std::tuple(overlapsTitle(), layout.overlaps, Tone::Error),
                                            std::tuple(gapsTitle(), layout.gaps, Tone::Warning),
                                            std::tuple(missingCpusTitle(), layout.missing, Tone::Error)}) {
        if (!cpus.isEmpty())
            add(describeCpuGroup(title, cpus), layout.profile->spec()["cpu"].place(), tone);
    }
    for (const HugePages &pages : layout.hugePages)
        add(describeHugePages(pages), pages.place, pages.isRepeated ? Tone::Error : Tone::Normal);
    return row;
}

QString titleOf(CpuUse use)
{
    switch (use) {
    case CpuUse::Reserved:
        return TuningWords::tr("Reserved");
    case CpuUse::Isolated:
        return TuningWords::tr("Isolated");
    case CpuUse::Shared:
        return TuningWords::tr("Shared");
    case CpuUse::Offlined:
        return TuningWords::tr("Offline");
    case CpuUse::OvsDpdk:
        break;
    }
    return TuningWords::tr("OVS-DPDK");
}

QString overlapsTitle()
{
    return TuningWords::tr("In several sets");
}

QString gapsTitle()
{
    return TuningWords::tr("In no set");
}

QString missingCpusTitle()
{
    return TuningWords::tr("Not on the nodes");
}

QString describeCpuGroup(const QString &title, const CpuSet &cpus)
{
    const QString text = phrase(u"%1: %2", title, cpus.toString());
    return cpus.size() == 1 ? text : phrase(u"%1 (%2)", text, counted(cpus.size(), u"CPU"));
}

QString describeHugePages(const HugePages &pages)
{
    const QString where = pages.numaNode ? TuningWords::tr("on NUMA node %1").arg(*pages.numaNode)
                                         : TuningWords::tr("across all NUMA nodes");
    const QString text = phrase(u"%1 × %2 %3: %4", pages.count, pages.size, where, describeKilobytes(pages.kilobytes));
    return pages.isRepeated ? TuningWords::tr("%1, listed twice").arg(text) : text;
}

QString describeHugePageTotal(const CpuLayout &layout)
{
    const QString total = describeKilobytes(layout.hugePageKilobytes());
    if (layout.hugePages.isEmpty())
        return TuningWords::tr("No huge pages");
    return layout.memoryKilobytes == 0
        ? TuningWords::tr("Huge pages: %1").arg(total)
        : TuningWords::tr("Huge pages: %1 of a node's %2").arg(total, describeKilobytes(layout.memoryKilobytes));
}

} // namespace slipway
