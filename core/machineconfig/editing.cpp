#include "machineconfig/editing.h"

#include "ignition/config.h"
#include "ignition/dataurl.h"
#include "machineconfig/generators/generation.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace slipway {
namespace {

/// Every covered release reads this Ignition version.
constexpr QLatin1StringView additionSpec("3.4.0");

Value hashLike(const Value &old, const QByteArray &contents)
{
    const bool isShort = old.utf8().startsWith("sha256-");
    return (isShort ? "sha256-" : "sha512-")
        + QCryptographicHash::hash(contents, isShort ? QCryptographicHash::Sha256 : QCryptographicHash::Sha512).toHex();
}

Value specFor(const NodeAddition &addition)
{
    const Value config = withValueAt({}, {"ignition", "version"}, QString(additionSpec));
    switch (addition.type) {
    case NodeAddition::Type::File:
        return Value::map({{"config",
                            withValueAt(config, {"storage", "files", 0},
                                        inlineFile(addition.name, addition.contents, addition.mode))}});
    case NodeAddition::Type::Unit: {
        const Value unit = Value::map(
            {{"name", addition.name}, {"enabled", addition.isEnabled}, {"contents", unlessZero(addition.contents)}});
        return Value::map({{"config", withValueAt(config, {"systemd", "units", 0}, unit)}});
    }
    case NodeAddition::Type::KernelArguments:
        break;
    }
    return Value::map({{"kernelArguments", Value::strings(addition.name.simplified().split(u' '))}});
}

/// A part of an object's name, from the last part of a path or the first argument.
QString slugOf(const NodeAddition &addition)
{
    static const QRegularExpression other(u"[^a-z0-9]+"_s);
    constexpr qsizetype longest = 40;
    const bool isArguments = addition.type == NodeAddition::Type::KernelArguments;
    const QString subject = isArguments ? addition.name.simplified().section(u' ', 0, 0).section(u'=', 0, 0)
                                        : addition.name.section(u'/', -1);
    const QString slug = subject.toLower().left(longest).split(other, Qt::SkipEmptyParts).join(u'-');
    return slug.isEmpty() ? u"addition"_s : slug;
}

} // namespace

QList<EmbeddedFile> embeddedFilesIn(const Cluster &cluster, const QString &file)
{
    QList<EmbeddedFile> files;
    for (const ObjectPtr &object : cluster.index.copiesOf(kinds::machineConfig)) {
        if (!object->files.contains(file) || object->origin == Object::Origin::Butane)
            continue;
        for (const Field &entry : object->spec()["config"]["storage"]["files"].items()) {
            for (const Field &resource : QList<Field>{entry["contents"]} + entry["append"].items()) {
                if (resource["source"]->utf8().startsWith("data:") && resource["source"].place().file == file)
                    files.append({object, entry["path"]->toString(), resource});
            }
        }
    }
    return files;
}

Result<FileEdit> editEmbeddedFile(const Cluster &cluster, const EmbeddedFile &file, const QByteArray &contents)
{
    QList<ValueChange> changes{
        {file.resource["source"].path(), toDataUrl(contents, encodingOfResource(file.resource.value()))}};
    if (const Field hash = file.resource["verification"]["hash"]; hash->isString())
        changes.append({hash.path(), hashLike(hash.value(), contents)});
    return editObject(cluster, *file.object, changes);
}

Result<FileEdit> addToNodes(const Cluster &cluster, const NodeAddition &addition)
{
    if (addition.name.trimmed().isEmpty())
        return failure(u"Say what to add.");
    if (addition.roles.isEmpty())
        return failure(u"Choose at least one role.");
    const Value spec = specFor(addition);
    if (spec["config"].exists()) {
        const Findings faults = readIgnition({spec["config"], {}, {}}, {.acceptedVersions = {additionSpec}}).findings;
        if (!faults.isEmpty())
            return std::unexpected(faults.first().message);
    }

    const QString slug = slugOf(addition);
    QList<Value> configs;
    for (const QString &role : addition.roles) {
        const QString wanted = phrase(u"99-%1-%2", role, slug);
        QString name = wanted;
        for (int number = 2; cluster.find(kinds::machineConfig, name); ++number)
            name = phrase(u"%1-%2", wanted, number);
        configs.append(machineConfigManifest(name, role, spec));
    }
    return addManifest(cluster,
                       addition.roles.size() == 1 ? configs.first()["metadata"]["name"].toString() : u"99-"_s + slug,
                       configs);
}

} // namespace slipway
