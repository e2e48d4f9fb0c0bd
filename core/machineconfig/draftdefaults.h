#pragma once

#include "cluster/reader.h"
#include "machineconfig/pools.h"

namespace slipway {

inline constexpr QLatin1StringView defaultPinName("compressible-kubelet-override");

/// The MachineConfig `NN-POOL-name` that a draft expects to hold its change back.
struct DraftPin {
    QString name = defaultPinName;
    bool isRequired = false; ///< The upgrade is blocked without it.
    bool isHonoured = false; ///< With the prefix 50 it is merged as if it had 99, which no real release does.
};

/// One entry of `draftDefaults` in slipway.yaml: kubelet defaults that a release and all later ones would have.
struct DraftDefault {
    struct Setting {
        QByteArray key;
        Value value; ///< Absent if the draft removes the field.
        Place place;
    };

    Place place;
    Version release;
    QStringList roles;
    QList<Setting> kubelet;
    std::optional<DraftPin> pin;

    bool appliesTo(const Pool &pool) const { return roles.contains(pool.templateRole()); }
};

struct DraftDefaults {
    QList<DraftDefault> drafts; ///< The valid ones, oldest release first.
    Findings findings;

    QList<DraftDefault> inForceAt(Version release) const;
};

DraftDefaults readDraftDefaults(const ClusterReader &cluster);

/// What a result for that release takes from the drafts, and not from OpenShift.
QStringList assumptionsOfDrafts(const ClusterReader &cluster, Version release);

} // namespace slipway
