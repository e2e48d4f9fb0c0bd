#pragma once

#include "cel/cel.h"
#include "kube/selector.h"
#include "sources/object.h"

// ValidatingAdmissionPolicy and MutatingAdmissionPolicy, compiled and joined with their bindings and parameters.
namespace slipway {

namespace groups {
inline constexpr QByteArrayView admissionRegistration("admissionregistration.k8s.io");
} // namespace groups

namespace kinds {
inline constexpr Kind validatingPolicy{groups::admissionRegistration, "ValidatingAdmissionPolicy"};
inline constexpr Kind validatingPolicyBinding{groups::admissionRegistration, "ValidatingAdmissionPolicyBinding"};
inline constexpr Kind mutatingPolicy{groups::admissionRegistration, "MutatingAdmissionPolicy"};
inline constexpr Kind mutatingPolicyBinding{groups::admissionRegistration, "MutatingAdmissionPolicyBinding"};
} // namespace kinds

namespace policyLimits {
inline constexpr qsizetype variables = 500; ///< In one policy.
/// For one expression. The API server stops one at a cost of a million, which is never less than this many steps.
inline constexpr qint64 expressionSteps = 400'000;
inline constexpr qint64 stepsPerObject = 200'000; ///< For all policies together, plus the following.
inline constexpr qint64 stepsPerValue = 100; ///< For each value in the object.
} // namespace policyLimits

struct PolicyExpression {
    Field field;
    Result<cel::Program> program = std::unexpected(QString()); ///< It fails if it is past a limit of Slipway's.
    QList<qsizetype> variables = {}; ///< The indexes of the policy's variables that it names.
};

struct PolicyValidation {
    PolicyExpression test;
    PolicyExpression messageExpression; ///< Its field is absent if there is none.
    QString message;
};

struct PolicyMutation {
    PolicyExpression patch;
    bool isJsonPatch = false;
};

/// A policy's `matchConstraints`, or a binding's `matchResources`.
struct ResourceMatch {
    Value written;
    Selector objects;
    Selector nameSpaces;
    Selector nameSpaceNames; ///< The part of `nameSpaces` that reads only a namespace's name.
    bool readsNameSpaceLabels = false; ///< `nameSpaces` has more than that part.
};

struct PolicyBinding {
    ObjectPtr object;
    ResourceMatch match;
    Selector parameters;
    bool denies = true;
    bool warns = false;
};

struct PolicyParameter {
    ObjectPtr object;
    Value stored;
    cel::Datum datum;
};

/// The objects of a policy's `paramKind`.
struct ParameterKind {
    QString name; ///< Empty if the policy takes no parameters.
    bool isServed = true;
    bool isNamespaced = true;
    bool comesWithCluster = false; ///< A cluster has such objects of its own, which a workspace need not hold.
    QHash<QString, QList<PolicyParameter>> byNameSpace; ///< Sorted by name.
};

struct AdmissionPolicy {
    ObjectPtr object;
    ResourceMatch match;
    bool ignoresErrors = false;
    bool mayRunAgain = false;
    ParameterKind parameterKind;
    QList<PolicyExpression> conditions;
    QList<PolicyExpression> variables;
    QList<PolicyValidation> validations;
    QList<PolicyExpression> auditValues;
    QList<PolicyMutation> mutations;
    QList<PolicyBinding> bindings; ///< Sorted by name.
};

} // namespace slipway
