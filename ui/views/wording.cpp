#include "views/wording.h"

#include <QCoreApplication>

namespace slipway {
namespace {

struct ActionWords {
    Q_DECLARE_TR_FUNCTIONS(ActionWords)

public:
    /// A longer phrase comes before any that it contains.
    static QList<std::pair<QStringView, QString>> byPhrase()
    {
        return {
            {u"Add --helm to render it with your own helm, and --values for each values file",
             tr("In Files, choose Render Charts with Helm, and Use as Values on each values file")},
            {u"--helm, or in the studio, Render Charts with Helm", tr("choose Render Charts with Helm in Files")},
            {u"Add --kustomize", tr("Choose Build with oc")},
            {u"add --kustomize", tr("choose Build with oc")},
            {u"leave out --kustomize", tr("turn Build with oc off")},
            {u"With --kustomize", tr("With Build with oc")},
            {u"with --cluster-name", tr("in the Cluster box")},
            {u"with --cluster", tr("with File > Attach Cluster Dump")},
            {u"with --payload", tr("with Release > Gates and CRDs from a Payload")},
            {u"with --release", tr("in the Release box")},
            {u"with --to", tr("in the Upgrade view")},
            {u"with \"slipway upgrade --pin kubeletconfig\"", tr("with Write Pins in the Upgrade view")},
            {u"with \"slipway upgrade --pin machineconfig\"", tr("with Write Pins in the Upgrade view")},
            {u"pass --processor", tr("choose it in Machines")},
            {u"--user and --group", tr("the user and groups of Try As")},
            {u"which --previous checks", tr("which are checked against the baseline")},
            {u"the one in --previous", tr("the baseline's")},
            {u"--force replaces", tr("“Replace files” replaces")},
            {u"--include-secrets", tr("“Include Secrets”")},
            {u"--with-config", tr("“Include install-config.yaml”")},
            {u"With --fail-on, a guard", tr("A guard in CI")},
            {u"--fail-on", tr("a guard in CI")},
            {u"add --schema-only or make it", tr("make it")},
            {u" With --no-assume such pods are refused.", {}},
        };
    }
};

} // namespace

QString withWindowsActions(QString message)
{
    if (!message.contains(u"--"))
        return message;
    for (const auto &[flag, action] : ActionWords::byPhrase())
        message.replace(flag.toString(), action);
    return message;
}

QString shownMessage(const QString &message, const Cluster &cluster)
{
    return withWindowsActions(cluster.sources->withShortPaths(message));
}

} // namespace slipway
