#pragma once

#include "shell/mainwindow.h"
#include "support/sandbox.h"
#include "widgets/codeeditor.h"
#include "widgets/outlineview.h"
#include "widgets/sidebyside.h"
#include "widgets/textbuffer.h"

#include <QApplication>

class QAbstractButton;
class QComboBox;

namespace slipway {

/// The real window on a folder, driven as a user would. Every model in it runs under QAbstractItemModelTester.
class Studio
{
public:
    /// Without a path, on the welcome page.
    explicit Studio(const QString &path = {});

    /// The visible widget with that accessible name, in the window or a dialog over it.
    template<typename Widget>
    Widget *find(QAnyStringView name = {}) const
    {
        for (Widget *widget : m_window.findChildren<Widget *>()) {
            if (widget->isVisible() && (name.isEmpty() || widget->accessibleName() == name))
                return widget;
        }
        qFatal("No visible %s is named %s", Widget::staticMetaObject.className(), qPrintable(name.toString()));
    }

    MainWindow &window() { return m_window; }
    const Results &results() { return m_window.session().results(); }
    CodeEditor *editor() const { return find<CodeEditor>(); }
    QByteArray text() const { return editor()->buffer().utf8(); }
    /// All the text of the visible banners.
    QString banners() const;
    /// The message of the open question; empty if there is none.
    QString question() const;

    /// The visible one with that text or accessible name, in the foremost window; null if there is none.
    QAbstractButton *button(QAnyStringView text) const;

    /// Until the analysis and the views have caught up.
    void settle();
    // Each of these settles afterwards.
    void press(QKeyCombination keys);
    void type(const QString &text);
    void click(QAnyStringView buttonText);
    void choose(QAnyStringView comboName, const QString &item);
    void clickRow(QAnyStringView listName, const QString &key);
    /// Runs the command palette's first answer.
    void run(const QString &command);
    /// Answers the open file dialog.
    void chooseFile(const QString &path);
    /// Puts the cursor at the end of the first match, and gives the editor the focus.
    void moveAfter(const QString &text);

private:
    QWidget *keyTarget();

    MainWindow m_window;
};

} // namespace slipway
