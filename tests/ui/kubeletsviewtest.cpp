#include "support/fleet.h"
#include "ui/studio.h"
#include "views/kubelets/fleetchart.h"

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
    QCOMPARE(verdictShown(studio, u"older"_s), u"denied"_s);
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

    studio.click("Turn the Gate On…");
    studio.click("Use Custom");
    QCOMPARE(verdictShown(studio, u"older"_s), u"denied"_s);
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
    QCOMPARE(answer(u"Your request"_s), u"passed on"_s);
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
    QCOMPARE(verdictShown(studio, u"odd"_s), u"unparsable"_s);
    QVERIFY(studio.find<FleetChart>()->accessibleDescription().contains(u"1 node at unparsable"));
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

    studio.find<QComboBox>("Minimum")->setFocus();
    studio.press(Qt::CTRL | Qt::Key_A);
    studio.press(Qt::Key_Backspace);
    studio.press(Qt::Key_Return);
    QCOMPARE(studio.text(), cluster);
}

const Registered<KubeletsViewTest> kubeletsViewTest;

} // namespace slipway

#include "kubeletsviewtest.moc"
