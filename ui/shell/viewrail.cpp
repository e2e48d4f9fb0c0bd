#include "shell/viewrail.h"

#include <QAction>
#include <QBoxLayout>
#include <QEvent>
#include <QToolButton>

namespace slipway {
namespace {

QToolButton *railButton(QAction *action, QWidget *parent)
{
    auto *button = new QToolButton(parent);
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    button->setAccessibleName(action->iconText());
    return button;
}

} // namespace

ViewRail::ViewRail(QWidget *parent)
    : QWidget(parent)
    , m_views(new QVBoxLayout)
    , m_toggles(new QGridLayout)
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(3, 3, 3, 3);
    layout->setSpacing(3);
    layout->addLayout(m_views);
    layout->addStretch();
    layout->addLayout(m_toggles);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
}

void ViewRail::addView(QAction *action)
{
    QToolButton *button = railButton(action, this);
    button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_views->addWidget(button);
    sizeIcons();
}

void ViewRail::sizeIcons()
{
    for (QToolButton *button : findChildren<QToolButton *>())
        button->setIconSize(QSize(1, 1) * fontMetrics().height() * (m_views->indexOf(button) < 0 ? 1.1 : 1.5));
}

void ViewRail::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::FontChange)
        sizeIcons();
    QWidget::changeEvent(event);
}

void ViewRail::addToggle(QAction *action)
{
    const int index = m_toggles->count();
    m_toggles->addWidget(railButton(action, this), index / 2, index % 2, Qt::AlignHCenter);
}

} // namespace slipway
