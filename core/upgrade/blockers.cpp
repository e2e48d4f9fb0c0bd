#include "upgrade/blockers.h"

#include "document/fix.h"
#include "impact/rollout.h"
#include "kubelet/skew.h"
#include "machineconfig/nodes.h"
#include "release/changefacts.h"
#include "schema/catalogue.h"
#include "schema/unserved.h"
#include "upgrade/stages.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace slipway {
namespace {

const HopFacts &factsOf(const HopStages &hop)
{
    return changeFacts(hop.to.release.version).arrival;
}

QString targetOf(const HopStages &hop)
{
    return hop.to.release.version.toString();
}

Findings checkFeatureSet(const HopStages &hop)
{
    const Gates &gates = hop.first.gates;
    if (gates.isUpgradeable())
        return {};
    return {{Rule::UpgradeFeatureSet, gates.selection.place(),
             phrase(u"A cluster with the feature set %1 takes no minor upgrade, and cannot leave that set. Install a "
                    u"new cluster.",
                    gates.featureSet)}};
}

Findings checkPools(const HopStages &hop)
{
    Findings findings;
    for (const ObjectPtr &pool : hop.cluster().all(kinds::machineConfigPool)) {
        for (const char *condition : {"Degraded", "BuildInterrupted"}) {
            if (conditionStatus(*pool, condition) == "True") {
                findings.append({Rule::UpgradePoolDegraded, pool->field()["status"]["conditions"].place(),
                                 phrase(u"The pool %1 is %2, so the operator refuses an upgrade. Mend the pool first.",
                                        pool->name, condition)});
            }
        }
        // The operator puts the label back on master, whatever a manifest says.
        const bool isRequired = pool->name == u"master"
            || pool->labels()["operator.machineconfiguration.openshift.io/required-for-upgrade"].exists();
        if (const Field paused = pool->spec()["paused"]; isRequired && paused->toBool()) {
            findings.append({Rule::UpgradeRequiredPoolPaused, paused.place(),
                             phrase(u"An upgrade waits for the pool %1, which is paused. Unpause it.", pool->name)});
        }
    }
    return findings;
}

Findings checkClusterVersion(const HopStages &hop)
{
    const ObjectPtr clusterVersion = hop.cluster().last(kinds::clusterVersion);
    if (!clusterVersion)
        return {};
    Findings findings;
    for (const Field &entry : clusterVersion->spec()["overrides"].items()) {
        if (entry["unmanaged"]->toBool()) {
            findings.append({Rule::UpgradeOverrides, entry.place(),
                             phrase(u"No upgrade starts while %1 is unmanaged. Remove this override.",
                                    quoted(entry["name"]->toString()))});
        }
    }
    const Field desired = clusterVersion->field()["status"]["desired"]["version"];
    const Version release = hop.from.release.version;
    const int patch = desired->toString().section(u'.', 2, 2).section(u'-', 0, 0).toInt();
    if (const int lowest = factsOf(hop).lowestPatch; leadingVersion(desired->toString()) == release && patch < lowest) {
        findings.append({Rule::UpgradePatchLevel, desired.place(),
                         phrase(u"The cluster runs %1, and %2 is offered only from %3.%4 on. Update within %3 first.",
                                desired->toString(), targetOf(hop), release.toString(), lowest)});
    }
    return findings;
}

Findings checkOperators(const HopStages &hop)
{
    Findings findings;
    for (const ObjectPtr &clusterOperator : hop.cluster().all(kinds::clusterOperator)) {
        if (conditionStatus(*clusterOperator, "Upgradeable") == "False") {
            findings.append({Rule::UpgradeOperator, clusterOperator->field()["status"]["conditions"].place(),
                             phrase(u"The operator %1 says that it cannot be upgraded. Do what its condition "
                                    u"Upgradeable asks.",
                                    clusterOperator->name)});
        }
    }
    return findings;
}

Findings checkOsImages(const HopStages &hop)
{
    Findings findings;
    for (const MachineConfigPtr &config : hop.first.rendering.configs) {
        const Field image = config->manifest["spec"]["osImageURL"];
        if (config->maker == MachineConfig::Maker::User && !image->isZero()) {
            findings.append({Rule::UpgradeOsImageOverride, image.place(),
                             phrase(u"Nodes with this config keep this OS image through the upgrade. Build one for "
                                    u"%1, or remove the override.",
                                    targetOf(hop))});
        }
    }
    return findings;
}

Findings checkCgroupMode(const HopStages &hop)
{
    const Field setting = cgroupV1Setting(*hop.from.cluster);
    if (!setting->exists())
        return {};
    return {{Rule::UpgradeCgroupV1, setting.place(),
             phrase(u"OpenShift %1 has no cgroup v1. Set cgroupMode to v2 first, which reboots every node.",
                    targetOf(hop))}};
}

Findings checkRhelNodes(const HopStages &hop)
{
    Findings findings;
    for (const ObjectPtr &node : hop.cluster().all(kinds::node)) {
        if (const Field os = node->field()["metadata"]["labels"]["node.openshift.io/os_id"]; os->utf8() == "rhel") {
            findings.append({Rule::UpgradeRhelNode, os.place(),
                             phrase(u"The node %1 runs package-based RHEL, which %2 does not support. Replace it with "
                                    u"an RHCOS node.",
                                    node->name, targetOf(hop))});
        }
    }
    return findings;
}

Findings checkImagePolicyName(const HopStages &hop)
{
    const ObjectPtr policy = hop.cluster().find(kinds::clusterImagePolicy, u"openshift"_s);
    if (!policy || hop.from.gates.featureSet != featureSets::standard)
        return {};
    return {{Rule::UpgradeImagePolicyName, policy->field()["metadata"]["name"].place(),
             phrase(u"OpenShift %1 brings its own ClusterImagePolicy of this name. Rename yours.", targetOf(hop))}};
}

/// RHEL 9.6 from "9.6.20251023-0", and RHEL 8.6 from the older "412.86.202306132230-0".
std::optional<Version> rhelOfBootImage(const QString &version)
{
    static const QRegularExpression pattern(
        uR"(\A(?|(\d{1,3})\.(\d{1,3})\.\d{8}|\d+\.(\d)(\d{1,3})\.\d{12})(?:-|\z))"_s);
    const auto match = pattern.match(version);
    return match.hasMatch() ? std::optional(Version{match.captured(1).toInt(), match.captured(2).toInt()})
                            : std::nullopt;
}

Findings checkBootImage(const HopStages &hop)
{
    const ObjectPtr configuration = hop.cluster().singleton(kinds::machineConfiguration);
    if (!configuration)
        return {};
    const Field wanted = configuration->spec()["bootImageSkewEnforcement"];
    const Field record = wanted->isZero() ? configuration->field()["status"]["bootImageSkewEnforcementStatus"] : wanted;
    const Field image = record[record["mode"]->utf8().toLower()];
    const bool isByRelease = !image["ocpVersion"]->isZero();
    const Field version = image[isByRelease ? "ocpVersion" : "rhcosVersion"];
    const auto parsed = isByRelease ? leadingVersion(version->toString()) : rhelOfBootImage(version->toString());
    const Version oldest = isByRelease ? factsOf(hop).oldestBootImage : factsOf(hop).oldestBootRhel;
    if (!parsed || *parsed >= oldest)
        return {};
    return {{Rule::UpgradeBootImageSkew, version.place(),
             phrase(u"New nodes boot from an image of %1 %2, and OpenShift %3 needs %4 or later. Update the boot "
                    u"images, and record their version here.",
                    isByRelease ? "OpenShift" : "RHEL", parsed->toString(), targetOf(hop), oldest.toString())}};
}

std::optional<Finding> judgeKubelet(const std::optional<SemanticVersion> &kubelet, const QString &who,
                                    const Place &place, const HopStages &hop)
{
    const Release &release = hop.from.release;
    const Skew skew = skewOf(kubelet, release, release.profile);
    if (skew == Skew::BlocksUpgrade || skew == Skew::Unsupported) {
        return Finding(Rule::UpgradeKubeletSkew, place,
                       phrase(u"%1 would be too far behind for %2, with its kubelet %3.%4. %5", who, targetOf(hop),
                              kubelet->major, kubelet->minor,
                              hop.isFirst() ? u"Let it update first."_s
                                            : phrase(u"Unpause the pool at %1.", release.version.toString())));
    }
    if (!hop.isFirst() || (skew != Skew::Ahead && skew != Skew::Unparsable))
        return std::nullopt;
    return Finding(Rule::UpgradeKubeletSkew, place,
                   phrase(u"%1 has a kubelet whose version is %2, so the cluster cannot tell whether an upgrade is "
                          u"safe. Check the node.",
                          who, describeSkew(skew)))
        .as(Severity::Warning);
}

/// After the first hop, only the nodes of paused pools still lag.
Findings checkKubeletSkew(const HopStages &hop)
{
    const Objects nodes = hop.cluster().all(kinds::node);
    const NodePlacement placement = hop.first.rendering.placementOf(nodes);
    Objects lagging = hop.isFirst() ? nodes : Objects();
    Findings findings;
    for (const RenderedPool &rendered : hop.first.rendering.pools) {
        const Field paused = rendered.pool.manifest["spec"]["paused"];
        if (hop.isFirst() || !paused->toBool())
            continue;
        lagging += placement.nodesByPool.value(rendered.pool.name);
        const Version kubernetes = hop.first.release.kubernetes;
        const SemanticVersion assumed{static_cast<quint64>(kubernetes.major), static_cast<quint64>(kubernetes.minor)};
        if (const auto finding = judgeKubelet(assumed, u"The paused pool "_s + rendered.pool.name, paused.place(), hop);
            finding && !placement.nodesByPool.contains(rendered.pool.name))
            findings.append(*finding);
    }
    for (const ObjectPtr &node : std::as_const(lagging)) {
        const Field version = kubeletVersionField(*node);
        if (const auto finding = judgeKubelet(parseKubeletVersion(version->toString()), u"The node "_s + node->name,
                                              version.place(), hop))
            findings.append(*finding);
    }
    return findings;
}

Findings checkRemovedApis(const HopStages &hop)
{
    const auto targetAt = [](const RenderedCluster &stage) {
        return schemaSourceOf(*stage.cluster, stage.release, stage.gates.selection.featureSet).target;
    };
    const SchemaTarget from = targetAt(hop.from);
    const SchemaSource to{targetAt(hop.to)};
    Findings findings;
    for (const ObjectPtr &object : hop.cluster().index.copies()) {
        // A cluster converts what it has stored, so the objects of a dump are no obstacle.
        const VersionedKind kind{object->type(), object->apiVersion};
        if (object->origin == Object::Origin::Dump || !kindLine(kind, from).exists()
            || kindLine(kind, to.target).exists())
            continue;
        const QString wanted = whyUnserved(to, kind).value_or(Unserved()).wanted;
        const Field field = object->field()["apiVersion"];
        const Finding finding(Rule::UpgradeRemovedApi, field.place(),
                              phrase(u"OpenShift %1 no longer serves %2 as %3, so this cannot be applied there. %4",
                                     targetOf(hop), object->kind, kind.apiVersion(),
                                     wanted.isEmpty() ? u"Remove it."_s : phrase(u"Move it to %1.", wanted)));
        // The newer version may arrive only with the upgrade, and then it is too early to write it.
        const bool isServedNow =
            !wanted.isEmpty() && kindLine({kind.kind, wanted.section(u'/', -1).toUtf8()}, from).exists();
        findings.append(finding.withFix(isServedNow ? makeFix(Fix::ReplaceValue{field->toString(), wanted}) : nullptr));
    }
    return findings;
}

Findings checkRefusedConfigs(const HopStages &hop)
{
    const Findings known = errorsOf(hop.from.rendering.findings);
    Findings findings;
    for (const Finding &error : errorsOf(hop.to.rendering.findings)) {
        const auto isSame = [&](const Finding &other) {
            return other.rule == error.rule && other.place == error.place;
        };
        if (std::ranges::none_of(known, isSame)) {
            findings.append({Rule::UpgradeConfigRefused, error.place,
                             phrase(u"Nothing stops the upgrade from starting, but in %1 this keeps its pools from "
                                    u"rendering. %2",
                                    targetOf(hop), error.message)});
        }
    }
    return findings;
}

using BlockerCheck = Findings (*)(const HopStages &);

constexpr std::array checksOfFirstHop{checkFeatureSet, checkPools, checkClusterVersion, checkOperators, checkOsImages};
constexpr std::array checksOfEveryHop{checkKubeletSkew, checkRemovedApis, checkRefusedConfigs};

/// A hop runs one of these checks if its release's facts name the rule.
constexpr auto checksOfSomeHops = std::to_array<std::pair<Rule, BlockerCheck>>({
    {Rule::UpgradeCgroupV1, checkCgroupMode},
    {Rule::UpgradeRhelNode, checkRhelNodes},
    {Rule::UpgradeImagePolicyName, checkImagePolicyName},
    {Rule::UpgradeBootImageSkew, checkBootImage},
});

} // namespace

Findings findBlockers(const HopStages &hop)
{
    Findings findings;
    for (const BlockerCheck check : checksOfFirstHop)
        findings += hop.isFirst() ? check(hop) : Findings();
    for (const auto &[rule, check] : checksOfSomeHops)
        findings += factsOf(hop).checks.contains(rule) ? check(hop) : Findings();
    for (const BlockerCheck check : checksOfEveryHop)
        findings += check(hop);
    return findings;
}

} // namespace slipway
