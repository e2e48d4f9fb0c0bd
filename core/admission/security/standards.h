#pragma once

#include "admission/violation.h"

// The Pod Security Standards: their levels, and the checks of each.
namespace slipway {

/// The most permissive level comes first.
enum class SecurityLevel { Privileged, Baseline, Restricted };

QString levelName(SecurityLevel level);
std::optional<SecurityLevel> parseLevel(const QByteArray &name);

struct SecurityPolicy {
    SecurityLevel level = SecurityLevel::Restricted;
    int minor = 0; ///< The N of the version v1.N.
    Place place; ///< Where the level's label is written, if the workspace has it.
};

/// When a pod with `hostUsers: false` is exempt from the checks of its user and /proc.
enum class UserNamespaceRelief { Never, Always, ByVersion };

QList<Violation> securityViolations(const Value &pod, const SecurityPolicy &policy, UserNamespaceRelief relief);

// The values that the standards allow. They also decide which level an SCC corresponds to.
bool isBaselineCapability(const QString &name);
bool isBaselineSysctl(const QString &name, int minor);
bool isBaselineSeLinux(const Value &options, int minor);
bool isRestrictedVolume(const QString &type);

} // namespace slipway
