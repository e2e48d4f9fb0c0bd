#include "schema/compact.h"

#include "gates/gates.h"

#include <QHash>

#include <algorithm>

namespace slipway {
namespace {

/// Whether a span such as "4.20", "4.20+" or "4.18-4.20" includes the release.
bool spanCovers(const QString &span, Version release)
{
    const auto last = span.endsWith(u'+') ? release : parseVersion(span.section(u'-', -1));
    return leadingVersion(span) <= release && release <= last;
}

/// A term is a span of releases followed by words that must all hold, such as "4.21+ CustomNoUpgrade standalone".
bool termHolds(const QString &term, const SchemaTarget &target)
{
    const QStringList facts{target.featureSet, isOneWay(target.featureSet) ? u"preview"_s : u"stable"_s,
                            target.profile == Profile::Hypershift ? u"hosted"_s : u"standalone"_s};
    QStringList words = term.split(u' ');
    return spanCovers(words.takeFirst(), target.release)
        && std::ranges::all_of(words, [&](const QString &word) { return facts.contains(word); });
}

Bounds boundsIn(const Value &line, QByteArrayView leastKey, QByteArrayView mostKey)
{
    const auto bound = [&](QByteArrayView key) {
        return line[key].exists() ? std::optional(line[key].toDouble()) : std::nullopt;
    };
    return {bound(leastKey), bound(mostKey)};
}

Schema::Type compactType(const Value &word)
{
    using enum Schema::Type;
    static const QHash<QByteArray, Schema::Type> types{
        {"flag", Boolean}, {"int", Integer}, {"text", String}, {"int-or-text", IntOrString}, {"list", Array}};
    return types.value(word.utf8(), Object);
}

Schema::ListType compactListType(const Value &unique)
{
    if (unique.isList())
        return Schema::ListType::Map;
    return unique.toBool() ? Schema::ListType::Set : Schema::ListType::Atomic;
}

/// The bounds that `min` and `max` stand for in a schema of this type.
Bounds &boundsFor(Schema &schema)
{
    switch (schema.type) {
    case Schema::Type::String:
        return schema.length;
    case Schema::Type::Array:
        return schema.itemCount;
    case Schema::Type::Object:
        return schema.propertyCount;
    default:
        return schema.range;
    }
}

struct CompactReader {
    const Value &file;
    const Value &shared;
    QMap<QByteArray, Value> lines; ///< By path.

    void add(const Value &fields)
    {
        for (const auto &[path, change] : fields.members()) {
            Value &line = lines[path];
            for (const auto &[key, value] : change.members()) {
                const bool adds = key == "values" || key == "checks";
                line = line.with(key, adds ? Value::list(line[key].items() + value.items()) : value);
            }
        }
    }

    std::shared_ptr<const Schema> part(const QByteArray &path) const
    {
        return lines.contains(path) ? std::make_shared<const Schema>(read(path)) : nullptr;
    }

    void addProperties(const QByteArray &path, Schema &schema) const
    {
        const QByteArray prefix = path.isEmpty() ? path : path + '.';
        for (auto line = lines.lowerBound(prefix); line != lines.end() && line.key().startsWith(prefix); ++line) {
            const QByteArray name = line.key().sliced(prefix.size());
            if (name.isEmpty() || name.contains('.') || name.endsWith(']') || name.endsWith('*'))
                continue;
            Schema &property = schema.properties.emplace_back(read(line.key()));
            property.name = name;
            property.help = helpInTable(file["help"], line.key());
            if (property.help.isEmpty())
                property.help = helpInTable(shared["help"], line.key());
            if (line.value()["required"].toBool())
                schema.required.append(name);
        }
    }

    Schema read(const QByteArray &path) const
    {
        const Value line = lines.value(path);
        if (line["like"].exists())
            return read(line["like"].utf8());
        Schema schema{
            .type = compactType(line["is"]),
            .isNullable = line["nullable"].toBool(),
            .keepsUnknownFields = line["open"].toBool(),
            .defaultValue = line["default"],
            .items = part(path + "[]"),
            .mapValues = part(path + '*'),
            .listType = compactListType(line["unique"]),
            .allowedValues = line["values"].items(),
            .format = line["format"].utf8(),
        };
        boundsFor(schema) = boundsIn(line, "min", "max");
        for (const Value &key : line["unique"].items())
            schema.listKeys.append(key.utf8());
        if (const Value &form = shared["patterns"][line["pattern"].utf8()]; form.exists()) {
            schema.pattern = cel::Pattern::compile(form["pattern"].utf8());
            schema.patternDescription = form["use"].toString();
        }
        for (const Value &name : line["checks"].items()) {
            const Value &check = shared["checks"][name.utf8()];
            schema.rules.append(
                {check["rule"].utf8(), compileRule(check["rule"].utf8()), check["say"].toString(), true});
        }
        addProperties(path, schema);
        return schema;
    }
};

} // namespace

QList<qsizetype> changesFor(const Value &file, const SchemaTarget &target)
{
    const Value::Items &changes = file["changes"].items();
    QList<qsizetype> indexes;
    for (qsizetype index = 0; index < changes.size(); ++index) {
        if (std::ranges::any_of(changes[index]["in"].toStrings(),
                                [&](const QString &term) { return termHolds(term, target); }))
            indexes.append(index);
    }
    return indexes;
}

KindSchema readCompactSchema(const Value &file, const QList<qsizetype> &changes, const Value &shared)
{
    CompactReader reader{file, shared};
    reader.add(file["fields"]);
    for (const qsizetype index : changes)
        reader.add(file["changes"].items()[index]["fields"]);
    KindSchema kind{.root = reader.read(""),
                    .hasStatusSubresource = reader.lines.contains("status"),
                    .isNamespaced = file["namespaced"].toBool(),
                    .isBuiltIn = true};
    kind.root.isResource = true;
    kind.root.help = file["about"].toString();
    return kind;
}

QString helpInTable(const Value &table, QByteArray path)
{
    while (!table[path].exists() && path.contains('.'))
        path = path.sliced(path.indexOf('.') + 1);
    return table[path].toString();
}

} // namespace slipway
