#include "support/changes.h"
#include "upgrade/pinning.h"

namespace slipway {
namespace {

Upgrade upgradeOf(const Sandbox &sandbox, const char *from, const char *to)
{
    return planUpgrade(renderedOf(sandbox.cluster({.release = parseVersion(toText(from))})),
                       parseVersion(toText(to)).value());
}

/// Such as "failSwapOn=adopted systemReservedCgroup=kept".
QString statesOf(const Upgrade &upgrade, QStringView pool)
{
    QStringList states;
    for (const DefaultChange &change : upgrade.pool(pool)->defaults)
        states.append(phrase(u"%1=%2", change.field, stateName(change.state())));
    return states.join(u' ');
}

Upgrade pinned(const Upgrade &upgrade, const PinChoice &choice)
{
    return planUpgrade(renderedOf(withPins(*upgrade.origin.cluster, makePins(upgrade, choice))), upgrade.to);
}

QByteArray adminAcks(const QByteArray &data)
{
    return "---\napiVersion: v1\nkind: ConfigMap\nmetadata: {name: admin-acks, namespace: openshift-config}\ndata: "
        + data + '\n';
}

QByteArray workerKubeletConf(const Sandbox &sandbox, Version release)
{
    return fileOnNodes(*renderedOf(sandbox.cluster({.release = release})).rendering.pool(u"worker"),
                       nodePaths::kubeletConf);
}

} // namespace

class UpgradeTest : public QObject
{
    Q_OBJECT

private slots:
    void eachHopHasItsOwnBlockers_data();
    void eachHopHasItsOwnBlockers();
    void onlyALaterReleaseCanBeReached();
    void anUpgradedClusterKeepsWhatAFreshOneLacks();
    void noManifestIsBlamedForWhatTheReleaseChanges();
    void aKubeletConfigPinHoldsAndTheProposedMachineConfigDoesNot();
    void aPinGoesIntoThePoolsOwnKubeletConfig();
    void whatCannotBePinnedIsSaid();
    void aPinReplacesNoFileThatHoldsMore();
    void aPinReplacesAnEarlierOneUnlessThatWasEdited();
    void aBadDraftIsLeftOut_data();
    void aBadDraftIsLeftOut();
    void aProfileStandsAtItsPlaceAmongTheKubeletConfigs();
    void aProfileReservesMemoryAndNeedsOnePool();
};

void UpgradeTest::eachHopHasItsOwnBlockers_data()
{
    QTest::addColumn<QByteArray>("manifests");
    QTest::addColumn<QByteArray>("from");
    QTest::addColumn<QByteArray>("to");
    QTest::addColumn<QString>("errors");
    const auto row = [](const char *name, const QByteArray &manifests, const char *from, const char *to,
                        const char *errors) {
        QTest::newRow(name) << manifests << QByteArray(from) << QByteArray(to) << toText(errors);
    };
    const auto bootImage = [](const QByteArray &version) {
        return manifest("operator.openshift.io/v1", "MachineConfiguration", "cluster",
                        "{bootImageSkewEnforcement: {mode: Manual, manual: {rhcosVersion: " + version + "}}}");
    };
    const QByteArray mirrors = manifest("config.openshift.io/v1", "ImageDigestMirrorSet", "a", "{}");
    row("nothing", {}, "4.20", "4.22", "|");
    row("a feature set", featureGate("{featureSet: TechPreviewNoUpgrade}"), "4.20", "4.22", "upgrade-feature-set|");
    row("cgroup v1", manifest("config.openshift.io/v1", "Node", "cluster", "{cgroupMode: v1}"), "4.18", "4.20",
        "upgrade-cgroup-v1|");
    row("a later refusal", kubeletConfig("a", "worker", "{failSwapOn: false}"), "4.19", "4.22",
        "|upgrade-config-refused|");
    row("paused from an even release", workerPool("paused: true"), "4.20", "4.22", "|");
    row("paused from an odd release", workerPool("paused: true"), "4.19", "4.21", "|upgrade-kubelet-skew");
    row("a lagging node", nodeWithRole("w", "worker", "status: {nodeInfo: {kubeletVersion: v1.32.5}}"), "4.20", "4.22",
        "upgrade-kubelet-skew|");
    row("an ack without quotes", mirrors + adminAcks("{ack-4.20-sigstore-in-4.21: true}"), "4.20", "4.21",
        "upgrade-admin-ack");
    row("an ack", mirrors + adminAcks("{ack-4.20-sigstore-in-4.21: 'true'}"), "4.20", "4.21", "");
    row("an old boot image", bootImage("412.86.202306132230-0"), "4.21", "5.0", "|upgrade-boot-image-skew");
    row("a recent boot image", bootImage("9.6.20251023-0"), "4.21", "5.0", "|");
}

void UpgradeTest::eachHopHasItsOwnBlockers()
{
    QFETCH(QByteArray, manifests);
    QFETCH(QByteArray, from);
    QFETCH(QByteArray, to);
    QStringList errors;
    for (const Hop &hop : upgradeOf({{"a.yaml", manifests}}, from.constData(), to.constData()).hops)
        errors.append(ruleIds(errorsOf(hop.findings)));
    QTEST(errors.join(u'|'), "errors");
}

void UpgradeTest::onlyALaterReleaseCanBeReached()
{
    const Upgrade upgrade = upgradeOf({}, "4.21", "4.21");
    QCOMPARE(ruleIds(upgrade.findings), u"upgrade-path"_s);
    QVERIFY(upgrade.hops.isEmpty() && upgrade.pools.isEmpty());
    QVERIFY(makePins(upgrade, {PinKind::MachineConfig}).manifests.isEmpty());
}

void UpgradeTest::anUpgradedClusterKeepsWhatAFreshOneLacks()
{
    const Upgrade upgrade = upgradeOf({}, "4.19", "4.21");
    QCOMPARE(statesOf(upgrade, u"worker"), u"autoSizingReserved=kept failSwapOn=adopted"_s);
    QCOMPARE(upgrade.pool(u"worker")->defaults.first().setBy, u"50-worker-auto-sizing-disabled"_s);
    QVERIFY(upgrade.impact.after.rendering.pool(u"worker")->spec["kernelArguments"].toStrings().contains(u"psi=0"));
    QCOMPARE(upgrade.pool(u"worker")->reboots, 2);
}

void UpgradeTest::noManifestIsBlamedForWhatTheReleaseChanges()
{
    const Upgrade upgrade =
        upgradeOf({{"a.yaml", featureGate("{}") + kubeletConfig("a", "worker", "{maxPods: 300}")}}, "4.21", "4.22");
    const NodeChange change = upgrade.impact.pool(u"worker")->transition.changes.value(0);
    QCOMPARE(change.name, nodePaths::kubeletConf);
    QCOMPARE(change.source.place.file, QString());
}

void UpgradeTest::aKubeletConfigPinHoldsAndTheProposedMachineConfigDoesNot()
{
    const Upgrade upgrade = upgradeOf({{"a.yaml", customPool("infra")}}, "4.21", "4.22");
    const QString adopted = u"enforceNodeAllocatable=adopted systemReservedCgroup=adopted"_s;
    const QString kept = u"enforceNodeAllocatable=kept systemReservedCgroup=kept"_s;
    QCOMPARE(statesOf(upgrade, u"infra"), adopted);

    const Upgrade proposed = pinned(upgrade, {PinKind::MachineConfig});
    QCOMPARE(statesOf(proposed, u"worker"), adopted);
    QCOMPARE(proposed.pool(u"worker")->pins.value(0).shadowedBy, u"98-worker-generated-kubelet"_s);
    const Upgrade frozen = pinned(upgrade, {PinKind::MachineConfig, u"99"_s});
    QCOMPARE(statesOf(frozen, u"infra"), kept);
    QVERIFY(frozen.pool(u"infra")->pins.value(0).freezesFile());

    const Upgrade holding = pinned(upgrade, {});
    QCOMPARE(statesOf(holding, u"worker"), kept);
    QCOMPARE(statesOf(holding, u"infra"), kept);
    QCOMPARE(ruleIds(holding.findings), u"pin-removable pin-removable"_s);
    QCOMPARE(statesOf(planUpgrade(renderedOf(withoutPins(holding)), holding.to), u"infra"), adopted);
}

void UpgradeTest::aPinGoesIntoThePoolsOwnKubeletConfig()
{
    const Sandbox sandbox{{"a.yaml", kubeletConfig("pods", "worker", "\n    maxPods: 300 # dense")}};
    const Upgrade upgrade = upgradeOf(sandbox, "4.21", "4.22");
    const Pinning pinning = makePins(upgrade, {});
    QCOMPARE(pinning.manifests.size(), 1);
    const auto edit = addPin(*upgrade.origin.cluster, pinning.manifests.first());
    QVERIFY(edit);
    sandbox.write("a.yaml", applied(sandbox.read("a.yaml"), edit->edit));
    QVERIFY(sandbox.read("a.yaml").contains("maxPods: 300 # dense"));
    const Upgrade amended = upgradeOf(sandbox, "4.21", "4.22");
    QVERIFY(amended.pool(u"worker")->adopted().isEmpty());
    const Upgrade bare = planUpgrade(renderedOf(withoutPins(amended)), amended.to);
    QCOMPARE(bare.pool(u"worker")->adopted().size(), 2);
    QCOMPARE(kubeletValueOf(*bare.impact.after.rendering.pool(u"worker"), u"maxPods"_s).toInteger(), 300);
}

void UpgradeTest::whatCannotBePinnedIsSaid()
{
    const Pinning swap = makePins(upgradeOf({}, "4.20", "4.21"), {});
    QCOMPARE(ruleIds(swap.findings), u"pin-impossible"_s);
    QVERIFY(swap.manifests.isEmpty());
    const Sandbox unlabelled{{"a.yaml", customPool("infra").replace(labels::poolPrefix, "example.com/")}};
    QCOMPARE(ruleIds(makePins(upgradeOf(unlabelled, "4.21", "4.22"), {}).findings), u"pin-pool-unlabelled"_s);
}

void UpgradeTest::aPinReplacesNoFileThatHoldsMore()
{
    const QByteArray text = kubeletConfig("pods", "worker", "{maxPods: 300}") + customPool("infra");
    const Sandbox sandbox{{"pods.yaml", text}};
    const Pinning pinning = makePins(upgradeOf(sandbox, "4.21", "4.22"), {});
    QVERIFY(!writePins(pinning, sandbox.path()));
    QCOMPARE(sandbox.read("pods.yaml"), text);
    for (int run = 0; run < 2; ++run)
        QCOMPARE(writePins(pinning, sandbox.path("pins")).value_or(QStringList()).join(u' '),
                 u"pin-infra-kubelet-defaults.yaml pods.yaml"_s);
}

void UpgradeTest::aPinReplacesAnEarlierOneUnlessThatWasEdited()
{
    const Sandbox out;
    const auto writeFor = [&](const QByteArray &settings) {
        const Sandbox sandbox{{"a.yaml", kubeletConfig("pods", "worker", settings)}};
        return writePins(makePins(upgradeOf(sandbox, "4.21", "4.22"), {}), out.path()).has_value();
    };
    QVERIFY(writeFor("{maxPods: 300}"));
    QVERIFY(writeFor("{maxPods: 400}"));
    out.write("pods.yaml", out.read("pods.yaml").replace("400", "500"));
    QVERIFY(!writeFor("{maxPods: 400}"));
    QVERIFY(out.read("pods.yaml").contains("maxPods: 500"));
}

void UpgradeTest::aBadDraftIsLeftOut_data()
{
    QTest::addColumn<QByteArray>("draft");
    QTest::addColumn<bool>("isValid");
    QTest::newRow("a release without quotes") << "{release: 4.20, kubelet: {maxPods: 500}}"_ba << true;
    QTest::newRow("an unknown release") << "{release: '4.99', kubelet: {maxPods: 500}}"_ba << false;
    QTest::newRow("an unknown role") << "{release: '4.20', roles: [infra], kubelet: {maxPods: 500}}"_ba << false;
    QTest::newRow("an unknown field") << "{release: '4.20', kubelet: {maxPods: 500, maxPod: 1}}"_ba << false;
    QTest::newRow("a path for a pin") << "{release: '4.20', kubelet: {maxPods: 500}, pin: {name: ../a}}"_ba << false;
    QTest::newRow("no fields") << "{release: '4.20'}"_ba << false;
    QTest::newRow("no mapping") << "4.20"_ba << false;
}

void UpgradeTest::aBadDraftIsLeftOut()
{
    QFETCH(QByteArray, draft);
    QFETCH(bool, isValid);
    const Sandbox sandbox{{"slipway.yaml", "draftDefaults: [" + draft + ']'}};
    QCOMPARE(ruleIds(sandbox.review().findings), isValid ? QString() : u"draft-default-invalid"_s);
    QCOMPARE(workerKubeletConf(sandbox, {4, 21}).contains("maxPods: 500"), isValid);
    QVERIFY(workerKubeletConf(sandbox, {4, 19}).contains("maxPods: 250"));
}

void UpgradeTest::aProfileStandsAtItsPlaceAmongTheKubeletConfigs()
{
    const QByteArray profile = workerProfile("cpu: {reserved: '33,0,1,32', isolated: '2-31'}");
    const QByteArray other = kubeletConfig("pods", "worker", "{maxPods: 300}");
    QVERIFY(workerKubeletConf({{"a.yaml", other + profile}}, {4, 22}).contains("reservedSystemCPUs: 33,0,1,32\n"));
    QVERIFY(workerKubeletConf({{"a.yaml", other + profile}}, {5, 0}).contains("reservedSystemCPUs: 0-1,32-33\n"));
    QVERIFY(!workerKubeletConf({{"a.yaml", profile + other}}, {4, 22}).contains("reservedSystemCPUs"));
}

void UpgradeTest::aProfileReservesMemoryAndNeedsOnePool()
{
    const QByteArray profile = workerProfile(
        "cpu: {reserved: '0', isolated: '1'}, numa: {topologyPolicy: restricted}, realTimeKernel: {enabled: true}");
    const Sandbox sandbox{{"a.yaml", profile}};
    QVERIFY(workerKubeletConf(sandbox, {4, 22}).contains("memory: 1100Mi"));
    QCOMPARE(sandbox.review().rendering.pool(u"worker")->spec["kernelType"].toString(), u"realtime"_s);
    sandbox.write("a.yaml", QByteArray(profile).replace("/worker", "/edge"));
    QCOMPARE(ruleIds(errorsOf(sandbox.review().findings)), u"profile-no-pool"_s);
}

const Registered<UpgradeTest> upgradeTest;

} // namespace slipway

#include "upgradetest.moc"
