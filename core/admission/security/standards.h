#pragma once

#include "admission/violation.h"

// The Pod Security Standards: their levels, and the checks of each.
namespace slipway {

/// From the most permissive.
enum class SecurityLevel { Privileged, Baseline, Restricted };

QString levelName(SecurityLevel level);
std::optional<SecurityLevel> parseLevel(const QByteArray &name);

struct SecurityPolicy {
    SecurityLevel level = SecurityLevel::Restricted;
    int minor = 0; ///< The N of the version v1.N.
    Place place; ///< Of the level's label, if the workspace has it.
};

/// When a pod with `hostUsers: false` is spared the checks about its user and /proc.
enum class UserNamespaceRelief { Never, Always, ByVersion };

QList<Violation> securityViolations(const Value &pod, const SecurityPolicy &policy, UserNamespaceRelief relief);

// What the standards allow, which also decides the level that an SCC amounts to.
bool isBaselineCapability(const QString &name);
bool isBaselineSysctl(const QString &name, int minor);
bool isBaselineSeLinux(const Value &options, int minor);
bool isRestrictedVolume(const QString &type);

} // namespace slipway
