#pragma once

#include "admission/pod.h"

// Node selectors as mappings of label to value, and in the "a=b,c=d" form of annotations.
namespace slipway {

inline constexpr const char *controlPlaneRoleLabel = "node-role.kubernetes.io/control-plane";
inline constexpr const char *masterRoleLabel = "node-role.kubernetes.io/master";

enum class LabelValues {
    Exact,
    OrAny, ///< Also accepts "*", as an adjuster rule does.
};

/// Empty text gives an empty mapping. If a key is repeated, its last value wins.
Result<Value> parseLabels(const QByteArray &text, LabelValues values = LabelValues::Exact);
QString describeLabels(const Value &labels);
bool hasAllLabels(const Value &labels, const Value &wanted);

/// The pod with the labels in its `nodeSelector`, over any value there.
Value withNodeSelector(const Value &pod, const Value &labels);

} // namespace slipway
