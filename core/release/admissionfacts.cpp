#include "release/admissionfacts.h"

#include "document/datafile.h"
#include "release/layers.h"

#include <array>

namespace slipway {
namespace {

constexpr std::array admissionKeys{"admissionBehaviours", "priorityClasses", "clusterAdmins",   "sccVolumes",
                                   "sccsForEveryone",     "rolesWithoutScc", "sccTraits",       "sccs",
                                   "safeSysctls",         "adjusters",       "initialAdjusters"};

Value overlaid(Value base, const Value &layer)
{
    if (!layer.isMap())
        return layer.isSet() ? layer : Value();
    for (const auto &[key, value] : layer.members())
        base = base.with(key, overlaid(base[key], value));
    return base;
}

Value builtInObject(const char *apiVersion, const char *kind, const QByteArray &name, const Value::Members &body)
{
    const Value::Members head{{"apiVersion", apiVersion}, {"kind", kind}, {"metadata", Value::map({{"name", name}})}};
    return Value::map(head + body);
}

Value builtInScc(const QByteArray &name, const Value &line, const Value &file)
{
    Value scc = line.without("traits").without("moreVolumes");
    for (const Value &trait : line["traits"].items())
        scc = overlaid(scc, file["sccTraits"][trait.utf8()]);
    scc = scc.with("volumes", Value::list(file["sccVolumes"].items() + line["moreVolumes"].items()));
    return builtInObject("security.openshift.io/v1", "SecurityContextConstraints", name, scc.members());
}

Value builtInRole(const QByteArray &name, const Value &rule)
{
    return builtInObject("rbac.authorization.k8s.io/v1", "ClusterRole", name, {{"rules", Value::list({rule})}});
}

Value builtInBinding(const QByteArray &name, const QByteArray &role, const Value &holders)
{
    Value::Items subjects;
    for (const auto &[key, kind] : {std::pair{"groups", "Group"}, {"users", "User"}}) {
        for (const Value &holder : holders[key].items())
            subjects.append(Value::map({{"kind", kind}, {"name", holder}}));
    }
    return builtInObject(
        "rbac.authorization.k8s.io/v1", "ClusterRoleBinding", name,
        {{"roleRef", Value::map({{"kind", "ClusterRole"}, {"name", role}})}, {"subjects", Value::list(subjects)}});
}

Value::Items builtInObjects(const Value &file)
{
    const auto roleName = [](const Value &scc) { return sccRoleName(scc.toString()).toUtf8(); };
    const Value all = Value::list({"*"});
    Value::Items objects{
        builtInRole("cluster-admin", Value::map({{"apiGroups", all}, {"resources", all}, {"verbs", all}}))};
    Value::Items sccNames = file["rolesWithoutScc"].items();
    for (const auto &[name, line] : file["sccs"].members()) {
        objects.append(builtInScc(name, line, file));
        sccNames.append(name);
    }
    for (const Value &scc : std::as_const(sccNames))
        objects.append(builtInRole(roleName(scc), sccUseRule(scc.toString())));
    const Value everyone = Value::map({{"groups", Value::list({"system:authenticated"})}});
    for (const Value &scc : file["sccsForEveryone"].items())
        objects.append(builtInBinding(roleName(scc), roleName(scc), everyone));
    for (const auto &[name, holders] : file["clusterAdmins"].members())
        objects.append(builtInBinding(name, "cluster-admin", holders));
    for (const auto &[name, priority] : file["priorityClasses"].members())
        objects.append(builtInObject("scheduling.k8s.io/v1", "PriorityClass", name, {{"value", priority}}));
    return objects;
}

AdmissionFacts readAdmissionFacts(const QByteArrayList &layers)
{
    Value file;
    for (const QByteArray &layer : layers) {
        const Value changes = readDataText(layer);
        for (const char *key : admissionKeys) {
            if (changes[key].exists())
                file = file.with(key, overlaid(file[key], resolvedData(changes[key])));
        }
    }
    QStringList safeSysctls;
    for (const Value::Member &sysctl : file["safeSysctls"].members())
        safeSysctls.append(QString::fromUtf8(sysctl.key));
    const Value &behaviours = file["admissionBehaviours"];
    return {
        .checksHostUsers = behaviours["checksHostUsers"].toBool(),
        .recordsSccSubjectType = behaviours["recordsSccSubjectType"].toBool(),
        .hasStoragePolicyPlugin = behaviours["hasStoragePolicyPlugin"].toBool(),
        .partitionsSingleNodeByResource = behaviours["partitionsSingleNodeByResource"].toBool(),
        .relaxesUserNamespacesByGate = behaviours["relaxesUserNamespacesByGate"].toBool(),
        .safeSysctls = safeSysctls,
        .objects = builtInObjects(file),
        .adjusters = file["adjusters"],
        .initialAdjusters = file["initialAdjusters"],
    };
}

} // namespace

QString sccRoleName(const QString &scc)
{
    return QStringLiteral("system:openshift:scc:") + scc;
}

Value sccUseRule(const QString &scc)
{
    return Value::map({{"apiGroups", Value::list({"security.openshift.io"})},
                       {"resources", Value::list({"securitycontextconstraints"})},
                       {"resourceNames", Value::list({scc})},
                       {"verbs", Value::list({"use"})}});
}

const AdmissionFacts &admissionFacts(Version version)
{
    static PerRelease<AdmissionFacts> loaded;
    return loaded.get(version,
                      [version] { return readAdmissionFacts(layersOf(QStringLiteral("admission"), version)); });
}

} // namespace slipway
