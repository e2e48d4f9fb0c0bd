#include "butane/translation.h"
#include "document/encoding.h"
#include "ignition/dataurl.h"
#include "ignition/gzip.h"

#include <QDir>

#include <algorithm>

namespace slipway {
namespace {

constexpr qsizetype mostTreeFiles = 10'000;
constexpr qsizetype mostEmbeddedBytes = qsizetype{64} << 20;

/// The shortest of percent-encoding, base64 and gzip.
FileEncoding shortestEncoding(const QByteArray &bytes, bool mayCompress)
{
    // Butane also counts the word "gzip", and Go's stream ends with an empty block that zlib leaves out.
    constexpr qsizetype wordGzip = 4;
    constexpr qsizetype emptyBlock = 5;
    const FileEncoding percent{.header = "data:,"};
    const FileEncoding base64{.header = "data:;base64,"};
    FileEncoding gzipped{.header = base64.header, .isGzipped = true};
    const auto base64Length = [&](qsizetype size) { return base64.header.size() + (size + 2) / 3 * 4; };

    const qsizetype percentLength = toDataUrl(bytes, percent).size();
    const qsizetype best = std::min(percentLength, base64Length(bytes.size()));
    if (mayCompress && base64Length(gzip(bytes).size() + emptyBlock) + wordGzip < best)
        return gzipped;
    return best < percentLength ? base64 : percent;
}

class Embedder
{
public:
    explicit Embedder(Translation &translation)
        : m_translation(translation)
    {
    }

    /// Every mapping below `field`, with its own sugar resolved.
    Value embed(const Field &field, const QString &nodePath = {});
    void addTree(const Field &tree, Value::Items &files);

private:
    Result<QString> insideFilesDir(const QString &local) const;
    Result<QByteArray> read(const QString &local);
    QByteArray readOrReport(const Field &local);
    Value withBytes(const Value &resource, const QByteArray &bytes, Position position, const QString &nodePath);
    Value embedResource(const Field &resource, const QString &nodePath);
    Value embedUnitText(const Field &unit);
    Value embedKeys(const Field &user);
    Result<void> addFolder(const Field &tree, const QString &local, const QString &target, Value::Items &files);
    Result<void> addTreeFile(const Field &tree, const QString &local, const QString &target, Value::Items &files);

    Translation &m_translation;
    qsizetype m_bytesRead = 0;
};

Result<QString> Embedder::insideFilesDir(const QString &local) const
{
    QString clean = QDir::cleanPath(u"./"_s + local);
    if (clean == u".." || clean.startsWith(u"../"))
        return failure(u"it lies outside the files dir");
    return clean;
}

Result<QByteArray> Embedder::read(const QString &local)
{
    Result<QByteArray> bytes = insideFilesDir(local).and_then(m_translation.localFiles.read);
    m_bytesRead += bytes.value_or(QByteArray()).size();
    if (m_bytesRead > mostEmbeddedBytes)
        return failure(u"this config takes in more than 64 MiB");
    return bytes;
}

QByteArray Embedder::readOrReport(const Field &local)
{
    const Result<QByteArray> bytes = read(local->toString());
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
    const FileEncoding encoding = shortestEncoding(bytes, m_translation.version.compresses && !isCompressedAlready);
    if (encoding.isGzipped)
        m_translation.result.gzippedPaths.append(nodePath);
    const Value embedded = resource.with("source", Value(toDataUrl(bytes, encoding), position));
    return isCompressedAlready ? embedded
                               : embedded.with("compression", Value(encoding.isGzipped ? "gzip" : "", position));
}

Value Embedder::embedResource(const Field &resource, const QString &nodePath)
{
    const Field local = resource["local"];
    const Field given = local->exists() ? local : resource["inline"];
    if (resource["source"]->exists() || (local->exists() && resource["inline"]->exists())) {
        m_translation.report(Rule::ButaneInvalid, resource[resource["source"]->exists() ? "source" : "inline"],
                             u"Only one of source, inline and local may be given. Remove the others.");
    }
    return withBytes(resource.value(), local->exists() ? readOrReport(local) : given->utf8(), given->position(),
                     nodePath);
}

Value Embedder::embedUnitText(const Field &unit)
{
    const Field local = unit["contentsLocal"];
    if (unit["contents"]->exists())
        m_translation.report(Rule::ButaneInvalid, local,
                             u"Only one of contents and contents_local may be given. Remove one.");
    return unit->with("contents", Value(withoutBadBytes(readOrReport(local)), local->position()));
}

Value Embedder::embedKeys(const Field &user)
{
    Value::Items keys = user["sshAuthorizedKeys"]->items();
    for (const Field &local : user["sshAuthorizedKeysLocal"].items()) {
        for (const QByteArray &line : readOrReport(local).replace("\r\n", "\n").split('\n')) {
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
        for (const Field &item : field.items())
            items.append(embed(item, item["path"]->toString()));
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
        return embedUnitText(field.holding(embedded));
    return field["sshAuthorizedKeysLocal"]->exists() ? embedKeys(field.holding(embedded)) : embedded;
}

Result<void> Embedder::addTreeFile(const Field &tree, const QString &local, const QString &target, Value::Items &files)
{
    const Position position = tree->position();
    const Value path(target, position);
    auto file = std::ranges::find(files, path, [](const Value &each) { return each["path"]; });
    if (file != files.end() && (*file)["contents"]["source"].exists()) {
        m_translation.report(Rule::ButaneInvalid, tree,
                             u"This tree has %1, which already has contents. Remove one of the two.", target);
        return {};
    }
    if (files.size() >= mostTreeFiles)
        return failure(u"it has more than %1 files", mostTreeFiles);
    if (file == files.end())
        file = files.insert(file, Value::map({{"path", path}}, position));
    return read(local).transform([&](const QByteArray &bytes) {
        *file = file->with("contents", withBytes((*file)["contents"], bytes, position, target));
        if (!(*file)["mode"].exists())
            *file = file->with("mode", Value(m_translation.localFiles.isExecutable(local) ? 0755 : 0644, position));
    });
}

Result<void> Embedder::addFolder(const Field &tree, const QString &local, const QString &target, Value::Items &files)
{
    const auto entries = m_translation.localFiles.list(local);
    if (!entries)
        return std::unexpected(entries.error());
    for (const DiskEntry &entry : *entries) {
        const QString source = QDir::cleanPath(joinPath(local, entry.name));
        if (entry.isLink) {
            m_translation.report(Rule::ButaneUnsupported, tree,
                                 u"%1 is a link, and Butane refuses links for OpenShift. Put a copy in its place.",
                                 source);
            continue;
        }
        const auto add = entry.type == EntryType::Folder ? &Embedder::addFolder : &Embedder::addTreeFile;
        if (auto added = (this->*add)(tree, source, joinPath(target, entry.name), files); !added)
            return added;
    }
    return {};
}

void Embedder::addTree(const Field &tree, Value::Items &files)
{
    const QString local = tree["local"]->toString();
    const QString target = tree["path"]->isZero() ? u"/"_s : QDir::cleanPath(tree["path"]->toString());
    if (local.isEmpty()) {
        m_translation.report(Rule::ButaneInvalid, tree, u"This tree names no folder. Add local.");
        return;
    }
    const auto added =
        insideFilesDir(local).and_then([&](const QString &folder) { return addFolder(tree, folder, target, files); });
    if (!added)
        m_translation.report(
            Rule::ButaneLocalFile, tree,
            u"Cannot take in the tree %1: %2. Correct the path, or set butaneFilesDir in slipway.yaml.", quoted(local),
            added.error());
}

} // namespace

Value withContentsEmbedded(const Field &config, Translation &translation)
{
    Embedder embedder(translation);
    const Value embedded = embedder.embed(config);
    Value::Items files = embedded["storage"]["files"].items();
    for (const Field &tree : config["storage"]["trees"].items())
        embedder.addTree(tree, files);
    return withValueAt(embedded, {"storage", "files"}, Value::list(files));
}

} // namespace slipway
