#pragma once

#include "document/value.h"
#include "finding/phrase.h"

#include <functional>

namespace slipway::acm {

/// All that a hub template can read without a live cluster.
struct HubData {
    Value context; ///< What `.` stands for. A key that is missing is unknown.
    QString nameSpace; ///< The Policy's.
    /// The ConfigMap of that namespace and name, or an absent value.
    std::function<Value(const QString &nameSpace, const QString &name)> configMap;
};

/// Fails with the reason why the answer is not known, as a clause.
Result<Value> callTemplateFunction(const QByteArray &name, const Value::Items &arguments, const HubData &data);

/// The member of a mapping. One that is missing may be there on the hub, so it is unknown.
Result<Value> knownMember(const Value &mapping, const QByteArray &key);

} // namespace slipway::acm
