#include "schema/kubeverdict.h"

#include "kubechecks/kubechecks.h"
#include "schema/apidecoding.h"

namespace slipway {

Findings judgeKubeObject(const Object &object, const Object *old, const KubeFeatures &features)
{
    if (!old || !hasKubeChecks(object.type()))
        return checkKubeObject(object, features);
    const Decoded before = decodeAs(old->field(), old->type());
    // No cluster holds an object that cannot be decoded.
    if (!before.faults.isEmpty())
        return checkKubeObject(object, features);
    return checkKubeUpdate({object, decodeAs(object.field(), object.type()).value}, {*old, before.value}, features);
}

Value withKubeDefaults(const Object &object, const Value &value)
{
    if (!hasKubeChecks(object.type()))
        return value;
    return withDerivedDefaults(object.type(), decodeAs(Field(value, {}, {}), object.type()).value);
}

} // namespace slipway
