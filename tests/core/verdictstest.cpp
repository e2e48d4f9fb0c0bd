#include "analysis/baseline.h"
#include "core/anyworkspace.h"
#include "core/properties.h"
#include "document/yamlwriter.h"
#include "export/export.h"
#include "host/disk.h"
#include "review/changeverdict.h"
#include "review/readiness.h"
#include "support/changes.h"
#include "support/pods.h"

namespace slipway {
namespace {

using Level = ChangeVerdict::Level;

ChangeReview changeOfFile(const char *name, const QByteArray &before, const QByteArray &after)
{
    return reviewChange(Sandbox{{name, before}}.review(), Sandbox{{name, after}}.review(),
                        {.forbidden = Disruption::Reboot});
}

QByteArray clusterBinding(const QByteArray &role, const QByteArray &subjects)
{
    return manifest("rbac.authorization.k8s.io/v1", "ClusterRoleBinding", "b",
                    "{}\nroleRef: {kind: ClusterRole, name: '" + role + "'}\nsubjects: [" + subjects + ']');
}

void collectScalarPaths(const Value &value, const FieldPath &path, QList<FieldPath> &paths)
{
    for (const auto &[key, member] : value.members())
        collectScalarPaths(member, path + FieldPath{key}, paths);
    for (qsizetype index = 0; index < value.items().size(); ++index)
        collectScalarPaths(value.items().at(index), path + FieldPath{index}, paths);
    if (!value.isMap() && !value.isList())
        paths.append(path);
}

} // namespace

class VerdictsTest : public QObject
{
    Q_OBJECT

private slots:
    void changingOneValueOfAnyObjectIsNeverNoChange();
    void theGuardFailsOnlyWhereNodesCouldBeReached_data();
    void theGuardFailsOnlyWhereNodesCouldBeReached();
    void aPolicyThatArrivesWithItsChangeDoesNotPassTheGuard();
    void aReviewerIsToldWhatNotToMiss_data();
    void aReviewerIsToldWhatNotToMiss();
    void aWrittenNamespaceIsNoPartOfAClusterScopedObject();
    void aChangedRenderingIsNeverNoChange();
    void theDumpIsThePreviousState();
    void againstTheClusterOnlyWhatTheManifestsSetCounts();
    void nothingIsReadyOverWhatWasNotChecked();
};

void VerdictsTest::changingOneValueOfAnyObjectIsNeverNoChange()
{
    checkProperty(
        [] {
            const QByteArray text = anyBelow(3) == 0 ? anyOf({anyMachineObject(), anyPodObject(), anyInstallConfig()})
                                                     : oneOfEveryKind().at(anyBelow(oneOfEveryKind().size()));
            const Value object = parseFirstDocument(text);
            QList<FieldPath> paths;
            collectScalarPaths(object, {}, paths);
            const FieldPath path = paths.at(anyBelow(paths.size()));
            const Value old = valueAt(object, path);
            const Value changed = withValueAt(
                object, path, old.isInteger() ? Value(old.toInteger() + 1) : Value(QByteArray(old.utf8() + 'x')));
            RC_LOG() << text.constData() << qPrintable(pathToText(path));

            // It stands alone, inside a wrapper, or behind a later copy.
            const int form = object["kind"].exists() ? anyBelow(4) : 0;
            const auto written = [&](const Value &value) {
                const Value wrapper =
                    parseFirstDocument("{apiVersion: template.openshift.io/v1, kind: Template, metadata: {name: t}}");
                const QByteArray own = toOrderedYaml(form == 1 ? wrapper.with("objects", Value::list({value})) : value);
                return form == 2 ? QByteArray(own + "---\n" + toOrderedYaml(object)) : own;
            };
            const char *name = object["kind"].exists() ? "a.yaml" : "install-config.yaml";
            const ChangeReview change = changeOfFile(name, written(object), written(changed));
            RC_ASSERT(verdictOf(change).level != Level::NoChange);
            RC_ASSERT(!change.objects.isEmpty() || !change.unknown.isEmpty());
        },
        60, Shrinking::Off);
}

void VerdictsTest::theGuardFailsOnlyWhereNodesCouldBeReached_data()
{
    QTest::addColumn<QByteArray>("text");
    QTest::addColumn<QString>("reason");
    QTest::addColumn<bool>("fails");
    const auto row = [](const char *name, const QByteArray &text, const char *reason, bool fails) {
        QTest::newRow(name) << text << toText(reason) << fails;
    };
    const auto inTemplate = [](const QByteArray &object) {
        return manifest("template.openshift.io/v1", "Template", "t", "{}\nobjects: [" + object + ']');
    };
    const auto tuned = [](const QByteArray &recommend) {
        return manifest("tuned.openshift.io/v1", "Tuned", "t",
                        "{profile: [{name: p, data: \"[bootloader]\\ncmdline=OLD\"}], recommend: [" + recommend + "]}");
    };
    row("a wrapped config",
        inTemplate("{apiVersion: machineconfiguration.openshift.io/v1, kind: MachineConfig, a: OLD}"), "not-applied",
        true);
    row("a wrapped route", inTemplate("{apiVersion: route.openshift.io/v1, kind: Route, a: OLD}"), "not-applied",
        false);
    row("a wrapped object of any kind", inTemplate("{apiVersion: v1, kind: '${KIND}', a: OLD}"), "not-applied", true);
    row("a template of a service", "{% if a %}\napiVersion: v1\nkind: Service\na: OLD\n{% endif %}\n", "unfilled",
        false);
    row("a template that includes", "{% include 'OLD' %}\napiVersion: v1\nkind: Service\n", "unfilled", true);
    row("a config with a placeholder", machineConfig("99-${ROLE}", "worker", "{kernelArguments: [OLD]}"), "unfilled",
        true);
    row("a service with a placeholder", manifest("v1", "Service", "a-${ENV}", "{type: OLD}"), "unfilled", false);
    row("a Hive patch of a pool",
        "apiVersion: machineconfiguration.openshift.io/v1\nkind: MachineConfigPool\nname: worker\npatch: OLD\n",
        "not-applied", true);
    row("an SR-IOV policy",
        manifest("sriovnetwork.openshift.io/v1", "SriovNetworkNodePolicy", "a", "{deviceType: OLD}"), "not-modelled",
        true);
    row("a remediation", manifest("compliance.openshift.io/v1alpha1", "ComplianceRemediation", "a", "{type: OLD}"),
        "not-modelled", true);
    row("a Tuned for a pool", tuned("{machineConfigLabels: {a: b}, profile: p, priority: 10}"), "not-modelled", true);
    row("a Tuned for single nodes", tuned("{match: [{label: a}], profile: p, priority: 10}"), "", false);
    row("an update channel", manifest("config.openshift.io/v1", "ClusterVersion", "version", "{channel: OLD}"), "",
        false);
    row("a certificate", manifest("cert-manager.io/v1", "Certificate", "a", "{commonName: OLD}"), "", false);
}

void VerdictsTest::theGuardFailsOnlyWhereNodesCouldBeReached()
{
    QFETCH(QByteArray, text);
    QFETCH(QString, reason);
    QFETCH(bool, fails);
    const ChangeReview change = changeOfFile("a.yaml", text, QByteArray(text).replace("OLD", "NEW"));
    QStringList reasons;
    for (const Unknown &unknown : change.unknown)
        reasons.append(reasonName(unknown.reason));
    QCOMPARE(reasons.join(u' '), reason);
    QCOMPARE(ruleIds(change.findings().errors()), fails ? u"change-unknown"_s : QString());

    const ChangeReview moved = reviewChange(Sandbox{{"a.yaml", text}}.review(), Sandbox{{"b/c.yaml", text}}.review());
    QCOMPARE(verdictOf(moved).level, Level::NoChange);
}

void VerdictsTest::aPolicyThatArrivesWithItsChangeDoesNotPassTheGuard()
{
    const QByteArray policy = disruptionPolicy("{files: [{path: /etc/a, actions: [{type: None}]}]}");
    const QByteArray before = workerFileConfig("50-a", "/etc/a", "1");
    const QByteArray after = workerFileConfig("50-a", "/etc/a", "2");
    QCOMPARE(ruleIds(changeOfFile("a.yaml", before, after + policy).findings().errors()), u"disruption-not-allowed"_s);
    QCOMPARE(ruleIds(changeOfFile("a.yaml", before + policy, after + policy).findings().errors()), QString());
}

void VerdictsTest::aReviewerIsToldWhatNotToMiss_data()
{
    QTest::addColumn<QByteArray>("before");
    QTest::addColumn<QByteArray>("after");
    QTest::addColumn<QString>("alert");
    const auto row = [](const char *name, const QByteArray &before, const QByteArray &after, const char *alert) {
        QTest::newRow(name) << before << after << toText(alert);
    };
    const QByteArray ann = "{kind: User, name: ann}";
    const QByteArray everyone = "{kind: Group, name: 'system:authenticated'}";
    row("a one-way set", {}, featureGate("{featureSet: TechPreviewNoUpgrade}"),
        "The feature set becomes TechPreviewNoUpgrade. The cluster can never leave it, and can no longer upgrade.");
    row("unpaused", workerPool("paused: true"), workerPool("paused: false"),
        "The pool worker is unpaused. Its nodes take every change that has waited.");
    row("paused", workerPool("paused: false"), workerPool("paused: true"), "");
    row("wider waves", {}, workerPool("maxUnavailable: 50%"),
        "The pool worker updates more nodes at once: maxUnavailable rises to 50%.");
    row("narrower waves", workerPool("maxUnavailable: 3"), workerPool("maxUnavailable: 2"), "");
    row("a new admin", clusterBinding("cluster-admin", ann),
        clusterBinding("cluster-admin", ann + ", {kind: User, name: bo}"),
        "Wider rights: ClusterRoleBinding/b grants cluster-admin to User bo.");
    row("an admin fewer", clusterBinding("cluster-admin", ann + ", " + everyone), clusterBinding("cluster-admin", ann),
        "");
    row("a higher role", clusterBinding("view", ann), clusterBinding("system:openshift:scc:privileged", ann),
        "Wider rights: ClusterRoleBinding/b grants system:openshift:scc:privileged to User ann.");
    row("a system group", {}, clusterBinding("view", everyone),
        "Wider rights: ClusterRoleBinding/b grants view to Group system:authenticated.");
    row("a new viewer", {}, clusterBinding("view", ann), "");
    row("a removal", manifest("networking.k8s.io/v1", "NetworkPolicy", "deny\n  namespace: shop", "{}"), {},
        "Removed: NetworkPolicy/deny in shop.");
}

void VerdictsTest::aReviewerIsToldWhatNotToMiss()
{
    QFETCH(QByteArray, before);
    QFETCH(QByteArray, after);
    QFETCH(QString, alert);
    QStringList alerts;
    for (const Alert &each : changeOfFile("a.yaml", before, after).alerts)
        alerts.append(each.text);
    QCOMPARE(alerts.join(u'\n'), alert);
}

void VerdictsTest::aWrittenNamespaceIsNoPartOfAClusterScopedObject()
{
    const ChangeReview change = changeOfFile(
        "a.yaml", machineConfig("a", "worker", "{}"),
        QByteArray(machineConfig("a", "worker", "{}")).replace("  name: a\n", "  name: a\n  namespace: shop\n"));
    QCOMPARE(change.impact.after.cluster->last(kinds::machineConfig)->nameSpace, u"shop"_s);
    QCOMPARE(verdictOf(change).level, Level::NoChange);
}

void VerdictsTest::aChangedRenderingIsNeverNoChange()
{
    // The pin holds the value that the release has anyway.
    const QByteArray pin = kubeletConfig("pin", "worker", "{enforceNodeAllocatable: [pods]}");
    const QByteArray settings = "release: '4.21'\n";
    const Sandbox pinned{{"slipway.yaml", settings}, {"pin.yaml", pin}};
    const ChangeReview change = reviewChange(pinned.review(), Sandbox{{"slipway.yaml", settings}}.review());
    const PoolImpact &worker = *change.impact.pool(u"worker");
    QVERIFY(worker.transition.before.renderedName.get() != worker.transition.after.renderedName.get());
    QVERIFY2(verdictOf(change).details.first().startsWith(u"worker: "), qPrintable(verdictOf(change).details.first()));
    QVERIFY(!verdictOf(change).details.first().contains(u"no change"));
}

void VerdictsTest::theDumpIsThePreviousState()
{
    const Sandbox sandbox{{"slipway.yaml", "cluster: dump.yaml"},
                          {"dump.yaml", featureGate("{featureSet: TechPreviewNoUpgrade}")},
                          {"a.yaml", featureGate("{}")}};
    const Review result = sandbox.review();
    QVERIFY(std::ranges::contains(result.findings.errors(), Rule::GateSetIrreversible, &Finding::rule));
    QCOMPARE(readinessToInstall(result).state, Readiness::State::Blocked);
    QVERIFY(hasErrors(planExport(result, {.folder = sandbox.path("out")}).findings));

    sandbox.write("a.yaml", featureGate("{featureSet: TechPreviewNoUpgrade}"));
    QVERIFY(!hasErrors(sandbox.review().findings));
}

void VerdictsTest::againstTheClusterOnlyWhatTheManifestsSetCounts()
{
    const auto service = [](const QByteArray &name, const QByteArray &spec) {
        return manifest("v1", "Service", name, spec);
    };
    const Sandbox sandbox{{"slipway.yaml", "cluster: dump.yaml"},
                          {"dump.yaml",
                           service("a\n  uid: u", "{type: NodePort, sessionAffinity: None}")
                               + service("b\n  uid: v", "{type: NodePort}") + service("other", "{}")},
                          {"a.yaml",
                           service("a", "{type: NodePort}") + service("b", "{type: ClusterIP}")
                               + workerFileConfig("50-a", "/etc/a", "a")}};
    const Review now = sandbox.review();
    const Baseline running = readBaseline({ManifestState::Kind::Running, {}}, now.cluster, {}).value();
    const ChangeReview change = reviewChange(review(running.cluster), now);
    QStringList objects;
    for (const ObjectChange &object : change.objects)
        objects.append((QStringList{object.title(), object.typeName()} + object.fieldNames()).join(u' '));
    QCOMPARE(objects, (QStringList{u"MachineConfig/50-a added"_s, u"Service/b modified spec.type"_s}));
    QCOMPARE(verdictOf(change).headline, u"Nodes reboot."_s);
}

void VerdictsTest::nothingIsReadyOverWhatWasNotChecked()
{
    const Sandbox sandbox{{"a.yaml", workerFileConfig("50-a", "/etc/a", "a")},
                          {"slipway.yaml", "release: '4.20'\nsilence: [{rule: schema-none}, {rule: helm-chart}]"}};
    QCOMPARE(readinessToInstall(sandbox.review()).state, Readiness::State::Ready);
    QCOMPARE(readinessToUpgrade(sandbox.review(), planUpgrade(renderedOf(sandbox.review()), {4, 21})).state,
             Readiness::State::Ready);

    sandbox.write("b.yaml",
                  manifest("example.com/v1", "Registry", "a", "{}")
                      + manifest("example.com/v1", "Registry", "b", "{}"));
    sandbox.write("shop/Chart.yaml", "name: shop\n");
    const Review result = sandbox.review();
    QCOMPARE(result.coverage.describe(),
             u"1 of 3 objects checked; the Helm chart shop was not built; 2 Registries have no schema"_s);
    QCOMPARE(readinessToInstall(result).state, Readiness::State::Partial);
    QCOMPARE(readinessToUpgrade(result, planUpgrade(renderedOf(result), {4, 21})).state, Readiness::State::Partial);
}

const Registered<VerdictsTest> verdictsTest;

} // namespace slipway

#include "verdictstest.moc"
