#pragma once

#include <QHash>
#include <QString>

namespace slipway {

/// Hides from a text widget what would slow it down or be corrupted: huge scalars, bytes that are not UTF-8, and the
/// few characters that QTextDocument reserves. Each run becomes one private-use character, which is edited as a unit.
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

    QByteArrayList m_runs; // Runs are never removed, since undo can bring a placeholder back.
    QHash<QByteArray, qsizetype> m_indexByRun;
};

} // namespace slipway
