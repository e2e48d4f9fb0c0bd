#pragma once

#include "acm/managedcluster.h"
#include "acm/templatefunctions.h"
#include "sources/object.h"

#include <QHash>

namespace slipway::acm {

/// What the hub's templates can see of the workspace, for one cluster.
class Hub
{
public:
    Hub(const Objects &objects, const ManagedCluster *cluster);

    /// The result must not outlive the hub.
    HubData dataFor(const Object &policy) const;
    /// A digest of what the templates in `content` may read, so that a change there counts as a change of them.
    QByteArray inputsOf(const Value &content) const;

private:
    struct Namesakes {
        QHash<QString, ObjectPtr> byNamespace;
        mutable QByteArray digest;
    };

    struct ObjectsOfKind {
        QHash<QString, Namesakes> byName;
        mutable QByteArray digest;

        /// Of the objects with that name, or of all for an empty name.
        QByteArray digestOf(const QString &name) const;
    };

    Value m_context;
    QHash<QByteArray, ObjectsOfKind> m_byKind;
};

} // namespace slipway::acm
