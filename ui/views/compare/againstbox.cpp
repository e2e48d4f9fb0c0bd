#include "views/compare/againstbox.h"

#include "host/disk.h"
#include "views/compare/revisiondialog.h"
#include "widgets/parts.h"

#include <QAbstractItemView>
#include <QFileDialog>

namespace slipway {

AgainstBox::AgainstBox(Purpose purpose, QWidget *parent)
    : QComboBox(parent)
    , m_purpose(purpose)
{
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(13);
    present({}, {});
    connect(this, &QComboBox::activated, this, &AgainstBox::choose);
}

void AgainstBox::present(const ManifestState &current, const QString &workspacePath)
{
    if (m_choices.isEmpty() || workspacePath != m_workspacePath) {
        m_choices = {{ManifestState::Kind::LastSave, {}}};
        if (m_purpose == Purpose::Side)
            m_choices.prepend({ManifestState::Kind::Edits, {}});
    }
    const ManifestState running{ManifestState::Kind::Running, {}};
    if (!m_hasDump)
        m_choices.removeAll(running);
    else if (!m_choices.contains(running))
        m_choices.append(running);
    if (!m_choices.contains(current))
        m_choices.append(current);
    m_current = current;
    m_workspacePath = workspacePath;
    QStringList titles;
    for (const ManifestState &choice : std::as_const(m_choices))
        titles.append(choice.title());
    setChoices(this, titles << tr("Git Revision…") << tr("Folder…"), {});
    setCurrentIndex(static_cast<int>(m_choices.indexOf(current)));
    view()->setMinimumWidth(view()->sizeHintForColumn(0) + 2 * fontMetrics().height());
}

void AgainstBox::setHasDump(bool hasDump)
{
    if (std::exchange(m_hasDump, hasDump) != hasDump)
        present(ManifestState(m_current), QString(m_workspacePath));
}

void AgainstBox::choose(int index)
{
    if (index < m_choices.size()) {
        emit chosen(m_choices.value(index));
        return;
    }
    setCurrentIndex(static_cast<int>(m_choices.indexOf(m_current)));
    if (index == m_choices.size()) {
        const bool takesBase = m_purpose == Purpose::Baseline;
        auto *dialog =
            new RevisionDialog(m_workspacePath, takesBase ? CommitChoice::MergeBase : CommitChoice::Itself, this);
        connect(dialog, &QDialog::accepted, this, [this, dialog, takesBase] {
            emit chosen(
                {takesBase ? ManifestState::Kind::MergeBase : ManifestState::Kind::Revision, dialog->revision()});
        });
        dialog->open();
        return;
    }
    auto *dialog = new QFileDialog(this, tr("Compare with a Folder"), folderOf(m_workspacePath));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::Directory);
    connect(dialog, &QFileDialog::fileSelected, this,
            [this](const QString &folder) { emit chosen({ManifestState::Kind::Folder, realPath(folder)}); });
    dialog->open();
}

} // namespace slipway
