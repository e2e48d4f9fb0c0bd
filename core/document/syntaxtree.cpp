#include "document/syntaxtree.h"

#include "document/reader.h"
#include "document/scalar.h"
#include "document/textedit.h"
#include "document/yamlevents.h"

#include <algorithm>

namespace slipway {
namespace {

ScalarStyle styleOf(yaml_scalar_style_t style)
{
    switch (style) {
    case YAML_PLAIN_SCALAR_STYLE:
        return ScalarStyle::Plain;
    case YAML_SINGLE_QUOTED_SCALAR_STYLE:
        return ScalarStyle::SingleQuoted;
    case YAML_DOUBLE_QUOTED_SCALAR_STYLE:
        return ScalarStyle::DoubleQuoted;
    default:
        return ScalarStyle::Literal;
    }
}

struct SyntaxReader {
    const QByteArray &text;
    LineIndex lines;
    YamlEvents events;

    void finishScalar(SyntaxNode &node) const
    {
        const auto &scalar = events.event().data.scalar;
        const QByteArray content(reinterpret_cast<const char *>(scalar.value), static_cast<qsizetype>(scalar.length));
        node.style = styleOf(scalar.style);
        node.key = node.style == ScalarStyle::Plain ? scalarAsKey(resolvePlainScalar(content)) : content;
        if (node.style != ScalarStyle::Literal)
            return;
        // libyaml puts the end of a block scalar after the blank lines that follow it.
        const qsizetype end = node.end;
        const bool ownsBlankLines = content == "\n" || content.endsWith("\n\n");
        if (ownsBlankLines) {
            node.end -= QByteArrayView(text).first(end).endsWith("\r\n") ? 2 : 1;
            return;
        }
        node.end = node.begin + QByteArrayView(text).first(end).sliced(node.begin).trimmed().size();
        while (node.end < end && (text[node.end] == ' ' || text[node.end] == '\t'))
            ++node.end;
    }

    std::optional<SyntaxNode> read(int depth)
    {
        const yaml_event_t &event = events.event();
        SyntaxNode node{
            .position = events.begin(), .begin = lines.offsetOf(events.begin()), .end = lines.offsetOf(events.end())};
        if (event.type == YAML_ALIAS_EVENT) {
            node.kind = SyntaxNode::Kind::Alias;
            return node;
        }
        if (event.type == YAML_SCALAR_EVENT) {
            finishScalar(node);
            return node;
        }
        const bool isMapping = event.type == YAML_MAPPING_START_EVENT;
        node.kind = isMapping ? SyntaxNode::Kind::Mapping : SyntaxNode::Kind::Sequence;
        node.isFlow = isMapping ? event.data.mapping_start.style == YAML_FLOW_MAPPING_STYLE
                                : event.data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE;
        while (depth < limits::nesting && events.advance()) {
            if (event.type == YAML_MAPPING_END_EVENT || event.type == YAML_SEQUENCE_END_EVENT) {
                node.end = node.isFlow ? lines.offsetOf(events.end()) : node.children.back().end;
                return node;
            }
            auto child = read(depth + 1);
            if (!child)
                break;
            node.children.push_back(std::move(*child));
        }
        return std::nullopt;
    }
};

} // namespace

std::optional<SyntaxNode> syntaxOfMappingAt(const QByteArray &utf8, Position position)
{
    const QList<Piece> pieces = cutIntoPieces(utf8);
    const auto next = std::ranges::upper_bound(pieces, position.line, {}, &Piece::firstLine);
    if (next == pieces.begin())
        return std::nullopt;
    SyntaxReader reader{utf8, LineIndex(utf8), YamlEvents(*std::prev(next))};
    while (reader.events.advance()) {
        if (reader.events.event().type == YAML_MAPPING_START_EVENT && reader.events.begin() == position)
            return reader.read(0);
    }
    return std::nullopt;
}

} // namespace slipway
