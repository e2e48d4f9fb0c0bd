#pragma once

#include "review/review.h"

#include <QWidget>

class QLabel;

namespace slipway {

class ElidedLabel;
class OutlineView;

/// One gate in each release, who owns it and what it reaches.
class HistoryPane : public QWidget
{
    Q_OBJECT

public:
    explicit HistoryPane(QWidget *parent);

    /// With an empty name, the pane says how to choose a gate.
    void showGate(const QString &name, const Release &release);
    void showManagementGate(const QString &name);

signals:
    void draftRequested(const QString &name);

private:
    QString m_name;
    QString m_enhancement;
    QAction *m_openEnhancement;
    QAction *m_draft;
    ElidedLabel *m_title = nullptr;
    QLabel *m_about;
    OutlineView *m_eras;
    ElidedLabel *m_reach;
};

} // namespace slipway
