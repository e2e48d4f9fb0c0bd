#include "release/tuningfacts.h"

#include "document/datafile.h"
#include "finding/phrase.h"
#include "release/layers.h"

#include <map>

namespace slipway {
namespace {

TuningFacts readTuningFacts(const QByteArrayList &layers)
{
    static const std::map<QByteArray, bool TuningFacts::*> flags{
        {"rpsFollowsRealTimeHint", &TuningFacts::rpsFollowsRealTimeHint},
        {"rpsAnnotationTurnsOff", &TuningFacts::rpsAnnotationTurnsOff},
        {"armBypassesIommu", &TuningFacts::armBypassesIommu},
        {"needsDefaultHugePageSize", &TuningFacts::needsDefaultHugePageSize},
        {"setsExecAffinity", &TuningFacts::setsExecAffinity},
        {"setsMinimumGoThreads", &TuningFacts::setsMinimumGoThreads},
        {"setsStalldBackend", &TuningFacts::setsStalldBackend},
        {"hasDraMode", &TuningFacts::hasDraMode},
        {"sortsReservedCpus", &TuningFacts::sortsReservedCpus},
        {"alwaysStopsTicks", &TuningFacts::alwaysStopsTicks},
        {"fixesIntelOrder", &TuningFacts::fixesIntelOrder},
        {"hasOvsDpdkCpus", &TuningFacts::hasOvsDpdkCpus},
    };
    TuningFacts facts{.stockProfiles = Value::map()};
    for (const QByteArray &layer : layers) {
        const Value file = readDataFile(layer);
        for (const auto &[name, value] : file["tuning"].members()) {
            if (name == "controlPlaneLabel")
                facts.controlPlaneLabel = value.utf8();
            else
                facts.*flags.at(name) = value.toBool();
        }
        for (const auto &[name, profile] : file["tunedProfiles"].members())
            facts.stockProfiles = facts.stockProfiles.with(name, profile);
    }
    return facts;
}

} // namespace

const TuningFacts &tuningFacts(Version version)
{
    static PerRelease<TuningFacts> loaded;
    return loaded.get(version, [version] { return readTuningFacts(layersOf(u"tuning"_s, version)); });
}

} // namespace slipway
