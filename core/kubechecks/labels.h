#pragma once

#include "kubechecks/input.h"

namespace slipway::kubechecks {

/// A mapping of labels, such as a template's or a `nodeSelector`.
void checkLabels(const Input &labels);
void checkAnnotations(const Input &annotations);
/// `matchLabels` and `matchExpressions`.
void checkLabelSelector(const Input &selector);
/// Whether a requirement has as many `values` as its `operator` takes.
void checkValueCount(const Input &requirement);
/// A workload's selector: it is there, valid and not empty, and the labels of the pod template match it.
void requireWorkloadSelector(const Input &spec);
void checkLabelsMatch(const Input &labels, const Value &selector);

} // namespace slipway::kubechecks
