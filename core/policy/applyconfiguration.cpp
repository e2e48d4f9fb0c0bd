// Follows kubernetes/apiserver, pkg/admission/plugin/policy/mutating/patch/smd.go, and
// kubernetes-sigs/structured-merge-diff, typed/merge.go.
#include "policy/applyconfiguration.h"

#include "document/jsonwriter.h"

#include <QHash>
#include <QSet>

#include <algorithm>

namespace slipway {
namespace {

/// The parts of `metadata` that do not merge as plain mappings do. A kind's schema need not describe them.
const Schema &metadataMergeSchema()
{
    static const Schema schema{
        .keepsUnknownFields = true,
        .properties = {Schema{.name = "finalizers", .listType = Schema::ListType::Set},
                       Schema{.name = "ownerReferences", .listType = Schema::ListType::Map, .listKeys = {"uid"}}}};
    return schema;
}

class ConfigurationMerger
{
public:
    Value merged(const Value &live, const Value &patch, const Schema *schema)
    {
        if (!error.isEmpty())
            return live;
        if (schema
            && (patch.isList() ? schema->listType == Schema::ListType::Atomic : patch.isMap() && schema->isAtomic))
            return fail(u"%1 can only be replaced as a whole, which takes a JSONPatch");
        if (patch.isMap())
            return mergedMaps(live, patch, schema);
        return patch.isList() && schema ? mergedLists(live, patch, *schema) : patch;
    }

    QString error;

private:
    Value fail(QStringView cause)
    {
        if (error.isEmpty())
            error = phrase(cause, pathToText(m_path));
        return {};
    }

    Value mergedBelow(const PathStep &step, const Value &live, const Value &patch, const Schema *schema)
    {
        m_path.append(step);
        Value result = merged(live, patch, schema);
        m_path.removeLast();
        return result;
    }

    Value mergedMaps(const Value &live, const Value &patch, const Schema *schema)
    {
        Value::Members members = live.members();
        QHash<QByteArray, qsizetype> indexByKey;
        for (qsizetype index = 0; index < members.size(); ++index)
            indexByKey.insert(members[index].key, index);
        for (const auto &[key, value] : patch.members()) {
            const bool isMetadata = m_path.isEmpty() && key == "metadata";
            const Schema *child = schema ? schema->child(key) : nullptr;
            if (!indexByKey.contains(key))
                members.append({key, {}});
            Value &member = members[indexByKey.value(key, members.size() - 1)].value;
            member = mergedBelow(key, member, value, isMetadata ? &metadataMergeSchema() : child);
        }
        return Value::map(members, live.position());
    }

    /// Empty if the item lacks a key that has no default.
    static QByteArray identityIn(const Schema &list, const Value &item)
    {
        if (list.listType == Schema::ListType::Set)
            return toCompactJson(item);
        QByteArray identity;
        for (const QByteArray &key : list.listKeys) {
            const Schema *field = list.items ? list.items->property(key) : nullptr;
            // Kubernetes' schemas give every port this default.
            const Value usual = key == "protocol" ? Value("TCP") : Value();
            const Value fallback = field && field->defaultValue.exists() ? field->defaultValue : usual;
            const Value &value = item[key].isSet() ? item[key] : fallback;
            if (!value.exists())
                return {};
            identity += toCompactJson(value) + ',';
        }
        return identity;
    }

    /// The patch decides the order of the items that it names. An item that it does not name stays in front of the
    /// one that followed it.
    Value mergedLists(const Value &live, const Value &patch, const Schema &schema)
    {
        QByteArrayList patchKeys;
        QHash<QByteArray, qsizetype> patchIndexes;
        for (const Value &item : patch.items()) {
            const QByteArray key = identityIn(schema, item);
            if (key.isEmpty() || patchIndexes.contains(key))
                return fail(u"each item of %1 needs a key of its own");
            patchIndexes.insert(key, patchKeys.size());
            patchKeys.append(key);
        }
        QByteArrayList liveKeys;
        QHash<QByteArray, Value> liveItems;
        for (const Value &item : live.items())
            liveItems.insert(liveKeys.emplace_back(identityIn(schema, item)), item);

        Value::Items items;
        qsizetype next = 0;
        const auto takePatchItemsUpTo = [&](qsizetype last) {
            for (; next <= last; ++next)
                items.append(
                    mergedBelow(next, liveItems.value(patchKeys[next]), patch.items()[next], schema.items.get()));
        };
        qsizetype nextShared = 0;
        for (qsizetype index = 0; index < liveKeys.size(); ++index) {
            nextShared = std::max(nextShared, next);
            while (nextShared < patchKeys.size() && !liveItems.contains(patchKeys[nextShared]))
                ++nextShared;
            const qsizetype named = patchIndexes.value(liveKeys[index], -1);
            if (named < 0)
                items.append(live.items()[index]);
            else if (named == nextShared)
                takePatchItemsUpTo(named);
        }
        takePatchItemsUpTo(patchKeys.size() - 1);
        return Value::list(items, live.position());
    }

    FieldPath m_path;
};

} // namespace

Result<Value> applyConfiguration(const Value &object, const Value &patch, const Schema &schema)
{
    ConfigurationMerger merger;
    const Value merged = merger.merged(object, patch.without("apiVersion").without("kind"), &schema);
    return merger.error.isEmpty() ? Result<Value>(merged) : std::unexpected(merger.error);
}

} // namespace slipway
