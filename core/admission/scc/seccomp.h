#pragma once

#include "document/value.h"

// A seccomp profile is a name in SCCs and annotations, and a struct in a security context.
namespace slipway {

inline constexpr const char *podSeccompAnnotation = "seccomp.security.alpha.kubernetes.io/pod";

QByteArray containerSeccompAnnotation(const QByteArray &container);

/// Returns an empty name for an absent or unknown profile.
QByteArray seccompNameOf(const Value &profile);
/// Returns an absent value for an unknown name.
Value seccompProfileNamed(const QByteArray &name);

bool isDefaultSeccomp(const QByteArray &name);
/// Whether the name is the runtime's default profile or a profile on the node.
bool isConfinedSeccomp(const QByteArray &name);

} // namespace slipway
