#include "report/changereport.h"
#include "support/changes.h"
#include "ui/studio.h"
#include "views/compare/notespane.h"
#include "widgets/timeline.h"

#include <QComboBox>
#include <QLineEdit>
#include <QToolButton>

namespace slipway {
namespace {

constexpr QLatin1StringView changeTree("What changes");

QByteArray ntpConfig(const QByteArray &server)
{
    return workerFileConfig("50-time", "/etc/chrony.conf", "server " + server);
}

QString consequences(const Studio &studio)
{
    return studio.find<QToolButton>("Consequences")->text();
}

} // namespace

class CompareTest : public QObject
{
    Q_OBJECT

private slots:
    void aChronyEditRebootsNodesUntilTheOfferedPolicyRestartsTheService();
    void aPolicyForAnUnknownFileNeedsItsService();
    void theLineLeadsToTheChangeItsWavesAndItsSource();
    void theBaselineCanBeAGitRevisionThatGitKnows();
    void anUnsavedReleaseOrTopologyIsComparedWithTheSavedOne();
    void everyPartOfTheWindowFollowsTheOneBaseline();
    void theReportHasTheNotesTheCommitAndTheDate();
    void secretsAreMaskedOnScreenAndInTheSavedReport();
    void reportsShowUsersTextAsText();
};

void CompareTest::aChronyEditRebootsNodesUntilTheOfferedPolicyRestartsTheService()
{
    const Sandbox sandbox{{"a.yaml", ntpConfig("a")},
                          {"install-config.yaml", "apiVersion: v1\ncompute: [{name: worker, replicas: 12}]\n"}};
    Studio studio(sandbox.path());
    studio.click("For Change");
    studio.clickRow("Files", sandbox.path("a.yaml"));
    QCOMPARE(consequences(studio), u"No change since the last save"_s);
    QVERIFY(!studio.button("Avoid the Reboot…"));
    studio.moveAfter(u"server%20a"_s);
    studio.type(u"2"_s);
    QCOMPARE(consequences(studio), u"worker: 12 nodes reboot · master: no change"_s);

    studio.click("Avoid the Reboot…");
    studio.click("Add Policy");
    QCOMPARE(consequences(studio), u"worker: chronyd.service restarts on 12 nodes · master: no change"_s);
    QVERIFY(studio.text().contains("serviceName: chronyd.service"));
    QVERIFY(ruleIds(studio.results().findings).contains(u"policy-not-applied-yet"));
    QVERIFY(!studio.button("Avoid the Reboot…"));
}

void CompareTest::aPolicyForAnUnknownFileNeedsItsService()
{
    const Sandbox sandbox{{"a.yaml", workerFileConfig("50-a", "/etc/agent.conf", "one")}};
    Studio studio(sandbox.path());
    studio.moveAfter(u"data:,one"_s);
    studio.type(u"2"_s);
    studio.click("Consequences");
    studio.click("Write a Policy…");
    studio.choose("Action for /etc/agent.conf", u"Drain"_s);
    studio.click("Add Policy");
    QVERIFY(studio.banners().contains(u"Name the unit for /etc/agent.conf"));
    studio.type(u"agent.service"_s);
    studio.click("Add Policy");
    QCOMPARE(studio.banners(), u"Nodes drain, and none reboots."_s);
}

void CompareTest::theLineLeadsToTheChangeItsWavesAndItsSource()
{
    const Sandbox sandbox{{"a.yaml", ntpConfig("a")},
                          {"nodes.yaml",
                           workerPool("maxUnavailable: 2") + nodeWithRole("w1", "worker") + nodeWithRole("w2", "worker")
                               + nodeWithRole("w3", "worker")}};
    Studio studio(sandbox.path());
    studio.moveAfter(u"server%20a"_s);
    studio.type(u"2"_s);
    studio.press(Qt::CTRL | Qt::Key_Home);
    studio.click("Consequences");
    QCOMPARE(studio.find<SideBySide>()->comparison().texts, (std::array{u"server a"_s, u"server a2"_s}));
    const TimelineLane lane = studio.find<Timeline>()->lanes().value(0);
    QCOMPARE(lane.summary, u"2 waves of up to 2 nodes"_s);
    QCOMPARE(lane.steps.last().text, u"w3"_s);

    studio.press(Qt::Key_Return);
    QCOMPARE(studio.editor()->textCursor().blockNumber() + 1, 11);
}

void CompareTest::theBaselineCanBeAGitRevisionThatGitKnows()
{
    const Sandbox sandbox{{"a.yaml", {}}, {"b.yaml", ntpConfig("a")}};
    commitAll(sandbox);
    git(sandbox, "rm --quiet b.yaml");
    Studio studio(sandbox.path());
    studio.choose("Baseline", u"Git Revision"_s);
    studio.type(u"mian"_s);
    studio.click("Compare");
    QVERIFY(studio.banners().contains(u"has no revision \"mian\""));
    studio.find<QComboBox>("Revision")->setCurrentText(u"main"_s);
    studio.click("Compare");
    QCOMPARE(studio.find<QComboBox>("Baseline")->currentText(), u"main (merge base)"_s);
    QCOMPARE(consequences(studio), u"worker: nodes reboot · master: no change"_s);

    studio.click("Consequences");
    QCOMPARE(studio.find<OutlineView>(changeTree)->currentRow().cells.last().text, u"main:b.yaml:10"_s);
    studio.press(Qt::Key_Return);
    QCOMPARE(studio.text(), ntpConfig("a"));
    QVERIFY(studio.editor()->isReadOnly());

    studio.choose("Baseline", u"last save"_s);
    QCOMPARE(consequences(studio), u"No change since the last save"_s);
}

void CompareTest::anUnsavedReleaseOrTopologyIsComparedWithTheSavedOne()
{
    const Sandbox sandbox{{"a.yaml", ntpConfig("a")}, {"slipway.yaml", "release: '4.21'"}};
    Studio studio(sandbox.path());
    studio.click("Compare");
    const auto *tree = studio.find<OutlineView>(changeTree);
    QCOMPARE(tree->model()->rowCount(), 0);

    studio.choose("Release", u"4.22"_s);
    studio.clickRow(changeTree, u"pool/worker//etc/kubernetes/kubelet.conf"_s);
    QVERIFY(studio.find<SideBySide>()->comparison().texts[1].contains(u"systemReservedCgroup: /system.slice"));
    studio.choose("Release", u"4.21"_s);
    studio.choose("Topology", u"Hosted"_s);
    QVERIFY(tree->indexOfKey(u"pool/worker//etc/node-sizing-enabled.env"_s).isValid());
}

void CompareTest::everyPartOfTheWindowFollowsTheOneBaseline()
{
    const Sandbox sandbox{{"a.yaml", ntpConfig("a")}, {"same.yaml", customPool("infra")}};
    commitAll(sandbox);
    sandbox.write("a.yaml", ntpConfig("b"));
    sandbox.write("b.yaml", dataObject("ConfigMap", "b"));
    Studio studio(sandbox.path());
    studio.click("Compare");
    const auto fileTitle = [&](const char *name) {
        studio.clickRow("Files", sandbox.path(name));
        return studio.find<OutlineView>("Files")->currentRow().cells.first().text;
    };
    QCOMPARE(fileTitle("a.yaml"), u"a.yaml"_s);
    QVERIFY(!studio.editor()->isMarkedAsChanged(11));

    studio.choose("Baseline", u"Git Revision"_s);
    studio.click("Compare");
    QVERIFY(studio.banners().contains(u"reboot") && consequences(studio).contains(u"worker: nodes reboot"));
    QVERIFY(studio.editor()->isMarkedAsChanged(11) && !studio.editor()->isMarkedAsChanged(10));
    QCOMPARE(fileTitle("a.yaml"), u"a.yaml (changed)"_s);
    QCOMPARE(fileTitle("b.yaml"), u"b.yaml (new)"_s);
    QCOMPARE(fileTitle("same.yaml"), u"same.yaml"_s);
    const auto *tree = studio.find<OutlineView>(changeTree);
    QVERIFY(tree->indexOfKey(u"objects"_s).row() < tree->indexOfKey(u"pool/worker"_s).row());

    studio.click("For Install");
    QVERIFY(!studio.banners().contains(u"reboot") && !consequences(studio).contains(u"reboot"));
    studio.clickRow(changeTree, u"pool/worker"_s);
    QCOMPARE(tree->currentRow().cells.first().text, u"worker: 1 difference on its nodes"_s);
}

void CompareTest::theReportHasTheNotesTheCommitAndTheDate()
{
    const Sandbox sandbox{{"site/a.yaml", ntpConfig("a")}, {"other/a.yaml", ntpConfig("a")}};
    commitAll(sandbox);
    sandbox.write("site/a.yaml", ntpConfig("b"));
    Studio studio(sandbox.path("site"));
    studio.choose("Baseline", u"Git Revision"_s);
    studio.click("Compare");
    studio.click("Consequences");
    studio.click("Notes");
    studio.type(u"Merge <b>on Friday"_s);
    studio.run(u"Save Review Report"_s);
    studio.chooseFile(sandbox.path("review.html"));
    const QString report = toText(sandbox.read("review.html"));
    QVERIFY(report.contains(u"Merge &lt;b&gt;on Friday"));
    QVERIFY(report.contains(u"From HEAD at "_s + studio.results().baselineSource.checkout->commit.id.left(10)));
    QVERIFY(report.contains(QRegularExpression(uR"(Reviewed on \d{4}-\d\d-\d\d)"_s)));

    const auto notesOf = [&](const char *folder) {
        studio.window().session().open(sandbox.path(folder));
        studio.settle();
        return studio.window().findChild<NotesPane *>()->toPlainText();
    };
    QCOMPARE(notesOf("other"), u""_s);
    QCOMPARE(notesOf("site"), u"Merge <b>on Friday"_s);
}

void CompareTest::secretsAreMaskedOnScreenAndInTheSavedReport()
{
    const Sandbox sandbox{{"old/a.yaml", {}}, {"new/a.yaml", workerFileConfig("50-a", "/etc/a.conf", "token=hunter2")}};
    Studio studio(sandbox.path("new"));
    studio.choose("Baseline", u"Folder"_s);
    studio.chooseFile(sandbox.path("old"));
    studio.click("Consequences");
    QCOMPARE(studio.find<SideBySide>()->comparison().texts[1], u"token=(hidden)"_s);
    studio.click("Reveal Secrets");
    QCOMPARE(studio.find<SideBySide>()->comparison().texts[1], u"token=hunter2"_s);

    studio.run(u"Save Review Report"_s);
    studio.chooseFile(sandbox.path("review.md"));
    QVERIFY(sandbox.read("review.md").contains("+token=(hidden)"));
    QVERIFY(sandbox.read("review.md").contains("`a.yaml:10`"));
}

void CompareTest::reportsShowUsersTextAsText()
{
    const QString path = u"/etc/<script>a|`b`"_s;
    const QString line = u"</pre><script>alert(1)</script> | ```"_s;
    const Sandbox sandbox;
    const Review before = sandbox.review();
    sandbox.write("<script>|`x`.yaml", workerFileConfig("60-a", path.toUtf8(), "```\n" + line.toUtf8() + "\n````\n"));
    const Report report =
        changeReportOf(reviewChange(before, sandbox.review()), {.sideNames = {u"*old*"_s, u"[new](a)"_s}});
    QVERIFY(!toHtml(report).contains(u"<script"));
    for (const bool isHtml : {true, false}) {
        QTextDocument document;
        isHtml ? document.setHtml(toHtml(report)) : document.setMarkdown(toMarkdown(report));
        const QString shown = document.toPlainText();
        // In the table as a cell of its own, in the hint, and above the difference.
        QVERIFY(shown.split(u'\n').contains(path));
        QCOMPARE(shown.count(path), 3);
        QVERIFY(shown.contains(u"/<script>|`x`.yaml:10"));
        QVERIFY(shown.contains(u'+' + line));
        QVERIFY(shown.contains(u"From *old* to [new](a)"));
    }
}

const Registered<CompareTest> compareTest;

} // namespace slipway

#include "comparetest.moc"
