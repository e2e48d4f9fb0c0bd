# Compiled in, so that the programs run from anywhere.
set(fact_files
    releases/4.18.yaml
    releases/4.19.yaml
    releases/4.20.yaml
    releases/4.21.yaml
    releases/4.22.yaml
    releases/5.0.yaml
    releases/common/gatedfields.yaml
    releases/common/gates.yaml
    releases/common/machines.yaml
    rules/butane.yaml
    rules/export.yaml
    rules/gates.yaml
    rules/kubelets.yaml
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
    schemas/hostedcluster.yaml
    schemas/image.yaml
    schemas/imagedigestmirrorset.yaml
    schemas/imagetagmirrorset.yaml
    schemas/kubeletconfig.yaml
    schemas/machineconfig.yaml
    schemas/machineconfigpool.yaml
    schemas/machineconfiguration.yaml
    schemas/node.yaml
    schemas/nodepool.yaml
    schemas/scheduler.yaml
)
add_library(slipway_facts STATIC)
target_link_libraries(slipway_facts PRIVATE Qt6::Core)
qt_add_resources(slipway_facts facts PREFIX / FILES ${fact_files} OPTIONS --no-compress)

set(studio_files
    examples/harbour/cluster/featuregate.yaml
    examples/harbour/cluster/infra-pool.yaml
    examples/harbour/cluster/mirrors.yaml
    examples/harbour/kubelet/infra.yaml
    examples/harbour/kubelet/worker.yaml
    examples/harbour/machines/chrony.yaml
    examples/harbour/machines/infra-tuning.yaml
    examples/harbour/machines/worker-storage.bu
    examples/harbour/slipway.yaml
    icons/add.svg
    icons/case.svg
    icons/close.svg
    icons/cluster.svg
    icons/compare.svg
    icons/down.svg
    icons/edit.svg
    icons/error.svg
    icons/export.svg
    icons/eye.svg
    icons/file.svg
    icons/fix.svg
    icons/folder.svg
    icons/gates.svg
    icons/generated.svg
    icons/good.svg
    icons/layers.svg
    icons/list.svg
    icons/machines.svg
    icons/matrix.svg
    icons/note.svg
    icons/object.svg
    icons/pane-bottom.svg
    icons/pane-left.svg
    icons/pane-middle.svg
    icons/pattern.svg
    icons/search.svg
    icons/slipway.svg
    icons/unit.svg
    icons/up.svg
    icons/warning.svg
)
add_library(slipway_studio_files STATIC)
target_link_libraries(slipway_studio_files PRIVATE Qt6::Core)
qt_add_resources(slipway_studio_files studio PREFIX / FILES ${studio_files})
