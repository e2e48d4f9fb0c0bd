#include "schema/kubeverdict.h"

#include "document/jsonreader.h"
#include "kubechecks/kubechecks.h"
#include "schema/apidecoding.h"

namespace slipway {
namespace {

Findings judgeKubeUpdate(const Object &object, const Object &old, const KubeFeatures &features)
{
    const Decoded before = decodeAs(old.field(), old.type());
    // No cluster holds an object that cannot be decoded.
    if (!before.faults.isEmpty())
        return checkKubeObject(object, features);
    return checkKubeUpdate({object, decodeAs(object.field(), object.type()).value}, {old, before.value}, features);
}

/// The manifest that `oc apply` was last given for a stored object. Absent if there is none.
Value lastAppliedOf(const Object &stored)
{
    const auto document =
        JsonReader(stored.annotation("kubectl.kubernetes.io/last-applied-configuration").utf8()).next();
    return document ? document->root : Value();
}

} // namespace

Findings judgeKubeObject(const Object &object, const Object *old, const KubeFeatures &features)
{
    if (!old || !hasKubeChecks(object.type()))
        return checkKubeObject(object, features);
    Findings findings = judgeKubeUpdate(object, *old, features);
    // A stored pod does not show what its author wrote and what plugins added, so it cannot tell what was removed.
    if (findings.isEmpty() && object.kind == "Pod") {
        if (const Object applied(lastAppliedOf(*old), old->file); applied.is(object.type()))
            return judgeKubeUpdate(object, applied, features);
    }
    return findings;
}

Value withKubeDefaults(const Object &object, const Value &value)
{
    if (!hasKubeChecks(object.type()))
        return value;
    return withDerivedDefaults(object.type(), decodeAs(Field(value, {}, {}), object.type()).value);
}

} // namespace slipway
