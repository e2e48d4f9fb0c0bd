#include "document/splices.h"

#include "document/encoding.h"
#include "document/jsonwriter.h"
#include "document/yamlwriter.h"

#include <algorithm>

namespace slipway {
namespace {

using NodeKind = SyntaxNode::Kind;

/// One member of a mapping or item of a sequence.
struct Entry {
    const SyntaxNode &parent;
    size_t index; ///< The index of the entry's value among the parent's children.

    size_t stride() const { return parent.kind == NodeKind::Mapping ? 2 : 1; }
    const SyntaxNode &value() const { return parent.children[index]; }
    const SyntaxNode &head() const { return parent.children[index + 1 - stride()]; }
    bool isFirst() const { return index < stride(); }
    bool isLast() const { return index + 1 == parent.children.size(); }
    Entry previous() const { return {parent, index - stride()}; }
    Entry next() const { return {parent, index + stride()}; }
};

Entry lastEntryOf(const SyntaxNode &parent)
{
    return {parent, parent.children.size() - 1};
}

std::optional<Entry> entryAt(const SyntaxNode &parent, const PathStep &step)
{
    if (!step.isKey()) {
        const bool exists = parent.kind == NodeKind::Sequence && std::cmp_less(step.index, parent.children.size());
        return exists ? std::optional(Entry{parent, static_cast<size_t>(step.index)}) : std::nullopt;
    }
    for (size_t end = parent.children.size(); parent.kind == NodeKind::Mapping && end > 0; end -= 2) {
        if (parent.children[end - 2].key == step.key)
            return Entry{parent, end - 1};
    }
    return std::nullopt;
}

/// The value as YAML, without the last line break. All lines but the first are indented.
QByteArray writtenText(const Value &value, qsizetype indent)
{
    QByteArrayList lines = toOrderedYaml(value).chopped(1).split('\n');
    for (qsizetype index = 1; index < lines.size(); ++index)
        lines[index].prepend(lines[index].isEmpty() ? 0 : indent, ' ');
    return lines.join('\n');
}

class Splicer
{
public:
    Splicer(const QByteArray &text, const SyntaxNode &object)
        : m_text(text)
        , m_isJson(object.isFlow && !object.children.empty() && object.children[0].style == ScalarStyle::DoubleQuoted)
        , m_mappingStep(stepTo(NodeKind::Mapping, object).value_or(2))
        , m_sequenceStep(stepTo(NodeKind::Sequence, object).value_or(0))
    {
    }

    Splice replace(const Entry &entry, const Value &value) const;
    Splice append(const SyntaxNode &parent, const PathStep &step, const Value &value) const;
    Splice remove(const Entry &entry) const;

private:
    static bool isLineBreak(char c) { return c == '\n' || c == '\r'; }

    qsizetype lineStart(qsizetype at) const
    {
        while (at > 0 && !isLineBreak(m_text[at - 1]))
            --at;
        return at;
    }

    qsizetype lineEnd(qsizetype at) const
    {
        return std::find_if(m_text.begin() + at, m_text.end(), isLineBreak) - m_text.begin();
    }
    qsizetype columnOf(qsizetype at) const { return codePointCount(slice(lineStart(at), at)); }
    QByteArray slice(qsizetype begin, qsizetype end) const { return m_text.sliced(begin, end - begin); }
    bool startsLine(qsizetype at) const { return slice(lineStart(at), at).trimmed().isEmpty(); }

    /// Where an entry starts: at its key, the question mark of an explicit key, or the dash of a list item.
    qsizetype beginOf(const Entry &entry) const
    {
        const qsizetype head = entry.head().begin;
        if (entry.parent.isFlow)
            return head;
        if (entry.parent.kind == NodeKind::Mapping)
            return slice(lineStart(head), head).trimmed().endsWith('?') ? m_text.lastIndexOf('?', head - 1) : head;
        qsizetype at = entry.isFirst() ? entry.parent.begin : entry.previous().value().end;
        while (at < entry.value().begin && m_text[at] != '-')
            at = m_text[at] == '#' ? lineEnd(at) : at + 1;
        return at;
    }

    std::optional<qsizetype> stepTo(NodeKind kind, const SyntaxNode &node) const;
    QByteArray blockText(const Value &value, qsizetype indent) const;
    QByteArray flowText(const Value &value) const;

    const QByteArray &m_text;
    bool m_isJson;
    qsizetype m_mappingStep;
    qsizetype m_sequenceStep;
};

/// How far the first block of this kind in the text is indented below its key.
std::optional<qsizetype> Splicer::stepTo(NodeKind kind, const SyntaxNode &node) const
{
    for (size_t index = 0; index < node.children.size() && !node.isFlow; ++index) {
        const SyntaxNode &child = node.children[index];
        if (node.kind == NodeKind::Mapping && index % 2 == 1 && child.kind == kind && child.isBlock()) {
            const qsizetype first = beginOf({child, kind == NodeKind::Mapping ? 1U : 0U});
            const qsizetype step = columnOf(first) - columnOf(beginOf({node, index}));
            if (startsLine(first) && step >= (kind == NodeKind::Mapping ? 1 : 0))
                return step;
        }
        if (const auto step = stepTo(kind, child))
            return step;
    }
    return std::nullopt;
}

/// Writes a non-empty collection that starts in column `indent`. Deeper levels follow the text's own indentation.
QByteArray Splicer::blockText(const Value &value, qsizetype indent) const
{
    const auto hasEntries = [](const Value &each) { return (each.isList() || each.isMap()) && !each.isZero(); };
    QByteArrayList entries;
    for (const Value &item : value.items())
        entries.append(hasEntries(item) ? "- " + blockText(item, indent + 2)
                                        : writtenText(Value::list({item}), indent));
    for (const auto &[key, member] : value.members()) {
        const QByteArray head = writtenText(Value::map({{key, 0}}), indent).chopped(2);
        const qsizetype inner = indent + (member.isList() ? m_sequenceStep : m_mappingStep);
        entries.append(hasEntries(member) && !head.contains('\n')
                           ? head + '\n' + QByteArray(inner, ' ') + blockText(member, inner)
                           : writtenText(Value::map({{key, member}}), indent));
    }
    return entries.join('\n' + QByteArray(indent, ' '));
}

QByteArray Splicer::flowText(const Value &value) const
{
    QByteArrayList parts;
    for (const Value &item : value.items())
        parts.append(flowText(item));
    for (const auto &[key, member] : value.members())
        parts.append(flowText(key) + ": " + flowText(member));
    if (value.isList() || value.isMap())
        return value.isList() ? '[' + parts.join(", ") + ']' : '{' + parts.join(", ") + '}';
    if (m_isJson || !value.isString())
        return toCompactJson(value);

    const bool isPlain = styleFor(value.utf8(), YamlFlavour::Canonical) == ScalarStyle::Plain && value.utf8() != "<<"
        && std::ranges::none_of(value.utf8(), [](char c) { return QByteArrayView(",[]{}:?").contains(c); });
    QByteArray text;
    appendYamlString(text, value.utf8(), isPlain ? ScalarStyle::Plain : ScalarStyle::DoubleQuoted, 0,
                     YamlFlavour::Canonical);
    return text;
}

Splice Splicer::replace(const Entry &entry, const Value &value) const
{
    const SyntaxNode &old = entry.value();
    const bool isQuoted = old.style == ScalarStyle::SingleQuoted || old.style == ScalarStyle::DoubleQuoted;
    if (isQuoted && value.isString() && !m_isJson) {
        const ScalarStyle needed = styleFor(value.utf8(), YamlFlavour::Canonical);
        const bool needsEscapes =
            needed >= ScalarStyle::DoubleQuoted && toOrderedYaml(value) != '"' + value.utf8() + "\"\n";
        QByteArray text;
        appendYamlString(text, value.utf8(), needsEscapes ? ScalarStyle::DoubleQuoted : old.style, 0,
                         YamlFlavour::Canonical);
        return {old.begin, old.end, text};
    }
    const QByteArray gap = old.begin == old.end ? " " : "";
    if (entry.parent.isFlow || (old.isFlow && !old.children.empty()))
        return {old.begin, old.end, gap + flowText(value)};

    // The text after the colon or dash is written as the YAML writer would write it.
    const bool isMember = entry.parent.kind == NodeKind::Mapping;
    const Value wrapped = isMember ? Value::map({{"k", value}}) : Value::list({value});
    QByteArray text = blockText(wrapped, columnOf(beginOf(entry))).sliced(isMember ? 2 : 1);
    if (!old.isBlock() && !text.contains('\n'))
        return {old.begin, old.end, gap + text.sliced(1)};

    // A comment on the key's line stays on it.
    const qsizetype marker = 1 + (isMember ? m_text.indexOf(':', entry.head().end) : beginOf(entry));
    const bool isOnKeyLine = old.end <= lineEnd(marker);
    const QByteArray rest = slice(isOnKeyLine ? old.end : marker, lineEnd(marker));
    if (rest.trimmed().startsWith('#'))
        text.insert(text.contains('\n') ? text.indexOf('\n') : text.size(), rest);
    return {marker, isOnKeyLine || text.contains('\n') ? lineEnd(old.end) : old.end, text};
}

Splice Splicer::append(const SyntaxNode &parent, const PathStep &step, const Value &value) const
{
    const Value wrapped = step.isKey() ? Value::map({{step.key, value}}) : Value::list({value});
    const Entry last = lastEntryOf(parent);
    const qsizetype begin = beginOf(last);
    if (parent.isFlow) {
        const QByteArray gap = startsLine(begin) ? '\n' + slice(lineStart(begin), begin) : QByteArray(" ");
        return {last.value().end, last.value().end, ',' + gap + flowText(wrapped).sliced(1).chopped(1)};
    }
    const qsizetype end = lineEnd(parent.end);
    return {end, end, '\n' + QByteArray(columnOf(begin), ' ') + blockText(wrapped, columnOf(begin))};
}

Splice Splicer::remove(const Entry &entry) const
{
    const qsizetype begin = beginOf(entry);
    const bool sharesLine = entry.parent.isFlow || !startsLine(begin);
    if (sharesLine && entry.isLast())
        return {entry.previous().value().end, entry.value().end, {}};
    if (sharesLine)
        return {begin, beginOf(entry.next()), {}};
    const qsizetype end = lineEnd(entry.value().end);
    const qsizetype lineBreak = m_text.mid(end, 2) == "\r\n" ? 2 : 1;
    return {lineStart(begin), std::min(end + lineBreak, m_text.size()), {}};
}

} // namespace

Splice spliceFor(const QByteArray &utf8, const SyntaxNode &object, const FieldPath &path, const Value &wanted,
                 Change change)
{
    std::vector<Entry> way;
    const auto deepest = [&]() -> const SyntaxNode & { return way.empty() ? object : way.back().value(); };
    for (const PathStep &step : path) {
        const auto entry = entryAt(deepest(), step);
        if (!entry)
            break;
        way.push_back(*entry);
    }

    const Splicer splicer(utf8, object);
    const auto depth = [&] { return static_cast<qsizetype>(way.size()); };
    if (depth() == path.size() && change == Change::Remove && !way.empty()) {
        if (!way.back().isFirst() || !way.back().isLast())
            return splicer.remove(way.back());
        way.pop_back();
    } else if (depth() < path.size() && change == Change::Set && !deepest().children.empty()) {
        if (path[depth()].isKey() == (deepest().kind == NodeKind::Mapping))
            return splicer.append(deepest(), path[depth()], valueAt(wanted, path.first(depth() + 1)));
    }
    return way.empty() ? Splice() : splicer.replace(way.back(), valueAt(wanted, path.first(depth())));
}

} // namespace slipway
