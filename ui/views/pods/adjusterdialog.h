#pragma once

#include "admission/editing.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QPushButton;

namespace slipway {

class Banner;

/// Drafts a rule for NodeSelectorAdjuster from a pod, and says as one types what it would do to that pod.
class AdjusterDialog : public QDialog
{
    Q_OBJECT

public:
    AdjusterDialog(PodTracePtr trace, QWidget *parent);

    /// The rule is valid once the dialog is accepted.
    Result<AdjusterRule> rule() const;

private:
    QLineEdit *addField(QFormLayout *form, const QString &label, const QString &text, const QString &placeholder = {});
    Topology topology() const;
    void suggestAction();
    void showEffect();

    PodTracePtr m_trace;
    QLineEdit *m_name;
    QComboBox *m_topology;
    QLineEdit *m_nameSpace;
    QLineEdit *m_labels;
    QLineEdit *m_selector;
    QCheckBox *m_takesAnySelector;
    QLineEdit *m_taint;
    QLineEdit *m_removed;
    QLineEdit *m_added;
    Banner *m_effect;
    QPushButton *m_accept;
};

} // namespace slipway
