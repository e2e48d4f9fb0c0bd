#pragma once

#include <QStringList>

#include <functional>

class QWidget;

// Dialogs that do not block the event loop, and show their text as plain text.
namespace slipway {

struct Question {
    QString text;
    QString detail;
    QString accept; ///< The button that says what will happen.
    QString discard; ///< The text of an optional second button, which loses something.
    bool isRisky = true; ///< If the question is risky, Enter cancels.
};

enum class Reply { Accept, Discard, Cancel };

void ask(QWidget *parent, const Question &question, const std::function<void(Reply)> &answered);
void tell(QWidget *parent, const QString &text, const QString &detail);

/// A read-only, highlighted text in a window of its own.
void showTextWindow(QWidget *parent, const QString &title, const QByteArray &utf8, const QString &path);
/// A line that is too long for a text widget, cut into pieces.
void showLongLine(QWidget *parent, const QByteArray &line);

} // namespace slipway
