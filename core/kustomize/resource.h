#pragma once

#include "sources/object.h"

#include <QHash>
#include <QSharedData>

#include <optional>

namespace slipway::kustomize {

/// Group, version and kind.
struct Gvk {
    /// From `apiVersion` and `kind`.
    static Gvk ofObject(const Value &object);
    /// From `group`, `version` and `kind`.
    static Gvk ofSelector(const Value &selector);

    /// An empty part selects anything.
    bool selects(const Gvk &other) const;
    /// As far as Kustomize knows, which is not far: it takes all of OpenShift's kinds for namespaced.
    bool isClusterScoped() const;
    QByteArray key() const { return group + '/' + version + '/' + kind; }
    bool operator==(const Gvk &) const = default;

    QByteArray group;
    QByteArray version;
    QByteArray kind;
};

struct ResourceId {
    static ResourceId of(const Value &object);

    QString title() const;
    bool operator==(const ResourceId &) const = default;

    Gvk type;
    QByteArray name;
    QByteArray nameSpace; ///< As written.
    QByteArray scope; ///< The namespace that counts: "default" for none, and `clusterScope` for a cluster-scoped kind.
    QByteArray key; ///< Two ids are the same to Kustomize if their keys are.
    size_t keyHash = 0;
    size_t nameHash = 0;
};

inline constexpr QByteArrayView clusterScope("_cluster_");

/// An object on its way through a build.
struct Resource : QSharedData {
    Resource() = default;
    Resource(Value content, QString file);

    Field field() const { return Field::inFiles(value, files, {}); }
    /// The place as a position in this resource's value. Its file joins `files`.
    Position positionOf(const Place &place);
    const ResourceId &firstId() const { return earlier.isEmpty() ? id : earlier.first(); }
    QList<ResourceId> allIds() const { return earlier + QList{id}; }
    /// An edit that may change the id calls this first, so that later patches and references find the resource.
    void rememberId();

    Value value;
    ResourceId id;
    QStringList files;
    QList<ResourceId> earlier;
    QByteArrayList prefixes;
    QByteArrayList suffixes;
    /// Labels and annotations that one edit has added in several places. Kustomize keeps one node for all of them, so a
    /// later edit that overwrites one overwrites the others too.
    Value::Items linkedPairs;
    SecretPlaces secretPlaces; ///< As in `Object`.
    QSet<QByteArray> bareKeys; ///< See barekeys.h.
    bool needsHash = false;
    ObjectPtr source; ///< As written. Null for a generated one.
    ObjectPtr object; ///< As the last kustomization left it.
};

/// Sets share a resource until one of them changes it.
using ResourcePtr = QSharedDataPointer<Resource>;

ResourcePtr shared(const Resource &resource);

/// The resources of a build in order, with an index of every id that they have had.
class ResourceSet
{
public:
    /// Of the resources that have not been deleted.
    QList<qsizetype> indexes() const;
    /// Those that have or had the name, or the id.
    QList<qsizetype> everNamed(const QByteArray &name) const;
    QList<qsizetype> everKnownAs(const ResourceId &id) const;
    /// One that has the id now, and is not the one at `except`.
    std::optional<qsizetype> find(const ResourceId &id, qsizetype except = -1) const;

    qsizetype size() const { return m_resources.size(); }
    /// With the deleted ones.
    const QList<ResourcePtr> &all() const { return m_resources; }
    const Resource &at(qsizetype index) const { return *m_resources.at(index); }
    /// For all but the value and the id.
    Resource &edit(qsizetype index) { return *m_resources[index]; }
    /// An absent value deletes the resource.
    void setValue(qsizetype index, const Value &value);
    /// As `setValue`, for an edit that may rename or delete a resource because of what that holds.
    void setPatchedValue(qsizetype index, const Value &value);
    void append(const ResourcePtr &resource);
    /// Puts another version of a resource in its place.
    void replace(qsizetype index, const ResourcePtr &resource);

    /// Notes that what the resource holds may decide what becomes of others, so it cannot be edited apart from them.
    void entangle(qsizetype index) { m_entangled.insert(index); }
    QSet<qsizetype> takeEntangled() { return std::exchange(m_entangled, {}); }

    /// A resource whose id is another's too. It looks only at those added or renamed since the last call.
    std::optional<qsizetype> takeDuplicate();

private:
    void addToIndex(const ResourceId &id, qsizetype index);

    QList<ResourcePtr> m_resources;
    // By hash, since a set is indexed anew after each edit, and to read every name again would take most of that time.
    QMultiHash<size_t, qsizetype> m_byName;
    QMultiHash<size_t, qsizetype> m_byId;
    QList<qsizetype> m_unchecked;
    QSet<qsizetype> m_entangled;
};

/// A scalar as Kustomize sees it in a name, a label or an annotation. Anything else is empty.
QByteArray textOf(const Value &scalar);

/// The object with its `labels` or `annotations` as strings, and without that key if there are none.
Value withTextMetadata(const Value &object, QByteArrayView key);

} // namespace slipway::kustomize
