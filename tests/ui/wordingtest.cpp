#include "views/wording.h"
#include "finding/rulehelp.h"
#include "report/changereport.h"
#include "support/changes.h"
#include "support/fleet.h"
#include "ui/studio.h"
#include "widgets/timeline.h"

#include <QDialog>
#include <QLabel>
#include <QRegularExpression>

namespace slipway {

class WordingTest : public QObject
{
    Q_OBJECT

private slots:
    void noRulesHelpNamesAFlagOfSlipway();
    void aProblemNamesTheWindowsAction();
    void nodesThatRebootTogetherHaveNoOrder();
    void aLongNameIsNotClippedInTheExportDialog();
    void aFolderOfDumpsIsAttached();
};

void WordingTest::noRulesHelpNamesAFlagOfSlipway()
{
    // The two that are left out belong to oc.
    static const QRegularExpression flag(u"--(?!dry-run|server-side)[a-z]"_s);
    for (const Rule rule : allRules()) {
        const QString help = withWindowsActions(ruleHelp(rule).problem + u' ' + ruleHelp(rule).remedy);
        QVERIFY2(!help.contains(flag), qPrintable(help));
    }
}

void WordingTest::aProblemNamesTheWindowsAction()
{
    const Sandbox sandbox{{"shop/Chart.yaml", "name: shop"}, {"shop/templates/a.yaml", "kind: {{ .Values.kind }}"}};
    Studio studio(sandbox.path());
    studio.click("Count of problems");
    const QAbstractItemModel *problems = studio.find<OutlineView>("Problems")->model();
    const QModelIndexList found =
        problems->match(problems->index(0, 0), Qt::DisplayRole, u"Render Charts with Helm"_s, 1, Qt::MatchContains);
    QCOMPARE(found.size(), 1);
    QVERIFY(!found.first().data().toString().contains(u"--"));
}

void WordingTest::nodesThatRebootTogetherHaveNoOrder()
{
    const Sandbox sandbox{{"a.yaml", workerFileConfig("50-a", "/etc/motd", "one")},
                          {"nodes.yaml",
                           workerPool("maxUnavailable: 100%") + nodeWithRole("w1", "worker")
                               + nodeWithRole("w2", "worker") + nodeWithRole("w3", "worker")}};
    Studio studio(sandbox.path());
    studio.moveAfter(u"data:,one"_s);
    studio.type(u"2"_s);
    studio.click("Consequences");
    QCOMPARE(studio.find<Timeline>()->lanes().value(0).summary, u"3 nodes at once"_s);
    const QString report = toMarkdown(changeReportOf(*studio.results().change, {}));
    QVERIFY(report.contains(u"Rollout: 3 nodes at once.") && !report.contains(u"in the order"));
}

void WordingTest::aLongNameIsNotClippedInTheExportDialog()
{
    const QByteArray name = "50-" + QByteArray("very-long-").repeated(12) + "name";
    const Sandbox sandbox{{"in/a.yaml", workerFileConfig(name, "/etc/motd", "one")}};
    Studio studio(sandbox.path("in"));
    studio.window().resize(1280, 720);
    studio.press(Qt::CTRL | Qt::Key_E);
    const auto *dialog = studio.find<QDialog>();
    QVERIFY(dialog->width() <= 1280);
    const auto *files = studio.find<OutlineView>("Files to write");
    QCOMPARE(files->textElideMode(), Qt::ElideMiddle);
    QVERIFY(files->columnWidth(0) <= files->viewport()->width());
    for (const QLabel *label : dialog->findChildren<QLabel *>()) {
        const bool fits =
            label->wordWrap() || label->fontMetrics().horizontalAdvance(label->text().remove(u'&')) <= label->width();
        QVERIFY2(fits || !label->isVisible(), qPrintable(label->text()));
    }
}

void WordingTest::aFolderOfDumpsIsAttached()
{
    const Sandbox sandbox{{"in/a.yaml", featureGate("{}")},
                          {"dump/a.yaml", kubeletNode("a", "v1.34.2")},
                          {"dump/b.yaml", kubeletNode("b", "v1.34.2")}};
    Studio studio(sandbox.path("in"));
    studio.run(u"Attach Dump Folder"_s);
    studio.chooseFile(sandbox.path("dump"));
    QCOMPARE(studio.results().shown->kubelets.kubelets.size(), 2);
}

const Registered<WordingTest> wordingTest;

} // namespace slipway

#include "wordingtest.moc"
