#pragma once

#include "kustomize/job.h"

// The keys of a kustomization and of the settings that it names. Each function gives the settings with their keys in
// the usual case, since Go takes any, and without nulls. It fails the job at a value of the wrong type.
namespace slipway::kustomize {

/// An unknown key fails too.
Field decodeKustomization(BuildJob &job, const Field &document);

// These ignore unknown keys, and take any scalar for a string.

Field decodePlugin(BuildJob &job, const Field &document);
Field decodeReplacement(BuildJob &job, const Field &document);
Field decodeConfiguration(BuildJob &job, const Field &document);

} // namespace slipway::kustomize
