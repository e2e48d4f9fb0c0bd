// Follows installer: pkg/types/validation/machinepools.go, and the pools' part of installconfig.go.
#include "installer/checks/checker.h"

namespace slipway::installer {
namespace {

void checkDiskSetup(ConfigChecker &checker, const Field &pool)
{
    QSet<QByteArray> types;
    for (const Field &disk : pool["diskSetup"].items()) {
        const Field type = disk["type"];
        if (type->isZero() || !checker.checkListedValue(type))
            continue;
        const bool isUsers = type->utf8() == "user-defined";
        if (const Field block = disk[isUsers ? "userDefined"_ba : type->utf8()]; !block->exists())
            checker.require(block, u"a block with the disk's platformDiskID");
        if (!isUsers)
            checker.checkUnique(type, types);
        if (type->utf8() == "etcd" && pool["name"]->utf8() != "master")
            checker.refuse(type, u"Only the control plane runs etcd. Move this disk there."_s);
    }
}

void checkArchitecture(ConfigChecker &checker, const Field &architecture)
{
    static const QHash<QString, QString> goNames{{u"x86_64"_s, u"amd64"_s}, {u"aarch64"_s, u"arm64"_s}};
    if (const QString name = goNames.value(architecture->toString()); !name.isEmpty())
        checker.refuse(architecture, phrase(u"The installer calls this architecture %1. Write that.", name),
                       makeFix(Fix::ReplaceValue{architecture->toString(), name}));
    else if (checker.isOn("aws"))
        checker.checkOneOf(architecture, {u"amd64"_s, u"arm64"_s});
    else
        checker.checkListedValue(architecture);
}

void checkPool(ConfigChecker &checker, const Field &pool)
{
    const Field replicas = pool["replicas"];
    const bool isCompute = pool.key() == "compute";
    if (replicas->toInteger() < (isCompute ? 0 : 1))
        checker.refuse(replicas,
                       isCompute ? u"A pool cannot have fewer than no machines. Set replicas to 0 or more."_s
                                 : phrase(u"%1 needs machines. Set replicas to 1 or more.", pool.key()));
    checker.checkListedValue(pool["hyperthreading"]);
    checkArchitecture(checker, pool["architecture"]);
    for (const Field &machines : pool["platform"].members()) {
        if (machines.key() != checker.platform.key() && checker.platform->exists())
            checker.refuse(machines,
                           phrase(u"The cluster's platform is %1, so a pool has no settings for %2. Remove them.",
                                  checker.platform.key(), machines.key()));
    }
    checkDiskSetup(checker, pool);
}

void checkSameArchitecture(ConfigChecker &checker, const Field &pool)
{
    const Field field = pool["architecture"];
    const QByteArray masters = checker.config["controlPlane"]["architecture"]->utf8();
    const auto orUsual = [](const QByteArray &name) { return name.isEmpty() ? "amd64"_ba : name; };
    const QStringList known = rootKey(ConfigFile::InstallConfig).at(field.path())->values;
    const bool isArmOnMetal = checker.isOn("baremetal") && checker.behaviours.takesArmWorkersOnMetal
        && orUsual(masters) == "amd64" && field->utf8() == "arm64";
    if (orUsual(masters) == orUsual(field->utf8()) || checker.isOn("aws gcp") || isArmOnMetal
        || !known.contains(toText(orUsual(masters))) || !known.contains(toText(orUsual(field->utf8()))))
        return;
    if (masters.isEmpty() || field->isZero())
        checker.warn(Rule::InstallConfigRisky, field,
                     phrase(u"Only one of this pool and the control plane names its architecture, so only an installer "
                            u"built for %1 takes the file. Name it in both.",
                            masters.isEmpty() ? field->utf8() : masters));
    else
        checker.refuse(field,
                       phrase(u"On this platform, an install has one architecture. Use %1 as the control plane "
                              u"does, and add other nodes later.",
                              masters),
                       setFix(field, {masters}));
}

void checkCompute(ConfigChecker &checker)
{
    QSet<QByteArray> names;
    for (const Field &pool : checker.config["compute"].items()) {
        const Field name = pool["name"];
        if (name->isZero())
            checker.refuse(name, u"This pool has no name. Name it worker."_s, setFix(name, {"worker"}));
        else if (name->utf8() != "worker" && (name->utf8() != "edge" || !checker.isOn("aws")))
            checker.refuse(name,
                           phrase(u"The installer makes no pool %1, only worker and on aws edge. Make other pools "
                                  u"with a MachineConfigPool.",
                                  quoted(name->toString())),
                           nearestValueFix(name->toString(), {u"worker"_s}));
        checker.checkUnique(name, names);
        checkSameArchitecture(checker, pool);
        if (pool["fencing"]->exists())
            checker.refuse(pool["fencing"], u"Only the control plane is fenced. Remove this."_s);
    }
}

void checkArbiter(ConfigChecker &checker)
{
    const Field arbiter = checker.config["arbiter"];
    if (!arbiter->exists())
        return;
    const bool takesNone = checker.behaviours.takesArbiterWithoutPlatform;
    if (!checker.isOn(takesNone ? "baremetal none external" : "baremetal"))
        checker.refuse(arbiter["platform"],
                       phrase(u"An arbiter needs the platform %1. Remove it, or change the platform.",
                              takesNone ? "baremetal, none or external" : "baremetal"));
    if (checker.nodes.masters < 2)
        checker.refuse(arbiter["replicas"],
                       u"An arbiter decides between two control plane nodes. Set controlPlane.replicas to 2."_s);
}

void checkFencingCredentials(ConfigChecker &checker, const Field &credentials)
{
    QSet<QByteArray> hosts;
    QSet<QByteArray> addresses;
    for (const Field &entry : credentials.items()) {
        if (entry["macAddress"]->isZero())
            checker.require(entry["hostName"], u"the node's name");
        checkMac(checker, entry["macAddress"]);
        checker.checkUnique(entry["hostName"], hosts);
        checker.checkUnique(entry["macAddress"], hosts);
        checker.require(entry["username"], u"the BMC's user");
        checker.require(entry["password"], u"the BMC's password");
        checker.checkListedValue(entry["certificateVerification"]);
        const Field address = entry["address"];
        checker.checkUnique(address, addresses);
        if (checker.require(address, u"the BMC's URL") && checker.behaviours.fencesOnlyByRedfish
            && !address->utf8().contains("redfish"))
            checker.refuse(address, u"Fencing works only over Redfish. Use the BMC's Redfish URL."_s);
    }
}

void checkFencing(ConfigChecker &checker)
{
    const Field fencing = checker.config["controlPlane"]["fencing"];
    const Field credentials = fencing["credentials"];
    checkFencingCredentials(checker, credentials);
    if (fencing->exists() && !checker.isOn("baremetal none external"))
        checker.refuse(fencing, u"Fencing needs the platform baremetal, none or external. Remove it."_s);
    if (!checker.behaviours.checksFencing || checker.nodes.arbiters > 0)
        return;
    if (checker.nodes.masters == 2 && credentials->items().size() != 2)
        checker.refuse(credentials,
                       u"Two control plane nodes need an arbiter, or fencing credentials for both. Add "
                       "either, or use three nodes."_s);
    else if (checker.nodes.masters != 2 && !credentials->isZero())
        checker.refuse(credentials, u"Only a control plane of two nodes is fenced. Remove the credentials."_s);
}

void checkBootstrapInPlace(ConfigChecker &checker)
{
    const Field inPlace = checker.config["bootstrapInPlace"];
    if (!inPlace->exists() || checker.files.isAgentBased)
        return;
    checker.require(inPlace["installationDisk"], u"the disk to install on, such as /dev/sda");
    if (checker.nodes.masters != 1)
        checker.refuse(inPlace,
                       u"Only a single node bootstraps in place. Remove this, or set controlPlane.replicas to 1."_s);
    if (checker.isOn("baremetal") && checker.behaviours.refusesBootstrapInPlaceOnMetal)
        checker.refuse(inPlace, u"The platform baremetal cannot bootstrap in place. Use the platform none."_s);
}

} // namespace

void checkPools(ConfigChecker &checker)
{
    for (const Field &pool : poolsOf(checker.config))
        checkPool(checker, pool);
    checkCompute(checker);
    checkArbiter(checker);
    checkFencing(checker);
    checkBootstrapInPlace(checker);
}

} // namespace slipway::installer
