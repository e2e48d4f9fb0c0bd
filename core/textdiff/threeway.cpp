#include "textdiff/threeway.h"

#include "textdiff/textdiff.h"

#include <algorithm>

namespace slipway {
namespace {

/// Replaces the base's lines from `begin` up to `end`.
struct Hunk {
    qsizetype begin = 0;
    qsizetype end = 0;
    QStringList lines;

    bool operator==(const Hunk &) const = default;
};

/// Splits the text into lines as Latin-1, so that every byte survives the round trip.
QStringList bytewiseLines(const QByteArray &text)
{
    return QString::fromLatin1(text).split(u'\n');
}

QList<Hunk> hunksBetween(const QStringList &base, const QStringList &changed)
{
    QList<Hunk> hunks;
    qsizetype baseLine = 0;
    bool isInHunk = false;
    for (const DiffRow &row : diffLines(base, changed)) {
        if (row.isChanged && !isInHunk)
            hunks.append({.begin = baseLine});
        isInHunk = row.isChanged;
        baseLine += row.lines[0] == DiffRow::noLine ? 0 : 1;
        if (!isInHunk)
            continue;
        hunks.last().end = baseLine;
        if (row.lines[1] != DiffRow::noLine)
            hunks.last().lines.append(changed[row.lines[1]]);
    }
    return hunks;
}

} // namespace

std::optional<QByteArray> mergeTexts(const QByteArray &base, const QByteArray &ours, const QByteArray &theirs)
{
    const QStringList baseLines = bytewiseLines(base);
    QList<Hunk> hunks = hunksBetween(baseLines, bytewiseLines(ours)) + hunksBetween(baseLines, bytewiseLines(theirs));
    std::ranges::stable_sort(hunks, {}, &Hunk::begin);
    hunks.erase(std::ranges::unique(hunks).begin(), hunks.end());
    if (std::ranges::adjacent_find(hunks, [](const Hunk &first, const Hunk &next) { return next.begin <= first.end; })
        != hunks.end())
        return std::nullopt;

    QStringList merged;
    qsizetype taken = 0;
    for (const Hunk &hunk : std::as_const(hunks)) {
        merged += baseLines.sliced(taken, hunk.begin - taken) + hunk.lines;
        taken = hunk.end;
    }
    return (merged + baseLines.sliced(taken)).join(u'\n').toLatin1();
}

} // namespace slipway
