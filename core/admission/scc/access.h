#pragma once

#include "sources/object.h"

#include <QHash>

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

    bool lets(const Requester &requester, const QString &scc) const;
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
