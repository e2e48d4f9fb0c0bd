#include "session/example.h"
#include "shell/workbench.h"
#include "ui/studio.h"
#include "views/view.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QAccessible>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QScrollArea>
#include <QSlider>
#include <QTabBar>

#include <cmath>

namespace slipway {
namespace {

constexpr QSize smallestScreen(1280, 720);

QString nameOf(QWidget *widget)
{
    // A combo box gives its value in place of its name.
    if (const auto *box = qobject_cast<QComboBox *>(widget))
        return box->accessibleName();
    return QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
}

QString described(QWidget *widget)
{
    return phrase(u"%1 \"%2\" in %3", widget->metaObject()->className(), nameOf(widget),
                  widget->parentWidget()->metaObject()->className());
}

template<typename... Types>
bool isOneOf(QWidget *widget)
{
    return (qobject_cast<Types *>(widget) || ...);
}

/// What the mouse can work, less the parts of other controls.
QList<QWidget *> controlsOf(const QWidget &window)
{
    QList<QWidget *> controls = window.findChildren<QWidget *>();
    controls.removeIf([](QWidget *widget) {
        const bool isControl =
            isOneOf<QAbstractButton, QComboBox, QLineEdit, QAbstractItemView, QPlainTextEdit, QSlider>(widget)
            || (widget->focusPolicy() & Qt::TabFocus && !widget->focusProxy());
        const bool isPart = isOneOf<QHeaderView>(widget)
            || isOneOf<QLineEdit, QComboBox, QTabBar, QAbstractSpinBox, QMenuBar>(widget->parentWidget());
        return !widget->isVisible() || !widget->isEnabled() || !isControl || isPart;
    });
    return controls;
}

/// Tab goes round the window, and F6 from pane to pane.
QSet<QWidget *> reachedByKeyboard(Studio &studio)
{
    QSet<QWidget *> reached;
    for (const Qt::Key key : {Qt::Key_Tab, Qt::Key_F6}) {
        for (qsizetype step = 2 * controlsOf(studio.window()).size(); step > 0; --step) {
            QTest::keyClick(studio.window().focusWidget(), key);
            reached.insert(studio.window().focusWidget());
        }
    }
    return reached;
}

QStringList clippedIn(const QWidget &window)
{
    QStringList clipped;
    for (QWidget *widget : window.findChildren<QWidget *>()) {
        const auto *label = qobject_cast<QLabel *>(widget);
        const bool hasFixedText = isOneOf<QAbstractButton>(widget) || (label && !label->wordWrap());
        const bool givesWay =
            widget->sizePolicy().horizontalPolicy() == QSizePolicy::Ignored || widget->minimumWidth() > 0;
        if (widget->isVisible() && hasFixedText && !givesWay && !isOneOf<QLineEdit, QTabBar>(widget->parentWidget())
            && widget->width() < widget->minimumSizeHint().width())
            clipped.append(described(widget));
    }
    return clipped;
}

QStringList sharingAKey(const QStringList &texts)
{
    QMultiHash<QKeySequence, QString> textsByKey;
    for (const QString &text : texts)
        textsByKey.insert(QKeySequence::mnemonic(text), text);
    QStringList sharing;
    for (const auto &[key, text] : textsByKey.asKeyValueRange()) {
        if (!key.isEmpty() && textsByKey.count(key) > 1)
            sharing.append(text);
    }
    return sharing;
}

QStringList textsOf(const QList<QAction *> &actions)
{
    QStringList texts;
    for (const QAction *action : actions)
        texts.append(action->text());
    return texts;
}

QStringList mnemonicsInView(const QMainWindow &window)
{
    QStringList texts = textsOf(window.menuBar()->actions());
    for (const QLabel *label : window.findChildren<QLabel *>()) {
        if (label->isVisible() && label->buddy())
            texts.append(label->text());
    }
    for (const QAbstractButton *button : window.findChildren<QAbstractButton *>()) {
        if (button->isVisible() && !button->shortcut().isEmpty())
            texts.append(button->text());
    }
    return texts;
}

/// As WCAG defines it.
double contrastOf(const QColor &one, const QColor &other)
{
    const auto luminance = [](const QColor &color) {
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) + 0.0722 * linear(color.blueF()) + 0.05;
    };
    return std::max(luminance(one), luminance(other)) / std::min(luminance(one), luminance(other));
}

/// The example with a node and a pod, so that every view has something to show.
void fill(const Sandbox &sandbox)
{
    QVERIFY(copyExample(sandbox.path()));
    sandbox.write("node.yaml",
                  "{apiVersion: v1, kind: Node, metadata: {name: a, labels: {node-role.kubernetes.io/worker: ''}}, "
                  "status: {nodeInfo: {kubeletVersion: v1.34.1}}}");
    sandbox.write("pod.yaml", manifest("v1", "Pod", "a", "{containers: [{name: a, image: a}]}"));
}

void listViews()
{
    QTest::addColumn<int>("index");
    const QStringList names = MainWindow().viewNames();
    for (int index = 0; index < names.size(); ++index)
        QTest::newRow(qPrintable(names[index])) << index;
}

/// With an unsaved edit that changes what nodes get.
void openView(Studio &studio, int index)
{
    studio.window().resize(smallestScreen);
    studio.settle();
    studio.press(Qt::CTRL | Qt::Key_P);
    studio.type(u"kubelet/worker"_s);
    studio.press(Qt::Key_Return);
    studio.moveAfter(u"maxPods: "_s);
    studio.type(u"1"_s);
    studio.press(studio.find<Workbench>()->viewActions().at(index)->shortcut()[0]);
}

} // namespace

class AccessibilityTest : public QObject
{
    Q_OBJECT

private slots:
    void everyControlHasANameAndTheKeyboardReachesIt_data() { listViews(); }
    void everyControlHasANameAndTheKeyboardReachesIt();
    void everyViewFitsASmallScreenEvenWhenPresenting_data() { listViews(); }
    void everyViewFitsASmallScreenEvenWhenPresenting();
    void theWelcomePageIsReachedByKeyboard();
    void noTwoCommandsShareAKey();
    void everyToneIsLegibleInLightAndDark();
};

void AccessibilityTest::everyControlHasANameAndTheKeyboardReachesIt()
{
    QFETCH(int, index);
    const Sandbox sandbox;
    fill(sandbox);
    Studio studio(sandbox.path());
    openView(studio, index);
    QVERIFY(studio.find<Workbench>()->currentView()->isAncestorOf(QApplication::focusWidget()));

    const QSet<QWidget *> reached = reachedByKeyboard(studio);
    QStringList faults = sharingAKey(mnemonicsInView(studio.window()));
    for (QWidget *control : controlsOf(studio.window())) {
        if (nameOf(control).isEmpty())
            faults.append(u"no name: "_s + described(control));
        if (!reached.contains(control))
            faults.append(u"out of reach: "_s + described(control));
    }
    QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
}

void AccessibilityTest::everyViewFitsASmallScreenEvenWhenPresenting()
{
    QFETCH(int, index);
    const Sandbox sandbox;
    fill(sandbox);
    Studio studio(sandbox.path());
    openView(studio, index);
    for (const char *mode : {"as usual", "presenting"}) {
        const QSize needed = studio.window().minimumSizeHint();
        QVERIFY2(needed.boundedTo(smallestScreen) == needed,
                 qPrintable(phrase(u"%1, it needs %2x%3", mode, needed.width(), needed.height())));
        QCOMPARE(clippedIn(studio.window()).join(u'\n'), u""_s);
        studio.press(Qt::SHIFT | Qt::Key_F5);
    }
}

void AccessibilityTest::theWelcomePageIsReachedByKeyboard()
{
    Studio studio;
    studio.window().resize(smallestScreen);
    studio.settle();
    QCOMPARE(nameOf(QApplication::focusWidget()), u"New Workspace…"_s);
    const QSet<QWidget *> reached = reachedByKeyboard(studio);
    for (QWidget *control : controlsOf(studio.window()))
        QVERIFY2(reached.contains(control) && !nameOf(control).isEmpty(), qPrintable(described(control)));
    QCOMPARE(studio.window().size(), smallestScreen);
}

void AccessibilityTest::noTwoCommandsShareAKey()
{
    const MainWindow window;
    QStringList faults;
    QSet<QKeySequence> taken;
    QList<QWidget *> menus{window.menuBar()};
    while (!menus.isEmpty()) {
        const QList<QAction *> actions = menus.takeFirst()->actions();
        faults += sharingAKey(textsOf(actions));
        for (const QAction *action : actions) {
            if (action->menu())
                menus.append(action->menu());
            for (const QKeySequence &keys : action->shortcuts()) {
                if (action->shortcutContext() == Qt::WindowShortcut && taken.contains(keys))
                    faults.append(keys.toString());
                taken.insert(keys);
            }
        }
    }
    QCOMPARE(faults.join(u", "), u""_s);
}

void AccessibilityTest::everyToneIsLegibleInLightAndDark()
{
    const auto backToLight = qScopeGuard([] { applyTheme(Theme::Light); });
    for (const Theme theme : {Theme::Dark, Theme::Light}) {
        applyTheme(theme);
        const QPalette palette = QApplication::palette();
        QCOMPARE_GE(contrastOf(palette.highlightedText().color(), palette.highlight().color()), 4.5);
        for (const Tone tone : {Tone::Normal, Tone::Muted, Tone::Accent, Tone::Good, Tone::Warning, Tone::Error}) {
            for (const QBrush &background : {palette.base(), palette.window()})
                QCOMPARE_GE(contrastOf(colorOf(tone, palette), background.color()), 4.5);
        }
    }
}

const Registered<AccessibilityTest> accessibilityTest;

} // namespace slipway

#include "accessibilitytest.moc"
