#include "review/unfinishedbases.h"

#include "host/disk.h"
#include "workspace/folders.h"
#include "workspace/workspace.h"

#include <QRegularExpression>

#include <algorithm>

namespace slipway {
namespace {

/// Only its name tells a base that nothing includes from an overlay.
bool isBaseEntryPoint(const EntryPoint &entry)
{
    const bool isBuilt = std::ranges::any_of(
        entry.files, [](const ManifestFilePtr &file) { return file->role == ManifestFile::Role::Kustomization; });
    return isBuilt && (nameOfFolder(entry.path) == u"base" || nameOfFolder(folderOf(entry.path)) == u"bases");
}

/// Whether the field, or an item of it, has a value that only keeps the place for another.
bool holdsStandIn(const Field &field, const QString &wanted)
{
    static const QRegularExpression standIn(uR"(\A[A-Z\d]+(_[A-Z\d]+)+\z|(?i)overlay|(patch|replace|change)[-_]?me)"_s);
    const auto isStandIn = [](const Value &value) { return standIn.match(value.toString()).hasMatch(); };
    const QString path = pathToText(field.path());
    if (path == wanted)
        return isStandIn(field.value()) || std::ranges::any_of(field->items(), isStandIn);
    return wanted.startsWith(path) && std::ranges::any_of(field.members() + field.items(), [&](const Field &part) {
               return holdsStandIn(part, wanted);
           });
}

} // namespace

Findings withUnfinishedBasesExcused(Findings findings, const Cluster &cluster)
{
    // A base that slipway.yaml or an Application names does reach its cluster as it is.
    if (!cluster.plan || cluster.plan->foundBy != FoundBy::Overlay || !hasErrors(findings))
        return findings;
    QHash<ObjectId, ObjectPtr> unfinished;
    for (const EntryPoint &entry : cluster.plan->entryPoints) {
        for (const ObjectPtr &object : isBaseEntryPoint(entry) ? entry.objects() : Objects())
            unfinished.insert(object->id, object);
    }
    for (Finding &finding : findings) {
        const ObjectPtr object = finding.isError() ? unfinished.value(finding.place.object) : nullptr;
        if (!object || finding.rule == Rule::SchemaUnknownField)
            continue;
        if (finding.rule == Rule::SchemaRequired || holdsStandIn(object->field(), finding.place.field)) {
            finding.severity = Severity::Warning;
            finding.message += u" This is a base, so an overlay may still do that."_s;
        }
    }
    return findings;
}

} // namespace slipway
