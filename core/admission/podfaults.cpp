#include "admission/podfaults.h"

#include "admission/nodefit.h"
#include "kube/names.h"
#include "kube/quantity.h"

#include <QSet>

#include <array>

namespace slipway {
namespace {

using Choices = std::initializer_list<QByteArrayView>;

/// Whether a node may promise more of the resource than it has, so that a request can be below the limit.
bool canOvercommit(const QByteArray &resource)
{
    return (!resource.contains('/') || resource.contains("kubernetes.io/")) && !resource.startsWith("hugepages-");
}

class PodValidator
{
public:
    PodValidator(const Value &pod, const AdmissionGates &gates)
        : m_pod(pod)
        , m_spec(pod["spec"])
        , m_gates(gates)
    {
    }

    QList<Refusal> run()
    {
        checkLabels(m_pod["metadata"]["labels"], {"metadata", "labels"});
        checkVolumes();
        if (m_spec["containers"].isZero())
            fail({"spec", "containers"}, u"The pod has no containers."_s, u"Add one, or check the indentation."_s);
        QSet<QByteArray> names;
        for (const Container &container : containersOf(m_pod)) {
            checkName(container["name"], container.path({"name"}), names);
            checkContainer(container);
        }
        checkChoice(m_spec, {"spec"}, "restartPolicy", {"Always", "OnFailure", "Never"});
        checkChoice(m_spec, {"spec"}, "dnsPolicy", {"ClusterFirst", "ClusterFirstWithHostNet", "Default", "None"});
        if (m_spec["dnsPolicy"].utf8() == "None" && m_spec["dnsConfig"]["nameservers"].isZero())
            fail({"spec", "dnsConfig"}, u"With the dnsPolicy None, the pod has no name server."_s,
                 u"Add dnsConfig.nameservers."_s);
        checkSeccompProfile(m_spec["securityContext"]["seccompProfile"], {"spec", "securityContext", "seccompProfile"});
        checkUserNamespace();
        checkLabels(m_spec["nodeSelector"], {"spec", "nodeSelector"});
        checkNodeAffinity();
        forEach(m_spec["tolerations"], {"spec", "tolerations"}, &PodValidator::checkToleration);
        return m_faults;
    }

private:
    void fail(const FieldPath &field, const QString &cause, const QString &remedy)
    {
        m_faults.append({field, cause, remedy});
    }

    void forEach(const Value &list, const FieldPath &path,
                 void (PodValidator::*check)(const Value &, const FieldPath &))
    {
        for (qsizetype index = 0; index < list.items().size(); ++index)
            (this->*check)(list.items()[index], path + FieldPath{index});
    }

    void checkChoice(const Value &parent, const FieldPath &path, const char *key, Choices choices)
    {
        const QByteArray &value = parent[key].utf8();
        if (!parent[key].exists() || std::ranges::contains(choices, QByteArrayView(value)))
            return;
        QStringList names;
        for (const QByteArrayView choice : choices)
            names.append(toText(choice));
        fail(path + FieldPath{key}, phrase(u"There is no %1 %2.", key, quoted(toText(value))),
             phrase(u"Write %1.", alternatives(names)));
    }

    void checkName(const Value &name, const FieldPath &field, QSet<QByteArray> &taken)
    {
        if (!hasForm(name.utf8(), NameForm::DnsLabel))
            fail(field, phrase(u"%1 is %2.", pathToText(field), name.exists() ? quoted(name.toString()) : u"missing"_s),
                 phrase(u"Use %1.", describeForm(NameForm::DnsLabel)));
        else if (taken.contains(name.utf8()))
            fail(field, phrase(u"The name %1 is used twice.", name.utf8()), u"Rename one."_s);
        taken.insert(name.utf8());
    }

    void checkLabels(const Value &labels, const FieldPath &path)
    {
        for (const auto &[key, value] : labels.members()) {
            if (!hasForm(key, NameForm::QualifiedName))
                fail(path + FieldPath{key}, phrase(u"%1 is not a label's key.", quoted(toText(key))),
                     phrase(u"Use %1.", describeForm(NameForm::QualifiedName)));
            else if (!hasForm(value.utf8(), NameForm::LabelValue))
                fail(path + FieldPath{key}, phrase(u"%1 is not a label's value.", quoted(value.toString())),
                     phrase(u"Use %1.", describeForm(NameForm::LabelValue)));
        }
    }

    void checkVolumes()
    {
        const Value::Items &volumes = m_spec["volumes"].items();
        for (qsizetype index = 0; index < volumes.size(); ++index) {
            checkName(volumes[index]["name"], {"spec", "volumes", index, "name"}, m_volumeNames);
            if (volumes[index].without("name").members().size() > 1)
                fail({"spec", "volumes", index}, u"The volume has more than one source."_s, u"Keep one."_s);
        }
    }

    void checkContainer(const Container &container)
    {
        const FieldPath path = container.path();
        if (container["image"].utf8().trimmed().isEmpty())
            fail(container.path({"image"}), phrase(u"The container %1 has no image.", container.name()),
                 u"Name one."_s);
        checkChoice(container.value, path, "imagePullPolicy", {"Always", "IfNotPresent", "Never"});
        m_mountPaths.clear();
        forEach(container["volumeMounts"], container.path({"volumeMounts"}), &PodValidator::checkMount);
        forEach(container["ports"], container.path({"ports"}), &PodValidator::checkPort);
        forEach(container["env"], container.path({"env"}), &PodValidator::checkVariable);
        checkProbes(container);
        checkSeccompProfile(container.security()["seccompProfile"],
                            container.path({"securityContext", "seccompProfile"}));
        checkResources(container);

        const Value &context = container.security();
        if (isFalse(context["allowPrivilegeEscalation"]) && alwaysEscalates(context))
            fail(container.path({"securityContext"}),
                 u"allowPrivilegeEscalation is false on a container that is privileged or adds CAP_SYS_ADMIN."_s,
                 u"Set it to true, or give up the privilege."_s);
        if (context["procMount"].utf8() == "Unmasked" && !hasOwnUserNamespace(m_pod))
            fail(container.path({"securityContext", "procMount"}), u"procMount is Unmasked outside a user namespace."_s,
                 u"Set spec.hostUsers to false, or remove procMount."_s);
    }

    void checkMount(const Value &mount, const FieldPath &path)
    {
        if (!m_volumeNames.contains(mount["name"].utf8()))
            fail(path + FieldPath{"name"}, phrase(u"The pod has no volume %1.", quoted(mount["name"].toString())),
                 u"Add it to spec.volumes, or remove the mount."_s);
        if (!mount["mountPath"].exists())
            fail(path + FieldPath{"mountPath"}, u"The mount has no mountPath."_s, u"Add one."_s);
        else if (m_mountPaths.contains(mount["mountPath"].utf8()))
            fail(path + FieldPath{"mountPath"},
                 phrase(u"Two volumes are mounted at %1.", quoted(mount["mountPath"].toString())), u"Move one."_s);
        m_mountPaths.insert(mount["mountPath"].utf8());
    }

    void checkVariable(const Value &variable, const FieldPath &path)
    {
        if (variable["name"].isZero())
            fail(path + FieldPath{"name"}, u"The variable has no name."_s,
                 u"Add one, or check the dashes of the list."_s);
    }

    void checkProbes(const Container &container)
    {
        constexpr std::array handlers{"exec", "grpc", "httpGet", "tcpSocket"};
        for (const char *key : {"livenessProbe", "readinessProbe", "startupProbe"}) {
            const Value &probe = container[key];
            if (probe.exists()
                && std::ranges::none_of(handlers, [&](const char *handler) { return probe[handler].exists(); }))
                fail(container.path({key}), phrase(u"%1 does not say how to probe.", key),
                     u"Add exec, grpc, httpGet or tcpSocket."_s);
        }
    }

    void checkSeccompProfile(const Value &profile, const FieldPath &path)
    {
        if (!profile.exists())
            return;
        checkChoice(profile.with("type", profile["type"].utf8()), path, "type",
                    {"RuntimeDefault", "Localhost", "Unconfined"});
        if ((profile["type"].utf8() == "Localhost") != profile["localhostProfile"].exists())
            fail(path + FieldPath{"localhostProfile"}, u"localhostProfile and the type Localhost go together."_s,
                 u"Write both, or neither."_s);
    }

    void checkPort(const Value &port, const FieldPath &path)
    {
        const qint64 number = port["containerPort"].toInteger();
        if (number < 1 || number > 65535)
            fail(path + FieldPath{"containerPort"}, u"containerPort is missing or out of range."_s,
                 u"Write a number from 1 to 65535."_s);
        else if (m_spec["hostNetwork"].toBool() && port["hostPort"].toInteger() != number)
            fail(path + FieldPath{"hostPort"},
                 phrase(u"On the host's network, hostPort must be the containerPort, %1.", number),
                 u"Remove hostPort."_s);
        checkChoice(port, path, "protocol", {"TCP", "UDP", "SCTP"});
    }

    void checkResources(const Container &container)
    {
        for (const auto &[resource, request] : container.requests().members()) {
            const Value &limit = container.limits()[resource];
            const auto failAt = [&](const char *side, const QString &cause, const QString &remedy) {
                fail(container.path({"resources", side}),
                     phrase(u"The container %1 requests %2 of %3, %4.", container.name(), request.utf8(), resource,
                            cause),
                     remedy);
            };
            if (request.utf8().startsWith('-'))
                failAt("requests", u"which is negative"_s, u"Write 0 or more."_s);
            else if (!canOvercommit(resource) && !limit.exists())
                failAt("limits", u"which needs a limit"_s, u"Add a limit of the same amount."_s);
            else if (!canOvercommit(resource) && Quantity::of(request) != Quantity::of(limit))
                failAt("requests", u"which must be its limit of "_s + limit.toString(), u"Make the two equal."_s);
            else if (limit.exists() && limit != request && Quantity::of(request) > Quantity::of(limit))
                failAt("requests", u"above its limit of "_s + limit.toString(),
                       u"Lower the request, or set a higher limit."_s);
        }
    }

    void checkUserNamespace()
    {
        for (const QByteArray &key : {"hostNetwork"_ba, "hostPID"_ba, "hostIPC"_ba}) {
            const bool isSpared = key == "hostNetwork" && m_gates.hasHostNetworkWithUserNamespace;
            if (hasOwnUserNamespace(m_pod) && m_spec[key].toBool() && !isSpared)
                fail({"spec", key}, phrase(u"A pod with hostUsers: false cannot have %1.", key),
                     u"Remove one of them."_s);
        }
    }

    void checkNodeAffinity()
    {
        const Value &required = m_spec["affinity"]["nodeAffinity"][requiredAffinityKey];
        if (!required.exists())
            return;
        const FieldPath path{"spec", "affinity", "nodeAffinity", requiredAffinityKey, "nodeSelectorTerms"};
        if (required.isZero())
            fail(path, u"The required node affinity has no terms."_s, u"Add one, or remove the affinity."_s);
        forEach(required["nodeSelectorTerms"], path, &PodValidator::checkTerm);
    }

    void checkTerm(const Value &term, const FieldPath &path)
    {
        for (const char *key : {"matchExpressions", "matchFields"})
            forEach(term[key], path + FieldPath{key}, &PodValidator::checkRequirement);
    }

    void checkRequirement(const Value &requirement, const FieldPath &path)
    {
        const QByteArray &comparison = requirement["operator"].utf8();
        const qsizetype count = requirement["values"].items().size();
        const auto demand = [&](bool holds, QStringView what) {
            if (!holds)
                fail(path + FieldPath{"values"}, phrase(u"The operator %1 takes %2.", comparison, what),
                     u"Change the values or the operator."_s);
        };
        checkChoice(requirement.with("operator", comparison), path, "operator",
                    {"In", "NotIn", "Exists", "DoesNotExist", "Gt", "Lt"});
        if (comparison == "In" || comparison == "NotIn")
            demand(count > 0, u"at least one value");
        else if (comparison == "Exists" || comparison == "DoesNotExist")
            demand(count == 0, u"no values");
        else if (comparison == "Gt" || comparison == "Lt")
            demand(count == 1, u"exactly one value");
    }

    void checkToleration(const Value &toleration, const FieldPath &path)
    {
        const bool takesAny = toleration["operator"].utf8() == "Exists";
        checkChoice(toleration, path, "operator", {"Equal", "Exists"});
        checkChoice(toleration, path, "effect", {"NoSchedule", "PreferNoSchedule", "NoExecute"});
        if (takesAny && toleration["value"].exists())
            fail(path + FieldPath{"operator"}, u"A toleration with Exists takes no value."_s,
                 u"Remove the value, or write Equal."_s);
        if (!takesAny && !toleration["key"].exists())
            fail(path + FieldPath{"operator"}, u"A toleration without a key needs the operator Exists."_s,
                 u"Add the key or the operator."_s);
        if (toleration["tolerationSeconds"].exists() && toleration["effect"].utf8() != "NoExecute")
            fail(path + FieldPath{"effect"}, u"tolerationSeconds needs the effect NoExecute."_s,
                 u"Set that effect, or remove the seconds."_s);
    }

    const Value &m_pod;
    const Value &m_spec;
    const AdmissionGates &m_gates;
    QSet<QByteArray> m_volumeNames;
    QSet<QByteArray> m_mountPaths; ///< The mount paths of the container being checked.
    QList<Refusal> m_faults;
};

} // namespace

QList<Refusal> podFaults(const Value &pod, const AdmissionGates &gates)
{
    return PodValidator(pod, gates).run();
}

} // namespace slipway
