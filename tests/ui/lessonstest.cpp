#include "host/disk.h"
#include "ui/studio.h"
#include "views/lesson/lessonpanel.h"

#include <QPushButton>
#include <QTextBrowser>

namespace slipway {
namespace {

bool offers(const Studio &studio, QStringView button)
{
    const auto buttons = studio.find<LessonPanel>()->findChildren<QPushButton *>();
    return std::ranges::any_of(buttons,
                               [&](const QPushButton *each) { return each->text() == button && each->isEnabled(); });
}

} // namespace

class LessonsTest : public QObject
{
    Q_OBJECT

private slots:
    void everyBundledLessonPlaysToItsEnd_data();
    void everyBundledLessonPlaysToItsEnd();
    void aStepIsAlsoMetByHand();
    void aWrongAnswerIsNotAcceptedButCanBeSkipped();
    void aTeachersTextStaysText();
};

void LessonsTest::everyBundledLessonPlaysToItsEnd_data()
{
    QTest::addColumn<QString>("folder");
    const QList<DiskEntry> entries = listFolder(u":/lessons"_s).value();
    QCOMPARE(entries.size(), 8);
    for (const DiskEntry &entry : entries)
        QTest::newRow(qPrintable(entry.name)) << u":/lessons/"_s + entry.name;
}

void LessonsTest::everyBundledLessonPlaysToItsEnd()
{
    QFETCH(QString, folder);
    const auto lesson = readLesson(folder);
    QVERIFY2(lesson, qPrintable(lesson.error_or(QString())));
    Studio studio({});
    studio.click(lesson->title);
    for (const LessonStep &step : lesson->steps) {
        const QString onward = &step == &lesson->steps.last() ? u"Finish"_s : u"Next"_s;
        QVERIFY(studio.find<QTextBrowser>("Lesson step")->toPlainText().contains(step.title));
        QVERIFY2(studio.window().viewNames().contains(step.view), qPrintable(step.view));
        if (!step.edits.isEmpty()) {
            QVERIFY2(!offers(studio, onward), qPrintable(step.title));
            studio.click("Show Me");
        }
        QVERIFY2(offers(studio, onward), qPrintable(step.title + u": "_s + studio.banners()));
        studio.click(onward);
    }
    QCOMPARE(studio.question(), QString());
    QCOMPARE(studio.window().session().path(), QString());
    QVERIFY(studio.button(lesson->title)->accessibleDescription().startsWith(u"Done."));
}

void LessonsTest::aStepIsAlsoMetByHand()
{
    Studio studio({});
    QVERIFY(studio.window().startLesson(u"gate-life"_s));
    studio.settle();
    QCOMPARE(studio.find<OutlineView>("Gates")->currentRow().key, u"KarpenterOperator"_s);
    studio.click("Next");
    QVERIFY(studio.banners().contains(u"Not yet. KarpenterOperator is off."));
    studio.choose("Feature set", featureSets::devPreview);
    studio.click("Use Dev Preview");
    QVERIFY(offers(studio, u"Next") && !offers(studio, u"Show Me"));
    studio.click("Back");
    QVERIFY(offers(studio, u"Next"));
}

void LessonsTest::aWrongAnswerIsNotAcceptedButCanBeSkipped()
{
    Studio studio({});
    QVERIFY(studio.window().startLesson(u"no-reboot"_s));
    studio.settle();
    studio.moveAfter(u"server%20nt"_s);
    studio.press(Qt::Key_Delete);
    studio.type(u"2"_s);
    QVERIFY2(!offers(studio, u"Next") && studio.banners().contains(u"nt21"), qPrintable(studio.banners()));
    studio.click("Skip");
    QVERIFY(studio.find<QTextBrowser>("Lesson step")->toPlainText().contains(u"Tell the daemon"));
    QVERIFY(studio.text().contains("ntp2"));
}

void LessonsTest::aTeachersTextStaysText()
{
    const Sandbox sandbox{{"workspace/slipway.yaml", "format: 1\n"},
                          {"lesson.md",
                           "# Mine\n```slipway\nformat: 1\n```\n## One\nA <b>pod</b> <img src=x>\n"
                           "```slipway\nview: overview\n```\n"}};
    Studio studio({});
    QVERIFY(studio.window().startLesson(sandbox.path()));
    studio.settle();
    QVERIFY(studio.find<QTextBrowser>("Lesson step")->toPlainText().contains(u"A <b>pod</b> <img src=x>"));
    QVERIFY(studio.window().startLesson(sandbox.path("workspace")).error().contains(u"is not a lesson"));
}

const Registered<LessonsTest> lessonsTest;

} // namespace slipway

#include "lessonstest.moc"
