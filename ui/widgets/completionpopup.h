#pragma once

#include "finding/place.h"

#include <QObject>

#include <functional>

class QCompleter;

namespace slipway {

class CodeEditor;
class OutlineModel;

struct Suggestion {
    QString text;
    QString help;
    QString insertion;
};

struct Suggestions {
    int prefixLength = 0; ///< The length of the typed text that an insertion replaces.
    QList<Suggestion> items;
};

/// Offers suggestions in an editor, on Ctrl+Space and while a word is typed.
class CompletionPopup : public QObject
{
    Q_OBJECT

public:
    CompletionPopup(CodeEditor *editor, std::function<Suggestions(Position)> suggest);

    void offer();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void accept(int row);
    void followTyping(const QString &typed);

    CodeEditor *m_editor;
    std::function<Suggestions(Position)> m_suggest;
    OutlineModel *m_model;
    QCompleter *m_completer;
    Suggestions m_offered;
};

} // namespace slipway
