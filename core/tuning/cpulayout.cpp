#include "tuning/cpulayout.h"

#include "kube/quantity.h"
#include "tuning/profilefiles.h"

#include <QLocale>

#include <algorithm>

namespace slipway {
namespace {

constexpr qint64 kibibyte = 1024;
/// No machine comes near it, and no sum below it overflows.
constexpr qint64 mostKilobytes = qint64{1} << 50;

bool turnsOffThreads(const PerformanceProfile &profile)
{
    const QString line = profile.spec()["additionalKernelArgs"]->toStrings().join(u' ');
    return std::ranges::any_of(line.split(u' '), [](const QString &word) { return word.contains(u"nosmt"); });
}

QList<HugePages> hugePagesOf(const PerformanceProfile &profile)
{
    QList<HugePages> entries;
    QSet<std::pair<QString, qint64>> seen;
    for (const Field &page : profile.spec()["hugepages"]["pages"].items()) {
        const qint64 each = kilobytesOfPage(page["size"]->utf8());
        HugePages entry{.size = page["size"]->toString(), .count = page["count"]->toInteger(), .place = page.place()};
        entry.kilobytes = each * std::clamp<qint64>(entry.count, 0, mostKilobytes / std::max<qint64>(each, 1));
        if (page["node"]->isSet())
            entry.numaNode = page["node"]->toInteger();
        const std::pair key(entry.size, entry.numaNode.value_or(-1));
        entry.isRepeated = seen.contains(key);
        seen.insert(key);
        entries.append(entry);
    }
    return entries;
}

qint64 smallestMemoryOf(const Objects &nodes)
{
    qint64 smallest = 0;
    for (const ObjectPtr &node : nodes) {
        const auto memory = Quantity::of(node->value["status"]["capacity"]["memory"]);
        if (const qint64 kilobytes = memory ? memory->toInteger() / kibibyte : 0; kilobytes > 0)
            smallest = smallest == 0 ? kilobytes : std::min(smallest, kilobytes);
    }
    return smallest;
}

} // namespace

qint64 CpuLayout::hugePageKilobytes() const
{
    return std::ranges::fold_left(hugePages, qint64{0}, [](qint64 sum, const HugePages &entry) {
        return std::min(sum + entry.kilobytes, mostKilobytes);
    });
}

CpuLayout layoutOf(const PerformanceProfile &profile, const Hardware &hardware, const Objects &nodes)
{
    CpuLayout layout{
        .profile = profile.object, .hugePages = hugePagesOf(profile), .memoryKilobytes = smallestMemoryOf(nodes)};
    CpuSet named;
    for (const CpuUse use : allCpuUses) {
        const CpuSet cpus = profile.cpus(use);
        if (!cpus.isEmpty())
            layout.groups.append({use, cpus, profile.cpuField(use).place()});
        layout.overlaps = layout.overlaps | (named & cpus);
        named = named | cpus;
    }
    const CpuSet online = hardware.online.value_or(CpuSet());
    layout.all = CpuSet::range(0, (named | online).last());

    // A Node counts only the CPUs that are online, and those need not have the lowest numbers.
    const bool hidesThreads = turnsOffThreads(profile);
    layout.gaps = (hidesThreads && hardware.onlineFrom != Evidence::Dump ? CpuSet() : layout.all) - named;
    if (hardware.onlineFrom == Evidence::Dump)
        layout.gaps = layout.gaps & online;
    if (hardware.onlineFrom == Evidence::Manifests) {
        const qint64 most = qint64{online.size() + profile.cpus(CpuUse::Offlined).size()} * (hidesThreads ? 2 : 1);
        layout.missing = named - CpuSet::range(0, most - 1);
        layout.gaps = layout.gaps & CpuSet::range(0, most - 1);
    }
    return layout;
}

Findings checkLayout(const CpuLayout &layout)
{
    Findings findings;
    const Field spec = layout.profile->spec();
    for (const auto &[use, cpus, place] : layout.groups) {
        // Reserved CPUs are checked in kubelet.conf, whatever put them there.
        if (const CpuSet lacking = cpus & layout.missing; use != CpuUse::Reserved && !lacking.isEmpty()) {
            findings.append({Rule::ProfileExceedsNodes, place,
                             phrase(u"The pool's Nodes have no %1, so the profile cannot be applied to them. Name only "
                                    u"CPUs that they have.",
                                    describeCpus(lacking))});
        }
    }
    if (layout.lacksMemory()) {
        findings.append(
            {Rule::ProfileExceedsNodes, spec["hugepages"]["pages"].place(),
             phrase(u"These huge pages take %1, and a Node of the pool has %2 in all. Ask for fewer.",
                    describeKilobytes(layout.hugePageKilobytes()), describeKilobytes(layout.memoryKilobytes))});
    }
    if (!layout.gaps.isEmpty()) {
        findings.append({Rule::ProfileCpusUnassigned, spec["cpu"].place(),
                         phrase(u"The profile leaves out %1, where the system's work and pinned pods will then disturb "
                                u"each other. Make each CPU reserved or isolated.",
                                describeCpus(layout.gaps))});
    }
    return findings;
}

QString describeKilobytes(qint64 kilobytes)
{
    return QLocale::c().formattedDataSize(kilobytes * kibibyte, 1).remove(u".0"_s);
}

} // namespace slipway
