#pragma once

#include "identity/kind.h"

#include <QHashFunctions>
#include <QString>

#include <memory>

namespace slipway {

/// What makes two manifests the same object to a cluster: group, kind, namespace and name.
///
/// Every `Field` carries one, so a copy shares its parts. The default one names no object.
class ObjectId
{
public:
    ObjectId() = default;
    /// The namespace of a cluster-scoped kind is dropped.
    ObjectId(Kind kind, QString name, QString nameSpace = {});

    bool isNull() const { return !m_parts; }
    /// The result points into this id.
    Kind kind() const;
    bool is(Kind other) const { return kind() == other; }
    const QString &name() const { return parts().name; }
    const QString &nameSpace() const { return parts().nameSpace; }

    /// "Kind/name", for people. Different objects can have the same title, so never compare titles.
    QString title() const;
    /// "GROUP/Kind/NAMESPACE/NAME", which no other object has.
    QString fullName() const;

    bool operator==(const ObjectId &other) const;
    friend size_t qHash(const ObjectId &id, size_t seed = 0) { return id.parts().hash ^ seed; }

private:
    struct Parts {
        QByteArray group;
        QByteArray kind;
        QString nameSpace;
        QString name;
        size_t hash = 0;

        bool operator==(const Parts &) const = default;
    };

    const Parts &parts() const;

    std::shared_ptr<const Parts> m_parts;
};

/// The title, so that an id can stand in a `phrase()`.
inline QString toText(const ObjectId &id)
{
    return id.title();
}

} // namespace slipway
