// Follows coreos/butane, base/v0_6/translate.go and base/util/url.go.
#include "butane/translation.h"
#include "document/encoding.h"
#include "ignition/dataurl.h"
#include "ignition/gzip.h"

#include <QDir>
#include <QHash>

#include <algorithm>

namespace slipway {
namespace {

struct EmbeddedSource {
    QByteArray url;
    bool isGzipped = false;
};

/// Encodes the bytes in the shortest of three ways: percent-encoding, base64, or gzip and base64.
EmbeddedSource shortestSource(const QByteArray &bytes, bool mayCompress)
{
    // Butane also counts the word "gzip", and Go's stream ends with an empty block that zlib leaves out.
    constexpr qsizetype wordGzip = 4;
    constexpr qsizetype emptyBlock = 5;
    const FileEncoding percent{.header = "data:,"};
    const FileEncoding base64{.header = "data:;base64,"};

    const auto base64Length = [&](qsizetype size) { return base64.header.size() + (size + 2) / 3 * 4; };

    const QByteArray percentUrl = toDataUrl(bytes, percent);
    const qsizetype best = std::min(percentUrl.size(), base64Length(bytes.size()));
    // A gzip stream has a header and a trailer, so compressing a short text cannot help.
    constexpr qsizetype gzipFrame = 18;
    if (mayCompress && bytes.size() > gzipFrame) {
        if (const QByteArray packed = gzip(bytes); base64Length(packed.size() + emptyBlock) + wordGzip < best)
            return {toDataUrl(packed, base64), true};
    }
    return {best < percentUrl.size() ? toDataUrl(bytes, base64) : percentUrl};
}

class Embedder
{
public:
    explicit Embedder(Translation &translation)
        : m_translation(translation)
    {
    }

    /// Resolves Butane's own keys, such as `inline` and `local`, in every mapping below `field`.
    Value embed(const Field &field, const QString &nodePath = {});
    /// Returns the listed files, followed by the files of the trees.
    Value::Items withTreeFiles(const Value::Items &listed, const Field &trees);

private:
    /// Counts `more` towards the limit. Going over it is reported once, and after that nothing more is embedded.
    bool countTowardsLimit(Intake more, const Field &field);
    Result<QString> insideFilesDir(const QString &local) const;
    Result<QByteArray> read(const QString &local, const Field &field, const QString &target);
    QByteArray readOrReport(const Field &local, const QString &target);
    Value withBytes(const Value &resource, const QByteArray &bytes, Position position, const QString &nodePath);
    Value embedResource(const Field &resource, const QString &nodePath);
    Value embedUnitText(const Field &unit, const QString &name);
    Value embedKeys(const Field &user);
    void addTree(const Field &tree);
    Result<void> addFolder(const Field &tree, const QString &local, const QString &target);
    Result<void> addTreeFile(const Field &tree, const QString &local, const QString &target);

    Translation &m_translation;
    bool m_isPastLimit = false;
    Value::Items m_files;
    QHash<QString, qsizetype> m_indexByPath;
};

bool Embedder::countTowardsLimit(Intake more, const Field &field)
{
    constexpr Intake most = limits::butaneIntake;
    Intake &intake = m_translation.result.intake;
    if (!m_isPastLimit && (intake.bytes + more.bytes > most.bytes || intake.entries + more.entries > most.entries)) {
        m_isPastLimit = true;
        m_translation.report(Rule::ButaneLocalFile, field,
                             u"With this, the workspace's Butane files take in more than 64 MiB, or more than %1 files "
                             u"and folders. Take in less: a MachineConfig holds about 1 MiB.",
                             most.entries);
    }
    if (m_isPastLimit)
        return false;
    intake.bytes += more.bytes;
    intake.entries += more.entries;
    return true;
}

Result<QString> Embedder::insideFilesDir(const QString &local) const
{
    QString clean = QDir::cleanPath(u"./"_s + local);
    if (clean == u".." || clean.startsWith(u"../"))
        return failure(u"it lies outside the files dir");
    return clean;
}

/// Once the limit has been exceeded and reported, every file reads as empty.
Result<QByteArray> Embedder::read(const QString &local, const Field &field, const QString &target)
{
    return insideFilesDir(local).and_then(m_translation.localFiles.read).transform([&](const QByteArray &bytes) {
        if (m_translation.localFiles.isHidden(local))
            m_translation.result.fromHiddenFiles.insert(target);
        return countTowardsLimit({.bytes = bytes.size()}, field) ? bytes : QByteArray();
    });
}

QByteArray Embedder::readOrReport(const Field &local, const QString &target)
{
    if (!countTowardsLimit({.entries = 1}, local))
        return {};
    const Result<QByteArray> bytes = read(local->toString(), local, target);
    if (!bytes) {
        m_translation.report(Rule::ButaneLocalFile, local,
                             u"Cannot take in %1: %2. Correct the path, or set butaneFilesDir in slipway.yaml.",
                             quoted(local->toString()), bytes.error());
    }
    return bytes.value_or(QByteArray());
}

Value Embedder::withBytes(const Value &resource, const QByteArray &bytes, Position position, const QString &nodePath)
{
    const bool isCompressedAlready = !resource["compression"].isZero();
    const auto [url, isGzipped] = shortestSource(bytes, m_translation.version.compresses && !isCompressedAlready);
    if (isGzipped)
        m_translation.result.gzippedPaths.append(nodePath);
    const Value embedded = resource.with("source", Value(url, position));
    return isCompressedAlready ? embedded : embedded.with("compression", Value(isGzipped ? "gzip" : "", position));
}

Value Embedder::embedResource(const Field &resource, const QString &nodePath)
{
    const Field local = resource["local"];
    const Field given = local->exists() ? local : resource["inline"];
    if (resource["source"]->exists() || (local->exists() && resource["inline"]->exists())) {
        m_translation.report(Rule::ButaneInvalid, resource[resource["source"]->exists() ? "source" : "inline"],
                             u"Only one of source, inline and local may be given. Remove the others.");
    }
    QByteArray bytes;
    if (local->exists())
        bytes = readOrReport(local, nodePath);
    else if (countTowardsLimit({.bytes = given->utf8().size()}, given))
        bytes = given->utf8();
    return withBytes(resource.value(), bytes, given->position(), nodePath);
}

Value Embedder::embedUnitText(const Field &unit, const QString &name)
{
    const Field local = unit["contentsLocal"];
    if (unit["contents"]->exists())
        m_translation.report(Rule::ButaneInvalid, local,
                             u"Only one of contents and contents_local may be given. Remove one.");
    return unit->with("contents", Value(withoutBadBytes(readOrReport(local, name)), local->position()));
}

Value Embedder::embedKeys(const Field &user)
{
    Value::Items keys = user["sshAuthorizedKeys"]->items();
    for (const Field &local : user["sshAuthorizedKeysLocal"].items()) {
        for (const QByteArray &line : readOrReport(local, u"passwd"_s).replace("\r\n", "\n").split('\n')) {
            if (!line.isEmpty())
                keys.append(Value(withoutBadBytes(line), local->position()));
        }
    }
    return user->with("sshAuthorizedKeys", Value::list(keys));
}

Value Embedder::embed(const Field &field, const QString &nodePath)
{
    if (field->isList()) {
        Value::Items items;
        for (const Field &item : field.items()) {
            // What is appended belongs to its file, and a drop-in to its unit.
            const QString own = item[field.key() == "units" ? "name" : "path"]->toString();
            items.append(embed(item, own.isEmpty() ? nodePath : own));
        }
        return Value::list(items, field->position());
    }
    if (!field->isMap() || field.key() == "metadata")
        return field.value();
    if (field["inline"]->exists() || (field["local"]->exists() && field.key() != "trees"))
        return embedResource(field, nodePath);
    Value embedded = field.value();
    for (const Field &member : field.members())
        embedded = embedded.with(member.key(), embed(member, nodePath));
    if (field["contentsLocal"]->exists())
        return embedUnitText(field.holding(embedded), nodePath);
    return field["sshAuthorizedKeysLocal"]->exists() ? embedKeys(field.holding(embedded)) : embedded;
}

Result<void> Embedder::addTreeFile(const Field &tree, const QString &local, const QString &target)
{
    const Position position = tree->position();
    if (!m_indexByPath.contains(target)) {
        m_indexByPath.insert(target, m_files.size());
        m_files.append(Value::map({{"path", Value(target, position)}}, position));
    }
    Value &file = m_files[m_indexByPath.value(target)];
    if (file["contents"]["source"].exists()) {
        m_translation.report(Rule::ButaneInvalid, tree,
                             u"This tree has %1, which already has contents. Remove one of the two.", target);
        return {};
    }
    return read(local, tree, target).transform([&](const QByteArray &bytes) {
        file = file.with("contents", withBytes(file["contents"], bytes, position, target));
        if (!file["mode"].exists())
            file = file.with("mode", Value(m_translation.localFiles.isExecutable(local) ? 0755 : 0644, position));
    });
}

Result<void> Embedder::addFolder(const Field &tree, const QString &local, const QString &target)
{
    if (local.count(u'/') > limits::folderDepth)
        return failure(u"it is more than %1 folders deep", limits::folderDepth);
    const auto entries = m_translation.localFiles.list(local);
    if (!entries)
        return std::unexpected(entries.error());
    countTowardsLimit({.entries = entries->size()}, tree);
    for (const DiskEntry &entry : *entries) {
        if (m_isPastLimit)
            break;
        const QString source = QDir::cleanPath(joinPath(local, entry.name));
        if (entry.hasBadName)
            return failure(u"the name of %1 is not UTF-8", source);
        if (entry.isLink) {
            m_translation.report(Rule::ButaneUnsupported, tree,
                                 u"%1 is a link, and Butane refuses links for OpenShift. Put a copy in its place.",
                                 source);
            continue;
        }
        const auto add = entry.type == EntryType::Folder ? &Embedder::addFolder : &Embedder::addTreeFile;
        if (auto added = (this->*add)(tree, source, joinPath(target, entry.name)); !added)
            return added;
    }
    return {};
}

void Embedder::addTree(const Field &tree)
{
    const QString local = tree["local"]->toString();
    const QString target = tree["path"]->isZero() ? u"/"_s : QDir::cleanPath(tree["path"]->toString());
    if (local.isEmpty()) {
        m_translation.report(Rule::ButaneInvalid, tree, u"This tree names no folder. Add local.");
        return;
    }
    const auto added =
        insideFilesDir(local).and_then([&](const QString &folder) { return addFolder(tree, folder, target); });
    if (!added)
        m_translation.report(
            Rule::ButaneLocalFile, tree,
            u"Cannot take in the tree %1: %2. Correct the path, or set butaneFilesDir in slipway.yaml.", quoted(local),
            added.error());
}

Value::Items Embedder::withTreeFiles(const Value::Items &listed, const Field &trees)
{
    m_files = listed;
    for (qsizetype index = 0; index < listed.size(); ++index)
        m_indexByPath.insert(listed[index]["path"].toString(), index);
    for (const Field &tree : trees.items()) {
        if (countTowardsLimit({.entries = 1}, tree))
            addTree(tree);
    }
    return m_files;
}

} // namespace

Value withContentsEmbedded(const Field &config, Translation &translation)
{
    Embedder embedder(translation);
    const Value embedded = embedder.embed(config);
    const Value::Items files = embedder.withTreeFiles(embedded["storage"]["files"].items(), config["storage"]["trees"]);
    return withValueAt(embedded, {"storage", "files"}, Value::list(files));
}

} // namespace slipway
