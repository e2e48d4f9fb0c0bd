#pragma once

#include <QWidget>

class QHBoxLayout;
class QLabel;

namespace slipway {

/// Stands in for a pane that has nothing to show: it says what is missing, and offers to add it.
class EmptyState : public QWidget
{
public:
    EmptyState(const QString &title, const QString &advice, QWidget *parent);

    /// Adds a button that triggers the action.
    void offer(QAction *action);

private:
    QHBoxLayout *m_offers;
};

} // namespace slipway
