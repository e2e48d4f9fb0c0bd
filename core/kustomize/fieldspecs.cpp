// Follows api/filters/fieldspec/fieldspec.go and api/types/fieldspec.go of kubernetes-sigs/kustomize.
#include "kustomize/fieldspecs.h"

#include "kustomize/builtinfields.h"

#include <algorithm>

namespace slipway::kustomize {
namespace {

struct FieldWalk {
    BuildJob &job;
    const Field &entry;
    const FieldSpec &spec;
    const FieldChange &change;
    const ResourceId &id;
    Position position;

    Value changed(const Value &value, qsizetype step) const
    {
        if (step == spec.steps.size())
            return change(value, position);
        if (!value.isSet() || !job.spend(entry, 1))
            return value;
        if (value.isList())
            return withEachChild(value, [&](const Value &item) { return changed(item, step); });
        if (!value.isMap()) {
            job.fail(entry,
                     phrase(u"In the %1, the way to %2 leads through %3. Make that a mapping.", id.title(),
                            spec.steps.join('.'), describeType(value.type())));
            return value;
        }
        const bool isList = spec.steps.at(step).endsWith("[]");
        const QByteArray key = spec.steps.at(step).chopped(isList ? 2 : 0);
        const Value &old = value[key];
        if (!old.isSet() && isList)
            return old.exists() ? value.with(key, Value::list({}, old.position())) : value;
        if (!old.isSet() && !spec.creates)
            return value;
        const Value created = step + 1 < spec.steps.size() ? Value::map({}, position) : Value();
        const Value child = changed(old.isSet() ? old : created, step + 1);
        return child.isSharedWith(old) ? value : value.with(key, child);
    }
};

} // namespace

QByteArrayList splitPath(const QByteArray &path, char separator)
{
    QByteArrayList steps;
    for (const QByteArray &part : path.sliced(path.startsWith(separator) ? 1 : 0).split(separator)) {
        if (!steps.isEmpty() && steps.last().endsWith('\\')) {
            steps.last().back() = separator;
            steps.last() += part;
        } else {
            steps.append(part);
        }
    }
    return steps;
}

FieldSpecs fieldSpecsIn(const Value &list)
{
    FieldSpecs specs;
    for (const Value &item : list.items())
        specs.append({Gvk::ofSelector(item), splitPath(item["path"].utf8(), '/'), item["create"].toBool()});
    return specs;
}

FieldSpecs mergedSpecs(BuildJob &job, const Field &entry, FieldSpecs specs, const FieldSpecs &more)
{
    for (const FieldSpec &spec : more) {
        if (!job.spend(entry, specs.size() / 10))
            break;
        const auto same = std::ranges::find_if(std::as_const(specs), [&](const FieldSpec &each) {
            return spec.type.selects(each.type) && each.steps == spec.steps && each.referent == spec.referent;
        });
        if (same == specs.cend())
            specs.append(spec);
        else if (same->creates != spec.creates)
            job.fail(entry,
                     phrase(u"The field %1 is already listed with create: %2. Write the same, or remove it here.",
                            spec.steps.join('/'), spec.creates ? "false" : "true"));
    }
    return specs;
}

FieldSpecs FieldLists::of(const QByteArray &edit) const
{
    return m_extended.value(edit, builtinFields(edit));
}

void FieldLists::extend(BuildJob &job, const Field &entry, const QByteArray &edit, const FieldSpecs &more)
{
    m_extended.insert(edit, mergedSpecs(job, entry, of(edit), more));
}

void FieldLists::add(BuildJob &job, const Field &configuration)
{
    for (const Field &list : configuration.members()) {
        if (list.key() != "nameReference") {
            extend(job, list, list.key(), fieldSpecsIn(list.value()));
            continue;
        }
        for (const Field &referent : list.items()) {
            FieldSpecs specs = fieldSpecsIn(referent["fieldSpecs"].value());
            for (FieldSpec &spec : specs)
                spec.referent = Gvk::ofSelector(referent.value());
            extend(job, referent, list.key(), specs);
        }
    }
}

void FieldLists::add(BuildJob &job, const Field &entry, const FieldLists &other)
{
    for (const auto &[edit, specs] : other.m_extended.asKeyValueRange())
        extend(job, entry, edit, specs.sliced(builtinFields(edit).size()));
}

void changeField(BuildJob &job, const Field &entry, ResourceSet &resources, qsizetype index, const FieldSpec &spec,
                 const FieldChange &change)
{
    if (spec.steps.size() > limits::nesting || spec.steps.contains(QByteArray()))
        job.fail(entry, u"The path of a field is too long, or has an empty step. Correct it."_s);
    if (!job.grow(entry, {spec.creates ? spec.steps.size() : 0, 0}))
        return;
    Resource &resource = resources.edit(index);
    const FieldWalk walk{job, entry, spec, change, resource.id, resource.positionOf({entry.file(), entry.position()})};
    resources.setValue(index, walk.changed(resource.value, 0));
}

void changeFields(BuildJob &job, const Field &entry, ResourceSet &resources, qsizetype index, const FieldSpecs &specs,
                  const FieldChange &change)
{
    job.spend(entry, 1 + specs.size() / 10);
    for (const FieldSpec &spec : specs) {
        if (spec.type.selects(resources.at(index).id.type))
            changeField(job, entry, resources, index, spec, change);
    }
}

} // namespace slipway::kustomize
