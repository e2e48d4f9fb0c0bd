#pragma once

#include "review/readiness.h"

#include <QWidget>

class QButtonGroup;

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

    QButtonGroup *m_buttons;
};

} // namespace slipway
