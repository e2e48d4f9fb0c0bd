#include "widgets/parts.h"

#include "finding/phrase.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QComboBox>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace slipway {
namespace {

int gapOf(const QWidget *widget)
{
    return widget->fontMetrics().height() / 2;
}

} // namespace

QLabel *emptyStateLabel(QWidget *parent)
{
    auto *label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setAlignment(Qt::AlignCenter);
    label->setWordWrap(true);
    label->setMargin(3 * gapOf(label));
    label->setForegroundRole(QPalette::PlaceholderText);
    label->setBackgroundRole(QPalette::Base);
    label->setAutoFillBackground(true);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    return label;
}

void setChoices(QComboBox *box, const QStringList &choices, const QString &current)
{
    QStringList listed;
    for (int index = 0; index < box->count(); ++index)
        listed.append(box->itemText(index));
    if (listed != choices) {
        box->clear();
        box->addItems(choices);
    }
    box->setCurrentText(current);
}

Divider::Divider(Qt::Orientation orientation, QWidget *parent)
    : QWidget(parent)
{
    setBackgroundRole(QPalette::Mid);
    setAutoFillBackground(true);
    if (orientation == Qt::Vertical)
        setFixedWidth(1);
    else
        setFixedHeight(1);
}

ElidedLabel::ElidedLabel(QWidget *parent)
    : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void ElidedLabel::setFullText(const QString &text)
{
    m_text = text;
    setText(fontMetrics().elidedText(text, Qt::ElideMiddle, contentsRect().width() - std::max(indent(), 0)));
    setToolTip(plainToolTip(((this->text() == text ? QString() : text) + u'\n' + m_note).trimmed()));
    setAccessibleName(text);
}

void ElidedLabel::setNote(const QString &note)
{
    m_note = note;
    setFullText(m_text);
}

QSize ElidedLabel::sizeHint() const
{
    return fontMetrics().size(0, m_text);
}

void ElidedLabel::resizeEvent(QResizeEvent *event)
{
    QLabel::resizeEvent(event);
    setFullText(m_text);
}

Headline::Headline(QWidget *parent)
    : QLabel(parent)
{
    // Only the weight is set, so that the size follows the application's.
    QFont bold;
    bold.setWeight(QFont::DemiBold);
    setFont(bold);
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse);
    setContentsMargins(gapOf(this), gapOf(this) / 2, gapOf(this), gapOf(this) / 2);
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

int Headline::heightForWidth(int width) const
{
    // Layouts ask again and again, and a label whose text can be selected lays it out anew each time.
    if (std::exchange(m_measured, {text(), font()}) != std::pair(text(), font()))
        m_heightByWidth.clear();
    if (!m_heightByWidth.contains(width))
        m_heightByWidth.insert(width, std::max(QLabel::heightForWidth(width), HeaderBar::heightFor(this)));
    return m_heightByWidth.value(width);
}

void Headline::paintEvent(QPaintEvent *event)
{
    QPainter(this).fillRect(0, height() - 1, width(), 1, palette().mid());
    QLabel::paintEvent(event);
}

HeaderBar::HeaderBar(QWidget *parent)
    : QWidget(parent)
    , m_layout(new QHBoxLayout(this))
{
    m_layout->setContentsMargins(gapOf(this), 2, gapOf(this) / 2, 3);
    m_layout->setSpacing(gapOf(this) - 2);
    setFixedHeight(heightFor(this));
}

int HeaderBar::heightFor(const QWidget *widget)
{
    return 2 * widget->fontMetrics().height() + 3;
}

ElidedLabel *HeaderBar::addTitle(const QString &text)
{
    auto *title = new ElidedLabel(this);
    title->setFullText(text);
    add(title, 1);
    return title;
}

QToolButton *HeaderBar::addButton(QAction *action, Qt::ToolButtonStyle style)
{
    auto *button = new QToolButton(this);
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setAutoRaise(true);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setAccessibleName(action->iconText());
    add(button);
    return button;
}

QLabel *HeaderBar::addLabelled(const QString &label, QWidget *control)
{
    auto *text = new QLabel(label, this);
    text->setBuddy(control);
    text->setForegroundRole(QPalette::PlaceholderText);
    text->setIndent(m_layout->isEmpty() ? 0 : gapOf(this));
    control->setAccessibleName(QString(label).remove(u'&'));
    add(text);
    add(control);
    return text;
}

void HeaderBar::add(QWidget *widget, int stretch)
{
    m_layout->addWidget(widget, stretch);
}

void HeaderBar::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::FontChange)
        setFixedHeight(heightFor(this));
    QWidget::changeEvent(event);
}

void HeaderBar::paintEvent(QPaintEvent *)
{
    QPainter(this).fillRect(0, height() - 1, width(), 1, palette().mid());
}

Banner::Banner(QWidget *parent)
    : QWidget(parent)
    , m_label(new QLabel(this))
    , m_button(new QPushButton(this))
{
    m_label->setTextFormat(Qt::PlainText);
    m_label->setWordWrap(true);
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_button->setAutoDefault(false);
    auto *layout = new QHBoxLayout(this);
    makeRoomForIcon();
    layout->addWidget(m_label, 1);
    layout->addWidget(m_button);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    connect(m_button, &QPushButton::clicked, this, &Banner::actionTriggered);
    hide();
}

void Banner::say(Tone tone, const QString &text, const QString &action)
{
    if (!text.isEmpty() && (isHidden() || text != m_label->text()) && parentWidget()->isVisible()) {
        QAccessibleAnnouncementEvent announcement(this, text);
        QAccessible::updateAccessibility(&announcement);
    }
    // Left to Qt, the focus would go to whatever comes next, such as the release, where a key would change it.
    if (m_button->hasFocus() && (action.isEmpty() || text.isEmpty()))
        parentWidget()->setFocus();
    m_tone = tone;
    m_label->setText(text);
    m_button->setText(action);
    m_button->setVisible(!action.isEmpty());
    setVisible(!text.isEmpty());
    update();
}

void Banner::makeRoomForIcon()
{
    layout()->setContentsMargins(4 * gapOf(this), gapOf(this) - 2, gapOf(this), gapOf(this) - 1);
}

void Banner::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::FontChange)
        makeRoomForIcon();
    QWidget::changeEvent(event);
}

void Banner::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(rect(), tintOf(m_tone, palette(), 0.13F));
    painter.fillRect(0, height() - 1, width(), 1, tintOf(m_tone, palette(), 0.35F));
    const int size = fontMetrics().height();
    themedIcon(iconNameOf(m_tone), m_tone).paint(&painter, QRect(gapOf(this), (height() - size) / 2, size, size));
}

} // namespace slipway
