#pragma once

#include "admission/pod.h"
#include "workspace/object.h"

// SecurityContextConstraints: what one allows, and how a namespace completes it.
namespace slipway {

inline constexpr const char *requiredSccAnnotation = "openshift.io/required-scc";
inline constexpr const char *uidRangeAnnotation = "openshift.io/sa.scc.uid-range";
inline constexpr const char *groupRangesAnnotation = "openshift.io/sa.scc.supplemental-groups";
inline constexpr const char *mcsAnnotation = "openshift.io/sa.scc.mcs";

struct IdRange {
    qint64 min = 0;
    qint64 max = 0;

    bool contains(qint64 id) const { return min <= id && id <= max; }
    /// "7", or "1000 to 1999".
    QString toString() const;
};

struct Scc {
    /// From the strictest.
    enum class UserRule { MustRunAs, MustRunAsRange, MustRunAsNonRoot, RunAsAny };

    struct GroupRule {
        bool isFixed = false;
        QList<IdRange> ranges; ///< Empty: the namespace's.
    };

    /// Whether a volume of this type, as SCCs spell it, is allowed.
    bool allowsVolume(const QString &type) const;

    ObjectPtr object; ///< Without a file if it is built in.
    QString name;
    qint64 priority = 0;
    int score = 0; ///< The more it allows, the higher.
    std::optional<InputFault> flaw; ///< The server stores such an SCC, and then fails on it for every pod.

    bool allowsPrivileged = false;
    bool allowsHostNetwork = false;
    bool allowsHostPid = false;
    bool allowsHostIpc = false;
    bool allowsHostPorts = false;
    bool allowsHostPaths = false;
    bool allowsEscalation = true;
    Value defaultEscalation;
    bool needsReadOnlyRoot = false;
    bool needsUserNamespace = false;

    UserRule userRule = UserRule::RunAsAny;
    std::optional<IdRange> uids; ///< None under MustRunAsRange: the namespace's.
    bool fixesSeLinux = false;
    Value seLinuxOptions;
    GroupRule fsGroup;
    GroupRule supplementalGroups;

    QStringList allowedCapabilities;
    QStringList addedCapabilities;
    QStringList droppedCapabilities;
    QStringList seccompProfiles;
    QStringList volumes;
    QStringList flexDrivers;
    QStringList unsafeSysctls;
    QStringList forbiddenSysctls;
};

/// From decoded objects, in the order in which admission tries them.
QList<Scc> readSccs(const Objects &objects);

/// Each SCC with the IDs and SELinux level that it leaves to the namespace's `annotations`.
QList<Usable<Scc>> completedSccs(const QList<Scc> &sccs, const Field &annotations);

/// The fault of a namespace without an SELinux level, in which no SCC is tried.
std::optional<InputFault> missingSeLinuxLevel(const Field &annotations);

} // namespace slipway
