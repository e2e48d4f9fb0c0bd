#include "fuzz/targets.h"

#include "release/builtin.h"
#include "tuning/commandline.h"
#include "tuning/setorder.h"

#include <algorithm>
#include <bit>

namespace slipway::fuzz {

Result<void> readCpuSet(const QByteArray &input)
{
    const Result<CpuSet> cpus = CpuSet::parse(input);
    if (!cpus)
        return cpus.error().isEmpty() ? failure(u"a refusal has no cause") : Result<void>();
    if (CpuSet::parse(cpus->toString().toUtf8()) != *cpus)
        return failure(u"%1 reads back as another set", cpus->toString());
    int bits = 0;
    for (const QString &word : cpus->toMask().split(u','))
        bits += std::popcount(word.toUInt(nullptr, 16));
    if (bits != cpus->size())
        return failure(u"the mask has %1 bits for %2 CPUs", bits, cpus->size());

    const CpuSet all = CpuSet::range(0, cpus->last());
    QList<int> rest = differenceInTunedOrder(all, *cpus);
    std::ranges::sort(rest);
    return rest == (all - *cpus).toList() ? Result<void>() : failure(u"TuneD's order loses or adds a CPU");
}

Result<void> loadTunedProfiles(const QByteArray &input)
{
    TunedLibrary library{.release = coveredReleases().last()};
    for (const QString &text : toText(input).split(u"\n---\n"_s)) {
        const QString name = phrase(u"p%1", library.profiles.size());
        library.profiles.insert(name, readTunedProfile(name, Field(text, u"tuned.yaml"_s, {})));
    }
    const Hardware hardware{
        .processorFrom = Evidence::Chosen, .isArchitectureKnown = true, .online = CpuSet::range(0, 63)};
    const CommandLine line = commandLineOf({.profile = u"p0"_s}, library, hardware);
    if (line.fails && !line.doubt)
        return failure(u"a profile fails to load, yet its line counts as known");
    for (const TunedText &argument : line.arguments) {
        if (argument.text.isEmpty() || argument.place.file.isEmpty())
            return failure(u"the argument %1 is empty or comes from nowhere", quoted(toText(argument.text)));
    }
    return {};
}

} // namespace slipway::fuzz
