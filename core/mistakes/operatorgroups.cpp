#include "mistakes/checks.h"

namespace slipway {

Findings checkOperatorGroups(const ClusterReader &cluster)
{
    constexpr Kind operatorGroup{"operators.coreos.com", "OperatorGroup"};
    static const QHash<QString, QString> builtIn{
        {u"openshift-monitoring"_s, u"openshift-cluster-monitoring"_s},
        {u"openshift-operator-lifecycle-manager"_s, u"olm-operators"_s},
        {u"openshift-operators"_s, u"global-operators"_s},
    };
    QHash<QString, ObjectPtr> firstByNamespace;
    Findings findings;
    for (const ObjectPtr &group : cluster.all(operatorGroup)) {
        const ObjectPtr first =
            *firstByNamespace.insert(group->nameSpace, firstByNamespace.value(group->nameSpace, group));
        const QString other = builtIn.value(group->nameSpace, first->name);
        if (group->nameSpace.isEmpty() || !group->isUsers() || other == group->name)
            continue;
        const bool isWritten = !builtIn.contains(group->nameSpace);
        const Finding finding(
            Rule::OperatorGroupConflict, group->place(),
            phrase(u"%1 has the OperatorGroup %2 already. With a second, no operator there installs or updates. %3",
                   group->nameSpace, other,
                   isWritten ? "Keep one, or give each operator its own namespace."
                             : "Every cluster has that one, so remove this, or use another namespace."));
        findings.append(isWritten ? finding.withRelated(first->place(), u"The other OperatorGroup"_s) : finding);
    }
    return findings;
}

} // namespace slipway
