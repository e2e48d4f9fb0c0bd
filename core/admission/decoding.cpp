#include "admission/decoding.h"

namespace slipway {

Objects storedObjects(const Objects &objects, Findings &findings)
{
    Objects stored;
    for (const ObjectPtr &object : objects) {
        const Decoded decoded = decodeAs(object->field(), object->type());
        for (const auto &[path, message] : decoded.faults) {
            findings.append(
                {Rule::AdmissionInputInvalid, fieldAt(object->field(), path).place(),
                 phrase(u"The API server refuses this %1, so pods are judged without it. %2", object->kind, message)});
        }
        if (decoded.faults.isEmpty())
            stored.append(std::make_shared<const Object>(object->holding(decoded.value)));
    }
    return stored;
}

} // namespace slipway
