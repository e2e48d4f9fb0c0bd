#include "lesson/playing.h"
#include "support/sandbox.h"

#include <QFile>

namespace slipway {
namespace {

QByteArray lessonWith(const QByteArray &block)
{
    return "# Title\n\nSummary.\n\n```slipway\nformat: 1\n```\n\n## Step\n\nText.\n\n```slipway\n" + block + "\n```\n";
}

Result<Lesson> lessonIn(const Sandbox &sandbox, const QByteArray &markdown)
{
    sandbox.write("workspace/a.yaml", featureGate("{} # ours"));
    sandbox.write("lesson.md", markdown);
    return readLesson(sandbox.path());
}

} // namespace

class LessonTest : public QObject
{
    Q_OBJECT

private slots:
    void aFaultNamesItsLineAndTheRemedy_data();
    void aFaultNamesItsLineAndTheRemedy();
    void aWorkspaceThatIsALinkIsRefused();
    void aStepThatDoesNotWorkStopsThePlay_data();
    void aStepThatDoesNotWorkStopsThePlay();
    void windowsLineEndsAndQuotedBlocksChangeNothing();
    void aLinkInTheWorkspaceIsNotCopied();
};

void LessonTest::aFaultNamesItsLineAndTheRemedy_data()
{
    QTest::addColumn<QByteArray>("markdown");
    QTest::addColumn<QString>("fault");
    QTest::newRow("no steps") << "# Title\n"_ba << u":1: A lesson needs"_s;
    QTest::newRow("later format") << lessonWith("view: gates").replace("format: 1", "format: 2")
                                  << u":6: This Slipway reads lessons of format 1"_s;
    QTest::newRow("open block") << lessonWith("view: gates").chopped(4)
                                << u":9: This step's slipway block never ends"_s;
    QTest::newRow("unknown key") << lessonWith("view: gates\nchek: []") << u":15: There is no key \"chek\""_s;
    QTest::newRow("unknown view") << lessonWith("view: nodes") << u":14: Name the step's view"_s;
    QTest::newRow("outside") << lessonWith("view: gates\nedit: {file: a/../../b.yaml, write: x}")
                             << u":15: Name a file below"_s;
    QTest::newRow("absolute") << lessonWith("view: gates\nopen: /etc/passwd") << u":15: Name a file below"_s;
    QTest::newRow("no such rule") << lessonWith("view: gates\ncheck: {finding: gate-lockd, is: absent}")
                                  << u"Did you mean gate-locked?"_s;
    QTest::newRow("no such answer") << lessonWith("view: gates\ncheck: {gate: A, is: on}")
                                    << u"enabled, disabled or absent"_s;
    QTest::newRow("unquoted release") << lessonWith("view: gates\ncheck: {upgrade: 4.20, is: open}") << u"in quotes"_s;
}

void LessonTest::aFaultNamesItsLineAndTheRemedy()
{
    QFETCH(QByteArray, markdown);
    QFETCH(QString, fault);
    const QString error = lessonIn({}, markdown).error_or(QString());
    QVERIFY2(error.contains(fault) && error.contains(u"lesson.md:"), qPrintable(error));
}

void LessonTest::aStepThatDoesNotWorkStopsThePlay_data()
{
    QTest::addColumn<QByteArray>("block");
    QTest::addColumn<QString>("fault");
    const QByteArray edit = "view: gates\nedit: {file: a.yaml, merge: {spec: {featureSet: TechPreviewNoUpgrade}}}\n";
    QTest::newRow("works") << edit + "check: {gate: Example, is: enabled}" << QString();
    QTest::newRow("unmet") << edit + "check: {gate: Example, is: disabled}" << u"A check is not met"_s;
    QTest::newRow("met anyway") << edit + "check: {setting: maxPods, pool: worker, is: 250}"
                                << u"No check tells whether the step's edit was made"_s;
    QTest::newRow("no such file") << "view: gates\nopen: b"_ba << u"The workspace has no file b to open"_s;
}

void LessonTest::aStepThatDoesNotWorkStopsThePlay()
{
    QFETCH(QByteArray, block);
    const Sandbox sandbox;
    const auto played = lessonIn(sandbox, lessonWith(block)).and_then(playLesson);
    QVERIFY2(played, qPrintable(played.error_or(QString())));
    QTEST(played->last().fault.section(u'.', 0, 0), "fault");
    QCOMPARE(sandbox.read("workspace/a.yaml"), featureGate("{} # ours"));
}

void LessonTest::windowsLineEndsAndQuotedBlocksChangeNothing()
{
    const QByteArray markdown = lessonWith("view: gates\nedit:\n  file: b.yaml\n  write: |\n    a: 1\n    b: 2")
        + "````\n## Not a step\n```slipway\n```\n````\n";
    const auto lesson = lessonIn({}, "\xEF\xBB\xBF" + QByteArray(markdown).replace("\n", "\r\n"));
    QVERIFY2(lesson, qPrintable(lesson.error_or(QString())));
    QCOMPARE(lesson->title + u' ' + lesson->summary, u"Title Summary."_s);
    QCOMPARE(lesson->steps.size(), 1);
    QCOMPARE(lesson->steps.first().edits.first().text, "a: 1\nb: 2\n"_ba);
}

void LessonTest::aLinkInTheWorkspaceIsNotCopied()
{
    const Sandbox sandbox{{"private/key", "secret"}};
    const auto lesson = lessonIn(sandbox, lessonWith("view: gates"));
    QVERIFY(QFile::link(sandbox.path("private/key"), sandbox.path("workspace/key.yaml")));
    QVERIFY(QFile::link(sandbox.path("private"), sandbox.path("workspace/folder")));
    QVERIFY(copyWorkspaceOf(lesson.value(), sandbox.path("copy")));
    QCOMPARE(QDir(sandbox.path("copy")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot), {u"a.yaml"_s});
}

void LessonTest::aWorkspaceThatIsALinkIsRefused()
{
    const Sandbox sandbox{{"private/key", "secret"}, {"lesson/lesson.md", lessonWith("view: gates")}};
    sandbox.link("lesson/workspace", sandbox.path("private"));
    QVERIFY(readLesson(sandbox.path("lesson")).error().contains(u"is a link"));
}

const Registered<LessonTest> lessonTest;

} // namespace slipway

#include "lessontest.moc"
