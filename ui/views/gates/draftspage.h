#pragma once

#include "views/gates/draftrows.h"
#include "views/view.h"

class QComboBox;
class QFormLayout;
class QLineEdit;
class QStackedWidget;

namespace slipway {

class Banner;
class HeaderBar;
class OutlineView;
class SideBySide;

/// Adds, promotes or removes a gate, and shows the files that openshift/api would generate, before and after.
class DraftsPage : public View
{
    Q_OBJECT

public:
    explicit DraftsPage(QWidget *parent);

    void present(const Results &results) override;
    /// Shows that gate's draft, making one that changes nothing if there is none.
    void draft(const QString &name);

private:
    HeaderBar *makeBar();
    QWidget *makeForm();
    QWidget *makePanes();
    void askForName();
    void showDraft();
    void showPreview(const DraftPreview &preview);
    void showFile();
    void editCurrent();

    ReviewPtr m_review;
    QString m_wanted; ///< The draft to select once the analysis has caught up with it.
    DraftPreview m_preview;
    LatestJob m_job;
    QAction *m_new;
    QAction *m_discard;
    QComboBox *m_drafts;
    Banner *m_fault;
    std::array<QComboBox *, allProfiles.size()> m_maturities;
    QLineEdit *m_team;
    QLineEdit *m_enhancement;
    OutlineView *m_checklist;
    OutlineView *m_files;
    SideBySide *m_sides;
    QStackedWidget *m_pages;
};

} // namespace slipway
