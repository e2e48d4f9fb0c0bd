# Compiled in, so that the programs run from anywhere.
set(fact_files
    releases/4.18.yaml
    releases/4.19.yaml
    releases/4.20.yaml
    releases/4.21.yaml
    releases/4.22.yaml
    releases/5.0.yaml
    releases/common/gates.yaml
    releases/common/machines.yaml
    rules/butane.yaml
    rules/export.yaml
    rules/gates.yaml
    rules/mistakes.yaml
    rules/reading.yaml
    rules/rendering.yaml
    rules/schema.yaml
    schemas/apiserver.yaml
    schemas/common/blocks.yaml
    schemas/common/checks.yaml
    schemas/common/help.yaml
    schemas/common/patterns.yaml
    schemas/containerruntimeconfig.yaml
    schemas/featuregate.yaml
    schemas/image.yaml
    schemas/imagedigestmirrorset.yaml
    schemas/imagetagmirrorset.yaml
    schemas/kubeletconfig.yaml
    schemas/machineconfig.yaml
    schemas/machineconfigpool.yaml
    schemas/machineconfiguration.yaml
    schemas/node.yaml
    schemas/scheduler.yaml
)
add_library(slipway_facts STATIC)
target_link_libraries(slipway_facts PRIVATE Qt6::Core)
qt_add_resources(slipway_facts facts PREFIX / FILES ${fact_files} OPTIONS --no-compress)
