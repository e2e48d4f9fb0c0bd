// Follows openshift/kubernetes, openshift-kube-apiserver/admission/customresourcevalidation/securitycontextconstraints.
#include "cel/pattern.h"
#include "validators/checks.h"

#include <QSet>
#include <algorithm>

namespace slipway::validators {
namespace {

void checkGroupStrategy(const Input &strategy)
{
    strategy["type"].checkChoice({"", "MustRunAs", "RunAsAny"});
    for (const Input &range : strategy["ranges"].items()) {
        range["min"].checkNotNegative();
        range["max"].checkNotNegative();
        if (range["min"].numberOr(0) > range["max"].numberOr(0))
            refuse(range["min"], u"is above max"_s, u"Write the lowest ID as min, and the highest as max."_s);
    }
}

void checkCapabilities(const Input &scc)
{
    const QStringList dropped = scc["requiredDropCapabilities"]->toStrings();
    const QSet<QString> isDropped(dropped.begin(), dropped.end());
    for (const QByteArrayView key : {"defaultAddCapabilities", "allowedCapabilities"}) {
        for (const Input &capability : scc[key].items()) {
            if (isDropped.contains(capability->toString()))
                refuseValue(capability, u"is in requiredDropCapabilities too"_s, u"Remove it from one of the lists."_s);
        }
    }
    if (scc["allowedCapabilities"]->toStrings().contains(u"*"))
        scc["requiredDropCapabilities"].nonZero().forbid(u"while allowedCapabilities has *");
}

/// Defaulting makes `volumes` agree with `allowHostDirVolumePlugin`, and reads an absent list as all types.
void checkVolumes(const Input &scc)
{
    QStringList volumes = scc["volumes"] ? scc["volumes"]->toStrings() : QStringList{u"*"_s};
    volumes.removeDuplicates();
    volumes.removeAll(u"hostPath");
    if (volumes.contains(u"none") && volumes.size() > 1)
        refuse(scc["volumes"], u"has none beside other types"_s, u"Remove none, or the others."_s);
    else if (volumes.contains(u"none") && scc["allowHostDirVolumePlugin"]->toBool())
        refuse(scc["volumes"], u"has none, but allowHostDirVolumePlugin adds hostPath"_s, u"Remove one of the two."_s);
    if (!volumes.contains(u"*") && !volumes.contains(u"flexVolume"))
        scc["allowedFlexVolumes"].nonZero().forbid(u"unless volumes has flexVolume");
    for (const Input &volume : scc["allowedFlexVolumes"].items())
        volume["driver"].require();
}

void checkSysctlList(const Input &list)
{
    static const cel::Pattern form =
        cel::Pattern::compile(R"(^([a-z\d]([a-z\d_-]*[a-z\d])?\.)*([a-z\d][a-z\d_-]*)?[a-z\d*]$)").value();
    for (const Input &sysctl : list.items()) {
        if (sysctl.text().size() > 253 || !form.isFoundIn(sysctl.text()))
            refuseValue(sysctl, u"is no sysctl"_s, u"Write a name with dots, which may end with *."_s);
        else if (sysctl.text() == "*" && list->items().size() > 1)
            refuseValue(sysctl, u"must stand alone"_s, u"Remove it, or the other items."_s);
    }
}

/// Whether a name, or a pattern that ends with a star, takes in another.
bool coversSysctl(const QByteArray &pattern, const QByteArray &other)
{
    return pattern.endsWith('*') ? other.startsWith(QByteArrayView(pattern).chopped(1)) : pattern == other;
}

void checkSysctls(const Input &scc)
{
    checkSysctlList(scc["allowedUnsafeSysctls"]);
    checkSysctlList(scc["forbiddenSysctls"]);
    for (const Input &allowed : scc["allowedUnsafeSysctls"].items()) {
        const auto overlaps = [&](const Value &forbidden) {
            return coversSysctl(forbidden.utf8(), allowed.text()) || coversSysctl(allowed.text(), forbidden.utf8());
        };
        if (std::ranges::any_of(scc["forbiddenSysctls"]->items(), overlaps))
            refuseValue(allowed, u"overlaps with forbiddenSysctls"_s, u"Narrow one of the two."_s);
    }
}

} // namespace

void checkScc(Submission &submission)
{
    const Input &scc = submission.object;
    scc["priority"].checkNotNegative();
    scc["runAsUser"]["type"].requireChoice({"MustRunAs", "MustRunAsNonRoot", "MustRunAsRange", "RunAsAny"});
    scc["runAsUser"]["uid"].checkNotNegative();
    scc["seLinuxContext"]["type"].requireChoice({"MustRunAs", "RunAsAny"});
    checkGroupStrategy(scc["fsGroup"]);
    checkGroupStrategy(scc["supplementalGroups"]);
    checkCapabilities(scc);
    if (scc["allowPrivilegeEscalation"].value() == Value(false))
        scc["defaultAllowPrivilegeEscalation"].nonZero().forbid(u"to be true while allowPrivilegeEscalation is false");
    checkVolumes(scc);
    checkSysctls(scc);
}

} // namespace slipway::validators
