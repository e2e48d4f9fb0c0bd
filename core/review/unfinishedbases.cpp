#include "review/unfinishedbases.h"

#include "acm/fragments.h"
#include "host/disk.h"
#include "sources/sourcetree.h"
#include "workspace/folders.h"
#include "workspace/workspace.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace slipway {
namespace {

bool isBuiltEntryPoint(const EntryPoint &entry)
{
    return std::ranges::any_of(entry.files, isKustomization);
}

/// Only the names of its folders tell a base that nothing includes from an overlay.
bool isBaseFolder(const QString &path, const Sources &sources)
{
    const QStringList names = pathBelowRoot(prefixOfFolder(path), sources).split(u'/');
    return std::max(names.lastIndexOf(u"base"), names.lastIndexOf(u"bases")) > names.lastIndexOf(u"overlays")
        || nameOfFolder(path) == u"base" || nameOfFolder(folderOf(path)) == u"bases";
}

/// ZTP's generators look for their sources in a folder of this name.
bool isGeneratorSource(const Object &object, const Sources &sources)
{
    return sources.tree->realPathOf(object.file).contains(u"/source-crs/");
}

/// Whether the field, or an item of it, has a value that only keeps the place for another.
bool holdsStandIn(const Value &value)
{
    static const QRegularExpression standIn(
        uR"(\A[A-Z\d]+(_[A-Z\d]+)+\z|\$\{?\w|(?i)overlay|(patch|replace|change)[-_]?me)"_s);
    const auto isStandIn = [](const Value &each) { return standIn.match(each.toString()).hasMatch(); };
    return isStandIn(value) || std::ranges::any_of(value.items(), isStandIn);
}

bool mayBeSuppliedByPatch(const Finding &finding, const Object &object)
{
    return finding.rule == Rule::SchemaRequired
        || (finding.rule != Rule::SchemaUnknownField
            && holdsStandIn(fieldAtText(object.field(), finding.place.field).value()));
}

/// A policy may also ask only for a part of an object that exists, or for any object of a kind.
bool comesOfBeingPartial(const Finding &finding, const Object &object)
{
    constexpr std::array ofWholeObjects{Rule::ClusterPolicy, Rule::PoolSelectsNothing, Rule::ProfileInvalid};
    return (std::ranges::contains(ofWholeObjects, finding.rule) && acm::isFragment(object))
        || (finding.place.field == u"metadata.name" && object.name.isEmpty());
}

} // namespace

Findings withUnfinishedBasesExcused(Findings findings, const Cluster &cluster)
{
    // What slipway.yaml or an Application names does reach its cluster as it is.
    if (!cluster.plan || cluster.plan->foundBy == FoundBy::Settings || cluster.plan->foundBy == FoundBy::Application
        || !hasErrors(findings))
        return findings;
    QHash<ObjectId, ObjectPtr> ofBases;
    QHash<std::pair<ObjectId, QString>, ObjectPtr> asWritten;
    for (const EntryPoint &entry : cluster.plan->entryPoints) {
        const bool isBuilt = isBuiltEntryPoint(entry);
        const bool isBase = isBuilt && isBaseFolder(entry.path, *cluster.sources);
        for (const ObjectPtr &object : entry.objects()) {
            if (isBase)
                ofBases.insert(object->id, object);
            else if (!isBuilt)
                asWritten.insert({object->id, object->file}, object);
        }
    }
    for (Finding &finding : findings) {
        if (!finding.isError())
            continue;
        const ObjectPtr base = ofBases.value(finding.place.object);
        const ObjectPtr written = asWritten.value({finding.place.object, finding.place.file});
        if (base && mayBeSuppliedByPatch(finding, *base)) {
            finding.severity = Severity::Warning;
            finding.message += u" This is a base, so an overlay may still do that."_s;
        } else if (written && (mayBeSuppliedByPatch(finding, *written) || comesOfBeingPartial(finding, *written))
                   && isGeneratorSource(*written, *cluster.sources)) {
            finding.severity = Severity::Warning;
            finding.message += u" This is a source for policies, so it need not be whole."_s;
        }
    }
    return findings;
}

} // namespace slipway
