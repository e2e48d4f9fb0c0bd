#pragma once

#include <QSplitter>

namespace slipway {

/// A splitter whose handles are thin lines.
class Splitter : public QSplitter
{
public:
    Splitter(Qt::Orientation orientation, QWidget *parent);

    /// The panes share the space by their weights, until the user drags a handle.
    void addPane(QWidget *pane, int weight);
    void setWeights(const QList<int> &weights);

protected:
    QSplitterHandle *createHandle() override;

private:
    QList<int> m_weights;
};

} // namespace slipway
