#include "admitreport.h"
#include "choices.h"
#include "command.h"

#include "admission/admission.h"
#include "kube/names.h"
#include "review/review.h"

namespace slipway {
namespace {

/// The index of the option's value among its choices, or 0 if the option is not given.
Result<qsizetype> choiceIn(const Invocation &invocation, QStringView option)
{
    const QStringList choices = choicesOf(option);
    const qsizetype index = invocation.has(option) ? choices.indexOf(invocation.option(option)) : 0;
    if (index < 0)
        return failure(u"There is no %1 %2. Use %3.", option, quoted(invocation.option(option)), alternatives(choices));
    return index;
}

Result<PodRequest> podRequestFrom(const Invocation &invocation)
{
    const auto operation = choiceIn(invocation, u"operation");
    const auto adjusters = choiceIn(invocation, u"adjuster");
    const auto subresource = choiceIn(invocation, u"subresource");
    for (const Result<qsizetype> &choice : {operation, adjusters, subresource}) {
        if (!choice)
            return std::unexpected(choice.error());
    }
    PodRequest request{.user = invocation.option(u"user"),
                       .groups = invocation.arguments.values(u"group"_s),
                       .nameSpace = invocation.option(u"namespace"),
                       .assumes = !invocation.has(u"no-assume"),
                       .isCreate = *operation == 0 && !invocation.has(u"subresource"),
                       .adjusters = static_cast<AdjusterBase>(*adjusters)};
    if (!hasForm(request.nameSpace.toUtf8(), NameForm::DnsLabel))
        return failure(u"%1 cannot be a namespace's name. Use %2.", quoted(request.nameSpace),
                       describeForm(NameForm::DnsLabel));
    if (invocation.has(u"user") && request.user.isEmpty())
        return failure(u"--user is empty. Leave it out for the user %1.", defaultUser);
    return request;
}

PodDetail requestedDetail(const Invocation &invocation)
{
    if (invocation.has(u"brief"))
        return PodDetail::Brief;
    if (invocation.has(u"full"))
        return PodDetail::Full;
    return PodDetail::Changes;
}

Outcome admitPods(const Invocation &invocation, const Cluster &cluster, const PodRequest &request)
{
    const QStringList wanted = invocation.arguments.values(u"only"_s);
    QStringList found;
    const auto isWanted = [&](const Object &workload) {
        found << workload.name << workload.title();
        return wanted.isEmpty() || wanted.contains(workload.name) || wanted.contains(workload.title());
    };
    const Release release = releaseOf(cluster);
    const Gates gates = resolveGates(cluster, release);
    const Admission admission = untilExit(admit(cluster, release, gates, {.request = request, .includes = isWanted}));
    for (const QString &name : wanted) {
        if (!found.contains(name))
            return failure(u"The workspace has no Pod or workload %1.%2", quoted(name), didYouMean(name, found));
    }
    const PodDetail detail = requestedDetail(invocation);
    return deliver(invocation, cluster, release,
                   {
                       .findings = finishFindings(
                           readingFindings(cluster, release) + errorsOf(gates.findings) + admission.findings, cluster),
                       .json = [&] { return Value::Members{{"pods", podsAsJson(admission.pods)}}; },
                       .text = [&](const Terminal &out) { printPods(out, admission.pods, detail); },
                   });
}

Outcome runAdmit(const Invocation &invocation)
{
    return podRequestFrom(invocation).and_then([&](const PodRequest &request) {
        return readCluster(invocation.request).and_then([&](const ClusterPtr &cluster) {
            return admitPods(invocation, *cluster, request);
        });
    });
}

} // namespace

Command admitCommand()
{
    return {u"admit"_s,
            u"Show what admission does to each pod, and where it can run"_s,
            {{u"user"_s, phrase(u"who creates the bare Pods; by default %1", defaultUser), u"NAME"_s},
             {u"group"_s, u"a group of that user; repeatable"_s, u"NAME"_s},
             {u"namespace"_s, phrase(u"for objects that name none; by default %1", defaultNameSpace), u"NAME"_s,
              defaultNameSpace},
             {u"no-assume"_s, u"do not assume absent Namespaces and ServiceAccounts"_s},
             {u"operation"_s, u"create, or update to send a stored pod again"_s, u"VERB"_s},
             {u"subresource"_s, u"send to a subresource, such as status or binding"_s, u"NAME"_s},
             {u"adjuster"_s, u"NodeSelectorAdjuster's rules: release, initial or none"_s, u"RULES"_s},
             {u"only"_s, u"judge only this workload, as NAME or Kind/NAME; repeatable"_s, u"NAME"_s},
             {u"brief"_s, u"print one line for each pod"_s},
             {u"full"_s, u"print every step and SCC, and the routine changes too"_s}},
            {u"admit deployment.yaml"_s, u"admit manifests --brief --release 5.0"_s,
             u"admit pod.yaml --user kubeadmin --group system:cluster-admins --full"_s},
            runAdmit};
}

} // namespace slipway
