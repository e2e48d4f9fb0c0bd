// What may be read follows api/internal/loader/fileloader.go of kubernetes-sigs/kustomize.
#include "kustomize/job.h"

#include "document/positions.h"
#include "kustomize/namedfiles.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace slipway::kustomize {
namespace {

constexpr qsizetype mostResources = 50'000;
constexpr qint64 mostSteps = 20'000'000;
constexpr Weight mostWeight{.values = 10'000'000, .bytes = qint64{512} << 20};

bool isRemote(const QString &entry)
{
    static const QRegularExpression remote(uR"(\A(?:git::|\w+://|[a-z][\w-]*@|github\.com[/:])|\?ref=)"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    return entry.contains(remote);
}

Sighting sightingAt(const SourceTree &tree, const QString &path)
{
    const SourceTree::Entry entry = tree.entryAt(path);
    return {entry.type, entry.isInBounds, entry.real};
}

QStringList namesIn(const SourceTree &tree, const QString &folder)
{
    QStringList names;
    const QList<DiskEntry> entries = tree.list(folder).value_or(QList<DiskEntry>());
    for (const DiskEntry &entry : entries)
        names.append(entry.name);
    return names;
}

bool isAsSeen(const SourceTree &tree, const QString &path, const Sighting &seen)
{
    const Sighting now = sightingAt(tree, path);
    if (now.type != seen.type || now.isInBounds != seen.isInBounds || now.realPath != seen.realPath)
        return false;
    if (seen.names)
        return *seen.names == namesIn(tree, path);
    if (!seen.file)
        return true;
    const ManifestFilePtr file = tree.file(path).value_or(nullptr);
    return file == seen.file || (file && file->source.bytes == seen.file->source.bytes);
}

/// Of two sightings of a path, the one that read or listed it counts.
void addSightings(QHash<QString, Sighting> &sightings, QHash<QString, Sighting> more)
{
    if (more.size() > sightings.size())
        sightings.swap(more);
    for (const auto &[path, seen] : std::as_const(more).asKeyValueRange()) {
        if (seen.file || seen.names || !sightings.contains(path))
            sightings.insert(path, seen);
    }
}

qsizetype depthOf(const Value &value)
{
    qsizetype deepest = 0;
    for (const Value &item : value.items())
        deepest = std::max(deepest, 1 + depthOf(item));
    for (const Value::Member &member : value.members())
        deepest = std::max(deepest, 1 + depthOf(member.value));
    return deepest;
}

} // namespace

Weight weightOf(const Value &value)
{
    Weight weight{1, value.utf8().size()};
    for (const Value &item : value.items())
        weight += weightOf(item);
    for (const auto &[key, member] : value.members())
        weight += weightOf(member) + Weight{0, key.size()};
    return weight;
}

bool BuildRecord::holdsIn(const SourceTree &tree) const
{
    for (const auto &[path, seen] : inputs.asKeyValueRange()) {
        if (!isAsSeen(tree, path, seen))
            return false;
    }
    return true;
}

QStringList BuildRecord::changedPathsIn(const SourceTree &tree) const
{
    QStringList paths;
    for (const auto &[path, seen] : inputs.asKeyValueRange()) {
        if (!isAsSeen(tree, path, seen))
            paths.append(path);
    }
    return paths;
}

BuildJob::BuildJob(const SourceTree &tree, std::stop_token stop)
    : m_tree(tree)
    , m_stop(std::move(stop))
{
}

BuildJob BuildJob::branch() const
{
    BuildJob job = *this;
    job.record = {.openApi = record.openApi, .isPartial = record.isPartial, .hasFailed = record.hasFailed};
    return job;
}

void BuildJob::fail(const Field &entry, const QString &message)
{
    if (!std::exchange(record.hasFailed, true))
        record.findings.append({Rule::KustomizeFailed, entry.place(), message});
}

void BuildJob::failUnlessPartial(const Field &entry, const QString &message)
{
    if (!record.isPartial)
        fail(entry, message);
}

void BuildJob::leaveOut(const Field &entry, QStringView what)
{
    record.findings.append(
        {Rule::KustomizeNotBuilt, entry.place(),
         phrase(u"%1 is not built, so the results lack its effect. To build it with your own tool, add --kustomize.",
                what)});
}

void BuildJob::noteNamedFiles(const Field &entry)
{
    for (const QString &name : possiblePathsIn(entry.value())) {
        const QString path = pathOf(name);
        if (!spend(entry, 100) || look(path).type != EntryType::File)
            continue;
        if (const ManifestFilePtr file = read(entry, path))
            record.unbuilt.append({{path, {1, 1}}, Value(file->source.bytes)});
    }
}

void BuildJob::noteEdit(const Field &entry, const Value &content, const QByteArray &kind)
{
    if (record.isPartial && spend(entry, 100))
        record.unbuilt.append({entry.place(), content, kind});
}

void BuildJob::checkIds(const Field &entry, ResourceSet &resources)
{
    if (resources.size() > mostResources) {
        fail(entry,
             phrase(u"With this, the build has more than %1 objects. Include each base less often, or split "
                    "the kustomization.",
                    mostResources));
    } else if (const auto index = resources.takeDuplicate()) {
        fail(entry,
             phrase(u"With this, the build has the %1 twice. Remove or rename one; to change an object, patch it.",
                    resources.at(*index).id.title()));
    }
}

void BuildJob::include(const Field &entry, const BuildRecord &base)
{
    addSightings(record.inputs, base.inputs);
    // A base that is included twice says the same twice.
    const bool mayRepeat = record.realFolders.intersects(base.realFolders);
    record.realFolders += base.realFolders;
    record.findings += base.findings;
    record.slips += base.slips;
    record.unbuilt += base.unbuilt;
    if (mayRepeat) {
        record.findings = withoutRepeats(record.findings);
        record.slips = withoutRepeats(record.slips);
    }
    record.openApi = base.openApi;
    record.isPartial |= base.isPartial;
    record.hasFailed |= base.hasFailed;
    spend(entry, base.inputs.size() + 100 * base.unbuilt.size());
    grow(entry, base.weight);
}

QString BuildJob::pathOf(const QString &relative) const
{
    if (QDir::isAbsolutePath(relative))
        return m_tree.spelt(relative);
    QString path = m_tree.spelt(joinPath(folder, relative));
    if (!relative.contains(u".."))
        return path;
    // Where the folder was reached through a link, `..` starts from the link's target.
    const QString real = QDir::cleanPath(joinPath(m_tree.realPathOf(folder), relative));
    return m_tree.realPathOf(path) == m_tree.realPathOf(real) ? path : m_tree.spelt(real);
}

Sighting BuildJob::look(const QString &path)
{
    const auto known = record.inputs.constFind(path);
    return known != record.inputs.cend() ? *known : *record.inputs.insert(path, sightingAt(m_tree, path));
}

bool BuildJob::isOutOfReach(const Field &entry, const QString &relative)
{
    return isOutOfReach(entry, relative, look(pathOf(relative)));
}

bool BuildJob::isOutOfReach(const Field &entry, const QString &relative, const Sighting &seen)
{
    if (seen.type == EntryType::Missing && isRemote(relative)) {
        leaveOut(entry, u"This needs a download. It");
    } else if (!seen.isInBounds) {
        record.findings.append({Rule::FileUnread, entry.place(),
                                phrase(u"%1 was not read: it leads out of the git work tree or, outside git, too far "
                                       "above the PATH. Name a higher folder as the PATH.",
                                       quoted(relative))});
    } else {
        return false;
    }
    record.isPartial = true;
    return true;
}

ManifestFilePtr BuildJob::read(const Field &entry, const QString &path)
{
    look(path);
    const Result<ManifestFilePtr> file = m_tree.file(path);
    if (!file) {
        fail(entry, phrase(u"%1 cannot be read: %2. Correct the path, or remove this entry.", path, file.error()));
        return nullptr;
    }
    record.inputs[path].file = *file;
    return spend(entry, 1 + (*file)->source.bytes.size() / 100) ? *file : nullptr;
}

ManifestFilePtr BuildJob::load(const Field &entry, const QString &relative)
{
    if (hasFailed())
        return nullptr;
    const QString path = pathOf(relative);
    const Sighting seen = look(path);
    if (isOutOfReach(entry, relative, seen))
        return nullptr;
    if (seen.type == EntryType::File && !isWithin(seen.realPath, m_tree.realPathOf(folder))) {
        fail(entry,
             phrase(u"%1 leads out of this kustomization's folder, and Kustomize reads no file there. Move the "
                    "file in, or include a folder with a kustomization.",
                    quoted(relative)));
        return nullptr;
    }
    return read(entry, path);
}

Field BuildJob::loadDocument(const Field &entry)
{
    const ManifestFilePtr file = load(entry, entry->toString());
    if (!file)
        return {};
    const ParsedText parsed = parseDocuments(file->source.bytes, Dialect::Kubernetes, LastLine::AsWritten);
    if (const Findings errors = errorsOf(parsed.findings); !errors.isEmpty()) {
        const Place place{file->source.path, errors.first().place.position};
        fail(entry, phrase(u"%1 cannot be read. %2", fileAndLine(place), errors.first().message));
    }
    grow(entry, parsed.aliased);
    return {parsed.documents.value(0).root, file->source.path, {}};
}

QStringList BuildJob::list(const QString &path)
{
    look(path);
    return record.inputs[path].names.emplace(namesIn(m_tree, path));
}

LineIndex BuildJob::linesAround(const Field &entry)
{
    const Result<ManifestFilePtr> file = m_tree.file(entry.place().file);
    return file ? (*file)->lines.get() : LineIndex();
}

bool BuildJob::spend(const Field &entry, qint64 steps)
{
    m_steps += steps;
    record.hasFailed |= m_stop.stop_requested();
    if (m_steps > mostSteps)
        fail(entry,
             phrase(u"With this, the kustomization takes more than %1 steps. Include each component less often, "
                    "or give patches narrower targets.",
                    mostSteps));
    return !hasFailed();
}

bool BuildJob::grow(const Field &entry, const Weight &weight)
{
    record.weight += weight;
    m_weight += weight;
    if (m_weight.exceeds(mostWeight))
        fail(entry,
             phrase(u"With this, the build holds more than %1 values or 512 MiB. Include or copy less.",
                    mostWeight.values));
    return spend(entry, 1);
}

bool BuildJob::admit(const Field &entry, const Value &value, qsizetype depth)
{
    if (hasFailed() || !grow(entry, weightOf(value)))
        return false;
    if (depth + depthOf(value) > limits::nesting)
        fail(entry, phrase(u"This nests values more than %1 levels deep. Flatten them.", limits::nesting));
    return !hasFailed();
}

Value BuildJob::copy(const Field &from, Resource &into, qsizetype depth)
{
    if (!admit(from, from.value(), depth))
        return from.value();
    return withPositions(from.value(), [&](Position position) {
        return position.isKnown() ? into.positionOf({from.files().value(position.file), position}) : position;
    });
}

} // namespace slipway::kustomize
