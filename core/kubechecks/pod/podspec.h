#pragma once

#include "kubechecks/values.h"

// The checks of a pod's spec, for pods, for the templates of workloads, and for the admission chain.
namespace slipway::kubechecks {

/// The server checks a few things only once there is a pod.
enum class PodForm { Pod, Template };

/// `claimNames` are a StatefulSet's claim templates, which containers can mount like volumes.
void checkPodSpec(const Input &spec, PodForm form, const QByteArrayList &claimNames = {});
/// The annotations that Kubernetes reads on a pod.
void checkPodAnnotations(const Input &pod);
void checkTemplateMetadata(const Input &podTemplate);
/// The metadata and the spec.
void checkPodTemplate(const Input &podTemplate);
/// For the workloads whose pods run until they are replaced.
void checkRunsForever(const Input &podTemplate, QByteArrayView kind);

} // namespace slipway::kubechecks
