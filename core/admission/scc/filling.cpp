// Follows openshift/apiserver-library-go, pkg/securitycontextconstraints/sccmatching/provider.go, where it creates
// security contexts.
#include "admission/scc/seccomp.h"
#include "admission/scc/trial.h"

#include <algorithm>

namespace slipway {
namespace {

void fillGap(Value &context, QByteArrayView key, const Value &value)
{
    if (value.exists() && !context[key].exists())
        context = context.with(key, value);
}

QStringList asSortedSet(QStringList names)
{
    names.sort();
    names.removeDuplicates();
    return names;
}

QByteArray podSeccompName(const Value &pod, const Scc &scc)
{
    if (const Value &annotated = annotationsOf(pod)[podSeccompAnnotation]; !annotated.isZero())
        return annotated.utf8();
    if (const Value &own = pod["spec"]["securityContext"]["seccompProfile"]; own.exists())
        return seccompNameOf(own);
    const auto first = std::ranges::find_if(scc.seccompProfiles, [](const QString &name) { return name != u"*"; });
    return first == scc.seccompProfiles.end() ? QByteArray() : first->toUtf8();
}

Value withPodContext(Value pod, const Scc &scc)
{
    Value context = pod["spec"]["securityContext"];
    if (scc.supplementalGroups.isFixed)
        fillGap(context, "supplementalGroups", Value::list({scc.supplementalGroups.ranges.first().min}));
    if (scc.fsGroup.isFixed)
        fillGap(context, "fsGroup", scc.fsGroup.ranges.first().min);
    if (scc.fixesSeLinux)
        fillGap(context, "seLinuxOptions", scc.seLinuxOptions);
    if (const QByteArray profile = podSeccompName(pod, scc); !profile.isEmpty()) {
        pod = withAnnotation(pod, podSeccompAnnotation, profile);
        context = context.with("seccompProfile", seccompProfileNamed(profile));
    }
    return withSpec(pod, "securityContext", context);
}

Value capabilitiesUnder(const Value &own, const Scc &scc)
{
    const QStringList ownAdded = asSortedSet(own["add"].toStrings());
    const QStringList ownDropped = asSortedSet(own["drop"].toStrings());
    QStringList defaults = scc.addedCapabilities;
    defaults.removeIf([&](const QString &name) { return ownDropped.contains(name); });
    const QStringList added = asSortedSet(ownAdded + defaults);
    const QStringList dropped = asSortedSet(ownDropped + scc.droppedCapabilities);
    if (added == ownAdded && dropped == ownDropped)
        return own;
    return Value::map({{"add", unlessZero(Value::strings(added))}, {"drop", unlessZero(Value::strings(dropped))}});
}

Value containerContext(const Value &pod, const Container &container, const Scc &scc)
{
    Value context = container.security();
    Value uid = effectiveSetting(pod, container, "runAsUser");
    if (!uid.exists() && scc.uids) {
        uid = scc.uids->min;
        fillGap(context, "runAsUser", uid);
    }
    const bool isNonRoot = uid.exists() ? uid.toInteger() > 0 : scc.userRule == Scc::UserRule::MustRunAsNonRoot;
    if (isNonRoot && !effectiveSetting(pod, container, "runAsNonRoot").exists())
        fillGap(context, "runAsNonRoot", true);
    if (const Value capabilities = capabilitiesUnder(context["capabilities"], scc);
        capabilities != context["capabilities"])
        context = context.with("capabilities", capabilities);
    if (scc.needsReadOnlyRoot)
        fillGap(context, "readOnlyRootFilesystem", true);
    // The annotation wins even over a field that is set.
    if (const Value &annotated = annotationsOf(pod)[containerSeccompAnnotation(container.name())]; annotated.exists()) {
        if (const Value profile = seccompProfileNamed(annotated.utf8()); profile != context["seccompProfile"])
            context = context.with("seccompProfile", profile);
    }
    if (!alwaysEscalates(context))
        fillGap(context, "allowPrivilegeEscalation", scc.defaultEscalation);
    if (!scc.allowsEscalation)
        fillGap(context, "allowPrivilegeEscalation", false);
    return context;
}

} // namespace

Value filledIn(const Value &pod, const Scc &scc)
{
    const Value withContext = withPodContext(pod, scc);
    return withContainers(withContext, [&](const Container &container) {
        const Value context = containerContext(withContext, container, scc);
        return context == container.security() ? container.value : container.value.with("securityContext", context);
    });
}

const Value &effectiveSetting(const Value &pod, const Container &container, QByteArrayView key)
{
    const Value &own = container.security()[key];
    return own.exists() ? own : pod["spec"]["securityContext"][key];
}

} // namespace slipway
