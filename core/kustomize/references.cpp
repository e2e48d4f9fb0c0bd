// Follows api/filters/nameref/nameref.go of kubernetes-sigs/kustomize.
#include "kustomize/references.h"

#include <algorithm>
#include <ranges>

namespace slipway::kustomize {
namespace {

bool endAlike(const QByteArrayList &left, const QByteArrayList &right)
{
    const qsizetype shared = std::min(left.size(), right.size());
    return shared == 0 ? left.size() == right.size() : left.last(shared) == right.last(shared);
}

bool hasBeen(const Resource &resource, const Gvk &type)
{
    return std::ranges::any_of(resource.earlier, [&](const ResourceId &id) { return type.selects(id.type); });
}

class ReferenceFollower
{
public:
    ReferenceFollower(BuildJob &job, const ResourceSet &resources);

    void setReferrer(qsizetype index);
    Value followed(const Value &reference, const FieldSpec &spec);

private:
    QList<qsizetype> candidatesFor(const Value &reference, const FieldSpec &spec) const;
    const Resource *choose(const Value &reference, const FieldSpec &spec);

    BuildJob &m_job;
    const ResourceSet &m_resources; ///< As they were before any reference followed.
    /// By an earlier name and the current scope. An empty scope stands for all.
    QHash<std::pair<QByteArray, QByteArray>, QList<qsizetype>> m_named;
    QHash<QByteArray, QSet<QByteArray>> m_scopesByFirstScope;
    const Resource *m_referrer = nullptr;
    QSet<QByteArray> m_visible; ///< The scopes that the referrer may point into. Empty for all.
};

ReferenceFollower::ReferenceFollower(BuildJob &job, const ResourceSet &resources)
    : m_job(job)
    , m_resources(resources)
{
    for (const qsizetype index : resources.indexes()) {
        const Resource &resource = resources.at(index);
        m_scopesByFirstScope[resource.firstId().scope].insert(resource.id.scope);
        for (const ResourceId &id : resource.earlier) {
            for (const QByteArray &scope : {resource.id.scope, QByteArray()}) {
                if (QList<qsizetype> &named = m_named[{id.name, scope}]; !named.endsWith(index))
                    named.append(index);
            }
        }
    }
}

void ReferenceFollower::setReferrer(qsizetype index)
{
    const Resource &referrer = m_resources.at(index);
    m_referrer = &referrer;
    m_visible.clear();
    if (referrer.id.scope == clusterScope)
        return;
    m_visible = {referrer.id.scope, clusterScope.toByteArray()};
    if (referrer.id.type.kind != "RoleBinding")
        return;
    for (const Value &subject : referrer.value["subjects"].items()) {
        if (subject["kind"].utf8() == "ServiceAccount" && !subject["namespace"].isZero())
            m_visible.insert(textOf(subject["namespace"]));
    }
}

QList<qsizetype> ReferenceFollower::candidatesFor(const Value &reference, const FieldSpec &spec) const
{
    const QByteArray name = textOf(reference.isMap() ? reference["name"] : reference);
    QList<qsizetype> indexes = m_visible.isEmpty() ? m_named.value({name, {}}) : QList<qsizetype>();
    for (const QByteArray &scope : m_visible)
        indexes += m_named.value({name, scope});
    if (indexes.isEmpty() || !m_job.spend(m_referrer->field(), indexes.size()))
        return {};

    const Value &role = m_referrer->value["roleRef"];
    const bool namesRole =
        spec.steps == QByteArrayList{"roleRef", "name"} && role["apiGroup"].exists() && role["kind"].exists();
    // A namespace in the reference means the first one of a resource, if any began there, and else the current one.
    const QByteArray wanted = textOf(reference["namespace"]);
    const QSet<QByteArray> movedTo = m_scopesByFirstScope.value(wanted);
    const bool meansFirst = m_visible.isEmpty() ? !movedTo.isEmpty() : movedTo.intersects(m_visible);
    indexes.removeIf([&](qsizetype index) {
        const Resource &each = m_resources.at(index);
        const bool isInReach = m_visible.isEmpty() || each.id.scope == m_referrer->id.scope
            || each.id.scope == clusterScope || each.id.type.kind == "ServiceAccount";
        return !isInReach || !hasBeen(each, spec.referent)
            || (namesRole && !hasBeen(each, {role["apiGroup"].utf8(), {}, role["kind"].utf8()}))
            || (reference["namespace"].exists() && wanted != (meansFirst ? each.firstId() : each.id).scope);
    });
    std::ranges::sort(indexes);
    return indexes;
}

const Resource *ReferenceFollower::choose(const Value &reference, const FieldSpec &spec)
{
    QList<qsizetype> indexes = candidatesFor(reference, spec);
    for (const bool allowsNone : {true, false}) {
        if (indexes.size() < 2)
            break;
        const auto agree = [&](const QByteArrayList &left, const QByteArrayList &right) {
            return (allowsNone && (left.isEmpty() || right.isEmpty())) || endAlike(left, right);
        };
        indexes.removeIf([&](qsizetype index) {
            const Resource &each = m_resources.at(index);
            return !agree(each.prefixes, m_referrer->prefixes) || !agree(each.suffixes, m_referrer->suffixes);
        });
    }
    if (indexes.isEmpty())
        return nullptr;
    const Resource &first = m_resources.at(indexes.first());
    for (const qsizetype index : std::as_const(indexes)) {
        const ResourceId &other = m_resources.at(index).id;
        if (other.name != first.id.name || (reference.isMap() && other.nameSpace != first.id.nameSpace)) {
            m_job.fail(
                m_referrer->field().holding(reference),
                phrase(u"After the build, this could mean the %1 or the %2. Give them different names to begin with.",
                       first.id.title(), other.title()));
            return nullptr;
        }
    }
    return &first;
}

Value ReferenceFollower::followed(const Value &reference, const FieldSpec &spec)
{
    if (reference.isList())
        return withEachChild(reference, [&](const Value &item) { return followed(item, spec); });
    const Resource *referent = reference.isSet() ? choose(reference, spec) : nullptr;
    if (!referent || !m_job.grow(m_referrer->field(), {0, referent->id.name.size()}))
        return reference;
    if (!reference.isMap())
        return textOf(reference) == referent->id.name ? reference : Value(referent->id.name, reference.position());

    Value changed = reference;
    const auto set = [&](QByteArrayView key, const QByteArray &text) {
        if (!text.isEmpty() && textOf(changed[key]) != text)
            changed = changed.with(key, Value(text, (changed[key].exists() ? changed[key] : changed).position()));
    };
    set("name", referent->id.name);
    set("namespace", referent->id.nameSpace);
    return changed;
}

} // namespace

void followReferences(BuildJob &job, const FieldSpecs &specs, const ResourceSet &before, ResourceSet &resources,
                      const QList<qsizetype> &indexes)
{
    const auto hasOneId = [](const ResourcePtr &resource) { return resource->earlier.isEmpty(); };
    if (indexes.isEmpty() || std::ranges::all_of(before.all(), hasOneId))
        return;
    ReferenceFollower follower(job, before);
    QHash<QByteArray, FieldSpecs> specsByType;
    for (const qsizetype index : indexes) {
        const Gvk type = resources.at(index).firstId().type;
        auto own = specsByType.find(type.key());
        if (own == specsByType.end()) {
            own = specsByType.insert(type.key(), specs);
            own->removeIf([&](const FieldSpec &spec) { return !spec.type.selects(type); });
        }
        if (own->isEmpty())
            continue;
        follower.setReferrer(index);
        const Field referrer = resources.at(index).field();
        for (FieldSpec spec : std::as_const(*own)) {
            spec.creates = false;
            changeField(job, referrer, resources, index, spec,
                        [&](const Value &old, Position) { return follower.followed(old, spec); });
        }
    }
}

} // namespace slipway::kustomize
