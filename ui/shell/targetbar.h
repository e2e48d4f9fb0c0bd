#pragma once

#include "widgets/parts.h"

class QComboBox;

namespace slipway {

class Session;

/// What the workspace is judged as: release, topology and overlay.
class TargetBar : public HeaderBar
{
    Q_OBJECT

public:
    TargetBar(Session &session, QAction *exportAction, QWidget *parent);

private:
    void present();
    void chooseOverlay(int index);

    Session &m_session;
    QComboBox *m_release;
    QComboBox *m_topology;
    QComboBox *m_overlay;
    QLabel *m_overlayLabel;
    ElidedLabel *m_summary;
};

} // namespace slipway
