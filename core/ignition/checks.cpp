// Follows coreos/ignition, config/v3_5/types/: config.go, storage.go, file.go, unit.go and systemd.go.
#include "ignition/checks.h"

#include "ignition/checker.h"
#include "ignition/shape.h"
#include "ignition/unitfile.h"

#include <QDir>
#include <QSet>

#include <algorithm>

namespace slipway {
namespace {

void checkRepeats(const Shape &shape, const Field &object, IgnitionChecker &checker)
{
    QHash<QByteArray, QSet<QByteArray>> seenByKeySpace;
    for (const Shape &field : shape.fields) {
        if (!object.value()[field.name].exists())
            continue;
        if (field.type == Shape::Type::Object)
            checkRepeats(field, object[field.name], checker);
        if (!field.isList())
            continue;
        QSet<QByteArray> &seen = seenByKeySpace[field.keySpace.isEmpty() ? field.name : field.keySpace];
        for (const Field &entry : object[field.name].items()) {
            const QByteArray key = field.keyOf(entry.value());
            if (seen.contains(key) && !field.allowsRepeats)
                checker.refuse(entry, u"%1 is listed twice in this config. Remove one.", quoted(toText(key)));
            seen.insert(key);
            checkRepeats(field, entry, checker);
        }
    }
}

void checkReferences(const Field &ignition, IgnitionChecker &checker)
{
    checker.checkResource(ignition["config"]["replace"]);
    for (const Field &resource :
         ignition["config"]["merge"].items() + ignition["security"]["tls"]["certificateAuthorities"].items()) {
        checker.checkResource(resource);
        if (resource["source"]->isZero())
            checker.refuse(resource, u"This entry has no source. Add one, or remove the entry.");
    }
    for (const char *key : {"httpProxy", "httpsProxy"}) {
        if (const Field proxy = ignition["proxy"][key]; proxy->exists())
            checker.checkWebUrl(proxy);
    }
}

void checkUnitText(const Field &contents, const QString &name, IgnitionChecker &checker)
{
    if (const auto parsed = parseUnitFile(contents->utf8()); !parsed)
        checker.refuse(contents, u"The text of %1 is not a unit file: %2.", name, parsed.error());
}

/// Checks the units, and returns the paths at which their contents are written.
QSet<QString> checkUnits(const Field &units, IgnitionChecker &checker)
{

    QSet<QString> paths;
    for (const Field &unit : units.items()) {
        const QString name = unit["name"]->toString();
        if (!isUnitName(name))
            checker.refuse(unit["name"],
                           u"The unit name %1 has no type. End it in .service, .timer, .mount or the like.",
                           quoted(name));
        checkUnitText(unit["contents"], name, checker);
        if (!unit["contents"]->isZero())
            paths.insert(unitPath(name));
        for (const Field &dropIn : unit["dropins"].items()) {
            const QString dropInName = dropIn["name"]->toString();
            if (!dropInName.endsWith(u".conf"))
                checker.refuse(dropIn["name"], u"systemd would not read the drop-in %1. End its name in .conf.",
                               quoted(dropInName));
            checkUnitText(dropIn["contents"], dropInName, checker);
            if (!dropIn["contents"]->isZero())
                paths.insert(dropInPath(name, dropInName));
        }
    }
    return paths;
}

QSet<QByteArray> pathsOf(const Value &nodes)
{
    QSet<QByteArray> paths;
    for (const Value &node : nodes.items())
        paths.insert(node["path"].utf8());
    return paths;
}

void checkNode(const Field &node, const QSet<QByteArray> &links, const QSet<QString> &unitPaths,
               IgnitionChecker &checker)
{
    constexpr qint64 highestMode = 07777;
    constexpr qsizetype longestNodePath = 4096; // Linux cannot create a link with a longer path.
    const Field path = node["path"];
    checker.checkPath(path);
    if (const qint64 mode = node.value()["mode"].toInteger(); mode < 0 || mode > highestMode)
        checker.refuse(node["mode"], u"%1 is not a file mode. Write it in octal with a leading zero, such as 0644.",
                       mode);
    for (const char *key : {"user", "group"}) {
        if (const Value &owner = node.value()[key]; owner["id"].exists() && !owner["name"].isZero())
            checker.refuse(node[key], u"The %1 has both an id and a name. Keep one.", key);
    }
    if (unitPaths.contains(path->toString()))
        checker.refuse(path, u"A unit of this config is also written to %1. Keep one of the two.", path->utf8());
    const QByteArrayView start = QByteArrayView(path->utf8()).left(links.isEmpty() ? 0 : longestNodePath);
    for (qsizetype slash = start.indexOf('/'); slash >= 0; slash = start.indexOf('/', slash + 1)) {
        if (const QByteArrayView above = start.first(slash); links.contains(above.toByteArray()))
            checker.refuse(node, u"%1 lies below the link %2 of the same config. Use the link's target in the path.",
                           path->utf8(), above);
    }
}

void checkFile(const Field &file, IgnitionChecker &checker)
{
    checker.checkResource(file["contents"]);
    for (const Field &appended : file["append"].items())
        checker.checkResource(appended);
    if (file.value()["overwrite"].toBool() && !file.value()["contents"]["source"].exists())
        checker.refuse(file["overwrite"], u"\"overwrite: true\" needs contents.source. Add it, or remove overwrite.");
}

void checkLink(const Field &link, const QSet<QByteArray> &directories, IgnitionChecker &checker)
{
    const QString target = link["target"]->toString();
    const QString resolved =
        QDir::cleanPath(target.startsWith(u'/') ? target : link["path"]->toString() + u'/' + target);
    if (target.isEmpty())
        checker.refuse(link["target"], u"This link has no target. Add one.");
    else if (link["hard"]->toBool() && directories.contains(resolved.toUtf8()))
        checker.refuse(link, u"A hard link cannot point at a directory. Remove \"hard: true\".");
}

} // namespace

Findings findRepeatedEntries(const Field &config)
{
    IgnitionChecker checker;
    checkRepeats(spec3Shape(), config, checker);
    return checker.errors;
}

Findings checkIgnition(const Field &config, Version version)
{
    IgnitionChecker checker{version, findRepeatedEntries(config)};
    const Field storage = config["storage"];
    checkReferences(config["ignition"], checker);
    const QSet<QString> unitPaths = checkUnits(config["systemd"]["units"], checker);
    const QSet<QByteArray> links = pathsOf(storage.value()["links"]);
    const QSet<QByteArray> directories = pathsOf(storage.value()["directories"]);
    for (const Field &node : storage["directories"].items() + storage["files"].items() + storage["links"].items())
        checkNode(node, links, unitPaths, checker);
    for (const Field &file : storage["files"].items())
        checkFile(file, checker);
    for (const Field &link : storage["links"].items())
        checkLink(link, directories, checker);
    checkDevices(storage, checker);
    return checker.errors;
}

} // namespace slipway
