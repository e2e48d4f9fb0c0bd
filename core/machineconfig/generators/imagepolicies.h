#pragma once

#include "machineconfig/generators/generation.h"
#include "machineconfig/generators/registriesconf.h"

namespace slipway {

/// What the Image config lets nodes pull.
struct PullRules {
    QStringList allowed;
    QStringList rejected;
    Place place;
};

/// policy.json, and with image policies also the sigstore file and each namespace's policy, in the operator's order.
QList<GeneratedFile> policyFiles(const PullRules &rules, const QList<Registry> &registries,
                                 const Generation &generation, Findings &errors);

/// A repository's name without its tag or digest.
QString repositoryOf(const QString &image);

} // namespace slipway
