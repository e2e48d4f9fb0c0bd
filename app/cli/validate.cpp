#include "command.h"

#include "review/review.h"

namespace slipway {
namespace {

Outcome runValidate(const Invocation &invocation)
{
    return readWorkspace(invocation.request).transform([&](const WorkspacePtr &workspace) {
        const Review result = review(workspace);
        return deliver(invocation, *workspace, result.release, {.findings = result.findings});
    });
}

} // namespace

Command validateCommand()
{
    return {u"validate"_s,
            u"Run every check on the manifests"_s,
            {},
            {u"validate manifests --release 4.21"_s, u"validate -k overlays/production"_s,
             u"validate manifests --cluster must-gather"_s},
            runValidate};
}

} // namespace slipway
