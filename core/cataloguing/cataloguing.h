#pragma once

#include "cataloguing/facts.h"
#include "host/writing.h"
#include "kube/version.h"

namespace slipway {

struct NewCatalogue {
    QList<FileToWrite> files;
    QList<Version> releases; ///< Those that were read from the folder.
    qsizetype kindCount = 0; ///< Each version of a kind counts.
    qsizetype ruleCount = 0; ///< The distinct CEL rules of the CRDs that were read.
    QMap<QByteArray, MissingRule> missingRules; ///< By digest.
};

enum class OtherReleases { Keep, Drop };

/// Makes the catalogue from a folder with `crds/X.Y`, `openshift/X.Y` and `kubernetes/1.N` for one or more covered
/// releases. The others keep what the built-in catalogue says about them, unless they are to be dropped.
Result<NewCatalogue> makeCatalogue(const QString &folder, OtherReleases others = OtherReleases::Keep);

} // namespace slipway
