#pragma once

#include "policy/matching.h"
#include "policy/remark.h"

#include <optional>

namespace slipway {

/// The steps that all policies together may take on this object.
qint64 policyStepsFor(const Value &object);

/// An object in a request, ready for expressions. It is converted on first use.
class PolicySubject
{
public:
    PolicySubject(const PolicyRequest &request, Value object, PolicyPhase phase);

    const QList<cel::Datum> &datums();
    /// The same without its secrets, for whatever ends up in a message.
    QList<cel::Datum> maskedDatums() const;

    const PolicyRequest &request;
    const Value object;

private:
    PolicyPhase m_phase;
    QList<cel::Datum> m_datums;
};

/// Runs the expressions of one invocation on one object, and words what comes of it.
class PolicyScope
{
public:
    PolicyScope(const PolicyInvocation &invocation, PolicySubject &subject, qint64 &stepsLeft);

    /// The result is unknown if the steps run out.
    cel::Datum evaluate(const PolicyExpression &expression);
    /// Tests the match conditions. The result is a boolean, or the fault of `*culprit`.
    cel::Datum testConditions(const PolicyExpression **culprit);

    /// The validation's own words for its failure.
    QString messageOf(const PolicyValidation &validation);
    /// A clause that says why the expression fails, and holds no secret.
    QString describeFault(const PolicyExpression &expression);
    /// Whether the object or the parameter holds a secret, so that no value of theirs may be repeated.
    bool holdsSecrets();

private:
    struct Values {
        QList<cel::Datum> bySlot;
        QList<bool> isEvaluated; ///< For each of the policy's variables.
    };

    Values valuesFrom(QList<cel::Datum> datums, const cel::Datum &parameter) const;
    Values &maskedValues();
    cel::Datum allowingForDefaults(const cel::Datum &result) const;
    cel::Datum evaluateIn(Values &values, const PolicyExpression &expression);
    cel::Datum runProgram(const PolicyExpression &expression, const QList<cel::Datum> &values);

    const PolicyInvocation &m_invocation;
    PolicySubject &m_subject;
    qint64 &m_stepsLeft;
    Values m_values;
    std::optional<Values> m_masked;
};

/// The policy fails with an error. `clause` says why.
PolicyRemark errorRemark(const PolicyInvocation &invocation, const QString &clause, const PolicyExpression *culprit);
/// Slipway cannot tell what the policy does. `clause` says why.
PolicyRemark undecidedRemark(const PolicyInvocation &invocation, const QString &clause,
                             const PolicyExpression *culprit);
/// The first field of `object` that the expression names.
FieldPath fieldReadBy(const PolicyExpression &expression);

} // namespace slipway
