#include "fuzz/targets.h"

namespace slipway::fuzz {

const QList<Target> &allTargets()
{
    static const QList<Target> targets{
        {"reader"_L1, readManifests},
        {"edits"_L1, editText},
        {"dataurl"_L1, readDataUrl},
        {"ignition"_L1, mergeConfigs, InputForm::Yaml},
        {"unitfile"_L1, readUnitFile},
        {"butane"_L1, translateButaneFile, InputForm::Yaml},
        {"cel"_L1, runRule},
        {"policy"_L1, runPolicies},
        {"quantity"_L1, readQuantities},
        {"cron"_L1, readSchedule},
        {"version"_L1, readVersion},
        {"selector"_L1, matchSelector, InputForm::Yaml},
        {"cpuset"_L1, readCpuSet},
        {"tuned"_L1, loadTunedProfiles},
        {"hubtemplate"_L1, fillHubTemplate},
        {"installer"_L1, checkInstallerFiles, InputForm::Yaml},
        {"kustomize"_L1, buildOverlay, InputForm::Yaml},
        {"jsonpatch"_L1, runJsonPatch, InputForm::Yaml},
        {"workspace"_L1, runEngines, InputForm::Yaml},
    };
    return targets;
}

} // namespace slipway::fuzz
