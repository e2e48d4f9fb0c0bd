#pragma once

#include "design/designsheet.h"

#include <QScrollArea>

namespace slipway {

class AddressMap;
class OutlineView;

/// The design sheet: the cluster's settings, its address map, and its pools side by side.
class DesignPage : public QScrollArea
{
    Q_OBJECT

public:
    explicit DesignPage(QWidget *parent);

    void showSheet(const DesignSheet &sheet);

signals:
    void placeRequested(const slipway::Place &place);
    /// The user wants to state something that the manifests do not.
    void templateRequested(const QString &stem);

private:
    void followFact();
    void followPoolSetting();

    DesignSheet m_sheet;
    OutlineView *m_facts;
    AddressMap *m_addresses;
    OutlineView *m_pools;
};

} // namespace slipway
