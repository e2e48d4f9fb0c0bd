#pragma once

#include "widgets/diffpane.h"
#include "widgets/latestjob.h"

class QLabel;
class QToolButton;

namespace slipway {

class ElidedLabel;

/// Two texts to set beside each other. Index 0 is the left side.
struct Comparison {
    QString key; ///< While the key stays the same, so do the scroll position and the opened folds.
    QString path; ///< Chooses the highlighting.
    std::array<QString, 2> titles;
    std::array<QString, 2> texts;
    QString titleIfSame; ///< Equal texts are shown once, under this title.
    QString notice; ///< Shown when there is no text at all.
};

/// Aligned panes that scroll together, with changed words marked and unchanged runs folded.
class SideBySide : public QWidget
{
    Q_OBJECT

public:
    explicit SideBySide(QWidget *parent = nullptr);

    /// Both `make` and the comparing run off the GUI thread.
    void compare(const std::function<Comparison()> &make);
    const Comparison &comparison() const { return m_shown.comparison; }
    DiffPane *pane(int side) const { return m_panes.at(side); }
    /// The sides share the width by these weights, which start equal.
    void setSideWeights(int left, int right);

    void goToNextChange() { goToChange(1); }

signals:
    /// `line` counts from 1, in that side's text.
    void lineActivated(int side, int line);

private:
    /// What the panes show, with some folds opened.
    struct Folding {
        QSet<qsizetype> opened;
        QList<ShownRow> rows;
        std::array<QByteArray, 2> texts;
    };

    struct Prepared {
        Comparison comparison;
        bool hasChanges = false;
        std::array<QStringList, 2> lines;
        QList<DiffRow> rows;
        Folding folding;
    };

    static Prepared prepare(const Comparison &comparison, const Prepared &before);
    static Folding foldingOf(const Prepared &prepared, const QSet<qsizetype> &opened);
    QWidget *makeSide(int side);
    void present(const Prepared &prepared);
    void showRows(int topRow);
    void scrollToWantedRow();
    void openFold(qsizetype firstRow);
    void activateRow(int side, int shownRow);
    void goToChange(int direction);

    LatestJob m_job;
    LatestJob m_foldJob;
    Prepared m_shown;
    std::optional<int> m_wantedTopRow; ///< The row to scroll to once the panes have loaded that far.
    std::array<DiffPane *, 2> m_panes{};
    std::array<ElidedLabel *, 2> m_titles{};
    QList<QWidget *> m_onlyWithChanges;
    QWidget *m_sides;
    QLabel *m_notice;
};

} // namespace slipway
