// Follows openshift/apiserver-library-go, pkg/securitycontextconstraints/sccmatching/matcher.go.
#include "admission/scc/access.h"

#include "admission/admissionkinds.h"
#include "finding/phrase.h"
#include "kube/names.h"

#include <algorithm>

namespace slipway {
namespace {

bool listsOrWildcards(const Value &list, QByteArrayView wanted)
{
    return std::ranges::any_of(list.items(),
                               [&](const Value &item) { return item.utf8() == wanted || item.utf8() == "*"; });
}

QString accountUserName(const QString &nameSpace, const QString &account)
{
    return phrase(u"system:serviceaccount:%1:%2", nameSpace, account);
}

void addSubject(SccGrant &grant, const Value &subject, const QString &bindingNameSpace)
{
    const QByteArray &kind = subject["kind"].utf8();
    const QString name = subject["name"].toString();
    const QString nameSpace = subject["namespace"].isZero() ? bindingNameSpace : subject["namespace"].toString();
    if (kind == "User" || kind == "SystemUser")
        grant.users.append(name);
    else if (kind == "Group" || kind == "SystemGroup")
        grant.groups.append(name);
    else if (kind == "ServiceAccount" && !nameSpace.isEmpty())
        grant.users.append(accountUserName(nameSpace, name));
}

/// `oc adm policy add-scc-to-user` makes a ClusterRole of this name for any SCC.
Value::Items rulesImpliedBy(const QString &clusterRole)
{
    constexpr QStringView prefix = u"system:openshift:scc:";
    if (!clusterRole.startsWith(prefix))
        return {};
    return {Value::map({{"resourceNames", Value::list({clusterRole.sliced(prefix.size())})}})};
}

/// Quotes a name if necessary, because users paste the command into a shell.
QString shellWord(QString name)
{
    return hasForm(name.toUtf8(), NameForm::DnsSubdomain) ? name : phrase(u"'%1'", name.replace(u'\'', uR"('\'')"_s));
}

} // namespace

Requester accountRequester(const QString &nameSpace, const QString &account)
{
    return {accountUserName(nameSpace, account),
            {u"system:serviceaccounts"_s, u"system:serviceaccounts:"_s + nameSpace}};
}

Requester loggedIn(const QString &user, QStringList groups, const Objects &groupObjects)
{
    groups.append(authenticatedGroup);
    for (const ObjectPtr &group : groupObjects) {
        if (group->value["users"].items().contains(Value(user)))
            groups.append(group->name);
    }
    const QStringList parts = user.split(u':');
    if (parts.size() == 4 && user.startsWith(u"system:serviceaccount:"))
        groups += accountRequester(parts[2], parts[3]).groups;
    if (!user.startsWith(u"system:"))
        groups.append(u"system:authenticated:oauth"_s);
    return {user, groups};
}

SccGrants::SccGrants(QList<SccGrant> grants, const QSet<QString> &existing)
    : m_grants(std::move(grants))
{
    // Last first, so that an earlier grant takes a later one's place.
    for (qsizetype index = m_grants.size() - 1; index >= 0; --index) {
        const SccGrant &grant = m_grants.at(index);
        QSet<QString> sccs(grant.sccs.begin(), grant.sccs.end());
        sccs.remove({});
        QStringList missing = grant.source->file.isEmpty() ? QStringList() : sccs.values();
        missing.removeIf([&](const QString &scc) { return existing.contains(scc); });
        missing.sort();
        for (const QString &user : missing.isEmpty() ? QStringList() : grant.users)
            m_missingOfUsers.insert(user, missing);
        for (const QString &group : missing.isEmpty() ? QStringList() : grant.groups)
            m_missingOfGroups.insert(group, missing);
        sccs.removeIf([&](const QString &scc) { return grant.lacksItsRole || !existing.contains(scc); });
        if (grant.coversAll)
            sccs = {QString()};
        for (const QString &scc : std::as_const(sccs)) {
            for (const QString &user : grant.users)
                m_ofUsers[user].insert(scc, index);
            for (const QString &group : grant.groups)
                m_ofGroups[group].insert(scc, index);
        }
    }
}

const SccGrant *SccGrants::find(const Requester &requester, const QString &scc) const
{
    const qsizetype none = m_grants.size();
    const auto firstIn = [&](const FirstGrants &index, const QString &subject) {
        const auto own = index.constFind(subject);
        return own == index.cend() ? none : std::min(own->value(scc, none), own->value({}, none));
    };
    qsizetype first = firstIn(m_ofUsers, requester.name);
    for (const QString &group : requester.groups)
        first = std::min(first, firstIn(m_ofGroups, group));
    return first == none ? nullptr : &m_grants.at(first);
}

QStringList SccGrants::missingSccsOf(const Requester &requester) const
{
    QStringList missing = m_missingOfUsers.value(requester.name);
    for (const QString &group : requester.groups)
        missing += m_missingOfGroups.value(group);
    return missing;
}

SccRoles sccRolesOf(const Objects &roles)
{
    SccRoles byName;
    for (const ObjectPtr &role : roles) {
        for (const Value &rule : role->value["rules"].items()) {
            if (listsOrWildcards(rule["verbs"], "use") && listsOrWildcards(rule["apiGroups"], "security.openshift.io")
                && listsOrWildcards(rule["resources"], "securitycontextconstraints"))
                byName[role->name].append(rule);
        }
    }
    return byName;
}

QList<SccGrant> grantsOfBindings(const Objects &bindings, const SccRoles &clusterRoles, const SccRoles &roles,
                                 const QString &nameSpace)
{
    QList<SccGrant> grants;
    for (const ObjectPtr &binding : bindings) {
        const Value &reference = binding->value["roleRef"];
        // The older API tells a Role by its namespace, and its lists of names win over its subjects.
        const bool isLegacy = binding->group == kinds::legacyOf(kinds::role).group;
        const bool isLocal = isLegacy ? !reference["namespace"].isZero() : reference["kind"].utf8() == "Role";
        const Value &users = binding->value["userNames"];
        const Value &userGroups = binding->value["groupNames"];
        const QString name = reference["name"].toString();
        const Value::Items rules = isLocal ? roles.value(name) : clusterRoles.value(name, rulesImpliedBy(name));
        if (rules.isEmpty())
            continue;
        SccGrant grant{.source = binding, .lacksItsRole = !isLocal && !clusterRoles.contains(name)};
        for (const Value &rule : rules) {
            grant.sccs += rule["resourceNames"].toStrings();
            grant.coversAll = grant.coversAll || rule["resourceNames"].isZero();
        }
        if (isLegacy && (users.isSet() || userGroups.isSet())) {
            grant.users = users.toStrings();
            grant.groups = userGroups.toStrings();
        } else {
            for (const Value &subject : binding->value["subjects"].items())
                addSubject(grant, subject, nameSpace);
        }
        grants.append(grant);
    }
    return grants;
}

QList<SccGrant> grantsOfSccs(const Objects &sccs)
{
    QList<SccGrant> grants;
    for (const ObjectPtr &scc : sccs) {
        const SccGrant grant{scc, scc->value["users"].toStrings(), scc->value["groups"].toStrings(), {scc->name}};
        if (!grant.users.isEmpty() || !grant.groups.isEmpty())
            grants.append(grant);
    }
    return grants;
}

QString grantCommand(const QString &scc, const QString &nameSpace, const QString &account)
{
    return phrase(u"oc adm policy add-scc-to-user %1 -z %2 -n %3", shellWord(scc), shellWord(account),
                  shellWord(nameSpace));
}

} // namespace slipway
