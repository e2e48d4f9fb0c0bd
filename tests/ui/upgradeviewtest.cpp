#include "views/upgrade/upgradeview.h"
#include "support/changes.h"
#include "support/pods.h"
#include "ui/studio.h"
#include "widgets/routestrip.h"

#include <QAbstractButton>
#include <QComboBox>

namespace slipway {
namespace {

constexpr QLatin1StringView upgradeTree("Hops and pools");
constexpr QStringView newDefault = u"systemReservedCgroup: /system.slice";

/// The state that a row under the pool worker shows, and the words beside it.
QString workerRow(Studio &studio, const QString &name)
{
    studio.clickRow(upgradeTree, u"pool/worker/"_s + name);
    const OutlineRow row = studio.find<OutlineView>(upgradeTree)->currentRow();
    return row.cells.value(1).text + u": "_s + row.cells.value(2).text;
}

void showUpgrade(Studio &studio)
{
    studio.window().showView(u"upgrade"_s);
    studio.settle();
}

} // namespace

class UpgradeViewTest : public QObject
{
    Q_OBJECT

private slots:
    void theCompressibleStory();
    void onARealReleaseTheKubeletConfigPinIsOfferedAndHolds();
    void theRouteChoosesTheTargetAndShowsWhereItIsBlocked();
    void theNewestReleaseHasNoWayOn();
    void theVerdictIsAboutTheChosenRelease();
    void anAcknowledgementIsAskedForAndWritten();
    void theDraftFormTellsTheCompressibleStory();
    void thePinsEffectIsShownWithoutNoise();
    void aPlanIsCancelledAndMadeAgain();
    void theTitlesFollowShowAndTheFocusStaysAfterWritingPins();
    void anErrorInTheManifestsIsNotCalledNothing();
    void theRunbookStillAppliesWhatWasOnlyWritten();
};

void UpgradeViewTest::theCompressibleStory()
{
    const QString pin = u"50-worker-compressible-kubelet-override"_s;
    const QString field = u"systemReservedCgroup"_s;
    const Sandbox sandbox{{"slipway.yaml", compressibleDraft()}};
    Studio studio(sandbox.path());
    showUpgrade(studio);
    const auto texts = [&] { return studio.find<SideBySide>()->comparison().texts; };
    const auto putOnDisk = [&](const QByteArray &manifest) {
        sandbox.write("later.yaml", manifest);
        studio.window().session().reload();
        studio.settle();
    };
    QCOMPARE(studio.banners(), u"The upgrade to 4.21 is blocked. A required pin is missing."_s);
    QCOMPARE(workerRow(studio, field), u"adopted: not set → /system.slice"_s);

    studio.click("Write Pins");
    QCOMPARE(studio.banners(), u"Nothing in the manifests blocks the upgrade to 4.21."_s);
    QVERIFY(workerRow(studio, pin).startsWith(u"holds"));
    QCOMPARE(workerRow(studio, field), u"kept: not set, while the default becomes /system.slice"_s);
    QVERIFY(texts()[0].contains(newDefault) && !texts()[1].contains(newDefault));

    putOnDisk(kubeletConfig("pods", "worker", "{maxPods: 300}"));
    QCOMPARE(workerRow(studio, pin), u"shadowed: by 99-worker-generated-kubelet"_s);
    QVERIFY(texts()[1].contains(u"maxPods: 300") && texts()[1].contains(newDefault));

    putOnDisk(workerProfile("cpu: {reserved: 0-1, isolated: 2-7}"));
    QCOMPARE(workerRow(studio, pin), u"shadowed: by 99-worker-generated-kubelet"_s);
    QVERIFY(texts()[1].contains(u"reservedSystemCPUs: 0-1") && !texts()[1].contains(newDefault));

    putOnDisk({});
    QVERIFY(workerRow(studio, pin).startsWith(u"holds"));
    studio.press(Qt::Key_Return);
    studio.press(Qt::CTRL | Qt::Key_A);
    studio.press(Qt::Key_Delete);
    QCOMPARE(workerRow(studio, field), u"adopted: not set → /system.slice"_s);
    QVERIFY(texts()[0].contains(newDefault));
}

void UpgradeViewTest::onARealReleaseTheKubeletConfigPinIsOfferedAndHolds()
{
    const Sandbox sandbox{{"slipway.yaml", "release: '4.21'"}};
    Studio studio(sandbox.path());
    showUpgrade(studio);
    QCOMPARE(studio.find<SideBySide>()->comparison().titles[1], u"If you write the pin"_s);
    studio.run(u"Write 50- MachineConfig Pins"_s);
    QCOMPARE(workerRow(studio, u"50-worker-compressible-kubelet-override"_s),
             u"shadowed: by 98-worker-generated-kubelet"_s);
    studio.click("Write Pins");
    QCOMPARE(workerRow(studio, u"pin-worker-kubelet-defaults"_s), u"holds: can be deleted afterwards"_s);
    QVERIFY(!studio.button("Write Pins"));
}

void UpgradeViewTest::theRouteChoosesTheTargetAndShowsWhereItIsBlocked()
{
    const Sandbox sandbox{{"slipway.yaml", "release: '4.19'"},
                          {"a.yaml", kubeletConfig("a", "worker", "\n    failSwapOn: false")}};
    Studio studio(sandbox.path());
    showUpgrade(studio);
    auto *route = studio.find<RouteStrip>();
    QTest::mouseClick(route, Qt::LeftButton, {}, route->centreOfStop(3));
    studio.settle();
    QCOMPARE(studio.find<QComboBox>("Upgrade to")->currentText(), u"4.22"_s);
    QCOMPARE(route->accessibleDescription(), u"4.19 to 4.20: 1 warning. 4.20 to 4.21: blocked. 4.21 to 4.22: open."_s);
    studio.clickRow(upgradeTree, u"hop/4.21/finding/0"_s);
    studio.press(Qt::Key_Return);
    QCOMPARE(studio.editor()->textCursor().blockNumber() + 1, 9);
}

void UpgradeViewTest::theNewestReleaseHasNoWayOn()
{
    const Sandbox sandbox{{"slipway.yaml", "release: '" + coveredReleaseNames().last().toUtf8() + '\''}};
    Studio studio(sandbox.path());
    showUpgrade(studio);
    QCOMPARE(studio.find<OutlineView>(upgradeTree)->model()->rowCount(), 0);
    QVERIFY(!studio.find<QComboBox>("Upgrade to")->isEnabled());
}

void UpgradeViewTest::theVerdictIsAboutTheChosenRelease()
{
    const Sandbox sandbox{{"slipway.yaml", "release: '4.20'"}, {"a.yaml", featureGate("{}")}};
    Studio studio(sandbox.path());
    showUpgrade(studio);
    studio.choose("Upgrade to", u"4.22"_s);
    studio.click("For Upgrade");
    QVERIFY2(studio.results().readiness.verdict.contains(u"to 4.22"), qPrintable(studio.results().readiness.verdict));
    QCOMPARE(studio.find<QComboBox>("Upgrade to")->currentText(), u"4.22"_s);
}

void UpgradeViewTest::anAcknowledgementIsAskedForAndWritten()
{
    const Sandbox sandbox{{"slipway.yaml", "release: '4.18'"}, {"a.yaml", featureGate("{}")}};
    Studio studio(sandbox.path());
    showUpgrade(studio);
    QVERIFY2(studio.banners().contains(u"waits for an administrator"), qPrintable(studio.banners()));
    QVERIFY(!studio.find<QComboBox>("Show")->isEnabled());
    QCOMPARE(studio.find<QComboBox>("Show")->currentText(), u"Today and afterwards"_s);
    studio.button("Write the Acknowledgement")->setFocus();
    studio.press(Qt::Key_Space);
    QVERIFY(studio.text().contains("name: admin-acks") && studio.banners().startsWith(u"Nothing in the manifests"));

    // The button has gone, and its focus must not land on the release.
    studio.press(Qt::Key_Down);
    QVERIFY(studio.find<OutlineView>(upgradeTree)->hasFocus());

    studio.click("Runbook…");
    studio.chooseFile(sandbox.path("runbook.md"));
    QVERIFY(sandbox.read("runbook.md").contains("2. Upgrade to 4.19"));
}

void UpgradeViewTest::theDraftFormTellsTheCompressibleStory()
{
    const Sandbox sandbox{{"slipway.yaml", "release: '4.20'\n"}, {"a.yaml", featureGate("{}")}};
    Studio studio(sandbox.path());
    showUpgrade(studio);
    studio.run(u"Draft a Kubelet Default"_s);
    studio.click("Add to slipway.yaml");
    QCOMPARE(studio.banners(), u"The upgrade to 4.21 is blocked. A required pin is missing."_s);
    studio.click("Write Pins");
    QVERIFY(workerRow(studio, u"50-worker-compressible-kubelet-override"_s).startsWith(u"holds"));
}

void UpgradeViewTest::thePinsEffectIsShownWithoutNoise()
{
    const Sandbox sandbox{{"slipway.yaml", "release: '4.21'\n"}, {"a.yaml", featureGate("{}")}};
    Studio studio(sandbox.path());
    showUpgrade(studio);
    const auto &[without, with] = studio.find<SideBySide>()->comparison().texts;
    QVERIFY(without.contains(newDefault) && !with.contains(newDefault));
    const QStringList lines = without.split(u'\n');
    for (const QString &line : with.split(u'\n'))
        QVERIFY2(lines.contains(line), qPrintable(line));
}

void UpgradeViewTest::aPlanIsCancelledAndMadeAgain()
{
    const Sandbox sandbox{{"slipway.yaml", "release: '4.20'\n"}, {"a.yaml", featureGate("{}")}};
    Studio studio(sandbox.path());
    showUpgrade(studio);
    QVERIFY(!studio.button("Cancel"));
    studio.find<OutlineView>(upgradeTree)->setFocus();
    // No plan arrives before the event loop runs again.
    Results results = studio.results();
    results.options.upgradeTo = Version{4, 22};
    studio.find<UpgradeView>()->present(results);
    studio.press(Qt::Key_Escape);
    QCOMPARE(studio.banners(), u"Planning the upgrade to 4.22 was cancelled."_s);
    QCOMPARE(studio.find<OutlineView>(upgradeTree)->model()->rowCount(), 0);
    QVERIFY(!studio.button("Runbook…")->isEnabled());
    studio.click("Plan Again");
    QVERIFY(studio.find<OutlineView>(upgradeTree)->indexOfKey(u"hop/4.22"_s).isValid());

    std::stop_source stopped;
    stopped.request_stop();
    QVERIFY(outlookOf(renderedOf(*studio.results().shown), {4, 22}, stopped.get_token()).upgrade.hops.isEmpty());
}

void UpgradeViewTest::theTitlesFollowShowAndTheFocusStaysAfterWritingPins()
{
    const Sandbox sandbox{{"slipway.yaml", "release: '4.21'\n"}, {"a.yaml", featureGate("{}")}};
    Studio studio(sandbox.path());
    showUpgrade(studio);
    studio.button("Write Pins")->setFocus();
    studio.press(Qt::Key_Space);
    studio.press(Qt::Key_Down);
    QCOMPARE(studio.results().shown->release.version.toString(), u"4.21"_s);

    const auto titles = [&] { return studio.find<SideBySide>()->comparison().titles; };
    studio.clickRow(upgradeTree, u"pool/worker"_s);
    QCOMPARE(titles(), (std::array{u"4.22 without a pin · worker"_s, u"With its pin"_s}));
    studio.choose("Show", u"Today"_s);
    QCOMPARE(titles(), (std::array{u"Today, 4.21 · worker"_s, u"After the upgrade, 4.22"_s}));
}

void UpgradeViewTest::anErrorInTheManifestsIsNotCalledNothing()
{
    const Sandbox sandbox{{"slipway.yaml", "release: '4.20'\n"}, {"a.yaml", podManifest("agent", "hostPID: true")}};
    Studio studio(sandbox.path());
    showUpgrade(studio);
    QVERIFY(studio.banners().startsWith(u"Fix the error in Problems before the upgrade to 4.21."));
}

void UpgradeViewTest::theRunbookStillAppliesWhatWasOnlyWritten()
{
    const QByteArray mirrors = manifest("config.openshift.io/v1", "ImageDigestMirrorSet", "site",
                                        "{imageDigestMirrors: [{source: a.example/b, mirrors: [c.example/b]}]}");
    const Sandbox sandbox{{"slipway.yaml", "release: '4.20'\n"},
                          {"a.yaml", mirrors + kubeletConfig("pods", "worker", "{maxPods: 300}")}};
    Studio studio(sandbox.path());
    showUpgrade(studio);
    studio.choose("Upgrade to", u"4.22"_s);
    studio.clickRow(upgradeTree, u"runbook/2"_s);
    QCOMPARE(studio.find<SideBySide>()->comparison().titleIfSame, u"Pause worker"_s);
    studio.click("Write the Acknowledgement");
    studio.click("Write Pins");
    QVERIFY2(studio.banners().contains(u"that no pin can keep"), qPrintable(studio.banners()));
    const auto script = [&](int step) {
        studio.clickRow(upgradeTree, phrase(u"runbook/%1", step));
        return studio.find<SideBySide>()->pane(1)->toPlainText();
    };
    QVERIFY2(script(2).startsWith(u"# Apply KubeletConfig/pods"), qPrintable(script(2)));
    QVERIFY(script(3).contains(u"\noc patch machineconfigpool worker"));
    QVERIFY(script(4).contains(u"patch configmap admin-acks"));
}

const Registered<UpgradeViewTest> upgradeViewTest;

} // namespace slipway

#include "upgradeviewtest.moc"
