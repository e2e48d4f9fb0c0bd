#include "cli/program.h"
#include "support/fleet.h"

namespace slipway {

class GatesAndKubeletsTest : public QObject
{
    Q_OBJECT

private slots:
    void kubeletsSaysWhoIsCutOffAndWhatIsSafe();
    void theMatrixAndTheHistoryTellTheProfilesApart();
    void anExportedPayloadBecomesAReleaseFile();
};

void GatesAndKubeletsTest::kubeletsSaysWhoIsCutOffAndWhatIsSafe()
{
    const Sandbox sandbox{{"a.yaml",
                           featureGate("{featureSet: TechPreviewNoUpgrade}") + minimumKubelet("1.34.0")
                               + kubeletNode("old", "v1.33.6") + kubeletNode("new", "v1.34.2")}};
    const Run run = runSlipway(sandbox, "kubelets --node old --verb list --resource pods");
    QCOMPARE(run.status, 1);
    QVERIFY(run.out.contains("The minimum 1.34.0 cuts off 1 of 2 nodes."));
    QVERIFY(run.out.contains("The highest safe minimum is 1.33.6."));
    QVERIFY(run.out.contains("asks to list pods: deny (it is below 1.34.0)"));
    QCOMPARE(runSlipway(sandbox, "kubelets -o json").json()["nodes"].items().at(1)["verdict"].utf8(), "denied");
    QCOMPARE(runSlipway(sandbox, "kubelets --node old").status, 2);
}

void GatesAndKubeletsTest::theMatrixAndTheHistoryTellTheProfilesApart()
{
    const QString matrix = toText(runSlipway({}, "gates --matrix --release 5.0").out).simplified();
    QVERIFY(matrix.contains(u" KarpenterOperator - - - standalone "));
    const Value last =
        runSlipway({}, "gates --history KarpenterOperator -o json").json()["history"]["releases"].items().last();
    QCOMPARE(last["SelfManagedHA"].utf8(), "DevPreview");
    QCOMPARE(last["Hypershift"].utf8(), "Nowhere");
    QVERIFY(runSlipway({}, "gates --history KarpenterOperater").err.contains("Did you mean KarpenterOperator?"));
}

void GatesAndKubeletsTest::anExportedPayloadBecomesAReleaseFile()
{
    const Sandbox sandbox{{"slipway.yaml",
                           "release: '5.0'\ndraftGates:\n- {name: Example, remove: true}\n"
                           "- {name: Mine, enabledIn: [{featureSet: DevPreviewNoUpgrade}]}\n"}};
    QCOMPARE(runSlipway(sandbox, "export --for payload --out api").status, 0);
    const Run run = runSlipway(sandbox, "release-file api --as 5.1");
    QVERIFY2(run.out.endsWith("kubernetes: \"1.37\"\nkubeletLag: {supported: 2, next: 3}\n\n"
                              "gates:\n  Mine: {from: DevPreview}\n  Example: ~\n"),
             run.out.constData());
    QVERIFY(run.out.contains("sources:\n  openshift/api: not recorded\n"));
    QVERIFY(runSlipway(sandbox, "release-file api --as 5.1 --api-commit 0123abc")
                .out.contains("  openshift/api: 0123abc\n  openshift/machine-config-operator: not recorded\n"));
    QVERIFY(runSlipway(sandbox, "release-file api --as 5.1 --api-commit main").status != 0);
}

const Registered<GatesAndKubeletsTest> gatesAndKubeletsTest;

} // namespace slipway

#include "gatesandkubeletstest.moc"
