#pragma once

#include "cluster/reader.h"
#include "release/builtin.h"

namespace slipway {

/// The release that a workspace is judged against, with its payload and its draft gates applied.
struct Release : ReleaseFacts {
    Profile profile = Profile::SelfManagedHA;
    QString chosenBy; ///< "flag", "slipway.yaml", "Kind/name" or "default".
    bool hasOwnGates = false; ///< A payload or a draft has changed the gates.
    Findings readingFindings; ///< The findings about the choice of release.
    Findings gateFindings; ///< The findings about the payload and the drafts.

    const MachineFacts &machines() const { return machineFacts(version); }
    bool isOn(const Gate &gate, QAnyStringView featureSet) const
    {
        return gate.isOn(profile, featureSet, version.major);
    }
};

/// The request's release, if it has one, must be covered.
Release releaseOf(const Cluster &cluster);

/// Like `releaseOf()`, but without applying `draftGates`.
Release releaseBeforeDrafts(const Cluster &cluster);

/// The newest covered release that is not after this one, or else the oldest.
Version nearestCoveredRelease(Version version);

/// The tag of a HostedCluster's or NodePool's release image, such as "4.20.3-x86_64". Empty for a digest alone.
QString releaseTagOf(const Object &object);

/// Whether the API server takes this as a gate's name.
bool isGateName(const QString &name);

} // namespace slipway
