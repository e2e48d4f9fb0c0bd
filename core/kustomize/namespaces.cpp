// Follows api/filters/namespace/namespace.go of kubernetes-sigs/kustomize.
#include "kustomize/namespaces.h"

namespace slipway::kustomize {

void setNamespace(BuildJob &job, const Field &name, const FieldSpecs &specs, const Field &settings,
                  ResourceSet &resources)
{
    const Field subjectMode = settings["setRoleBindingSubjects"];
    const QByteArray mode = subjectMode->isZero() ? "defaultOnly"_ba : subjectMode->utf8();
    if (mode != "defaultOnly" && mode != "allServiceAccounts" && mode != "none")
        job.fail(subjectMode, u"This is not a choice of subjects. Write defaultOnly, allServiceAccounts or none."_s);
    if (name->isZero())
        return;

    const bool keepsWritten = settings["unsetOnly"]->toBool();
    const FieldChange set = [&](const Value &old, Position position) {
        if (old == name.value() || (keepsWritten && !old.isZero()))
            return old;
        job.grow(name, {1, name->utf8().size()});
        return name->at(position);
    };
    const FieldChange setSubjects = [&](const Value &subjects, Position position) {
        return withEachChild(subjects, [&](const Value &subject) {
            const bool isMoved = mode == "defaultOnly" ? subject["name"].utf8() == "default"
                                                       : subject["kind"].utf8() == "ServiceAccount";
            const Value nameSpace = isMoved ? set(subject["namespace"], position) : subject["namespace"];
            return nameSpace.isSharedWith(subject["namespace"]) ? subject : subject.with("namespace", nameSpace);
        });
    };
    const FieldSpec own{.steps = {"metadata", "namespace"}, .creates = true};
    const QByteArrayList ownName{"metadata", "name"};
    const QByteArrayList ofSubjects{"subjects", "namespace"};
    const auto isBinding = [](const Gvk &type) {
        return type.kind == "RoleBinding" || type.kind == "ClusterRoleBinding";
    };

    for (const qsizetype index : resources.indexes()) {
        resources.edit(index).rememberId();
        const Gvk type = resources.at(index).id.type;
        if (!type.isClusterScoped())
            changeField(job, name, resources, index, own, set);
        if (isBinding(type) && mode != "none")
            changeField(job, name, resources, index, {.steps = {"subjects"}}, setSubjects);
        const bool isCore = type.group.isEmpty() && type.version == "v1";
        for (const FieldSpec &spec : specs) {
            if (spec.type.selects(type) && spec.steps != own.steps && (isCore || spec.steps != ownName)
                && !(isBinding(spec.type) && spec.steps == ofSubjects))
                changeField(job, name, resources, index, spec, set);
        }
        if (!job.spend(name, 1 + specs.size() / 10))
            return;
    }
    job.checkIds(name, resources);
}

} // namespace slipway::kustomize
