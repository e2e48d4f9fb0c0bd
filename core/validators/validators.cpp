// Follows openshift/kubernetes, openshift-kube-apiserver/admission/customresourcevalidation.
#include "validators/validators.h"

#include "acm/fragments.h"
#include "validators/checks.h"

#include <algorithm>
#include <array>

namespace slipway {
namespace {

using namespace validators;

struct KindCheck {
    Kind kind;
    void (*run)(Submission &);
    QStringView policy = {}; ///< The name of the policy that asks this. Empty for a validator.
};

// A FeatureGate's name is checked with the gates.
constexpr std::array kindChecks{
    KindCheck{kinds::apiServer, checkApiServer},
    KindCheck{{groups::config, "Authentication"}, checkAuthentication},
    KindCheck{{groups::config, "Console"}, requireNameCluster},
    KindCheck{kinds::imageConfig, requireNameCluster},
    KindCheck{kinds::networkConfig, checkNetworkConfig},
    KindCheck{kinds::nodeConfig, checkNodeConfig},
    KindCheck{{groups::config, "OAuth"}, checkOAuth},
    KindCheck{{groups::config, "Project"}, checkProjectConfig},
    KindCheck{kinds::scheduler, checkScheduler},
    KindCheck{{groups::operators, "DNS"}, checkDnsOperator},
    KindCheck{{groups::operators, "KubeControllerManager"}, checkKubeControllerManager},
    KindCheck{{"authorization.openshift.io", "RoleBindingRestriction"}, checkRoleBindingRestriction},
    KindCheck{{"quota.openshift.io", "ClusterResourceQuota"}, checkClusterResourceQuota},
    KindCheck{{"route.openshift.io", "Route"}, checkRoute},
    KindCheck{{"security.openshift.io", "SecurityContextConstraints"}, checkScc},

    KindCheck{kinds::machineConfigPool, guardPoolSelector, u"custom-machine-config-pool-selector"},
    KindCheck{kinds::machineConfigPool, guardPoolStream, u"machineconfigpool-osimagestream-reference-validation"},
    KindCheck{kinds::machineConfiguration, requireNameCluster, u"machine-configuration-guards"},
    KindCheck{kinds::machineConfiguration, guardBootImages, u"managed-bootimages-platform-check"},
    KindCheck{kinds::machineConfiguration, guardControlPlaneBootImages, u"managed-bootimages-cpms-platform-check"},
    KindCheck{kinds::nameSpace, guardPrimaryNetwork, u"user-defined-networks-namespace-label"},
    KindCheck{kinds::customResourceDefinition, guardGatewayDefinitions,
              u"openshift-ingress-operator-gatewayapi-crd-admission"},
    KindCheck{{groups::core, "Pod"}, guardDefaultNetwork, u"default-network-annotation"},
    KindCheck{{"k8s.ovn.org", "EgressIP"}, guardEgressIpMark, u"egressip-mark-annotation-validation"},
    KindCheck{{"networking.k8s.io", "NetworkPolicy"}, guardOperatorNetworkPolicies, u"networkpolicy-prevent-update"},
    KindCheck{{"networking.k8s.io", "ServiceCIDR"}, guardServiceCidr, u"servicecidrs.openshift.io"},
};

bool isInForce(const KindCheck &check, const ClusterReader &cluster)
{
    const bool isOfMachines = check.kind == kinds::machineConfigPool || check.kind == kinds::machineConfiguration;
    return !isOfMachines || cluster.topology() != Topology::Hosted;
}

Finding findingAbout(const kubechecks::FieldFault &fault, const KindCheck &check, const Field &root)
{
    const QString refuser = check.policy.isEmpty() ? u"OpenShift"_s : phrase(u"The cluster's policy %1", check.policy);
    return Finding(check.policy.isEmpty() ? Rule::OpenShiftValidator : Rule::ClusterPolicy,
                   fieldAt(root, fault.path).place(),
                   phrase(u"%1 refuses this %2: %3 %4", refuser, check.kind.name, fault.cause, fault.remedy))
        .withFix(fault.fix);
}

Finding undecidedFinding(const Place &place, const QString &clause)
{
    return Finding(Rule::AdmissionUndecided, place,
                   phrase(u"Slipway cannot tell whether the cluster takes %1, since %2. Try it with \"oc apply "
                          u"--dry-run=server\".",
                          place.field, clause))
        .as(Severity::Note);
}

} // namespace

Findings runValidators(const ClusterReader &cluster, const Release &release, const Gates &gates,
                       const SchemaValidation &schemas)
{
    Findings findings;
    const KubeFeatures features = kubeFeaturesOf(release, gates);
    for (const ObjectVerdict &verdict : schemas.verdicts) {
        const Object &object = *verdict.object;
        if (acm::isPolicyFragment(object))
            continue;
        for (const KindCheck &check : kindChecks) {
            if (!object.is(check.kind) || !isInForce(check, cluster))
                continue;
            const Value stored = verdict.stored.get();
            const Field root = stored.exists() ? object.field().holding(stored) : object.field();
            kubechecks::Checking checking(root, features);
            Submission submission{checking.root(), verdict.replaced ? verdict.replaced->value : Value(), cluster,
                                  release, gates};
            check.run(submission);
            for (const kubechecks::FieldFault &fault : checking.faults()) {
                const Finding finding = findingAbout(fault, check, root);
                const auto isSame = [&](const Finding &other) { return other.place.field == finding.place.field; };
                if (std::ranges::none_of(errorsOf(verdict.findings), isSame))
                    findings.append(finding);
            }
            for (const auto &[path, clause] : std::as_const(submission.undecided))
                findings.append(undecidedFinding(fieldAt(root, path).place(), clause));
        }
    }
    return findings;
}

} // namespace slipway
