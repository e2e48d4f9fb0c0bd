#include "export/sourcechecks.h"

#include "host/disk.h"
#include "sources/kustomization.h"

#include <algorithm>

namespace slipway {
namespace {

/// Two objects with no `---` between them repeat both `kind` and `metadata`, and two lists `kind` and `items`.
Findings findMissingSeparators(const Cluster &cluster)
{
    Findings secondKinds;
    QSet<std::pair<QString, ObjectId>> withSecondBody;
    for (const Finding &finding : cluster.findings) {
        const Place &place = finding.place;
        if (finding.rule != Rule::YamlDuplicateKey || cluster.sources->isDumpFile(place.file))
            continue;
        if (place.field == u"kind")
            secondKinds.append(finding);
        else if (place.field == u"metadata" || place.field == u"items")
            withSecondBody.insert({place.file, place.object});
    }
    Findings errors;
    for (const Finding &kind : std::as_const(secondKinds)) {
        if (withSecondBody.contains({kind.place.file, kind.place.object}))
            errors.append(
                Finding(
                    kind.rule, kind.place,
                    u"A second object starts here with no --- before it, so the first would be lost. Add that line."_s)
                    .as(Severity::Error));
    }
    return errors;
}

Finding notAsBuilt(const Place &place, const QString &message)
{
    return Finding(Rule::KustomizeNotBuilt, place, message).as(Severity::Error);
}

/// Kustomizations that only list files stand for those files. They must list all that are there, and no others.
Findings checkListedFiles(const ParsedRoot &root, const QSet<QString> &exportedFiles)
{
    const auto isKustomization = [](const ManifestFilePtr &file) {
        return file->role == ManifestFile::Role::Kustomization;
    };
    if (!root.isFolder || root.built || std::ranges::none_of(root.files, isKustomization))
        return {};
    // By real path. A kustomization also stands for its folder.
    QHash<QString, ManifestFilePtr> files;
    for (const ManifestFilePtr &file : root.files) {
        files.insert(realPath(file->source.path), file);
        if (isKustomizationName(fileNameOf(file->source.path)))
            files.insert(realPath(pathFrom(*file, u"."_s)), file);
    }

    Findings errors;
    const ManifestFilePtr top = files.value(root.realFolder());
    QList<ManifestFilePtr> pending = top ? QList{top} : root.files;
    QSet<const ManifestFile *> reached;
    while (!pending.isEmpty()) {
        const ManifestFilePtr file = pending.takeFirst();
        if (reached.contains(file.get()))
            continue;
        reached.insert(file.get());
        for (const Field &entry : isKustomization(file) ? file->document["resources"].items() : QList<Field>()) {
            if (const ManifestFilePtr listed = files.value(realPath(pathFrom(*file, entry->toString()))))
                pending.append(listed);
            else
                errors.append(notAsBuilt(entry.place(),
                                         phrase(u"%1 is no manifest or kustomization of the workspace, so the export "
                                                u"would lack it. Correct this entry, or remove it.",
                                                quoted(entry->toString()))));
        }
    }
    for (const ManifestFilePtr &file : root.files) {
        if (!file->objects.isEmpty() && exportedFiles.contains(file->source.path) && !reached.contains(file.get()))
            errors.append(notAsBuilt({.file = file->source.path, .position = {1, 1}},
                                     u"The kustomization does not list this file, but the export would hold it. List "
                                     "it, move it away, or export with --kustomize."_s));
    }
    return errors;
}

Findings checkKustomizations(const Cluster &cluster)
{
    Findings errors;
    for (const Finding &finding : cluster.findings) {
        if (finding.rule == Rule::KustomizeNotBuilt)
            errors.append(finding.as(Severity::Error));
    }
    if (!errors.isEmpty())
        return errors;
    // These lack the files that Butane takes in, which may look like manifests.
    QSet<QString> exportedFiles;
    for (const ManifestFilePtr &file : cluster.files)
        exportedFiles.insert(file->source.path);
    for (const ParsedRoot &root : cluster.sources->roots)
        errors += checkListedFiles(root, exportedFiles);
    return errors;
}

} // namespace

Findings withSourceErrors(Findings findings, const Cluster &cluster)
{
    const Findings errors = findMissingSeparators(cluster) + checkKustomizations(cluster);
    QMultiHash<std::pair<QString, int>, Rule> rulesByLine;
    for (const Finding &error : errors)
        rulesByLine.insert({error.place.file, error.place.position.line}, error.rule);
    findings.removeIf([&](const Finding &finding) {
        return rulesByLine.contains({finding.place.file, finding.place.position.line}, finding.rule);
    });
    return findings + errors;
}

} // namespace slipway
