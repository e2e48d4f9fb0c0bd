// Follows kubernetes/kubernetes, pkg/apis/core/validation/validation.go.
#include "kubechecks/pod/parts.h"

#include <algorithm>

namespace slipway::kubechecks {
namespace {

void checkVariableName(const Input &name)
{
    const QByteArray &text = name.text();
    if (text.isEmpty())
        return;
    if (name.has(KubeFeature::RelaxedVariableNames)) {
        if (!std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~' && c != '='; }))
            name.refuse(Rule::SchemaPattern, u"is not a variable's name"_s,
                        u"Use printable ASCII without =, and put the value under value."_s);
    } else if (!isMadeOf(text, "-._") || (text.front() >= '0' && text.front() <= '9') || text == "."
               || text.startsWith("..")) {
        name.refuse(Rule::SchemaPattern, u"is not a variable's name in this release"_s,
                    u"Use letters, digits, dashes, underscores and dots, and no digit at the start."_s);
    }
}

void checkKeyReference(const Input &reference)
{
    reference["name"].requireForm(NameForm::DnsSubdomain);
    if (const Input key = reference["key"]; key.require(u"Name the entry to read.") && key->isString())
        checkDataKey(key, key.text());
}

void checkVariableSource(const Input &variable)
{
    const Input from = variable["valueFrom"];
    if (!from)
        return;
    if (!variable["value"].isMissing())
        from.forbid(u"beside value", u"Keep one of them.");
    const Input source = from.has(KubeFeature::EnvFiles)
        ? from.requireOneOf({"fieldRef", "resourceFieldRef", "configMapKeyRef", "secretKeyRef", "fileKeyRef"})
        : from.requireOneOf({"fieldRef", "resourceFieldRef", "configMapKeyRef", "secretKeyRef"});
    if (!source)
        return;
    if (source.key() == "fieldRef") {
        checkFieldReference(source, DownwardTarget::Variable);
    } else if (source.key() == "resourceFieldRef") {
        checkResourceReference(source, DownwardTarget::Variable);
    } else if (source.key() == "fileKeyRef") {
        for (const char *key : {"volumeName", "path", "key"})
            source[key].require();
    } else {
        checkKeyReference(source);
    }
}

void checkVariableSet(const Input &set)
{
    checkVariableName(set["prefix"]);
    const Input source = set.requireOneOf({"configMapRef", "secretRef"});
    // The server checks this name as if it were a prefix, so it may end in a dash.
    if (source && !(source["name"].text().endsWith('-') && source["name"].text().size() > 1))
        source["name"].requireForm(NameForm::DnsSubdomain);
}

/// For a path such as `metadata.labels['app']`. Returns false if it has another shape.
bool checkSubscript(const Input &path)
{
    const QByteArray &text = path.text();
    const qsizetype bracket = text.indexOf("['");
    const QByteArray map = text.left(bracket);
    if (bracket < 0 || !text.sliced(bracket + 2).endsWith("']")
        || !isAmong(map, {"metadata.labels", "metadata.annotations"}))
        return false;
    const QByteArray key = text.sliced(bracket + 2).chopped(2);
    if (!hasForm(map == "metadata.labels" ? key : key.toLower(), NameForm::QualifiedName))
        path.refuseValue(Rule::SchemaPattern, u"has a key of the wrong form"_s,
                         phrase(u"Use %1.", describeForm(NameForm::QualifiedName)));
    return true;
}

void checkDivisor(const Input &divisor, const QByteArray &resource)
{
    const auto amount = Quantity::of(divisor.value());
    if (!amount || amount->isZero())
        return;
    const Words forCpu{"1m", "1"};
    const Words forBytes{"1", "1k", "1M", "1G", "1T", "1P", "1E", "1Ki", "1Mi", "1Gi", "1Ti", "1Pi", "1Ei"};
    const Words &units = resource.endsWith(".cpu") ? forCpu : forBytes;
    if (!isAmong(amount->toString().toUtf8(), units))
        divisor.refuseValue(Rule::SchemaEnum, u"is not a unit of this resource"_s,
                            phrase(u"Write %1.", alternativesOf(units)));
}

} // namespace

void checkFieldReference(const Input &reference, DownwardTarget target)
{
    reference["apiVersion"].checkChoice({"", "v1"});
    const Input path = reference["fieldPath"];
    if (!path.require(u"Name a field of the pod, such as metadata.name.") || checkSubscript(path))
        return;
    if (target == DownwardTarget::File) {
        path.checkChoice(
            {"metadata.name", "metadata.namespace", "metadata.uid", "metadata.labels", "metadata.annotations"});
    } else if (path.text() != "spec.host") { // The old name of spec.nodeName.
        path.checkChoice({"metadata.name", "metadata.namespace", "metadata.uid", "metadata.labels['KEY']",
                          "metadata.annotations['KEY']", "spec.nodeName", "spec.serviceAccountName", "status.hostIP",
                          "status.hostIPs", "status.podIP", "status.podIPs"});
    }
}

void checkResourceReference(const Input &reference, DownwardTarget target)
{
    if (target == DownwardTarget::File)
        reference["containerName"].require(u"A volume belongs to no container, so name one.");
    const Input resource = reference["resource"];
    const QByteArray &name = resource.text();
    if (name.startsWith("limits.hugepages-") || name.startsWith("requests.hugepages-")
        || resource.requireChoice({"limits.cpu", "limits.memory", "limits.ephemeral-storage", "requests.cpu",
                                   "requests.memory", "requests.ephemeral-storage"}))
        checkDivisor(reference["divisor"], name);
}

void checkEnvironment(const Input &container)
{
    for (const Input &variable : container["env"].items()) {
        variable["name"].require(u"Add one, or check the dashes of the list.");
        checkVariableName(variable["name"]);
        checkVariableSource(variable);
    }
    for (const Input &set : container["envFrom"].items())
        checkVariableSet(set);
}

} // namespace slipway::kubechecks
