#include "editing/chartedit.h"

#include "document/encoding.h"
#include "document/reader.h"
#include "host/disk.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>
#include <set>

namespace slipway {
namespace {

/// What the template has after the field's key. Has no value if another line prints the key.
std::optional<QString> textAfterKey(const LineIndex &lines, const Field &rendered)
{
    const QString line = toText(lines.line(rendered.position().line)).trimmed();
    const QString key = toText(rendered.key()) + u':';
    return line.startsWith(key) ? std::optional(line.sliced(key.size()).trimmed()) : std::nullopt;
}

/// The paths that follow `.Values` on this line and on the two above it, where a `with` would be. Nearest first.
QList<FieldPath> valuesNamedNear(const LineIndex &lines, int line)
{
    static const QRegularExpression named(uR"(\.Values\.([\w.]*\w))"_s);
    QList<FieldPath> paths;
    for (int number = line; number >= std::max(line - 2, 1); --number) {
        for (const QRegularExpressionMatch &match : named.globalMatch(toText(lines.line(number)))) {
            FieldPath &path = paths.emplace_back();
            for (const QByteArray &key : match.captured(1).toUtf8().split('.'))
                path.append(key);
        }
    }
    return paths;
}

/// Gathers the lines of the template and the entries of values files that must go.
class ChartRemovals
{
public:
    ChartRemovals(const Cluster &cluster, const Object &object)
        : m_sources(*cluster.sources)
        , m_object(object)
        , m_template(m_sources.linesOf(object.file))
    {
        const QString own = joinPath(folderOf(object.parent.file), u"values.yaml"_s);
        for (const QString &file : QStringList{own} + m_sources.request.valuesFiles)
            m_values.prepend({file, parseFirstDocument(m_sources.bytesOf(file))});
    }

    bool add(const Field &rendered) { return addLine(rendered) || addEntries(rendered); }

    Result<FileEdit> edit() const
    {
        QList<FileEdit> edits;
        if (!m_lines.empty())
            edits.append({m_object.file, withoutLines()});
        for (const auto &[file, values] : m_values) {
            if (!m_entries.contains(file))
                continue;
            const Result<TextEdit> change =
                editValues(decoded(m_sources.bytesOf(file)), values.position(), m_entries.at(file));
            if (!change)
                return std::unexpected(change.error());
            edits.append({file, *change});
        }
        FileEdit last = edits.takeLast();
        last.alongside = edits;
        return last;
    }

private:
    bool addLine(const Field &rendered)
    {
        static const QRegularExpression control(uR"(\{\{-?\s*(?:if|else|end|range|with)\b)"_s);
        const std::optional<QString> text = textAfterKey(m_template, rendered);
        const bool isWholeEntry = text && !text->isEmpty() && !text->contains(control) && !rendered->isMap()
            && (!rendered->isList() || (text->startsWith(u'[') && text->endsWith(u']')));
        if (isWholeEntry)
            m_lines.insert(rendered.position().line);
        return isWholeEntry;
    }

    /// The entry goes from every values file, or else the next one would give it again.
    bool addEntries(const Field &rendered)
    {
        const std::optional<FieldPath> path = entryBehind(rendered);
        for (const auto &[file, values] : std::as_const(m_values)) {
            if (path && valueAt(values, *path).exists())
                m_entries[file].append({*path, {}});
        }
        return path.has_value();
    }

    /// An entry below a path that the template names, with the same last keys and the same value as the field.
    std::optional<FieldPath> entryBehind(const Field &rendered) const
    {
        for (const FieldPath &named : valuesNamedNear(m_template, rendered.position().line)) {
            for (qsizetype keys = 1; keys <= rendered.path().size(); ++keys) {
                FieldPath path = named + rendered.path().last(keys);
                if (valueInForce(path) == rendered.value())
                    return path;
            }
        }
        return std::nullopt;
    }

    Value valueInForce(const FieldPath &path) const
    {
        for (const auto &[file, values] : m_values) {
            if (const Value value = valueAt(values, path); value.exists())
                return value;
        }
        return {};
    }

    TextEdit withoutLines() const
    {
        TextEdit change{{*m_lines.begin(), 1}, {*m_lines.rbegin() + 1, 1}, {}};
        for (int number = change.begin.line; number < change.end.line; ++number) {
            if (!m_lines.contains(number))
                change.text += m_template.line(number).toByteArray() + '\n';
        }
        if (change.end.line > m_template.lineCount())
            change.end = m_template.positionOf(m_template.text().size());
        return change;
    }

    const Sources &m_sources;
    const Object &m_object;
    const LineIndex m_template;
    QList<std::pair<QString, Value>> m_values; ///< By file. The one that wins is first.
    std::set<int> m_lines;
    std::map<QString, QList<ValueChange>> m_entries;
};

} // namespace

Result<FileEdit> editRendered(const Cluster &cluster, const Object &object, const QList<ValueChange> &changes)
{
    ChartRemovals removals(cluster, object);
    const auto isFollowed = [&](const ValueChange &change) {
        const Field rendered = fieldAt(object.field(), change.path);
        return !change.value.exists() && rendered->exists() && removals.add(rendered);
    };
    if (changes.isEmpty() || !std::ranges::all_of(changes, isFollowed))
        return failure(u"%1 is made by the template %2. Edit that text, or the chart's values.", object.title(),
                       fileNameOf(object.file));
    return removals.edit();
}

QByteArray expressionBehind(const Cluster &cluster, const Field &rendered)
{
    // A variable, or a field below the dot of a `with`, means nothing elsewhere.
    static const QRegularExpression portable(
        uR"(\A\{\{ *(?:(?:include|template) +"[\w.-]+" +[.$]|\.(?:Values|Release|Chart)\.[\w.]+) *\}\}\z)"_s);
    const QString text = textAfterKey(cluster.sources->linesOf(rendered.place().file), rendered).value_or(QString());
    return rendered->exists() && text.contains(portable) ? text.toUtf8() : QByteArray();
}

} // namespace slipway
