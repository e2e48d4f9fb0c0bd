#include "sources/objectindex.h"

#include "document/fix.h"
#include "finding/phrase.h"

#include <algorithm>
#include <ranges>

namespace slipway {
namespace {

bool isDumpedTwice(const Object &first, const Object &second)
{
    const auto lasting = [](const Value &value) {
        return value.without("status").with("metadata",
                                            value["metadata"].without("resourceVersion").without("managedFields"));
    };
    return !first.value["metadata"]["uid"].isZero() && lasting(first.value) == lasting(second.value);
}

/// The pools that node configuration is for, in words. Empty for any other object.
QString audienceOf(const Object &object)
{
    if (object.is(kinds::machineConfig))
        return object.labels()[labels::role].toString();
    const Value::Members wanted = object.value["spec"]["machineConfigPoolSelector"]["matchLabels"].members();
    const QByteArrayView prefix(labels::poolPrefix);
    return wanted.size() == 1 && wanted.first().key.startsWith(prefix)
        ? toText(wanted.first().key.sliced(prefix.size()))
        : QString();
}

Finding duplicate(const Object &earlier, const Object &later)
{
    const QString other = fileAndLine(earlier.place());
    if (earlier.value == later.value)
        return Finding(Rule::DuplicateObject, later.place(), phrase(u"The same object is at %1. Remove one.", other))
            .as(Severity::Note)
            .withRelated(earlier.place(), u"The same object"_s);
    const QString lost = audienceOf(earlier);
    if (const QString kept = audienceOf(later); !lost.isEmpty() && !kept.isEmpty() && lost != kept) {
        const Finding namesake(
            Rule::DuplicateObject, later.place(),
            phrase(u"This is for %1, but it has the name of the one for %2 at %3 and replaces it, so "
                   u"%2 gets nothing. Give each a name of its own.",
                   kept, lost, other));
        const QString name =
            later.name.contains(lost) ? QString(later.name).replace(lost, kept) : later.name + u'-' + kept;
        return namesake.withRelated(earlier.place(), u"The one that is replaced"_s)
            .withFix(makeFix(Fix::SetField{{"metadata", "name"}, {name}, u"the name"_s}));
    }
    return Finding(
               Rule::DuplicateObject, later.place(),
               phrase(
                   u"This replaces another version of the object at %1. Remove one, or open only one variant's folder.",
                   other))
        .withRelated(earlier.place(), u"The version that is replaced"_s);
}

} // namespace

void ObjectIndex::reserve(qsizetype count)
{
    m_copies.reserve(m_copies.size() + count);
    m_slots.reserve(m_slots.size() + count);
}

void ObjectIndex::add(const ObjectPtr &object, Findings &findings)
{
    if (object->origin == Object::Origin::Fragment) {
        m_copies.append(object);
        return;
    }
    OfKind &kind = m_kinds[{object->group, object->kind}];
    const qsizetype slot = object->name.isEmpty() ? -1 : m_slots.value(object->id, -1);
    if (slot < 0) {
        m_slots.insert(object->id, kind.applied.size());
        kind.applied.append(m_copies.size());
    } else {
        ObjectPtr &earlier = m_copies[kind.applied[slot]];
        if (earlier->origin == Object::Origin::Dump && object->origin != Object::Origin::Dump) {
            earlier = object;
            return;
        }
        if (isDumpedTwice(*earlier, *object))
            return;
        // A policy changes the object that it finds, which is still exported as it is written.
        const bool isRival = object->origin != Object::Origin::Policy;
        if (isRival)
            findings.append(duplicate(*earlier, *object));
        if (earlier->origin == Object::Origin::Dump) {
            earlier = object;
            return;
        }
        if (isRival)
            m_replaced.append(earlier);
        kind.applied[slot] = m_copies.size();
    }
    kind.copies.append(m_copies.size());
    m_copies.append(object);
}

Objects ObjectIndex::copiesOf(Kind kind) const
{
    return objectsAt(ofKind(kind).copies);
}

Objects ObjectIndex::copiesOf(const QList<Kind> &kinds) const
{
    QList<qsizetype> indexes;
    for (const Kind kind : kinds) {
        const qsizetype merged = indexes.size();
        indexes += ofKind(kind).copies;
        std::ranges::inplace_merge(indexes, indexes.begin() + merged);
    }
    return objectsAt(indexes);
}

Objects ObjectIndex::appliedOf(Kind kind) const
{
    return objectsAt(ofKind(kind).applied);
}

ObjectPtr ObjectIndex::find(Kind kind, const QString &name, const QString &nameSpace) const
{
    const qsizetype slot = m_slots.value({kind, name, nameSpace}, -1);
    return slot < 0 ? nullptr : m_copies[ofKind(kind).applied[slot]];
}

ObjectPtr ObjectIndex::singleton(Kind kind) const
{
    for (const qsizetype index : ofKind(kind).copies | std::views::reverse) {
        if (m_copies[index]->name == u"cluster")
            return m_copies[index];
    }
    return nullptr;
}

ObjectPtr ObjectIndex::last(Kind kind) const
{
    const QList<qsizetype> &copies = ofKind(kind).copies;
    return copies.isEmpty() ? nullptr : m_copies[copies.last()];
}

const ObjectIndex::OfKind &ObjectIndex::ofKind(Kind kind) const
{
    static const OfKind none;
    const auto found = m_kinds.constFind({kind.group.toByteArray(), kind.name.toByteArray()});
    return found == m_kinds.cend() ? none : *found;
}

Objects ObjectIndex::objectsAt(const QList<qsizetype> &indexes) const
{
    Objects objects;
    objects.reserve(indexes.size());
    for (const qsizetype index : indexes)
        objects.append(m_copies[index]);
    return objects;
}

} // namespace slipway
