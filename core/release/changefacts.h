#pragma once

#include "finding/rule.h"
#include "kube/version.h"

#include <QByteArrayList>
#include <QMap>
#include <QStringList>

namespace slipway {

/// When a hop needs an administrator's acknowledgement.
enum class AckCondition { Always, ArmNodes, BootImagesOnAwsOrGcp, BootImagesOnAzureOrVSphere, DigestMirrors };

/// The upgrade into a release from the one before it.
struct HopFacts {
    int lowestPatch = 0; ///< The lowest patch of the previous release from which the update is offered.
    QList<Rule> checks; ///< The checks that this hop adds to the common ones.
    QStringList deletedConfigs; ///< POOL stands for a pool's name.
    QMap<QString, AckCondition> acks;
    Version oldestBootImage;
    Version oldestBootRhel;
    QStringList notes;
};

/// How a release changes running nodes.
struct ChangeFacts {
    QMap<QString, QStringList> filePolicies; ///< The default actions by path, such as "Reload:crio.service".
    QMap<QString, QStringList> unitPolicies;
    bool honoursDrainOverride = false; ///< A ConfigMap can turn off the drain for registries.conf.
    bool updatesOneArbiterAtATime = false;
    HopFacts arrival;
};

/// `version` must be covered.
const ChangeFacts &changeFacts(Version version);

/// `layers` are the common file and each release's, oldest first.
ChangeFacts readChangeFacts(const QByteArrayList &layers);

} // namespace slipway
