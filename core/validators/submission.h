#pragma once

#include "gates/gates.h"
#include "kubechecks/input.h"

namespace slipway::validators {

using kubechecks::Input;

/// One object on its way into the cluster, as a validator or one of the cluster's policies sees it.
struct Submission {
    Input spec() const { return object["spec"]; }
    const QByteArray &name() const { return object.value()["metadata"]["name"].utf8(); }
    /// Whether a gate is on, or has been removed because its feature always is.
    bool hasFeature(const QString &gate) const;
    /// Notes that only a cluster can tell whether the field passes. `clause` says why.
    void leaveUndecided(const FieldPath &field, const QString &clause);

    Input object;
    Value old; ///< Absent on create.
    const ClusterReader &cluster;
    const Release &release;
    const Gates &gates;
    QList<std::pair<FieldPath, QString>> undecided = {};
};

/// `problem` continues a sentence that starts with the field's path.
void refuse(const Input &field, const QString &problem, const QString &remedy);
/// Says "PATH is VALUE, which PROBLEM."
void refuseValue(const Input &field, const QString &problem, const QString &remedy);

void requireNameCluster(Submission &submission);
/// A mapping whose `name` names a Secret or a ConfigMap.
void checkReference(const Input &reference);
void requireReference(const Input &reference);

} // namespace slipway::validators
