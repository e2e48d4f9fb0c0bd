#include "views/overview/addmanifestmenu.h"

#include "assist/templatefit.h"
#include "views/machines/adddialog.h"
#include "views/overview/templatedialog.h"
#include "widgets/theme.h"

namespace slipway {

AddManifestMenu::AddManifestMenu(Session &session, QWidget *parent)
    : QMenu(tr("Add Manifest"), parent)
    , m_session(session)
    , m_templates(readTemplates(u":/templates"_s))
{
    using enum NodeAddition::Type;
    setIcon(themedIcon(u"add"));
    for (const auto &[type, text] :
         {std::pair(File, tr("MachineConfig with a &File…")), std::pair(Unit, tr("MachineConfig with a &Unit…")),
          std::pair(KernelArguments, tr("MachineConfig with &Kernel Arguments…"))})
        addAction(text, this, [this, type] { addToWorkers(type); });
    addSeparator();
    for (const ManifestTemplate &manifest : std::as_const(m_templates)) {
        const QString title = manifest.questions.isEmpty() ? manifest.title : manifest.title + u'…';
        QAction *action = addAction(title, this, [this, stem = manifest.stem] { addTemplate(stem, {}); });
        connect(&session, &Session::resultsChanged, action, [&session, action, only = manifest.topology] {
            action->setVisible(!only || only == session.results().shown->cluster->topology);
        });
    }
}

void AddManifestMenu::addTemplate(const QString &stem, const QString &pool)
{
    const Review &review = *m_session.results().shown;
    const auto manifest = std::ranges::find(m_templates, stem, &ManifestTemplate::stem);
    if (manifest == m_templates.end()
        || manifest->topology.value_or(review.cluster->topology) != review.cluster->topology)
        return;
    if (manifest->questions.isEmpty()) {
        addFrom(*manifest);
        return;
    }
    // In a hosted cluster, the role worker stands for every NodePool.
    const QStringList pools =
        review.cluster->topology == Topology::Hosted ? QStringList{u"worker"_s} : review.rendering.poolNames();
    auto *dialog = new TemplateDialog(*manifest, pools, pool.isEmpty() ? u"worker"_s : pool, parentWidget());
    connect(dialog, &QDialog::accepted, this, [this, dialog] { addFrom(dialog->filled().value()); });
    dialog->open();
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
        m_session.edit([manifest](const Review &review) { return addFittingTemplate(manifest, review); });
}

} // namespace slipway
