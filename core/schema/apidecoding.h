#pragma once

#include "schema/schema.h"

// Decodes a value as Go does, into one of the types of `schema/apitypes.h`.
namespace slipway {

struct Misread {
    FieldPath path; ///< Relative to the decoded value.
    QString message;
};

struct Decoded {
    Value value; ///< With defaults and canonical quantities, and without nulls and what Go omits as empty.
    QList<Misread> faults; ///< Any fault makes the server refuse the whole object.
    QList<Misread> unknownFields; ///< The server drops these.
};

/// Only the first few faults are listed. The result's keys point into `type`, which must outlive it.
Decoded decodeAs(const Field &field, const Schema &type);
/// Decodes a whole object. An object of a kind that has no Go type here stays as it is.
Decoded decodeAs(const Field &field, Kind kind);

} // namespace slipway
