#include "cataloguing/writer.h"

#include "document/jsonwriter.h"
#include "document/scalar.h"
#include "schema/catalogue.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <unordered_map>

namespace slipway {
namespace {

constexpr const char *catalogueHeader = "# Written by \"slipway catalogue\". Do not edit it.\n";

QByteArray flowScalar(const QByteArray &text)
{
    static const QRegularExpression plain(uR"(\A[\w.(][-\w./+() ]*(?<! )\z)"_s);
    if (plain.match(toText(text)).hasMatch() && !looksLikeAnotherType(text))
        return text;
    if (std::ranges::any_of(text, [](char character) { return character < ' ' || character > '~'; }))
        return toCompactJson(text);
    return '\'' + QByteArray(text).replace('\'', "''") + '\'';
}

/// YAML on one line.
QByteArray flowText(const Value &value)
{
    QByteArrayList parts;
    for (const Value &item : value.items())
        parts.append(flowText(item));
    for (const auto &[key, member] : value.members())
        parts.append(flowScalar(key) + ": " + flowText(member));
    if (value.isList())
        return '[' + parts.join(", ") + ']';
    if (value.isMap())
        return '{' + parts.join(", ") + '}';
    return value.isString() ? flowScalar(value.utf8()) : toCompactJson(value);
}

/// An entry is one line, or a list with a line for each item.
QByteArray entryText(const QByteArray &key, const Value::Items &lines, const QByteArray &indent)
{
    if (lines.size() == 1 && key != rulesKey)
        return indent + flowScalar(key) + ": " + flowText(lines.first()) + '\n';
    QByteArray text = indent + flowScalar(key) + ":\n";
    for (const Value &line : lines)
        text += indent + "  - " + flowText(line) + '\n';
    return text;
}

TargetSet targetsOf(const FactVariants &variants)
{
    TargetSet all;
    for (const FactVariant &variant : variants)
        all |= variant.targets;
    return all;
}

/// The order of the keys in a line, so that the same facts always give the same text.
Value inWrittenOrder(const Value &line)
{
    static const QByteArrayList first{"in", "plural", "namespaced", "status", "go", "is", "of", "required"};
    Value::Members members = line.members();
    std::ranges::stable_sort(members, {}, [](const Value::Member &member) {
        return first.contains(member.key) ? first.indexOf(member.key) : first.size();
    });
    return Value::map(members);
}

class CatalogueWriter
{
public:
    void addKind(const QByteArray &key, const FactVariants &variants)
    {
        const qsizetype slash = key.indexOf('/');
        m_file = slash < 0 ? "core" : key.first(slash);
        m_kind = key.sliced(key.indexOf(' ') + 1);
        m_isGoType = variants.first().facts["go"].toBool();
        const TargetSet all = targetsWhere([](const SchemaTarget &) { return true; });
        m_entries["kinds"].insert(key, entryText(key, linesOf(variants, all, m_kind), {}));
    }

    QList<FileToWrite> files() const
    {
        QList<FileToWrite> files;
        QByteArray list = catalogueHeader + "set(catalogue_files\n"_ba;
        for (const auto &[name, entries] : m_entries.asKeyValueRange()) {
            files.append({phrase(u"%1.yaml", name), catalogueHeader + entries.values().join()});
            list += "    schemas/catalogue/" + name + ".yaml\n";
        }
        return files << FileToWrite{u"files.cmake"_s, list + ")\n"};
    }

private:
    using Entries = QMap<QByteArray, Value::Items>;

    Value::Items conditionalLines(const FactVariants &lines, const TargetSet &possible)
    {
        Value::Items written;
        for (const auto &[targets, line] : lines) {
            auto &known = m_conditions[possible];
            if (!known.contains(targets))
                known.emplace(targets, conditionFor(targets, possible));
            written.append(inWrittenOrder(line.with("in", known.at(targets))));
        }
        return written;
    }

    /// The lines of one field. All of them name the same type, whose own lines have the differences below.
    Value::Items linesOf(const FactVariants &variants, const TargetSet &possible, QByteArray typeName)
    {
        FactVariants fields;
        for (const auto &[targets, facts] : variants) {
            if (facts["fields"].exists())
                fields.append({targets, facts["fields"]});
        }
        const auto named = std::ranges::find_if(variants, [](const auto &each) { return each.facts["type"].exists(); });
        if (named != variants.end())
            typeName = named->facts["type"].utf8();
        const Value type = fields.isEmpty() ? Value() : addType(fields, typeName);
        FactVariants lines;
        for (const auto &[targets, facts] : variants)
            addVariant(lines, targets,
                       facts.without("fields").without("type").with("of", facts["fields"].exists() ? type : Value()));
        return conditionalLines(lines, possible);
    }

    Entries entriesOf(const FactVariants &variants)
    {
        QMap<QByteArray, FactVariants> byKey;
        FactVariants rules;
        for (const auto &[targets, fields] : variants) {
            for (const auto &[key, facts] : fields.members()) {
                if (key != rulesKey)
                    byKey[key].append({targets, facts});
            }
            for (const Value &rule : fields[rulesKey].items())
                addVariant(rules, targets, rule);
        }
        const TargetSet possible = targetsOf(variants);
        Entries entries;
        for (const auto &[key, fieldVariants] : byKey.asKeyValueRange())
            entries.insert(key, linesOf(fieldVariants, possible, m_kind + '.' + key));
        if (!rules.isEmpty())
            entries.insert(rulesKey.toByteArray(), conditionalLines(rules, possible));
        return entries;
    }

    /// Returns "FILE/NAME". A type with the same lines as an earlier one is that one.
    QByteArray addType(const FactVariants &variants, const QByteArray &wantedName)
    {
        const Entries entries = entriesOf(variants);
        QByteArray body;
        for (const auto &[key, lines] : entries.asKeyValueRange())
            body += entryText(key, lines, "  ");
        // Go types that are alike by chance stay apart, since a reviewer knows them by name.
        const QByteArray identity = m_isGoType ? wantedName + body : body;
        if (const auto known = m_types.constFind(identity); known != m_types.cend())
            return *known;
        QByteArray name = wantedName;
        for (int number = 2; m_entries[m_file].contains(name); ++number)
            name = wantedName + QByteArray::number(number);
        const QByteArray local = QByteArray(body).replace("of: " + m_file + '/', "of: ");
        m_entries[m_file].insert(name, name + ":\n" + local);
        return *m_types.insert(identity, m_file + '/' + name);
    }

    QByteArray m_file;
    QByteArray m_kind;
    bool m_isGoType = false;
    QMap<QByteArray, QMap<QByteArray, QByteArray>> m_entries; ///< The texts, by file and key.
    QHash<QByteArray, QByteArray> m_types; ///< By their text.
    std::unordered_map<TargetSet, std::unordered_map<TargetSet, Value>> m_conditions;
};

} // namespace

QList<FileToWrite> catalogueFiles(const VariantsByKind &kinds)
{
    // A shared type lies with the first kind that has it. That should be one of Kubernetes' own, and a core one.
    QByteArrayList keys = kinds.keys();
    keys.removeIf([&](const QByteArray &key) { return kinds[key].isEmpty(); });
    std::ranges::stable_sort(keys, {}, [&](const QByteArray &key) {
        return std::tuple(key.contains('/'), !kinds[key].first().facts["go"].toBool(), key.contains("openshift"));
    });
    CatalogueWriter writer;
    for (const QByteArray &key : std::as_const(keys))
        writer.addKind(key, kinds[key]);
    return writer.files();
}

} // namespace slipway
