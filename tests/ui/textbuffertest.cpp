#include "ui/studio.h"

#include <QRandomGenerator>
#include <QSignalSpy>
#include <QTextBlock>

namespace slipway {
namespace {

QByteArray anyText(QRandomGenerator &dice, const QByteArrayList &pieces, int mostPieces)
{
    QByteArray text;
    for (int count = dice.bounded(mostPieces + 1); count > 0; --count)
        text += pieces[dice.bounded(static_cast<int>(pieces.size()))];
    return text;
}

QByteArray textOfBlocks(const TextBuffer &buffer)
{
    QTextCursor all(buffer.firstBlock());
    all.select(QTextCursor::Document);
    return buffer.selectedUtf8(all);
}

QByteArray withLineFeeds(QByteArray text)
{
    return text.replace("\r\n", "\n").replace('\r', '\n');
}

} // namespace

class TextBufferTest : public QObject
{
    Q_OBJECT

private slots:
    void theBytesFollowAnySeriesOfEditsAndTheirUndoing();
    void replacingGivesExactlyTheNewBytes();
    void aLongTextLoadsInSlicesAndIsNoEdit();
    void anEditOfALoadingTextWaitsForAllOfIt();
};

void TextBufferTest::theBytesFollowAnySeriesOfEditsAndTheirUndoing()
{
    const QByteArrayList pieces{"a", "bc", "é", "\n", "\n", "\r\n"};
    QRandomGenerator dice(1);
    for (int round = 0; round < 500; ++round) {
        TextBuffer buffer;
        const QByteArray start = anyText(dice, pieces, 20);
        buffer.load(start);
        for (int step = 0; step < 10; ++step) {
            QTextCursor cursor(&buffer);
            cursor.beginEditBlock();
            for (int part = dice.bounded(3); part >= 0; --part) {
                cursor.setPosition(dice.bounded(buffer.characterCount()));
                if (dice.bounded(2) == 0)
                    cursor.setPosition(dice.bounded(buffer.characterCount()), QTextCursor::KeepAnchor);
                buffer.insert(cursor, anyText(dice, pieces, 3));
            }
            cursor.endEditBlock();
            if (dice.bounded(4) == 0)
                buffer.undo();
            QCOMPARE(withLineFeeds(buffer.utf8()), textOfBlocks(buffer));
        }
        const QByteArray end = buffer.utf8();
        const int steps = buffer.availableUndoSteps();
        while (buffer.isUndoAvailable())
            buffer.undo();
        QCOMPARE(buffer.utf8(), start);
        while (buffer.availableUndoSteps() < steps)
            buffer.redo();
        QCOMPARE(buffer.utf8(), end);
    }
}

void TextBufferTest::replacingGivesExactlyTheNewBytes()
{
    const QByteArrayList pieces{"a", "🚀", "\xE9", "\n", "\n", "\r\n", "\r"};
    QRandomGenerator dice(2);
    for (int round = 0; round < 2000; ++round) {
        const QByteArray head = anyText(dice, pieces, 8);
        const QByteArray tail = anyText(dice, pieces, 8);
        const QByteArray before = head + anyText(dice, pieces, 4) + tail;
        const QByteArray after = head + anyText(dice, pieces, 4) + tail;
        TextBuffer buffer;
        buffer.load(before);
        buffer.replaceWith(after);
        QCOMPARE(buffer.utf8(), after);
        QCOMPARE(textOfBlocks(buffer), withLineFeeds(after));
        buffer.undo();
        QCOMPARE(buffer.utf8(), before);
    }
}

void TextBufferTest::aLongTextLoadsInSlicesAndIsNoEdit()
{
    const QByteArray text = QByteArray("one\r\ntwo\nthree\n").repeated(4000);
    TextBuffer buffer;
    const QSignalSpy edits(&buffer, &TextBuffer::edited);
    buffer.load(text);
    QVERIFY(buffer.isLoading());
    QCOMPARE(buffer.utf8(), text);
    QTRY_VERIFY(!buffer.isLoading());
    QCOMPARE(textOfBlocks(buffer), withLineFeeds(text));
    QVERIFY(edits.isEmpty() && !buffer.isModified() && !buffer.isUndoAvailable());

    // An edit at each end has every line read back from its block.
    QTextCursor cursor(&buffer);
    cursor.beginEditBlock();
    cursor.insertText(u"<"_s);
    cursor.movePosition(QTextCursor::End);
    cursor.insertText(u">"_s);
    cursor.endEditBlock();
    QCOMPARE(buffer.utf8(), '<' + text + '>');
}

void TextBufferTest::anEditOfALoadingTextWaitsForAllOfIt()
{
    const QByteArray text = QByteArray("line\n").repeated(10'000);
    TextBuffer buffer;
    buffer.load(text);
    buffer.apply({{10'001, 1}, {10'001, 1}, "end"});
    QCOMPARE(buffer.utf8(), text + "end");
    buffer.undo();
    QCOMPARE(buffer.utf8(), text);
}

const Registered<TextBufferTest> textBufferTest;

} // namespace slipway

#include "textbuffertest.moc"
