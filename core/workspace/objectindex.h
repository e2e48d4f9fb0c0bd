#pragma once

#include "finding/finding.h"
#include "workspace/object.h"

#include <QHash>

namespace slipway {

/// The objects of a workspace in input order, with lookups. It knows what to do when one comes twice.
class ObjectIndex
{
public:
    /// Reports a later copy of an object, unless it is the same dump of it or takes the place of the cluster's.
    void add(const ObjectPtr &object, Findings &findings);

    /// Every copy.
    const Objects &copies() const { return m_copies; }
    Objects copiesOf(Kind kind) const;
    /// As `oc apply` leaves them: the last copy of each, in the first one's place.
    Objects appliedOf(Kind kind) const;
    ObjectPtr find(Kind kind, const QString &name, const QString &nameSpace) const;

private:
    struct OfKind {
        QList<qsizetype> copies; ///< Indexes into m_copies, as are the others.
        QList<qsizetype> applied;
        QHash<std::pair<QString, QString>, qsizetype> slotByName; ///< Into `applied`.
    };

    const OfKind &ofKind(Kind kind) const;
    Objects objectsAt(const QList<qsizetype> &indexes) const;

    Objects m_copies;
    QHash<std::pair<QByteArray, QByteArray>, OfKind> m_kinds;
};

} // namespace slipway
