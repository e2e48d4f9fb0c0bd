#include "textdiff/textdiff.h"

#include "finding/phrase.h"
#include "textdiff/commonitems.h"

#include <algorithm>

namespace slipway {
namespace {

QStringList wordsOf(const QString &line)
{
    QStringList words;
    for (qsizetype at = 0; at < line.size(); ++at) {
        const bool goesOn =
            at > 0 && (line[at].isLowSurrogate() || (line[at].isLetterOrNumber() && line[at - 1].isLetterOrNumber()));
        if (goesOn)
            words.last() += line[at];
        else
            words.append(QString(line[at]));
    }
    return words;
}

QList<Span> unmatchedSpans(const QStringList &words, const Matches &matches, size_t side)
{
    QList<Span> spans;
    qsizetype offset = 0;
    auto match = matches.begin();
    for (int index = 0; index < words.size(); offset += words[index++].size()) {
        if (match != matches.end() && match->at(side) == index)
            ++match;
        else if (!spans.isEmpty() && spans.last().start + spans.last().length == offset)
            spans.last().length += words[index].size();
        else
            spans.append({offset, words[index].size()});
    }
    return spans;
}

std::array<QList<Span>, 2> changedWords(const QString &left, const QString &right)
{
    constexpr qsizetype longestLine = 2000;
    if (left.size() > longestLine || right.size() > longestLine)
        return {};
    const QStringList leftWords = wordsOf(left);
    const QStringList rightWords = wordsOf(right);
    const Matches matches = commonItems(leftWords, rightWords);
    return {unmatchedSpans(leftWords, matches, 0), unmatchedSpans(rightWords, matches, 1)};
}

/// Returns each line's key, as YAML, TOML or a unit file writes it.
QStringList lineKeysOf(const QStringList &lines)
{
    QStringList subjects;
    for (const QString &line : lines) {
        const auto end = std::ranges::find_if(line, [](QChar c) { return c == u':' || c == u'='; });
        subjects.append(line.first(end - line.begin()));
    }
    return subjects;
}

/// Calls `onGap` with the indexes that lie before each match and after the last, and `onMatch` with each match.
void walk(const Matches &matches, std::array<int, 2> sizes, const auto &onGap, const auto &onMatch)
{
    std::array<int, 2> next{};
    for (const auto &match : matches) {
        onGap(next, match);
        onMatch(match);
        next = {match[0] + 1, match[1] + 1};
    }
    onGap(next, sizes);
}

} // namespace

QList<DiffRow> diffLines(const QStringList &left, const QStringList &right)
{
    using Pair = std::array<int, 2>;
    QList<DiffRow> rows;
    const auto addRun = [&](Pair start, Pair stop) {
        const auto addChange = [&](Pair at) {
            DiffRow row{.isChanged = true};
            for (const size_t side : {0, 1})
                row.lines.at(side) = at.at(side) == DiffRow::noLine ? DiffRow::noLine : start.at(side) + at.at(side);
            if (!std::ranges::contains(row.lines, DiffRow::noLine))
                row.changedWords = changedWords(left[row.lines[0]], right[row.lines[1]]);
            rows.append(row);
        };
        const auto addInOrder = [&](Pair from, Pair to) {
            for (; from[0] < to[0] || from[1] < to[1]; ++from[0], ++from[1])
                addChange({from[0] < to[0] ? from[0] : DiffRow::noLine, from[1] < to[1] ? from[1] : DiffRow::noLine});
        };
        const Pair sizes{stop[0] - start[0], stop[1] - start[1]};
        if (sizes != Pair{}) {
            walk(commonItems(lineKeysOf(left.sliced(start[0], sizes[0])), lineKeysOf(right.sliced(start[1], sizes[1]))),
                 sizes, addInOrder, addChange);
        }
    };
    walk(commonItems(left, right), {static_cast<int>(left.size()), static_cast<int>(right.size())}, addRun,
         [&](Pair match) { rows.append({.lines = match}); });
    return rows;
}

QStringList unifiedDiff(const QStringList &left, const QStringList &right)
{
    constexpr qsizetype context = 3;
    const QList<DiffRow> rows = diffLines(left, right);
    QStringList lines;
    QStringList added; // In a run of changes, the added lines are printed after all the removed ones.
    qsizetype skipped = 0;
    const auto endSkippedRun = [&] {
        if (const qsizetype count = std::exchange(skipped, 0))
            lines.append(phrase(u"@@ %1 @@", counted(count, u"unchanged line")));
    };
    for (qsizetype index = 0; index < rows.size(); ++index) {
        const DiffRow &row = rows[index];
        if (!row.isChanged)
            lines += std::exchange(added, {});
        const auto near = std::ranges::subrange(rows.begin() + std::max<qsizetype>(index - context, 0),
                                                rows.begin() + std::min(index + context + 1, rows.size()));
        if (std::ranges::none_of(near, &DiffRow::isChanged)) {
            ++skipped;
            continue;
        }
        endSkippedRun();
        if (row.lines[0] != DiffRow::noLine)
            lines.append((row.isChanged ? u'-' : u' ') + left[row.lines[0]]);
        if (row.isChanged && row.lines[1] != DiffRow::noLine)
            added.append(u'+' + right[row.lines[1]]);
    }
    lines += added;
    if (!lines.isEmpty())
        endSkippedRun();
    return lines;
}

} // namespace slipway
