#pragma once

#include "machineconfig/editing.h"
#include "views/view.h"

namespace slipway {

class Banner;
class CodeEditor;
class CompletionPopup;

/// One document in its editor, with its findings in place and its embedded files within reach.
class EditorPage : public View
{
    Q_OBJECT

public:
    EditorPage(Document *document, QWidget *parent);

    void present(const Results &results) override;
    /// Drops the results of a page in the background, which would otherwise keep a whole analysis alive.
    void forgetResults();
    Document *document() const { return m_document; }
    CodeEditor *editor() const { return m_editor; }

    void complete();
    /// Pops up the quick fixes for the cursor's line.
    void offerFixes();
    void openEmbeddedFile();

private:
    std::optional<EmbeddedFile> embeddedFileAt(int line) const;
    QList<QAction *> actionsForCursor(QObject *parent);
    void updateBanner();
    void updateEmbeddedHint();
    void coverIfSecret();
    void triggerBanner();

    Document *m_document;
    Results m_results;
    QList<EmbeddedFile> m_embeddedFiles;
    Banner *m_banner;
    Banner *m_embeddedHint;
    CodeEditor *m_editor;
    CompletionPopup *m_completion;
    QWidget *m_cover;
    LatestJob m_differenceJob;
    LatestJob m_secretsJob;
};

} // namespace slipway
