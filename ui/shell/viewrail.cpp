#include "shell/viewrail.h"

#include "widgets/parts.h"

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
    button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    button->setAccessibleName(action->iconText());
    return button;
}

} // namespace

ViewRail::ViewRail(QWidget *parent)
    : QWidget(parent)
    , m_views(new QVBoxLayout)
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(3, 3, 3, 3);
    layout->setSpacing(3);
    layout->addLayout(m_views);
    layout->addStretch();
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
}

void ViewRail::addView(QAction *action)
{
    m_views->addWidget(railButton(action, this));
    sizeIcons();
}

void ViewRail::sizeIcons()
{
    for (QToolButton *button : findChildren<QToolButton *>())
        button->setIconSize(QSize(1, 1) * fontMetrics().height() * 1.3);
}

void ViewRail::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::FontChange)
        sizeIcons();
    QWidget::changeEvent(event);
}

void ViewRail::addToggle(QAction *action)
{
    m_views->insertWidget(0, railButton(action, this));
    m_views->insertWidget(1, new Divider(Qt::Horizontal, this));
    sizeIcons();
}

} // namespace slipway
