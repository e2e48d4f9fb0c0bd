// Follows kubernetes/kubernetes, pkg/apis/rbac/validation/validation.go.
#include "kubechecks/kinds/kindchecks.h"

namespace slipway::kubechecks {
namespace {

void checkSubject(const Input &subject, bool isClusterWide)
{
    subject["name"].require();
    if (!subject["kind"].requireChoice({"User", "Group", "ServiceAccount"}))
        return;
    if (subject["kind"].text() != "ServiceAccount") {
        subject["apiGroup"].checkChoice({"", rbacGroup});
        return;
    }
    const Input name = subject["name"];
    if (name.text().startsWith("system:serviceaccount:"))
        name.refuseValue(Rule::SchemaPattern, u"is the account's name as a user"_s,
                         u"Write only the last part, and put the namespace under namespace."_s);
    else
        name.checkForm(NameForm::DnsSubdomain);
    subject["apiGroup"].nonZero().forbid(u"for a ServiceAccount");
    if (isClusterWide)
        subject["namespace"].require(u"A ClusterRoleBinding has no namespace, so say where the account is.");
}

void checkBinding(const Input &binding)
{
    const bool isClusterWide = binding["kind"].text() == "ClusterRoleBinding";
    const Input role = binding["roleRef"];
    role["apiGroup"].checkChoice({"", rbacGroup});
    if (isClusterWide)
        role["kind"].requireChoice({"ClusterRole"});
    else
        role["kind"].requireChoice({"Role", "ClusterRole"});
    requirePathSegment(role["name"]);
    for (const Input &subject : binding["subjects"].items())
        checkSubject(subject, isClusterWide);
}

Value withBindingDefaults(const Value &binding)
{
    const Value group(rbacGroup.toByteArray());
    return withEachItem(withDefault(binding, {"roleRef", "apiGroup"}, group), {"subjects"}, [&](const Value &subject) {
        return subject["kind"].utf8() == "ServiceAccount" ? subject : withDefault(subject, {"apiGroup"}, group);
    });
}

void checkBindingUpdate(const Input &binding, const Previous &old)
{
    checkUnchanged(binding["roleRef"], old["roleRef"],
                   u"Undo the change, give the binding a new name, or delete it first.");
}

} // namespace

const KindChecks roleBindingChecks{
    .kind = {rbacGroup, "RoleBinding"},
    .check = checkBinding,
    .withDefaults = withBindingDefaults,
    .checkUpdate = checkBindingUpdate,
};

const KindChecks clusterRoleBindingChecks{
    .kind = {rbacGroup, "ClusterRoleBinding"},
    .check = checkBinding,
    .withDefaults = withBindingDefaults,
    .checkUpdate = checkBindingUpdate,
};

} // namespace slipway::kubechecks
