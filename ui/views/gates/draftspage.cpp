#include "views/gates/draftspage.h"

#include "host/disk.h"
#include "widgets/emptystate.h"
#include "widgets/outlineview.h"
#include "widgets/parts.h"
#include "widgets/sidebyside.h"
#include "widgets/splitter.h"

#include <QAction>
#include <QComboBox>
#include <QFormLayout>
#include <QInputDialog>
#include <QLineEdit>
#include <QStackedWidget>

#include <algorithm>

namespace slipway {
namespace {

/// The index of the entry that follows the maturities in a combo box.
constexpr int removedIndex = allMaturities.size();

} // namespace

DraftsPage::DraftsPage(QWidget *parent)
    : View(parent)
    , m_new(new QAction(themedIcon(u"add"), tr("New Gate…"), this))
    , m_discard(new QAction(themedIcon(u"close"), tr("Discard Draft"), this))
    , m_drafts(new QComboBox(this))
    , m_fault(new Banner(this))
    , m_maturities{new QComboBox(this), new QComboBox(this)}
    , m_team(new QLineEdit(this))
    , m_enhancement(new QLineEdit(this))
    , m_checklist(new OutlineView(tr("Promotion checklist"), {tr("What openshift/api asks"), {}}, this))
    , m_files(new OutlineView(tr("Payload files"), {tr("Payload file"), tr("Gate"), tr("File")}, this))
    , m_sides(new SideBySide(this))
    , m_pages(new QStackedWidget(this))
{
    auto *empty =
        new EmptyState(tr("No gate is drafted"),
                       tr("A draft adds a gate to the release, or moves one from Dev Preview towards Default. "
                          "Every view then answers as if it had merged. To change a gate that exists, select "
                          "it in the list and choose Draft a Change."),
                       this);
    empty->offer(m_new);
    auto *layout = tightLayout<QVBoxLayout>(this);
    layout->addWidget(makeBar());
    layout->addWidget(m_fault);
    layout->addWidget(m_pages, 1);
    m_pages->addWidget(empty);
    m_pages->addWidget(makePanes());
    setFocusProxy(m_drafts);

    connect(m_new, &QAction::triggered, this, &DraftsPage::askForName);
    connect(m_discard, &QAction::triggered, this, [this] {
        emit editRequested(
            [name = m_drafts->currentText()](const Review &review) { return discardDraft(name, *review.cluster); });
    });
    connect(m_drafts, &QComboBox::activated, this, &DraftsPage::showDraft);
    connect(m_files, &OutlineView::currentRowChanged, this, &DraftsPage::showFile);
}

HeaderBar *DraftsPage::makeBar()
{
    auto *bar = new HeaderBar(this);
    m_drafts->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    bar->addLabelled(tr("&Draft"), m_drafts);
    bar->addButton(m_new, Qt::ToolButtonTextBesideIcon);
    bar->addButton(m_discard, Qt::ToolButtonTextBesideIcon);
    bar->addTitle({});
    auto *exportFiles = new QAction(themedIcon(u"export"), tr("Export for openshift/api…"), this);
    connect(exportFiles, &QAction::triggered, this, [this] { emit exportRequested(ExportTarget::Payload); });
    bar->addButton(exportFiles, Qt::ToolButtonTextBesideIcon);
    return bar;
}

QWidget *DraftsPage::makeForm()
{
    auto *page = new QWidget(this);
    auto *form = new QFormLayout(page);
    const auto addRow = [form](const QString &label, QWidget *control) {
        control->setAccessibleName(QString(label).remove(u'&').remove(u':'));
        form->addRow(label, control);
    };
    addRow(tr("Self&ManagedHA:"), m_maturities[0]);
    addRow(tr("H&ypershift:"), m_maturities[1]);
    addRow(tr("&Jira component:"), m_team);
    addRow(tr("E&nhancement:"), m_enhancement);
    m_enhancement->setPlaceholderText(tr("the link to its proposal"));
    for (QComboBox *maturity : m_maturities) {
        for (const Maturity each : allMaturities)
            maturity->addItem(describeMaturity(each));
        maturity->addItem(tr("Removed from the release"));
        connect(maturity, &QComboBox::activated, this, [this](int index) {
            // A gate is removed for both profiles, or for neither.
            for (QComboBox *other : m_maturities) {
                if (index == removedIndex || other->currentIndex() == removedIndex)
                    other->setCurrentIndex(index);
            }
            editCurrent();
        });
    }
    for (QLineEdit *field : {m_team, m_enhancement}) {
        connect(field, &QLineEdit::editingFinished, this, [this, field] {
            if (field->isModified())
                editCurrent();
            field->setModified(false);
        });
    }
    return page;
}

QWidget *DraftsPage::makePanes()
{
    for (OutlineView *list : {m_checklist, m_files})
        list->setRootIsDecorated(false);
    m_checklist->setColumnWeights({1, 0});
    m_files->setColumnWeights({1, 0, 0});
    m_sides->setAccessibleName(tr("The payload file before and after"));
    auto *upper = new Splitter(Qt::Horizontal, this);
    upper->addPane(makeForm(), 25);
    upper->addPane(m_checklist, 30);
    upper->addPane(m_files, 45);
    auto *panes = new Splitter(Qt::Vertical, this);
    panes->addPane(upper, 9);
    panes->addPane(m_sides, 11);
    return panes;
}

void DraftsPage::present(const Results &results)
{
    m_review = results.shown;
    QStringList names;
    for (const Field &entry : draftEntries(*m_review->cluster))
        names.append(entry["name"]->toString());
    setChoices(m_drafts, names, names.contains(m_wanted) ? std::exchange(m_wanted, {}) : m_drafts->currentText());
    m_drafts->setEnabled(!names.isEmpty());
    m_discard->setEnabled(!names.isEmpty());
    m_pages->setCurrentIndex(names.isEmpty() ? 0 : 1);
    showDraft();
}

void DraftsPage::draft(const QString &name)
{
    m_wanted = name;
    if (m_drafts->findText(name) >= 0) {
        m_drafts->setCurrentText(std::exchange(m_wanted, {}));
        showDraft();
        return;
    }
    emit editRequested([name](const Review &review) {
        const GateMaturity first{Maturity::DevPreview, Maturity::DevPreview};
        return editDraft({name, maturityOf(name, review.release).value_or(first)}, *review.cluster, review.release);
    });
}

void DraftsPage::askForName()
{
    auto *dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("New Gate"));
    dialog->setLabelText(tr("The gate's name, such as KarpenterOperator:"));
    dialog->setOkButtonText(tr("Draft"));
    connect(dialog, &QDialog::accepted, this, [this, dialog] { draft(dialog->textValue().trimmed()); });
    dialog->open();
}

void DraftsPage::showDraft()
{
    const Field entry = draftEntries(*m_review->cluster).value(m_drafts->currentIndex());
    const Findings faults = errorsOf(m_review->release.gateFindings);
    m_fault->say(Tone::Error, faults.isEmpty() ? QString() : faults.first().message);
    if (!entry->exists())
        return;
    const QString name = entry["name"]->toString();
    const auto maturity = maturityOf(name, m_review->release);
    for (size_t index = 0; index < allProfiles.size(); ++index)
        m_maturities.at(index)->setCurrentIndex(maturity ? static_cast<int>(maturity->of(allProfiles.at(index)))
                                                         : removedIndex);
    const Gate gate = m_review->release.gates.gates.value(name);
    for (const auto &[field, text] : {std::pair(m_team, gate.team), std::pair(m_enhancement, gate.enhancement)}) {
        field->setEnabled(maturity.has_value());
        if (!field->isModified() && field->text() != text) {
            field->setText(text);
            field->setCursorPosition(0);
        }
    }
    m_job.start(
        this, [entry, review = m_review](const std::stop_token &) { return previewDraft(entry, *review); },
        [this](const DraftPreview &preview) { showPreview(preview); });
}

void DraftsPage::showPreview(const DraftPreview &preview)
{
    const bool leadsElsewhere = preview.firstChange != m_preview.firstChange;
    m_preview = preview;
    m_checklist->setRows(preview.checklist);
    m_files->setRows(preview.files);
    if (leadsElsewhere || m_files->currentRow().key.isEmpty())
        m_files->select(preview.firstChange);
    showFile();
}

void DraftsPage::showFile()
{
    const QString path = m_files->currentRow().key;
    Comparison comparison{
        .key = path,
        .path = path,
        .titles = {tr("Without the drafts"), tr("With the drafts")},
        .texts = {toText(m_preview.texts[0].value(path)), toText(m_preview.texts[1].value(path))},
        .titleIfSame = tr("%1 stays as it is").arg(fileNameOf(path)),
    };
    m_sides->compare([comparison] { return comparison; });
}

void DraftsPage::editCurrent()
{
    GateDraft draft{.name = m_drafts->currentText()};
    if (m_maturities[0]->currentIndex() != removedIndex)
        draft.maturity = {static_cast<Maturity>(m_maturities[0]->currentIndex()),
                          static_cast<Maturity>(m_maturities[1]->currentIndex())};
    if (m_team->isModified())
        draft.team = m_team->text().trimmed();
    if (m_enhancement->isModified())
        draft.enhancement = m_enhancement->text().trimmed();
    emit editRequested([draft](const Review &review) { return editDraft(draft, *review.cluster, review.release); });
}

} // namespace slipway
