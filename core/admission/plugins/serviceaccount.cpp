// Follows kubernetes/kubernetes, plugin/pkg/admission/serviceaccount/admission.go.
#include "admission/plugins/plugin.h"
#include "admission/tokenvolume.h"

#include <algorithm>

namespace slipway {
namespace {

constexpr const char *tokenMountPath = "/var/run/secrets/kubernetes.io/serviceaccount";

Value withToken(const Value &pod)
{
    const Value::Items &volumes = pod["spec"]["volumes"].items();
    const auto own = std::ranges::find_if(
        volumes, [](const Value &volume) { return volume["name"].utf8().startsWith(tokenVolumePrefix); });
    const Value &volume = own == volumes.end() ? tokenVolume() : *own;
    const Value mount = Value::map({{"name", volume["name"]}, {"readOnly", true}, {"mountPath", tokenMountPath}});
    const Value mounted = withContainers(pod, [&](const Container &container) {
        const Value &mounts = container["volumeMounts"];
        const auto isAtTokenPath = [](const Value &each) { return each["mountPath"].utf8() == tokenMountPath; };
        return std::ranges::any_of(mounts.items(), isAtTokenPath)
            ? container.value
            : container.value.with("volumeMounts", appended(mounts, mount));
    });
    const bool needsVolume = own == volumes.end() && mounted != pod;
    return needsVolume ? withSpec(mounted, "volumes", appended(pod["spec"]["volumes"], volume)) : mounted;
}

void checkMountableSecrets(Attempt &attempt)
{
    constexpr const char *annotation = "kubernetes.io/enforce-mountable-secrets";
    static const QByteArrayList yes = "1 t T true True TRUE"_ba.split(' ');
    const ObjectPtr account = attempt.project.accounts.value(attempt.spec()["serviceAccountName"].toString());
    if (!yes.contains(account->annotation(annotation).utf8()))
        return;
    const auto check = [&](const Value &parent, const FieldPath &path, const FieldPath &list, const FieldPath &name) {
        const char *allowedKey = list.first().key == "imagePullSecrets" ? "imagePullSecrets" : "secrets";
        const Value::Items items = valueAt(parent, list).items();
        for (qsizetype index = 0; index < items.size(); ++index) {
            const Value secret = valueAt(items[index], name);
            const auto isIt = [&](const Value &reference) { return reference["name"] == secret; };
            if (secret.exists() && std::ranges::none_of(account->value[allowedKey].items(), isIt))
                attempt.refuse({path + list + FieldPath{index} + name,
                                phrase(u"%1 allows only the secrets that it lists, and %2 is not among them.",
                                       account->title(), secret.utf8()),
                                phrase(u"Add it to the account's %1.", allowedKey)},
                               account->field()["metadata"]["annotations"][annotation].place());
        }
    };
    check(attempt.spec(), {"spec"}, {"volumes"}, {"secret", "secretName"});
    check(attempt.spec(), {"spec"}, {"imagePullSecrets"}, {"name"});
    for (const Container &container : containersOf(attempt.pod)) {
        check(container.value, container.path(), {"env"}, {"valueFrom", "secretKeyRef", "name"});
        check(container.value, container.path(), {"envFrom"}, {"secretRef", "name"});
    }
}

void attachAccount(Attempt &attempt)
{
    if (!attempt.spec()["serviceAccountName"].exists())
        attempt.pod = withAccountName(attempt.pod, "default");
    const QString name = attempt.spec()["serviceAccountName"].toString();
    const ObjectPtr account = attempt.project.accounts.value(name);
    if (!account) {
        attempt.refuse({{"spec", "serviceAccountName"},
                        phrase(u"There is no ServiceAccount %1 in %2.", name, attempt.project.name()),
                        u"Add it to the workspace."_s});
        return;
    }
    constexpr const char *automount = "automountServiceAccountToken";
    const bool mountsToken =
        !isFalse((attempt.spec()[automount].exists() ? attempt.spec() : account->value)[automount]);
    if (mountsToken)
        attempt.pod = withToken(attempt.pod);
    const Value &pullSecrets = account->value["imagePullSecrets"];
    const QString reason = phrase(
        mountsToken ? u"Runs the pod as %1, and mounts its token."_s : u"Runs the pod as %1, without a token."_s, name);
    if (pullSecrets.exists() && !attempt.spec()["imagePullSecrets"].exists()) {
        attempt.pod = withSpec(attempt.pod, "imagePullSecrets", pullSecrets);
        attempt.explainAsRoutine(reason + u" Copies its pull secrets."_s, account->field()["imagePullSecrets"].place());
    } else {
        attempt.explainAsRoutine(reason);
    }
    checkMountableSecrets(attempt);
}

} // namespace

const Plugin plugins::serviceAccount{
    .name = "ServiceAccount"_L1,
    .purpose = u"Gives the pod its service account, with that account's token and pull secrets.",
    .mutate = attachAccount,
    .validate = checkMountableSecrets,
};

} // namespace slipway
