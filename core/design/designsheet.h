#pragma once

#include "review/review.h"

// A cluster's design on one sheet. It holds only what the manifests state, and no credential.
namespace slipway {

struct DesignValue {
    QString text; ///< Empty if the manifests do not state it.
    Place place;
    bool standsOut = false; ///< In the table of pools, it differs from what the workers have.
};

struct DesignFact {
    QString label;
    DesignValue value;
    QString templateStem; ///< The template of Add Manifest that would state it, if there is one.
};

struct DesignNetwork {
    struct Mark {
        QString text; ///< Such as "API 10.0.0.5".
        double offset = 0; ///< From 0 at the network's first address to 1 at its end.
    };

    QString role; ///< "Machines", "Pods" or "Services".
    DesignValue range;
    QString capacity; ///< Such as "512 nodes of 510 pods each".
    double usedShare = 0; ///< How much of that the cluster's nodes take.
    QList<Mark> marks;
    QStringList overlaps; ///< The other ranges that share addresses with it.
};

/// One setting, with a value for each pool.
struct PoolSetting {
    QString label;
    QString templateStem; ///< The template of Add Manifest that would set it, if there is one.
    QList<DesignValue> values;
};

struct DesignSheet {
    QString headline; ///< Such as "OpenShift 4.21 on baremetal, with 11 nodes in 3 pools".
    QList<DesignFact> facts;
    QList<DesignNetwork> networks;
    QStringList pools;
    QList<PoolSetting> poolSettings;
};

DesignSheet designSheetOf(const Review &review);

} // namespace slipway
