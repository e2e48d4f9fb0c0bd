#pragma once

#include "export/export.h"
#include "session/session.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QDialogButtonBox;
class QFormLayout;
class QLineEdit;
class QPushButton;
class QStackedWidget;

namespace slipway {

class Banner;
class CodeView;
class OutlineView;

/// The target, the files that an export will write with a preview of each, and the findings. An error disables it.
/// Once the files are written, it shows the next steps.
class ExportDialog : public QDialog
{
    Q_OBJECT

public:
    /// It exports the text as it is on screen, saved or not.
    ExportDialog(const Session &session, ExportTarget target, QWidget *parent);

    void reject() override;

signals:
    void exported(const QString &summary);
    void placeRequested(const slipway::Place &place);

private:
    struct Planned {
        ClusterPtr cluster;
        ExportPlan plan;
        Coverage coverage;
    };
    enum class Step { Plan, Write };

    QWidget *makeForm();
    QWidget *makePanes();
    ExportOptions options() const;
    void browse();
    void run(Step step);
    void showPlan(const Result<Planned> &planned);
    void showPreview();
    void showNextSteps(const ExportPlan &plan, const QString &folder);

    ClusterPtr m_cluster;
    QHash<QString, QByteArray> m_unsaved;
    ExportPlan m_plan;
    LatestJob m_job;
    bool m_isWriting = false;
    QComboBox *m_target;
    QLineEdit *m_folder;
    QCheckBox *m_force;
    QCheckBox *m_secrets;
    QCheckBox *m_config;
    OutlineView *m_files;
    CodeView *m_preview;
    OutlineView *m_findings;
    Banner *m_verdict;
    QStackedWidget *m_pages;
    QDialogButtonBox *m_buttons;
    QPushButton *m_export = nullptr;
};

} // namespace slipway
