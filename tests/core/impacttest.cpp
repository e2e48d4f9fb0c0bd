#include "document/reader.h"
#include "impact/changetext.h"
#include "impact/policyoffer.h"
#include "impact/registriesdrain.h"
#include "impact/wording.h"
#include "support/changes.h"

namespace slipway {
namespace {

constexpr const char *restartChrony =
    "{files: [{path: /etc/chrony.conf, actions: [{type: Restart, restart: {serviceName: chronyd.service}}]}]}";

/// Two folders over the same cluster.
struct Step {
    Step(const QByteArray &before, const QByteArray &after, Version release = {4, 20}, const QByteArray &cluster = {})
        : sandbox{{"old/a.yaml", before}, {"new/a.yaml", after}, {"cluster/dump.yaml", cluster}}
    {
        const auto side = [&](const char *folder) {
            const QString dump = cluster.isEmpty() ? QString() : sandbox.path("cluster");
            return renderedOf(sandbox.cluster({.paths = {sandbox.path(folder)}, .release = release, .dump = dump}));
        };
        impact = impactOf(side("old"), side("new"));
    }

    const Transition &worker() const { return impact.pool(u"worker")->transition; }
    QString line() const { return describeConsequences(impact).join(u" · "); }

    Sandbox sandbox;
    Impact impact;
};

QByteArray withIgnition(const QByteArray &fields)
{
    return machineConfig("60-b", "worker", "{config: {ignition: {version: 3.4.0}, " + fields + "}}");
}

QByteArray chrony(const QByteArray &text)
{
    return workerFileConfig("50-time", "/etc/chrony.conf", text);
}

QByteArray workers(int count)
{
    QByteArray nodes;
    for (int number = 1; number <= count; ++number)
        nodes += nodeWithRole('w' + QByteArray::number(number), "worker");
    return nodes;
}

Value registriesFile(const QByteArray &toml)
{
    return Value::map({{"contents", Value::map({{"source", QByteArray("data:," + toml.toPercentEncoding())}})}});
}

} // namespace

class ImpactTest : public QObject
{
    Q_OBJECT

private slots:
    void thePolicyDecidesTheActions_data();
    void thePolicyDecidesTheActions();
    void someChangesCannotBeApplied_data();
    void someChangesCannotBeApplied();
    void registriesDrainUnlessOnlyDigestMirrorsAreAdded_data();
    void registriesDrainUnlessOnlyDigestMirrorsAreAdded();
    void kernelArgumentsSplitOutsideQuotesAndCountRepeats();
    void eachChangeLeadsToTheLineBehindIt();
    void aChangedMirrorLeadsToItsOwnObjectAndADeletedOneLeavesTheDump();
    void wavesGoByZoneAndAnUnavailableNodeNarrowsThem();
    void aRelabelledNodeTakesTheDifferenceBetweenItsPools();
    void installConfigCountsTheNodesWhereThereAreNone();
    void aDeletedObjectGoesFromTheClusterWithAllThatItOwns();
    void theOfferedPolicySparesTheRebootButMustComeFirst();
    void noPolicyIsOfferedWhereNodesRebootAnyway();
    void aProfilesAnnotationIsAChangeToo();
    void aChangedProfileCountsAsAReboot();
    void credentialsInAChangedTextAreHidden_data();
    void credentialsInAChangedTextAreHidden();
};

void ImpactTest::thePolicyDecidesTheActions_data()
{
    QTest::addColumn<QByteArray>("path");
    QTest::addColumn<QByteArray>("others");
    QTest::addColumn<QString>("release");
    QTest::addColumn<QString>("actions");
    const auto row = [](const char *name, const char *path, const QByteArray &others, const char *release,
                        const char *actions) {
        QTest::newRow(name) << QByteArray(path) << others << toText(release) << toText(actions);
    };
    const QByteArray gateOff =
        featureGate("{featureSet: CustomNoUpgrade, customNoUpgrade: {disabled: [NodeDisruptionPolicy]}}");
    row("no policy", "/etc/chrony.conf", {}, "4.20", "Reboot");
    row("the user's", "/etc/chrony.conf", disruptionPolicy(restartChrony), "4.20", "Restart:chronyd.service");
    row("a default folder", "/etc/crio/policies/a.json", {}, "4.20", "Reload:crio.service");
    row("no mere prefix", "/etc/crio/policies.d", {}, "4.20", "Reboot");
    row("before its release", "/etc/iri-registry/a", {}, "4.21", "Reboot");
    row("from its release on", "/etc/iri-registry/a", {}, "5.0", "Restart:iri-registry.service");
    row("the longest path", "/etc/a/b/c",
        disruptionPolicy(
            "{files: [{path: /etc/a/b, actions: [{type: Drain}]}, {path: /etc/a, actions: [{type: None}]}]}"),
        "4.20", "Drain");
    row("the root matches nothing", "/etc/a", disruptionPolicy("{files: [{path: /, actions: [{type: None}]}]}"), "4.20",
        "Reboot");
    row("an invalid policy", "/etc/a", disruptionPolicy("{files: [{path: /etc/a, actions: [{type: Restart}]}]}"),
        "4.20", "Reboot");
    row("actions without a dash", "/etc/a", disruptionPolicy("{files: [{path: /etc/a, actions: {type: None}}]}"),
        "4.20", "Reboot");
    row("no service", "/etc/a", disruptionPolicy("{files: [{path: /etc/a, actions: [{type: Restart, restart: {}}]}]}"),
        "4.20", "Reboot");
    row("one path twice", "/etc/a",
        disruptionPolicy(
            "{files: [{path: /etc/a, actions: [{type: Drain}]}, {path: /etc/a, actions: [{type: None}]}]}"),
        "4.20", "Drain");
    row("the gate is off", "/etc/chrony.conf", gateOff + disruptionPolicy(restartChrony), "4.19", "Reboot");
    row("the gate is gone", "/etc/chrony.conf", gateOff + disruptionPolicy(restartChrony), "4.20",
        "Restart:chronyd.service");
    row("the fixed table is not deep", "/etc/nmstate/openshift/a/b", gateOff, "4.19", "Reboot");
}

void ImpactTest::thePolicyDecidesTheActions()
{
    QFETCH(QByteArray, path);
    QFETCH(QByteArray, others);
    QFETCH(QString, release);
    const Step step(workerFileConfig("60-a", path, "one") + others, workerFileConfig("60-a", path, "two") + others,
                    parseVersion(release).value());
    QTEST(namesOf(step.worker().actions).join(u' '), "actions");
    QVERIFY(!step.impact.pool(u"master")->transition.isChanged);
}

void ImpactTest::someChangesCannotBeApplied_data()
{
    QTest::addColumn<QByteArray>("kept");
    QTest::addColumn<QByteArray>("added");
    QTest::addColumn<QString>("reason");
    QTest::newRow("a group") << QByteArray() << withIgnition("passwd: {groups: [{name: ops}]}") << u"groups"_s;
    QTest::newRow("a link") << QByteArray() << withIgnition("storage: {links: [{path: /etc/a, target: /b}]}")
                            << u"links"_s;
    QTest::newRow("FIPS") << QByteArray() << machineConfig("60-b", "worker", "{fips: true}") << u"fips"_s;
    QTest::newRow("a key, beside a second user")
        << machineConfig("50-a", "worker", "{config: {ignition: {version: 3.4.0}, passwd: {users: [{name: ops}]}}}")
        << withIgnition("passwd: {users: [{name: core, sshAuthorizedKeys: [a]}]}") << u"users"_s;
    QTest::newRow("anything, beside a file with append") << withIgnition(
        "storage: {files: [{path: /etc/a, contents: {source: 'data:,'}, append: [{source: 'data:,a'}]}]}")
                                                         << chrony("a") << u"append"_s;
    QTest::newRow("unreadable registries")
        << QByteArray() << workerFileConfig("60-b", "/etc/containers/registries.conf", "[[") << u"registries-conf"_s;
}

void ImpactTest::someChangesCannotBeApplied()
{
    QFETCH(QByteArray, kept);
    QFETCH(QByteArray, added);
    const Step step(kept, kept + added);
    QVERIFY(step.worker().reconciliation.refusal);
    QTEST(step.worker().reconciliation.refusal->reason, "reason");
    QCOMPARE(step.line(), u"worker: cannot be applied · master: no change"_s);
    QCOMPARE(errorsOf(step.impact.findings).size(), 1);
    QCOMPARE(step.impact.findings.first().place.object.title(), u"MachineConfigPool/worker"_s);
    QCOMPARE(step.impact.findings.first().place.file, step.sandbox.path("new/a.yaml"));
}

void ImpactTest::registriesDrainUnlessOnlyDigestMirrorsAreAdded_data()
{
    QTest::addColumn<QByteArray>("before");
    QTest::addColumn<QByteArray>("after");
    QTest::addColumn<QString>("answer");
    const QByteArray registry = "[[registry]]\nlocation = 'a.io'\n";
    const QByteArray forTags = "[[registry.mirror]]\nlocation = 'm.io'\n";
    const QByteArray forDigests = forTags + "pull-from-mirror = 'digest-only'\n";
    const auto row = [](const char *name, const QByteArray &before, const QByteArray &after, const char *answer) {
        QTest::newRow(name) << before << after << toText(answer);
    };
    row("a digest mirror", {}, registry + forDigests, "");
    row("written inline", registry + forDigests,
        "registry = [{location = 'a.io', mirror = [{location = 'm.io', pull-from-mirror = 'digest-only'}]}]", "");
    row("narrowed", registry + forTags, registry + forDigests, "");
    row("a tag mirror", {}, registry + forTags, "the mirror m.io of a.io serves tags");
    row("a mirror goes", registry + forDigests, registry, "the mirror m.io of a.io is removed");
    row("blocked", registry, registry + "blocked = true", "a.io is blocked");
    row("a search registry in front", "unqualified-search-registries = ['a']",
        "unqualified-search-registries = ['b', 'a']", "the search registries change other than at the end");
    row("a wrong type", {}, registry + "blocked = 'yes'",
        "the new registries.conf, since the value in its line 3 has the wrong type");
    row("not TOML", "\n=", {}, "the old registries.conf, since its line 2 is not TOML");
}

void ImpactTest::registriesDrainUnlessOnlyDigestMirrorsAreAdded()
{
    QFETCH(QByteArray, before);
    QFETCH(QByteArray, after);
    const Result<QString> answer = whyRegistriesDrain(registriesFile(before), registriesFile(after));
    QTEST(answer ? *answer : answer.error(), "answer");
}

void ImpactTest::kernelArgumentsSplitOutsideQuotesAndCountRepeats()
{
    const Step step(machineConfig("60-a", "worker", "{kernelArguments: [a, b]}"),
                    machineConfig("60-a", "worker", "{kernelArguments: ['a  c=\"x y\"', a]}"));
    QCOMPARE(step.worker().addedArguments(), QStringList({u"c=\"x y\""_s, u"a"_s}));
    QCOMPARE(step.worker().removedArguments(), QStringList{u"b"_s});
    QVERIFY(step.worker().reboots());
}

void ImpactTest::eachChangeLeadsToTheLineBehindIt()
{
    const auto sourceOf = [](const QByteArray &before, const QByteArray &after) {
        const Step step(before, after);
        const ChangeSource source = step.worker().changes.value(0).source;
        return fileAndLine(source.place).remove(step.sandbox.path()) + (source.isOld ? u" (old)"_s : QString());
    };
    QCOMPARE(sourceOf(chrony("a"), chrony("b")), u"/new/a.yaml:11"_s);
    // What comes to light is the same as ever: the cause is the config that no longer hides it.
    QCOMPARE(sourceOf(chrony("a") + workerFileConfig("60-b", "/etc/chrony.conf", "b"), chrony("a")),
             u"/old/a.yaml:21 (old)"_s);
    QCOMPARE(sourceOf(kubeletConfig("k", "worker", "\n    maxPods: 300\n    podPidsLimit: 5000"),
                      kubeletConfig("k", "worker", "\n    maxPods: 300\n    podPidsLimit: 6000")),
             u"/new/a.yaml:10"_s);
    QCOMPARE(sourceOf(machineConfig("60-a", "worker", "\n  kernelArguments:\n  - a"),
                      machineConfig("60-a", "worker", "\n  kernelArguments:\n  - a\n  - b")),
             u"/new/a.yaml:10"_s);
}

void ImpactTest::aChangedMirrorLeadsToItsOwnObjectAndADeletedOneLeavesTheDump()
{
    const auto mirrorSet = [](const QByteArray &name, const QByteArray &mirror) {
        return manifest("config.openshift.io/v1", "ImageDigestMirrorSet", name,
                        "\n  imageDigestMirrors:\n  - source: " + name + ".io\n    mirrors:\n    - " + mirror);
    };
    const Step changed(mirrorSet("a", "m.io") + mirrorSet("b", "m.io"),
                       mirrorSet("a", "m.io") + mirrorSet("b", "n.io"));
    QCOMPARE(changed.worker().mainChange()->source.place.position.line, 20);
    QCOMPARE(reasonForDrain(changed.worker()), u"Nodes drain first, since the mirror m.io of b.io is removed."_s);

    const QByteArray dumped = workerFileConfig("99-worker-generated-registries\n  annotations: {"
                                                   + QByteArray(annotations::generatedBy) + ": a}",
                                               "/etc/containers/registries.conf", "[[registry]]\nlocation = 'a.io'");
    const Step deleted(mirrorSet("a", "m.io"), {}, {4, 20}, mirrorSet("a", "m.io") + dumped);
    QCOMPARE(reasonForDrain(deleted.worker()), u"Nodes drain first, since a.io is removed."_s);
    QVERIFY(deleted.worker().mainChange()->source.isOld);
    QVERIFY(!deleted.worker().after.origins[nodePaths::registries].last().entry["contents"]["source"].utf8().contains(
        "a.io"));
}

void ImpactTest::wavesGoByZoneAndAnUnavailableNodeNarrowsThem()
{
    const QByteArray cluster = workerPool("maxUnavailable: 50%") + workers(4)
        + nodeWithRole("w5", "worker", "    topology.kubernetes.io/zone: a")
        + nodeWithRole("w6", "worker", "spec: {unschedulable: true}");
    const Step step({}, chrony("a"), {4, 20}, cluster);
    const Rollout rollout = step.impact.pool(u"worker")->rollout.value();
    QCOMPARE(rollout.waves, QList<QStringList>({{u"w5"_s, u"w1"_s}, {u"w2"_s, u"w3"_s}, {u"w4"_s}}));
    QCOMPARE(rollout.waiting, QStringList{u"w6"_s});
    QCOMPARE(ruleIds(step.impact.findings), u"rollout-stalled"_s);

    const Step paused({}, chrony("a"), {4, 20}, workerPool("paused: true") + workers(2));
    QCOMPARE(paused.line(), u"worker: 2 nodes reboot once it is unpaused · master: no change"_s);
    QCOMPARE(ruleIds(paused.impact.findings), u"pool-paused"_s);
}

void ImpactTest::aRelabelledNodeTakesTheDifferenceBetweenItsPools()
{
    const QByteArray pool = customPool("infra").replace(
                                "spec: {", "spec: {nodeSelector: {matchLabels: {node-role.kubernetes.io/infra: ''}}, ")
        + machineConfig("60-a", "infra", "{kernelArguments: [nosmt]}");
    const Step step(pool + workers(1), pool + nodeWithRole("w1", "infra"));
    QCOMPARE(step.impact.moves.size(), 1);
    QCOMPARE(step.line(), u"infra, master and worker: no change · 1 node changes pool, and 1 node reboots"_s);
    QCOMPARE(forbidDisruption(step.impact, Disruption::Reboot).value(0).place.object.title(), u"Node/w1"_s);
}

void ImpactTest::installConfigCountsTheNodesWhereThereAreNone()
{
    const Sandbox sandbox{{"install-config.yaml", "apiVersion: v1\ncompute: [{name: worker, replicas: 12}]\n"}};
    const RenderedCluster before = renderedOf(sandbox.cluster());
    sandbox.write("a.yaml", chrony("a"));
    QCOMPARE(describeConsequences(impactOf(before, renderedOf(sandbox.cluster()))).value(0),
             u"worker: 12 nodes reboot"_s);
}

void ImpactTest::aDeletedObjectGoesFromTheClusterWithAllThatItOwns()
{
    const QByteArray own = kubeletConfig("pods", "worker", "{maxPods: 300}") + chrony("a");
    const QByteArray generated = workerFileConfig(
        "99-worker-generated-kubelet\n  ownerReferences: [{kind: KubeletConfig, name: pods}]\n  annotations: {"
            + QByteArray(annotations::generatedBy) + ": a}",
        "/etc/kubernetes/kubelet.conf", "maxPods: 300");
    const Step step(own, {}, {4, 20}, own + generated + workerFileConfig("70-c", "/etc/stays", "a"));
    QCOMPARE(step.worker().changes.size(), 2);
    QCOMPARE(step.worker().changes[0].type, NodeChange::Type::Removed);
    QVERIFY(textOfChange(step.worker().changes[1], Secrets::Masked).texts[1].contains(u"maxPods: 250"));
}

void ImpactTest::theOfferedPolicySparesTheRebootButMustComeFirst()
{
    const QByteArray unit = withIgnition("systemd: {units: [{name: a.service, contents: '[Unit]'}]}");
    for (const QByteArray &existing :
         {QByteArray(), disruptionPolicy("{files: [{path: /b, actions: [{type: None}]}]}")}) {
        const Step step(existing + chrony("a"), existing + chrony("b") + unit);
        const auto edit = addPolicies(*step.impact.after.cluster, missingPolicies(step.impact));
        QVERIFY(edit);
        const QByteArray edited = applied(step.impact.after.cluster->sources->bytesOf(edit->file), edit->edit);
        const Step spared(existing + chrony("a"), existing.isEmpty() ? edited + chrony("b") + unit : edited);
        QCOMPARE(namesOf(spared.worker().actions).join(u' '),
                 u"Restart:chronyd.service DaemonReload Restart:a.service"_s);
        QCOMPARE(ruleIds(spared.impact.findings), u"policy-not-applied-yet"_s);
        QCOMPARE(ruleIds(errorsOf(review(spared.impact.after.cluster).findings)), QString());
    }
}

void ImpactTest::noPolicyIsOfferedWhereNodesRebootAnyway()
{
    QCOMPARE(missingPolicies(Step({}, chrony("a")).impact).size(), 1);
    QVERIFY(missingPolicies(Step({}, chrony("a") + machineConfig("60-a", "worker", "{kernelArguments: [a]}")).impact)
                .isEmpty());
    QVERIFY(missingPolicies(Step({}, kubeletConfig("k", "worker", "{maxPods: 300}")).impact).isEmpty());
}

void ImpactTest::aProfilesAnnotationIsAChangeToo()
{
    const auto profile = [](const QByteArray &annotations) {
        return manifest("performance.openshift.io/v2", "PerformanceProfile", "a\n  annotations: " + annotations,
                        "{cpu: {reserved: 0-1, isolated: 2-3}, nodeSelector: {node-role.kubernetes.io/worker: ''}}");
    };
    QVERIFY(Step(profile("{}"), profile("{performance.openshift.io/enable-rps: 'true'}")).worker().reboots());
    QVERIFY(!Step(profile("{}"), profile("{example.com/owner: ran}")).worker().isChanged);
}

void ImpactTest::aChangedProfileCountsAsAReboot()
{
    const Step step(workerProfile("cpu: {reserved: '0', isolated: 1-3}"),
                    workerProfile("cpu: {reserved: '0', isolated: 1-7}"));
    QCOMPARE(step.worker().mainChange()->source.place.field, u"spec.cpu.isolated"_s);
    QCOMPARE(step.line(), u"worker: nodes reboot · master: no change"_s);
    QCOMPARE(ruleIds(forbidDisruption(step.impact, Disruption::Drain)), u"disruption-not-allowed"_s);
}

void ImpactTest::credentialsInAChangedTextAreHidden_data()
{
    QTest::addColumn<QByteArray>("config");
    QTest::newRow("the pull secret") << workerFileConfig("60-a", "/var/lib/kubelet/config.json", "hunter2");
    QTest::newRow("a private key") << workerFileConfig(
        "60-a", "/etc/a.pem", "-----BEGIN PRIVATE KEY-----\nhunter2\n-----END PRIVATE KEY-----");
    QTest::newRow("a setting") << workerFileConfig("60-a", "/etc/iscsi/iscsid.conf",
                                                   "node.session.auth.password = hunter2");
    for (const char *text :
         {"kind: Secret\ndata: {a: hunter2}", "password: |\n  hunter2\n", R"({"password": "a\"hunter2"})",
          "http://me:p@hunter2@proxy", "login me password hunter2", "auth_pass hunter2", "DB_PASS=hunter2",
          "Authorization: Basic hunter2", "curl -fsu me:hunter2 a", "podman login -u me \\\n -p hunter2",
          "register --activationkey hunter2", "proxy=me:hunter2@proxy", "proxy=http://hunter2:word@proxy",
          "http://me@corp:hunter2@proxy"})
        QTest::newRow(text) << workerFileConfig("60-a", "/etc/a.conf", text);
    QTest::newRow("a proxy in a unit") << withIgnition(
        "systemd: {units: [{name: a.service, contents: \"[Service]\\nEnvironment=P=http://me:hunter2@proxy\"}]}");
    QTest::newRow("a password's hash") << withIgnition("passwd: {users: [{name: core, passwordHash: hunter2}]}");
    QTest::newRow("a kernel argument") << machineConfig("60-a", "worker",
                                                        "{kernelArguments: [rd.iscsi.password=hunter2]}");
}

void ImpactTest::credentialsInAChangedTextAreHidden()
{
    QFETCH(QByteArray, config);
    const NodeChange change = Step({}, config).worker().changes.value(0);
    QVERIFY(textOfChange(change, Secrets::Revealed).texts[1].contains(u"hunter2"));
    QVERIFY(!textOfChange(change, Secrets::Masked).texts[1].contains(u"hunter2"));
}

const Registered<ImpactTest> impactTest;

} // namespace slipway

#include "impacttest.moc"
