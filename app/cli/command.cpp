#include "command.h"

#include "document/jsonwriter.h"

namespace slipway {

ExitStatus deliver(const Invocation &invocation, const Workspace &workspace, const Release &release,
                   const Answer &answer)
{
    const Terminal &out = invocation.out;
    const Findings findings = withoutRepeats(withoutSilenced(answer.findings, workspace.settings.silences));
    if (invocation.wantsJson) {
        Value::Members members = targetAsJson(workspace, release) + (answer.json ? answer.json() : Value::Members());
        members.append({"findings", findingsAsJson(findings)});
        out.writeBytes(toIndentedJson(Value::map(members)) + '\n');
    } else {
        printTarget(out, workspace, release);
        out.line();
        if (answer.text) {
            answer.text(out);
            out.line();
        }
        printFindings(out, findings, workspace);
        printSummary(out, findings, workspace);
    }
    return hasErrors(findings) ? ExitStatus::Errors : ExitStatus::Clean;
}

} // namespace slipway
