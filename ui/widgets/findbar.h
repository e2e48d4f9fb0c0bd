#pragma once

#include "widgets/findbarjobs.h"

#include <QPointer>
#include <QRegularExpression>
#include <QTextCursor>
#include <QWidget>

#include <functional>

class QLabel;
class QLineEdit;

namespace slipway {

class CodeEditor;

/// Finds and replaces in an editor, as the user types. A match lies within one line.
class FindBar : public QWidget
{
    Q_OBJECT

public:
    explicit FindBar(QWidget *parent);

    /// Pass null for no editor.
    void setEditor(CodeEditor *editor);
    void startFinding();
    void startReplacing();
    void findNext();
    void findPrevious();

protected:
    bool focusNextPrevChild(bool isNext) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QWidget *makeFindRow();
    QWidget *makeReplaceRow();
    QRegularExpression pattern() const;
    Replacement replacement() const;
    QTextCursor cursorOver(const MatchRange &match) const;
    /// The index of the first match that starts at the offset or after it.
    qsizetype indexFrom(int offset) const;
    qsizetype selectedIndex() const;
    void search();
    void searchAnew();
    /// Runs the step at once, or when the search is complete. A later step takes the place of one that waits.
    void onceFound(const std::function<void()> &step);
    void showMatches();
    void select(qsizetype index);
    void showCount();
    void replaceSelected();
    void replaceAll();
    void dismiss();

    QPointer<CodeEditor> m_editor;
    TextSearch *m_search;
    std::function<void()> m_waitingStep;
    QPointer<ReplaceAll> m_replacing; ///< Null unless Replace All is running.
    QLineEdit *m_wanted;
    QLineEdit *m_replacement;
    QLabel *m_count;
    QAction *m_matchesCase;
    QAction *m_isPattern;
    QWidget *m_replaceRow = nullptr;
};

} // namespace slipway
