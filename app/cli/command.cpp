#include "command.h"

#include "document/jsonwriter.h"

namespace slipway {

ExitStatus deliver(const Invocation &invocation, const Cluster &cluster, const Release &release, const Answer &answer)
{
    const Terminal &out = invocation.out;
    const ReportedFindings &findings = answer.findings;
    if (invocation.wantsJson) {
        Value::Members members = targetAsJson(cluster, release) + (answer.json ? answer.json() : Value::Members());
        members.append({"coverage", answer.coverage ? coverageAsJson(*answer.coverage) : Value()});
        members.append({"findings", findingsAsJson(findings)});
        out.writeBytes(toIndentedJson(Value::map(members)) + '\n');
    } else {
        printTarget(out, cluster, release);
        out.line();
        if (answer.text) {
            answer.text(out);
            out.line();
        }
        printFindings(out, findings, cluster);
        printSummary(out, findings, cluster, answer.coverage);
    }
    return hasErrors(findings) ? ExitStatus::Errors : ExitStatus::Clean;
}

} // namespace slipway
