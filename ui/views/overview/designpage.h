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
    void valueActivated(const QString &label, const slipway::DesignValue &value);
    /// The user wants to state something that the manifests do not.
    void templateRequested(const QString &stem, const QString &pool);

private:
    void followFact();
    void followNetwork(const Place &place);
    void followPoolSetting();

    DesignSheet m_sheet;
    OutlineView *m_facts;
    AddressMap *m_addresses;
    OutlineView *m_pools;
};

} // namespace slipway
