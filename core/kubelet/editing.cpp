#include "kubelet/editing.h"

#include "kube/names.h"

#include <algorithm>
#include <set>

namespace slipway {
namespace {

Value standInNode(const QString &name, const QStringList &roles, const QString &version)
{
    Value::Members labels{{"kubernetes.io/hostname", name}, {"kubernetes.io/os", "linux"}};
    for (const QString &role : roles)
        labels.append({"node-role.kubernetes.io/" + role.toUtf8(), ""});
    // A master that is no worker too is kept for the control plane.
    const bool isTainted =
        (roles.contains(u"master") || roles.contains(u"control-plane")) && !roles.contains(u"worker");
    const Value taint = Value::map({{"key", "node-role.kubernetes.io/master"}, {"effect", "NoSchedule"}});
    return Value::map({{"apiVersion", "v1"},
                       {"kind", "Node"},
                       {"metadata", Value::map({{"name", name}, {"labels", Value::map(labels)}})},
                       {"spec", isTainted ? Value::map({{"taints", Value::list({taint})}}) : Value()},
                       {"status", Value::map({{"nodeInfo", Value::map({{"kubeletVersion", version}})}})}});
}

Value sketchedNode(const FleetLine &line, int number, Topology topology)
{
    const QString name = phrase(u"%1-%2", line.pool, number);
    const QString version = line.version.startsWith(u'v') ? line.version : u'v' + line.version;
    if (topology == Topology::Hosted)
        return withValueAt(standInNode(name, {u"worker"_s}, version), {"metadata", "labels", nodePoolLabel}, line.pool);
    QStringList roles{line.pool, line.pool == u"master" ? u"control-plane"_s : u"worker"_s};
    roles.removeDuplicates();
    return standInNode(name, roles, version);
}

/// `status` is such as "NotReady,SchedulingDisabled".
Value withStatus(Value node, const QString &status)
{
    const QStringList words = status.split(u',');
    const auto addTaint = [&node](const char *key) {
        const FieldPath end{"spec", "taints", node["spec"]["taints"].items().size()};
        node = withValueAt(node, end, Value::map({{"key", key}, {"effect", "NoSchedule"}}));
    };
    if (!status.isEmpty()) {
        const bool isReady = words.contains(u"Ready");
        const Value ready = Value::map({{"type", "Ready"}, {"status", isReady ? "True" : "False"}});
        node = withValueAt(node, {"status", "conditions"}, Value::list({ready}));
        if (!isReady)
            addTaint("node.kubernetes.io/not-ready");
    }
    if (words.contains(u"SchedulingDisabled")) {
        node = withValueAt(node, {"spec", "unschedulable"}, true);
        addTaint("node.kubernetes.io/unschedulable");
    }
    return node;
}

/// Only the columns up to VERSION are read, because the later columns of `-o wide` contain blanks.
QList<Value> nodesInTable(const QByteArray &utf8)
{
    QList<Value> nodes;
    qsizetype statusColumn = -1;
    qsizetype rolesColumn = -1;
    qsizetype versionColumn = -1;
    for (const QString &line : toText(utf8).split(u'\n')) {
        const QStringList cells = line.simplified().split(u' ');
        if (cells.first() == u"NAME") {
            statusColumn = cells.indexOf(u"STATUS");
            rolesColumn = cells.indexOf(u"ROLES");
            versionColumn = cells.indexOf(u"VERSION");
        } else if (versionColumn > 0 && cells.size() > versionColumn) {
            QStringList roles = cells.value(rolesColumn).split(u',', Qt::SkipEmptyParts);
            roles.removeAll(u"<none>");
            nodes.append(
                withStatus(standInNode(cells.first(), roles, cells[versionColumn]), cells.value(statusColumn)));
        }
    }
    return nodes;
}

} // namespace

Result<FileEdit> editMinimum(const Cluster &cluster, const Minimum &minimum, const QString &text)
{
    FieldPath path = minimumPath(cluster.topology);
    const Value value = unlessZero(text);
    if (cluster.topology == Topology::Hosted) {
        if (!minimum.owner)
            return failure(u"A hosted cluster's minimum is in its HostedCluster. Add one to the workspace.");
        // The enclosing block exists only for the minimum, so it must not be left behind empty.
        if (const FieldPath block = path.first(path.size() - 1);
            text.isEmpty() && valueAt(minimum.owner->value, block).members().size() == 1)
            path = block;
    }
    if (cluster.topology == Topology::Hosted || (minimum.owner && minimum.owner->origin != Object::Origin::Dump))
        return editObject(cluster, *minimum.owner, {{path, value}});

    // The new object replaces the one in the dump, so it starts from that object's settings.
    const Value spec = minimum.owner ? minimum.owner->value["spec"] : Value();
    const Value nodeConfig = Value::map({{"apiVersion", "config.openshift.io/v1"},
                                         {"kind", "Node"},
                                         {"metadata", Value::map({{"name", "cluster"}})},
                                         {"spec", spec.isMap() ? spec : Value::map()}});
    return addManifest(cluster, u"node-config"_s, {withValueAt(nodeConfig, path, value)});
}

QStringList likelyMinimums(const KubeletPolicy &policy, const Release &release)
{
    std::set<SemanticVersion, std::greater<>> versions;
    for (int lag = 0; lag <= supportedLag(release, release.profile); ++lag)
        versions.insert(
            {static_cast<quint64>(release.kubernetes.major), static_cast<quint64>(release.kubernetes.minor - lag), 0});
    for (const Kubelet &kubelet : policy.kubelets) {
        if (kubelet.version)
            versions.insert(*kubelet.version);
    }
    QStringList texts;
    std::ranges::transform(versions, std::back_inserter(texts), &SemanticVersion::toString);
    return texts;
}

Result<void> checkSketch(const QList<FleetLine> &lines)
{
    for (const FleetLine &line : lines) {
        if (line.count > 0 && !hasForm(line.pool.toUtf8(), NameForm::DnsLabel))
            return failure(u"%1 cannot name a pool. Use %2.", quoted(line.pool), describeForm(NameForm::DnsLabel));
        if (line.count > 0 && !parseKubeletVersion(line.version))
            return failure(u"%1 is not a kubelet version. Write three numbers, such as 1.33.4.", quoted(line.version));
    }
    if (std::ranges::all_of(lines, [](const FleetLine &line) { return line.count == 0; }))
        return failure(u"The sketch has no nodes. Give a pool at least one.");
    return {};
}

Result<FileEdit> addSketchedFleet(const Cluster &cluster, const QList<FleetLine> &lines)
{
    if (const auto checked = checkSketch(lines); !checked)
        return std::unexpected(checked.error());
    QList<Value> nodes;
    QHash<QString, int> nextNumber;
    for (const FleetLine &line : lines) {
        for (int made = 0; made < line.count;) {
            const Value node = sketchedNode(line, nextNumber[line.pool]++, cluster.topology);
            if (!cluster.find(kinds::node, node["metadata"]["name"].toString())) {
                nodes.append(node);
                ++made;
            }
        }
    }
    return addManifest(cluster, u"nodes"_s, nodes);
}

Result<FileEdit> addPastedFleet(const Cluster &cluster, const QByteArray &utf8)
{
    QList<Value> nodes;
    for (const ObjectPtr &object : readManifestFile({{}, utf8}, Reached::Named).objects) {
        if (object->is(kinds::node))
            nodes.append(withValueAt(object->value, {"metadata", "managedFields"}, {}));
    }
    if (nodes.isEmpty())
        nodes = nodesInTable(utf8);
    if (nodes.isEmpty())
        return failure(u"The text has no Nodes. Copy all that \"oc get nodes\" prints, with or without -o yaml.");
    return addManifest(cluster, u"nodes"_s, nodes);
}

} // namespace slipway
