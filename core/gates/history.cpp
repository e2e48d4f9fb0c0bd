#include "gates/history.h"

#include "document/datafile.h"
#include "host/disk.h"

#include <algorithm>

namespace slipway {
namespace {

QString changeBetween(const std::optional<GateMaturity> &before, const std::optional<GateMaturity> &after)
{
    if (before == after)
        return {};
    if (!before)
        return u"added"_s;
    if (!after)
        return std::max(before->standalone, before->hosted) == Maturity::Default ? u"graduated"_s : u"removed"_s;
    return after->standalone < before->standalone || after->hosted < before->hosted ? u"demoted"_s : u"promoted"_s;
}

} // namespace

bool GateHistory::isKnown() const
{
    return std::ranges::any_of(eras, [](const GateEra &era) { return era.maturity.has_value(); });
}

GateHistory historyOf(const QString &gate)
{
    GateHistory history;
    for (const Version release : coveredReleases()) {
        const ReleaseFacts &facts = releaseFacts(release);
        const auto maturity = maturityOf(gate, facts);
        history.eras.append(
            {release, maturity,
             history.eras.isEmpty() ? QString() : changeBetween(history.eras.last().maturity, maturity)});
        history.latest = facts.gates.gates.value(gate, history.latest);
    }
    return history;
}

QStringList gatesOfAllReleases()
{
    QMap<QString, Gate> all;
    for (const Version release : coveredReleases())
        all.insert(releaseFacts(release).gates.gates);
    return all.keys();
}

QStringList fieldsBehind(const QString &gate)
{
    static const Value table = readDataFile(readFile(u":/releases/common/gatedfields.yaml"_s).value());
    return table[gate.toUtf8()].toStrings();
}

} // namespace slipway
