#include "widgets/drawer.h"

#include "widgets/parts.h"

#include <QApplication>
#include <QBoxLayout>
#include <QShortcut>

namespace slipway {

Drawer::Drawer(QWidget *pane, QWidget *over)
    : QWidget(over)
    , m_pane(pane)
    , m_over(over)
    , m_float(new QWidget(over))
{
    tightLayout<QHBoxLayout>(this)->addWidget(pane);
    tightLayout<QHBoxLayout>(m_float)->addWidget(new Divider(Qt::Vertical, m_float));
    m_float->setAutoFillBackground(true);
    m_float->hide();
    over->installEventFilter(this);
    setFocusProxy(pane);

    new QShortcut(Qt::Key_Escape, m_float, this, &Drawer::left, Qt::WidgetWithChildrenShortcut);
    connect(qApp, &QApplication::focusChanged, this, [this](const QWidget *, const QWidget *now) {
        if (m_float->isVisible() && now && m_over->isAncestorOf(now) && !m_float->isAncestorOf(now))
            emit left();
    });
}

void Drawer::setFloating(bool isFloating)
{
    if (std::exchange(m_isFloating, isFloating) == isFloating)
        return;
    static_cast<QBoxLayout *>(isFloating ? m_float->layout() : layout())->insertWidget(0, m_pane, 1);
    arrange();
}

void Drawer::setOpen(bool isOpen)
{
    m_isOpen = isOpen;
    arrange();
}

bool Drawer::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::Resize)
        arrange();
    return QWidget::eventFilter(watched, event);
}

void Drawer::arrange()
{
    constexpr int columns = 40;
    setVisible(m_isOpen && !m_isFloating);
    m_float->setGeometry(0, 0, std::min(columns * fontMetrics().averageCharWidth(), m_over->width()), m_over->height());
    m_float->setVisible(m_isOpen && m_isFloating);
    m_float->raise();
}

} // namespace slipway
