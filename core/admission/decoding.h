#pragma once

#include "finding/finding.h"
#include "workspace/object.h"

// Reading a value as Go reads it into one of the types in `resources/releases/common/apitypes.yaml`.
namespace slipway {

struct Misread {
    FieldPath path; ///< From the value that was decoded.
    QString message;
};

struct Decoded {
    Value value; ///< With defaults and canonical quantities, and without nulls and what Go omits as empty.
    QList<Misread> faults; ///< With one of these, the server refuses the whole object.
    QList<Misread> unknownFields; ///< Those it drops.
};

/// `type` is in the words of that file, such as "Pod" or "list of Toleration". Only the first few faults are listed.
Decoded decodeAs(const Field &field, QByteArrayView type);

/// The objects as the server would store them. One that it would refuse is reported and left out.
Objects storedObjects(const Objects &objects, Findings &findings);

} // namespace slipway
