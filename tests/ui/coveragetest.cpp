#include "support/changes.h"
#include "ui/studio.h"

#include <QAbstractButton>

namespace slipway {

class CoverageTest : public QObject
{
    Q_OBJECT

private slots:
    void aClickListsWhatWasNotCheckedAndLeadsThere();
    void anEditThatReachesNoNodeIsStillAChange();
    void theAttachedClusterCanBeTheBaseline();
};

void CoverageTest::aClickListsWhatWasNotCheckedAndLeadsThere()
{
    const Sandbox sandbox{{"a.yaml", workerFileConfig("50-a", "/etc/a", "a")},
                          {"certificates.yaml", manifest("cert-manager.io/v1", "Certificate", "web", "{}")}};
    Studio studio(sandbox.path());
    studio.press(Qt::CTRL | Qt::Key_1);
    QVERIFY2(studio.banners().contains(u"No errors in what was checked. 1 of 2 objects checked"),
             qPrintable(studio.banners()));
    QCOMPARE(studio.button("What was not checked")->text(), u"1 of 2 objects checked"_s);

    studio.click("What was not checked");
    studio.clickRow("Not checked", u"no-schema/0"_s);
    studio.press(Qt::Key_Return);
    QVERIFY(studio.text().contains("kind: Certificate"));
}

void CoverageTest::anEditThatReachesNoNodeIsStillAChange()
{
    const Sandbox sandbox{{"a.yaml", manifest("v1", "Service", "web", "{port: 80}")}};
    Studio studio(sandbox.path());
    studio.moveAfter(u"port: 80"_s);
    studio.type(u"80"_s);
    QCOMPARE(studio.button("Consequences")->text(), u"1 object modified. Nodes stay as they are."_s);

    studio.click("Consequences");
    const OutlineRow row = studio.find<OutlineView>("What changes")->currentRow();
    QCOMPARE(row.cells.at(0).text, u"Service/web"_s);
    QCOMPARE(row.cells.at(1).text, u"spec.port"_s);
}

void CoverageTest::theAttachedClusterCanBeTheBaseline()
{
    const Sandbox sandbox{{"slipway.yaml", "cluster: dump.yaml\n"},
                          {"dump.yaml", workerFileConfig("50-a", "/etc/a", "old")},
                          {"a.yaml", workerFileConfig("50-a", "/etc/a", "new")}};
    Studio studio(sandbox.path());
    QCOMPARE(studio.button("Consequences")->text(), u"No change since the last save"_s);
    studio.choose("Baseline", u"the cluster"_s);
    QCOMPARE(studio.button("Consequences")->text(), u"worker: nodes reboot · master: no change"_s);
}

const Registered<CoverageTest> coverageTest;

} // namespace slipway

#include "coveragetest.moc"
