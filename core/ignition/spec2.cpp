// Follows openshift/machine-config-operator, pkg/controller/common/helpers.go.
#include "ignition/spec2.h"

#include "finding/phrase.h"

#include <QDir>

#include <algorithm>
#include <ranges>

namespace slipway {
namespace {

void refuse(const Field &field, const QString &message, Findings &errors)
{
    errors.append({Rule::MachineConfigIgnition, field.place(), message});
}

Value convertNode(const Field &node, Findings &errors)
{
    if (node["filesystem"]->utf8() != "root")
        refuse(node["filesystem"], u"Ignition 2 needs \"filesystem: root\" here. Add it, or move to version 3.2.0."_s,
               errors);
    const Field path = node["path"];
    const QString clean = path->utf8().startsWith('/') ? QDir::cleanPath(path->toString()) : path->toString();
    return node->without("filesystem").with("path", Value(clean, path->position()));
}

Value convertNodes(const Field &nodes, Findings &errors)
{
    Value::Items converted;
    for (const Field &node : nodes.items())
        converted.append(convertNode(node, errors));
    return unlessZero(Value::list(converted));
}

Value convertFile(const Field &old, Findings &errors)
{
    const Value file = convertNode(old, errors);
    const Value contents = file["contents"]["source"].exists() ? file["contents"] : file["contents"].with("source", "");
    if (file["append"].toBool())
        return file.without("contents").with("append", Value::list({contents})).with("overwrite", false);
    return file.with("contents", contents)
        .with("overwrite", file["overwrite"].exists() ? file["overwrite"] : Value(true));
}

Value::Items::iterator findBy(Value::Items &items, QByteArrayView key, const Value &like)
{
    return std::ranges::find_if(items, [&](const Value &item) { return item[key] == like[key]; });
}

// The operator walks files and units backwards to drop repeats, so they end up in reverse order.
Value convertFiles(const Field &files, Findings &errors)
{
    Value::Items converted;
    for (const Field &old : files.items() | std::views::reverse) {
        if (const Value file = convertFile(old, errors); findBy(converted, "path", file) == converted.end())
            converted.append(file);
    }
    return unlessZero(Value::list(converted));
}

Value convertUnits(const Value &units)
{
    Value::Items converted;
    for (const Value &unit : units.items() | std::views::reverse) {
        const auto kept = findBy(converted, "name", unit);
        if (kept == converted.end()) {
            converted.append(
                unit.without("enable").with("enabled", unit["enabled"].exists() ? unit["enabled"] : unit["enable"]));
            continue;
        }
        Value::Items dropIns = (*kept)["dropins"].items();
        for (const Value &dropIn : unit["dropins"].items()) {
            if (findBy(dropIns, "name", dropIn) == dropIns.end())
                dropIns.append(dropIn);
        }
        *kept = kept->with("dropins", unlessZero(Value::list(dropIns)));
    }
    return unlessZero(Value::list(converted));
}

Value convertUsers(const Field &users, Findings &errors)
{
    if (users->isZero())
        return {};
    QStringList keys;
    for (const Field &user : users.items() | std::views::reverse) {
        if (user["name"]->utf8() != "core")
            refuse(user["name"], u"The operator manages only the user core. Remove this user, or name it core."_s,
                   errors);
        keys += user["sshAuthorizedKeys"]->toStrings();
    }
    keys.removeDuplicates();
    return Value::list({users->items().last().with("sshAuthorizedKeys", unlessZero(Value::strings(keys)))});
}

} // namespace

Value convertSpec2(const Field &config, Findings &errors)
{
    if (config["networkd"]->exists())
        refuse(config["networkd"], u"The operator cannot convert networkd units. Write NetworkManager files instead."_s,
               errors);
    const Field storage = config["storage"];
    for (const Field &filesystem : storage["filesystems"].items()) {
        if (filesystem["name"]->utf8() != "root")
            refuse(filesystem, u"The operator cannot convert another filesystem than root. Move to version 3.2.0."_s,
                   errors);
    }

    const Value &references = config.value()["ignition"]["config"];
    const Value newStorage = storage->without("filesystems")
                                 .with("files", convertFiles(storage["files"], errors))
                                 .with("directories", convertNodes(storage["directories"], errors))
                                 .with("links", convertNodes(storage["links"], errors));
    return Value::map(
        {
            {"ignition",
             config["ignition"]->with("config",
                                      unlessZero(references.without("append").with("merge", references["append"])))},
            {"passwd", unlessZero(config["passwd"]->with("users", convertUsers(config["passwd"]["users"], errors)))},
            {"storage", unlessZero(newStorage)},
            {"systemd", unlessZero(Value::map({{"units", convertUnits(config.value()["systemd"]["units"])}}))},
        },
        config->position());
}

} // namespace slipway
