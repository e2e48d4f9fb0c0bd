#include "ui/studio.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QLineEdit>
#include <QTextBlock>

namespace slipway {
namespace {

constexpr QByteArrayView nestedText("apiVersion: v1\n"
                                    "kind: ConfigMap\n"
                                    "metadata:\n"
                                    "  name: one\n"
                                    "  finalizers:\n"
                                    "  - first\n"
                                    "# between\n"
                                    "  - second\n"
                                    "\n"
                                    "data:\n"
                                    "  One: one\n");

QList<int> hiddenLines(const Studio &studio)
{
    QList<int> lines;
    for (QTextBlock block = studio.editor()->document()->begin(); block.isValid(); block = block.next()) {
        if (!block.isVisible())
            lines.append(block.blockNumber() + 1);
    }
    return lines;
}

} // namespace

class EditingTest : public QObject
{
    Q_OBJECT

private slots:
    void findingGoesRoundTheMatchesAndEscapeReturns();
    void replacingAllIsOneStep_data();
    void replacingAllIsOneStep();
    void replacingOneMovesToTheNext();
    void findInAViewGoesToItsSearchField();
    void foldsFollowTheIndentationAndSaveWhole();
    void aFoldOpensForTheCursorOrAnEdit();
    void linesAreCommentedAndUncommented();
    void aRenderedPaneIsCopiedAndSavedWhole();
    void aListIsCopiedAsRowsAndAViewSavedAsAPicture();
    void aLongTextIsSearchedAndReplacedBetweenOtherEvents();
};

void EditingTest::findingGoesRoundTheMatchesAndEscapeReturns()
{
    const Sandbox sandbox{{"a.yaml", nestedText.toByteArray()}};
    Studio studio(sandbox.path());
    studio.moveAfter(u"kind"_s);
    studio.press(Qt::CTRL | Qt::Key_F);
    studio.type(u"one"_s);
    QCOMPARE(studio.editor()->cursorPosition(), (Position{4, 12}));
    studio.press(Qt::Key_Return);
    QCOMPARE(studio.editor()->textCursor().selectedText(), u"One"_s);
    studio.click("Match Case");
    QCOMPARE(studio.editor()->cursorPosition(), (Position{11, 11}));
    studio.press(Qt::Key_F3);
    QCOMPARE(studio.editor()->cursorPosition().line, 4);
    studio.press(Qt::SHIFT | Qt::Key_F3);
    QCOMPARE(studio.editor()->cursorPosition().line, 11);
    const qsizetype marks = studio.editor()->extraSelections().size();
    studio.press(Qt::Key_Escape);
    QVERIFY(studio.editor()->hasFocus());
    QCOMPARE(studio.editor()->extraSelections().size(), marks - 2);
}

void EditingTest::replacingAllIsOneStep_data()
{
    QTest::addColumn<QByteArray>("before");
    QTest::addColumn<bool>("isPattern");
    QTest::addColumn<QString>("wanted");
    QTest::addColumn<QString>("replacement");
    QTest::addColumn<QByteArray>("after");
    const QByteArray huge(20'000, 'x');
    QTest::newRow("plain") << "a.b a.b axb"_ba << false << u"a.b"_s << u"\\1"_s << "\\1 \\1 axb"_ba;
    QTest::newRow("it holds what it replaces") << "a a"_ba << false << u"a"_s << u"aa"_s << "aa aa"_ba;
    QTest::newRow("groups") << "🚀a=1 b=2"_ba << true << u"(\\w)=(\\d)"_s << u"\\2\\\\\\1"_s << "🚀1\\a 2\\b"_ba;
    QTest::newRow("beside a huge scalar") << "a " + huge << true << u"a (.*)"_s << u"\\1 b"_s << huge + " b";
    QTest::newRow("a bad pattern") << "a("_ba << true << u"a("_s << u"b"_s << "a("_ba;
}

void EditingTest::replacingAllIsOneStep()
{
    QFETCH(QByteArray, before);
    QFETCH(bool, isPattern);
    QFETCH(QString, wanted);
    QFETCH(QString, replacement);
    QFETCH(QByteArray, after);
    const Sandbox sandbox{{"a.yaml", featureGate("{}")}, {"b.yaml", "# " + before + "\r\n#\n"}};
    Studio studio(sandbox.path());
    studio.clickRow("Files", sandbox.path("b.yaml"));
    studio.press(Qt::CTRL | Qt::Key_H);
    if (isPattern)
        studio.click("Regular Expression");
    studio.type(wanted);
    studio.press(Qt::Key_Tab);
    studio.type(replacement);
    studio.press(Qt::CTRL | Qt::Key_Return);
    QCOMPARE(studio.text(), "# " + after + "\r\n#\n");
    studio.press(Qt::Key_Escape);
    studio.press(Qt::CTRL | Qt::Key_Z);
    QCOMPARE(studio.text(), sandbox.read("b.yaml"));
}

void EditingTest::replacingOneMovesToTheNext()
{
    const Sandbox sandbox{{"a.yaml", featureGate("{} # 11 11 11")}};
    Studio studio(sandbox.path());
    studio.press(Qt::CTRL | Qt::Key_H);
    studio.type(u"11"_s);
    studio.press(Qt::Key_Tab);
    studio.type(u"2"_s);
    studio.press(Qt::Key_Return);
    studio.press(Qt::Key_F3);
    studio.click("Replace");
    QCOMPARE(studio.text(), featureGate("{} # 2 11 2"));
}

void EditingTest::findInAViewGoesToItsSearchField()
{
    const Sandbox sandbox{{"a.yaml", featureGate("{}")}};
    Studio studio(sandbox.path());
    studio.run(u"Gates"_s);
    studio.press(Qt::CTRL | Qt::Key_F);
    QVERIFY(QApplication::focusWidget()->accessibleName().startsWith(u"Search"));
}

void EditingTest::foldsFollowTheIndentationAndSaveWhole()
{
    const Sandbox sandbox{{"a.yaml", nestedText.toByteArray()}};
    Studio studio(sandbox.path());
    studio.moveAfter(u"first"_s);
    studio.press(Qt::CTRL | Qt::Key_BracketLeft);
    QCOMPARE(hiddenLines(studio), (QList{6, 7, 8}));
    studio.press(Qt::CTRL | Qt::Key_BracketLeft);
    QCOMPARE(hiddenLines(studio), (QList{4, 5, 6, 7, 8}));
    studio.press(Qt::Key_Down);
    QCOMPARE(studio.editor()->cursorPosition().line, 9);
    studio.press(Qt::Key_Up);
    studio.press(Qt::CTRL | Qt::Key_BracketRight);
    QCOMPARE(hiddenLines(studio), QList<int>());

    studio.run(u"Fold All"_s);
    QCOMPARE(hiddenLines(studio), (QList{4, 5, 6, 7, 8, 11}));
    QVERIFY(!studio.window().isWindowModified());
    studio.moveAfter(u"v1"_s);
    studio.type(u" "_s);
    studio.press(Qt::CTRL | Qt::Key_S);
    QCOMPARE(hiddenLines(studio).size(), 6);
    QCOMPARE(sandbox.read("a.yaml"), nestedText.toByteArray().replace("v1", "v1 "));

    const QPoint besideLineThree(3, studio.editor()->fontMetrics().height() * 5 / 2 + 4);
    QTest::mouseClick(studio.editor()->childAt(besideLineThree), Qt::LeftButton, {}, besideLineThree);
    QCOMPARE(hiddenLines(studio), QList{11});
}

void EditingTest::aFoldOpensForTheCursorOrAnEdit()
{
    const Sandbox sandbox{{"a.yaml", featureGate("\n  # pad\n  featureSet: ''")}};
    Studio studio(sandbox.path());
    studio.run(u"Fold All"_s);
    QVERIFY(hiddenLines(studio).contains(8));
    studio.press(Qt::CTRL | Qt::Key_G);
    studio.type(u"8:3"_s);
    studio.press(Qt::Key_Return);
    QCOMPARE(studio.editor()->cursorPosition(), (Position{8, 3}));
    QVERIFY(!hiddenLines(studio).contains(8));

    studio.run(u"Fold All"_s);
    sandbox.write("a.yaml", featureGate("\n  # pad\n  featureSet: OKD"));
    QTRY_VERIFY(studio.text().contains("OKD"));
    QVERIFY(!hiddenLines(studio).contains(8));
}

void EditingTest::linesAreCommentedAndUncommented()
{
    const Sandbox sandbox{{"a.yaml", nestedText.toByteArray()}};
    Studio studio(sandbox.path());
    studio.moveAfter(u"One"_s);
    studio.press(Qt::CTRL | Qt::Key_End);
    studio.press(Qt::SHIFT | Qt::Key_Up);
    studio.press(Qt::SHIFT | Qt::Key_Up);
    studio.press(Qt::CTRL | Qt::Key_Slash);
    QVERIFY(studio.text().endsWith("\n\n# data:\n#   One: one\n"));
    studio.press(Qt::CTRL | Qt::Key_Slash);
    QCOMPARE(studio.text(), nestedText);
}

void EditingTest::aRenderedPaneIsCopiedAndSavedWhole()
{
    const Sandbox sandbox{{"a.yaml", featureGate("{}")}};
    const Sandbox out;
    Studio studio(sandbox.path());
    studio.run(u"Gates"_s);
    studio.choose("Feature set", featureSets::techPreview);
    studio.click("Use Tech Preview");
    studio.run(u"Machines"_s);
    studio.clickRow("What the nodes get", u"manifest"_s);
    const auto *sides = studio.find<SideBySide>();
    const QString whole = sides->comparison().texts[1];
    QCOMPARE_NE(sides->pane(1)->toPlainText().trimmed(), whole.trimmed());

    sides->pane(1)->setFocus();
    studio.press(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
    QCOMPARE(QApplication::clipboard()->text(), whole);
    studio.run(u"Save the Pane"_s);
    studio.chooseFile(out.path("kubelet.conf"));
    QCOMPARE(out.read("kubelet.conf"), whole.toUtf8());
}

void EditingTest::aListIsCopiedAsRowsAndAViewSavedAsAPicture()
{
    const Sandbox sandbox{{"a.yaml", featureGate("{}")}, {"pools/b.yaml", customPool("b")}};
    const Sandbox out;
    Studio studio(sandbox.path());
    studio.find<OutlineView>("Files")->setFocus();
    studio.press(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
    QCOMPARE(QApplication::clipboard()->text(), u"pools\n  b.yaml\na.yaml\n"_s);
    studio.press(Qt::CTRL | Qt::Key_C);
    QCOMPARE(QApplication::clipboard()->text(), u"a.yaml"_s);
    studio.run(u"picture"_s);
    studio.chooseFile(out.path("view.png"));
    QCOMPARE_GT(QImage(out.path("view.png")).width(), 300);
}

void EditingTest::aLongTextIsSearchedAndReplacedBetweenOtherEvents()
{
    constexpr int lines = 7000;
    const QByteArray before = QByteArray("# old\n").repeated(lines);
    const Sandbox sandbox{{"a.yaml", featureGate("{}") + before + "# needle\n"}};
    Studio studio(sandbox.path());
    studio.moveAfter(u"kind"_s);
    studio.press(Qt::CTRL | Qt::Key_H);
    auto *wanted = studio.find<QLineEdit>("Find");
    QTest::keyClicks(wanted, u"needle"_s);
    QVERIFY(!studio.editor()->textCursor().hasSelection());
    studio.settle();
    QCOMPARE(studio.editor()->textCursor().selectedText(), u"needle"_s);

    wanted->setText(u"old"_s);
    studio.find<QLineEdit>("Replace with")->setText(u"newer"_s);
    QTest::mouseClick(studio.button("Replace All"), Qt::LeftButton);
    QVERIFY(studio.text().contains("# old\n") && studio.text().contains("# newer\n"));
    studio.settle();
    QCOMPARE(studio.text().count("# newer\n"), lines);
    studio.editor()->undo();
    QCOMPARE(studio.text(), sandbox.read("a.yaml"));
    studio.settle();

    // An edit in the meantime stops it, and is not lost.
    QTest::mouseClick(studio.button("Replace All"), Qt::LeftButton);
    QTextCursor(studio.editor()->document()).insertText(u"# mine\n"_s);
    const QByteArray edited = studio.text();
    studio.settle();
    QCOMPARE(studio.text(), edited);
}

const Registered<EditingTest> editingTest;

} // namespace slipway

#include "editingtest.moc"
