#include "ui/studio.h"

#include "widgets/parts.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>

namespace slipway {

Studio::Studio(const QString &path)
{
    for (QAbstractItemModel *model : m_window.findChildren<OutlineModel *>())
        new QAbstractItemModelTester(model, model);
    m_window.resize(1600, 900);
    m_window.showView(u"gates"_s);
    m_window.show();
    if (!path.isEmpty())
        m_window.session().open(path);
    settle();
}

QString Studio::banners() const
{
    QStringList texts;
    for (const Banner *banner : m_window.findChildren<Banner *>()) {
        if (banner->isVisible())
            texts.append(banner->text());
    }
    return texts.join(u'\n');
}

QString Studio::question() const
{
    const auto *box = qobject_cast<QMessageBox *>(QApplication::activeModalWidget());
    return box ? box->text() : QString();
}

void Studio::settle()
{
    // A queued call may start more work, and a new layout climbs one parent with each turn of the event loop.
    constexpr int turns = 12;
    do {
        QVERIFY(QTest::qWaitFor([this] { return !m_window.isWorking(); }, 30'000));
        for (int turn = 0; turn < turns; ++turn)
            QTest::qWait(0);
    } while (m_window.isWorking());
    // There is no window manager to do this.
    QWidget *front = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : &m_window;
    const auto hasFocus = [front] { return QGuiApplication::focusWindow() == front->windowHandle(); };
    if (front->isVisible() && !hasFocus() && !QApplication::activePopupWidget()) {
        front->activateWindow();
        QVERIFY(QTest::qWaitFor(hasFocus));
    }
}

QWidget *Studio::keyTarget()
{
    for (QWidget *candidate : {QApplication::activePopupWidget(), QApplication::focusWidget()}) {
        if (candidate)
            return candidate;
    }
    return &m_window;
}

void Studio::press(QKeyCombination keys)
{
    QTest::keyClick(keyTarget(), keys.key(), keys.keyboardModifiers());
    settle();
}

void Studio::type(const QString &text)
{
    for (const QChar character : text)
        QTest::keyClicks(keyTarget(), QString(character));
    settle();
}

QAbstractButton *Studio::button(QAnyStringView text) const
{
    const QWidget *front = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : &m_window;
    for (QAbstractButton *button : front->findChildren<QAbstractButton *>()) {
        if (button->isVisible() && (button->text().remove(u'&') == text || button->accessibleName() == text))
            return button;
    }
    return nullptr;
}

void Studio::click(QAnyStringView buttonText)
{
    QAbstractButton *target = button(buttonText);
    QVERIFY2(target, qPrintable(u"No visible button says "_s + buttonText.toString()));
    QTest::mouseClick(target, Qt::LeftButton);
    settle();
}

void Studio::run(const QString &command)
{
    press(Qt::CTRL | Qt::SHIFT | Qt::Key_P);
    type(command);
    QVERIFY2(find<OutlineView>("Choices")->currentIndex().isValid(), qPrintable(command));
    press(Qt::Key_Return);
}

void Studio::chooseFile(const QString &path)
{
    auto *dialog = qobject_cast<QFileDialog *>(QApplication::activeModalWidget());
    QVERIFY(dialog);
    dialog->findChild<QLineEdit *>(u"fileNameEdit"_s)->setText(path);
    static_cast<QDialog *>(dialog)->accept();
    settle();
}

void Studio::choose(QAnyStringView comboName, const QString &item)
{
    auto *box = find<QComboBox>(comboName);
    const int row = box->findText(item, Qt::MatchStartsWith);
    QVERIFY2(row >= 0, qPrintable(item));
    QTest::mouseClick(box, Qt::LeftButton);
    QTest::keyClick(box->view(), Qt::Key_Home);
    for (int step = 0; step < row; ++step)
        QTest::keyClick(box->view(), Qt::Key_Down);
    QTest::keyClick(box->view(), Qt::Key_Return);
    settle();
}

void Studio::clickRow(QAnyStringView listName, const QString &key)
{
    auto *list = find<OutlineView>(listName);
    const QModelIndex index = list->indexOfKey(key);
    QVERIFY2(index.isValid(), qPrintable(key));
    list->scrollTo(index);
    list->setFocus();
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualRect(index).center());
    settle();
}

void Studio::moveAfter(const QString &text)
{
    editor()->setFocus();
    editor()->moveCursor(QTextCursor::Start);
    QVERIFY2(editor()->find(text, QTextDocument::FindCaseSensitively), qPrintable(text));
    press(Qt::Key_Right);
}

} // namespace slipway
