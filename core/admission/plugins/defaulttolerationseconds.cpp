// Follows kubernetes/kubernetes, plugin/pkg/admission/defaulttolerationseconds/admission.go.
#include "admission/plugins/plugin.h"
#include "admission/tolerations.h"

#include <algorithm>

namespace slipway {
namespace {

void tolerateLostNodes(Attempt &attempt)
{
    static const Value::Items defaults{
        tolerationOf("node.kubernetes.io/not-ready", "NoExecute").with("tolerationSeconds", 300),
        tolerationOf("node.kubernetes.io/unreachable", "NoExecute").with("tolerationSeconds", 300),
    };
    const Value::Items own = attempt.spec()["tolerations"].items();
    Value::Items missing = defaults;
    missing.removeIf([&](const Value &added) {
        return std::ranges::any_of(own, [&](const Value &each) { return addresses(each, added); });
    });
    if (missing.isEmpty())
        return;
    attempt.pod = withSpec(attempt.pod, "tolerations", Value::list(own + missing));
    attempt.explainAsRoutine(u"Lets the pod stay five minutes on a node that is not ready or unreachable."_s);
}

} // namespace

const Plugin plugins::defaultTolerationSeconds{
    .name = "DefaultTolerationSeconds"_L1,
    .purpose = u"Says how long the pod stays on a lost node, unless the pod says so itself.",
    .mutate = tolerateLostNodes,
};

} // namespace slipway
