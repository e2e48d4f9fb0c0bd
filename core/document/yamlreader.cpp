#include "document/yamlreader.h"

#include "document/encoding.h"
#include "document/keypool.h"
#include "document/mapbuilder.h"
#include "document/scalar.h"
#include "document/slips.h"
#include "document/textedit.h"
#include "finding/phrase.h"

#include <cmath>
#include <optional>
#include <ranges>

namespace slipway {
namespace {

constexpr QByteArrayView standardTag("tag:yaml.org,2002:");

QByteArrayView viewOf(const yaml_char_t *text)
{
    return reinterpret_cast<const char *>(text);
}

std::unexpected<Finding> badValue(Position position, const QString &message)
{
    return std::unexpected(Finding(Rule::YamlValue, {.position = position}, message));
}

struct Anchor {
    Value value; ///< Absent while the node is still being read.
    Weight weight;
    int depth = 0;
};

/// Builds a value from events. Each read function starts at its node's first event and stops at its last.
class PieceReader
{
public:
    PieceReader(const Piece &piece, Dialect dialect, AliasTally &aliases)
        : m_piece(piece)
        , m_dialect(dialect)
        , m_aliases(aliases)
        , m_events(piece)
    {
    }

    std::expected<ParsedDocument, Finding> readDocument();

private:
    using Read = std::expected<Value, Finding>;
    enum class Role { Key, Value };

    Read readNode(Position position, Role role = Role::Value);
    Read readContent(Position position, Role role);
    Read readAlias(Position position);
    Read readScalar(Position position, Role role);
    Value readPlain(const QByteArray &text, Position position, Role role);
    Read readTagged(const QByteArray &text, QByteArrayView tag, Position position) const;
    Read readSequence(Position position);
    Read readMapping(Position position);
    std::expected<QByteArray, Finding> readKey();
    std::expected<void, Finding> readMember(MapBuilder &map);
    std::expected<void, Finding> readMerge(MapBuilder &map);

    bool isAt(yaml_event_type_t type) const { return m_events.event().type == type; }
    bool isAtMergeKey() const;
    QByteArrayView anchorName() const;
    QByteArrayView scalarBytes() const;
    bool escapesSlash();
    void warnOfIgnoredText();
    std::unexpected<Finding> syntaxError() const { return std::unexpected(m_events.syntaxError()); }

    Piece m_piece;
    Dialect m_dialect;
    AliasTally &m_aliases;
    YamlEvents m_events;
    std::optional<LineIndex> m_lines;
    FieldPath m_path;
    Findings m_warnings;
    QSet<QByteArray> m_bareKeys;
    QHash<QByteArray, Anchor> m_anchors;
    KeyPool m_keys;
    Weight m_total;
    qint64 m_aliasedValues = 0;
    int m_depth = 0;
    int m_deepest = 0;
    bool m_differsInKustomize = false;
    bool m_mayEscapeSlash =
        m_dialect != Dialect::Kustomize && m_piece.text.contains('\\') && m_piece.text.contains("\\/");
};

std::expected<ParsedDocument, Finding> PieceReader::readDocument()
{
    while (!isAt(YAML_DOCUMENT_START_EVENT)) {
        if (!m_events.advance())
            return syntaxError();
        if (isAt(YAML_STREAM_END_EVENT))
            return ParsedDocument();
    }
    if (!m_events.advance())
        return syntaxError();
    const Read root = readNode(m_events.begin());
    if (!root)
        return std::unexpected(root.error());
    if (!m_events.advance())
        return syntaxError();
    warnOfIgnoredText();
    return ParsedDocument{*root, m_warnings, m_differsInKustomize, m_bareKeys};
}

void PieceReader::warnOfIgnoredText()
{
    const bool parses = m_events.advance();
    if (parses && isAt(YAML_STREAM_END_EVENT))
        return;
    m_warnings.append({Rule::YamlIgnoredText,
                       {.position = parses ? m_events.begin() : m_events.errorContext()},
                       u"oc drops everything from here to the next --- without a word, because the document has "
                       "ended. Put --- before this line, or align it with the first key."_s});
}

QByteArrayView PieceReader::anchorName() const
{
    const auto &data = m_events.event().data;
    if (isAt(YAML_SCALAR_EVENT))
        return viewOf(data.scalar.anchor);
    return viewOf(isAt(YAML_SEQUENCE_START_EVENT) ? data.sequence_start.anchor : data.mapping_start.anchor);
}

QByteArrayView PieceReader::scalarBytes() const
{
    const auto &scalar = m_events.event().data.scalar;
    return {scalar.value, static_cast<qsizetype>(scalar.length)};
}

PieceReader::Read PieceReader::readNode(Position position, Role role)
{
    if (isAt(YAML_ALIAS_EVENT))
        return readAlias(position);
    if (anchorName().isEmpty())
        return readContent(position, role);

    const QByteArray name = anchorName().toByteArray();
    m_anchors.insert(name, {});
    const Weight before = m_total;
    const int deepestBefore = std::exchange(m_deepest, m_depth);
    Read value = readContent(position, role);
    if (value && !m_anchors[name].value.exists())
        m_anchors[name] = {*value, {m_total.values - before.values, m_total.bytes - before.bytes}, m_deepest - m_depth};
    m_deepest = std::max(m_deepest, deepestBefore);
    return value;
}

PieceReader::Read PieceReader::readContent(Position position, Role role)
{
    ++m_total.values;
    if (isAt(YAML_SCALAR_EVENT))
        return readScalar(position, role);
    if (++m_depth > limits::nesting)
        return std::unexpected(tooDeeplyNested(m_events.begin()));
    m_deepest = std::max(m_deepest, m_depth);
    Read collection = isAt(YAML_SEQUENCE_START_EVENT) ? readSequence(position) : readMapping(position);
    --m_depth;
    return collection;
}

PieceReader::Read PieceReader::readAlias(Position position)
{
    const QByteArray name = viewOf(m_events.event().data.alias.anchor).toByteArray();
    const Place place{.position = m_events.begin()};
    const auto anchor = m_anchors.constFind(name);
    if (anchor == m_anchors.cend()) {
        return std::unexpected(Finding(
            Rule::YamlSyntax, place,
            u"A value that starts with * is an alias, and no anchor above has its name. Define one, or quote the value."_s));
    }
    if (!anchor->value.exists())
        return badValue(place.position,
                        u"This alias is inside its own anchor, so it never ends. Write the value out."_s);

    m_total += anchor->weight;
    m_aliasedValues += anchor->weight.values;
    if (m_aliasedValues > limits::aliasedValues) {
        return std::unexpected(
            Finding(Rule::YamlLimit, place,
                    phrase(u"Aliases add more than %1 values to this document. Use fewer.", limits::aliasedValues)));
    }
    m_aliases.add(anchor->weight);
    if (m_aliases.isPastLimit())
        return std::unexpected(tooManyAliases());
    m_deepest = std::max(m_deepest, m_depth + anchor->depth);
    if (m_deepest > limits::nesting)
        return std::unexpected(tooDeeplyNested(place.position));
    return anchor->value.at(position);
}

/// libyaml accepts `\/` in double quotes, but its Go port in kubectl does not.
bool PieceReader::escapesSlash()
{
    if (!m_mayEscapeSlash || m_events.event().data.scalar.style != YAML_DOUBLE_QUOTED_SCALAR_STYLE
        || !scalarBytes().contains('/'))
        return false;
    if (!m_lines)
        m_lines.emplace(m_piece.text.toByteArray());
    const auto offsetOf = [this](Position at) {
        return m_lines->offsetOf({at.line - m_piece.firstLine + 1, at.column});
    };
    for (qsizetype at = offsetOf(m_events.begin()), end = offsetOf(m_events.end()); at + 1 < end; ++at) {
        if (m_piece.text[at] != '\\')
            continue;
        ++at;
        if (m_piece.text[at] == '/')
            return true;
    }
    return false;
}

PieceReader::Read PieceReader::readScalar(Position position, Role role)
{
    const auto &scalar = m_events.event().data.scalar;
    QByteArray text = scalarBytes().toByteArray();
    m_total.bytes += text.size();
    if (escapesSlash()) {
        return std::unexpected(Finding(Rule::YamlSyntax, {.position = m_events.begin()},
                                       u"oc does not know the escape \\/ in YAML. Write / alone."_s));
    }
    const bool isPlain = scalar.style == YAML_PLAIN_SCALAR_STYLE && !scalar.tag;
    if (m_dialect == Dialect::Verbatim)
        return Value(text, position).withSpelling(isPlain ? Value::Spelling::Unresolved : Value::Spelling::Ordinary);

    // Most values are ordinary words, which can be neither another type nor a slip.
    if (isPlain && role == Role::Value && isOrdinaryWord(text) && !mayBePlaceholder(text))
        return Value(std::move(text), position);

    Read value = isPlain ? readPlain(text, position, role) : readTagged(text, viewOf(scalar.tag), position);
    if (isPlain)
        warnOfLookalike(text, m_events.begin(), m_path, m_warnings);
    if (!value || role == Role::Key)
        return value;
    if (scalar.style == YAML_LITERAL_SCALAR_STYLE)
        value = value->withSpelling(Value::Spelling::LiteralBlock);
    if (value->type() == Value::Type::Float) {
        if (!std::isfinite(value->toDouble()))
            return badValue(position, phrase(u"JSON has no %1. Write a number, or quote it.", text));
        value = throughJson(*value);
    }
    if (isPlain)
        warnOfCoercion(text, *value, m_path, m_warnings);
    warnOfPlaceholder(*value, m_path, m_warnings);
    return scalar.style == YAML_FOLDED_SCALAR_STYLE ? value->withSpelling(Value::Spelling::Folded) : value;
}

Value PieceReader::readPlain(const QByteArray &text, Position position, Role role)
{
    Value value = resolvePlainScalar(text, position);
    if (!value.isSet())
        return text.isEmpty() ? value.withSpelling(Value::Spelling::Omitted) : value;

    if (role == Role::Key && !isStringInKustomize(text)) {
        m_bareKeys.insert(text);
        m_differsInKustomize = true;
    }
    const bool staysText = role == Role::Key
        || (m_path.size() == 3 && m_path.at(1).key == "annotations" && m_path.at(0).key == "metadata")
        || (value.isBool() && text.compare(scalarText(value), Qt::CaseInsensitive) != 0);
    QByteArray inKustomize;
    if (staysText != value.isString())
        inKustomize = staysText ? text : timestampAsJson(text);
    if (inKustomize.isEmpty())
        return value;
    m_differsInKustomize = true;
    return m_dialect == Dialect::Kustomize ? Value(inKustomize, position) : value;
}

PieceReader::Read PieceReader::readTagged(const QByteArray &text, QByteArrayView tag, Position position) const
{
    const QByteArrayView name = tag.startsWith(standardTag) ? tag.sliced(standardTag.size()) : QByteArrayView();
    if (name == "binary") {
        const QByteArray digits = QByteArray(text).replace('\n', "").replace('\r', "");
        const auto bytes = QByteArray::fromBase64Encoding(digits, QByteArray::AbortOnBase64DecodingErrors);
        if (!bytes || digits.size() % 4 != 0)
            return badValue(position, u"This !!binary value is not base64. Encode it, or drop the tag."_s);
        return Value(withoutBadBytes(*bytes), position);
    }
    if (name != "int" && name != "float" && name != "bool" && name != "null")
        return Value(text, position);

    Value value = resolvePlainScalar(text, position);
    const bool fits = (name == "int" && value.isInteger()) || (name == "float" && value.isNumber())
        || (name == "bool" && value.isBool()) || (name == "null" && !value.isSet());
    if (!fits)
        return badValue(position, phrase(u"This value is not a !!%1. Correct it, or drop the tag.", name));
    return value;
}

PieceReader::Read PieceReader::readSequence(Position position)
{
    QVarLengthArray<Value, 16> items;
    while (m_events.advance()) {
        if (isAt(YAML_SEQUENCE_END_EVENT))
            return Value::list({std::move_iterator(items.begin()), std::move_iterator(items.end())}, position);
        m_path.append(items.size());
        Read item = readNode(m_events.begin());
        if (!item)
            return item;
        m_path.removeLast();
        items.append(std::move(*item));
    }
    return syntaxError();
}

PieceReader::Read PieceReader::readMapping(Position position)
{
    MapBuilder map;
    while (m_events.advance()) {
        if (isAt(YAML_MAPPING_END_EVENT))
            return map.take(position);
        if (const auto member = isAtMergeKey() ? readMerge(map) : readMember(map); !member)
            return std::unexpected(member.error());
    }
    return syntaxError();
}

std::expected<QByteArray, Finding> PieceReader::readKey()
{
    // Nearly every key is an ordinary word, which can be used without building a Value.
    if (isAt(YAML_SCALAR_EVENT) && m_events.event().data.scalar.plain_implicit && !m_events.event().data.scalar.tag
        && anchorName().isEmpty() && isOrdinaryWord(scalarBytes())) {
        m_total += {1, scalarBytes().size()};
        return m_keys.shared(scalarBytes());
    }
    const Position position = m_events.begin();
    const Read key = readNode(position, Role::Key);
    if (!key)
        return std::unexpected(key.error());
    if (!key->isSet() || key->isList() || key->isMap())
        return badValue(position,
                        phrase(u"This key is %1, which JSON cannot hold. Quote it.", describeType(key->type())));
    return m_keys.shared(scalarAsKey(*key));
}

std::expected<void, Finding> PieceReader::readMember(MapBuilder &map)
{
    const Position position = m_events.begin();
    auto key = readKey();
    if (!key)
        return std::unexpected(key.error());
    if (!m_events.advance())
        return syntaxError();

    m_path.emplace_back(std::move(*key));
    Read value = readNode(position);
    if (!value)
        return std::unexpected(value.error());
    map.addWritten(m_path, std::move(*value), m_warnings);
    m_path.removeLast();
    return {};
}

bool PieceReader::isAtMergeKey() const
{
    const auto &scalar = m_events.event().data.scalar;
    return isAt(YAML_SCALAR_EVENT) && scalarBytes() == "<<"
        && (scalar.plain_implicit || viewOf(scalar.tag).endsWith(":merge"));
}

std::expected<void, Finding> PieceReader::readMerge(MapBuilder &map)
{
    const Position position = m_events.begin();
    if (!m_events.advance())
        return syntaxError();
    m_differsInKustomize = true;
    const bool isWrittenList = isAt(YAML_SEQUENCE_START_EVENT);
    const Read value = readNode(position);
    if (!value)
        return std::unexpected(value.error());

    // If several mappings are merged, the first wins. In `oc`, a merge also overrides the keys written above it.
    Value::Items sources = isWrittenList ? value->items() : Value::Items{*value};
    if (m_dialect == Dialect::Kubernetes)
        std::ranges::reverse(sources);
    for (const Value &source : std::as_const(sources)) {
        if (!source.isMap())
            return badValue(position, u"<< merges only a mapping, or mappings listed in place. Point it at one."_s);
        for (const auto &[key, member] : source.members()) {
            if (m_dialect == Dialect::Kubernetes || !map.contains(key))
                map.addMerged(key, member);
        }
    }
    return {};
}

} // namespace

std::expected<ParsedDocument, Finding> readYamlPiece(const Piece &piece, Dialect dialect, AliasTally &aliases)
{
    return PieceReader(piece, dialect, aliases).readDocument();
}

} // namespace slipway
