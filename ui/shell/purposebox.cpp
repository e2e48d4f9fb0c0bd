#include "shell/purposebox.h"

#include "widgets/parts.h"

#include <QBoxLayout>
#include <QToolButton>

namespace slipway {

PurposeBox::PurposeBox(QWidget *parent)
    : QWidget(parent)
{
    tightLayout<QHBoxLayout>(this);
    addChoice(Purpose::Install, tr("Install"), tr("Judge the manifests as those of a new cluster"));
    addChoice(Purpose::Change, tr("Change"), tr("Judge your edits as a change to a running cluster"));
    addChoice(Purpose::Upgrade, tr("Upgrade"), tr("Judge the cluster's upgrade to the next release"));
}

void PurposeBox::addChoice(Purpose purpose, const QString &text, const QString &toolTip)
{
    auto *button = new QToolButton(this);
    button->setText(text);
    button->setAccessibleName(tr("For %1").arg(text));
    button->setToolTip(toolTip);
    button->setCheckable(true);
    button->setAutoRaise(true);
    layout()->addWidget(button);
    m_buttons.insert(purpose, button);
    connect(button, &QToolButton::clicked, this, [this, purpose] {
        setPurpose(purpose);
        emit chosen(purpose);
    });
}

void PurposeBox::setPurpose(Purpose purpose)
{
    for (const auto &[own, button] : m_buttons.asKeyValueRange())
        button->setChecked(own == purpose);
}

} // namespace slipway
