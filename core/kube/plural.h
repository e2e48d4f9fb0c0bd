#pragma once

#include <QString>

namespace slipway {

/// The English plural of a kind's name: "Certificates", "NetworkPolicies", "Ingresses".
QString pluralOf(const QString &kind);

} // namespace slipway
