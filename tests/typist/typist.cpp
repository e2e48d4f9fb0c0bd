// Lets a test work the real studio's process without a display: `slipway-studio -plugin typist:FILE`.
// Each line of FILE is `click BUTTON`, `press KEYS` or `type TEXT`.
#include <QAbstractButton>
#include <QApplication>
#include <QFile>
#include <QGenericPlugin>
#include <QPlainTextEdit>
#include <QTest>
#include <QTimer>

namespace slipway {
namespace {

/// False if the window is not ready for the step yet.
bool takeStep(QWidget *front, const QString &verb, const QString &argument)
{
    if (verb == u"click") {
        for (QAbstractButton *button : front->findChildren<QAbstractButton *>()) {
            if (button->isVisible()
                && (button->text().remove(u'&') == argument || button->accessibleName() == argument)) {
                QTest::mouseClick(button, Qt::LeftButton);
                return true;
            }
        }
        return false;
    }
    for (QPlainTextEdit *editor : front->findChildren<QPlainTextEdit *>()) {
        if (!editor->isVisible() || editor->isReadOnly())
            continue;
        editor->setFocus();
        if (verb == u"press")
            QTest::keySequence(editor, QKeySequence(argument));
        else
            QTest::keyClicks(editor, argument);
        return true;
    }
    return false;
}

QWidget *frontWindow()
{
    QWidget *front = QApplication::activeModalWidget();
    for (QWidget *window : QApplication::topLevelWidgets())
        front = !front && window->inherits("QMainWindow") ? window : front;
    return front;
}

} // namespace

class Typist : public QGenericPlugin
{
    Q_OBJECT
    Q_PLUGIN_METADATA(IID QGenericPluginFactoryInterface_iid FILE "typist.json")

public:
    QObject *create(const QString &, const QString &path) override
    {
        QFile script(path);
        if (!script.open(QIODevice::ReadOnly))
            return nullptr;
        auto *timer = new QTimer;
        connect(timer, &QTimer::timeout, timer, [steps = QString::fromUtf8(script.readAll()).split(u'\n')]() mutable {
            QWidget *front = frontWindow();
            if (!front || steps.isEmpty())
                return;
            // There is no window manager to do this.
            if (QGuiApplication::focusWindow() != front->windowHandle())
                front->activateWindow();
            else if (takeStep(front, steps.first().section(u' ', 0, 0), steps.first().section(u' ', 1)))
                steps.removeFirst();
        });
        QMetaObject::invokeMethod(
            timer, [timer] { timer->start(std::chrono::milliseconds(20)); }, Qt::QueuedConnection);
        return timer;
    }
};

} // namespace slipway

#include "typist.moc"
