#include "shell/startpage.h"

#include "widgets/theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace slipway {

StartPage::StartPage(const QList<QAction *> &actions, QWidget *parent)
    : QWidget(parent)
    , m_status(new QLabel(tr("Open a folder of manifests to see what OpenShift will do with them."), this))
{
    auto *logo = new QLabel(this);
    logo->setPixmap(
        QIcon(QStringLiteral(":/icons/slipway.svg")).pixmap(QSize(5, 5) * fontMetrics().height(), devicePixelRatioF()));
    auto *title = new QLabel(tr("Slipway"), this);
    QFont large = title->font();
    large.setPointSizeF(2.2 * large.pointSizeF());
    title->setFont(large);
    m_status->setTextFormat(Qt::PlainText);
    m_status->setForegroundRole(QPalette::PlaceholderText);

    auto *buttons = new QHBoxLayout;
    buttons->addStretch();
    for (QAction *action : actions) {
        auto *button = new QPushButton(action->icon(), action->text().remove(u'&'), this);
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        buttons->addWidget(button);
    }
    buttons->addStretch();

    auto *layout = new QVBoxLayout(this);
    layout->addStretch(2);
    for (QLabel *label : {logo, title, m_status})
        layout->addWidget(label, 0, Qt::AlignHCenter);
    layout->addSpacing(fontMetrics().height());
    layout->addLayout(buttons);
    layout->addStretch(3);
}

void StartPage::setStatus(const QString &text)
{
    m_status->setText(text);
}

} // namespace slipway
