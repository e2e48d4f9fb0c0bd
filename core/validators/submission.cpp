// Follows openshift/kubernetes, openshift-kube-apiserver/admission/customresourcevalidation/helpers.go.
#include "validators/submission.h"

#include "document/fix.h"

namespace slipway::validators {

bool Submission::hasFeature(const QString &gate) const
{
    return gates.states.contains(gate) ? gates.isOn(gate) : !release.gates.gates.contains(gate);
}

void Submission::leaveUndecided(const FieldPath &field, const QString &clause)
{
    undecided.append({field, clause});
}

void refuse(const Input &field, const QString &problem, const QString &remedy)
{
    field.refuse(Rule::OpenShiftValidator, problem, remedy);
}

void refuseValue(const Input &field, const QString &problem, const QString &remedy)
{
    field.refuseValue(Rule::OpenShiftValidator, problem, remedy);
}

void requireNameCluster(Submission &submission)
{
    if (submission.name() != "cluster" && !submission.name().isEmpty())
        submission.object["metadata"]["name"].refuseValue(
            Rule::OpenShiftValidator, u"is not the name of the one such object that a cluster has"_s,
            u"Name it cluster."_s, makeFix(Fix::ReplaceValue{toText(submission.name()), u"cluster"_s}));
}

void checkReference(const Input &reference)
{
    reference["name"].checkForm(NameForm::DnsSubdomain);
}

void requireReference(const Input &reference)
{
    reference["name"].requireForm(NameForm::DnsSubdomain);
}

} // namespace slipway::validators
