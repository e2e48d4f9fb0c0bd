// Follows `handleSingleObj` and `cleanUpChildObjects` in controllers/configurationpolicy_controller.go of
// open-cluster-management-io/config-policy-controller.
#include "acm/delivery.h"

#include "acm/fragments.h"
#include "document/positions.h"
#include "finding/phrase.h"
#include "kube/stockpool.h"

#include <algorithm>
#include <limits>

namespace slipway::acm {
namespace {

constexpr qint64 mostMergeSteps = 5'000'000;

ObjectPtr findIn(const ObjectIndex &index, const ObjectId &id)
{
    return index.find(id.kind(), id.name(), id.nameSpace());
}

/// The pools that every cluster has, although no file defines them.
ObjectPtr stockObjectFor(const Object &wanted)
{
    if (!wanted.is(kinds::machineConfigPool) || (wanted.name != u"master" && wanted.name != u"worker"))
        return nullptr;
    return std::make_shared<const Object>(stockPoolManifest(wanted.name.toUtf8()), QString(), Object::Origin::Policy);
}

/// The value of `object`, with positions that are indexes into `files`. Its own files join those.
Value valueAmong(QStringList &files, const Object &object)
{
    QHash<quint16, quint16> indexes;
    return withPositions(object.value, [&](Position position) {
        if (!position.isKnown())
            return position;
        if (!indexes.contains(position.file)) {
            const QString file = object.files.value(position.file);
            if (!files.contains(file) && files.size() < std::numeric_limits<quint16>::max())
                files.append(file);
            indexes.insert(position.file, static_cast<quint16>(std::max<qsizetype>(files.indexOf(file), 0)));
        }
        position.file = indexes.value(position.file);
        return position;
    });
}

class Enforcer
{
public:
    explicit Enforcer(const ObjectIndex &beneath)
        : m_beneath(beneath)
    {
    }

    /// From here on, templates are later versions of those so far, and no rivals of theirs.
    void startUpdate()
    {
        m_outcome = {};
        for (State &state : m_states) {
            state.earlier = state.last ? state.last->object : nullptr;
            state.last.reset();
        }
    }

    void apply(const ObjectTemplate &wanted)
    {
        State &state = stateOf(*wanted.object);
        if (wanted.compliance == Compliance::MustNotHave)
            remove(wanted, state);
        else if (state.object)
            update(wanted, state);
        else
            create(wanted, state);
        state.last = wanted;
    }

    Outcome finish()
    {
        QSet<std::pair<QByteArray, QString>> owners;
        for (const ObjectId &id : std::as_const(m_order)) {
            const State &state = m_states[id];
            if (state.object && state.isWritten) {
                m_outcome.objects.append(state.object);
            } else if (state.isWritten) {
                m_outcome.deleted.insert(id);
                owners.insert({id.kind().name.toByteArray(), id.name()});
            }
        }
        for (const ObjectPtr &object : owners.isEmpty() ? Objects() : m_beneath.copies()) {
            for (const Value &owner : object->value["metadata"]["ownerReferences"].items()) {
                if (!object->isOwn() && owners.contains({owner["kind"].utf8(), owner["name"].toString()}))
                    m_outcome.deleted.insert(object->id);
            }
        }
        return m_outcome;
    }

private:
    struct State {
        ObjectPtr object; ///< Null while there is none.
        bool isWritten = false; ///< A policy has created, changed or deleted it.
        std::optional<ObjectTemplate> last; ///< The template that acted on it last.
        ObjectPtr earlier; ///< The same before the update.
    };

    State &stateOf(const Object &wanted)
    {
        if (!m_states.contains(wanted.id)) {
            const ObjectPtr beneath = findIn(m_beneath, wanted.id);
            m_states.insert(wanted.id, {beneath ? beneath : stockObjectFor(wanted)});
            m_order.append(wanted.id);
        }
        return m_states[wanted.id];
    }

    void leaveUnapplied(const ObjectPtr &object, const QString &message)
    {
        m_outcome.unapplied.append({{Rule::AcmNotApplied, object->place(), message}, object});
    }

    void create(const ObjectTemplate &wanted, State &state)
    {
        const Object &object = *wanted.object;
        if (isFragment(object)) {
            if (!onlyNamesObject(object))
                leaveUnapplied(wanted.object,
                               phrase(u"This is only a part of %1, and the rest is not here, so it is not applied. Add "
                                      u"the whole object, or a dump with --cluster.",
                                      object.title()));
            return;
        }
        if (state.last && state.last->compliance == Compliance::MustNotHave)
            reportConflict(wanted, *state.last);
        Object created = object;
        created.mayBePartial = wanted.compliance == Compliance::MustHave;
        state.object = created.mayBePartial ? wanted.object : std::make_shared<const Object>(std::move(created));
        state.isWritten = true;
    }

    void remove(const ObjectTemplate &wanted, State &state)
    {
        if (const ObjectPtr written = findIn(m_beneath, wanted.object->id); written && written->isOwn()) {
            leaveUnapplied(
                wanted.object,
                phrase(u"The policy deletes %1, which %2 applies again. Slipway keeps it. Remove one of the two.",
                       written->title(), fileAndLine(written->place())));
            return;
        }
        if (!onlyNamesObject(*wanted.object) && state.object) {
            // Only an object that has all that the template says is deleted.
            const auto same = enforce(wanted.object->value, state.object->value, Compliance::MustHave,
                                      Compliance::MustHave, m_stepsLeft);
            if (same && same->isChanged)
                return;
        }
        if (state.object && state.last && state.last->compliance != Compliance::MustNotHave)
            reportConflict(wanted, *state.last);
        state.object = nullptr;
        state.isWritten = true;
    }

    void update(const ObjectTemplate &wanted, State &state)
    {
        if (wanted.compliance == Compliance::MustHave && onlyNamesObject(*wanted.object))
            return;
        QStringList files = wanted.object->files;
        const Value existing = valueAmong(files, *state.object);
        const auto enforced =
            enforce(wanted.object->value, existing, wanted.compliance, wanted.metadataCompliance, m_stepsLeft);
        if (!enforced) {
            leaveUnapplied(wanted.object,
                           phrase(u"Merging the policies' lists takes more than %1 steps, so this is "
                                  u"not applied. Use mustonlyhave for long lists.",
                                  mostMergeSteps));
            return;
        }
        Object object = wanted.object->holding(enforced->object);
        object.files = files;
        object.mayBePartial = wanted.compliance == Compliance::MustHave && state.object->mayBePartial;
        for (const FieldPath &list : enforced->grownLists)
            warnOfKeptItems(wanted, object, list, state);
        if (enforced->isChanged && state.last && undoes(object, *state.last))
            reportConflict(wanted, *state.last);
        state.object = std::make_shared<const Object>(std::move(object));
        state.isWritten = true;
    }

    bool undoes(const Object &object, const ObjectTemplate &other)
    {
        const auto again =
            enforce(other.object->value, object.value, other.compliance, other.metadataCompliance, m_stepsLeft);
        return other.compliance != Compliance::MustNotHave && again && again->isChanged;
    }

    void reportConflict(const ObjectTemplate &wanted, const ObjectTemplate &other)
    {
        // The lifecycle manager enforces each wave once, so a later one may well change what an earlier one wrote.
        if (wanted.wave && other.wave && wanted.wave != other.wave)
            return;
        const Finding conflict(
            Rule::AcmConflict, wanted.object->place(),
            phrase(u"%1 asks for another %2 at %3. On a cluster that gets both, they undo each other "
                   u"for ever. Keep one, or place them on different clusters.",
                   other.object->parent.object, wanted.object->title(), fileAndLine(other.object->place())));
        m_outcome.findings.append(conflict.withRelated(other.object->place(), u"The other template"_s));
    }

    /// Adding to a list is what musthave is for. It is a mistake where the new item was meant to replace an old one.
    void warnOfKeptItems(const ObjectTemplate &wanted, const Object &merged, const FieldPath &path, const State &state)
    {
        const Value::Items listed = valueAt(wanted.object->value, path).items();
        const Value::Items kept = valueAt(merged.value, path).items().sliced(listed.size());
        const auto keyOf = [](const Value &item) { return item.isMap() ? item["path"].utf8() : QByteArray(); };
        QSet<QByteArray> paths;
        for (const Value &item : listed)
            paths.insert(keyOf(item));
        paths.remove({});
        const bool repeatsPath =
            std::ranges::any_of(kept, [&](const Value &item) { return paths.contains(keyOf(item)); });
        const bool isEdit = state.earlier && state.earlier->parent.object == wanted.object->parent.object
            && valueAt(state.earlier->value, path).items().contains(kept.first());
        if (!repeatsPath && !isEdit)
            return;
        m_outcome.findings.append(
            {Rule::AcmKeepsOldItems, fieldAt(wanted.object->field(), path).place(),
             phrase(u"musthave removes nothing, so %1 keeps %2 after the new ones%3. To replace the list, set "
                    u"complianceType to mustonlyhave.",
                    pathToText(path), counted(kept.size(), u"old item"),
                    repeatsPath ? u", and has one path twice, which Ignition refuses" : u"")});
    }

    const ObjectIndex &m_beneath;
    QHash<ObjectId, State> m_states;
    QList<ObjectId> m_order;
    Outcome m_outcome;
    qint64 m_stepsLeft = mostMergeSteps;
};

bool isPruned(const ObjectTemplate &dropped, const ObjectIndex &beneath)
{
    if (dropped.compliance == Compliance::MustNotHave || dropped.pruning == Pruning::Never)
        return false;
    // A dump may have the object because this policy made it. A singleton or a stock pool was there before.
    const ObjectPtr before = findIn(beneath, dropped.object->id);
    const bool wasThere = stockObjectFor(*dropped.object) || dropped.object->name == u"cluster"
        || isFragment(*dropped.object) || (before && before->isOwn());
    return dropped.pruning == Pruning::Always || !wasThere;
}

} // namespace

Delivery deliver(PolicyPlan plan, const ObjectIndex &beneath)
{
    Enforcer enforcer(beneath);
    for (const ObjectTemplate &each : std::as_const(plan.templates))
        enforcer.apply(each);
    const Outcome outcome = enforcer.finish();
    for (const auto &[finding, object] : outcome.unapplied) {
        plan.addUnknown(finding, object->value);
        plan.unapplied.append(object);
    }
    return {std::move(plan), beneath, outcome};
}

Outcome outcomeAfter(const Delivery &earlier, const Delivery &now)
{
    QSet<ObjectId> named = now.plan.watched;
    for (const ObjectTemplate &each : now.plan.templates)
        named.insert(each.object->id);

    Enforcer enforcer(now.beneath);
    for (ObjectTemplate each : earlier.plan.templates) {
        // A manifest that is applied later has the last word over what a policy once wrote.
        if (const ObjectPtr written = findIn(now.beneath, each.object->id);
            written && written->isOwn() && !named.contains(written->id))
            continue;
        if (!named.contains(each.object->id) && isPruned(each, earlier.beneath)) {
            const Value &metadata = each.object->value["metadata"];
            each.compliance = Compliance::MustNotHave;
            each.object = std::make_shared<const Object>(each.object->holding(Value::map(
                {{"apiVersion", each.object->value["apiVersion"]},
                 {"kind", each.object->kind},
                 {"metadata", Value::map({{"name", metadata["name"]}, {"namespace", metadata["namespace"]}})}})));
        }
        enforcer.apply(each);
    }
    enforcer.startUpdate();
    for (const ObjectTemplate &each : now.plan.templates)
        enforcer.apply(each);
    return enforcer.finish();
}

} // namespace slipway::acm
