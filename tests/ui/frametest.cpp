#include "ui/studio.h"

#include "session/example.h"
#include "support/changes.h"
#include "views/files/filesview.h"
#include "views/lesson/lessonpanel.h"
#include "views/problems/problemsview.h"
#include "widgets/parts.h"

#include <QAbstractButton>
#include <QComboBox>

namespace slipway {
namespace {

constexpr QSize projector(1280, 720);

QString verdictIn(const Studio &studio)
{
    return studio.button("Verdict")->text();
}

int columnsOf(const CodeEditor &editor)
{
    return editor.viewport()->width() / editor.fontMetrics().horizontalAdvance(u'x');
}

QStringList clippedHeadlinesIn(MainWindow &window)
{
    QStringList clipped;
    for (const Headline *headline : window.findChildren<Headline *>()) {
        if (headline->isVisible() && headline->height() < headline->heightForWidth(headline->width()))
            clipped.append(headline->text());
    }
    return clipped;
}

} // namespace

class FrameTest : public QObject
{
    Q_OBJECT

private slots:
    void thePurposeDecidesTheVerdictTheProblemsAndTheBottomLine();
    void bootstrapCanBeSupposedToIgnoreTheGates();
    void problemsAreOneLineUntilThereIsOne();
    void filesAreADrawerWhenRoomIsShort();
    void everyViewLeavesTheEditorReadableOnAProjector();
    void aPresentedLessonIsAStripAlongTheBottom();
    void homeGoesToTheTextAndThenToTheMargin();
};

void FrameTest::thePurposeDecidesTheVerdictTheProblemsAndTheBottomLine()
{
    // Bootstrap merges a config that has the name of the operator's own, and the cluster overwrites it.
    const Sandbox sandbox{{"a.yaml", workerFileConfig("50-a", "/etc/a", "one")},
                          {"b.yaml", workerFileConfig("01-worker-kubelet", "/etc/motd", "hello")}};
    Studio studio(sandbox.path());
    studio.moveAfter(u"data:,one"_s);
    studio.type(u"s"_s);
    QCOMPARE(studio.results().purpose, Purpose::Change);
    QVERIFY(!hasErrors(studio.results().findings));
    QVERIFY(studio.button("Consequences")->text().contains(u"reboot"));

    studio.click("For Install");
    QCOMPARE(verdictIn(studio), u"The install would stop"_s);
    QVERIFY(ruleIds(errorsOf(studio.results().findings)).contains(u"bootstrap-drift"));
    QCOMPARE(studio.button("Consequences")->text(), u"1 object modified"_s);
}

void FrameTest::bootstrapCanBeSupposedToIgnoreTheGates()
{
    const Sandbox sandbox{{"a.yaml", featureGate("{featureSet: TechPreviewNoUpgrade}")}};
    Studio studio(sandbox.path());
    studio.click("Machines");
    studio.click("Beside bootstrap");
    QCOMPARE(verdictIn(studio), u"Ready to install"_s);
    studio.click("Suppose that bootstrap ignores the FeatureGate");
    QCOMPARE(verdictIn(studio), u"The install would stop"_s);

    studio.click("For Change");
    QCOMPARE(verdictIn(studio), u"Ready to apply"_s);
    QVERIFY2(studio.banners().isEmpty(), qPrintable(studio.banners()));
}

void FrameTest::problemsAreOneLineUntilThereIsOne()
{
    const Sandbox sandbox{{"a.yaml", featureGate("{featureSet: ''}")}};
    Studio studio(sandbox.path());
    const auto *problems = studio.find<ProblemsView>();
    QCOMPARE(problems->height(), HeaderBar::heightFor(problems));
    studio.moveAfter(u"featureSet: '"_s);
    studio.type(u"Nonsense"_s);
    QVERIFY(verdictIn(studio).startsWith(u"Not ready"));
    QVERIFY(studio.find<OutlineView>("Problems")->height() > 2 * HeaderBar::heightFor(problems));
}

void FrameTest::filesAreADrawerWhenRoomIsShort()
{
    const Sandbox sandbox{{"a.yaml", featureGate("{}")}, {"b.yaml", customPool("infra")}};
    Studio studio(sandbox.path());
    const auto *files = studio.find<FilesView>();
    studio.window().resize(projector);
    studio.settle();
    QVERIFY(!files->isVisible());

    const int width = studio.editor()->width();
    studio.click("Files");
    QCOMPARE(studio.editor()->width(), width);
    studio.clickRow("Files", sandbox.path("b.yaml"));
    QCOMPARE(studio.text(), customPool("infra"));
    QVERIFY(!files->isVisible());
}

void FrameTest::everyViewLeavesTheEditorReadableOnAProjector()
{
    const Sandbox sandbox;
    QVERIFY(copyExample(sandbox.path()));
    Studio studio(sandbox.path());
    studio.window().resize(projector);
    studio.settle();
    const int width = studio.editor()->width();
    QVERIFY(columnsOf(*studio.editor()) >= 55 && studio.editor()->lineWrapMode() == QPlainTextEdit::WidgetWidth);
    for (const QString &view : studio.window().viewNames()) {
        studio.window().showView(view);
        studio.settle();
        QCOMPARE(studio.window().size(), projector);
        QVERIFY2(studio.editor()->width() == width, qPrintable(view));
        QCOMPARE(clippedHeadlinesIn(studio.window()), QStringList());
    }
}

void FrameTest::aPresentedLessonIsAStripAlongTheBottom()
{
    Studio studio;
    studio.window().resize(projector);
    QVERIFY(studio.window().startLesson(u"gate-life"_s));
    studio.settle();
    studio.press(Qt::SHIFT | Qt::Key_F5);
    QCOMPARE(studio.window().size(), projector);
    QVERIFY(studio.find<LessonPanel>()->width() > projector.width() * 4 / 5);
    QVERIFY2(columnsOf(*studio.editor()) >= 36, qPrintable(QString::number(columnsOf(*studio.editor()))));
    QCOMPARE(clippedHeadlinesIn(studio.window()), QStringList());
}

void FrameTest::homeGoesToTheTextAndThenToTheMargin()
{
    const Sandbox sandbox{{"a.yaml", featureGate("{}")}};
    Studio studio(sandbox.path());
    studio.moveAfter(u"name: cluster"_s);
    studio.press(Qt::Key_Home);
    QCOMPARE(studio.editor()->cursorPosition().column, 3);
    studio.press(Qt::Key_Home);
    QCOMPARE(studio.editor()->cursorPosition().column, 1);
}

const Registered<FrameTest> frameTest;

} // namespace slipway

#include "frametest.moc"
