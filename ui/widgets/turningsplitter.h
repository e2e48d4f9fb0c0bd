#pragma once

#include "widgets/splitter.h"

namespace slipway {

/// A list and its detail: beside each other where there is room, and else one above the other.
class TurningSplitter : public Splitter
{
public:
    TurningSplitter(QWidget *list, QWidget *detail, QWidget *parent);

protected:
    void resizeEvent(QResizeEvent *event) override;
};

} // namespace slipway
