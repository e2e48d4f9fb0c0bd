// Follows installer: featuregates.go in pkg/types/defaults/validation and in each platform's validation folder.
#include "installer/checks/checker.h"

namespace slipway::installer {
namespace {

void needGate(ConfigChecker &checker, const Field &field, const QString &gate)
{
    if (!field->exists() || !checker.files.lacksGate(gate))
        return;
    const Field set = checker.config["featureSet"];
    checker.refuse(field,
                   set->utf8() == "CustomNoUpgrade"
                       ? phrase(u"This needs the gate %1. Under CustomNoUpgrade the installer counts only the gates "
                                u"that are listed, so add %1=true to featureGates.",
                                gate)
                       : phrase(u"This needs the gate %1, which this file's feature set lacks. Set a featureSet that "
                                u"has it here: a FeatureGate manifest does not count.",
                                gate));
}

Field ifFilled(const Field &field)
{
    return field->isZero() ? Field() : field;
}

void checkVSphereGates(ConfigChecker &checker)
{
    const Field &vsphere = checker.platform;
    needGate(checker, vsphere["nodeNetworking"], u"VSphereMultiNetworks"_s);
    const Field topologies = vsphere["failureDomains"]["topology"];
    for (const Value &domain : vsphere["failureDomains"]->items()) {
        if (const Value &networks = domain["topology"]["networks"]; networks.items().size() > 1)
            needGate(checker, topologies["networks"].holding(networks), u"VSphereMultiNetworks"_s);
        needGate(checker, topologies["hostGroup"].holding(unlessZero(domain["topology"]["hostGroup"])),
                 u"VSphereHostVMGroupZonal"_s);
    }
}

} // namespace

void checkGatedFields(ConfigChecker &checker)
{
    const Field &config = checker.config;
    if (const Field set = config["featureSet"]; set->utf8() == "OKD")
        checker.refuse(set, u"OpenShift's installer refuses the feature set OKD. Remove it."_s);
    needGate(checker, config["arbiter"], u"HighlyAvailableArbiter"_s);
    // The installer reports fencing under this path, whatever the platform.
    needGate(checker,
             config["platform"]["none"]["fencingCredentials"].holding(config.value()["controlPlane"]["fencing"]),
             u"DualReplica"_s);
    needGate(checker, config["pki"], u"ConfigurablePKI"_s);
    if (const Field stream = config["osImageStream"];
        !checker.behaviours.defaultsToRhel10 || stream->utf8() != "rhel-10")
        needGate(checker, ifFilled(stream), u"OSStreams"_s);
    if (const Field records = checker.platform["dnsRecordsType"]; records->utf8() == "External")
        needGate(checker, records, u"OnPremDNSRecords"_s);
    if (const Field family = checker.platform["ipFamily"]; family->utf8().startsWith("DualStack"))
        needGate(checker, family, checker.isOn("aws") ? u"AWSDualStackInstall"_s : u"AzureDualStackInstall"_s);
    if (checker.isOn("vsphere"))
        checkVSphereGates(checker);
    for (const Field &pool : poolsOf(config)) {
        needGate(checker, ifFilled(pool["diskSetup"]), u"MultiDiskSetup"_s);
        needGate(checker, ifFilled(pool["platform"]["vsphere"]["dataDisks"]), u"VSphereMultiDisk"_s);
        needGate(checker, ifFilled(pool["platform"]["azure"]["dataDisks"]), u"AzureMultiDisk"_s);
    }
}

} // namespace slipway::installer
