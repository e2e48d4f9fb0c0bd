// Follows api/resource/resource.go and kyaml/resid of kubernetes-sigs/kustomize, with the scopes of
// kyaml/openapi/openapi.go.
#include "kustomize/resource.h"

#include "document/scalar.h"
#include "finding/phrase.h"

#include <QSet>

#include <algorithm>
#include <limits>

namespace slipway::kustomize {
namespace {

QSet<QByteArray> clusterScopedKinds()
{
    QSet<QByteArray> keys;
    const auto add = [&](const QByteArray &group, const QByteArrayList &versions, const QByteArrayList &kinds) {
        for (const QByteArray &version : versions) {
            for (const QByteArray &kind : kinds)
                keys.insert(Gvk{group, version, kind}.key());
        }
    };
    const QByteArrayList both{"v1", "v1beta1"};
    add("", {"v1"}, {"ComponentStatus", "Namespace", "Node", "PersistentVolume"});
    add("admissionregistration.k8s.io", both, {"MutatingWebhookConfiguration", "ValidatingWebhookConfiguration"});
    add("apiextensions.k8s.io", both, {"CustomResourceDefinition"});
    add("apiregistration.k8s.io", both, {"APIService"});
    add("certificates.k8s.io", both, {"CertificateSigningRequest"});
    add("flowcontrol.apiserver.k8s.io", {"v1beta1"}, {"FlowSchema", "PriorityLevelConfiguration"});
    add("networking.k8s.io", both, {"IngressClass"});
    add("node.k8s.io", both, {"RuntimeClass"});
    add("policy", {"v1beta1"}, {"PodSecurityPolicy"});
    add("rbac.authorization.k8s.io", both, {"ClusterRole", "ClusterRoleBinding"});
    add("scheduling.k8s.io", both, {"PriorityClass"});
    add("storage.k8s.io", both, {"CSIDriver", "CSINode", "StorageClass", "VolumeAttachment"});
    return keys;
}

/// An index may list a resource twice, and lists deleted ones.
QList<qsizetype> inOrder(QList<qsizetype> indexes, const QList<ResourcePtr> &resources)
{
    indexes.removeIf([&](qsizetype index) { return !resources.at(index)->value.exists(); });
    std::ranges::sort(indexes);
    indexes.erase(std::unique(indexes.begin(), indexes.end()), indexes.end());
    return indexes;
}

/// What stands in `after` where `before` has the very node `linked`, if that is another scalar anywhere.
Value overwriterOf(const Value &linked, const Value &before, const Value &after)
{
    if (before.isSharedWith(after) || !after.isSet())
        return {};
    if (before.isSharedWith(linked))
        return after.isMap() || after.isList() ? Value() : after;
    Value found;
    for (const auto &[key, member] : before.members())
        found = found.exists() ? found : overwriterOf(linked, member, after[key]);
    for (qsizetype index = 0; index < before.items().size() && !found.exists(); ++index) {
        // Only a list that was edited in place has its items at the same indexes.
        if (const Value item = after.items().value(index); item.position() == before.items().at(index).position())
            found = overwriterOf(linked, before.items().at(index), item);
    }
    return found;
}

Value withNodeReplaced(const Value &value, const Value &node, const Value &other)
{
    if (value.isSharedWith(node))
        return other;
    return withEachChild(value, [&](const Value &child) { return withNodeReplaced(child, node, other); });
}

/// Most edits leave these very nodes in place, which is quicker to see than to read the id again.
bool sharesIdWith(const Value &one, const Value &other)
{
    const auto isShared = [](const Value &left, const Value &right, QByteArrayView key) {
        return left[key].isSharedWith(right[key]);
    };
    return isShared(one, other, "apiVersion") && isShared(one, other, "kind")
        && isShared(one["metadata"], other["metadata"], "name")
        && isShared(one["metadata"], other["metadata"], "namespace");
}

} // namespace

Gvk Gvk::ofObject(const Value &object)
{
    const QByteArray &apiVersion = object["apiVersion"].utf8();
    const qsizetype slash = apiVersion.indexOf('/');
    return {slash < 0 ? QByteArray() : apiVersion.first(slash), apiVersion.sliced(slash + 1), object["kind"].utf8()};
}

Gvk Gvk::ofSelector(const Value &selector)
{
    return {selector["group"].utf8(), selector["version"].utf8(), selector["kind"].utf8()};
}

bool Gvk::selects(const Gvk &other) const
{
    return (kind.isEmpty() || kind == other.kind) && (group.isEmpty() || group == other.group)
        && (version.isEmpty() || version == other.version);
}

bool Gvk::isClusterScoped() const
{
    static const QSet<QByteArray> keys = clusterScopedKinds();
    return keys.contains(key());
}

ResourceId ResourceId::of(const Value &object)
{
    const Value &metadata = object["metadata"];
    const auto part = [&](QByteArrayView key) { return metadata[key].isSet() ? textOf(metadata[key]) : QByteArray(); };
    ResourceId id{Gvk::ofObject(object), part("name"), part("namespace")};
    if (id.type.isClusterScoped())
        id.scope = clusterScope.toByteArray();
    else
        id.scope = id.nameSpace.isEmpty() ? "default"_ba : id.nameSpace;
    id.key = id.type.key() + '/' + id.scope + '/' + id.name;
    id.keyHash = qHash(id.key);
    id.nameHash = qHash(id.name);
    return id;
}

QString ResourceId::title() const
{
    const QString named = phrase(u"%1 %2", type.kind, quoted(toText(name)));
    return nameSpace.isEmpty() ? named : phrase(u"%1 in %2", named, quoted(toText(nameSpace)));
}

Resource::Resource(Value content, QString file)
    : value(std::move(content))
    , id(ResourceId::of(value))
    , files{std::move(file)}
{
}

Position Resource::positionOf(const Place &place)
{
    qsizetype index = files.lastIndexOf(place.file);
    if (index < 0) {
        index = files.size();
        if (index > std::numeric_limits<quint16>::max())
            return {};
        files.append(place.file);
    }
    return {place.position.line, place.position.column, static_cast<quint16>(index)};
}

void Resource::rememberId()
{
    if (!earlier.isEmpty() && earlier.constLast().key == id.key)
        return;
    earlier.append(id);
    earlier.last().nameSpace = id.scope;
}

ResourcePtr shared(const Resource &resource)
{
    return ResourcePtr(new Resource(resource));
}

QList<qsizetype> ResourceSet::indexes() const
{
    QList<qsizetype> indexes;
    indexes.reserve(size());
    for (qsizetype index = 0; index < size(); ++index) {
        if (at(index).value.exists())
            indexes.append(index);
    }
    return indexes;
}

QList<qsizetype> ResourceSet::everNamed(const QByteArray &name) const
{
    QList<qsizetype> indexes = inOrder(m_byName.values(qHash(name)), m_resources);
    indexes.removeIf(
        [&](qsizetype index) { return !std::ranges::contains(at(index).allIds(), name, &ResourceId::name); });
    return indexes;
}

QList<qsizetype> ResourceSet::everKnownAs(const ResourceId &id) const
{
    QList<qsizetype> indexes = inOrder(m_byId.values(id.keyHash), m_resources);
    // Some edits change an id without remembering the old one.
    indexes.removeIf(
        [&](qsizetype index) { return !std::ranges::contains(at(index).allIds(), id.key, &ResourceId::key); });
    return indexes;
}

std::optional<qsizetype> ResourceSet::find(const ResourceId &id, qsizetype except) const
{
    const auto [first, last] = m_byId.equal_range(id.keyHash);
    const auto found =
        std::find_if(first, last, [&](qsizetype index) { return index != except && at(index).id.key == id.key; });
    return found == last ? std::nullopt : std::optional(*found);
}

void ResourceSet::addToIndex(const ResourceId &id, qsizetype index)
{
    m_byName.insert(id.nameHash, index);
    m_byId.insert(id.keyHash, index);
}

void ResourceSet::setValue(qsizetype index, const Value &value)
{
    if (value.isSharedWith(at(index).value))
        return;
    Resource &resource = edit(index);
    const Value old = std::exchange(resource.value, value);
    for (Value &linked : resource.linkedPairs) {
        if (const Value other = overwriterOf(linked, old, value); other.exists())
            resource.value = withNodeReplaced(resource.value, std::exchange(linked, other), other);
    }
    if (sharesIdWith(old, value))
        return;
    const ResourceId before = std::exchange(resource.id, ResourceId::of(value));
    if (value.exists() && before.key != resource.id.key) {
        addToIndex(resource.id, index);
        m_unchecked.append(index);
    }
}

void ResourceSet::setPatchedValue(qsizetype index, const Value &value)
{
    const ResourceId before = at(index).id;
    setValue(index, value);
    if (at(index).id != before)
        entangle(index);
}

void ResourceSet::append(const ResourcePtr &resource)
{
    for (const ResourceId &id : resource->earlier)
        addToIndex(id, size());
    addToIndex(resource->id, size());
    m_unchecked.append(size());
    m_resources.append(resource);
}

void ResourceSet::replace(qsizetype index, const ResourcePtr &resource)
{
    const ResourcePtr old = std::exchange(m_resources[index], resource);
    if (resource->allIds() == old->allIds())
        return;
    for (const ResourceId &id : resource->allIds())
        addToIndex(id, index);
    m_unchecked.append(index);
}

std::optional<qsizetype> ResourceSet::takeDuplicate()
{
    const QList<qsizetype> unchecked = inOrder(std::exchange(m_unchecked, {}), m_resources);
    for (const qsizetype index : unchecked) {
        if (find(at(index).id, index))
            return index;
    }
    return std::nullopt;
}

QByteArray textOf(const Value &scalar)
{
    const bool hasNoText = !scalar.exists() || scalar.isMap() || scalar.isList();
    return hasNoText || scalar.spelling() == Value::Spelling::Omitted ? QByteArray() : scalarText(scalar);
}

Value withTextMetadata(const Value &object, QByteArrayView key)
{
    const Value &written = object["metadata"][key];
    const auto asText = [](const Value &each) { return each.isString() ? each : Value(textOf(each), each.position()); };
    const Value texts = written.members().isEmpty() ? Value() : withEachChild(written, asText);
    return texts.isSharedWith(written) ? object : object.with("metadata", object["metadata"].with(key, texts));
}

} // namespace slipway::kustomize
