#pragma once

#include "session/recovery.h"
#include "widgets/parts.h"

namespace slipway {

struct Place;

/// Offers the open workspace's text that a crash left unsaved. It stays on offer until it is restored or discarded.
class RecoveryBanner : public Banner
{
    Q_OBJECT

public:
    RecoveryBanner(Session &session, QWidget *parent);

    /// Until this is called, no text is kept and none is offered.
    void keepUnsavedTextIn(const QString &folder);
    QStringList workspacesWithText() const;

signals:
    void placeRequested(const slipway::Place &place);

private:
    QList<RecoveredText> textsOfWorkspace() const;
    void offer();
    void reviewNext(QList<RecoveredText> texts);

    Session &m_session;
    Recovery *m_recovery = nullptr;
};

} // namespace slipway
