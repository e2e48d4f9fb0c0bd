#pragma once

#include "document/field.h"
#include "kube/kinds.h"

#include <QSet>

#include <memory>
#include <set>

namespace slipway {

/// Each is a file and a position in it.
using SecretPlaces = std::set<std::pair<QString, Position>>;

/// One Kubernetes object as the API server would receive it, and where it is written.
struct Object {
    enum class Origin {
        Manifest,
        Butane,
        Kustomize, ///< Made or changed by a build. Each value is at the place that last wrote it.
        Helm, ///< Rendered. The positions are the nearest in its template.
        NodePool, ///< Unwrapped from a ConfigMap.
        Profile, ///< Made from a PerformanceProfile, whose positions it has.
        Policy, ///< Created or changed by a policy of Advanced Cluster Management.
        Installer, ///< Generated from the install-config; the positions are those of its fields.
        Fragment, ///< Without a spec, for a policy generator to complete or check for. It is listed, never applied.
        Dump, ///< From the dump that lies under the workspace.
    };

    Object(const Value &value, QString file, Origin origin = Origin::Manifest, Place parent = {});

    /// An object that holds values of `parent`, whose positions are in that field's files.
    static Object madeFrom(const Field &parent, const Value &value, Origin origin);
    /// The object with a value that was made from its own, so that the positions are in the same files.
    Object holding(const Value &changed) const;

    /// Whether the two have the same values, from the same places. Engines tell an unchanged object by its address, so
    /// whatever makes objects keeps the earlier of two such.
    bool isMadeLike(const Object &other) const;

    Kind type() const { return {group, kind}; }
    bool is(Kind other) const { return type() == other; }
    /// The user wrote it, and it would reach a cluster as it is.
    bool isOwn() const
    {
        return origin == Origin::Manifest || origin == Origin::Butane || origin == Origin::Kustomize
            || origin == Origin::Helm;
    }
    /// The user wrote it, be it in a policy.
    bool isUsers() const { return isOwn() || origin == Origin::Policy; }
    QString title() const { return id.title(); }
    Field field() const { return Field::inFiles(value, files, id); }
    Field spec() const { return field()["spec"]; }
    Place place() const { return field().place(); }
    const Value &labels() const { return value["metadata"]["labels"]; }
    const Value &annotation(QByteArrayView key) const { return value["metadata"]["annotations"][key]; }
    bool hasSecretAt(const Place &place) const { return secretPlaces.contains({place.file, place.position}); }

    Value value;
    QString file;
    QStringList files; ///< `file`, and then the others that its values come from. `Position::file` is an index.
    std::shared_ptr<const Object> source; ///< The object as written, if this was built from one.
    Origin origin;
    Place parent; ///< What it was made from. Empty for an object that is written as it stands.
    QByteArray group;
    QByteArray apiVersion; ///< Without the group, such as "v1".
    QByteArray kind;
    QString name;
    QString nameSpace;
    ObjectId id;
    /// The paths and units, or "passwd", whose text Butane took from a hidden file or folder.
    QSet<QString> fromHiddenFiles;
    SecretPlaces secretPlaces; ///< Of the values that a build has copied here from a Secret's data.
    bool mayBePartial = false; ///< A policy merges it into whatever the cluster has under that name.
    bool hasOwnGzipStreams = false; ///< Butane would have written other bytes for the same contents.
};

using ObjectPtr = std::shared_ptr<const Object>;
using Objects = QList<ObjectPtr>;

} // namespace slipway
