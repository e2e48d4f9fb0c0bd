#include "command.h"

#include "document/jsonwriter.h"

namespace slipway {

Value::Members answerAsJson(const Answer &answer)
{
    return (answer.json ? answer.json() : Value::Members())
        + Value::Members{{"coverage", answer.coverage ? coverageAsJson(*answer.coverage) : Value()},
                         {"findings", findingsAsJson(answer.findings)}};
}

namespace {

ExitStatus deliverAnswer(const Invocation &invocation, const QList<const Cluster *> &clusters, const Answer &answer,
                         const Value::Members &target)
{
    const Terminal &out = invocation.out;
    if (invocation.wantsJson) {
        out.writeBytes(toIndentedJson(Value::map(target + answerAsJson(answer))) + '\n');
    } else {
        if (answer.text) {
            answer.text(out);
            out.line();
        }
        printFindings(out, answer.findings, clusters);
        printSummary(out, answer.findings, clusters, answer.coverage);
    }
    return hasErrors(answer.findings) ? ExitStatus::Errors : ExitStatus::Clean;
}

} // namespace

ExitStatus deliver(const Invocation &invocation, const Cluster &cluster, const Release &release, const Answer &answer)
{
    if (!invocation.wantsJson) {
        printTarget(invocation.out, cluster, release);
        invocation.out.line();
    }
    return deliverAnswer(invocation, {&cluster}, answer, targetAsJson(cluster, release));
}

ExitStatus deliverForEach(const Invocation &invocation, const QList<ClusterPtr> &clusters, const Answer &answer)
{
    const ClusterPtr library = libraryOf(clusters.first()->workspace);
    QList<const Cluster *> all{library.get()};
    std::ranges::transform(clusters, std::back_inserter(all), &ClusterPtr::get);
    return deliverAnswer(invocation, all, answer, {});
}

} // namespace slipway
