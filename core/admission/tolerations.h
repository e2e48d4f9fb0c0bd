#pragma once

#include "document/value.h"

namespace slipway {

/// Whether the toleration is about the taint's key and effect, whatever their values.
bool addresses(const Value &toleration, const Value &taint);
/// Whether the scheduler lets the toleration answer the taint.
bool tolerates(const Value &toleration, const Value &taint);
bool anyTolerates(const Value &tolerations, const Value &taint);

/// Whether `wider` makes `narrower` needless, as the API server judges it.
bool covers(const Value &wider, const Value &narrower);

/// Both lists in order, less each entry that another covers.
Value mergedTolerations(const Value &own, const Value::Items &extras);

/// One that answers a taint of any value.
Value tolerationOf(const QByteArray &key, const char *effect);

/// A taint or toleration as `oc adm taint` writes it: "key=value:NoSchedule".
QString describeTaint(const Value &taint);

} // namespace slipway
