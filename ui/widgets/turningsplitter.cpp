#include "widgets/turningsplitter.h"

namespace slipway {

TurningSplitter::TurningSplitter(QWidget *list, QWidget *detail, QWidget *parent)
    : Splitter(Qt::Vertical, parent)
{
    addPane(list, 1);
    addPane(detail, 1);
}

void TurningSplitter::resizeEvent(QResizeEvent *event)
{
    constexpr int charactersForBoth = 170;
    const auto wanted = width() >= charactersForBoth * fontMetrics().averageCharWidth() ? Qt::Horizontal : Qt::Vertical;
    if (wanted != orientation()) {
        setOrientation(wanted);
        setSizes({QWIDGETSIZE_MAX / 2, QWIDGETSIZE_MAX / 2});
    }
    Splitter::resizeEvent(event);
}

} // namespace slipway
