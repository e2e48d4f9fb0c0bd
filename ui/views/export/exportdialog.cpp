#include "views/export/exportdialog.h"
#include "host/disk.h"

#include "document/reader.h"
#include "document/yamlwriter.h"
#include "export/installersfiles.h"
#include "host/disk.h"
#include "machineconfig/readable.h"
#include "views/problems/problemrows.h"
#include "widgets/codeview.h"
#include "widgets/outlineview.h"
#include "widgets/parts.h"
#include "widgets/splitter.h"
#include "workspace/workspace.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QFileDialog>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QStackedWidget>

#include <algorithm>

namespace slipway {
namespace {

QList<OutlineRow> planRows(const ExportPlan &plan)
{
    QList<OutlineRow> rows;
    for (const FileToWrite &file : plan.files)
        rows.append({.key = file.path, .cells = {{file.path}}, .icon = u"file"_s});
    for (const QString &path : plan.removals)
        rows.append({.key = path,
                     .cells = {{ExportDialog::tr("%1 will be removed").arg(path), Tone::Warning}},
                     .icon = u"close"_s});
    QList<OutlineRow> skipped;
    for (const auto &[object, reason] : plan.skipped)
        skipped.append({.key = phrase(u"skipped %1", skipped.size()),
                        .cells = {{phrase(u"%1 (%2)", object, reason), Tone::Muted}}});
    if (!skipped.isEmpty())
        rows.append({.key = u"skipped"_s,
                     .cells = {{ExportDialog::tr("Left out (%1)").arg(skipped.size()), Tone::Muted}},
                     .children = skipped});
    return rows;
}

/// An export removes what an earlier one wrote, so each cluster needs a folder of its own.
QString suggestedFolder(const Cluster &cluster)
{
    static const QRegularExpression unsafe(u"[^A-Za-z0-9_-]"_s);
    const QString beside = cluster.sources->topFolder() + u"-export"_s;
    if (cluster.workspace->hasSeveral())
        return joinPath(beside, QString(cluster.name).replace(unsafe, u"-"_s));
    return cluster.sources->disk.roots.first().exportFolders.value(0, beside);
}

/// Findings name the command line's flags, which are boxes here.
QString withDialogsWords(QString message)
{
    return message.replace(u"export with --force"_s, ExportDialog::tr("tick “Replace files”"))
        .replace(u"--include-secrets"_s, ExportDialog::tr("“Include Secrets”"))
        .replace(u"--with-config"_s, ExportDialog::tr("“Include install-config.yaml”"));
}

} // namespace

ExportDialog::ExportDialog(const Session &session, ExportTarget target, QWidget *parent)
    : QDialog(parent)
    , m_cluster(session.results().latest->cluster)
    , m_unsaved(session.unsavedBytes())
    , m_target(new QComboBox(this))
    , m_folder(new QLineEdit(suggestedFolder(*m_cluster), this))
    , m_force(new QCheckBox(tr("&Replace files that Slipway did not write"), this))
    , m_secrets(new QCheckBox(tr("Include &Secrets"), this))
    , m_config(new QCheckBox(this))
    , m_files(new OutlineView(tr("Files to write"), {tr("File")}, this))
    , m_preview(new CodeView(this))
    , m_findings(new OutlineView(tr("Findings"), problemHeaders(), this))
    , m_verdict(new Banner(this))
    , m_pages(new QStackedWidget(this))
    , m_buttons(new QDialogButtonBox(QDialogButtonBox::Cancel, this))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(m_cluster->workspace->hasSeveral() ? tr("Export %1").arg(m_cluster->name) : tr("Export"));
    m_export = m_buttons->addButton(tr("&Export"), QDialogButtonBox::AcceptRole);
    m_export->setDefault(true);
    auto *planning = new QWidget(this);
    auto *planningLayout = new QVBoxLayout(planning);
    planningLayout->setContentsMargins({});
    planningLayout->addWidget(makeForm());
    planningLayout->addWidget(makePanes(), 1);
    m_pages->addWidget(planning);
    m_target->setCurrentIndex(static_cast<int>(target));
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_pages, 1);
    layout->addWidget(m_verdict);
    layout->addWidget(m_buttons);
    m_target->setFocus();
    resize(QSize(150 * fontMetrics().averageCharWidth(), 42 * fontMetrics().height()).boundedTo(parent->size() * 0.92));

    const auto plan = [this] { run(Step::Plan); };
    connect(m_target, &QComboBox::currentIndexChanged, this, plan);
    connect(m_folder, &QLineEdit::textChanged, this, plan);
    connect(m_force, &QCheckBox::toggled, this, plan);
    connect(m_secrets, &QCheckBox::toggled, this, plan);
    connect(m_config, &QCheckBox::toggled, this, plan);
    connect(m_files, &OutlineView::currentRowChanged, this, &ExportDialog::showPreview);
    connect(m_findings, &OutlineView::rowActivated, this, [this](const OutlineRow &row) {
        if (m_cluster->sources->parsed.contains(row.place.file)) {
            reject();
            emit placeRequested(row.place);
        }
    });
    connect(m_buttons, &QDialogButtonBox::accepted, this, [this] { run(Step::Write); });
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    plan();
}

QWidget *ExportDialog::makeForm()
{
    m_target->setAccessibleName(tr("Target"));
    m_target->addItems({tr("An install, with openshift-install"), tr("A running cluster, with oc apply -k or GitOps"),
                        tr("A hosted cluster and its NodePools"),
                        tr("A checkout of openshift/api, with the drafted gates")});
    m_folder->setAccessibleName(tr("Folder"));
    connect(m_folder->addAction(themedIcon(u"folder"), QLineEdit::TrailingPosition), &QAction::triggered, this,
            &ExportDialog::browse);
    const Install install = installInEffect(m_cluster->files, *m_cluster->sources);
    m_config->setText(install.agentConfig ? tr("Include install-&config.yaml and agent-config.yaml")
                                          : tr("Include install-&config.yaml"));
    m_config->setChecked(install.installConfig != nullptr);
    m_config->setEnabled(install.installConfig != nullptr);
    auto *choices = new QHBoxLayout;
    choices->addWidget(m_config);
    choices->addWidget(m_secrets);
    choices->addWidget(m_force);
    choices->addStretch();
    auto *form = new QFormLayout(new QWidget(this));
    form->setContentsMargins({});
    form->addRow(tr("&For:"), m_target);
    form->addRow(tr("&Into:"), m_folder);
    form->addRow(QString(), choices);
    return form->parentWidget();
}

QWidget *ExportDialog::makePanes()
{
    m_files->setHeaderHidden(true);
    m_files->setTextElideMode(Qt::ElideMiddle);
    m_files->setEmptyText(tr("Nothing to write."));
    m_preview->setAccessibleName(tr("Preview"));
    m_preview->setTabChangesFocus(true);
    m_findings->setHeaderHidden(true);
    m_findings->setColumnWeights({62, 22, 16});
    m_findings->setEmptyText(tr("No problems."));
    auto *files = new Splitter(Qt::Horizontal, this);
    files->addPane(m_files, 9);
    files->addPane(m_preview, 11);
    auto *panes = new Splitter(Qt::Vertical, this);
    panes->setFrameShape(QFrame::StyledPanel);
    panes->addPane(files, 4);
    panes->addPane(m_findings, 1);
    return panes;
}

ExportOptions ExportDialog::options() const
{
    QString folder = m_folder->text().trimmed();
    if (folder.startsWith(u"~/"))
        folder.replace(0, 1, QDir::homePath());
    const auto target = static_cast<ExportTarget>(m_target->currentIndex());
    return {target, folder.isEmpty() ? folder : QDir(m_cluster->sources->topFolder()).absoluteFilePath(folder),
            m_force->isChecked(), m_secrets->isChecked(), target == ExportTarget::Install && m_config->isChecked()};
}

void ExportDialog::browse()
{
    auto *dialog = new QFileDialog(this, tr("Export Into"), folderOf(options().folder));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::Directory);
    connect(dialog, &QFileDialog::fileSelected, m_folder, &QLineEdit::setText);
    dialog->open();
}

void ExportDialog::reject()
{
    if (!m_isWriting)
        QDialog::reject();
}

void ExportDialog::run(Step step)
{
    if (m_isWriting)
        return;
    m_isWriting = step == Step::Write;
    m_export->setEnabled(false);
    m_config->setVisible(options().target == ExportTarget::Install);
    const auto work = [previous = m_cluster, unsaved = m_unsaved, options = options(),
                       step](const std::stop_token &stop) -> Result<Planned> {
        if (options.folder.isEmpty())
            return std::unexpected(tr("Name a folder to export into."));
        WorkspaceRequest request = previous->sources->request;
        request.clusterName = previous->workspace->hasSeveral() ? previous->name : QString();
        const Result<ClusterPtr> cluster =
            readCluster(request,
                        {.unsaved = unsaved,
                         .previous = previous->sources,
                         .trustsPreviousDisk = !previous->sources->lacksGatherNamespaces(),
                         .progress = {.stop = stop}});
        if (!cluster)
            return std::unexpected(cluster.error());
        if (const auto usable = checkFolderHoldsNoSources(*(*cluster)->sources, options.folder); !usable)
            return std::unexpected(usable.error());
        const Review checked = review(*cluster);
        const ExportPlan plan = planExport(checked, options);
        return Planned{*cluster, step == Step::Write ? writeExport(plan, options) : plan, checked.coverage};
    };
    m_job.start(this, work, [this, written = options()](const Result<Planned> &planned) {
        if (std::exchange(m_isWriting, false) && planned && !hasErrors(planned->plan.findings)) {
            showNextSteps(planned->plan, written.folder);
        } else {
            showPlan(planned);
        }
    });
}

void ExportDialog::showPlan(const Result<Planned> &planned)
{
    m_plan = planned ? planned->plan : ExportPlan();
    m_files->setRows(planRows(m_plan));
    m_findings->setRows(
        problemRows(finishFindings(m_plan.findings, *m_cluster).withDisplayMessages(withDialogsWords), *m_cluster));
    if (m_files->currentRow().key.isEmpty())
        m_files->select(m_plan.files.value(0).path);
    showPreview();

    QString ready = tr("Ready to write %1.").arg(counted(m_plan.files.size(), u"file"));
    if (!m_unsaved.isEmpty() && m_cluster->sources->request.buildsKustomizations)
        ready = tr("%1 They lack your unsaved edits, since oc builds the saved files.").arg(ready);
    else if (!m_unsaved.isEmpty())
        ready = tr("%1 They include your unsaved edits.").arg(ready);
    if (!planned)
        m_verdict->say(Tone::Error, planned.error());
    else if (hasErrors(m_plan.findings))
        m_verdict->say(
            Tone::Error,
            tr("Nothing is written while there is an error. %1")
                .arg(m_cluster->sources->withShortPaths(withDialogsWords(errorsOf(m_plan.findings).first().message))));
    else if (!planned->coverage.isComplete())
        m_verdict->say(Tone::Accent, phrase(u"%1 %2.", ready, planned->coverage.describe()));
    else
        m_verdict->say(Tone::Good, ready);
    m_export->setEnabled(planned && !hasErrors(m_plan.findings) && !m_plan.files.isEmpty());
}

void ExportDialog::showPreview()
{
    const auto file = std::ranges::find(m_plan.files, m_files->currentRow().key, &FileToWrite::path);
    const QByteArray bytes = file == m_plan.files.end() ? QByteArray() : file->bytes;
    const Value object = parseFirstDocument(bytes);
    if (isInstallersFile(m_files->currentRow().key) && file != m_plan.files.end() && file->isPrivate) {
        QStringList hidden;
        m_preview->showText(toOrderedYaml(withoutInstallCredentials(object, hidden)), file->path);
        return;
    }
    const Value masked = withSecretsMasked(object);
    m_preview->showText(masked == object ? bytes : toCanonicalYaml(masked), m_files->currentRow().key);
}

void ExportDialog::showNextSteps(const ExportPlan &plan, const QString &folder)
{
    const QString script = stepsAsScript(plan.nextSteps);
    auto *steps = new CodeView(this);
    steps->setAccessibleName(tr("Next steps"));
    steps->setTabChangesFocus(true);
    steps->showText(script.toUtf8(), u"next-steps.sh"_s);
    steps->setLineWrapMode(QPlainTextEdit::WidgetWidth);
    m_pages->setCurrentIndex(m_pages->addWidget(steps));

    const QString summary = tr("Exported %1 into %2.").arg(counted(plan.files.size(), u"file"), folder);
    m_verdict->say(Tone::Good, tr("%1 The next steps are above.").arg(summary));
    m_export->hide();
    m_buttons->setStandardButtons(QDialogButtonBox::Close);
    connect(m_buttons->addButton(tr("Co&py Steps"), QDialogButtonBox::ActionRole), &QPushButton::clicked, this,
            [script] { QGuiApplication::clipboard()->setText(script); });
    m_buttons->button(QDialogButtonBox::Close)->setDefault(true);
    m_buttons->button(QDialogButtonBox::Close)->setFocus();
    emit exported(summary);
}

} // namespace slipway
