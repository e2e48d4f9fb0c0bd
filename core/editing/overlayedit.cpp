#include "editing/overlayedit.h"

#include "document/encoding.h"
#include "document/patch.h"
#include "document/yamlwriter.h"
#include "host/disk.h"
#include "kustomize/builder.h"
#include "workspace/workspace.h"

#include <algorithm>

namespace slipway {
namespace {

const Object &asWritten(const Object &object)
{
    return object.source ? asWritten(*object.source) : object;
}

bool isSameSource(const Object &one, const Object &other)
{
    const Object &written = asWritten(one);
    return written.id == asWritten(other).id && written.file == asWritten(other).file && one.name == other.name;
}

Value changed(Value value, const QList<ValueChange> &changes)
{
    for (const auto &[path, wanted] : changes)
        value = withValueAt(value, path, wanted);
    return value;
}

/// What the kustomization would build for the object after the edit. Absent if it would build no such object.
Value builtAfter(const QList<FileEdit> &edits, const Cluster &cluster, const ManifestFile &kustomization,
                 const Object &object)
{
    const Sources &before = *cluster.sources;
    QHash<QString, QByteArray> unsaved = before.unsaved;
    for (const FileEdit &edit : edits)
        unsaved.insert(edit.file, applied(decoded(before.bytesOf(edit.file)), edit.edit));
    const Result<SourcesPtr> after = edits.isEmpty()
        ? cluster.sources
        : readSources(before.request,
                      {.unsaved = unsaved, .previous = cluster.workspace->sources, .trustsPreviousDisk = true});
    for (const ObjectPtr &built :
         after ? buildKustomization(**after, folderOf(kustomization.source.path)).objects : Objects()) {
        if (isSameSource(*built, object))
            return built->value;
    }
    return {};
}

/// The smallest merge patch, for a kind whose lists Kustomize replaces whole.
Value mergePatchBetween(const Value &before, const Value &after)
{
    if (!before.isMap() || !after.isMap())
        return after;
    Value::Members members;
    for (const auto &[key, value] : after.members()) {
        if (value != before[key])
            members.append({key, mergePatchBetween(before[key], value)});
    }
    for (const Value::Member &member : before.members()) {
        if (!after[member.key].exists())
            members.append({member.key, nullptr});
    }
    return Value::map(members);
}

class DeliveredEditor
{
public:
    DeliveredEditor(const Cluster &cluster, const ManifestFile &kustomization, const Object &object,
                    const QList<ValueChange> &changes)
        : m_cluster(cluster)
        , m_kustomization(kustomization)
        , m_object(object)
        , m_changes(changes)
        , m_before(object.origin == Object::Origin::Manifest ? object.value
                                                             : builtAfter({}, cluster, kustomization, object))
        , m_wanted(changed(m_before, changes))
    {
    }

    /// The first edit of a written document that gives what is wanted, the last patch first.
    std::optional<FileEdit> inOwner() const
    {
        if (m_object.origin == Object::Origin::Manifest) {
            const Result<FileEdit> edit = editFields(m_cluster, m_object.field(), m_changes);
            return edit ? std::optional(*edit) : std::nullopt;
        }
        for (const Field &document : ownerCandidates()) {
            if (const Result<FileEdit> edit = editFields(m_cluster, document, m_changes); works(edit))
                return *edit;
            if (const Result<FileEdit> edit = editFields(m_cluster, document, asPatchChanges(document.value()));
                works(edit))
                return *edit;
        }
        return std::nullopt;
    }

    /// A new patch file in the kustomization's folder.
    std::optional<FileEdit> asNewPatch() const
    {
        const Object &written = asWritten(m_object);
        const Value identity = Value::map({{"name", written.name}, {"namespace", unlessZero(written.nameSpace)}});
        const Value difference = mergePatchBetween(m_before, m_wanted);
        Value merge =
            Value::map({{"apiVersion", written.value["apiVersion"]}, {"kind", written.kind}, {"metadata", identity}});
        for (const auto &[key, value] : difference.members())
            merge = merge.with(key, key == "metadata" ? Value::map(identity.members() + value.members()) : value);
        // A merge cannot take an item out of a keyed list, and a JSON patch can.
        const Value target = identity.with("kind", written.kind);
        return newPatch(merge, {}).or_else(
            [&] { return newPatch(patchAsJson(patchBetween(m_before, m_wanted)), target); });
    }

private:
    /// The documents of merge patches that wrote the changed fields, and then the object as written.
    QList<Field> ownerCandidates() const
    {
        const Object &written = asWritten(m_object);
        QStringList files;
        for (const ValueChange &change : m_changes)
            files.append(fieldAt(m_object.field(), change.path).place().file);
        files.removeDuplicates();
        QList<Field> documents;
        for (const QString &file : std::as_const(files)) {
            for (const ParsedDocument &document : parseDocuments(m_cluster.sources->bytesOf(file)).documents) {
                const bool isWritten = file == written.file && document.root.position() == written.value.position();
                if (document.root["kind"].utf8() == written.kind && !isWritten)
                    documents.append({document.root, file, m_object.id});
            }
        }
        if (written.origin == Object::Origin::Manifest)
            documents.append(written.field());
        return documents;
    }

    /// In a patch, a null removes a key, and a list must be written whole.
    QList<ValueChange> asPatchChanges(const Value &patch) const
    {
        QList<ValueChange> changes;
        for (const ValueChange &change : m_changes) {
            const auto firstIndex = std::ranges::find_if_not(change.path, &PathStep::isKey);
            const FieldPath path(change.path.begin(), firstIndex);
            const Value wanted = valueAt(m_wanted, path);
            if (wanted.exists() ? wanted != valueAt(patch, path) : valueAt(m_before, path).exists())
                changes.append({path, wanted.exists() ? wanted : Value(nullptr)});
        }
        return changes;
    }

    std::optional<FileEdit> newPatch(const Value &patch, const Value &target) const
    {
        const QString stem = phrase(u"%1-%2-patch", m_object.kind, asWritten(m_object).name).toLower();
        FileEdit edit = newFileIn(m_cluster, folderOf(m_kustomization.source.path), stem, toOrderedYaml(patch));
        const Result<FileEdit> listing = appendToList(
            m_cluster, m_kustomization, "patches", Value::map({{"path", fileNameOf(edit.file)}, {"target", target}}));
        if (!listing)
            return std::nullopt;
        edit.alongside = {*listing};
        return works(edit) ? std::optional(edit) : std::nullopt;
    }

    bool works(const Result<FileEdit> &edit) const
    {
        return edit && m_before.exists()
            && builtAfter(QList{*edit} + edit->alongside, m_cluster, m_kustomization, m_object) == m_wanted;
    }

    const Cluster &m_cluster;
    const ManifestFile &m_kustomization;
    const Object &m_object;
    const QList<ValueChange> &m_changes;
    Value m_before; ///< Without what an Application adds to the build.
    Value m_wanted;
};

QStringList otherUsersOf(const QString &file, const Cluster &cluster)
{
    QStringList names;
    for (const ClusterPlanPtr &plan : cluster.workspace->plans) {
        const auto uses = [&](const EntryPoint &entry) { return entry.usedFiles.contains(file); };
        if (plan->name != cluster.name && std::ranges::any_of(plan->entryPoints, uses))
            names.append(plan->name);
    }
    return names;
}

} // namespace

ManifestFilePtr kustomizationDelivering(const Object &object, const Cluster &cluster)
{
    const auto delivers = [&](const ManifestFilePtr &file) {
        return file->role == ManifestFile::Role::Kustomization
            && std::ranges::contains(file->objects, &object, &ObjectPtr::get);
    };
    const auto found = std::ranges::find_if(cluster.files, delivers);
    return found == cluster.files.end() ? nullptr : *found;
}

Result<FileEdit> editDelivered(const Cluster &cluster, const ManifestFile &kustomization, const Object &object,
                               const QList<ValueChange> &changes)
{
    const DeliveredEditor editor(cluster, kustomization, object, changes);
    std::optional<FileEdit> edit = editor.inOwner().or_else([&] { return editor.asNewPatch(); });
    if (!edit)
        return failure(u"%1 is changed by later steps of %2, so no simple edit gives this. Edit the text.",
                       object.title(), cluster.sources->withShortPaths(kustomization.source.path));
    edit->sharedWith = otherUsersOf(edit->file, cluster);
    // A base above the open folder may serve clusters that Slipway does not see.
    const bool mayBeShared = !edit->sharedWith.isEmpty() || !cluster.sources->ownPaths.contains(edit->file);
    if (mayBeShared && edit->alongside.isEmpty() && otherUsersOf(kustomization.source.path, cluster).isEmpty()) {
        if (const std::optional<FileEdit> patch = editor.asNewPatch())
            edit->narrower = std::make_shared<const FileEdit>(*patch);
    }
    return *edit;
}

Result<FileEdit> appendToList(const Cluster &cluster, const ManifestFile &kustomization, const QByteArray &key,
                              const Value &item)
{
    const Field &document = kustomization.document;
    const qsizetype count = document[key]->items().size();
    if (!document->isMap())
        return failure(u"%1 cannot be read. Fix that first.",
                       cluster.sources->withShortPaths(kustomization.source.path));
    return editFields(cluster, document,
                      {count == 0 ? ValueChange{{key}, Value::list({item})} : ValueChange{{key, count}, item}});
}

} // namespace slipway
