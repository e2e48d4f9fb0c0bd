// Follows `Load` in api/internal/target/kusttarget.go of kubernetes-sigs/kustomize.
#include "kustomize/kustomizationfile.h"

#include "kustomize/keys.h"

#include <algorithm>

namespace slipway::kustomize {
namespace {

void checkType(BuildJob &job, const Field &kustomization)
{
    const Field kind = kustomization["kind"];
    const Field apiVersion = kustomization["apiVersion"];
    const QByteArray wanted = "kustomize.config.k8s.io/"_ba + (isComponent(kustomization) ? "v1alpha1" : "v1beta1");
    if (!kind->isZero() && kind->utf8() != "Kustomization" && !isComponent(kustomization))
        job.fail(kind, u"Kustomize knows no such kind. Write Kustomization or Component."_s);
    if (!apiVersion->isZero() && apiVersion->utf8() != wanted)
        job.fail(apiVersion, phrase(u"Kustomize refuses this apiVersion. Write %1.", wanted));
    const auto saysNothing = [](const Value::Member &member) {
        return member.key == "kind" || member.key == "apiVersion" || member.value == Value("");
    };
    if (std::ranges::all_of(kustomization->members(), saysNothing))
        job.fail(kustomization, u"Kustomize refuses an empty kustomization. Write at least resources: []."_s);
}

} // namespace

bool isComponent(const Field &kustomization)
{
    return kustomization["kind"]->utf8() == "Component";
}

Field kustomizationOf(BuildJob &job, const Field &entry, const QString &folder)
{
    QStringList paths;
    for (const QStringView name : kustomizationNames) {
        const QString path = joinPath(folder, name.toString());
        const Sighting seen = job.look(path);
        if (!seen.isInBounds) {
            job.record.findings.append({Rule::FileUnread, entry.files().isEmpty() ? Place{path, {1, 1}} : entry.place(),
                                        phrase(u"%1 was not read: it leads beyond the folders that Slipway may read. "
                                               u"Put the file in place of the link.",
                                               path)});
            job.record.isPartial = true;
            return {};
        }
        if (seen.type == EntryType::File)
            paths.append(path);
    }
    const Field top(Value(nullptr, {1, 1}), paths.value(0, folder), {});
    const Field &blamed = entry.files().isEmpty() ? top : entry;
    if (paths.isEmpty())
        job.fail(blamed, phrase(u"The folder %1 has no kustomization.yaml. Add one, or list its files.", folder));
    if (paths.size() > 1)
        job.fail(top, phrase(u"This folder has %1. Remove all but one.", listed(paths)));
    const ManifestFilePtr file = job.hasFailed() ? nullptr : job.read(blamed, paths.first());
    if (!file)
        return {};
    job.record.findings += file->findings;
    if (hasErrors(file->findings))
        job.fail(
            blamed,
            phrase(u"Kustomize cannot read %1. Correct the YAML there.", fileAndLine(file->findings.first().place)));
    if (file->role != ManifestFile::Role::Kustomization) {
        job.record.isPartial = true;
        return {};
    }
    const Field kustomization = decodeKustomization(job, file->document->exists() ? file->document : top);
    checkType(job, kustomization);
    return job.hasFailed() ? Field() : kustomization;
}

} // namespace slipway::kustomize
