#pragma once

#include "sources/object.h"

#include <QHash>
#include <QSet>

// Who may use an SCC.
namespace slipway {

inline constexpr QLatin1StringView authenticatedGroup("system:authenticated");

struct Requester {
    QString name;
    QStringList groups;
};

/// A service account as SCC admission sees it: it is not in the group `system:authenticated`.
Requester accountRequester(const QString &nameSpace, const QString &account);

/// A logged-in user. The groups are the given ones, those that a login adds, and the Group objects that list the user.
Requester loggedIn(const QString &user, QStringList groups, const Objects &groupObjects);

/// A binding, or an SCC's own lists, that lets some users and groups use some SCCs.
struct SccGrant {
    ObjectPtr source;
    QStringList users;
    QStringList groups;
    QStringList sccs;
    bool coversAll = false;
    bool lacksItsRole = false; ///< Only the role's name tells the SCC. An SCC that is here needs its role here too.
};

/// Grants, indexed so that a look-up does not depend on how many there are.
class SccGrants
{
public:
    SccGrants() = default;
    /// Only the SCCs in `existing` can be looked up.
    SccGrants(QList<SccGrant> grants, const QSet<QString> &existing);

    /// The first grant that lets the requester use the SCC, or null.
    const SccGrant *find(const Requester &requester, const QString &scc) const;
    /// The SCCs that the workspace grants to the requester by name, and that are not in `existing`.
    QStringList missingSccsOf(const Requester &requester) const;

private:
    /// By subject, and then by SCC. No SCC stands for a grant that covers all.
    using FirstGrants = QHash<QString, QHash<QString, qsizetype>>;

    QList<SccGrant> m_grants;
    FirstGrants m_ofUsers;
    FirstGrants m_ofGroups;
    QHash<QString, QStringList> m_missingOfUsers;
    QHash<QString, QStringList> m_missingOfGroups;
};

/// The rules of each role that allow the use of SCCs, by the role's name.
using SccRoles = QHash<QString, Value::Items>;

SccRoles sccRolesOf(const Objects &roles);

/// `nameSpace` and `roles` are empty for ClusterRoleBindings.
QList<SccGrant> grantsOfBindings(const Objects &bindings, const SccRoles &clusterRoles, const SccRoles &roles = {},
                                 const QString &nameSpace = {});
QList<SccGrant> grantsOfSccs(const Objects &sccs);

/// The command that lets the account use the SCC.
QString grantCommand(const QString &scc, const QString &nameSpace, const QString &account);

} // namespace slipway
