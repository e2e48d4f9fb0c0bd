#pragma once

#include "document/value.h"

namespace slipway {

/// Whether the toleration is about the taint's key and effect, whatever their values.
bool addresses(const Value &toleration, const Value &taint);
/// Whether the toleration tolerates the taint, as the scheduler judges it.
bool tolerates(const Value &toleration, const Value &taint);
bool anyTolerates(const Value &tolerations, const Value &taint);

/// Whether `wider` makes `narrower` needless, as the API server judges it.
bool covers(const Value &wider, const Value &narrower);

/// Joins both lists in order, and leaves out each entry that another covers.
Value mergedTolerations(const Value &own, const Value::Items &extras);

/// A toleration for that key and effect, with any value.
Value tolerationOf(const QByteArray &key, const char *effect);

/// A taint or toleration as `oc adm taint` writes it: "key=value:NoSchedule".
QString describeTaint(const Value &taint);

} // namespace slipway
