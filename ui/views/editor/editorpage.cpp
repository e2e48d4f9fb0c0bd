#include "views/editor/editorpage.h"

#include "analysis/differences.h"
#include "assist/assist.h"
#include "host/disk.h"
#include "secrets/masking.h"
#include "views/editor/embeddedfiledialog.h"
#include "views/editor/excerpt.h"
#include "views/editor/versionsdialog.h"
#include "views/problems/fixes.h"
#include "views/wording.h"
#include "widgets/codeeditor.h"
#include "widgets/completionpopup.h"
#include "widgets/parts.h"
#include "widgets/prompts.h"

#include <QBoxLayout>
#include <QMenu>

#include <algorithm>

namespace slipway {
namespace {

Suggestions suggestionsFrom(const Completions &completions)
{
    Suggestions suggestions{.prefixLength = completions.prefixLength};
    for (const Completion &item : completions.items)
        suggestions.items.append({item.text, item.help, item.insertion});
    return suggestions;
}

} // namespace

EditorPage::EditorPage(Document *document, QWidget *parent)
    : View(parent)
    , m_document(document)
    , m_banner(new Banner(this))
    , m_embeddedHint(new Banner(this))
    , m_editor(new CodeEditor(&document->text(), document->path(), this))
    , m_cover(emptyStateLabel(this))
{
    m_editor->setAccessibleName(fileNameOf(document->path()));
    // Tab indents in the editor, so the window's tab order must skip it.
    m_editor->setFocusPolicy(Qt::ClickFocus);
    m_editor->setEditable(!document->isReadOnly());
    m_editor->setHelp([this](Position at) {
        const auto [text, position] = excerptAround(m_document->text(), at);
        return m_results.shown ? helpAt(*m_results.shown, text, position, m_document->path()) : QString();
    });
    m_completion = new CompletionPopup(m_editor, [this](Position at) {
        const auto [text, position] = excerptAround(m_document->text(), at);
        return m_results.shown ? suggestionsFrom(completionsAt(*m_results.shown, text, position, m_document->path()))
                               : Suggestions();
    });

    auto *layout = tightLayout<QVBoxLayout>(this);
    layout->addWidget(m_banner);
    layout->addWidget(m_editor, 1);
    layout->addWidget(m_cover, 1);
    layout->addWidget(m_embeddedHint);
    setFocusProxy(m_editor);
    coverIfSecret();

    connect(m_banner, &Banner::actionTriggered, this, &EditorPage::triggerBanner);
    connect(document, &Document::onDiskChanged, this, &EditorPage::updateBanner);
    connect(&document->text(), &TextBuffer::sliceLoaded, this, &EditorPage::updateBanner);
    connect(m_embeddedHint, &Banner::actionTriggered, this, &EditorPage::openEmbeddedFile);
    connect(m_editor, &QPlainTextEdit::cursorPositionChanged, this, &EditorPage::updateEmbeddedHint);
    connect(m_editor, &CodeEditor::menuAboutToShow, this, [this](QMenu *menu) {
        QAction *first = menu->insertSeparator(menu->actions().value(0));
        menu->insertActions(first, actionsForCursor(menu));
    });
    connect(m_editor, &CodeView::foldedRunActivated, this, [this](int line, const QByteArray &text) {
        embeddedFileAt(line) ? openEmbeddedFile() : showLongLine(this, text);
    });
}

void EditorPage::present(const Results &results)
{
    m_results = results;
    const Cluster &cluster = *results.latest->cluster;
    QList<Marker> markers;
    for (const Finding &finding : results.findings) {
        if (finding.place.file == m_document->path() && finding.place.position.isKnown())
            markers.append({finding.place.position, toneOf(finding.severity),
                            phrase(u"%1 [%2]", shownMessage(finding.message, cluster), ruleId(finding.rule)),
                            finding.end});
    }
    m_editor->setMarkers(markers);
    m_differenceJob.start(
        this, [results, path = m_document->path()](const std::stop_token &) { return changedLinesOf(results, path); },
        [this](const ChangedLines &lines) { m_editor->setChangedLines(lines.written, lines.afterRemoval); });
    m_embeddedFiles = embeddedFilesIn(cluster, m_document->path());
    updateBanner();
    updateEmbeddedHint();
}

void EditorPage::forgetResults()
{
    m_results = {};
    m_differenceJob.cancel();
    m_embeddedFiles.clear();
}

void EditorPage::complete()
{
    m_completion->offer();
}

void EditorPage::offerFixes()
{
    auto *menu = new QMenu(m_editor);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addActions(actionsForCursor(menu));
    if (menu->isEmpty())
        menu->addAction(tr("No quick fix for this line"))->setEnabled(false);
    menu->popup(m_editor->viewport()->mapToGlobal(m_editor->cursorRect().bottomLeft()));
    menu->setActiveAction(menu->actions().first());
}

void EditorPage::openEmbeddedFile()
{
    const auto file = embeddedFileAt(m_editor->cursorPosition().line);
    if (!file) {
        tell(this, tr("There is no embedded file here."),
             tr("Put the cursor on a \"source: data:\" line of a MachineConfig."));
        return;
    }
    EmbeddedFileDialog::openFor(*file, this);
}

std::optional<EmbeddedFile> EditorPage::embeddedFileAt(int line) const
{
    // In flow style several may share a line; then the cursor's column decides.
    std::optional<EmbeddedFile> found;
    for (const EmbeddedFile &file : m_embeddedFiles) {
        const Position source = file.resource["source"]->position();
        if (source.line == line && (!found || source <= m_editor->cursorPosition()))
            found = file;
    }
    return found;
}

QList<QAction *> EditorPage::actionsForCursor(QObject *parent)
{
    if (!m_results.latest)
        return {};
    const int line = m_editor->cursorPosition().line;
    const ReportedFindings here = m_results.findings.filtered([&](const Finding &finding) {
        return finding.place.file == m_document->path() && finding.place.position.line == line;
    });
    QList<QAction *> actions = fixActions(here, *m_results.latest, this, parent);
    if (const auto file = embeddedFileAt(line)) {
        actions.append(new QAction(themedIcon(u"file"), withoutMnemonic(tr("Open %1").arg(file->path)), parent));
        connect(actions.last(), &QAction::triggered, this, &EditorPage::openEmbeddedFile);
    }
    return actions;
}

void EditorPage::updateBanner()
{
    if (m_editor->isHidden())
        m_banner->say(Tone::Accent, tr("This file holds secrets, so it is not on screen."), tr("Show"));
    else if (m_document->onDisk() == Document::OnDisk::Changed)
        m_banner->say(Tone::Warning, tr("Another program changed this file while you were editing it."),
                      tr("Compare…"));
    else if (m_document->onDisk() == Document::OnDisk::Gone)
        m_banner->say(Tone::Warning, tr("This file is no longer on disk. Saving puts it back."));
    else if (m_document->text().isLoading() && !m_document->isReadOnly())
        m_banner->say(Tone::Accent, tr("This file is still loading, and can be edited in a moment."));
    else
        m_banner->say(Tone::Accent,
                      !m_document->isReadOnly()              ? QString()
                          : isInCheckout(m_document->path()) ? tr("As a git revision has it, so it is read-only.")
                                                             : tr("Part of the cluster dump, which is read-only."));
}

void EditorPage::updateEmbeddedHint()
{
    const auto file = embeddedFileAt(m_editor->textCursor().blockNumber() + 1);
    m_embeddedHint->say(Tone::Accent, file ? tr("This is %1.").arg(file->path) : QString(), tr("Open as Text"));
}

void EditorPage::coverIfSecret()
{
    const auto cover = [this](bool isCovered) {
        m_editor->setHidden(isCovered);
        m_editor->viewport()->show();
        m_cover->setHidden(!isCovered);
        updateBanner();
    };
    constexpr qsizetype mostBytesToSearchAtOnce = 256 << 10;
    const QByteArray text = m_document->text().utf8();
    if (text.size() <= mostBytesToSearchAtOnce) {
        cover(holdsSecrets(text));
        return;
    }
    // The editor keeps its place and the focus meanwhile, but shows nothing.
    cover(false);
    m_editor->viewport()->hide();
    m_secretsJob.start(this, [text](const std::stop_token &) { return holdsSecrets(text); }, cover);
}

void EditorPage::triggerBanner()
{
    if (m_editor->isHidden()) {
        m_cover->hide();
        m_editor->show();
        m_editor->setFocus();
        updateBanner();
        return;
    }
    VersionsDialog::reconcile(m_document, this);
}

} // namespace slipway
