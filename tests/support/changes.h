#pragma once

#include "support/sandbox.h"

// Small manifests and a git repository, for the tests of changes and upgrades.
namespace slipway {

/// A worker MachineConfig with one file, whose `source` is in line 11. `text` is percent-encoded here.
QByteArray workerFileConfig(const QByteArray &name, const QByteArray &path, const QByteArray &text);
/// `policy` is what `nodeDisruptionPolicy` holds, in flow style.
QByteArray disruptionPolicy(const QByteArray &policy);
/// `rest` holds further top-level keys, such as `spec` and `status`.
QByteArray nodeWithRole(const QByteArray &name, const QByteArray &role, const QByteArray &rest = {});
/// The pool worker, with `fields` in its spec beside the selectors.
QByteArray workerPool(const QByteArray &fields);
/// For the pool worker. `fields` go into its spec beside the node selector.
QByteArray workerProfile(const QByteArray &fields);
/// A slipway.yaml for 4.20, with a draft for 4.21 that reserves compressible resources and requires a pin.
QByteArray compressibleDraft();

/// Runs git in the sandbox as a user with no configuration. `words` are split at blanks.
QByteArray git(const Sandbox &sandbox, const char *words);
/// Makes the sandbox a repository if need be, and commits all that it holds.
void commitAll(const Sandbox &sandbox);

} // namespace slipway
