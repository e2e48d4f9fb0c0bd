#pragma once

#include "gates/editing.h"
#include "views/view.h"

class QComboBox;

namespace slipway {

class Banner;
class ElidedLabel;
class HeaderBar;
class OutlineView;
class SideBySide;

/// Every gate with its state and the reason. Choosing a set or ticking a gate edits the text.
class GatesView : public View
{
    Q_OBJECT

public:
    explicit GatesView(QWidget *parent);

    void present(const Results &results) override;

protected:
    void hideEvent(QHideEvent *event) override;

private:
    HeaderBar *makeSetBar();
    HeaderBar *makeFilterBar();
    void showFeatureSet();
    void showGates();
    void showDetails();
    void showEffectOnKubelet();

    void chooseFeatureSet(const QString &set);
    void forceGate(const QString &name, bool isOn);
    void forceKubernetesGate();
    /// Asks first if the choice cannot be undone on a cluster.
    void confirmThenEdit(const QString &set, const QString &note,
                         const std::function<GateChoice(const Review &)> &choice);

    Results m_results;
    QComboBox *m_featureSet;
    ElidedLabel *m_source = nullptr;
    QComboBox *m_filter;
    QAction *m_matrix;
    Banner *m_banner;
    OutlineView *m_list;
    ElidedLabel *m_details;
    SideBySide *m_kubeletConf;
};

} // namespace slipway
