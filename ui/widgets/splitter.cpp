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
    addWidget(pane);
    setWeights(m_weights + QList{weight});
}

void Splitter::setWeights(const QList<int> &weights)
{
    // Sizes beyond any screen are scaled down in proportion.
    constexpr int scale = 1000;
    m_weights = weights;
    QList<int> sizes;
    for (const int weight : weights)
        sizes.append(weight * scale);
    setSizes(sizes);
}

QSplitterHandle *Splitter::createHandle()
{
    return new LineHandle(orientation(), this);
}

} // namespace slipway
