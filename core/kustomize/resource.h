#pragma once

#include "sources/object.h"

#include <QHash>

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

    /// Two ids are the same to Kustomize if their keys are.
    QByteArray key() const { return type.key() + '/' + scope + '/' + name; }
    QString title() const;

    Gvk type;
    QByteArray name;
    QByteArray nameSpace; ///< As written.
    QByteArray scope; ///< The namespace that counts: "default" for none, and `clusterScope` for a cluster-scoped kind.
};

inline constexpr QByteArrayView clusterScope("_cluster_");

/// An object on its way through a build.
struct Resource {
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
    bool needsHash = false;
    ObjectPtr source; ///< As written. Null for a generated one.
    ObjectPtr object; ///< As the last kustomization left it.
};

/// The resources of a build in order, with an index of every id that they have had.
class ResourceSet
{
public:
    /// Of the resources that have not been deleted.
    QList<qsizetype> indexes() const;
    /// Those that have or had the name, or the id.
    QList<qsizetype> everNamed(const QByteArray &name) const;
    QList<qsizetype> everKnownAs(const ResourceId &id) const;

    qsizetype size() const { return m_resources.size(); }
    const Resource &at(qsizetype index) const { return m_resources.at(index); }
    /// For all but the value and the id.
    Resource &edit(qsizetype index) { return m_resources[index]; }
    /// An absent value deletes the resource.
    void setValue(qsizetype index, const Value &value);
    void append(const Resource &resource);

    /// A resource whose id is another's too. It looks only at those added or renamed since the last call.
    std::optional<qsizetype> takeDuplicate();

private:
    void addToIndex(const ResourceId &id, qsizetype index);

    QList<Resource> m_resources;
    QHash<QByteArray, QList<qsizetype>> m_byName;
    QHash<QByteArray, QList<qsizetype>> m_byId;
    QList<qsizetype> m_unchecked;
};

/// A scalar as Kustomize sees it in a name, a label or an annotation. Anything else is empty.
QByteArray textOf(const Value &scalar);

/// The object with its `labels` or `annotations` as strings, and without that key if there are none.
Value withTextMetadata(const Value &object, QByteArrayView key);

} // namespace slipway::kustomize
