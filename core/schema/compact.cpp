#include "schema/compact.h"

#include "schema/catalogue.h"

#include <QHash>

#include <mutex>

namespace slipway {
namespace {

/// Compiles each text once, since many kinds and variants have the same patterns and checks.
template<typename Compiled, Compiled (*compile)(const QByteArray &)>
Compiled compiledOnce(const QByteArray &text)
{
    static std::mutex mutex;
    static QHash<QByteArray, Compiled> known;
    const std::scoped_lock lock(mutex);
    const auto found = known.constFind(text);
    return found != known.cend() ? *found : *known.insert(text, compile(text));
}

CelRule compileCheck(const QByteArray &name)
{
    static const Value checks = schemaFile(u"common/checks"_s);
    const Value &check = checks[name];
    return {.source = check["rule"].utf8(),
            .program = compileRule(check["rule"].utf8()),
            .message = check["say"].toString(),
            .messageHasRemedy = true,
            .fieldPath = keysOfFieldPath(check["at"].toString()),
            .runsWithoutOld = check["onCreate"].toBool()};
}

Result<cel::Pattern> patternOf(const QByteArray &source)
{
    return compiledOnce<Result<cel::Pattern>, cel::Pattern::compile>(source);
}

QString describePattern(const QByteArray &source)
{
    static const QHash<QByteArray, QString> words = [] {
        QHash<QByteArray, QString> all;
        const Value file = schemaFile(u"common/patterns"_s);
        for (const auto &[description, patterns] : file.members()) {
            for (const Value &pattern : patterns.items())
                all.insert(pattern.utf8(), toText(description));
        }
        return all;
    }();
    return words.value(source);
}

Constraint readConstraint(const Value &rule)
{
    Constraint constraint{.fieldPath = keysOfFieldPath(rule["at"].toString())};
    for (const Value &text : rule["never"].items()) {
        Condition &condition = constraint.conditions.emplace_back(Condition::parse(text.utf8()));
        if (condition.test == Condition::Test::Matches) {
            condition.pattern = patternOf(condition.operand).value();
            condition.patternDescription = describePattern(condition.operand);
        }
    }
    return constraint;
}

void addRules(Schema &schema, const Value &rules)
{
    for (const Value &rule : rules.items()) {
        if (rule["never"].exists())
            schema.constraints.append(readConstraint(rule));
        else if (rule["check"].exists())
            schema.rules.append(compiledOnce<CelRule, compileCheck>(rule["check"].utf8()));
        schema.lacksRule |= rule["lacks"].exists();
        schema.lacksUpdateRule |= rule["lacksOnUpdate"].exists();
    }
}

Schema::Type compactType(const Value &word)
{
    using enum Schema::Type;
    static const QHash<QByteArray, Schema::Type> types{
        {"any", Any},       {"flag", Boolean}, {"int", Integer}, {"int32", Integer},     {"int-or-text", IntOrString},
        {"number", Number}, {"list", Array},   {"text", String}, {"quantity", Quantity},
    };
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
    case Schema::Type::IntOrString:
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

Bounds boundsIn(const Value &line)
{
    const auto bound = [&](QByteArrayView key) {
        return line[key].exists() ? std::optional(line[key].toDouble()) : std::nullopt;
    };
    return {bound("min"), bound("max"), line["excludesMin"].toBool(), line["excludesMax"].toBool()};
}

/// What a line says by itself, without its parts and fields.
Schema readOwnFacts(const Value &line)
{
    Schema schema = line["openapi"].exists() ? readOpenApi(line["openapi"]) : Schema();
    schema.type = compactType(line["is"]);
    schema.isNullable = line["nullable"].toBool();
    schema.keepsUnknownFields = line["open"].toBool();
    schema.isResource = line["embedded"].toBool();
    schema.isAtomic = line["atomic"].toBool();
    schema.defaultValue = line["default"];
    schema.listType = compactListType(line["unique"]);
    for (const Value &key : line["unique"].items())
        schema.listKeys.append(key.utf8());
    schema.allowedValues = line["values"].items();
    schema.format = line[line["is"].utf8() == "int32" ? "is" : "format"].utf8();
    if (line["min"].exists() || line["max"].exists())
        boundsFor(schema) = boundsIn(line);
    if (const Value &pattern = line["pattern"]; pattern.exists()) {
        schema.pattern = patternOf(pattern.utf8());
        schema.patternDescription = describePattern(pattern.utf8());
    }
    addRules(schema, line["rules"]);
    return schema;
}

class CompactReader
{
public:
    explicit CompactReader(const SchemaTarget &target)
        : m_target(target)
    {
    }

    /// `type` has the fields of the innermost value: the line's own, or that of its items or entries.
    Schema read(const Value &line, const QByteArray &type)
    {
        Schema schema = readOwnFacts(line);
        if (line["items"].exists())
            schema.items = std::make_shared<const Schema>(read(line["items"], type));
        else if (line["entries"].exists())
            schema.mapValues = std::make_shared<const Schema>(read(line["entries"], type));
        else if (!type.isEmpty())
            addFields(schema, type);
        return schema;
    }

private:
    void addFields(Schema &schema, const QByteArray &type)
    {
        if (!m_types.contains(type))
            m_types.insert(type, fieldLines(type, m_target));
        const Value fields = m_types.value(type);
        addRules(schema, fields[rulesKey]);
        schema.properties.reserve(fields.members().size());
        for (const auto &[key, line] : fields.members()) {
            if (key == rulesKey)
                continue;
            schema.properties.emplace_back(read(line, line["of"].utf8())).name = key;
            if (line["required"].toBool())
                schema.required.append(key);
        }
    }

    const SchemaTarget &m_target;
    QHash<QByteArray, Value> m_types;
};

} // namespace

KindSchema readCompactSchema(const Value &kindLine, const SchemaTarget &target)
{
    KindSchema kind{.root = CompactReader(target).read(kindLine, kindLine["of"].utf8()),
                    .plural = kindLine["plural"].utf8(),
                    .hasStatusSubresource = kindLine["status"].toBool(),
                    .isNamespaced = kindLine["namespaced"].toBool(),
                    .isBuiltIn = true,
                    .isGoType = kindLine["go"].toBool()};
    kind.root.isResource = true;
    return kind;
}

} // namespace slipway
