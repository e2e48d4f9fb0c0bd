// Follows installer: pkg/types/aws/validation/ (platform.go and machinepool.go).
#include "installer/checks/checker.h"

#include <QRegularExpression>

namespace slipway::installer {
namespace {

void checkUserTags(ConfigChecker &checker, const Field &tags)
{
    constexpr qsizetype most = 25;
    static const QRegularExpression keyForm(uR"(\A[\w.:/=+-@\p{Z}]{1,128}\z)"_s);
    static const QRegularExpression valueForm(uR"(\A[\w.:/=+-@\p{Z}]{1,256}\z)"_s);
    static const QRegularExpression reserved(uR"(\A(?:(?i:name)\z|(?:[^/]*\.)?(?:kubernetes|openshift)\.io/))"_s);
    if (tags->members().size() > most)
        checker.refuse(tags, phrase(u"The installer takes at most %1 tags. Remove some.", most));
    for (const Field &tag : tags.members()) {
        if (!keyForm.match(toText(tag.key())).hasMatch() || !valueForm.match(tag->toString()).hasMatch())
            checker.refuse(tag,
                           u"A tag has a key of 1 to 128 characters and a value of 1 to 256. Use letters, digits, "
                           "blanks and _.:/=+-@."_s);
        else if (reserved.match(toText(tag.key())).hasMatch())
            checker.refuse(tag,
                           u"The cluster keeps Name, and keys under kubernetes.io and openshift.io, for itself. "
                           "Choose another key."_s);
    }
}

void checkSubnetRoles(ConfigChecker &checker, const Field &subnet, QSet<QByteArray> &assigned)
{
    QSet<QByteArray> roles;
    for (const Field &role : subnet["roles"].items()) {
        checker.checkListedValue(role["type"]);
        checker.checkUnique(role["type"], roles);
    }
    if ((roles.contains("EdgeNode") && roles.size() > 1)
        || (roles.contains("ControlPlaneExternalLB") && roles.contains("ControlPlaneInternalLB")))
        checker.refuse(subnet["roles"],
                       u"EdgeNode stands alone, and the control plane's two load balancers have "
                       "different subnets. Split these roles."_s);
    assigned += roles;
}

void checkSubnets(ConfigChecker &checker, const Field &subnets)
{
    QSet<QByteArray> ids;
    QSet<QByteArray> assigned;
    bool hasOneWithoutRoles = false;
    for (const Field &subnet : subnets.items()) {
        checker.checkUnique(subnet["id"], ids);
        checkSubnetRoles(checker, subnet, assigned);
        hasOneWithoutRoles |= subnet["roles"]->isZero();
    }
    if (assigned.isEmpty())
        return;
    const bool isPrivate = checker.config["publish"]->utf8() == "Internal";
    QStringList missing{u"ClusterNode"_s, u"BootstrapNode"_s, u"IngressControllerLB"_s, u"ControlPlaneInternalLB"_s};
    if (!isPrivate)
        missing.append(u"ControlPlaneExternalLB"_s);
    missing.removeIf([&](const QString &role) { return assigned.contains(role.toUtf8()); });
    if (hasOneWithoutRoles)
        checker.refuse(subnets, u"Some subnets have roles, and some have none. Give roles to all, or to none."_s);
    if (!missing.isEmpty())
        checker.refuse(subnets, phrase(u"No subnet has the role %1. Give it to one.", alternatives(missing)));
    if (isPrivate && assigned.contains("ControlPlaneExternalLB"))
        checker.refuse(subnets, u"A private cluster has no external load balancer. Remove ControlPlaneExternalLB."_s);
}

void checkRootVolume(ConfigChecker &checker, const Field &volume)
{
    const QByteArray type = volume["type"]->utf8().toLower();
    if (type.isEmpty())
        return;
    const qint64 iops = volume["iops"]->toInteger();
    if (volume["size"]->toInteger() <= 0)
        checker.refuse(volume["size"], u"A volume with a type needs a size. Set it, in GiB."_s);
    if (!checker.checkOneOf(volume["type"].holding(type), u"gp3 gp2 io1 io2 st1 sc1 standard"_s.split(u' ')))
        return;
    if (type.startsWith("io") ? iops <= 0 : iops < 0)
        checker.refuse(volume["iops"], phrase(u"A volume of the type %1 needs iops above 0. Set it.", type));
    else if (iops != 0 && !type.startsWith("io") && type != "gp3")
        checker.refuse(volume["iops"], phrase(u"A volume of the type %1 takes no iops. Remove it.", type));
}

void checkAwsMachines(ConfigChecker &checker, const Field &machines)
{
    constexpr qsizetype mostGroups = 10;
    const QByteArray region = checker.platform["region"]->utf8();
    for (const Field &zone : machines["zones"].items()) {
        if (!zone->utf8().startsWith(region))
            checker.refuse(zone,
                           phrase(u"%1 is not in the cluster's region. Use a zone such as %2a.",
                                  quoted(zone->toString()), region));
    }
    checkRootVolume(checker, machines["rootVolume"]);
    checker.checkListedValue(machines["metadataService"]["authentication"]);
    const Field groups = machines["additionalSecurityGroupIDs"];
    if (!groups->isZero() && checker.platform["vpc"]["subnets"]->isZero())
        checker.refuse(groups, u"Security groups of your own belong to a VPC of your own. List its subnets."_s);
    if (groups->items().size() > mostGroups)
        checker.refuse(groups, phrase(u"A machine takes at most %1 more security groups. Remove some.", mostGroups));
}

void checkServiceEndpoints(ConfigChecker &checker, const Field &endpoints)
{
    static const QRegularExpression form(uR"(\A(?:https://)?[^/?\s]+/?\z)"_s);
    QSet<QByteArray> names;
    for (const Field &endpoint : endpoints.items()) {
        checker.checkUnique(endpoint["name"], names);
        if (!form.match(endpoint["url"]->toString()).hasMatch())
            checker.refuse(endpoint["url"], u"An endpoint is an https URL without a path. Correct it."_s);
    }
}

} // namespace

void checkAws(ConfigChecker &checker)
{
    if (!checker.isOn("aws"))
        return;
    const Field &aws = checker.platform;
    checker.require(aws["region"], u"a region such as us-east-1");
    if (!aws["hostedZone"]->isZero() && aws["vpc"]["subnets"]->isZero())
        checker.refuse(aws["hostedZone"],
                       u"A hosted zone of your own belongs to a VPC of your own. List its subnets."_s);
    if (const Field role = aws["hostedZoneRole"]; !role->isZero()) {
        checker.require(aws["hostedZone"], u"the zone that hostedZoneRole is for");
        if (const QByteArray mode = checker.config["credentialsMode"]->utf8();
            mode != "Manual" && mode != "Passthrough")
            checker.refuse(role,
                           u"This role needs credentials of your own. Set credentialsMode to Manual or Passthrough."_s);
    }
    checkSubnets(checker, aws["vpc"]["subnets"]);
    checkServiceEndpoints(checker, aws["serviceEndpoints"]);
    checkUserTags(checker, aws["userTags"]);
    checkAwsMachines(checker, aws["defaultMachinePlatform"]);
    for (const Field &pool : poolsOf(checker.config))
        checkAwsMachines(checker, pool["platform"]["aws"]);
}

} // namespace slipway::installer
