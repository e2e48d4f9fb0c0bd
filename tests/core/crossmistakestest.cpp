#include "assist/assist.h"
#include "review/change.h"
#include "support/changes.h"

namespace slipway {
namespace {

QByteArray flowObject(const QByteArray &type, const QByteArray &metadata, const QByteArray &rest)
{
    const QByteArrayList parts = type.split(' ');
    return "---\napiVersion: " + parts[0] + "\nkind: " + parts[1] + "\nmetadata: {" + metadata + "}\n" + rest + '\n';
}

QByteArray shopWorkload(const QByteArray &image, const QByteArray &ofPod = {}, const QByteArray &replicas = "1")
{
    return flowObject("apps/v1 Deployment", "name: web, namespace: shop",
                      "spec: {replicas: " + replicas + ", selector: {matchLabels: {app: web}}, template: {metadata: "
                          + "{labels: {app: web}}, spec: {" + ofPod + "containers: [{name: a, image: '" + image
                          + "'}]}}}");
}

QByteArray sccBinding(const QByteArray &scc, const QByteArray &bindingIn, const QByteArray &accountIn)
{
    return flowObject("rbac.authorization.k8s.io/v1 RoleBinding", "name: a, namespace: " + bindingIn,
                      "roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: 'system:openshift:scc:"
                          + scc + "'}\nsubjects: [{kind: ServiceAccount, name: web, namespace: " + accountIn + "}]");
}

QByteArray registrySources(const QByteArray &lists)
{
    return manifest("config.openshift.io/v1", "Image", "cluster", "{registrySources: {" + lists + "}}");
}

QByteArray mirrorSet(const QByteArray &by, const QByteArray &more = {})
{
    return manifest("config.openshift.io/v1", "Image" + by + "MirrorSet", "a",
                    "{image" + by + "Mirrors: [{source: a.example/apps, mirrors: [m.example/apps]" + more + "}]}");
}

QByteArray monitoringConfig(const QByteArray &text)
{
    return flowObject("v1 ConfigMap", "name: cluster-monitoring-config, namespace: openshift-monitoring",
                      "data: {config.yaml: '" + text + "'}");
}

QByteArray hostedWith(const QByteArray &networking)
{
    return manifest("hypershift.openshift.io/v1beta1", "HostedCluster", "a", "{networking: {" + networking + "}}");
}

/// Rows for one rule at a time: found with a fix, found without one, or not found.
struct MistakeRows {
    void fixed(const char *name, const QByteArray &text) const { QTest::newRow(name) << rule << text << 1 << true; }
    void found(const char *name, const QByteArray &text) const { QTest::newRow(name) << rule << text << 1 << false; }
    void sound(const char *name, const QByteArray &text) const { QTest::newRow(name) << rule << text << 0 << false; }

    QString rule;
};

void addNodeRows(MistakeRows rows)
{
    const auto kubelet = [](const QByteArray &settings) { return kubeletConfig("a", "worker", '{' + settings + '}'); };
    const auto memory = [&](const QByteArray &amount, const QByteArray &more = {}) {
        return kubelet(more + "memoryManagerPolicy: Static, reservedMemory: [{numaNode: 0, limits: {memory: " + amount
                       + "}}]");
    };

    rows.rule = u"kubelet-will-not-start"_s;
    rows.fixed("no reserved memory", kubelet("memoryManagerPolicy: Static"));
    rows.fixed("without the threshold", memory("1Gi"));
    rows.sound("with the threshold", memory("1124Mi"));
    rows.sound("own reservations", memory("3Gi", "systemReserved: {memory: 2Gi}, kubeReserved: {memory: 924Mi}, "));
    rows.sound("threshold as a share", memory("1Gi", "evictionHard: {memory.available: 5%}, "));
    rows.found("no CPU", kubelet("cpuManagerPolicy: static, systemReserved: {cpu: '0'}"));
    rows.sound("default CPU", kubelet("cpuManagerPolicy: static"));
    rows.fixed("no grace", kubelet("evictionSoft: {memory.available: 1Gi}"));
    rows.found("below the default", kubelet("imageGCHighThresholdPercent: 70"));
    const QByteArray node = nodeWithRole("a", "worker", "status: {capacity: {cpu: '4'}}\n");
    rows.found("absent CPU", kubelet("reservedSystemCPUs: 0-4000000000") + node);
    rows.sound("present CPU", kubelet("reservedSystemCPUs: '0,2-3'") + node);

    rows.rule = u"kubelet-eviction-defaults"_s;
    rows.fixed("one threshold", kubelet("evictionHard: {memory.available: 1Gi}"));
    rows.sound("merged", kubelet("evictionHard: {memory.available: 1Gi}, mergeDefaultEvictionSettings: true"));

    rows.rule = u"kubeletconfig-not-inherited"_s;
    rows.fixed("custom pools", kubelet("maxPods: 500") + customPool("infra") + customPool("gpu"));
    rows.sound("own config",
               kubelet("maxPods: 500") + customPool("infra") + kubeletConfig("b", "infra", "{maxPods: 9}"));
    rows.sound("only sizing", kubelet("systemReserved: {memory: 2Gi}") + customPool("infra"));

    rows.rule = u"config-reaches-no-node"_s;
    const QByteArray compact = flowObject(
        "v1 Node", "name: a, labels: {node-role.kubernetes.io/master: '', node-role.kubernetes.io/worker: ''}", {});
    const QByteArray forWorkers = filesConfig("w", "worker", "{path: /etc/a}");
    rows.fixed("compact", compact + forWorkers);
    rows.fixed("compact kubelet", compact + kubelet("maxPods: 300"));
    rows.sound("with a twin", compact + forWorkers + filesConfig("m", "master", "{path: /etc/a}"));
    rows.sound("with a worker", compact + nodeWithRole("b", "worker") + forWorkers);

    rows.rule = u"max-pods-above-addresses"_s;
    const QByteArray network = manifest("config.openshift.io/v1", "Network", "cluster",
                                        "{clusterNetwork: [{cidr: 10.128.0.0/14, hostPrefix: 24}]}");
    rows.fixed("too many pods", network + kubelet("maxPods: 500"));
    rows.sound("enough addresses", network + kubelet("maxPods: 254"));
}

void addObjectRows(MistakeRows rows)
{
    rows.rule = u"registries-omit-platform"_s;
    rows.fixed("own registry alone", registrySources("allowedRegistries: [a.example]"));
    rows.sound("with the platform",
               registrySources("allowedRegistries: [quay.io, 'image-registry.openshift-image-registry.svc:5000']"));

    rows.rule = u"image-blocked"_s;
    rows.found("blocked", registrySources("blockedRegistries: ['*.example']") + shopWorkload("a.example:5000/web"));
    rows.found("not allowed",
               registrySources("allowedRegistries: [a.example/apps]") + shopWorkload("a.example/appsx/web:1"));
    rows.sound("short name", registrySources("allowedRegistries: [a.example]") + shopWorkload("library/web:1"));

    rows.rule = u"image-not-mirrored"_s;
    const QByteArray closed = mirrorSet("Digest", ", mirrorSourcePolicy: NeverContactSource");
    rows.found("by tag", closed + shopWorkload("a.example/apps/web:1"));
    rows.sound("by digest", closed + shopWorkload("a.example/apps/web@sha256:" + QByteArray(64, 'a')));
    rows.sound("tag mirror", closed + mirrorSet("Tag") + shopWorkload("a.example/apps/web:1"));
    rows.sound("connected", mirrorSet("Digest") + shopWorkload("a.example/apps/web:1"));

    rows.rule = u"operator-group-conflict"_s;
    const auto group = [](const QByteArray &metadata) {
        return flowObject("operators.coreos.com/v1 OperatorGroup", metadata, {});
    };
    rows.found("two groups", group("name: a, namespace: x") + group("name: b, namespace: x"));
    rows.sound("the built-in group", group("name: global-operators, namespace: openshift-operators"));

    rows.rule = u"monitoring-config-invalid"_s;
    rows.found("deep key", monitoringConfig("prometheusK8s: {retension: 1d}"));
    rows.found("later key", monitoringConfig("nodeExporter: {collectors: {ethtool: {enabled: true}}}"));
    rows.sound("known keys",
               monitoringConfig("prometheusK8s: {retention: 1d, nodeSelector: {a: b}, tolerations: [{key: a}]}"));

    rows.rule = u"hosted-network-overlap"_s;
    rows.found("overlap with a default", hostedWith("machineNetwork: [{cidr: 10.0.0.0/8}]"));
    rows.found("default advertise address", hostedWith("machineNetwork: [{cidr: 172.20.0.0/24}]"));
    rows.sound("apart", hostedWith("machineNetwork: [{cidr: 10.0.0.0/16}]"));

    rows.rule = u"rbac-group-version"_s;
    rows.fixed("core version",
               flowObject("rbac.authorization.k8s.io/v1 Role", "name: a", "rules: [{apiGroups: [v1, apps, '*']}]"));

    rows.rule = u"scc-grant-elsewhere"_s;
    const QByteArray asRoot = shopWorkload("a", "serviceAccountName: web, securityContext: {runAsUser: 0}, ");
    rows.fixed("old subject", asRoot + sccBinding("anyuid", "shop", "demo"));
    rows.fixed("old binding", asRoot + sccBinding("anyuid", "demo", "demo"));
    rows.sound("no help", asRoot + sccBinding("nonroot-v2", "shop", "demo"));

    rows.rule = u"scc-assumed"_s;
    rows.found("an operator's SCC", asRoot + sccBinding("node-exporter", "shop", "shop"));
    rows.sound("a misspelt SCC", asRoot + sccBinding("anyuidd", "shop", "shop"));
}

void addAdviceRows(MistakeRows rows)
{
    rows.rule = u"pod-denied"_s;
    rows.sound("granted through the older API",
               shopWorkload("a", "serviceAccountName: web, securityContext: {runAsUser: 0}, ")
                   + flowObject("authorization.openshift.io/v1 Role", "name: a, namespace: shop",
                                "rules: [{apiGroups: ['*'], resources: ['*'], resourceNames: [anyuid], verbs: [use]}]")
                   + flowObject("authorization.openshift.io/v1 RoleBinding", "name: a, namespace: shop",
                                "roleRef: {name: a, namespace: shop}\nuserNames: ['system:serviceaccount:shop:web']"));
    rows.rule = u"duplicate-object"_s;
    rows.fixed("one name, two roles",
               filesConfig("a", "master", "{path: /etc/a}") + filesConfig("a", "worker", "{path: /etc/a}"));
    rows.rule = u"ignition-unknown-key"_s;
    rows.fixed("one level down",
               machineConfig("a", "worker", "{config: {ignition: {version: 3.4.0, systemd: {units: []}}}}"));
    rows.fixed("of the spec",
               machineConfig("a", "worker", "{config: {ignition: {version: 3.2.0}, kernelArguments: [a]}}"));
    rows.rule = u"kubeletconfig-unknown-field"_s;
    rows.fixed("of the KubeletConfig", kubeletConfig("a", "worker", "{maxPods: 300, autoSizingReserved: true}"));
    rows.rule = u"schema-unknown-field"_s;
    rows.fixed("beside kubeletConfig", kubeletConfig("a", "worker", "{podPidsLimit: 9}\n  maxPods: 300"));
}

Review reviewAt420(const Sandbox &sandbox)
{
    return sandbox.review({.release = Version{4, 20}});
}

} // namespace

class CrossMistakesTest : public QObject
{
    Q_OBJECT

private slots:
    void aMistakeIsFoundOnceAndItsFixMendsIt_data()
    {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<int>("count");
        QTest::addColumn<bool>("hasFix");
        addNodeRows({});
        addObjectRows({});
        addAdviceRows({});
    }

    void aMistakeIsFoundOnceAndItsFixMendsIt()
    {
        QFETCH(QString, rule);
        QFETCH(QByteArray, text);
        QFETCH(int, count);
        const Sandbox sandbox{{"a.yaml", text}};
        const Review before = reviewAt420(sandbox);
        QVERIFY2(std::ranges::count(before.findings, ruleNamed(rule), &Finding::rule) == count,
                 qPrintable(ruleIds(before.findings)));
        const auto finding = std::ranges::find(before.findings, ruleNamed(rule), &Finding::rule);
        const QList<QuickFix> fixes = count == 0 ? QList<QuickFix>() : quickFixesFor(before, *finding);
        QTEST(!fixes.isEmpty(), "hasFix");
        if (fixes.isEmpty())
            return;
        sandbox.write("a.yaml", applied(text, fixes.first().edit.edit));
        const Review after = reviewAt420(sandbox);
        QVERIFY2(!ruleIds(after.findings).contains(rule), sandbox.read("a.yaml"));
        QVERIFY(errorsOf(after.findings.notIn(before.findings)).isEmpty());
    }

    void aMovedKeyKeepsItsComments()
    {
        const QByteArray start =
            "apiVersion: machineconfiguration.openshift.io/v1\nkind: MachineConfig\nmetadata: {name: a}\nspec:\n";
        const QByteArray text = start
            + "  storage:\n    files: # why\n    - {path: /etc/a, mode: 0644}\n"
              "  config:\n    ignition: {version: 3.4.0}\n";
        const Review review = Sandbox{{"a.yaml", text}}.review();
        const QList<QuickFix> fixes = quickFixesFor(review, errorsOf(review.findings).first());
        QCOMPARE(fixes.size(), 1);
        QCOMPARE(applied(text, fixes.first().edit.edit),
                 start
                     + "  config:\n    ignition: {version: 3.4.0}\n"
                       "    storage:\n      files: # why\n      - {path: /etc/a, mode: 0644}\n");
    }

    void aBudgetBlocksOnlyTheDrainOfItsNodes_data()
    {
        QTest::addColumn<QByteArray>("budget");
        QTest::addColumn<QByteArray>("workload");
        QTest::addColumn<bool>("blocks");
        QTest::newRow("none may go") << "maxUnavailable: 0%"_ba << shopWorkload("a", {}, "3") << true;
        QTest::newRow("rounded up") << "minAvailable: 60%"_ba << shopWorkload("a", {}, "2") << true;
        QTest::newRow("one to spare") << "minAvailable: 1"_ba << shopWorkload("a", {}, "2") << false;
        QTest::newRow("scaled to zero") << "minAvailable: 1"_ba << shopWorkload("a", {}, "0") << false;
        QTest::newRow("on masters") << "minAvailable: 1"_ba
                                    << shopWorkload("a", "nodeSelector: {node-role.kubernetes.io/master: ''}, ")
                                    << false;
    }

    void aBudgetBlocksOnlyTheDrainOfItsNodes()
    {
        QFETCH(QByteArray, budget);
        QFETCH(QByteArray, workload);
        const QByteArray both = workload
            + flowObject("policy/v1 PodDisruptionBudget", "name: a, namespace: shop",
                         "spec: {selector: {matchLabels: {app: web}}, " + budget + '}');
        const ChangeReview change =
            reviewChange(Sandbox{{"a.yaml", both}}.review(),
                         Sandbox{{"a.yaml", both + filesConfig("a", "worker", "{path: /etc/a}")}}.review());
        QTEST(ruleIds(change.ofStep).contains(u"drain-blocked"), "blocks");
    }
};

const Registered<CrossMistakesTest> crossMistakesTest;

} // namespace slipway

#include "crossmistakestest.moc"
