#pragma once

#include "support/sandbox.h"

// Generators of workspaces, for use inside a property. Names are few, so that objects meet and replace each other.
namespace slipway {

/// The documents of `everykind.yaml`.
const QByteArrayList &oneOfEveryKind();

/// A few documents that between them reach every engine. Some are wrong, and some do not parse.
QByteArray anyManifests();
/// Of one part of the cluster alone, so that an edit of them lets the other engines rest.
QByteArray anyMachineObject();
QByteArray anyPodObject();
QByteArray anySettings();
QByteArray anyDraftGates();
QByteArray anyInstallConfig();
/// It may take in the file `motd.txt`.
QByteArray anyButane();

/// Files that mostly pass every check, with awkward names and values and the fields that a server adds.
void fillWithValidManifests(const Sandbox &sandbox, Topology topology);

} // namespace slipway
