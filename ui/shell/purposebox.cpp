#include "shell/purposebox.h"

#include "widgets/parts.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QToolButton>

namespace slipway {

PurposeBox::PurposeBox(QWidget *parent)
    : QWidget(parent)
    , m_buttons(new QButtonGroup(this))
{
    tightLayout<QHBoxLayout>(this);
    addChoice(Purpose::Install, tr("Install"), tr("Judge the manifests as those of a new cluster"));
    addChoice(Purpose::Change, tr("Change"), tr("Judge your edits as a change to a running cluster"));
    addChoice(Purpose::Upgrade, tr("Upgrade"), tr("Judge the cluster's upgrade to the next release"));
    connect(m_buttons, &QButtonGroup::idClicked, this, [this](int id) { emit chosen(static_cast<Purpose>(id)); });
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
    m_buttons->addButton(button, static_cast<int>(purpose));
}

void PurposeBox::setPurpose(Purpose purpose)
{
    QAbstractButton *button = m_buttons->button(static_cast<int>(purpose));
    button->setChecked(true);
    setFocusProxy(button);
}

} // namespace slipway
