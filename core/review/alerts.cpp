#include "review/alerts.h"

#include "admission/admissionkinds.h"
#include "document/yamlwriter.h"

#include <algorithm>

namespace slipway {
namespace {

using Alerts = QList<Alert>;

Alerts featureSetAlerts(const Impact &impact)
{
    const Selection &selection = impact.after.gates.selection;
    if (!isOneWay(selection.featureSet) || selection.featureSet == impact.before.gates.selection.featureSet)
        return {};
    return {{phrase(u"The feature set becomes %1. The cluster can never leave it, and can no longer upgrade.",
                    selection.featureSet),
             selection.place()}};
}

Alerts poolAlerts(const PoolImpact &pool)
{
    if (pool.presence != PoolImpact::Presence::Both)
        return {};
    const Pool &was = pool.transition.before.pool;
    const Pool &is = pool.transition.after.pool;
    Alerts alerts;
    if (const Field paused = is.manifest["spec"]["paused"];
        was.manifest["spec"]["paused"]->toBool() && !paused->toBool())
        alerts.append({phrase(u"The pool %1 is unpaused. Its nodes take every change that has waited.", pool.name),
                       paused.place()});

    // Percentages need a count. Without nodes, a hundred shows any rise.
    const qsizetype nodes = pool.nodeCount > 0 ? *pool.nodeCount : 100;
    const auto before = maxUnavailableOf(was, nodes);
    const auto after = maxUnavailableOf(is, nodes);
    if (const Field field = is.manifest["spec"]["maxUnavailable"]; before && after && *after > *before) {
        const QString written = field->isString() ? field->toString() : toText(*after);
        alerts.append(
            {phrase(u"The pool %1 updates more nodes at once: maxUnavailable rises to %2.", pool.name, written),
             field.place()});
    }
    return alerts;
}

/// The items of a list that the old side lacks. `isAllNew` is for a binding whose role is another.
QList<Field> newItems(const ObjectChange &change, const char *key, bool isAllNew = false)
{
    QList<Field> items = change.after->field()[key].items();
    if (!change.before || isAllNew)
        return items;
    const auto textOf = [](const Value &item) { return toCanonicalYaml(Value::list({item})); };
    QSet<QByteArray> old;
    for (const Value &item : change.before->value[key].items())
        old.insert(textOf(item));
    items.removeIf([&](const Field &item) { return old.contains(textOf(item.value())); });
    return items;
}

Alerts bindingAlerts(const ObjectChange &change)
{
    const QString role = change.after->value["roleRef"]["name"].toString();
    const bool isPowerful = role == u"cluster-admin" || role.startsWith(u"system:openshift:scc:");
    QStringList names;
    Place place;
    for (const Field &subject : newItems(change, "subjects", change.touches({"roleRef", "name"}))) {
        const QString name = subject["name"]->toString();
        if (!isPowerful && (subject["kind"]->utf8() != "Group" || !name.startsWith(u"system:")))
            continue;
        names.append(phrase(u"%1 %2", subject["kind"]->utf8(), name));
        place = names.size() == 1 ? subject.place() : place;
    }
    if (names.isEmpty())
        return {};
    return {{phrase(u"Wider rights: %1 grants %2 to %3.", change.title(), role, listed(names, 4)), place}};
}

Alerts sccAlerts(const ObjectChange &change)
{
    const QList<Field> added = newItems(change, "users") + newItems(change, "groups");
    QStringList names;
    for (const Field &item : added)
        names.append(item->toString());
    if (names.isEmpty())
        return {};
    return {{phrase(u"Wider rights: %1 may now use the SCC %2.", listed(names, 4), change.after->name),
             added.first().place()}};
}

/// A binding to a role of one's own grants an SCC just as well.
Alerts roleAlerts(const ObjectChange &change)
{
    for (const Field &rule : newItems(change, "rules")) {
        const auto has = [&](const char *key, const QString &wanted) {
            const QStringList values = rule[key]->toStrings();
            return values.contains(wanted) || values.contains(u"*");
        };
        if (has("apiGroups", toText(kinds::scc.group)) && has("resources", u"securitycontextconstraints"_s)
            && has("verbs", u"use"_s)) {
            const QStringList names = rule["resourceNames"]->toStrings();
            return {{phrase(u"Wider rights: %1 allows the use of %2.", change.title(),
                            names.isEmpty() ? u"every SCC"_s : u"the SCC "_s + listed(names, 4)),
                     rule.place()}};
        }
    }
    return {};
}

Alerts rightsAlerts(const ObjectChange &change)
{
    if (!change.after)
        return {};
    const Object &object = *change.after;
    const bool isAboutRights = object.group == kinds::role.group || object.group == "authorization.openshift.io";
    if (isAboutRights && object.kind.endsWith("RoleBinding"))
        return bindingAlerts(change);
    if (isAboutRights)
        return roleAlerts(change);
    return object.is(kinds::scc) ? sccAlerts(change) : Alerts();
}

Alerts removalAlerts(const QList<ObjectChange> &objects)
{
    QStringList titles;
    for (const ObjectChange &change : objects) {
        if (change.type() == ObjectChange::Type::Removed)
            titles.append(change.title());
    }
    if (titles.isEmpty())
        return {};
    return {{phrase(u"Removed: %1.", listed(titles)),
             std::ranges::find(objects, ObjectChange::Type::Removed, &ObjectChange::type)->place()}};
}

} // namespace

QList<Alert> alertsOf(const Impact &impact, const QList<ObjectChange> &objects)
{
    Alerts alerts = featureSetAlerts(impact);
    for (const PoolImpact &pool : impact.pools)
        alerts += poolAlerts(pool);
    for (const ObjectChange &change : objects)
        alerts += rightsAlerts(change);
    return alerts + removalAlerts(objects);
}

} // namespace slipway
