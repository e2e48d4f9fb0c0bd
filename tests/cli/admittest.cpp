#include "program.h"
#include "support/pods.h"

namespace slipway {

class AdmitTest : public QObject
{
    Q_OBJECT

private slots:
    void textHasADiffForEachStepAndFoldsRoutine()
    {
        const Sandbox sandbox{{"a.yaml", vpaOperator() + masterAndTwoWorkers()}};
        const Run run = runSlipway(sandbox, "admit --release 5.0");
        QCOMPARE(run.status, 0);
        QVERIFY(run.out.contains("    + spec.nodeSelector[node-role.kubernetes.io/control-plane]: \"\"\n"));
        QVERIFY(run.out.contains("Fits 1 of 3 nodes: master-0\n"));
        QVERIFY(!run.out.contains("dnsPolicy"));
        QVERIFY(runSlipway(sandbox, "admit --full").out.contains("    + spec.dnsPolicy: ClusterFirst\n"));
        QVERIFY(!runSlipway(sandbox, "admit --brief").out.contains(" + "));
    }

    void aRefusalHasItsCauseAndRemediesAndFailsValidate()
    {
        const Sandbox sandbox{
            {"a.yaml", podManifest("bad", "securityContext: {runAsUser: 0}") + podManifest("good") + shopNamespace()}};
        const Run run = runSlipway(sandbox, "admit");
        QCOMPARE(run.status, 1);
        QVERIFY(run.out.contains("runAsUser is 0 (allowed: 5000 to 5999)"));
        QVERIFY(run.out.contains("way out: Remove spec.securityContext.runAsUser.\n"));
        QVERIFY(run.out.contains("1 admitted, 1 refused."));
        QCOMPARE(runSlipway(sandbox, "admit --only Pod/good").status, 0);
        QCOMPARE(runSlipway(sandbox, "admit --user system:admin").status, 0);
        QVERIFY(runSlipway(sandbox, "validate").out.contains("a.yaml:6:21: error: SecurityContextConstraint refuses"));
    }

    void jsonHasTheVerdictTheSccsAndTheNodes()
    {
        const Sandbox sandbox{
            {"a.yaml", podManifest("bad", "hostIPC: true") + podManifest("good") + masterAndTwoWorkers()}};
        const Value::Items pods = runSlipway(sandbox, "admit -o json").json()["pods"].items();
        QCOMPARE(pods[0]["deniedBy"].utf8(), "security.openshift.io/SecurityContextConstraint");
        QVERIFY(!pods[0]["pod"].exists());
        QCOMPARE(pods[0]["sccs"].items()[1]["reasons"].items()[0]["field"].utf8(), "spec.hostIPC");
        QCOMPARE(pods[1]["pod"]["status"]["qosClass"].utf8(), "BestEffort");
        QCOMPARE(pods[1]["nodes"].toStrings().join(u' '), u"worker-0 worker-1"_s);
    }

    void wrongUsageSaysWhatIsAllowed()
    {
        const Sandbox sandbox{{"a.yaml", podManifest("web")}};
        for (const auto &[words, hint] : {std::pair{"admit --subresource scale", "status, binding"},
                                          {"admit --operation delete", "create or update"},
                                          {"admit --adjuster old", "release, initial or none"},
                                          {"admit --namespace Shop", "lower-case"},
                                          {"admit --only Pod/wbe", "Did you mean Pod/web?"}}) {
            const Run run = runSlipway(sandbox, words);
            QCOMPARE(run.status, 2);
            QVERIFY2(run.err.contains(hint), run.err);
        }
    }
};

const Registered<AdmitTest> admitTest;

} // namespace slipway

#include "admittest.moc"
