#pragma once

#include "widgets/parts.h"

class QComboBox;

namespace slipway {

class AgainstBox;
class Session;
struct Review;

/// Chooses the workspace's release or payload, topology and overlay, and what it is compared with.
class TargetBar : public HeaderBar
{
    Q_OBJECT

public:
    TargetBar(Session &session, QAction *exportAction, QWidget *parent);

private:
    void present();
    void showReleases(const Review &review);
    void chooseRelease(int index);
    void usePayload(const QString &folder);
    void chooseOverlay(int index);

    Session &m_session;
    QComboBox *m_release;
    QComboBox *m_topology;
    QComboBox *m_overlay;
    AgainstBox *m_against;
    QLabel *m_overlayLabel;
    ElidedLabel *m_summary;
};

} // namespace slipway
