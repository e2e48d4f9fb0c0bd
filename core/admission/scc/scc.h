#pragma once

#include "admission/pod.h"
#include "sources/object.h"

// SecurityContextConstraints: what an SCC allows, and how a namespace's annotations complete it.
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
    /// The strictest rule comes first.
    enum class UserRule { MustRunAs, MustRunAsRange, MustRunAsNonRoot, RunAsAny };

    struct GroupRule {
        bool isFixed = false;
        QList<IdRange> ranges; ///< If this is empty, the namespace's ranges apply.
    };

    /// Whether a volume of this type, as SCCs spell it, is allowed.
    bool allowsVolume(const QString &type) const;

    ObjectPtr object; ///< A built-in SCC's object has no file.
    QString name;
    qint64 priority = 0;
    int score = 0; ///< An SCC that allows more has a higher score.
    std::optional<InputFault> flaw; ///< The server stores a flawed SCC, and then fails on it for every pod.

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
    std::optional<IdRange> uids; ///< If MustRunAsRange has no range here, the namespace's range applies.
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

/// Reads decoded objects, and sorts the SCCs into the order in which admission tries them.
QList<Scc> readSccs(const Objects &objects);

/// Fills in each SCC's missing IDs and SELinux level from the namespace's `annotations`.
QList<Usable<Scc>> completedSccs(const QList<Scc> &sccs, const Field &annotations);

/// Returns a fault if the namespace has no SELinux level. No SCC is tried in such a namespace.
std::optional<InputFault> missingSeLinuxLevel(const Field &annotations);

} // namespace slipway
