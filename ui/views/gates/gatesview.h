#pragma once

#include "views/view.h"

class QComboBox;
class QStackedWidget;
class QTabWidget;

namespace slipway {

class Banner;
class DraftsPage;
class ElidedLabel;
class HeaderBar;
class HistoryPane;
class OutlineView;
class SideBySide;

/// Every gate with its state and the reason. Choosing a set or ticking a gate edits the text.
class GatesView : public View
{
    Q_OBJECT

public:
    explicit GatesView(QWidget *parent);

    void present(const Results &results) override;

    /// The subject may name a gate, and "drafts" or "matrix".
    void reveal(const QStringList &subject) override;

protected:
    void hideEvent(QHideEvent *event) override;

private:
    HeaderBar *makeSetBar();
    HeaderBar *makeFilterBar();
    QWidget *makeListPage();
    void showPage();
    void showFeatureSet();
    void showGates();
    void showHistory();
    void showEffectOnKubelet();
    void forceKubernetesGate();

    Results m_results;
    QComboBox *m_featureSet;
    ElidedLabel *m_source = nullptr;
    QComboBox *m_filter;
    QAction *m_matrix;
    QAction *m_showDrafts;
    Banner *m_banner;
    QStackedWidget *m_pages;
    OutlineView *m_list;
    QTabWidget *m_details;
    HistoryPane *m_history;
    SideBySide *m_kubeletConf;
    DraftsPage *m_drafts;
};

} // namespace slipway
