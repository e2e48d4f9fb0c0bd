#pragma once

#include "machineconfig/editing.h"
#include "review/installfindings.h"
#include "views/machines/machinerows.h"
#include "views/view.h"

class QCheckBox;
class QComboBox;
class QStackedWidget;

namespace slipway {

class Banner;
class HeaderBar;
class Headline;
class OutlineView;
class SideBySide;
class TuningPage;

/// What the nodes of each pool get, who wrote it, and how it differs from the baseline, bootstrap or another pool.
class MachinesView : public View
{
    Q_OBJECT

public:
    explicit MachinesView(QWidget *parent);

    void present(const Results &results) override;
    /// The subject may name a pool, a path on its nodes, and "bootstrap".
    void reveal(const QStringList &subject) override;

protected:
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    HeaderBar *makePoolBar();
    HeaderBar *makeTreeBar();
    bool showsBootstrap() const;
    void offerOtherPools();
    MachineSubject wholePool() const;
    void askAboutInstall();
    void showPool();
    void findInstallFindings();
    const RenderedPool *poolToShow() const;
    void showStatus();
    void showRows(const MachineRows &rows);
    void showSubject();
    MachineSubject subject() const;
    std::optional<EmbeddedFile> editableFile() const;
    void add(const NodeAddition &addition);

    Results m_results;
    MachineRows m_rows;
    LatestJob m_rowsJob;
    InstallFindings m_install;
    LatestJob m_installJob; ///< Fills `m_install` where the analysis is for no install.
    QString m_wantedPath;
    bool m_seeksChange = true;
    QComboBox *m_pool;
    QComboBox *m_otherPool; ///< Its first item stands for no other pool.
    QCheckBox *m_bootstrap;
    Headline *m_headline;
    QAction *m_edit;
    QAction *m_reveal;
    QCheckBox *m_ignoresGates;
    HeaderBar *m_supposeBar = nullptr;
    bool m_awaitsInstall = false; ///< It has asked to judge for an install, and the results are not there yet.
    Banner *m_banner;
    OutlineView *m_tree;
    QStackedWidget *m_details;
    SideBySide *m_sides;
    TuningPage *m_tuning;
};

} // namespace slipway
