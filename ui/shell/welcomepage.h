#pragma once

#include <QScrollArea>

#include <array>

class QLabel;
class QVBoxLayout;

namespace slipway {

/// A titled list on the welcome page.
class WelcomeSection : public QWidget
{
public:
    WelcomeSection(const QString &title, QWidget *parent);

    /// Each action becomes an entry: its icon, its text, and its status tip on a second line.
    void setEntries(const QList<QAction *> &actions);
    void setEmptyText(const QString &text);

private:
    QLabel *m_empty;
};

/// What the window shows while no workspace is open.
class WelcomePage : public QScrollArea
{
    Q_OBJECT

public:
    enum class Column { Work, Learn };

    explicit WelcomePage(QWidget *parent);

    /// Adds a section at the bottom of the column.
    WelcomeSection *addSection(Column column, const QString &title);
    /// Replaces the line that says what Slipway is for. An empty text brings that line back.
    void setStatus(const QString &text);

private:
    QLayout *makeHeading();

    QLabel *m_status;
    std::array<QVBoxLayout *, 2> m_columns{};
};

} // namespace slipway
