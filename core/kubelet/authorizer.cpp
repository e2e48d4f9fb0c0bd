#include "kubelet/authorizer.h"

namespace slipway {

QString KubeletDecision::name() const
{
    return isDenied ? u"deny"_s : u"no-opinion"_s;
}

KubeletDecision authorizeKubelet(const KubeletPolicy &policy, const QString &node, const KubeletRequest &request)
{
    const QString qualified = request.resource.section(u'/', 0, 0);
    const QString resource = qualified.section(u'.', 0, 0);
    const QString group = qualified.section(u'.', 1);
    if (!policy.minimum.isEnforced())
        return {false, u"no minimum is enforced"_s};
    if (resource == u"nodes" && group.isEmpty() && (request.verb == u"get" || request.verb == u"update"))
        return {false, u"any kubelet may, so that it can report a newer version"_s};
    if (resource == u"subjectaccessreviews" && group == u"authorization.k8s.io")
        return {false, u"any kubelet may, so that its logs stay readable"_s};
    const Kubelet *kubelet = policy.kubeletOf(node);
    if (!kubelet)
        return {true, u"there is no such Node"_s};
    if (kubelet->verdict == KubeletVerdict::Unparsable)
        return {true, u"its version cannot be read"_s};
    if (kubelet->verdict == KubeletVerdict::Denied)
        return {true, phrase(u"it is below %1", policy.minimum.text())};
    return {false, phrase(u"it meets %1", policy.minimum.text())};
}

QList<SampleRequest> sampleKubeletRequests()
{
    return {
        {u"Read its Node"_s, {u"get"_s, u"nodes"_s}},
        {u"Report a new version"_s, {u"update"_s, u"nodes/status"_s}},
        {u"Check who calls it"_s, {u"create"_s, u"subjectaccessreviews.authorization.k8s.io"_s}},
        {u"Stay Ready"_s, {u"update"_s, u"leases.coordination.k8s.io"_s}},
        {u"Patch its status"_s, {u"patch"_s, u"nodes/status"_s}},
        {u"Learn of its pods"_s, {u"watch"_s, u"pods"_s}},
        {u"Mount a Secret"_s, {u"get"_s, u"secrets"_s}},
        {u"Record events"_s, {u"create"_s, u"events"_s}},
        {u"Renew its certificate"_s, {u"create"_s, u"certificatesigningrequests.certificates.k8s.io"_s}},
    };
}

} // namespace slipway
