#include "shell/welcomepage.h"

#include "finding/phrase.h"
#include "widgets/parts.h"

#include <QAbstractButton>
#include <QAction>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QPainter>

namespace slipway {
namespace {

/// An action as an icon, a title and a line of detail.
class WelcomeEntry : public QAbstractButton
{
public:
    WelcomeEntry(QAction *action, QWidget *parent)
        : QAbstractButton(parent)
    {
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        setIcon(action->icon());
        setAccessibleName(action->iconText());
        setAccessibleDescription(action->statusTip());
        connect(this, &QAbstractButton::clicked, action, &QAction::trigger);
    }

    QSize sizeHint() const override { return QSize(16, 3) * fontMetrics().height(); }

protected:
    void keyPressEvent(QKeyEvent *event) override
    {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            click();
        else if (event->key() == Qt::Key_Down || event->key() == Qt::Key_Up)
            focusNextPrevChild(event->key() == Qt::Key_Down);
        else
            QAbstractButton::keyPressEvent(event);
    }

    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? QPen(colorOf(Tone::Accent, palette())) : Qt::NoPen);
        const float idleTint = underMouse() || hasFocus() ? 0.09F : 0.0F;
        painter.setBrush(tintOf(Tone::Accent, palette(), isDown() ? 0.2F : idleTint));
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);

        const int line = fontMetrics().height();
        icon().paint(&painter, QRect(line * 2 / 3, 0, line * 3 / 2, line * 3 / 2).translated(0, line * 3 / 4));
        const QRect title(3 * line, line * 2 / 5, width() - line * 7 / 2, line);
        const auto write = [&](const QRect &area, Tone tone, const QString &text) {
            painter.setPen(colorOf(tone, palette()));
            painter.drawText(area, Qt::AlignVCenter, fontMetrics().elidedText(text, Qt::ElideMiddle, area.width()));
        };
        write(title, Tone::Accent, accessibleName());
        write(title.translated(0, line * 6 / 5), Tone::Muted, accessibleDescription());
    }
};

} // namespace

WelcomeSection::WelcomeSection(const QString &title, QWidget *parent)
    : QWidget(parent)
    , m_empty(new QLabel(this))
{
    auto *heading = new QLabel(title, this);
    QFont bold;
    bold.setBold(true);
    heading->setFont(bold);
    m_empty->setForegroundRole(QPalette::PlaceholderText);
    m_empty->setWordWrap(true);
    const int line = fontMetrics().height();
    auto *layout = tightLayout<QVBoxLayout>(this);
    for (QLabel *label : {heading, m_empty}) {
        label->setContentsMargins(line * 2 / 3, 0, 0, line / 2);
        layout->addWidget(label);
    }
}

void WelcomeSection::setEntries(const QList<QAction *> &actions)
{
    // An entry's own click may have triggered this call.
    for (QAbstractButton *entry : findChildren<QAbstractButton *>()) {
        entry->hide();
        entry->deleteLater();
    }
    for (QAction *action : actions)
        layout()->addWidget(new WelcomeEntry(action, this));
    m_empty->setVisible(actions.isEmpty());
}

void WelcomeSection::setEmptyText(const QString &text)
{
    m_empty->setText(text);
}

WelcomePage::WelcomePage(QWidget *parent)
    : QScrollArea(parent)
    , m_status(new QLabel(this))
{
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setBackgroundRole(QPalette::Base);
    setWidgetResizable(true);
    setWidget(new QWidget);
    setStatus({});

    const int line = fontMetrics().height();
    auto *grid = new QGridLayout(widget());
    grid->setHorizontalSpacing(2 * line);
    grid->setVerticalSpacing(line * 3 / 2);
    grid->addLayout(makeHeading(), 1, 1, 1, 2);
    for (int index = 1; QVBoxLayout * &column : m_columns) {
        column = new QVBoxLayout;
        column->setSpacing(line * 3 / 2);
        column->addStretch();
        grid->addLayout(column, 2, index);
        grid->setColumnStretch(index++, 3);
    }
    for (const int margin : {0, 3}) {
        grid->setColumnStretch(margin, 1);
        grid->setRowStretch(margin, margin == 0 ? 1 : 2);
    }
}

QLayout *WelcomePage::makeHeading()
{
    const int line = fontMetrics().height();
    auto *logo = new QLabel(this);
    logo->setPixmap(QIcon(u":/icons/slipway.svg"_s).pixmap(QSize(4, 4) * line, devicePixelRatioF()));
    auto *title = new QLabel(tr("Slipway"), this);
    QFont large;
    large.setPointSizeF(2.2 * large.pointSizeF());
    title->setFont(large);
    m_status->setTextFormat(Qt::PlainText);
    m_status->setWordWrap(true);
    m_status->setForegroundRole(QPalette::PlaceholderText);

    auto *heading = new QGridLayout;
    heading->setContentsMargins(line / 2, 0, 0, 0);
    heading->setHorizontalSpacing(line);
    heading->setVerticalSpacing(0);
    heading->addWidget(logo, 0, 0, 2, 1);
    heading->addWidget(title, 0, 1);
    heading->addWidget(m_status, 1, 1);
    heading->setColumnStretch(1, 1);
    return heading;
}

WelcomeSection *WelcomePage::addSection(Column column, const QString &title)
{
    auto *section = new WelcomeSection(title, widget());
    QVBoxLayout *layout = m_columns.at(static_cast<size_t>(column));
    layout->insertWidget(layout->count() - 1, section);
    return section;
}

void WelcomePage::setStatus(const QString &text)
{
    m_status->setText(text.isEmpty() ? tr("What OpenShift will do with your manifests, with no cluster at hand.")
                                     : text);
}

} // namespace slipway
