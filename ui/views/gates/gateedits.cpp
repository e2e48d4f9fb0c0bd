#include "views/gates/gateedits.h"

#include "gates/editing.h"
#include "widgets/prompts.h"

#include <QCoreApplication>

namespace slipway {
namespace {

struct GateEdit {
    Q_DECLARE_TR_FUNCTIONS(GateEdit)

public:
    QString set;
    QString note;
    std::function<GateChoice(const Review &)> choice;
    std::function<void()> declined = [] {};
    QString otherSet; ///< A feature set that the user may choose instead.
};

void confirmThenEdit(View *view, const Gates &gates, const GateEdit &edit)
{
    const auto answered = [view, edit](Reply reply) {
        if (reply == Reply::Cancel) {
            edit.declined();
            return;
        }
        emit view->editRequested([edit, reply](const Review &review) {
            const GateChoice choice = reply == Reply::Accept ? edit.choice(review) : GateChoice{edit.otherSet, {}};
            return editSelection(choice, review.gates.selection, *review.cluster);
        });
    };
    if (!isOneWay(edit.set) || edit.set == gates.featureSet) {
        answered(Reply::Accept);
        return;
    }
    const QString warning = GateEdit::tr("Once a cluster has this set, it can never leave it, and never upgrade to "
                                         "another minor release. Here it is only an edit, which you can undo.");
    ask(view,
        {GateEdit::tr("Use %1?").arg(edit.set), (edit.note + u' ' + warning).trimmed(),
         GateEdit::tr("Use %1").arg(describeFeatureSet(edit.set)),
         edit.otherSet.isEmpty() ? QString() : GateEdit::tr("Use %1").arg(describeFeatureSet(edit.otherSet))},
        answered);
}

/// The mildest preview set that has the gate on, or nothing.
QString previewSetWith(const QString &gate, const Release &release)
{
    for (const QString set : {featureSets::techPreview, featureSets::devPreview}) {
        if (release.isOn(release.gates.gates.value(gate), set))
            return set;
    }
    return {};
}

} // namespace

void requestFeatureSet(View *view, const Gates &gates, const QString &set, const std::function<void()> &declined)
{
    if (set == gates.featureSet && (set != featureSets::standard || gates.selection.featureSet.isEmpty()))
        return;
    confirmThenEdit(view, gates,
                    {set, gates.selection.forced.isEmpty() ? QString() : GateEdit::tr("The forced gates are removed."),
                     [set](const Review &) { return GateChoice{set, {}}; }, declined});
}

void requestForcedGate(View *view, const Review &review, const QString &name, bool isOn)
{
    const Gates &gates = review.gates;
    const bool wasLastForced =
        gates.featureSet == featureSets::custom && choiceSetting(name, isOn, gates, review.release).forced.isEmpty();
    // An empty CustomNoUpgrade does nothing but block upgrades. Only a cluster that has it must keep it.
    if (wasLastForced && !review.cluster->dumpIndex.singleton(kinds::featureGate)) {
        confirmThenEdit(view, gates, {featureSets::standard, {}, [](const Review &) {
                                          return GateChoice{featureSets::standard, {}};
                                      }});
        emit view->messageRequested(GateEdit::tr("No gate is forced any more, so the feature set is Default again."));
        return;
    }
    const QString otherSet = isOn && gates.isUpgradeable() ? previewSetWith(name, review.release) : QString();
    QString note = gates.isUpgradeable()
        ? GateEdit::tr("Only that set can force %1 alone.").arg(name)
        : GateEdit::tr(
              "Only that set can force gates. Those that are on now are listed in it, so that only %1 changes.")
              .arg(name);
    if (!otherSet.isEmpty())
        note += GateEdit::tr(" %1 turns it on together with its other gates, and is just as final.")
                    .arg(describeFeatureSet(otherSet));
    const auto choice = [name, isOn](const Review &now) { return choiceSetting(name, isOn, now.gates, now.release); };
    confirmThenEdit(view, gates, {.set = featureSets::custom, .note = note, .choice = choice, .otherSet = otherSet});
}

} // namespace slipway
