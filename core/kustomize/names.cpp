// Follows PrefixTransformer.go and SuffixTransformer.go in api/internal/builtins of kubernetes-sigs/kustomize.
#include "kustomize/names.h"

namespace slipway::kustomize {
namespace {

bool keepsItsName(const Gvk &type)
{
    return type.kind == "Namespace" || type.kind == "CustomResourceDefinition"
        || (type.kind == "APIService" && type.group == "apiregistration.k8s.io");
}

} // namespace

void addAffix(BuildJob &job, Affix affix, const Field &text, const FieldSpecs &specs, ResourceSet &resources)
{
    if (text->isZero())
        return;
    const FieldChange change = [&](const Value &old, Position position) {
        const QByteArray name = affix == Affix::Prefix ? text->utf8() + textOf(old) : textOf(old) + text->utf8();
        return job.grow(text, {1, name.size()}) ? Value(name, position) : old;
    };
    const QByteArrayList ownName{"metadata", "name"};
    for (const qsizetype index : resources.indexes()) {
        const Gvk type = resources.at(index).firstId().type;
        if (keepsItsName(type) || !job.spend(text, 1 + specs.size() / 10))
            continue;
        for (const FieldSpec &spec : specs) {
            if (!spec.type.selects(type))
                continue;
            if (spec.steps == ownName) {
                Resource &resource = resources.edit(index);
                (affix == Affix::Prefix ? resource.prefixes : resource.suffixes).append(text->utf8());
                resource.rememberId();
            }
            changeField(job, text, resources, index, spec, change);
        }
    }
}

} // namespace slipway::kustomize
