#pragma once

#include "machineconfig/editing.h"
#include "views/view.h"

#include <QDialog>

namespace slipway {

/// A data URL as the decoded, highlighted file. Applying writes it back in the manifest's own encoding, as one edit.
class EmbeddedFileDialog : public QDialog
{
    Q_OBJECT

public:
    /// If the file cannot be shown as text, this shows the reason instead.
    static void openFor(const EmbeddedFile &file, View *view);

    void reject() override;

private:
    EmbeddedFileDialog(const EmbeddedFile &file, const QByteArray &contents, View *view);

    TextBuffer *m_text;
};

} // namespace slipway
