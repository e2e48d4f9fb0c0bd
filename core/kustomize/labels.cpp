// Follows api/filters/labels/labels.go and api/internal/target/kusttarget_configplugin.go of kubernetes-sigs/kustomize.
#include "kustomize/labels.h"

#include "kustomize/barekeys.h"

namespace slipway::kustomize {

void addPairs(BuildJob &job, const Field &pairs, const FieldSpecs &specs, ResourceSet &resources)
{
    if (pairs->isZero())
        return;
    const QList<Field> members = pairs.members();
    for (const qsizetype index : resources.indexes()) {
        QHash<QByteArray, Value> added;
        QHash<QByteArray, Value> linked;
        const auto valueFor = [&](const Field &pair, const Value &old) -> Value {
            if (added.contains(pair.key()) && !old.exists())
                return *linked.insert(pair.key(), added.value(pair.key()));
            Value copy = job.copy(pair, resources.edit(index));
            if (old.exists())
                return copy;
            noteBareKey(resources.edit(index), pair.key());
            return *added.insert(pair.key(), copy);
        };
        changeFields(job, pairs, resources, index, specs, [&](const Value &old, Position position) {
            if (old.exists() && !old.isMap()) {
                job.fail(pairs,
                         phrase(u"The %1 has %2 where these pairs belong. Make that a mapping.",
                                resources.at(index).id.title(), describeType(old.type())));
            }
            Value map = old.exists() ? old : Value::map({}, position);
            for (const Field &pair : members) {
                if (job.spend(pairs, 1 + map.members().size()) && map[pair.key()] != pair.value())
                    map = map.with(pair.key(), valueFor(pair, map[pair.key()]));
            }
            return map;
        });
        resources.edit(index).linkedPairs += linked.values();
    }
}

void addLabels(BuildJob &job, const Field &entry, const FieldLists &lists, ResourceSet &resources)
{
    FieldSpecs more = lists.of("labels");
    if (entry["includeSelectors"]->toBool()) {
        more += lists.of("commonLabels");
    } else {
        if (entry["includeTemplates"]->toBool())
            more += lists.of("templateLabels");
        more.append({.steps = {"metadata", "labels"}, .creates = true});
    }
    addPairs(job, entry["pairs"], mergedSpecs(job, entry, fieldSpecsIn(entry["fields"].value()), more), resources);
}

} // namespace slipway::kustomize
