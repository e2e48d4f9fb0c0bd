// Follows installer: platform.go in pkg/types/azure/validation and pkg/types/gcp/validation.
#include "installer/checks/checker.h"

#include <algorithm>

namespace slipway::installer {
namespace {

/// A network of the user's own is named by all of these fields or by none.
void checkAllOrNone(ConfigChecker &checker, const QList<Field> &fields)
{
    const auto given = std::ranges::find_if(fields, [](const Field &field) { return !field->isZero(); });
    for (const Field &field : given == fields.end() ? QList<Field>() : fields) {
        if (field->isZero())
            checker.refuse(field, phrase(u"With %1, the installer needs %2 too. Set it.", given->key(), field.key()));
    }
}

void checkAzure(ConfigChecker &checker)
{
    const Field &azure = checker.platform;
    checker.require(azure["region"], u"a region such as westeurope");
    checker.checkListedValue(azure["cloudName"]);
    if (checker.config["publish"]->utf8() != "Internal")
        checker.require(azure["baseDomainResourceGroupName"], u"the resource group of the base domain's DNS zone");
    // The list `subnets` takes the place of the two older keys.
    if (azure["subnets"]->isZero())
        checkAllOrNone(checker,
                       {azure["virtualNetwork"], azure["networkResourceGroupName"], azure["controlPlaneSubnet"],
                        azure["computeSubnet"]});
    if (const Field outbound = azure["outboundType"];
        outbound->utf8() == "UserDefinedRouting" && azure["virtualNetwork"]->isZero())
        checker.refuse(outbound,
                       u"Routes of your own belong to a network of your own. Set virtualNetwork and its subnets."_s);
    if (azure["cloudName"]->utf8() == "AzureStackCloud")
        checker.require(azure["armEndpoint"], u"the URL of the Azure Stack's resource manager");
    else if (!azure["armEndpoint"]->isZero())
        checker.refuse(azure["armEndpoint"], u"Only AzureStackCloud takes this. Remove it, or set cloudName."_s);
}

void checkGcp(ConfigChecker &checker)
{
    const Field &gcp = checker.platform;
    checker.require(gcp["region"], u"a region such as europe-west1");
    checkAllOrNone(checker, {gcp["network"], gcp["controlPlaneSubnet"], gcp["computeSubnet"]});
    if (const Field project = gcp["networkProjectID"]; !project->isZero()) {
        checker.require(gcp["network"], u"the shared VPC's name");
        if (const QByteArray mode = checker.config["credentialsMode"]->utf8();
            mode != "Manual" && mode != "Passthrough")
            checker.refuse(project,
                           u"A shared VPC needs credentials of your own. Set credentialsMode to Manual or "
                           "Passthrough."_s);
    }
}

} // namespace

void checkAzureAndGcp(ConfigChecker &checker)
{
    if (checker.isOn("azure"))
        checkAzure(checker);
    else if (checker.isOn("gcp"))
        checkGcp(checker);
}

} // namespace slipway::installer
