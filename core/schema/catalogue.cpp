#include "schema/catalogue.h"

#include "document/datafile.h"
#include "gates/gates.h"
#include "host/disk.h"

#include <QHash>
#include <QMap>

#include <algorithm>
#include <map>
#include <mutex>

namespace slipway {
namespace {

/// A YAML mapping whose entries are parsed one by one. Finding where they start takes a small part of that time.
class BlockFile
{
public:
    explicit BlockFile(const QByteArray &name)
        : m_text(readFile(phrase(u":/schemas/catalogue/%1.yaml", name)).value())
    {
        for (qsizetype start = 0; start < m_text.size();) {
            qsizetype end = m_text.indexOf('\n', start) + 1;
            while (end < m_text.size() && m_text.at(end) == ' ')
                end = m_text.indexOf('\n', end) + 1;
            const QByteArrayView block = QByteArrayView(m_text).sliced(start, end - start);
            if (block.front() != '#' && block.front() != '\n')
                m_blocks.insert(block.first(block.indexOf(':')), block);
            start = end;
        }
    }

    QList<QByteArrayView> keys() const { return m_blocks.keys(); }

    Value entry(QByteArrayView key)
    {
        const auto block = m_blocks.constFind(key);
        if (block == m_blocks.cend())
            return {};
        const std::scoped_lock lock(m_mutex);
        Value &parsed = m_parsed[block.key()];
        if (!parsed.exists())
            parsed = readDataFile(block->toByteArray())[key];
        return parsed;
    }

private:
    const QByteArray m_text;
    QMap<QByteArrayView, QByteArrayView> m_blocks;
    std::mutex m_mutex;
    QHash<QByteArrayView, Value> m_parsed;
};

BlockFile &catalogueFile(const QByteArray &name)
{
    static std::mutex mutex;
    static std::map<QByteArray, BlockFile> files;
    const std::scoped_lock lock(mutex);
    return files.try_emplace(name, name).first->second;
}

/// Whether a span such as "4.20", "4.20+" or "4.18-4.20" includes the release.
bool spanCovers(const QString &span, Version release)
{
    const auto last = span.endsWith(u'+') ? release : parseVersion(span.section(u'-', -1));
    return leadingVersion(span) <= release && release <= last;
}

bool termHolds(const QString &term, const SchemaTarget &target)
{
    QStringList words = term.split(u' ');
    return spanCovers(words.takeFirst(), target.release)
        && std::ranges::all_of(words, [&](const QString &word) { return conditionWordsOf(target).contains(word); });
}

/// Those of an entry's lines that apply, without their conditions. An entry is one line, or a list of them.
Value::Items applyingLines(const Value &entry, const SchemaTarget &target)
{
    Value::Items lines;
    for (const Value &line : entry.isMap() ? Value::Items{entry} : entry.items()) {
        if (!line["in"].exists())
            lines.append(line);
        else if (conditionHolds(line["in"], target))
            lines.append(line.without("in"));
    }
    return lines;
}

} // namespace

const QList<VersionedKind> &catalogueKinds()
{
    static const QList<VersionedKind> kinds = [] {
        QList<VersionedKind> all;
        for (const QByteArrayView key : catalogueFile("kinds").keys()) {
            const qsizetype slash = key.indexOf('/');
            const qsizetype blank = key.indexOf(' ');
            all.append({{key.first(std::max<qsizetype>(slash, 0)), key.sliced(blank + 1)},
                        key.sliced(slash + 1, blank - slash - 1)});
        }
        return all;
    }();
    return kinds;
}

Value kindLine(const VersionedKind &kind, const SchemaTarget &target)
{
    return applyingLines(catalogueFile("kinds").entry(kind.toText()), target).value(0);
}

Value fieldLines(const QByteArray &type, const SchemaTarget &target)
{
    const qsizetype slash = type.indexOf('/');
    const Value entries = catalogueFile(type.first(slash)).entry(QByteArrayView(type).sliced(slash + 1));
    Value::Members fields;
    for (const auto &[key, entry] : entries.members()) {
        const Value::Items lines = applyingLines(entry, target);
        if (lines.isEmpty())
            continue;
        Value line = key == rulesKey ? Value::list(lines) : lines.first();
        // A type of the same file is named without that file.
        if (const QByteArray &name = line["of"].utf8(); !name.isEmpty() && !name.contains('/'))
            line = line.with("of", QByteArray(type.first(slash + 1) + name));
        fields.append({key, line});
    }
    return Value::map(fields);
}

Value lineAt(Value line, const FieldPath &path, const SchemaTarget &target)
{
    for (const PathStep &step : path) {
        const Value type = line["of"];
        if (const Value part = line[step.isKey() ? "entries" : "items"]; part.exists())
            line = part.with("of", type);
        else if (step.isKey() && type.exists() && !line["items"].exists())
            line = Value(fieldLines(type.utf8(), target)[step.key]);
        else
            return {};
    }
    return line;
}

QStringList conditionWordsOf(const SchemaTarget &target)
{
    return {isOneWay(target.featureSet) ? u"preview"_s : u"stable"_s,
            target.profile == Profile::Hypershift ? u"hosted"_s : u"standalone"_s, target.featureSet};
}

bool conditionHolds(const Value &condition, const SchemaTarget &target)
{
    return std::ranges::any_of(condition.isList() ? condition.toStrings() : QStringList{condition.toString()},
                               [&](const QString &term) { return termHolds(term, target); });
}

Value schemaFile(const QString &name)
{
    return readDataFile(readFile(phrase(u":/schemas/%1.yaml", name)).value());
}

} // namespace slipway
