#include "ignition/dataurl.h"
#include "support/changes.h"
#include "ui/studio.h"
#include "views/machines/machinesview.h"
#include "widgets/parts.h"

#include <QComboBox>
#include <QDropEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QTextBlock>

namespace slipway {
namespace {

constexpr QLatin1StringView machineTree("What the nodes get");

QByteArray chronyConfig(const QByteArray &contents)
{
    const QByteArray url = toDataUrl(contents, {"data:;base64,", true});
    return machineConfig("50-a", "worker",
                         "# ours\n  config:\n    ignition: {version: 3.4.0}\n    storage:\n      files:\n      - path: "
                         "/etc/chrony.conf\n"
                         "        contents:\n          compression: gzip\n          source: \""
                             + url + "\" # time");
}

QByteArray workerFile(Studio &studio, const QString &path)
{
    return contentsOf(nodeEntriesOf(*studio.results().shown->rendering.pool(u"worker")).value(path)).value_or("(none)");
}

} // namespace

class MachinesTest : public QObject
{
    Q_OBJECT

private slots:
    void editingADecodedFileChangesOnlyItsUrlAndOneUndoRestoresIt();
    void aShadowedKeyLeadsToBothSources();
    void aTemplatesValueIsMaskedAndLeadsToItsField();
    void aRenderedLineLeadsToItsSource();
    void aSourceStandsBesideTheRenderedManifest();
    void aDriftingInstallIsAnnouncedAndShownSideBySide();
    void aDroppedFileIsAddedForSeveralRolesOnceItsPathIsValid();
    void thePullSecretIsMaskedUntilRevealed();
    void unchangedRunsFoldAndOpenOnAClick();
    void theHeadlineTellsThePoolsStory();
    void twoPoolsStandSideBySide();
};

void MachinesTest::editingADecodedFileChangesOnlyItsUrlAndOneUndoRestoresIt()
{
    const Sandbox sandbox{{"a.yaml", chronyConfig("server a\n")}};
    Studio studio(sandbox.path());
    studio.moveAfter(u"source:"_s);
    studio.press(Qt::Key_F2);
    QCOMPARE(studio.find<CodeEditor>("/etc/chrony.conf")->toPlainText(), u"server a\n"_s);
    studio.press(Qt::CTRL | Qt::Key_End);
    studio.type(u"rtcsync"_s);
    studio.click("Apply to Manifest");
    QCOMPARE(studio.text(), chronyConfig("server a\nrtcsync"));
    QCOMPARE(workerFile(studio, u"/etc/chrony.conf"_s), "server a\nrtcsync");

    studio.press(Qt::CTRL | Qt::Key_Z);
    QCOMPARE(studio.text(), chronyConfig("server a\n"));
}

void MachinesTest::aShadowedKeyLeadsToBothSources()
{
    const Sandbox sandbox{{"a.yaml", kubeletConfig("a", "worker", "\n    maxPods: 300")},
                          {"b.yaml", kubeletConfig("b", "worker", "\n\n    maxPods: 400")}};
    Studio studio(sandbox.path());
    studio.press(Qt::CTRL | Qt::Key_3);
    for (const auto &[key, file, line] :
         {std::tuple(u"key maxPods 2"_s, u"b.yaml"_s, 10), std::tuple(u"key maxPods 1"_s, u"a.yaml"_s, 9)}) {
        studio.clickRow(machineTree, key);
        studio.press(Qt::Key_Return);
        QCOMPARE(studio.editor()->accessibleName(), file);
        QCOMPARE(studio.editor()->cursorPosition().line, line);
    }
    QCOMPARE(studio.find<OutlineView>(machineTree)->currentRow().cells.at(1).text, u"shadowed"_s);
}

void MachinesTest::aTemplatesValueIsMaskedAndLeadsToItsField()
{
    const Sandbox sandbox{
        {"a.yaml", featureGate("{}")},
        {"b.yaml", manifest("config.openshift.io/v1", "Proxy", "cluster", "\n  httpProxy: http://ann:hunter2@proxy")}};
    Studio studio(sandbox.path());
    studio.press(Qt::CTRL | Qt::Key_3);
    studio.clickRow(machineTree, u"value /etc/mco/proxy.env httpProxy"_s);
    const QString shown = studio.find<OutlineView>(machineTree)->currentRow().cells.first().text;
    QVERIFY(shown.startsWith(u"httpProxy: http://") && !shown.contains(u"hunter2"));
    studio.press(Qt::Key_Return);
    studio.click("Show");
    QCOMPARE(studio.editor()->accessibleName(), u"b.yaml"_s);
    QVERIFY(studio.editor()->textCursor().block().text().contains(u"httpProxy"));
}

void MachinesTest::aRenderedLineLeadsToItsSource()
{
    const Sandbox sandbox{{"a.yaml", featureGate("{}")}, {"b.yaml", chronyConfig("server a\n")}};
    Studio studio(sandbox.path());
    studio.press(Qt::CTRL | Qt::Key_3);
    studio.clickRow(machineTree, MachineRows::manifestKey);
    DiffPane *rendered = studio.find<SideBySide>()->pane(1);
    QVERIFY(rendered->find(u"server a"_s));
    rendered->setFocus();
    studio.press(Qt::Key_Return);
    QCOMPARE(studio.editor()->accessibleName(), u"b.yaml"_s);
    QVERIFY(studio.editor()->textCursor().block().text().contains(u"source:"));
}

void MachinesTest::aSourceStandsBesideTheRenderedManifest()
{
    const Sandbox sandbox{{"a.yaml", chronyConfig("server a\n")}};
    Studio studio(sandbox.path());
    studio.press(Qt::CTRL | Qt::Key_3);
    studio.clickRow(machineTree, u"source 50-a"_s);
    const Comparison shown = studio.find<SideBySide>()->comparison();
    QVERIFY(shown.texts[0].contains(u"server a") && !shown.texts[0].contains(u"kubelet.conf"));
    QVERIFY(shown.texts[1].contains(u"server a") && shown.texts[1].contains(u"kubelet.conf"));
}

void MachinesTest::aDriftingInstallIsAnnouncedAndShownSideBySide()
{
    const Sandbox sandbox{
        {"a.yaml",
         manifest("config.openshift.io/v1", "Image", "other", "{registrySources: {insecureRegistries: [a.io]}}")}};
    Studio studio(sandbox.path());
    studio.press(Qt::CTRL | Qt::Key_3);
    studio.click("Show Why");
    QVERIFY(studio.banners().contains(u"Image/other"));
    const Comparison shown = studio.find<SideBySide>()->comparison();
    QCOMPARE(shown.path, nodePaths::registries);
    QVERIFY(shown.texts[0].contains(u"a.io") && !shown.texts[1].contains(u"a.io"));
}

void MachinesTest::aDroppedFileIsAddedForSeveralRolesOnceItsPathIsValid()
{
    const Sandbox sandbox;
    const Sandbox desktop{{"motd", "hello\n"}};
    Studio studio(sandbox.path());
    studio.press(Qt::CTRL | Qt::Key_3);
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(desktop.path("motd"))});
    QDragEnterEvent enter({}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop({}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(studio.find<MachinesView>(), &enter);
    QApplication::sendEvent(studio.find<MachinesView>(), &drop);
    studio.settle();

    studio.press(Qt::Key_End);
    studio.type(u"/"_s);
    studio.click("Add");
    QVERIFY(studio.banners().contains(u"not clean"));
    QTest::keyClick(studio.find<QLineEdit>("Path"), Qt::Key_Backspace);
    studio.find<QListWidget>("Roles")->setFocus();
    studio.press(Qt::Key_Home);
    studio.press(Qt::Key_Space);
    studio.click("Add");
    QCOMPARE(workerFile(studio, u"/etc/motd"_s), "hello\n");
    QVERIFY(studio.text().contains("name: 99-master-motd\n") && studio.text().contains("name: 99-worker-motd\n"));
}

void MachinesTest::thePullSecretIsMaskedUntilRevealed()
{
    const Sandbox sandbox{
        {"a.yaml", featureGate("{}")},
        {"b.yaml",
         filesConfig("99-a", "worker", "{path: /var/lib/kubelet/config.json, contents: {source: 'data:,hunter2'}}")}};
    Studio studio(sandbox.path());
    studio.press(Qt::CTRL | Qt::Key_3);
    const auto *sides = studio.find<SideBySide>();
    for (const QLatin1StringView key : {MachineRows::manifestKey, nodePaths::pullSecret}) {
        studio.clickRow(machineTree, key);
        QVERIFY(!sides->comparison().texts[1].contains(u"hunter2"));
    }
    studio.click("Reveal Secrets");
    QCOMPARE(sides->comparison().texts[1], u"hunter2"_s);
}

void MachinesTest::unchangedRunsFoldAndOpenOnAClick()
{
    SideBySide sides;
    sides.resize(600, 400);
    sides.show();
    const QString same = u"same\n"_s.repeated(30);
    sides.compare([same] { return Comparison{.texts = {same + u"old\n"_s, same + u"new\n"_s}}; });
    QTRY_COMPARE(sides.pane(1)->blockCount(), 1 + 3 + 1);
    QTest::mouseClick(sides.pane(0)->viewport(), Qt::LeftButton, {}, QPoint(20, 8));
    QTRY_COMPARE(sides.pane(1)->blockCount(), 31);
    sides.goToNextChange();
    QCOMPARE(sides.pane(0)->textCursor().block().text(), u"old"_s);
}

void MachinesTest::theHeadlineTellsThePoolsStory()
{
    const Sandbox sandbox{{"a.yaml", workerFileConfig("50-a", "/etc/motd", "one")},
                          {"b.yaml", machineConfig("50-b", "worker", "{kernelArguments: [quiet]}")},
                          {"nodes.yaml", nodeWithRole("w1", "worker") + nodeWithRole("w2", "worker")}};
    Studio studio(sandbox.path());
    studio.click("Machines");
    QCOMPARE(studio.find<Headline>()->text(),
             u"worker (2 nodes) gets 1 file and 1 kernel argument from your manifests."_s);
    QVERIFY(!studio.find<OutlineView>(machineTree)->isHeaderHidden());
    studio.moveAfter(u"data:,one"_s);
    studio.type(u"2"_s);
    QCOMPARE(studio.find<Headline>()->text(), u"worker differs from the last save in 1 file: 2 nodes reboot."_s);
    studio.click("For Install");
    QCOMPARE(studio.find<Headline>()->text(), u"worker differs from the last save in 1 file."_s);
}

void MachinesTest::twoPoolsStandSideBySide()
{
    const Sandbox sandbox{{"a.yaml", customPool("infra") + kubeletConfig("a", "infra", "{maxPods: 500}")}};
    Studio studio(sandbox.path());
    studio.click("Machines");
    studio.choose("Compare with", u"infra"_s);
    QVERIFY(studio.find<Headline>()->text().startsWith(u"worker differs from infra in "));
    studio.clickRow(machineTree, nodePaths::kubeletConf);
    QCOMPARE(studio.find<OutlineView>(machineTree)->currentRow().cells.at(1).text, u"differs"_s);
    const Comparison shown = studio.find<SideBySide>()->comparison();
    QCOMPARE(shown.titles, (std::array{u"infra · kubelet.conf"_s, u"worker"_s}));
    QVERIFY(shown.texts[0].contains(u"maxPods: 500") && shown.texts[1].contains(u"maxPods: 250"));

    studio.click("Beside bootstrap");
    QCOMPARE(studio.find<QComboBox>("Compare with")->currentIndex(), 0);
}

const Registered<MachinesTest> machinesTest;

} // namespace slipway

#include "machinestest.moc"
