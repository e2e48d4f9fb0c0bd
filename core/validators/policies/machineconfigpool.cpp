// Follows openshift/machine-config-operator, the admission policies in manifests/machineconfigcontroller.
#include "validators/checks.h"

#include <algorithm>

namespace slipway::validators {

void guardPoolSelector(Submission &submission)
{
    const Input selector = submission.spec()["machineConfigSelector"];
    const QByteArray &role = selector.value()["matchLabels"][labels::role].utf8();
    const auto takesWorker = [](const Value &requirement) {
        const bool listsWorker = requirement["values"].items().contains(Value("worker"));
        return requirement["key"].utf8() == labels::role
            && requirement["operator"].utf8() == (listsWorker ? "In" : "NotIn");
    };
    if (role == "master" || role == "worker" || (role == "arbiter" && submission.release.behaviours.allowsArbiterPool)
        || std::ranges::any_of(selector["matchExpressions"]->items(), takesWorker))
        return;
    refuse(selector, u"does not take the worker role's MachineConfigs by name, as a custom pool must"_s,
           phrase(u"Use matchExpressions with the key %1, the operator In and the values worker and %2.", labels::role,
                  submission.name()));
}

void guardPoolStream(Submission &submission)
{
    const Input name = submission.spec()["osImageStream"]["name"];
    if (!name || !submission.gates.isOn(u"OSStreams"_s))
        return;
    const ObjectPtr streams = submission.cluster.singleton({groups::machineConfiguration, "OSImageStream"});
    QStringList available;
    for (const Value &stream : streams ? streams->value["status"]["availableStreams"].items() : Value::Items())
        available.append(stream["name"].toString());
    if (available.isEmpty())
        submission.leaveUndecided({"spec", "osImageStream", "name"}, u"no OSImageStream at hand lists the streams"_s);
    else if (!available.contains(name->toString()))
        refuseValue(name, u"the cluster does not offer"_s, phrase(u"Write %1.", alternatives(available)));
}

} // namespace slipway::validators
