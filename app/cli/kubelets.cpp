#include "rendered.h"

#include "kubelet/authorizer.h"
#include "kubelet/census.h"
#include "review/review.h"

namespace slipway {
namespace {

Value versionOrNull(const std::optional<SemanticVersion> &version)
{
    return textOrNull(version ? version->toString() : QString());
}

Value::Members policyAsJson(const KubeletPolicy &policy, const Release &release)
{
    Value::Items nodes;
    for (const Kubelet &kubelet : policy.kubelets) {
        nodes.append(Value::map({{"name", kubelet.node->name},
                                 {"kubeletVersion", kubelet.reported},
                                 {"verdict", verdictName(kubelet.verdict)},
                                 {"skew", kubelet.version ? Value(minorsAhead(*kubelet.version, release)) : nullptr}}));
    }
    const auto conditionAsJson = [](Skew worst) {
        const auto [status, reason] = conditionFor(worst);
        return Value::map({{"status", toText(status)}, {"reason", toText(reason)}});
    };
    return {
        {"minimumKubeletVersion", textOrNull(policy.minimum.text())},
        {"enforced", policy.minimum.isEnforced()},
        {"accepted", policy.isAccepted},
        {"oldestKubeletVersion", versionOrNull(policy.oldest)},
        {"highestSafeMinimum", versionOrNull(policy.highestSafeMinimum)},
        {"hostedStatus", release.profile == Profile::Hypershift ? hostedStatusOf(policy) : Value()},
        {"skew", policy.worstSkew.transform(conditionAsJson).value_or(nullptr)},
        {"nodes", Value::list(nodes)},
    };
}

void printCohorts(const Terminal &out, const QList<VersionCohort> &cohorts)
{
    QList<Row> rows;
    for (const VersionCohort &cohort : cohorts) {
        for (const auto &[pool, members] : cohort.byPool.asKeyValueRange()) {
            QStringList names;
            for (const Kubelet &kubelet : members)
                names.append(kubelet.node->name);
            rows.append(
                {{cohort.title()},
                 {pool.isEmpty() ? u"-"_s : pool},
                 {toText(members.size())},
                 {verdictName(cohort.verdict), cohort.verdict == KubeletVerdict::Allowed ? Ink::Green : Ink::Red},
                 {describeSkew(cohort.skew), cohort.skew >= Skew::Behind ? Ink::Dim : Ink::Yellow},
                 {listed(names, 1), Ink::Dim}});
        }
    }
    if (rows.isEmpty())
        out.line({{u"There are no Nodes. Add them with: oc get nodes -o yaml > nodes.yaml"_s, Ink::Dim}});
    else
        out.table({u"KUBELET"_s, u"POOL"_s, u"NODES"_s, u"VERDICT"_s, u"SKEW"_s, u"NAMES"_s}, rows);
}

void printPolicy(const Terminal &out, const KubeletPolicy &policy)
{
    out.line();
    out.line({{describeMinimum(policy), Ink::Bold},
              {policy.isAccepted ? QString() : u" The cluster would not accept it."_s, Ink::Red}});
    if (policy.highestSafeMinimum)
        out.line({{phrase(u"The highest safe minimum is %1.", policy.highestSafeMinimum->toString())}});
    if (policy.worstSkew) {
        const auto [status, reason] = conditionFor(*policy.worstSkew);
        out.line({{phrase(u"KubeletMinorVersionUpgradeable: %1 (%2)", status, reason)}});
    } else if (policy.oldest) {
        out.line({{phrase(u"HostedControlPlane and HostedCluster: status.oldestKubeletVersion: %1",
                          policy.oldest->toString())}});
    }
}

Outcome runKubelets(const Invocation &invocation)
{
    const QString node = invocation.option(u"node");
    const KubeletRequest request{invocation.option(u"verb"), invocation.option(u"resource")};
    const bool asks = invocation.has(u"node") || invocation.has(u"verb") || invocation.has(u"resource");
    if (asks && (node.isEmpty() || request.verb.isEmpty() || request.resource.isEmpty()))
        return failure(u"--node, --verb and --resource go together. Give all three.");

    return readCluster(invocation.request).transform([&](const ClusterPtr &cluster) {
        const Release release = releaseOf(*cluster);
        const Gates gates = resolveGates(*cluster, release);
        const KubeletPolicy policy = judgeKubelets(*cluster, release, gates);
        const KubeletDecision decision = authorizeKubelet(policy, node, request);
        const auto json = [&] {
            return policyAsJson(policy, release) << Value::Member{"decision", asks ? Value(decision.name()) : Value()};
        };
        const auto text = [&](const Terminal &out) {
            printCohorts(out, cohortsOf(policy, render(*cluster, release, gates)));
            printPolicy(out, policy);
            if (asks) {
                out.line({{phrase(u"\nsystem:node:%1 asks to %2 %3: ", node, request.verb, request.resource)},
                          {decision.name(), decision.isDenied ? Ink::Red : Ink::Green},
                          {phrase(u" (%1)", decision.why)}});
            }
        };
        return deliver(invocation, *cluster, release,
                       {finishFindings(readingFindings(*cluster, release) + gates.findings + policy.findings, *cluster),
                        json, text});
    });
}

} // namespace

Command kubeletsCommand()
{
    return {u"kubelets"_s,
            u"Show what a minimum kubelet version and version skew mean for each node"_s,
            {{u"node"_s, u"ask the authorizer about this node's kubelet"_s, u"NAME"_s},
             {u"verb"_s, u"what it wants to do, such as get"_s, u"VERB"_s},
             {u"resource"_s, u"to what: RESOURCE[.GROUP][/SUBRESOURCE]"_s, u"RESOURCE"_s}},
            {u"kubelets manifests nodes.yaml"_s, u"kubelets --node worker-0 --verb update --resource nodes/status"_s},
            runKubelets};
}

} // namespace slipway
