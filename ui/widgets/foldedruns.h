#pragma once

#include <QHash>
#include <QString>

namespace slipway {

/// Keeps out of a text widget what it would crawl on or corrupt: huge scalars, bytes that are not UTF-8, and the few
/// characters that QTextDocument takes for its own. Each run becomes one private-use character, which edits as a unit.
class FoldedRuns
{
public:
    static constexpr qsizetype longestLine = 10'000;
    /// In UTF-16 units.
    static constexpr int placeholderLength = 2;

    QString fold(QByteArrayView line);
    QByteArray unfold(QStringView text) const;

    /// The run whose placeholder starts at `index`; empty if none does.
    QByteArray runAt(QStringView text, qsizetype index) const;
    /// What to show in its place, such as "12.3 kB" or "\xE9".
    static QString labelOf(const QByteArray &run);

private:
    QString foldSpecials(QByteArrayView text);
    QString placeholderFor(QByteArrayView run);

    QByteArrayList m_runs; // Only ever added to, since undo can bring a placeholder back.
    QHash<QByteArray, qsizetype> m_indexByRun;
};

} // namespace slipway
