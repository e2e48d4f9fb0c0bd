#include "support/pods.h"
#include "support/system.h"
#include "ui/studio.h"
#include "widgets/parts.h"

#include <QAbstractButton>
#include <QLineEdit>
#include <QTabBar>
#include <QTextBlock>

namespace slipway {
namespace {

constexpr QLatin1StringView workloadList("Workloads");
constexpr QLatin1StringView controlPlaneLine("node-role.kubernetes.io/control-plane: \"\"");

void openPodTab(Studio &studio, const QString &title)
{
    auto *tabs = studio.find<QTabBar>("Questions about the pod");
    for (int index = 0; index < tabs->count(); ++index) {
        if (tabs->tabText(index).startsWith(title))
            QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(index).center());
    }
    studio.settle();
}

QString podSide(Studio &studio, int side)
{
    return studio.find<SideBySide>()->comparison().texts.at(side);
}

QString podCell(Studio &studio, QAnyStringView list, const QString &key, int column)
{
    return studio.find<OutlineView>(list)->indexOfKey(key).siblingAtColumn(column).data().toString();
}

void retype(Studio &studio, QAnyStringView field, const QString &text)
{
    studio.find<QLineEdit>(field)->setFocus();
    studio.press(Qt::CTRL | Qt::Key_A);
    studio.type(text);
}

/// `spec` adds lines to the pod's spec.
QByteArray blockDeployment(const QByteArray &metadata, const QByteArray &spec)
{
    return "apiVersion: apps/v1\nkind: Deployment\nmetadata:\n  name: db\n" + metadata + R"(spec:
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
)" + spec
        + "      containers:\n        - name: db # ours\n          image: db:1\n";
}

} // namespace

class PodsTest : public QObject
{
    Q_OBJECT

private slots:
    void theVpaOperatorGainsTheControlPlaneRoleOnStandaloneAndNotOnHosted();
    void theStepperVisitsTheStepsThatActAndRoutineUnfolds();
    void aChangedLineLeadsToItsCause();
    void eachPolicyIsAStepWithItsChangeOrItsVerdict();
    void grantingTheAdvisedSccAdmitsARefusedPod();
    void anotherUserOrNamespaceChangesTheVerdictAndNoFile();
    void nodesAreListedWithWhyTheOthersDoNotFit();
    void aRuleDraftedFromAPodActsOnIt();
    void theEmptyViewOffersADeploymentAndSaysWhatItAssumes();
    void withOneFileOpenAFormThatNeedsAnotherSaysSo();
    void aGrantAsksForTheNamespaceThatTheWorkloadLacks();
    void theVpaOperatorOnAnOlderReleaseSaysThatALaterOneDiffers();
    void theSmallestFixIsMadeInTheWorkloadAsWritten();
    void aFixMeetsPodSecurityButNeverTakesAVolumeAway();
    void aChartIsFixedInItsValuesOrGetsAGrantAsATemplate();
    void onAProjectorAddedValuesStayInSight();
    void sketchedMastersKeepAPodWithoutTolerationsOff();
    void aLineThatATemplateSpellsOutIsFixedThere();
};

void PodsTest::theVpaOperatorGainsTheControlPlaneRoleOnStandaloneAndNotOnHosted()
{
    const Sandbox sandbox{{"a.yaml", vpaOperator()}, {"slipway.yaml", "release: '5.0'\n"}};
    Studio studio(sandbox.path());
    studio.click("Pods");
    QVERIFY(!podSide(studio, 0).contains(controlPlaneLine));
    QVERIFY(podSide(studio, 1).contains(u"# NodeSelectorAdjuster\n    "_s + controlPlaneLine));
    openPodTab(studio, u"Standalone and Hosted"_s);
    QVERIFY(podSide(studio, 0).contains(controlPlaneLine));
    QVERIFY(podSide(studio, 1).contains(u"kubernetes.io/os: linux"));
    QVERIFY(!podSide(studio, 1).contains(controlPlaneLine));

    openPodTab(studio, u"Changes"_s);
    studio.choose("Topology", u"Hosted"_s);
    QVERIFY(podSide(studio, 1).contains(u"openshift.io/scc: restricted-v2"));
    QVERIFY(!podSide(studio, 1).contains(controlPlaneLine));
}

void PodsTest::theStepperVisitsTheStepsThatActAndRoutineUnfolds()
{
    const Sandbox sandbox{{"a.yaml", podManifest("web")}};
    Studio studio(sandbox.path());
    studio.click("Pods");
    QVERIFY(!podSide(studio, 1).contains(u"dnsPolicy"));
    studio.find<QAbstractButton>("Routine changes")->setFocus();
    studio.press(Qt::Key_Space);
    QVERIFY(podSide(studio, 1).contains(u"dnsPolicy"));
    studio.click("Next Step");
    studio.click("Next Step");
    QCOMPARE(studio.find<SideBySide>()->comparison().titles[1], u"After ServiceAccount"_s);
    QVERIFY(studio.banners().contains(u"mounts its token"));
    QVERIFY(podSide(studio, 0).contains(u"dnsPolicy") && !podSide(studio, 0).contains(u"kube-api-access"));

    openPodTab(studio, u"Steps"_s);
    studio.clickRow("Steps of the chain", u"5"_s);
    studio.press(Qt::Key_Return);
    QCOMPARE(studio.find<SideBySide>()->comparison().titles[1], u"After Priority"_s);
}

void PodsTest::eachPolicyIsAStepWithItsChangeOrItsVerdict()
{
    const QByteArray policies = mutatingPolicy("team", "Object{metadata: Object.metadata{labels: {'team': 'shop'}}}")
        + validatingPolicy("advice", "validations: [{expression: 'false', message: pin the image}]",
                           "validationActions: [Warn]")
        + validatingPolicy("rights", "validations: [{expression: \"authorizer.path('/').check('get').allowed()\"}]");
    const Sandbox sandbox{
        {"a.yaml", podManifest("web")}, {"policies.yaml", policies}, {"slipway.yaml", "release: '5.0'\n"}};
    Studio studio(sandbox.path());
    studio.click("Pods");
    QVERIFY(podSide(studio, 1).contains(u"# MutatingAdmissionPolicy team\n  labels:\n    team: shop"));

    openPodTab(studio, u"Steps"_s);
    QMap<QString, QString> keys;
    for (int step = 0; step < 40; ++step)
        keys.insert(podCell(studio, "Steps of the chain", QString::number(step), 0), QString::number(step));
    QCOMPARE(podCell(studio, "Steps of the chain", keys[u"ValidatingAdmissionPolicy advice"_s], 1), u"warns"_s);
    QCOMPARE(podCell(studio, "Steps of the chain", keys[u"ValidatingAdmissionPolicy rights"_s], 1), u"unknown"_s);
    studio.clickRow("Steps of the chain", keys[u"MutatingAdmissionPolicy team"_s]);
    studio.press(Qt::Key_Return);
    QCOMPARE(studio.find<SideBySide>()->comparison().titles[1], u"After MutatingAdmissionPolicy team"_s);
    QVERIFY(!podSide(studio, 0).contains(u"team: shop") && podSide(studio, 1).contains(u"team: shop"));
    studio.click("Show Cause");
    QVERIFY(studio.editor()->toPlainText().contains(u"kind: MutatingAdmissionPolicy"));
}

void PodsTest::aChangedLineLeadsToItsCause()
{
    const Sandbox sandbox{{"a.yaml", podManifest("web")},
                          {"shop.yaml", shopNamespace({}, "openshift.io/node-selector: disk=ssd")}};
    Studio studio(sandbox.path());
    studio.click("Pods");
    DiffPane *admitted = studio.find<SideBySide>()->pane(1);
    QVERIFY(admitted->find(u"disk: ssd"_s));
    QTest::keyClick(admitted, Qt::Key_Return);
    studio.settle();
    QVERIFY(studio.editor()->textCursor().block().text().contains(u"openshift.io/node-selector"));
}

void PodsTest::grantingTheAdvisedSccAdmitsARefusedPod()
{
    const Sandbox sandbox{{"a.yaml", podManifest("fine") + podManifest("db", "securityContext: {runAsUser: 999}")}};
    Studio studio(sandbox.path());
    studio.click("Pods");
    QCOMPARE(studio.find<OutlineView>(workloadList)->currentRow().key, u"shop/Pod/db"_s);
    QVERIFY(studio.banners().contains(u"Remove spec.securityContext.runAsUser."));
    openPodTab(studio, u"SCCs"_s);
    QVERIFY(podCell(studio, "SCCs in the order tried", u"restricted-v2/0"_s, 2).startsWith(u"runAsUser is 999"));
    studio.click("Grant nonroot-v2");
    QVERIFY(studio.text().contains("name: system:openshift:scc:nonroot-v2"));
    QCOMPARE(podCell(studio, workloadList, u"shop/Pod/db"_s, 2), u"nonroot-v2"_s);
}

void PodsTest::anotherUserOrNamespaceChangesTheVerdictAndNoFile()
{
    const Sandbox sandbox{{"a.yaml", podManifest("agent", "hostPID: true") + podManifest("web")}};
    Studio studio(sandbox.path());
    studio.click("Pods");
    studio.clickRow(workloadList, u"shop/Pod/web"_s);
    studio.click("Try As");
    retype(studio, "Groups", u"ops, system:cluster-admins"_s);
    QCOMPARE(podCell(studio, workloadList, u"shop/Pod/agent"_s, 2), u"hostaccess"_s);
    retype(studio, "Namespace", u"default"_s);
    QCOMPARE(studio.find<OutlineView>(workloadList)->currentRow().key, u"default/Pod/web"_s);
    QCOMPARE(podCell(studio, workloadList, u"default/Pod/web"_s, 2), u"no SCC"_s);
    studio.click("Try As");
    QCOMPARE(podCell(studio, workloadList, u"shop/Pod/agent"_s, 2), u"refused"_s);
    QVERIFY(studio.window().session().modifiedDocuments().isEmpty());
}

void PodsTest::nodesAreListedWithWhyTheOthersDoNotFit()
{
    const Sandbox sandbox{{"a.yaml", podManifest("web", "nodeSelector: {disk: ssd}") + masterAndTwoWorkers()}};
    Studio studio(sandbox.path());
    studio.click("Pods");
    openPodTab(studio, u"Nodes (1)"_s);
    QCOMPARE(podCell(studio, "Where the pod can run", u"fits\nworker-1"_s, 0), u"worker-1"_s);
    QCOMPARE(podCell(studio, "Where the pod can run", u"no label disk=ssd"_s, 1), u"2 nodes"_s);
    studio.moveAfter(u"disk: ssd"_s);
    studio.type(u"x"_s);
    QCOMPARE(podCell(studio, workloadList, u"shop/Pod/web"_s, 3), u"0 of 3 nodes"_s);
    QVERIFY(studio.banners().contains(u"stays pending"));
}

void PodsTest::aRuleDraftedFromAPodActsOnIt()
{
    const Sandbox sandbox{{"a.yaml", podManifest("operator", {}, {}, "labels: {app: operator}")}};
    Studio studio(sandbox.path());
    studio.click("Pods");
    studio.click(u"Draft Rule…");
    retype(studio, "With the labels", u"app"_s);
    QVERIFY(!studio.button("Add to slipway.yaml")->isEnabled());
    studio.type(u"=oper"_s);
    QVERIFY(studio.banners().contains(u"would not act"));
    studio.type(u"ator"_s);
    studio.click("Add to slipway.yaml");
    QVERIFY(studio.text().contains("draftAdjusters:\n- name: operator\n"));
    QVERIFY(podSide(studio, 1).contains(controlPlaneLine));

    studio.click(u"Draft Rule…");
    retype(studio, "Add the labels", u"zone=a"_s);
    studio.click("Add to slipway.yaml");
    QCOMPARE(studio.text().count("- name: operator"), 1);
    QVERIFY(podSide(studio, 1).contains(u"zone: a") && !podSide(studio, 1).contains(controlPlaneLine));
}

void PodsTest::theEmptyViewOffersADeploymentAndSaysWhatItAssumes()
{
    const Sandbox sandbox{{"a.yaml", featureGate("{}")}};
    Studio studio(sandbox.path());
    studio.click("Pods");
    studio.click("Add a Deployment…");
    studio.type(u"shop"_s);
    studio.click("Add");
    QCOMPARE(podCell(studio, workloadList, u"shop/Deployment/web"_s, 2), u"restricted-v2"_s);
    QVERIFY(studio.find<QLabel>("Assumed: Namespace shop · Not simulated: webhooks, quotas")
                ->toolTip()
                .contains(u"UID range"));
}

void PodsTest::withOneFileOpenAFormThatNeedsAnotherSaysSo()
{
    const Sandbox sandbox{{"a.yaml", podManifest("operator", {}, {}, "labels: {app: operator}")}};
    Studio studio(sandbox.path("a.yaml"));
    studio.click("Pods");
    studio.click(u"Draft Rule…");
    studio.click("Add to slipway.yaml");
    QCOMPARE(studio.question(), u"The edit was not made."_s);
    QVERIFY(studio.window().session().modifiedDocuments().isEmpty());
}

void PodsTest::aGrantAsksForTheNamespaceThatTheWorkloadLacks()
{
    const Sandbox sandbox{{"a.yaml", blockDeployment({}, "      securityContext: {runAsUser: 999}\n")}};
    Studio studio(sandbox.path());
    studio.click("Pods");
    openPodTab(studio, u"SCCs"_s);
    studio.click("Grant nonroot-v2");
    studio.click("Grant");
    QVERIFY(studio.banners().contains(u"Name the namespace"));
    studio.type(u"shop"_s);
    studio.click("Grant");
    QVERIFY(studio.text().contains("namespace: shop") && !studio.text().contains("my-project"));
    QCOMPARE(podCell(studio, workloadList, u"shop/Deployment/db"_s, 2), u"nonroot-v2"_s);
}

void PodsTest::theVpaOperatorOnAnOlderReleaseSaysThatALaterOneDiffers()
{
    const Sandbox sandbox{{"a.yaml", vpaOperator() + podManifest("web")}, {"slipway.yaml", "release: '4.22'\n"}};
    Studio studio(sandbox.path());
    studio.click("Pods");
    openPodTab(studio, u"Standalone and Hosted"_s);
    QVERIFY2(studio.banners().contains(u"from 5.0 on they differ"), qPrintable(studio.banners()));
    QCOMPARE(podSide(studio, 0), podSide(studio, 1));
    studio.click("Show 5.0");
    QVERIFY(podSide(studio, 0).contains(controlPlaneLine) && !podSide(studio, 1).contains(controlPlaneLine));
    studio.clickRow(workloadList, u"shop/Pod/web"_s);
    QVERIFY(!studio.banners().contains(u"5.0"));
}

void PodsTest::theSmallestFixIsMadeInTheWorkloadAsWritten()
{
    const QByteArray metadata = "  namespace: shop\n";
    const QByteArray refused = blockDeployment(metadata, "      securityContext:\n        runAsUser: 999\n")
        + "          securityContext:\n            capabilities:\n              add: [NET_BIND_SERVICE, NET_RAW]\n";
    const Sandbox sandbox{{"a.yaml", refused}};
    Studio studio(sandbox.path());
    studio.click("Pods");
    QVERIFY2(studio.banners().contains(u"Remove spec.template.spec.securityContext.runAsUser;"),
             qPrintable(studio.banners()));
    studio.clickRow(workloadList, u"shop/Deployment/db"_s);
    studio.press(Qt::Key_Return);
    QCOMPARE(studio.editor()->textCursor().block().text().trimmed(), u"runAsUser: 999"_s);

    studio.click("Apply the Fix");
    QCOMPARE(podCell(studio, workloadList, u"shop/Deployment/db"_s, 2), u"restricted-v2"_s);
    QVERIFY2(studio.text().startsWith(blockDeployment(metadata, {})) && studio.text().contains("NET_BIND_SERVICE"),
             studio.text());
    studio.editor()->undo();
    QCOMPARE(studio.text(), refused);
}

void PodsTest::aFixMeetsPodSecurityButNeverTakesAVolumeAway()
{
    const Sandbox sandbox{
        {"a.yaml", podManifest("agent", "volumes: [{name: logs, hostPath: {path: /var/log}}]")},
        {"b.yaml", blockDeployment("  namespace: core\n", {})},
        {"c.yaml",
         manifest("v1", "Namespace",
                  "core\n  labels: {openshift.io/run-level: '1', pod-security.kubernetes.io/enforce: restricted}",
                  "{}")}};
    Studio studio(sandbox.path());
    studio.click("Pods");
    QVERIFY(studio.banners().contains(u"hostPath") && !studio.button("Apply the Fix"));
    studio.clickRow(workloadList, u"core/Deployment/db"_s);
    studio.click("Apply the Fix");
    QCOMPARE(podCell(studio, workloadList, u"core/Deployment/db"_s, 2), u"no SCC"_s);
}

void PodsTest::aChartIsFixedInItsValuesOrGetsAGrantAsATemplate()
{
    // It prints the Deployment with the values in place of the action, and any grant with a namespace.
    constexpr const char *script = R"(echo ---; echo '# Source: shop/templates/db.yaml'
while IFS= read -r line; do
    case $line in *toYaml*) sed -n 's/^  /        /p' "$3/values.yaml" ;; *) echo "$line" ;; esac
done <"$3/templates/db.yaml"
for grant in "$3"/templates/*uses*; do
    if [ -f "$grant" ]; then echo ---; sed 's/{{ .Release.Namespace }}/my-project/' "$grant"; fi
done)";
    const QByteArray values = "context:\n  runAsNonRoot: true\n  runAsUser: 999\n";
    const Sandbox sandbox{
        {"Chart.yaml", "name: shop"},
        {"values.yaml", values},
        {"templates/db.yaml",
         blockDeployment({}, "      securityContext:\n        {{- toYaml .Values.context | nindent 8 }}\n")}};
    const StandInProgram helm(script, "helm");
    Studio studio(sandbox.path());
    studio.click("Pods");
    studio.click("Render with Helm");
    QCOMPARE(studio.find<Headline>()->text(), u"The cluster refuses the pod."_s);
    studio.click("Apply the Fix");
    QCOMPARE(studio.text(), "context:\n  runAsNonRoot: true\n");
    QCOMPARE(podCell(studio, workloadList, u"my-project/Deployment/db"_s, 2), u"restricted-v2"_s);

    studio.editor()->undo();
    studio.settle();
    openPodTab(studio, u"SCCs"_s);
    studio.click("Grant nonroot-v2");
    QVERIFY(studio.text().contains("namespace: {{ .Release.Namespace }}") && !studio.text().contains("my-project"));
    QCOMPARE(podCell(studio, workloadList, u"my-project/Deployment/db"_s, 2), u"nonroot-v2"_s);
}

void PodsTest::onAProjectorAddedValuesStayInSight()
{
    const Sandbox sandbox{{"a.yaml", podManifest("web")}};
    Studio studio(sandbox.path());
    studio.window().resize(1280, 720);
    studio.click("Pods");
    const auto *list = studio.find<OutlineView>(workloadList);
    QVERIFY(list->height() < 2 * list->sizeHintForRow(0));
    QVERIFY(podSide(studio, 1).contains(u"seccomp.security.alpha.kubernetes.io/pod:\n      runtime/default"));
    DiffPane *admitted = studio.find<SideBySide>()->pane(1);
    QVERIFY(admitted->find(u"image: "_s));
    QTest::keyClick(admitted, Qt::Key_Return);
    studio.settle();
    QVERIFY(studio.editor()->textCursor().block().text().contains(u"image"));
}

void PodsTest::sketchedMastersKeepAPodWithoutTolerationsOff()
{
    const Sandbox sandbox{{"a.yaml", podManifest("web", "nodeSelector: {node-role.kubernetes.io/control-plane: ''}")}};
    Studio studio(sandbox.path());
    studio.click("Kubelets");
    studio.click("Sketch a Fleet…");
    studio.click("Add Nodes");
    studio.click("Pods");
    QCOMPARE(podCell(studio, workloadList, u"shop/Pod/web"_s, 3), u"0 of 6 nodes"_s);
    QVERIFY(studio.banners().contains(u"node-role.kubernetes.io/master"));
}

void PodsTest::aLineThatATemplateSpellsOutIsFixedThere()
{
    const QByteArray context = "      securityContext:\n        runAsNonRoot: true\n";
    const Sandbox sandbox{{"Chart.yaml", "name: shop"},
                          {"templates/db.yaml", blockDeployment({}, context + "        runAsUser: 999\n")}};
    const StandInProgram helm(R"(echo ---; echo '# Source: shop/templates/db.yaml'; cat "$3/templates/db.yaml")",
                              "helm");
    Studio studio(sandbox.path());
    studio.click("Pods");
    studio.click("Render with Helm");
    studio.click("Apply the Fix");
    QCOMPARE(studio.text(), blockDeployment({}, context));
}

const Registered<PodsTest> podsTest;

} // namespace slipway

#include "podstest.moc"
