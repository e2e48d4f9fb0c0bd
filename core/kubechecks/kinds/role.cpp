// Follows kubernetes/kubernetes, pkg/apis/rbac/validation/validation.go.
#include "kubechecks/kinds/kindchecks.h"

namespace slipway::kubechecks {
namespace {

void checkPolicyRules(const Input &role)
{
    for (const Input &rule : role["rules"].items()) {
        rule["verbs"].require(u"List what the rule allows, such as get and list.");
        const Input urls = rule["nonResourceURLs"].nonZero();
        if (!urls) {
            rule["apiGroups"].require(u"List the groups. The core group is the empty text.");
            rule["resources"].require(u"List the resources, such as pods.");
        } else if (role["kind"].text() == "Role") {
            urls.forbid(u"in a Role", u"Move the rule to a ClusterRole.");
        } else if (!rule["apiGroups"].isMissing() || !rule["resources"].isMissing()
                   || !rule["resourceNames"].isMissing()) {
            urls.forbid(u"in a rule for resources", u"Give the URLs a rule of their own.");
        }
    }
}

void checkClusterRole(const Input &role)
{
    checkPolicyRules(role);
    if (!role["aggregationRule"])
        return;
    const Input selectors = role["aggregationRule"]["clusterRoleSelectors"];
    selectors.require(u"Add a selector, or remove aggregationRule.");
    for (const Input &selector : selectors.items())
        checkLabelSelector(selector);
}

} // namespace

const KindChecks roleChecks{.kind = {rbacGroup, "Role"}, .check = checkPolicyRules};
const KindChecks clusterRoleChecks{.kind = {rbacGroup, "ClusterRole"}, .check = checkClusterRole};

} // namespace slipway::kubechecks
