#pragma once

#include "widgets/theme.h"

#include <QLabel>

class QComboBox;
class QHBoxLayout;
class QPushButton;
class QToolButton;

// The small pieces that panes are built from. All show their text as plain text.
namespace slipway {

/// A layout without margins or spacing, for panes that touch.
template<typename Layout>
Layout *tightLayout(QWidget *widget)
{
    auto *layout = new Layout(widget);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    return layout;
}

/// Centred and muted: says what is missing and how to get it.
QLabel *emptyStateLabel(QWidget *parent);

/// Leaves the list alone if it has these items already, so that an open popup stays open.
void setChoices(QComboBox *box, const QStringList &choices, const QString &current);

/// A line one pixel wide between two panes.
class Divider : public QWidget
{
public:
    Divider(Qt::Orientation orientation, QWidget *parent);
};

/// A one-line label that is elided when space is short, and then has its whole text as a tool tip.
class ElidedLabel : public QLabel
{
public:
    explicit ElidedLabel(QWidget *parent);

    void setFullText(const QString &text);
    /// Adds a note to the tool tip.
    void setNote(const QString &note);
    QSize sizeHint() const override;

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    QString m_text;
    QString m_note;
};

/// The sentence at the top of a view that answers its question. It wraps, and is never clipped.
class Headline : public QLabel
{
    Q_OBJECT

public:
    explicit Headline(QWidget *parent);

    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    mutable std::pair<QString, QFont> m_measured;
    mutable QHash<int, int> m_heightByWidth;
};

/// The strip above a pane: a title, then controls.
class HeaderBar : public QWidget
{
public:
    explicit HeaderBar(QWidget *parent);

    static int heightFor(const QWidget *widget);

    ElidedLabel *addTitle(const QString &text);
    QToolButton *addButton(QAction *action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);
    /// Adds the control, and a label with a mnemonic before it.
    QLabel *addLabelled(const QString &label, QWidget *control);
    void add(QWidget *widget, int stretch = 0);

protected:
    void changeEvent(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    QHBoxLayout *m_layout;
};

/// A message across a pane, with at most one button. It is hidden while it has no text.
class Banner : public QWidget
{
    Q_OBJECT

public:
    explicit Banner(QWidget *parent);

    /// Shows the message. An empty text hides the banner.
    void say(Tone tone, const QString &text, const QString &action = {});
    QString text() const { return m_label->text(); }

signals:
    void actionTriggered();

protected:
    void changeEvent(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void makeRoomForIcon();

    Tone m_tone = Tone::Accent;
    QLabel *m_label;
    QPushButton *m_button;
};

} // namespace slipway
