#include "views/overview/addmanifestmenu.h"

#include "views/machines/adddialog.h"
#include "widgets/theme.h"

namespace slipway {

AddManifestMenu::AddManifestMenu(Session &session, QWidget *parent)
    : QMenu(tr("Add Manifest"), parent)
    , m_session(session)
{
    using enum NodeAddition::Type;
    setIcon(themedIcon(u"add"));
    for (const auto &[type, text] :
         {std::pair(File, tr("MachineConfig with a &File…")), std::pair(Unit, tr("MachineConfig with a &Unit…")),
          std::pair(KernelArguments, tr("MachineConfig with &Kernel Arguments…"))})
        addAction(text, this, [this, type] { addToWorkers(type); });
    addSeparator();
    for (const ManifestTemplate &manifest : readTemplates(u":/templates"_s)) {
        QAction *action = addAction(manifest.title, this, [this, manifest] { addFrom(manifest); });
        action->setObjectName(manifest.stem);
        connect(&session, &Session::resultsChanged, action, [&session, action, only = manifest.topology] {
            action->setVisible(!only || only == session.results().shown->cluster->topology);
        });
    }
}

void AddManifestMenu::addTemplate(const QString &stem)
{
    if (auto *action = findChild<QAction *>(stem); action && action->isVisible())
        action->trigger();
}

void AddManifestMenu::addToWorkers(NodeAddition::Type type)
{
    auto *dialog = new AddDialog({.type = type, .roles = {u"worker"_s}}, m_session.results().shown, parentWidget());
    connect(dialog, &AddDialog::editRequested, &m_session, &Session::edit);
    dialog->open();
}

void AddManifestMenu::addFrom(const ManifestTemplate &manifest)
{
    if (const ObjectPtr present = objectLike(manifest, *m_session.results().shown->cluster))
        emit placeRequested(present->place());
    else
        m_session.edit(
            [manifest](const Review &review) { return addFromTemplate(manifest, *review.cluster, review.release); });
}

} // namespace slipway
