#pragma once

#include "design/designsheet.h"

#include <QWidget>

namespace slipway {

/// A bar for each network: how much of it the nodes take, and where the VIPs lie. It hides itself if there is none.
class AddressMap : public QWidget
{
    Q_OBJECT

public:
    explicit AddressMap(QWidget *parent);

    void setNetworks(const QList<DesignNetwork> &networks);
    QSize sizeHint() const override;

signals:
    void placeRequested(const slipway::Place &place);

protected:
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    int rowHeight() const;
    void paintNetwork(QPainter &painter, const DesignNetwork &network, const QRect &area) const;

    QList<DesignNetwork> m_networks;
};

} // namespace slipway
