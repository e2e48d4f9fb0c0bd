#include "widgets/splitter.h"

#include <QPainter>

namespace slipway {
namespace {

class LineHandle : public QSplitterHandle
{
public:
    using QSplitterHandle::QSplitterHandle;

protected:
    void paintEvent(QPaintEvent *) override { QPainter(this).fillRect(contentsRect(), palette().mid()); }
};

} // namespace

Splitter::Splitter(Qt::Orientation orientation, QWidget *parent)
    : QSplitter(orientation, parent)
{
    setHandleWidth(1);
    setChildrenCollapsible(false);
}

void Splitter::addPane(QWidget *pane, int weight)
{
    // Sizes beyond any screen are scaled down in proportion.
    constexpr int scale = 1000;
    addWidget(pane);
    m_weights.append(weight * scale);
    setSizes(m_weights);
}

QSplitterHandle *Splitter::createHandle()
{
    return new LineHandle(orientation(), this);
}

} // namespace slipway
