#pragma once

#include "assist/templates.h"

#include <QDialog>

class QComboBox;
class QLineEdit;

namespace slipway {

class Banner;
class CodeView;

/// Asks for the few values of a template that matter, and shows the manifest that they make.
class TemplateDialog : public QDialog
{
    Q_OBJECT

public:
    /// A template that is for one pool starts with `pool`.
    TemplateDialog(ManifestTemplate manifest, const QStringList &pools, const QString &pool, QWidget *parent);

    /// The template with the answers in place of its examples.
    Result<ManifestTemplate> filled() const;

private:
    void showManifest();

    ManifestTemplate m_manifest;
    QList<std::function<QString()>> m_answers;
    CodeView *m_preview;
    Banner *m_fault;
    QPushButton *m_accept = nullptr;
};

} // namespace slipway
