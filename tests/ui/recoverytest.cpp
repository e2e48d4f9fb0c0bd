#include "host/disk.h"
#include "support/system.h"
#include "ui/studio.h"
#include "ui/studioprocess.h"

#include <QDir>

#include <csignal>

namespace slipway {
namespace {

constexpr int patience = 60'000;

QByteArrayList keptTexts(const Sandbox &home)
{
    QByteArrayList texts;
    for (const QFileInfo &record : QDir(StudioProcess::recoveryFolder(home)).entryInfoList({u"*.unsaved"_s}))
        texts.append(readFile(record.filePath()).value_or(QByteArray()));
    return texts;
}

void crashAfterTyping(const Sandbox &home, const Sandbox &workspace, const QByteArray &text)
{
    StudioProcess studio(home, {workspace.path()}, {"press Ctrl+End", "type " + text});
    QTRY_VERIFY_WITH_TIMEOUT(keptTexts(home).join().contains(text), patience);
    studio.killNow();
    QCOMPARE(studio.exitStatus(), QProcess::CrashExit);
}

} // namespace

class RecoveryTest : public QObject
{
    Q_OBJECT

private slots:
    void aKilledStudioGivesItsUnsavedTextBack();
    void aKilledSaveLeavesTheOldFileWholeAndTheNextSucceeds();
    void textIsNotLaidOverAFileThatChangedSinceWithoutAWord();
    void aRunningStudiosTextIsNotOfferedToAnother();
    void textStaysOnOfferUntilItIsDiscarded();
    void savedOrAbandonedEditsLeaveNothingBehind();
    void recordsThatCannotBeReadAreLeftAlone();
    void aFolderThatTakesNoCopiesIsReported();
};

void RecoveryTest::aKilledSaveLeavesTheOldFileWholeAndTheNextSucceeds()
{
    const QByteArray saved = featureGate("{}") + QByteArray("# filler\n").repeated(2000);
    // No recovery file can be made, so the save is the first long write.
    const Sandbox home{{"data", ""}};
    const Sandbox workspace{{"a.yaml", saved}};
    const QByteArrayList steps{"press Ctrl+End", "type # 1", "press Ctrl+S", "press Ctrl+Q"};
    StudioProcess killed(home, {workspace.path()}, steps, saved.size() / 2);
    QVERIFY(killed.waitForFinished(patience));
    QCOMPARE(killed.exitStatus(), QProcess::CrashExit);
    QCOMPARE(killed.exitCode(), SIGXFSZ);
    QCOMPARE(workspace.read("a.yaml"), saved);
    QCOMPARE(workspace.cluster()->files.size(), 1);

    StudioProcess again(home, {workspace.path()}, steps);
    QVERIFY(again.waitForFinished(patience));
    QCOMPARE(workspace.read("a.yaml"), saved + "# 1");
}

void RecoveryTest::aKilledStudioGivesItsUnsavedTextBack()
{
    const QByteArray saved = encoded(featureGate("{} # é🚀").replace('\n', "\r\n"), Encoding::Utf8WithBom);
    const Sandbox home;
    const Sandbox workspace{{"a.yaml", saved}};
    crashAfterTyping(home, workspace, "# 12345");
    QCOMPARE(workspace.read("a.yaml"), saved);
    QVERIFY(!QFile::permissions(StudioProcess::recoveryFolder(home)).testAnyFlags(QFile::ExeGroup | QFile::ExeOther));

    // With no PATH: the welcome page leads to it.
    StudioProcess again(home, {},
                        {"click " + fileNameOf(workspace.path()).toUtf8(), "click Recover…", "click Restore",
                         "press Ctrl+S", "press Ctrl+Q"});
    QVERIFY(again.waitForFinished(patience));
    QCOMPARE(workspace.read("a.yaml"), saved + "# 12345");
    QCOMPARE(QDir(StudioProcess::recoveryFolder(home)).entryList(QDir::Files), QStringList());
}

void RecoveryTest::textIsNotLaidOverAFileThatChangedSinceWithoutAWord()
{
    const Sandbox home;
    const Sandbox workspace{{"a.yaml", featureGate("{}")}};
    crashAfterTyping(home, workspace, "# 12345");
    workspace.write("a.yaml", featureGate("{} # theirs"));

    Studio studio(workspace.path());
    studio.window().keepUnsavedTextIn(StudioProcess::recoveryFolder(home));
    studio.click("Recover…");
    QVERIFY(studio.banners().contains(u"has changed on disk since"));
    const Comparison &offered = QApplication::activeModalWidget()->findChild<SideBySide *>()->comparison();
    QVERIFY(offered.texts[0].contains(u"theirs") && offered.texts[1].contains(u"12345"));
    studio.click("Restore");
    QCOMPARE(studio.text(), featureGate("{}") + "# 12345");
    studio.press(Qt::CTRL | Qt::Key_S);
    studio.click("Cancel");
    QCOMPARE(workspace.read("a.yaml"), featureGate("{} # theirs"));
    QCOMPARE(keptTexts(home).size(), 1);
}

void RecoveryTest::aRunningStudiosTextIsNotOfferedToAnother()
{
    const Sandbox home;
    const Sandbox workspace{{"a.yaml", featureGate("{}")}};
    StudioProcess first(home, {workspace.path()}, {"press Ctrl+End", "type # 12345"});
    QTRY_VERIFY_WITH_TIMEOUT(keptTexts(home).join().contains("12345"), patience);
    {
        Studio second(workspace.path());
        second.window().keepUnsavedTextIn(StudioProcess::recoveryFolder(home));
        QCOMPARE(second.banners(), u""_s);
        second.moveAfter(u"{}"_s);
        second.type(u" # 678"_s);
        QTRY_COMPARE(keptTexts(home).size(), 2);
    }
    QCOMPARE(keptTexts(home).size(), 1);
    QVERIFY(keptTexts(home).first().contains("12345"));
}

void RecoveryTest::textStaysOnOfferUntilItIsDiscarded()
{
    const Sandbox home;
    const Sandbox workspace{{"a.yaml", featureGate("{}")}};
    crashAfterTyping(home, workspace, "# 12345");
    for (const char *answer : {"Cancel", "Discard"}) {
        QCOMPARE(keptTexts(home).size(), 1);
        Studio studio(workspace.path());
        studio.window().keepUnsavedTextIn(StudioProcess::recoveryFolder(home));
        studio.click("Recover…");
        studio.click(answer);
        QCOMPARE(studio.text(), featureGate("{}"));
    }
    QCOMPARE(keptTexts(home).size(), 0);
}

void RecoveryTest::savedOrAbandonedEditsLeaveNothingBehind()
{
    const Sandbox home;
    const Sandbox workspace{{"a.yaml", featureGate("{}")}};
    Studio studio(workspace.path());
    studio.window().keepUnsavedTextIn(StudioProcess::recoveryFolder(home));
    studio.moveAfter(u"{}"_s);
    for (const auto keys : {Qt::CTRL | Qt::Key_S, Qt::CTRL | Qt::Key_Z, Qt::CTRL | Qt::Key_W}) {
        studio.type(u" "_s);
        QTRY_COMPARE(keptTexts(home).size(), 1);
        studio.press(keys);
        if (!studio.question().isEmpty())
            studio.click("Discard");
        QTRY_COMPARE(keptTexts(home).size(), 0);
    }
}

void RecoveryTest::recordsThatCannotBeReadAreLeftAlone()
{
    const Sandbox workspace{{"a.yaml", featureGate("{}")}};
    const QByteArray later = "{\"format\":2,\"file\":\"" + workspace.path("a.yaml").toUtf8() + "\"}\ntext";
    const Sandbox records{{"1.a.unsaved", later}, {"2.a.unsaved", "{\"format\":1,\"fi"}, {"3.a.unsaved", ""}};
    Studio studio(workspace.path());
    studio.window().keepUnsavedTextIn(records.path());
    QCOMPARE(studio.banners(), u""_s);
    QCOMPARE(QDir(records.path()).entryList(QDir::Files).size(), 3);
}

void RecoveryTest::aFolderThatTakesNoCopiesIsReported()
{
    const Sandbox workspace{{"a.yaml", featureGate("{}")}, {".file", ""}};
    Studio studio(workspace.path());
    studio.window().keepUnsavedTextIn(workspace.path(".file/recovery"));
    studio.moveAfter(u"{}"_s);
    studio.type(u" "_s);
    QTRY_VERIFY(studio.banners().contains(u"would not survive a crash"));
    studio.click("Got It");
    studio.moveAfter(u"{}"_s);
    studio.type(u" "_s);
    QCOMPARE(studio.banners(), u""_s);
}

const Registered<RecoveryTest> recoveryTest;

} // namespace slipway

#include "recoverytest.moc"
