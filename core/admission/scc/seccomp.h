#pragma once

#include "document/value.h"

// A seccomp profile is a name in SCCs and annotations, and a struct in a security context.
namespace slipway {

inline constexpr const char *podSeccompAnnotation = "seccomp.security.alpha.kubernetes.io/pod";

QByteArray containerSeccompAnnotation(const QByteArray &container);

/// Empty for an absent or unknown one.
QByteArray seccompNameOf(const Value &profile);
/// Absent for an unknown name.
Value seccompProfileNamed(const QByteArray &name);

bool isDefaultSeccomp(const QByteArray &name);
/// The runtime's default, or a profile on the node.
bool isConfinedSeccomp(const QByteArray &name);

} // namespace slipway
