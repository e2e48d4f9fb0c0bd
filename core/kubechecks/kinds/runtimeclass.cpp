// Follows kubernetes/kubernetes, pkg/apis/node/validation/validation.go.
#include "kubechecks/kinds/kindchecks.h"
#include "kubechecks/pod/scheduling.h"
#include "kubechecks/resources.h"
#include "kubechecks/values.h"

namespace slipway::kubechecks {
namespace {

void checkRuntimeClass(const Input &runtime)
{
    if (runtime["handler"].require(u"Name a runtime that CRI-O has, such as crun."))
        runtime["handler"].checkForm(NameForm::DnsLabel);
    for (const Input &entry : runtime["overhead"]["podFixed"].members()) {
        checkContainerResourceName(entry, entry.key());
        checkResourceAmount(entry);
    }
    checkLabels(runtime["scheduling"]["nodeSelector"]);
    const Input tolerations = runtime["scheduling"]["tolerations"];
    checkTolerations(tolerations);
    UniqueTexts seen;
    for (const Input &each : tolerations.items()) {
        const QByteArrayList parts{each["key"].text(), each["operator"].text(), each["value"].text(),
                                   each["effect"].text()};
        seen.check(each, parts.join(':'));
    }
}

} // namespace

const KindChecks runtimeClassChecks{
    .kind = {"node.k8s.io", "RuntimeClass"},
    .check = checkRuntimeClass,
    .checkUpdate = [](const Input &runtime,
                      const Previous &old) { checkUnchanged(runtime["handler"], old["handler"]); },
};

} // namespace slipway::kubechecks
