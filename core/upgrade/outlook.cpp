#include "upgrade/outlook.h"

#include "machineconfig/draftdefaults.h"
#include "upgrade/planning.h"

#include <algorithm>

namespace slipway {
namespace {

bool meetsDraftWithPin(const Upgrade &upgrade)
{
    return std::ranges::any_of(
        readDraftDefaults(*upgrade.origin.cluster).inForceAt(upgrade.to), [&](const DraftDefault &draft) {
            return draft.release > upgrade.from() && draft.pin && (draft.pin->isRequired || draft.pin->isHonoured);
        });
}

} // namespace

UpgradeOutlook outlookOf(const RenderedCluster &origin, Version to, const std::stop_token &stop)
{
    UpgradeOutlook outlook{.upgrade = planUpgradeUntilStopped(origin, to, stop)};
    const Upgrade &upgrade = outlook.upgrade;
    if (upgrade.hops.isEmpty() || stop.stop_requested())
        return outlook;
    outlook.advised = {meetsDraftWithPin(upgrade) ? PinKind::MachineConfig : PinKind::KubeletConfig};
    outlook.offered = pinsToAdd(upgrade, outlook.advised);
    if (!outlook.offered.manifests.isEmpty())
        outlook.withOffered = planUpgradeUntilStopped(
            renderedOf(withPins(*origin.cluster, outlook.offered), {}, &origin.rendering), to, stop);
    if (stop.stop_requested())
        return outlook;
    if (const ClusterPtr bare = withoutPins(upgrade); bare->index.copies() != origin.cluster->index.copies())
        outlook.withoutOwn = planUpgradeUntilStopped(renderedOf(bare, {}, &origin.rendering), to, stop);
    return outlook;
}

Pinning pinsToAdd(const Upgrade &upgrade, const PinChoice &choice)
{
    Pinning pinning = makePins(upgrade, choice);
    pinning.manifests.removeIf([&](const PinManifest &pin) {
        return choice.kind == PinKind::MachineConfig && upgrade.origin.cluster->find(kinds::machineConfig, pin.name);
    });
    return pinning;
}

} // namespace slipway
