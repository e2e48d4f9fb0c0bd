#include "assist/search.h"

#include "document/encoding.h"
#include "secrets/masking.h"

#include <QLatin1StringMatcher>

#include <algorithm>

namespace slipway {

QList<TextMatch> findInFiles(const Cluster &cluster, const QString &text, qsizetype most)
{
    constexpr qsizetype longestLine = 200;
    const QByteArray wanted = text.toUtf8();
    const QLatin1StringMatcher matcher(QLatin1StringView(wanted), Qt::CaseInsensitive);
    QList<TextMatch> matches;
    for (const ManifestFilePtr &file : wanted.isEmpty() ? QList<ManifestFilePtr>() : cluster.files) {
        const QByteArray bytes = decoded(file->source.bytes);
        qsizetype offset = matcher.indexIn(QLatin1StringView(bytes));
        if (offset < 0 || matches.size() == most)
            continue;
        const LineIndex lines(bytes);
        const bool isPrivate = holdsSecrets(bytes);
        while (offset >= 0 && matches.size() < most) {
            const Position position = lines.positionOf(offset);
            const QByteArrayView line = lines.line(position.line);
            matches.append(
                {{file->source.path, position}, isPrivate ? QString() : toText(line.trimmed().left(longestLine))});
            offset = matcher.indexIn(QLatin1StringView(bytes), lines.offsetOf({position.line, 1}) + line.size() + 1);
        }
    }
    return matches;
}

const Finding *findingBeside(const Findings &findings, const Place &cursor, int direction)
{
    const auto keyOf = [](const Place &place) {
        return std::pair(place.file, std::max(place.position, Position{1, 1}));
    };
    QList<const Finding *> placed;
    for (const Finding &finding : findings) {
        if (!finding.place.file.isEmpty())
            placed.append(&finding);
    }
    const auto isEarlier = [direction](const auto &one, const auto &other) {
        return direction < 0 ? other < one : one < other;
    };
    const auto keyOfFinding = [&](const Finding *finding) { return keyOf(finding->place); };
    std::ranges::stable_sort(placed, isEarlier, keyOfFinding);
    const auto next = std::ranges::upper_bound(placed, keyOf(cursor), isEarlier, keyOfFinding);
    return next == placed.end() ? placed.value(0) : *next;
}

} // namespace slipway
