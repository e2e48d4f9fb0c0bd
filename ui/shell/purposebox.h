#pragma once

#include "review/readiness.h"

#include <QMap>
#include <QWidget>

class QToolButton;

namespace slipway {

/// Three buttons in a row, of which one says what the workspace is for.
class PurposeBox : public QWidget
{
    Q_OBJECT

public:
    explicit PurposeBox(QWidget *parent);

    void setPurpose(Purpose purpose);

signals:
    void chosen(slipway::Purpose purpose);

private:
    void addChoice(Purpose purpose, const QString &text, const QString &toolTip);

    QMap<Purpose, QToolButton *> m_buttons; ///< In a QButtonGroup, Tab would reach only one of them.
};

} // namespace slipway
