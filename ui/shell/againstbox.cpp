#include "shell/againstbox.h"

#include "host/disk.h"
#include "shell/revisiondialog.h"
#include "widgets/parts.h"
#include "workspace/workspace.h"

#include <QAbstractItemView>
#include <QFileDialog>

namespace slipway {

AgainstBox::AgainstBox(QWidget *parent)
    : QComboBox(parent)
{
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(13);
    connect(this, &QComboBox::activated, this, &AgainstBox::choose);
}

void AgainstBox::present(const Results &results)
{
    using Kind = ManifestState::Kind;
    const Cluster &open = *results.shown->cluster;
    if (const QString path = open.sources->request.paths.value(0); std::exchange(m_workspacePath, path) != path)
        m_asked.clear();
    m_current = results.baselineSource.state;
    if (!m_current.name.isEmpty() && !m_current.isOtherCluster() && !m_asked.contains(m_current))
        m_asked.append(m_current);

    m_choices = QList<ManifestState>{{Kind::LastSave, {}}} + m_asked;
    if (open.hasDump())
        m_choices.append({Kind::Running, {}});
    for (const QString &name : open.workspace->names()) {
        if (open.workspace->hasSeveral() && name != open.name)
            m_choices.append({Kind::OtherCluster, name});
    }
    QStringList titles;
    for (const ManifestState &choice : std::as_const(m_choices))
        titles.append(choice.isOtherCluster() ? tr("cluster %1").arg(choice.name) : choice.title());
    setChoices(this, titles << tr("Git Revision…") << tr("Folder…"), {});
    setCurrentIndex(static_cast<int>(m_choices.indexOf(m_current)));
    view()->setMinimumWidth(view()->sizeHintForColumn(0) + 2 * fontMetrics().height());
}

void AgainstBox::choose(int index)
{
    if (index < m_choices.size()) {
        emit chosen(m_choices.value(index));
        return;
    }
    setCurrentIndex(static_cast<int>(m_choices.indexOf(m_current)));
    index == m_choices.size() ? askForRevision() : askForFolder();
}

void AgainstBox::askForRevision()
{
    auto *dialog = new RevisionDialog(m_workspacePath, this);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog] { emit chosen({ManifestState::Kind::MergeBase, dialog->revision()}); });
    dialog->open();
}

void AgainstBox::askForFolder()
{
    auto *dialog = new QFileDialog(this, tr("Compare with a Folder"), folderOf(m_workspacePath));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::Directory);
    connect(dialog, &QFileDialog::fileSelected, this,
            [this](const QString &folder) { emit chosen({ManifestState::Kind::Folder, realPath(folder)}); });
    dialog->open();
}

} // namespace slipway
