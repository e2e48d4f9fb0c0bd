#include "support/pods.h"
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
    studio.click("Add a Deployment");
    QCOMPARE(podCell(studio, workloadList, u"my-project/Deployment/web"_s, 2), u"restricted-v2"_s);
    QVERIFY(studio.find<QLabel>("Assumed: Namespace my-project · Not simulated: webhooks, quotas")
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

const Registered<PodsTest> podsTest;

} // namespace slipway

#include "podstest.moc"
