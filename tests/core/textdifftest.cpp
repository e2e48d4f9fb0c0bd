#include "textdiff/textdiff.h"
#include "core/properties.h"
#include "support/sandbox.h"
#include "textdiff/threeway.h"

namespace slipway {

class TextDiffTest : public QObject
{
    Q_OBJECT

private slots:
    void linesWithTheSameKeyFaceEachOther();
    void everyLineComesOnceAndInOrder();
    void longTextsAreAlignedWhole_data();
    void longTextsAreAlignedWhole();
    void changesMergeUnlessTheyTouch();
    void aMergeWithOneUnchangedSideIsTheOtherSide();
};

void TextDiffTest::linesWithTheSameKeyFaceEachOther()
{
    const QList<DiffRow> rows = diffLines({u"a: 1"_s, u"maxPods: 250"_s}, {u"a: 1"_s, u"new: 1"_s, u"maxPods: 400"_s});
    QCOMPARE(rows.size(), 3);
    QCOMPARE(rows[1].lines, (std::array{DiffRow::noLine, 1}));
    QCOMPARE(rows[2].lines, (std::array{1, 2}));
    QCOMPARE(rows[2].changedWords[1], QList<Span>({{9, 3}}));
}

void TextDiffTest::everyLineComesOnceAndInOrder()
{
    checkProperty([] {
        std::array<QStringList, 2> texts;
        for (QStringList &lines : texts) {
            for (int count = anyBelow(12); count > 0; --count)
                lines.append(toText(anyOf({"a: 1", "a: 2", "b: 1", "", "- c"})));
        }
        std::array<int, 2> next{};
        for (const DiffRow &row : diffLines(texts[0], texts[1])) {
            for (const size_t side : {0, 1}) {
                if (row.lines.at(side) == DiffRow::noLine)
                    continue;
                RC_ASSERT(row.lines.at(side) == next.at(side));
                ++next.at(side);
            }
            if (!row.isChanged)
                RC_ASSERT(texts[0].at(row.lines[0]) == texts[1].at(row.lines[1]));
        }
        RC_ASSERT(next[0] == texts[0].size() && next[1] == texts[1].size());
    });
}

void TextDiffTest::longTextsAreAlignedWhole_data()
{
    QTest::addColumn<QStringList>("left");
    QTest::addColumn<QStringList>("right");
    QTest::addColumn<int>("leastKept");
    constexpr int count = 20'000;
    QStringList distinct;
    QStringList repetitive;
    for (int number = 0; number < count; ++number) {
        distinct.append(number % 2 == 0 ? u"---"_s : QString::number(number));
        repetitive.append(QString::number(number % 7));
    }
    const QStringList added{u"new"_s};
    QTest::newRow("both ends change") << distinct << added + distinct.mid(3, count - 6) + added << count - 6;
    QTest::newRow("a block moves") << distinct << distinct.mid(5000) + distinct.first(5000) << count - 5000;
    QTest::newRow("no line is unique") << repetitive << added + repetitive + added << count - 50;
    QTest::newRow("reversed") << distinct << QStringList(distinct.rbegin(), distinct.rend()) << 1;
    QTest::newRow("one side is empty") << distinct << QStringList() << 0;
}

void TextDiffTest::longTextsAreAlignedWhole()
{
    QFETCH(QStringList, left);
    QFETCH(QStringList, right);
    QFETCH(int, leastKept);
    std::array<int, 2> next{};
    int kept = 0;
    for (const DiffRow &row : diffLines(left, right)) {
        for (const size_t side : {0, 1})
            QVERIFY(row.lines.at(side) == DiffRow::noLine || row.lines.at(side) == next.at(side)++);
        QVERIFY(row.isChanged || left.at(row.lines[0]) == right.at(row.lines[1]));
        kept += row.isChanged ? 0 : 1;
    }
    QCOMPARE(next[0], left.size());
    QCOMPARE(next[1], right.size());
    QCOMPARE_GE(kept, leastKept);
}

void TextDiffTest::changesMergeUnlessTheyTouch()
{
    const QByteArray base = "a\nb\r\nc\xE9\nd\n";
    QCOMPARE(mergeTexts(base, "A\nb\r\nc\xE9\nd\n", "a\nb\r\nc\xE9\n"), "A\nb\r\nc\xE9\n"_ba);
    QCOMPARE(mergeTexts(base, "A\nb\r\nc\xE9\nd\ne\n", "A\nb\r\nc\xE9\nd\n"), "A\nb\r\nc\xE9\nd\ne\n"_ba);
    QVERIFY(!mergeTexts(base, "1\nb\r\nc\xE9\nd\n", "2\nb\r\nc\xE9\nd\n"));
    QVERIFY(!mergeTexts(base, "1\nb\r\nc\xE9\nd\n", "a\n2\r\nc\xE9\nd\n"));
    QVERIFY(!mergeTexts(base, base + "1\n", base + "2\n"));
}

void TextDiffTest::aMergeWithOneUnchangedSideIsTheOtherSide()
{
    checkProperty([] {
        std::array<QByteArray, 2> texts;
        for (QByteArray &text : texts) {
            for (int count = anyBelow(12); count > 0; --count)
                text += anyOf({"a: 1\n", "a: 2\r\n", "\xE9", "\n", "- c\n"});
        }
        RC_ASSERT(mergeTexts(texts[0], texts[1], texts[0]) == texts[1]);
        RC_ASSERT(mergeTexts(texts[0], texts[0], texts[1]) == texts[1]);
    });
}

const Registered<TextDiffTest> textDiffTest;

} // namespace slipway

#include "textdifftest.moc"
