#include "review/reach.h"

#include "admission/admissionkinds.h"
#include "admission/workloads.h"

#include <algorithm>
#include <ranges>

namespace slipway {
namespace {

/// All that engines read beside the objects.
auto surroundingsOf(const Workspace &workspace)
{
    const QString settings = workspace.settings.file();
    const QString installConfig = workspace.installConfig.place().file;
    return std::tuple(workspace.request, workspace.topology, settings, workspace.bytesOf(settings), installConfig,
                      workspace.bytesOf(installConfig), workspace.disk.payloadFolder, workspace.disk.payloadDocuments);
}

/// Those of both sides between the first and the last that differ.
Objects changedStretch(const Objects &before, const Objects &after)
{
    const qsizetype start = std::ranges::mismatch(before, after).in1 - before.begin();
    const Objects old = before.sliced(start);
    const Objects now = after.sliced(start);
    const qsizetype tail = std::mismatch(old.rbegin(), old.rend(), now.rbegin(), now.rend()).first - old.rbegin();
    return old.first(old.size() - tail) + now.first(now.size() - tail);
}

bool isAboutMachines(const ObjectPtr &object)
{
    return object->group == groups::machineConfiguration;
}

bool isAboutPods(const ObjectPtr &object)
{
    return makesPods(*object) || object->is(kinds::nameSpace);
}

} // namespace

Reach reachOfChange(const Workspace &before, const Workspace &after)
{
    if (surroundingsOf(before) != surroundingsOf(after))
        return {};
    const Objects changed = changedStretch(before.index.copies(), after.index.copies());
    const bool reachesPods = !std::ranges::all_of(changed, isAboutMachines);
    const bool reachesMachines = !std::ranges::all_of(changed, isAboutPods);
    const auto leavesConfigs = [](const ObjectPtr &object) { return object->is(kinds::node) || isAboutPods(object); };
    return {.configs = !std::ranges::all_of(changed, leavesConfigs),
            .machines = reachesMachines,
            .pods = reachesPods,
            .kubelets = reachesMachines && reachesPods};
}

} // namespace slipway
