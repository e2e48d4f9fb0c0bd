#pragma once

#include <QPointer>
#include <QRegularExpression>
#include <QTextCursor>
#include <QWidget>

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
    struct Match {
        int start = 0;
        int end = 0;
    };

    QWidget *makeFindRow();
    QWidget *makeReplaceRow();
    QRegularExpression pattern() const;
    QString replacementFor(const Match &match) const;
    QTextCursor cursorOver(const Match &match) const;
    /// The index of the first match that starts at the offset or after it.
    qsizetype indexFrom(int offset) const;
    qsizetype selectedIndex() const;
    void search();
    void searchAnew();
    void select(qsizetype index);
    void showCount();
    void replaceSelected();
    void replaceAll();
    void dismiss();

    QPointer<CodeEditor> m_editor;
    QList<Match> m_matches;
    QLineEdit *m_wanted;
    QLineEdit *m_replacement;
    QLabel *m_count;
    QAction *m_matchesCase;
    QAction *m_isPattern;
    QWidget *m_replaceRow = nullptr;
};

} // namespace slipway
