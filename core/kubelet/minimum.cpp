#include "kubelet/minimum.h"

#include "document/jsonwriter.h"

#include <QRegularExpression>

namespace slipway {
namespace {

using Effect = Minimum::Effect;

Field minimumIn(const ObjectPtr &owner, Topology topology)
{
    return fieldAt(owner ? owner->field() : Field(), minimumPath(topology));
}

bool isWritten(const Field &minimum)
{
    return minimum->isSet() && minimum.value() != Value("");
}

Effect effectOfMinimum(Topology topology, const Release &release, const Gates &gates)
{
    if (gates.isOn(minimumKubeletGate))
        return release.behaviours.enforcesMinimumKubelet ? Effect::Active : Effect::Inert;
    return topology == Topology::Hosted || gates.featureSet == featureSets::custom ? Effect::Inert
                                                                                   : Effect::UnknownField;
}

Finding formatFinding(const Minimum &minimum, const Release &release)
{
    const QString example = release.kubernetes.toString() + u".0"_s;
    QString cause = phrase(u"The API server refuses the minimum %1.", quoted(minimum.text()));
    if (!minimum.field->isString())
        cause = phrase(u"The minimum must be a string, but it is %1.", describeType(minimum.field->type()));
    else if (minimum.passesCrd)
        cause = phrase(u"%1 passes the CRD's loose check, but it is not a version, and an API server that starts with "
                       u"it panics.",
                       quoted(minimum.text()));
    return {Rule::KubeletMinimumFormat, minimum.field.place(),
            phrase(u"%1 Write three numbers in at most 8 characters, such as %2.", cause, example)};
}

Finding inertFinding(const Minimum &minimum, const Release &release, const Gates &gates)
{
    return {Rule::KubeletMinimumNotEnforced, minimum.field.place(),
            gates.isOn(minimumKubeletGate)
                ? phrase(u"The API server of %1 stores this minimum and does not act on it. It starts to when the "
                         u"cluster runs a later release.",
                         release.version.toString())
                : phrase(u"This minimum is stored, but does nothing while the gate %1 is off. Turn the gate on.",
                         minimumKubeletGate)};
}

Findings checkAgainstRelease(const Minimum &minimum, const Release &release)
{
    if (!minimum.version)
        return {};
    // A minimum has at most 8 characters, so its numbers are small.
    const Version wanted{static_cast<int>(minimum.version->major), static_cast<int>(minimum.version->minor)};
    if (wanted <= release.kubernetes)
        return {};
    const QString remedy = coveredReleases().contains(wanted)
        ? phrase(u"The minimum is a Kubernetes version: for OpenShift %1, write %2.0.", wanted.toString(),
                 releaseFacts(wanted).kubernetes.toString())
        : phrase(u"The minimum is a Kubernetes version: write %1.0 or lower.", release.kubernetes.toString());
    return {{Rule::KubeletMinimumAboveRelease, minimum.field.place(),
             phrase(u"OpenShift %1 has Kubernetes %2, so none of its kubelets meets %3. %4", release.version.toString(),
                    release.kubernetes.toString(), minimum.text(), remedy)}};
}

Findings checkMinimum(const Minimum &minimum, const Release &release, const Gates &gates)
{
    Findings findings;
    if (!minimum.version)
        findings.append(formatFinding(minimum, release));
    if (minimum.effect == Effect::UnknownField) {
        findings.append({Rule::KubeletMinimumGateOff, minimum.field.place(),
                         phrase(u"With the gate %1 off, the API server has no such field, and refuses or drops it. "
                                u"Turn the gate on, or remove the minimum.",
                                minimumKubeletGate)});
    }
    if (minimum.effect == Effect::Inert && minimum.passesCrd)
        findings.append(inertFinding(minimum, release, gates));
    return findings + checkAgainstRelease(minimum, release);
}

Findings checkHostedPlaces(const Minimum &minimum, const ClusterReader &cluster)
{
    Findings findings;
    if (minimum.isSet()) {
        findings.append({Rule::KubeletMinimumHostedProposal, minimum.field.place(),
                         u"No released HyperShift has this field: Slipway previews a proposal. Remove it before you "
                         u"apply the HostedCluster."_s});
    }
    if (const Field ignored = minimumIn(cluster.singleton(kinds::nodeConfig), Topology::Standalone);
        isWritten(ignored)) {
        findings.append({Rule::KubeletMinimumHostedIgnored, ignored.place(),
                         u"A hosted cluster does not act on the node config's minimum. Remove it, or preview it in "
                         u"the HostedCluster's spec.configuration.node."_s});
    }
    return findings;
}

} // namespace

QString Minimum::text() const
{
    return field->isString() || !field->isSet() ? field->toString() : toText(toCompactJson(field.value()));
}

FieldPath minimumPath(Topology topology)
{
    return topology == Topology::Hosted ? FieldPath{"spec", "configuration", "node", "minimumKubeletVersion"}
                                        : FieldPath{"spec", "minimumKubeletVersion"};
}

bool passesMinimumCrd(const QString &text)
{
    // Upstream's dots are not escaped, and its digits are optional.
    static const QRegularExpression pattern(uR"(\A(?=.{0,8}\z)[0-9]*.[0-9]*.[0-9]*\z)"_s);
    return pattern.match(text).hasMatch();
}

Minimum readMinimum(const ClusterReader &cluster, const Release &release, const Gates &gates, Findings &findings)
{
    const bool isHosted = cluster.topology() == Topology::Hosted;
    Minimum minimum{.owner = isHosted ? cluster.last(kinds::hostedCluster) : cluster.singleton(kinds::nodeConfig)};
    minimum.field = minimumIn(minimum.owner, cluster.topology());
    if (isWritten(minimum.field)) {
        minimum.effect = effectOfMinimum(cluster.topology(), release, gates);
        minimum.passesCrd = minimum.field->isString() && passesMinimumCrd(minimum.text());
        minimum.version = minimum.passesCrd ? parseStrictVersion(minimum.text()) : std::nullopt;
        findings += checkMinimum(minimum, release, gates);
    }
    if (isHosted)
        findings += checkHostedPlaces(minimum, cluster);
    return minimum;
}

} // namespace slipway
