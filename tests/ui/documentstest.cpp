#include "support/system.h"
#include "ui/studio.h"

#include <QClipboard>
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
    void aFailedSaveSaysWhyAndKeepsTheTextAndTheWindow();
    void aFileWithSecretsIsShownOnlyOnRequest();
    void anOverlayIsBuiltOnlyWhenChosenAndCanBeCancelled();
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

void DocumentsTest::aFileWithSecretsIsShownOnlyOnRequest()
{
    const Sandbox sandbox{{"a.yaml", manifest("v1", "Secret", "a", "{}")}};
    Studio studio(sandbox.path());
    QVERIFY(!studio.window().findChild<CodeEditor *>()->isVisible());
    studio.click("Show");
    QVERIFY(studio.text().contains("Secret"));
}

void DocumentsTest::anOverlayIsBuiltOnlyWhenChosenAndCanBeCancelled()
{
    const Sandbox sandbox{{"prod/kustomization.yaml", "namePrefix: a"}};
    const QString hang = sandbox.path(".hang");
    const StandInKubectl kubectl("test -e '" + hang.toUtf8() + "' && exec sleep 600\ncat <<END\n" + customPool("built")
                                 + "END");
    Studio studio(sandbox.path());
    QVERIFY(!studio.results().shown->rendering.pool(u"built"));
    studio.choose("Overlay", u"prod"_s);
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
