#include "support/fleet.h"
#include "ui/studio.h"
#include "views/kubelets/fleetchart.h"
#include "widgets/parts.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QComboBox>
#include <QSpinBox>
#include <QTabWidget>

namespace slipway {
namespace {

QByteArray threeNodes()
{
    return kubeletNode("new", "v1.34.2") + kubeletNode("old", "v1.33.6") + kubeletNode("older", "v1.33.1");
}

QString verdictShown(const Studio &studio, const QString &node)
{
    return studio.find<OutlineView>("Nodes")->indexOfKey(u"Node/"_s + node).siblingAtColumn(1).data().toString();
}

} // namespace

class KubeletsViewTest : public QObject
{
    Q_OBJECT

private slots:
    void draggingTheMinimumPastANodeDeniesIt();
    void theKeysMoveTheMinimumAndTheBannerTurnsTheGateOn();
    void anUnparsableVersionIsShown();
    void aFleetIsSketchedOrPasted();
    void aHostedMinimumGoesIntoTheHostedCluster();
    void pastedNodesKeepTheirStatus();
    void aMinimumWithTheGateOffIsOneErrorAndNoNodeBelowItIsGreen();
};

void KubeletsViewTest::draggingTheMinimumPastANodeDeniesIt()
{
    const Sandbox sandbox{
        {"a.yaml", featureGate("{featureSet: TechPreviewNoUpgrade}") + minimumKubelet("1.33.0 # ours")},
        {"nodes.yaml", threeNodes()}};
    Studio studio(sandbox.path());
    studio.click("Kubelets");
    QCOMPARE(verdictShown(studio, u"older"_s), u"allowed"_s);

    auto *chart = studio.find<FleetChart>();
    QTest::mousePress(chart, Qt::LeftButton, {}, {50, chart->lineY(3)});
    QTest::mouseMove(chart, {50, chart->lineY(2) + 4});
    QTest::mouseRelease(chart, Qt::LeftButton, {}, {50, chart->lineY(2) + 4});
    studio.settle();
    QVERIFY(studio.text().contains("minimumKubeletVersion: 1.33.6 # ours\n"));
    QCOMPARE(verdictShown(studio, u"older"_s), u"cut off"_s);
    QCOMPARE(verdictShown(studio, u"old"_s), u"allowed"_s);
    QVERIFY(studio.banners().contains(u"cuts off 1 of 3 nodes"));

    studio.click("Use 1.33.1");
    QCOMPARE(verdictShown(studio, u"older"_s), u"allowed"_s);
}

void KubeletsViewTest::theKeysMoveTheMinimumAndTheBannerTurnsTheGateOn()
{
    const Sandbox sandbox{{"nodes.yaml", threeNodes()}};
    Studio studio(sandbox.path());
    studio.click("Kubelets");
    studio.find<FleetChart>()->setFocus();
    studio.press(Qt::Key_Up);
    studio.press(Qt::Key_Up);
    QCOMPARE(studio.results().shown->kubelets.minimum.text(), u"1.33.6"_s);
    QCOMPARE(verdictShown(studio, u"older"_s), u"would be cut off"_s);

    studio.button("Turn the Gate On…")->setFocus();
    studio.press(Qt::Key_Space);
    studio.click("Use Custom");
    QVERIFY(!studio.find<QComboBox>("Release")->hasFocus());
    QCOMPARE(verdictShown(studio, u"older"_s), u"cut off"_s);
    studio.find<QTabWidget>("Details")->setCurrentIndex(1);
    studio.find<QWidget>("Resource")->setFocus();
    studio.type(u"nodes"_s);
    const auto answer = [&](const QString &purpose) {
        return studio.find<OutlineView>("What the node may do")
            ->indexOfKey(purpose)
            .siblingAtColumn(1)
            .data()
            .toString();
    };
    QCOMPARE(answer(u"Your request"_s), u"not blocked"_s);
    QCOMPARE(answer(u"Stay Ready"_s), u"denied"_s);

    studio.find<FleetChart>()->setFocus();
    studio.press(Qt::Key_Delete);
    QVERIFY(!studio.results().shown->kubelets.minimum.isSet());
}

void KubeletsViewTest::anUnparsableVersionIsShown()
{
    const Sandbox sandbox{{"nodes.yaml", threeNodes() + kubeletNode("odd", "<b>dev")}};
    Studio studio(sandbox.path());
    studio.click("Kubelets");
    QCOMPARE(verdictShown(studio, u"odd"_s), u"allowed"_s);
    QVERIFY(studio.find<FleetChart>()->accessibleDescription().contains(u"1 node at unreadable"));
}

void KubeletsViewTest::aFleetIsSketchedOrPasted()
{
    const Sandbox sandbox{{"slipway.yaml", "release: '4.21'\n"}};
    Studio studio(sandbox.path());
    studio.click("Kubelets");
    studio.click("Sketch a Fleet…");
    studio.click("Another Line");
    studio.find<QSpinBox>("Nodes in line 3")->setValue(40);
    studio.find<QComboBox>("Kubelet in line 3")->setEditText(u"1.33"_s);
    studio.click("Add Nodes");
    QVERIFY(studio.banners().contains(u"not a kubelet version"));
    studio.find<QComboBox>("Kubelet in line 3")->setEditText(u"1.33.5"_s);
    studio.click("Add Nodes");
    QVERIFY(studio.find<FleetChart>()->accessibleDescription().startsWith(u"6 nodes at 1.34.0. 40 nodes at 1.33.5."));

    studio.editor()->undo();
    studio.settle();
    QApplication::clipboard()->setText(toText(threeNodes()));
    studio.click("Paste Nodes");
    QCOMPARE(studio.results().shown->kubelets.kubelets.size(), 3);
}

void KubeletsViewTest::aHostedMinimumGoesIntoTheHostedCluster()
{
    const QByteArray cluster = hostedCluster("\n    featureGate: {featureSet: TechPreviewNoUpgrade}");
    const Sandbox sandbox{{"a.yaml", cluster}, {"nodes.yaml", threeNodes()}};
    Studio studio(sandbox.path());
    studio.click("Kubelets");
    studio.click("Use the highest safe minimum");
    QCOMPARE(studio.text(), cluster + "    node:\n      minimumKubeletVersion: 1.33.1\n");
    QVERIFY(!hasErrors(studio.results().findings));

    studio.find<QComboBox>("Minimum version")->setFocus();
    studio.press(Qt::CTRL | Qt::Key_A);
    studio.press(Qt::Key_Backspace);
    studio.press(Qt::Key_Return);
    QCOMPARE(studio.text(), cluster);
}

void KubeletsViewTest::pastedNodesKeepTheirStatus()
{
    const Sandbox sandbox{{"slipway.yaml", "release: '4.21'\n"}};
    Studio studio(sandbox.path());
    studio.click("Kubelets");
    QApplication::clipboard()->setText(uR"(NAME   STATUS                     ROLES    AGE   VERSION
fine   Ready                      worker   9d    v1.34.2
down   NotReady                   worker   9d    v1.34.2
held   Ready,SchedulingDisabled   worker   9d    v1.33.6
)"_s);
    studio.click("Paste Nodes");
    const auto status = [&](const QString &node) {
        return studio.find<OutlineView>("Nodes")->indexOfKey(u"Node/"_s + node).siblingAtColumn(3).data().toString();
    };
    QCOMPARE(status(u"fine"_s), u"Ready"_s);
    QCOMPARE(status(u"down"_s), u"NotReady"_s);
    QCOMPARE(status(u"held"_s), u"Ready, cordoned"_s);
    QCOMPARE(studio.find<Headline>()->text(),
             u"3 nodes run kubelet 1.33.6 to 1.34.2. The control plane has Kubernetes 1.34."_s);
}

void KubeletsViewTest::aMinimumWithTheGateOffIsOneErrorAndNoNodeBelowItIsGreen()
{
    const Sandbox sandbox{{"a.yaml", minimumKubelet("1.34.0")},
                          {"nodes.yaml", threeNodes() + kubeletNode("odd", "dev")},
                          {"slipway.yaml", "release: '4.21'\n"}};
    Studio studio(sandbox.path());
    studio.click("Kubelets");
    QCOMPARE(ruleIds(errorsOf(studio.results().findings)), u"kubelet-minimum-gate-off"_s);
    QCOMPARE(verdictShown(studio, u"new"_s), u"allowed"_s);
    QCOMPARE(verdictShown(studio, u"old"_s), u"would be cut off"_s);
    QCOMPARE(verdictShown(studio, u"odd"_s), u"would be cut off"_s);
}

const Registered<KubeletsViewTest> kubeletsViewTest;

} // namespace slipway

#include "kubeletsviewtest.moc"
