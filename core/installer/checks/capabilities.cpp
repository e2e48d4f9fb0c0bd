// Follows installer: pkg/types/validation/installconfig.go. The optional parts of a cluster, and which it must have.
#include "installer/checks/checker.h"

namespace slipway::installer {

bool hasCapability(const ConfigChecker &checker, const QString &name)
{
    const Field block = checker.config["capabilities"];
    return capabilitiesOf(block["baselineCapabilitySet"]->toString(), checker.files.release).contains(name)
        || block["additionalEnabledCapabilities"]->toStrings().contains(name);
}

void checkCapabilities(ConfigChecker &checker)
{
    const Field block = checker.config["capabilities"];
    if (!block->exists())
        return;
    const Field baseline = block["baselineCapabilitySet"];
    const Field additional = block["additionalEnabledCapabilities"];
    if (checker.require(baseline, u"vCurrent for all capabilities, or None"))
        checker.checkOneOf(baseline, capabilitySetNames());
    const QStringList all = capabilitiesOf(u"vCurrent"_s, checker.files.release);
    for (const Field &capability : additional.items())
        checker.checkOneOf(capability, all);

    const auto need = [&](const Field &place, const QString &name, const QString &who) {
        if (hasCapability(checker, name))
            return;
        const FieldPath end = additional.path() + FieldPath{additional->items().size()};
        checker.refuse(place,
                       phrase(u"%1 needs the capability %2. Add it to additionalEnabledCapabilities.", who, name),
                       additional->isList() ? makeFix(Fix::SetField{end, {name}, u"one more capability"_s})
                                            : setFix(additional, {Value::list({name})}));
    };
    const QString platform = u"The platform "_s + toText(checker.platform.key());
    need(block, u"Ingress"_s, u"Every cluster"_s);
    if (!checker.isOn("none baremetal") && checker.platform->exists()) {
        need(block, u"CloudCredential"_s, platform);
        if (!checker.isOn("external") || checker.platform["cloudControllerManager"]->utf8() == "External")
            need(block, u"CloudControllerManager"_s, platform);
    }
    if (hasCapability(checker, u"marketplace"_s))
        need(additional, u"OperatorLifecycleManager"_s, u"The marketplace"_s);
    if (checker.isOn("baremetal") && baseline->utf8() == "None")
        need(additional, u"baremetal"_s, platform);
}

} // namespace slipway::installer
