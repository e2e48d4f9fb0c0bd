#pragma once

#include "widgets/parts.h"

class QComboBox;

namespace slipway {

class AgainstBox;
class PurposeBox;
class Session;
struct Review;

/// Chooses the workspace's release or payload, topology and overlay, its purpose, and what it is compared with. It
/// shows the verdict.
class TargetBar : public HeaderBar
{
    Q_OBJECT

public:
    TargetBar(Session &session, QAction *exportAction, QWidget *parent);

signals:
    void verdictActivated();

private:
    void present();
    void showVerdict();
    void showReleases(const Review &review);
    void chooseRelease(int index);
    void usePayload(const QString &folder);
    void chooseOverlay(int index);

    Session &m_session;
    QComboBox *m_release;
    QComboBox *m_topology;
    QComboBox *m_overlay;
    PurposeBox *m_purpose;
    QAction *m_verdict;
    AgainstBox *m_against;
    QLabel *m_overlayLabel;
    ElidedLabel *m_summary;
};

} // namespace slipway
