#include "ui/studio.h"

#include <QAbstractButton>
#include <QLineEdit>

namespace slipway {

class InstallDesignTest : public QObject
{
    Q_OBJECT

private slots:
    void designADisconnectedAgentBasedClusterAndExportIt();
    void theFormAsksOnlyWhatThePlatformNeeds();
};

void InstallDesignTest::designADisconnectedAgentBasedClusterAndExportIt()
{
    const Sandbox sandbox;
    Studio studio;
    const auto fill = [&](const char *name, const QString &text) {
        studio.find<QLineEdit>(name)->setFocus(Qt::TabFocusReason);
        studio.press(Qt::CTRL | Qt::Key_A);
        studio.type(text);
    };
    studio.click("New Workspace…");
    fill("Cluster name", u"lab"_s);
    fill("Create in", sandbox.path());
    studio.choose("Platform", u"Bare metal"_s);
    studio.choose("Installer", u"Agent-based"_s);
    studio.choose("Size", u"Compact"_s);
    fill("Mirror registry", u"mirror.example.com:5000"_s);
    fill("Machine network", u"10.128.4.0/24"_s);
    QVERIFY(studio.banners().contains(u"10.128.0.0/14 overlaps the machine network 10.128.4.0/24"));
    QVERIFY(!studio.button("Create")->isEnabled());
    fill("Pod network", u"10.132.0.0/14"_s);
    QCOMPARE(studio.find<QLineEdit>("API address")->text(), u"10.128.4.5"_s);
    studio.click("Create");
    QCOMPARE(studio.window().session().path(), sandbox.path("lab"));

    // The editor finds the same overlap, before anything is saved.
    studio.moveAfter(u"cidr: 10.132"_s);
    studio.press(Qt::Key_Backspace);
    studio.press(Qt::Key_Backspace);
    studio.type(u"28"_s);
    QCOMPARE(errorsOf(studio.results().findings).value(0).place.field, u"networking.clusterNetwork[0].cidr"_s);
    studio.press(Qt::Key_Backspace);
    studio.press(Qt::Key_Backspace);
    studio.type(u"36"_s);
    QVERIFY(!hasErrors(studio.results().findings));

    studio.run(u"Machines"_s);
    studio.clickRow("What the nodes get", nodePaths::registries);
    QVERIFY(studio.find<SideBySide>()->pane(1)->toPlainText().contains(
        u"mirror.example.com:5000/openshift/release-images"));

    studio.press(Qt::CTRL | Qt::Key_E);
    studio.click("Export");
    const QString steps = studio.find<CodeView>("Next steps")->toPlainText();
    QVERIFY(steps.contains(u"the install-config.yaml of this export") && steps.contains(u"fill in pullSecret"));
    QVERIFY(steps.contains(u"openshift-install agent create image"));
    QCOMPARE(sandbox.read("lab-export/install-config.yaml"), studio.text());
    QVERIFY(studio.text().contains("10.136.0.0/14"));
    QCOMPARE(sandbox.read("lab-export/agent-config.yaml"), sandbox.read("lab/agent-config.yaml"));
}

void InstallDesignTest::theFormAsksOnlyWhatThePlatformNeeds()
{
    Studio studio;
    studio.click("New Workspace…");
    const QLineEdit *vip = studio.find<QLineEdit>("API address");
    studio.choose("Size", u"Single node"_s);
    QVERIFY(!vip->isVisible() && studio.banners().contains(u"platform none"));
    studio.choose("Platform", u"AWS"_s);
    QVERIFY(!studio.button("Create")->isEnabled());
    studio.find<QLineEdit>("Region")->setFocus();
    studio.type(u"eu-west-1"_s);
    QVERIFY(studio.button("Create")->isEnabled());
}

const Registered<InstallDesignTest> installDesignTest;

} // namespace slipway

#include "installdesigntest.moc"
