#include "acm/clusters.h"

#include "acm/acmkinds.h"
#include "acm/placement.h"
#include "acm/policies.h"
#include "document/yamlwriter.h"

#include <QMap>

#include <algorithm>

namespace slipway {
namespace {

using ClustersByName = QMap<QString, ManagedCluster>;

void addLabels(ManagedCluster &cluster, const Value &labels)
{
    for (const auto &[key, value] : labels.members()) {
        // The hub replaces this word with what it finds.
        if (value.utf8() == "auto-detect")
            continue;
        cluster.labels = cluster.labels.with(key, value);
        cluster.settledLabels = cluster.settledLabels.with(key, value);
    }
}

/// With the labels that the hub gives every OpenShift cluster.
ManagedCluster clusterNamed(const QString &name)
{
    const Value labels = Value::map({{"name", unlessZero(name)},
                                     {"vendor", "OpenShift"},
                                     {"local-cluster", name == u"local-cluster" ? Value("true") : Value()}});
    return {.name = name, .labels = labels, .settledLabels = labels};
}

QList<ManagedCluster> namedClusters(const Objects &objects)
{
    ClustersByName clusters;
    const auto add = [&](const QString &name, const Value &labels) {
        if (name.isEmpty())
            return;
        if (!clusters.contains(name))
            clusters.insert(name, clusterNamed(name));
        addLabels(clusters[name], labels);
    };
    for (const ObjectPtr &object : objects) {
        if (object->is(acm::managedClusterKind)) {
            add(object->name, object->labels());
        } else if (object->is(acm::clusterInstanceKind)) {
            const Value &spec = object->value["spec"];
            add(spec["clusterName"].toString(), spec["extraLabels"]["ManagedCluster"]);
        }
    }
    return clusters.values();
}

ManagedCluster groupChosenBy(const Value &selector)
{
    ManagedCluster group{.labels = Value::map(), .isPlacement = true, .settledLabels = Value::map()};
    addLabels(group, selector["matchLabels"]);
    for (const Value &expression : selector["matchExpressions"].items()) {
        const QByteArray &key = expression["key"].utf8();
        const QByteArray &operation = expression["operator"].utf8();
        const Value::Items &values = expression["values"].items();
        if (operation == "In" && values.size() == 1)
            addLabels(group, Value::map({{key, values.first()}}));
        else if ((operation == "In" || operation == "Exists") && !group.labels[key].exists())
            group.labels = group.labels.with(key, values.value(0, ""));
    }
    return group;
}

class SelectorGroups
{
public:
    /// Adds a group for each way in which the Placement can select a cluster. Returns a key for them all.
    QByteArray add(const Object &placement)
    {
        QByteArray keys;
        for (const Value &selector : acm::labelSelectorsOf(placement)) {
            ManagedCluster group = groupChosenBy(selector);
            const QByteArray key = toCanonicalYaml(group.labels);
            keys += key + "---";
            if (m_keys.contains(key))
                continue;
            m_keys.insert(key);
            group.name = placement.name;
            while (m_groups.contains(group.name))
                group.name = placement.name + u'-' + QString::number(++m_repeats[placement.name] + 1);
            m_groups.insert(group.name, group);
        }
        return keys;
    }

    QList<ManagedCluster> all() const { return m_groups.values(); }

private:
    ClustersByName m_groups;
    QSet<QByteArray> m_keys;
    QHash<QString, int> m_repeats;
};

QList<ManagedCluster> groupsInConflict(const Objects &objects)
{
    if (!std::ranges::contains(objects, acm::policyKind, &Object::type))
        return {};
    const acm::Placements placements(objects);
    SelectorGroups groups;
    QHash<ObjectId, QByteArray> firstSelectors;
    bool hasConflict = false;
    for (const ObjectPtr &policy : objects) {
        if (!policy->is(acm::policyKind))
            continue;
        QByteArray selectors;
        for (const ObjectPtr &placement : placements.placementsOf(*policy))
            selectors += groups.add(*placement);
        for (const ObjectId &id : selectors.isEmpty() ? QList<ObjectId>() : acm::idsEnforcedBy(*policy))
            hasConflict |= *firstSelectors.insert(id, firstSelectors.value(id, selectors)) != selectors;
    }
    return hasConflict ? groups.all() : QList<ManagedCluster>();
}

} // namespace

QList<ManagedCluster> managedClustersAmong(const Objects &objects)
{
    const QList<ManagedCluster> named = namedClusters(objects);
    return named.isEmpty() ? groupsInConflict(objects) : named;
}

std::optional<ManagedCluster> managedClusterCalled(const QString &name, const Value &statedLabels,
                                                   const Objects &objects)
{
    const QList<ManagedCluster> known = managedClustersAmong(objects);
    ManagedCluster cluster = clusterNamed(name);
    if (const auto same = std::ranges::find(known, name, &ManagedCluster::name); same != known.end())
        cluster = *same;
    else if (statedLabels.isMap())
        cluster.isOnlyStated = true;
    else if (known.size() == 1)
        cluster = known.first();
    else
        return std::nullopt;
    if (statedLabels != cluster.labels)
        addLabels(cluster, statedLabels);
    return cluster;
}

} // namespace slipway
