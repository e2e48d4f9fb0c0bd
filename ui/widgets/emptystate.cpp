#include "widgets/emptystate.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace slipway {

EmptyState::EmptyState(const QString &title, const QString &advice, QWidget *parent)
    : QWidget(parent)
    , m_offers(new QHBoxLayout)
{
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    auto *heading = new QLabel(title, this);
    QFont bold;
    bold.setBold(true);
    heading->setFont(bold);
    auto *detail = new QLabel(advice, this);
    detail->setForegroundRole(QPalette::PlaceholderText);

    const int gap = fontMetrics().height();
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(3 * gap, gap, 3 * gap, gap);
    layout->addStretch(2);
    for (QLabel *label : {heading, detail}) {
        label->setTextFormat(Qt::PlainText);
        label->setAlignment(Qt::AlignCenter);
        label->setWordWrap(true);
        layout->addWidget(label);
    }
    layout->addSpacing(gap / 2);
    layout->addLayout(m_offers);
    layout->addStretch(3);
    m_offers->addStretch();
    m_offers->addStretch();
}

void EmptyState::offer(QAction *action)
{
    auto *button = new QPushButton(action->text(), this);
    button->setToolTip(action->toolTip());
    connect(button, &QPushButton::clicked, action, &QAction::trigger);
    m_offers->insertWidget(m_offers->count() - 1, button);
    if (!focusProxy())
        setFocusProxy(button);
}

} // namespace slipway
