#include "kubelet/authorizer.h"
#include "kubelet/census.h"
#include "kubelet/editing.h"
#include "support/fleet.h"
#include "support/sandbox.h"

namespace slipway {
namespace {

QByteArray techPreviewGate()
{
    return featureGate("{featureSet: TechPreviewNoUpgrade}");
}

KubeletPolicy policyOf(const QByteArray &manifests, Version release = {4, 21})
{
    return Sandbox{{"a.yaml", manifests}}.review({.release = release}).kubelets;
}

} // namespace

class KubeletsTest : public QObject
{
    Q_OBJECT

private slots:
    void aKubeletsVersionIsStrictSemver_data();
    void aKubeletsVersionIsStrictSemver();
    void theMinimumPassesFourLayers_data();
    void theMinimumPassesFourLayers();
    void skewDependsOnTheRelease_data();
    void skewDependsOnTheRelease();
    void aDeniedKubeletCanStillReportANewerVersion();
    void aDumpsOldNodeIsAnErrorAtTheMinimum();
    void aHostedMinimumIsJudgedByTheOldestVersionAlone();
    void aNodePoolMayLagButNeverLead();
    void cohortsKeepWhatCannotBeRead();
    void aPastedTableBecomesNodes();
};

void KubeletsTest::aKubeletsVersionIsStrictSemver_data()
{
    QTest::addColumn<QString>("read");
    for (const char *text : {"v1.33.4", "1.33.4", "v1.33.4+3fa0b2c", "v1.33.4-rc.1", "v1.33.4-20+015-dirty"})
        QTest::newRow(text) << u"1.33.4"_s;
    for (const char *text : {"v1.33", "V1.33.4", "vv1.33.4", "v1.033.4", "v1.33.4.1", "v1.33.4-rc.01", "v1.33.4+",
                             "v1.33.4+a_b", "v1..4", "v1.33.4 ", "v1.33.18446744073709551616", "v1.33.4+é"})
        QTest::newRow(text) << QString();
}

void KubeletsTest::aKubeletsVersionIsStrictSemver()
{
    const auto version = parseKubeletVersion(toText(QTest::currentDataTag()));
    QTEST(version ? version->toString() : QString(), "read");
}

void KubeletsTest::theMinimumPassesFourLayers_data()
{
    QTest::addColumn<QByteArray>("manifests");
    QTest::addColumn<bool>("isEnforced");
    QTest::addColumn<bool>("isAccepted");
    QTest::addColumn<QString>("rules");
    const QByteArray custom = featureGate("{featureSet: CustomNoUpgrade, customNoUpgrade: {}}");
    QTest::newRow("none") << minimumKubelet("''") << false << true << QString();
    QTest::newRow("met") << techPreviewGate() + minimumKubelet("1.34.9") << true << true << QString();
    QTest::newRow("patch too low") << techPreviewGate() + minimumKubelet("1.34.10") << true << false
                                   << u"kubelet-below-minimum"_s;
    QTest::newRow("gate off") << minimumKubelet("1.34.0") << false << false << u"kubelet-minimum-gate-off"_s;
    QTest::newRow("inert") << custom + minimumKubelet("1.34.10") << false << true << u"kubelet-minimum-not-enforced"_s;
    QTest::newRow("time bomb") << custom + minimumKubelet("'1.34'") << false << true
                               << u"kubelet-minimum-format kubelet-minimum-not-enforced"_s;
    QTest::newRow("a number") << techPreviewGate() + minimumKubelet("1.34") << false << false
                              << u"kubelet-minimum-format"_s;
    QTest::newRow("OpenShift's version") << techPreviewGate() + minimumKubelet("4.21.0") << true << false
                                         << u"kubelet-minimum-above-release kubelet-below-minimum"_s;
}

void KubeletsTest::theMinimumPassesFourLayers()
{
    QFETCH(QByteArray, manifests);
    const KubeletPolicy policy = policyOf(manifests + kubeletNode("a", "v1.34.9"));
    QTEST(policy.minimum.isEnforced(), "isEnforced");
    QTEST(policy.isAccepted, "isAccepted");
    QTEST(ruleIds(policy.findings), "rules");
}

void KubeletsTest::skewDependsOnTheRelease_data()
{
    QTest::addColumn<QString>("classes");
    const QString even =
        u"ahead of the API server, in step, blocks the next upgrade, blocks the next upgrade, unsupported"_s;
    const QString odd = u"ahead of the API server, in step, behind, unsupported, unsupported"_s;
    for (const char *release : {"4.18", "4.20", "4.22"})
        QTest::newRow(release) << even;
    for (const char *release : {"4.19", "4.21", "5.0"})
        QTest::newRow(release) << odd;
}

void KubeletsTest::skewDependsOnTheRelease()
{
    const ReleaseFacts &release = releaseFacts(parseVersion(toText(QTest::currentDataTag())).value_or(Version()));
    QStringList classes;
    for (int lag = -1; lag <= 3; ++lag) {
        const SemanticVersion kubelet{1, static_cast<quint64>(release.kubernetes.minor - lag), 0};
        classes.append(describeSkew(skewOf(kubelet, release, Profile::SelfManagedHA)));
    }
    QTEST(classes.join(u", "), "classes");
}

void KubeletsTest::aDeniedKubeletCanStillReportANewerVersion()
{
    const QByteArray manifests =
        techPreviewGate() + minimumKubelet("1.34.0") + kubeletNode("old", "v1.30.0") + kubeletNode("new", "v1.34.0");
    const KubeletPolicy policy = policyOf(manifests);
    QVERIFY(!authorizeKubelet(policy, u"old"_s, {u"update"_s, u"nodes/status"_s}).isDenied);
    QVERIFY(authorizeKubelet(policy, u"old"_s, {u"patch"_s, u"nodes/status"_s}).isDenied);
    QVERIFY(authorizeKubelet(policy, u"old"_s, {u"get"_s, u"nodes.config.openshift.io"_s}).isDenied);
    QVERIFY(authorizeKubelet(policy, u"stranger"_s, {u"create"_s, u"nodes"_s}).isDenied);
    QVERIFY(!authorizeKubelet(policy, u"new"_s, {u"list"_s, u"pods"_s}).isDenied);
    QVERIFY(!authorizeKubelet(policyOf(manifests, {4, 18}), u"old"_s, {u"list"_s, u"pods"_s}).isDenied);
}

void KubeletsTest::aDumpsOldNodeIsAnErrorAtTheMinimum()
{
    const Sandbox dump{{"nodes.yaml", kubeletNode("a", "v1.34.1")}};
    const Sandbox sandbox{{"a.yaml", techPreviewGate() + minimumKubelet("1.34.2")}};
    const Findings errors = errorsOf(sandbox.review({.dump = dump.path()}).findings);
    QCOMPARE(ruleIds(errors), u"kubelet-below-minimum"_s);
    QCOMPARE(errors.first().place.file, sandbox.path("a.yaml"));
    QCOMPARE(errors.first().place.object.title(), u"Node/a"_s);
}

void KubeletsTest::aHostedMinimumIsJudgedByTheOldestVersionAlone()
{
    const QByteArray cluster =
        hostedCluster("{featureGate: {featureSet: TechPreviewNoUpgrade}, node: {minimumKubeletVersion: 1.34.0}}");
    const Review met = Sandbox{{"a.yaml", cluster + kubeletNode("a", "v1.34.1")}}.review();
    QVERIFY(ruleIds(met.findings).endsWith(u"kubelet-minimum-hosted-proposal"));
    QVERIFY(!hasErrors(met.findings));
    QCOMPARE(hostedStatusOf(met.kubelets)["oldestKubeletVersion"].toString(), u"1.34.1"_s);
    QVERIFY(policyOf(cluster + kubeletNode("a", "dev")).isAccepted);
    QCOMPARE(ruleIds(errorsOf(policyOf(cluster + "status: {oldestKubeletVersion: 1.33.2}\n").findings)),
             u"kubelet-below-minimum"_s);
}

void KubeletsTest::aNodePoolMayLagButNeverLead()
{
    const KubeletPolicy policy =
        policyOf(hostedCluster("{}", "5.0.1") + nodePoolOfEdge("three", {}, "4.20.9")
                 + nodePoolOfEdge("four", {}, "4.19.9") + nodePoolOfEdge("ahead", {}, "5.0.2"));
    QCOMPARE(policy.findings.size(), 2);
    QCOMPARE(policy.findings[0].place.object.title(), u"NodePool/four"_s);
    QCOMPARE(policy.findings[1].place.object.title(), u"NodePool/ahead"_s);
}

void KubeletsTest::cohortsKeepWhatCannotBeRead()
{
    const Review review = Sandbox{{"a.yaml",
                                   kubeletNode("a", "v1.34.10") + kubeletNode("b", "v1.34.9+x", "master")
                                       + kubeletNode("c", "v1.34.9") + kubeletNode("d", "dev")}}
                              .review();
    QStringList cohorts;
    for (const VersionCohort &cohort : cohortsOf(review.kubelets, review.rendering))
        cohorts.append(cohort.title() + u' ' + cohort.byPool.keys().join(u'+'));
    QCOMPARE(cohorts.join(u", "), u"unparsable worker, 1.34.9 master+worker, 1.34.10 worker"_s);
    QVERIFY(!review.kubelets.highestSafeMinimum);
}

void KubeletsTest::aPastedTableBecomesNodes()
{
    const Sandbox sandbox;
    const auto edit = addPastedFleet(*sandbox.cluster(),
                                     "$ oc get nodes -o wide\r\nNAME STATUS ROLES AGE VERSION OS-IMAGE\r\n"
                                     "m0  Ready,SchedulingDisabled  control-plane,master  9d  v1.34.2  Some OS 9\r\n"
                                     "w0  NotReady  <none>  9d  v1.33.6  Some OS 9\r\n");
    QVERIFY(edit);
    sandbox.write("nodes.yaml", edit->edit.text);
    const KubeletPolicy policy = sandbox.review().kubelets;
    QCOMPARE(policy.kubelets.size(), 2);
    QCOMPARE(policy.highestSafeMinimum, SemanticVersion(1, 33, 6));
    QVERIFY(!addPastedFleet(*sandbox.cluster(), "error: You must be logged in").has_value());
}

const Registered<KubeletsTest> kubeletsTest;

} // namespace slipway

#include "kubeletstest.moc"
