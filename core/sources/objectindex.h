#pragma once

#include "finding/finding.h"
#include "sources/object.h"

#include <QHash>

namespace slipway {

/// The objects of a cluster in input order, with lookups. It knows what to do when one comes twice.
class ObjectIndex
{
public:
    /// Makes room for that many more objects.
    void reserve(qsizetype count);
    /// Reports a later copy of an object, unless it is the same dump of it or takes the place of the dump's.
    void add(const ObjectPtr &object, Findings &findings);

    /// Every copy.
    const Objects &copies() const { return m_copies; }
    Objects copiesOf(Kind kind) const;
    /// In input order, across the kinds.
    Objects copiesOf(const QList<Kind> &kinds) const;
    /// Those that a later copy takes the place of.
    const Objects &replacedCopies() const { return m_replaced; }
    /// As `oc apply` leaves them: the last copy of each, in the first one's place.
    Objects appliedOf(Kind kind) const;
    ObjectPtr find(Kind kind, const QString &name, const QString &nameSpace) const;
    /// The last copy named `cluster`, in whatever namespace.
    ObjectPtr singleton(Kind kind) const;
    ObjectPtr last(Kind kind) const;

private:
    struct OfKind {
        QList<qsizetype> copies; ///< Indexes into m_copies, as are the others.
        QList<qsizetype> applied;
    };

    const OfKind &ofKind(Kind kind) const;
    Objects objectsAt(const QList<qsizetype> &indexes) const;

    Objects m_copies;
    Objects m_replaced;
    QHash<ObjectId, qsizetype> m_slots; ///< Indexes into `applied` of the id's kind.
    QHash<std::pair<QByteArray, QByteArray>, OfKind> m_kinds;
};

} // namespace slipway
