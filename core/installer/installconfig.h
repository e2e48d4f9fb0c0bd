#pragma once

#include "document/field.h"

#include <array>

// Questions about a decoded install-config that several parts ask.
namespace slipway::installer {

/// The block of the platform, whose `key()` is its name. Absent if the file names none.
Field platformOf(const Field &config);

/// The control plane, the arbiter if there is one, and the compute pools.
QList<Field> poolsOf(const Field &config);

/// The number, but no further from zero than sums and shifts can bear.
qint64 boundedNumber(const Value &number);

struct NodeCounts {
    qint64 masters = 0;
    qint64 arbiters = 0;
    qint64 workers = 0; ///< Of all compute pools.

    qint64 total() const { return masters + arbiters + workers; }
};

NodeCounts nodeCountsOf(const Field &config);

struct VipKeys {
    QByteArray list;
    QByteArray single; ///< The old spelling.
};

/// The keys of the API's and the ingress's addresses, in that order.
std::array<VipKeys, 2> vipKeysOf(const QByteArray &platform);

/// The name of the failure domain that stands for vSphere's old keys.
inline constexpr const char *generatedFailureDomain = "generated-failure-domain";

/// The keys of a failure domain's topology that are paths, each with the datacenter's folder that it lies in.
inline constexpr std::array vsphereFolders{std::pair("computeCluster", "host"), std::pair("datastore", "datastore"),
                                           std::pair("folder", "vm")};

/// Whether a secret is still to be filled in: it is empty, a variable, a template, three dots or a word in capitals.
bool isUnfilledSecret(const Value &secret);

/// The texts with a `${NAME}` or a `<name>` in them, less the pull secret and the keys.
QList<Field> placeholdersIn(const Field &config);

} // namespace slipway::installer
