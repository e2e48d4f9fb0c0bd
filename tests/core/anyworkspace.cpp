#include "core/anyworkspace.h"

#include "core/properties.h"
#include "document/jsonwriter.h"
#include "document/reader.h"
#include "document/yamlwriter.h"
#include "host/disk.h"
#include "support/changes.h"
#include "support/fleet.h"
#include "support/pods.h"

#include <array>

namespace slipway {
namespace {

QByteArray anyRole()
{
    return anyOf({"worker", "worker", "infra", "master"});
}

QByteArray anyClusterObject()
{
    const QByteArray version = anyOf({"1.33.0", "1.34.1", "1.35.1"});
    return anyOf({
        featureGate("{featureSet: " + anyOf({"TechPreviewNoUpgrade", "DevPreviewNoUpgrade", "Nope"}) + '}'),
        featureGate("{featureSet: CustomNoUpgrade, customNoUpgrade: {enabled: [MinimumKubeletVersion, MyGate]}}"),
        minimumKubelet(version),
        kubeletNode(anyOf({"a", "b"}), 'v' + version, anyRole()),
        kubeletNode(anyOf({"a", "b"}), 'v' + version, anyRole()),
        masterAndTwoWorkers(),
        hostedCluster() + nodePoolOfEdge("web", ", config: [{name: nodes}]"),
        manifest("v1", "ConfigMap", "nodes\n  namespace: clusters",
                 "{}\ndata: {config: " + toCompactJson(anyMachineObject()) + '}'),
        manifest("config.openshift.io/v1", "Network", "cluster",
                 "{serviceNetwork: [10." + anyOf({"1", "2"}) + ".0.0/16]}"),
        manifest(
            "apiextensions.k8s.io/v1", "CustomResourceDefinition", "widgets.example.com",
            "{group: example.com, scope: Cluster, names: {kind: Widget, plural: widgets}, versions: [{name: v1, "
            "served: true, storage: true, schema: {openAPIV3Schema: {type: object, properties: {spec: {type: object, "
            "properties: {size: {type: "
                + anyOf({"integer", "string"}) + "}}}}}}}]}"),
        manifest("config.openshift.io/v1", "Infrastructure", "cluster",
                 "{}\nstatus: {controlPlaneTopology: " + anyOf({"External", "SingleReplica"}) + '}'),
        manifest("example.com/v1", "Widget", "a", "{size: " + anyOf({"1", "big", "4.20"}) + '}'),
    });
}

QByteArray anyOfEveryKind()
{
    return oneOfEveryKind().at(anyBelow(oneOfEveryKind().size()));
}

QByteArray anyBrokenText()
{
    return anyOf({"---\na: [\n", "---\nplain: data\n", "---\nname: {{ .Values.a }}\n", "--- text\n"});
}

/// With what a server adds, which an export takes out again.
QByteArray asDumped(const QByteArray &yaml)
{
    const Value object = parseFirstDocument(yaml);
    const Value marks = parseFirstDocument("{uid: a1, resourceVersion: '7', annotations: "
                                           "{kubectl.kubernetes.io/last-applied-configuration: '{}'}}");
    const Value metadata = Value::map(object["metadata"].members() + marks.members());
    return "---\n" + toOrderedYaml(object.with("metadata", metadata).with("status", Value::map()));
}

QByteArray anyValidObject(const QByteArray &name)
{
    const QByteArray awkwardName = toCompactJson(name + anyOf({"", "", ":B", " é", "_b", QByteArray(220, 'n')}));
    const QByteArray inNamespace = awkwardName + anyOf({"", "\n  namespace: shop", "\n  namespace: clusters"});
    return anyOf({
        manifest("example.com/v1", anyOf({"Widget", "WIDGET"}), inNamespace, toCompactJson(anyValue(3))),
        manifest("v1", anyOf({"ConfigMap", "Secret"}), inNamespace, toCompactJson(anyAwkwardText())),
        manifest("v1", "Namespace", name, "{finalizers: [kubernetes]}"),
        manifest("v1", "Service", inNamespace, "{clusterIP: " + anyOf({"None", "10.0.0.1"}) + '}'),
        workerFileConfig(name, "/etc/" + name, anyAwkwardText()),
        machineConfig(name, anyOf({"worker", "master"}), "{kernelArguments: ['0644', 'on']}"),
        kubeletNode(name, "v1.35.1"),
    });
}

} // namespace

const QByteArrayList &oneOfEveryKind()
{
    static const QByteArrayList documents = [] {
        QByteArrayList texts;
        const QByteArray all = readFile(pathInSource() + u"/tests/core/everykind.yaml"_s).value();
        for (const ParsedDocument &document : parseDocuments(all).documents)
            texts.append("---\n" + toOrderedYaml(document.root));
        return texts;
    }();
    return documents;
}

QByteArray anyMachineObject()
{
    const QByteArray name = anyOf({"a", "b"});
    const QByteArray role = anyRole();
    const QByteArray file = anyOf({"{path: /etc/a, mode: 644}", "{path: /etc/a, contents: {source: 'data:,x'}}",
                                   "{path: /etc/a/b}", "{path: /usr/a}", "{path: relative}"});
    const QByteArray kubelet = anyOf({"{maxPods: 300}", "{maxPods: 301}", "{maxPod: 1}", "{maxPods: many}"});
    return anyOf({
        filesConfig(name, role, file),
        filesConfig(name, role, file),
        machineConfig(name, role, "{kernelArguments: [" + role + "]}"),
        machineConfig(
            "00-worker\n  annotations: {machineconfiguration.openshift.io/generated-by-controller-version: a}",
            "worker", "{osImageURL: " + name + ", config: {ignition: {version: 3.4.0}}}"),
        kubeletConfig(name, role, kubelet),
        kubeletConfig(name, role, kubelet),
        customPool("infra"),
        workerPool("maxUnavailable: " + anyOf({"1", "0", "many"})),
        workerProfile("cpu: {reserved: '0-1', isolated: '2-3'}"),
        manifest("config.openshift.io/v1", "ImageDigestMirrorSet", name,
                 "{imageDigestMirrors: [{source: a.io/" + role + ", mirrors: [b.io/a]}]}"),
        disruptionPolicy("{files: [{path: /etc/a, actions: [{type: " + anyOf({"None", "Nope"}) + "}]}]}"),
    });
}

QByteArray anyPodObject()
{
    const QByteArray name = anyOf({"web", "db"});
    const QByteArray spec = anyOf({"", "hostNetwork: true", "nodeSelector: {node-role.kubernetes.io/infra: ''}",
                                   "priorityClassName: high", "runtimeClassName: kata", "serviceAccountName: robot"});
    const QByteArray container = anyOf({"", "", "securityContext: {runAsUser: 0}", "resources: {limits: {cpu: 4}}"});
    const QByteArray number = anyOf({"1", "2"});
    return anyOf({
        podManifest(name, spec, container),
        podManifest(name, spec, container),
        manifest(
            "apps/v1", "DaemonSet", name + "\n  namespace: shop",
            "{selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}, spec: {containers: [{name: a, "
            "image: a, "
                + container + "}], " + spec + "}}}"),
        shopNamespace(anyOf({"", "pod-security.kubernetes.io/enforce: restricted"}),
                      anyOf({"", "openshift.io/node-selector: a=b"})),
        sccBinding(anyOf({"privileged", "anyuid"})),
        manifest("v1", "LimitRange", "a\n  namespace: shop",
                 "{limits: [{type: Container, max: {cpu: " + number + "}}]}"),
        manifest("v1", "ServiceAccount", "robot\n  namespace: shop", "{}"),
        manifest("scheduling.k8s.io/v1", "PriorityClass", "high", "{}\nvalue: " + number),
        manifest("node.k8s.io/v1", "RuntimeClass", "kata", "{}\nscheduling: {nodeSelector: {kata: '" + number + "'}}"),
        manifest("config.openshift.io/v1", "Scheduler", "cluster", "{defaultNodeSelector: c=" + number + '}'),
    });
}

QByteArray anyManifests()
{
    constexpr std::array makers{anyMachineObject, anyMachineObject, anyMachineObject, anyPodObject,
                                anyPodObject,     anyPodObject,     anyClusterObject, anyClusterObject,
                                anyClusterObject, anyOfEveryKind,   anyOfEveryKind,   anyBrokenText};
    QByteArray text;
    for (int count = anyBelow(4); count >= 0; --count)
        text += makers.at(anyBelow(makers.size()))();
    return text;
}

QByteArray anyDraftGates()
{
    return anyOf({"", "draftGates: [{name: MyGate, enabledIn: [{featureSet: DevPreviewNoUpgrade}]}]\n",
                  "draftGates: [{name: MyGate, enabledIn: [{featureSet: Default, profile: SelfManagedHA}]}]\n"});
}

QByteArray anySettings()
{
    if (anyBelow(6) == 0)
        return anyOf({compressibleDraft(), "release: [", "format: 9"});
    return anyOf({"", "", "release: 4.20\n", "release: 4.21\n"}) + anyOf({"", "", "", "topology: hosted\n"})
        + anyOf({"", "clusterDNS: 10.0.0.10\n"}) + anyOf({"", "", "cluster: dump.yaml\n"}) + anyDraftGates()
        + anyOf({"", "", "silence: [{rule: schema-none}]\n"})
        + anyOf({"", "", "draftAdjusters: [{name: a, namespace: shop, labels: {a: b}}]\n"});
}

QByteArray anyInstallConfig()
{
    return "apiVersion: v1\n" + anyOf({"", "featureSet: TechPreviewNoUpgrade\n"})
        + anyOf({"", "networking: {serviceNetwork: [10.9.0.0/16]}\n"});
}

QByteArray anyButane()
{
    return "variant: openshift\nversion: 4.18.0\nmetadata: {name: a, labels: {machineconfiguration.openshift.io/role: "
           "worker}}\nstorage: {files: [{path: /etc/motd, contents: {"
        + anyOf({"local: motd.txt", "local: motd.txt", "inline: hello", "inline: " + QByteArray(400, 'x')}) + "}}]}\n";
}

void fillWithValidManifests(const Sandbox &sandbox, Topology topology)
{
    QByteArrayList objects{
        anyOf({"", kubeletConfig("k", "worker", "{maxPods: 300}")}),
        anyOf({"", manifest("config.openshift.io/v1", "Proxy", "cluster", "{noProxy: .a.io}")}),
        anyOf({"", manifest("config.openshift.io/v1", "Scheduler", "cluster", "{}")}),
        anyOf({"", featureGate("{featureSet: TechPreviewNoUpgrade}"), featureGate("{featureSet: CustomNoUpgrade}")}),
        manifest("v1", "Namespace", "shop", "{}")};
    if (topology == Topology::Hosted)
        objects << hostedCluster() << nodePoolOfEdge("web") << anyOf({"", nodePoolOfEdge("edge-gpu")});
    else
        objects << anyOf({"", customPool("infra")}) << anyOf({"", machineConfig("99-worker-ssh", "worker", "{}")});
    for (int count = anyBelow(6); count >= 0; --count)
        objects.append(anyValidObject('n' + QByteArray::number(count)));
    objects.removeAll("");
    for (const QByteArray &object : std::as_const(objects)) {
        const QByteArray file = anyOf({"a.yaml", "b c/é.yml", "z.yaml"});
        sandbox.write(file, sandbox.read(file) + (anyBelow(3) == 0 ? asDumped(object) : object));
    }
    sandbox.write("motd.txt", anyAwkwardText());
    sandbox.write("m.bu", anyButane());
}

} // namespace slipway
