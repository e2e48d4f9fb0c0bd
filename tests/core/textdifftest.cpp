#include "textdiff/textdiff.h"
#include "core/properties.h"
#include "support/sandbox.h"

namespace slipway {

class TextDiffTest : public QObject
{
    Q_OBJECT

private slots:
    void linesWithTheSameKeyFaceEachOther();
    void everyLineComesOnceAndInOrder();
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
                lines.append(inWords(anyOf({"a: 1", "a: 2", "b: 1", "", "- c"})));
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

const Registered<TextDiffTest> textDiffTest;

} // namespace slipway

#include "textdifftest.moc"
