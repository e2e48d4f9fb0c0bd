#include "cataloguing/facts.h"

#include "cataloguing/recognition.h"
#include "schema/catalogue.h"

#include <QCryptographicHash>

#include <algorithm>

namespace slipway {
namespace {

Value typeWordOf(const Value &node)
{
    static const QHash<QByteArray, Value> words{{"array", "list"},    {"boolean", "flag"}, {"integer", "int"},
                                                {"number", "number"}, {"object", {}},      {"string", "text"}};
    return node["x-kubernetes-int-or-string"].toBool() ? "int-or-text" : words.value(node["type"].utf8(), "any");
}

Value uniquenessOf(const Value &node)
{
    const QByteArray &listType = node["x-kubernetes-list-type"].utf8();
    return listType == "map" ? node["x-kubernetes-list-map-keys"] : unlessZero(listType == "set");
}

/// What CRDs and Go types state alike, and what decides whether a field is known.
Value shapeOf(const Value &node)
{
    return Value::map({{"is", typeWordOf(node)},
                       {"unique", uniquenessOf(node)},
                       {"atomic", unlessZero(node["x-kubernetes-map-type"].utf8() == "atomic")}});
}

Value firstOfKeys(const Value &node, std::initializer_list<const char *> keys)
{
    const auto *found = std::ranges::find_if(keys, [&](const char *key) { return node[key].exists(); });
    return found == keys.end() ? Value() : node[*found];
}

/// The keywords that are too rare to have a short form. An int-or-string needs no `anyOf` to say what it is, and its
/// `min` and `max` are of the length.
Value rareKeywordsOf(const Value &node)
{
    const bool isIntOrString = node["x-kubernetes-int-or-string"].toBool();
    const Value rare = Value::map({{"allOf", node["allOf"]},
                                   {"anyOf", isIntOrString ? Value() : node["anyOf"]},
                                   {"maximum", isIntOrString ? node["maximum"] : Value()},
                                   {"minimum", isIntOrString ? node["minimum"] : Value()},
                                   {"multipleOf", node["multipleOf"]},
                                   {"not", node["not"]},
                                   {"oneOf", node["oneOf"]}});
    return unlessZero(withEachMap(
        rare, [](const Value &map) { return map["description"].isString() ? map.without("description") : map; }));
}

Value::Members demandsIn(const Value &node)
{
    const Value bounded =
        node["x-kubernetes-int-or-string"].toBool() ? node.without("minimum").without("maximum") : node;
    return {{"values", node["enum"]},
            {"min", firstOfKeys(bounded, {"minimum", "minLength", "minItems", "minProperties"})},
            {"max", firstOfKeys(bounded, {"maximum", "maxLength", "maxItems", "maxProperties"})},
            {"excludesMin", unlessZero(node["exclusiveMinimum"])},
            {"excludesMax", unlessZero(node["exclusiveMaximum"])},
            {"format", node["type"].utf8() == "string" ? unlessZero(node["format"]) : Value()},
            {"pattern", node["pattern"]},
            {"openapi", rareKeywordsOf(node)}};
}

/// Adds the node of a list's items or a map's entries. The fields of the innermost value move to the outermost node.
Value withPart(const Value &facts, QByteArrayView key, const Value &part)
{
    return facts.with(key, part.without("fields").without("type"))
        .with("fields", part["fields"])
        .with("type", part["type"]);
}

/// Every object has these, so a kind lists `metadata` only to ask something of the name.
bool isImpliedField(const QByteArray &key, const Value &property)
{
    return key == "apiVersion" || key == "kind" || (key == "metadata" && property["properties"].isZero());
}

/// The Go types that decode themselves, by the end of their names.
Value specialGoType(const QByteArray &name)
{
    const QByteArray last = name.sliced(name.lastIndexOf('.') + 1);
    if (last == "Quantity")
        return Value::map({{"is", "quantity"}});
    if (last == "IntOrString")
        return Value::map({{"is", "int-or-text"}});
    return last == "RawExtension" || last == "FieldsV1" ? Value::map({{"is", "any"}}) : Value();
}

/// Some documents write the names of Kubernetes' types backwards, as in "Pod.v1.core.api.k8s.io".
QByteArray forwardName(const QByteArray &name)
{
    if (!name.endsWith(".k8s.io"))
        return name;
    QByteArrayList parts = name.split('.');
    std::ranges::reverse(parts);
    return parts.join('.');
}

QByteArray referenceIn(const Value &node)
{
    const QByteArray reference = (node["allOf"].isZero() ? node : node["allOf"].items().first())["$ref"].utf8();
    return forwardName(reference.sliced(reference.lastIndexOf('/') + 1));
}

} // namespace

QByteArray digestOfRule(const QByteArray &source)
{
    const QByteArray plain = source.simplified().replace(' ', "").replace('"', '\'');
    // The letter keeps YAML from reading a digest as a number.
    return 'r' + QCryptographicHash::hash(plain, QCryptographicHash::Sha256).toHex().first(7);
}

CrdFacts::CrdFacts()
{
    const Value checks = schemaFile(u"common/checks"_s);
    for (const auto &[name, check] : checks.members()) {
        for (const Value &digest : check["covers"].items())
            m_checks.insert(digest.utf8(), name);
    }
}

Value CrdFacts::factsOf(const QByteArray &kind, const Value &version)
{
    m_kind = kind;
    Value root = version["schema"]["openAPIV3Schema"];
    Value::Members properties = root["properties"].members();
    properties.removeIf([](const Value::Member &member) { return isImpliedField(member.key, member.value); });
    root = root.with("properties", Value::map(properties));
    if (!version["subresources"]["status"].exists())
        return read(root, {});

    // The server drops this status before it checks any value, so only the names of its fields matter.
    const Value status = withEachMap(root["properties"]["status"], [](const Value &map) {
        Value::Members kept = map.members();
        kept.removeIf([](const Value::Member &member) {
            static const QByteArrayList shapeKeys{"nullable", "type", "x-kubernetes-embedded-resource",
                                                  "x-kubernetes-int-or-string", "x-kubernetes-preserve-unknown-fields"};
            return !member.value.isMap() && !shapeKeys.contains(member.key);
        });
        return Value::map(kept);
    });
    return read(withValueAt(root, {"properties", "status"}, status), {});
}

Value CrdFacts::read(const Value &node, const QByteArray &path)
{
    const Value &others = node["additionalProperties"];
    Value facts = Value::map(
        shapeOf(node).members()
        + Value::Members{{"nullable", unlessZero(node["nullable"])},
                         {"open", unlessZero(node["x-kubernetes-preserve-unknown-fields"].toBool() || others.toBool())},
                         {"embedded", unlessZero(node["x-kubernetes-embedded-resource"])},
                         {"default", node["default"]}}
        + demandsIn(node));
    const Value rules = unlessZero(Value::list(readRules(node, path)));
    if (node["items"].isMap())
        return withPart(facts.with("rules", rules), "items", read(node["items"], path + "[]"));
    if (others.isMap())
        return withPart(facts.with("rules", rules), "entries", read(others, path + '*'));
    Value::Members fields;
    for (const auto &[key, property] : node["properties"].members()) {
        const bool isRequired = node["required"].items().contains(Value(key));
        fields.append({key, read(property, path + '.' + key).with("required", unlessZero(isRequired))});
    }
    if (fields.isEmpty())
        return facts.with("rules", rules);
    return facts.with("fields", Value::map(fields).with(rulesKey, rules));
}

Value::Items CrdFacts::readRules(const Value &node, const QByteArray &path)
{
    Value::Items rules;
    for (const Value &entry : node["x-kubernetes-validations"].items()) {
        if (entry["check"].exists()) { // An amendment names one of Slipway's own checks.
            rules.append(entry);
            continue;
        }
        auto &seen = m_seen[digestOfRule(entry["rule"].utf8())];
        auto same = std::ranges::find(seen, node, &std::pair<Value, Value::Items>::first);
        if (same == seen.end())
            same = seen.insert(seen.end(), {node, readRule(entry, node, path)});
        for (const Value &rule : std::as_const(same->second)) {
            if (!rules.contains(rule))
                rules.append(rule);
        }
    }
    return rules;
}

Value::Items CrdFacts::readRule(const Value &entry, const Value &node, const QByteArray &path)
{
    const QByteArray &source = entry["rule"].utf8();
    const QByteArray digest = digestOfRule(source);
    if (m_checks.contains(digest))
        return {Value::map({{"check", m_checks.value(digest)}})};
    const bool runsWithoutOld = entry["optionalOldSelf"].toBool();
    const auto constraints = runsWithoutOld ? std::nullopt : constraintsOfRule(source, node);
    if (!constraints) {
        if (!m_missing.contains(digest))
            m_missing.insert(digest, {m_kind, path.mid(1), source.simplified()});
        return {Value::map({{source.contains("oldSelf") && !runsWithoutOld ? "lacksOnUpdate" : "lacks", digest}})};
    }
    Value::Items rules;
    for (const Constraint &constraint : *constraints) {
        Value::Items conditions;
        for (const Condition &condition : constraint.conditions)
            conditions.append(condition.toText());
        rules.append(Value::map({{"never", Value::list(conditions)}, {"at", entry["fieldPath"]}}));
    }
    return rules;
}

GoFacts::GoFacts(const Value::Members &definitions, const Value &served)
{
    for (const auto &[name, definition] : definitions)
        m_definitions.insert(forwardName(name), definition);
    for (const auto &[name, definition] : served.members())
        m_served.insert(name, definition);
}

Value GoFacts::factsOf(const QByteArray &name)
{
    const Value facts = readType(name);
    const Value fields = facts["fields"].without("apiVersion").without("kind").without("metadata");
    return facts.with("fields", unlessZero(fields)).without("atomic");
}

Value GoFacts::readType(const QByteArray &name)
{
    if (const Value special = specialGoType(name); special.exists())
        return special;
    if (!m_read.contains(name)) {
        // A type that holds itself, as the schema of a CRD does, is not followed further.
        m_read.insert(name, Value::map({{"is", "any"}}));
        const Value definition = m_definitions.value(name);
        Value facts = read(definition, {});
        if (const Value fields = readFields(name, definition); !fields.isZero())
            facts = facts.with("fields", fields).with("type", name.sliced(name.lastIndexOf('.') + 1));
        m_read.insert(name, facts);
    }
    return m_read.value(name);
}

Value GoFacts::readFields(const QByteArray &name, const Value &definition)
{
    // OpenShift's documents call every field required that is written even when it is empty.
    const Value required = name.startsWith("io.k8s.") ? definition["required"] : Value();
    Value::Members fields;
    for (const auto &[key, property] : definition["properties"].members()) {
        const Value facts = read(property, m_served.value(name)["properties"][key]);
        fields.append({key, facts.with("required", unlessZero(required.items().contains(Value(key))))});
    }
    return Value::map(fields);
}

Value GoFacts::read(const Value &node, const Value &served)
{
    if (const QByteArray name = referenceIn(node); !name.isEmpty()) {
        const bool isAtomic = node["x-kubernetes-map-type"].utf8() == "atomic";
        return isAtomic ? readType(name).with("atomic", true) : readType(name);
    }
    const QByteArray &format = node["format"].utf8();
    Value facts = shapeOf(node)
                      .with("is", format == "int32" ? Value(format) : typeWordOf(node))
                      .with("default", unlessZero(node["default"]))
                      .with("values", served["enum"].exists() ? served["enum"] : node["enum"])
                      .with("format", format == "byte" || format == "date-time" ? Value(format) : Value());
    if (node["items"].isMap())
        return withPart(facts, "items", read(node["items"], served["items"]));
    if (node["additionalProperties"].isMap())
        return withPart(facts, "entries", read(node["additionalProperties"], {}));
    return facts;
}

} // namespace slipway
