#include "support/system.h"
#include "ui/studio.h"
#include "views/editor/versionsdialog.h"
#include "widgets/sidebyside.h"

#include <QClipboard>
#include <QDir>
#include <QMessageBox>
#include <QToolButton>

namespace slipway {

class DocumentsTest : public QObject
{
    Q_OBJECT

private slots:
    void aSaveChangesOnlyWhatWasEdited_data();
    void aSaveChangesOnlyWhatWasEdited();
    void aFoldedScalarIsCopiedWhole();
    void brokenTextKeepsTheLastGoodResultAndIsMarkedInPlace();
    void aNewLineIsIndentedAsYamlNeeds();
    void aChangeOnDiskIsFollowedUnlessItWouldLoseEdits();
    void aChangeOnDiskDuringAnEditLosesNeitherVersion_data();
    void aChangeOnDiskDuringAnEditLosesNeitherVersion();
    void aFollowedChangeKeepsTheCursorAndTheExactBytes();
    void aDeletedFileKeepsItsTextAndCanBeSavedAgain();
    void aFailedSaveSaysWhyAndKeepsTheTextAndTheWindow();
    void aFullDiskOrReadOnlyFileKeepsBothFileAndText_data();
    void aFullDiskOrReadOnlyFileKeepsBothFileAndText();
    void aFileWithSecretsIsShownOnlyOnRequest_data();
    void aFileWithSecretsIsShownOnlyOnRequest();
    void twoVersionsWithSecretsAreComparedOnlyOnRequest();
    void aCopyOfAFileWithSecretsIsForItsOwnerAlone();
    void theUsersKustomizeRunsOnlyWhenChosenAndCanBeCancelled();
};

void DocumentsTest::aSaveChangesOnlyWhatWasEdited_data()
{
    QTest::addColumn<QByteArray>("comment");
    QTest::addColumn<QByteArray>("lineBreak");
    QTest::addColumn<Encoding>("encoding");
    QTest::newRow("emoji and no-break spaces") << "🚀\u00A0é"_ba << "\n"_ba << Encoding::Utf8;
    QTest::newRow("CRLF with a BOM") << "a"_ba << "\r\n"_ba << Encoding::Utf8WithBom;
    QTest::newRow("mixed line ends") << "a\r"_ba << "\n"_ba << Encoding::Utf8;
    QTest::newRow("UTF-16") << "é🚀"_ba << "\r\n"_ba << Encoding::Utf16LittleEndian;
    QTest::newRow("big-endian UTF-16") << "é🚀"_ba << "\n"_ba << Encoding::Utf16BigEndian;
    QTest::newRow("Latin-1") << "caf\xE9"_ba << "\n"_ba << Encoding::Utf8;
    QTest::newRow("a huge line") << QByteArray(2'000'000, 'x') << "\n"_ba << Encoding::Utf8;
}

void DocumentsTest::aSaveChangesOnlyWhatWasEdited()
{
    QFETCH(QByteArray, comment);
    QFETCH(QByteArray, lineBreak);
    QFETCH(Encoding, encoding);
    const auto file = [&](const QByteArray &spec) {
        return encoded(featureGate(spec + " # " + comment).replace('\n', lineBreak), encoding);
    };
    const Sandbox sandbox{{"real", file("{featureSet: ''}")}};
    QVERIFY(QFile::link(sandbox.path("real"), sandbox.path("a.yaml")));
    QFile::setPermissions(sandbox.path("real"), QFile::ReadOwner | QFile::WriteOwner);
    const auto permissions = QFile::permissions(sandbox.path("real"));

    Studio studio(sandbox.path());
    QCOMPARE_LT(studio.editor()->document()->characterCount(), 1000);
    studio.choose("Feature set", featureSets::okd);
    QCOMPARE(studio.question(), QString());
    QVERIFY(studio.window().isWindowModified());
    studio.press(Qt::CTRL | Qt::Key_S);
    QCOMPARE(sandbox.read("real"), file("{featureSet: 'OKD'}"));
    QCOMPARE(QFile::permissions(sandbox.path("real")), permissions);
}

void DocumentsTest::aFoldedScalarIsCopiedWhole()
{
    const QByteArray text = featureGate("{} # " + QByteArray(20'000, 'x'));
    const Sandbox sandbox{{"a.yaml", text}};
    Studio studio(sandbox.path());
    studio.moveAfter(u"spec"_s);
    studio.press(Qt::CTRL | Qt::Key_A);
    studio.press(Qt::CTRL | Qt::Key_X);
    QCOMPARE(QApplication::clipboard()->text().toUtf8(), text);
    studio.press(Qt::CTRL | Qt::Key_V);
    QCOMPARE(studio.text(), text);
    QCOMPARE_LT(studio.editor()->document()->characterCount(), 1000);
}

void DocumentsTest::brokenTextKeepsTheLastGoodResultAndIsMarkedInPlace()
{
    const Sandbox sandbox{{"a.yaml", featureGate("\n  featureSet: OKD")}};
    Studio studio(sandbox.path());
    studio.moveAfter(u"OKD"_s);
    studio.type(u": ["_s);
    QVERIFY(studio.banners().contains(u"Stale"));
    QCOMPARE(studio.results().shown->gates.featureSet, featureSets::okd);
    QVERIFY(studio.editor()->hoverTextAt(studio.editor()->textCursor().position()).contains(u"[yaml-syntax]"));

    studio.press(Qt::CTRL | Qt::Key_Home);
    studio.clickRow("Problems", u"0"_s);
    studio.press(Qt::Key_Return);
    QCOMPARE(studio.editor()->cursorPosition().line, 7);
    studio.press(Qt::CTRL | Qt::Key_Z);
    QCOMPARE(studio.banners(), u""_s);
}

void DocumentsTest::aNewLineIsIndentedAsYamlNeeds()
{
    const Sandbox sandbox{{"a.yaml", featureGate("\n  list:\n  - a:")}};
    Studio studio(sandbox.path());
    studio.moveAfter(u"- a:"_s);
    studio.press(Qt::Key_Return);
    studio.type(u"1"_s);
    studio.press(Qt::SHIFT | Qt::Key_Backtab);
    QVERIFY(studio.text().endsWith("  - a:\n    1\n"));
}

void DocumentsTest::aChangeOnDiskIsFollowedUnlessItWouldLoseEdits()
{
    const Sandbox sandbox{{"a.yaml", featureGate("{}")}};
    Studio studio(sandbox.path());
    sandbox.write("a.yaml", featureGate("{} # theirs"));
    QTRY_COMPARE(studio.text(), featureGate("{} # theirs"));

    studio.moveAfter(u"theirs"_s);
    studio.type(u" 1"_s);
    sandbox.write("a.yaml", featureGate("{} # again"));
    QTRY_VERIFY(studio.banners().contains(u"Another program"));
    studio.press(Qt::CTRL | Qt::Key_S);
    studio.click("Cancel");
    QCOMPARE(sandbox.read("a.yaml"), featureGate("{} # again"));
    QCOMPARE(studio.text(), featureGate("{} # theirs 1"));
}

void DocumentsTest::aChangeOnDiskDuringAnEditLosesNeitherVersion_data()
{
    QTest::addColumn<QString>("choice");
    QTest::addColumn<QByteArray>("saved");
    QTest::newRow("merge") << u"Merge Both"_s << "# theirs\n" + featureGate("{} # 1");
    QTest::newRow("mine") << u"Keep Mine"_s << featureGate("{} # 1");
    QTest::newRow("theirs") << u"Take the Disk's"_s << "# theirs\n" + featureGate("{}");
}

void DocumentsTest::aChangeOnDiskDuringAnEditLosesNeitherVersion()
{
    QFETCH(QString, choice);
    QFETCH(QByteArray, saved);
    const QByteArray mine = featureGate("{} # 1");
    const QByteArray theirs = "# theirs\n" + featureGate("{}");
    const Sandbox sandbox{{"a.yaml", featureGate("{}")}};
    Studio studio(sandbox.path());
    studio.moveAfter(u"{}"_s);
    studio.type(u" # 1"_s);
    // The save comes before the watcher has told.
    sandbox.write("a.yaml", theirs);
    studio.press(Qt::CTRL | Qt::Key_S);
    QCOMPARE(QApplication::activeModalWidget()->findChild<SideBySide *>()->comparison().texts,
             (std::array{toText(theirs), toText(mine)}));
    studio.click(choice);
    QCOMPARE(sandbox.read("a.yaml"), saved);
    QCOMPARE(studio.banners(), u""_s);

    QByteArrayList history{studio.text()};
    while (studio.editor()->document()->isUndoAvailable()) {
        studio.press(Qt::CTRL | Qt::Key_Z);
        history.append(studio.text());
    }
    QVERIFY(history.contains(mine) && history.contains(theirs));
}

void DocumentsTest::aFollowedChangeKeepsTheCursorAndTheExactBytes()
{
    const Sandbox sandbox{{"a.yaml", featureGate("{}")}};
    Studio studio(sandbox.path());
    studio.moveAfter(u"kind"_s);
    const Position cursor = studio.editor()->cursorPosition();
    const QByteArray changed = featureGate("{} # caf\xE9").replace('\n', "\r\n") + "#\n";
    sandbox.write("a.yaml", changed);
    QTRY_COMPARE(studio.text(), changed);
    QCOMPARE(studio.editor()->cursorPosition(), cursor);
    QVERIFY(!studio.window().isWindowModified());
    studio.press(Qt::CTRL | Qt::Key_Z);
    QCOMPARE(studio.text(), featureGate("{}"));
}

void DocumentsTest::aDeletedFileKeepsItsTextAndCanBeSavedAgain()
{
    const Sandbox sandbox{{"a.yaml", featureGate("{}")}};
    Studio studio(sandbox.path());
    QVERIFY(QFile::remove(sandbox.path("a.yaml")));
    QTRY_VERIFY(studio.banners().contains(u"no longer on disk"));
    studio.press(Qt::CTRL | Qt::Key_S);
    QCOMPARE(sandbox.read("a.yaml"), featureGate("{}"));
    QCOMPARE(studio.banners(), u""_s);
}

void DocumentsTest::aFullDiskOrReadOnlyFileKeepsBothFileAndText_data()
{
    QTest::addColumn<bool>("isFull");
    QTest::addColumn<int>("padding");
    QTest::addColumn<QString>("cause");
    QTest::newRow("full, with a small file") << true << 0 << u"too large"_s;
    QTest::newRow("full, with a large file") << true << 100'000 << u"too large"_s;
    QTest::newRow("read-only") << false << 0 << u"read-only"_s;
}

void DocumentsTest::aFullDiskOrReadOnlyFileKeepsBothFileAndText()
{
    QFETCH(bool, isFull);
    QFETCH(int, padding);
    QFETCH(QString, cause);
    const QByteArray before = featureGate("{} # " + QByteArray(padding, 'x'));
    const Sandbox sandbox{{"a.yaml", before}};
    const Sandbox elsewhere;
    Studio studio(sandbox.path());
    studio.moveAfter(u"{}"_s);
    studio.type(u" "_s);
    const QByteArray edited = studio.text();
    if (isFull) {
        const WithRoomFor room(20);
        QTest::keyClick(studio.editor(), Qt::Key_S, Qt::ControlModifier);
    } else {
        QFile::setPermissions(sandbox.path("a.yaml"), QFile::ReadOwner);
        QTest::keyClick(studio.editor(), Qt::Key_S, Qt::ControlModifier);
    }
    studio.settle();
    QCOMPARE(studio.question(), u"a.yaml was not saved."_s);
    const QString explanation = studio.find<QMessageBox>()->informativeText();
    QVERIFY2(explanation.contains(cause), qPrintable(explanation));
    QCOMPARE(sandbox.read("a.yaml"), before);
    QCOMPARE(QDir(sandbox.path()).entryList(QDir::Files | QDir::Hidden), QStringList{u"a.yaml"_s});

    studio.click("Save a Copy Elsewhere…");
    studio.chooseFile(elsewhere.path("copy.yaml"));
    QCOMPARE(elsewhere.read("copy.yaml"), edited);
    QCOMPARE(studio.text(), edited);
    QVERIFY(studio.window().isWindowModified());

    QFile::setPermissions(sandbox.path("a.yaml"), QFile::ReadOwner | QFile::WriteOwner);
    studio.press(Qt::CTRL | Qt::Key_S);
    QCOMPARE(sandbox.read("a.yaml"), edited);
}

void DocumentsTest::aFailedSaveSaysWhyAndKeepsTheTextAndTheWindow()
{
    const Sandbox sandbox{{"a.yaml", featureGate("{} # a")}};
    Studio studio(sandbox.path());
    studio.moveAfter(u"# a"_s);
    studio.type(u"1"_s);
    QFile::setPermissions(sandbox.path(), QFile::ReadOwner | QFile::ExeOwner);
    const auto unlock = qScopeGuard(
        [&] { QFile::setPermissions(sandbox.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner); });
    const WithoutRootsRights ordinaryUser;
    studio.press(Qt::CTRL | Qt::Key_Q);
    QCOMPARE(studio.question(), u"Save your edits to a.yaml?"_s);
    studio.click("Save");
    QCOMPARE(studio.question(), u"a.yaml was not saved."_s);
    QCOMPARE(studio.text(), featureGate("{} # a1"));
}

void DocumentsTest::aFileWithSecretsIsShownOnlyOnRequest_data()
{
    QTest::addColumn<QByteArray>("text");
    QTest::newRow("a Secret") << dataObject("Secret", "a");
    QTest::newRow("a BMC's password") << manifest("example.com/v1", "Host", "a", "{bmc: {password: word}}");
    QTest::newRow("a large file") << ('#' + QByteArray(99, 'x') + '\n').repeated(3000) + dataObject("Secret", "a");
    QTest::newRow("a private file") << filesConfig("a", "worker",
                                                   "{path: /etc/a, mode: 0600, contents: {source: 'data:,a'}}");
}

void DocumentsTest::aFileWithSecretsIsShownOnlyOnRequest()
{
    QFETCH(QByteArray, text);
    const Sandbox sandbox{{"a.yaml", text}};
    Studio studio(sandbox.path());
    QVERIFY(!studio.window().findChild<CodeEditor *>()->isVisible());
    studio.click("Show");
    QCOMPARE(studio.text(), text);
}

void DocumentsTest::twoVersionsWithSecretsAreComparedOnlyOnRequest()
{
    const Sandbox sandbox{{"a.yaml", customPool("infra")}};
    Studio studio(sandbox.path());
    const VersionsOffer offer{.path = u"a.yaml"_s, .utf8 = {"a: b\n", dataObject("Secret", "a")}};
    auto *dialog = new VersionsDialog(offer, &studio.window());
    dialog->open();
    studio.settle();
    const auto *sides = dialog->findChild<SideBySide *>();
    QVERIFY(sides->comparison().texts[1].isEmpty());
    studio.click("Show");
    QCOMPARE(sides->comparison().texts[1].toUtf8(), offer.utf8[1]);
}

void DocumentsTest::aCopyOfAFileWithSecretsIsForItsOwnerAlone()
{
    const Sandbox sandbox{{"a.yaml", dataObject("Secret", "a")}};
    const Sandbox elsewhere;
    Studio studio(sandbox.path());
    studio.click("Show");
    for (QAction *action : studio.window().findChildren<QAction *>()) {
        if (action->text() == u"Save a Cop&y…")
            action->trigger();
    }
    studio.chooseFile(elsewhere.path("copy.yaml"));
    QCOMPARE(elsewhere.read("copy.yaml"), sandbox.read("a.yaml"));
    QVERIFY(!QFile::permissions(elsewhere.path("copy.yaml")).testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
}

void DocumentsTest::theUsersKustomizeRunsOnlyWhenChosenAndCanBeCancelled()
{
    const Sandbox sandbox{{"kustomization.yaml", "resources: [https://git.example.invalid/base]"}};
    const QString hang = sandbox.path(".hang");
    const StandInProgram kubectl("test -e '" + hang.toUtf8() + "' && exec sleep 600\ncat <<END\n" + customPool("built")
                                 + "END");
    Studio studio(sandbox.path());
    QVERIFY(!studio.results().shown->rendering.pool(u"built"));
    studio.click("Build with oc");
    QVERIFY(studio.results().shown->rendering.pool(u"built"));

    sandbox.write(".hang", "");
    QTest::keyClick(&studio.window(), Qt::Key_F5);
    QTRY_VERIFY(std::ranges::any_of(studio.window().findChildren<QToolButton *>(), [](QToolButton *button) {
        return button->isVisible() && button->text() == u"Cancel";
    }));
    studio.click("Cancel");
    QVERIFY(studio.banners().contains(u"cancelled"));
}

const Registered<DocumentsTest> documentsTest;

} // namespace slipway

#include "documentstest.moc"
