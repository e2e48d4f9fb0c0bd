#include "document/yamlevents.h"

#include "document/textedit.h"
#include "finding/phrase.h"

#include <array>

namespace slipway {
namespace {

struct LikelyCause {
    QByteArrayView problem; ///< A part of libyaml's message.
    QStringView advice;
};

constexpr std::array likelyCauses{
    LikelyCause{"control characters",
                u"The text holds a control character, or is UTF-16 without a byte order mark. Save it as UTF-8 without "
                u"that character."},
    LikelyCause{"mapping values are not allowed",
                u"A plain value holds \": \", or this key is indented too far. Quote the value, or align the key with "
                u"its siblings."},
    LikelyCause{"cannot start any token",
                u"A value starts with a character that YAML reserves, such as @, ` or %. Quote the value."},
    LikelyCause{"unexpected end of stream", u"A quote is never closed. Close it."},
    LikelyCause{"unexpected document indicator", u"A quote is never closed. Close it."},
    LikelyCause{"could not find expected ':'",
                u"This line is not a key, and is not indented as part of a value. Add \": \" after the key, or indent "
                u"the line."},
    LikelyCause{"escape", u"A backslash in double quotes starts no known escape. Double it, or use single quotes."},
    LikelyCause{"alphabetic or numeric",
                u"A value starts with * or &, which YAML reads as an alias or anchor. Quote the value."},
    LikelyCause{"expected ',' or", u"A [ or { is not closed, or a comma is missing. Close it, or quote the value."},
    LikelyCause{"expected node content", u"A [ or { is not closed, or a value is missing after a comma. Complete it."},
    LikelyCause{"expected key",
                u"The indentation does not match the lines above, or text follows a closing quote. Align the line with "
                u"its siblings."},
    LikelyCause{"expected '-'", u"The indentation does not match the list above. Align the line with its siblings."},
    LikelyCause{"<document start>", u"A directive such as %YAML is not supported by oc. Remove it."},
};

QString adviceFor(QByteArrayView problem, QByteArrayView line, QByteArrayView lineAbove)
{
    const QByteArrayView indent =
        line.first(line.trimmed().isEmpty() ? line.size() : line.trimmed().data() - line.data());
    if (indent.contains('\t') || problem.contains("a tab"))
        return u"This line is indented with a tab. Indent with spaces."_s;
    if (lineAbove.contains(":\u00A0") || line.contains(":\u00A0") || line.trimmed().startsWith("\u00A0"))
        return u"This line or the one above has a no-break space, as text from a web page does. Type a plain space."_s;
    if (line.startsWith("```"))
        return u"This line is a Markdown fence. Remove it, and the one that closes it."_s;
    for (const auto &cause : likelyCauses) {
        if (problem.contains(cause.problem))
            return cause.advice.toString();
    }
    return u"Check the indentation and the quotes around this line."_s;
}

int lineBreaksIn(QByteArrayView line)
{
    return line.contains('\r') ? static_cast<int>(line.count('\r') + (line.endsWith("\r\n") ? 0 : 1)) : 1;
}

} // namespace

QList<Piece> cutIntoPieces(QByteArrayView utf8, int firstLine)
{
    QList<Piece> pieces;
    Piece piece{.firstLine = firstLine};
    qsizetype pieceStart = 0;
    int number = firstLine;
    for (qsizetype start = 0; start < utf8.size();) {
        const qsizetype lineFeed = utf8.indexOf('\n', start);
        const qsizetype end = lineFeed < 0 ? utf8.size() : lineFeed + 1;
        const QByteArrayView line = utf8.sliced(start, end - start);
        if (line.startsWith("---")) {
            const QByteArrayView rest = line.sliced(3).trimmed();
            if (rest.isEmpty() || rest.startsWith('#')) {
                piece.text = utf8.sliced(pieceStart, start - pieceStart);
                pieces.append(std::exchange(piece, {.firstLine = number + lineBreaksIn(line)}));
                pieceStart = end;
            } else if (piece.badSeparatorLine == 0) {
                piece.badSeparatorLine = number;
            }
        }
        number += lineBreaksIn(line);
        start = end;
    }
    piece.text = utf8.sliced(pieceStart);
    pieces.append(piece);
    pieces.removeIf([](const Piece &each) { return each.text.isEmpty(); });
    return pieces;
}

YamlEvents::YamlEvents(const Piece &piece)
    : m_piece(piece)
{
    yaml_parser_initialize(&m_parser);
    yaml_parser_set_input_string(&m_parser, reinterpret_cast<const uchar *>(piece.text.data()), piece.text.size());
}

YamlEvents::~YamlEvents()
{
    yaml_event_delete(&m_event);
    yaml_parser_delete(&m_parser);
}

bool YamlEvents::advance()
{
    yaml_event_delete(&m_event);
    if (yaml_parser_parse(&m_parser, &m_event) != 0)
        return m_event.type != YAML_NO_EVENT;
    if (m_parser.error == YAML_MEMORY_ERROR)
        qBadAlloc();
    return false;
}

Finding YamlEvents::syntaxError() const
{
    const LineIndex lines(m_piece.text.toByteArray());
    const QByteArrayView problem = m_parser.problem;
    Position position = positionOf(m_parser.problem_mark);
    if (m_parser.error == YAML_READER_ERROR) {
        position = lines.positionOf(static_cast<qsizetype>(m_parser.problem_offset));
        position.line += m_piece.firstLine - 1;
    } else if (m_parser.context
               && (problem.contains("could not find") || position.line - m_piece.firstLine + 1 >= lines.lineCount())) {
        // The parser notices these errors only further down, so report them where the construct starts.
        position = positionOf(m_parser.context_mark);
    }
    const int line = position.line - m_piece.firstLine + 1;
    const QString advice = adviceFor(problem, lines.line(line), lines.line(line - 1));
    return {Rule::YamlSyntax, {.position = position}, phrase(u"Not valid YAML (%1). %2", problem, advice)};
}

Position YamlEvents::errorContext() const
{
    return positionOf(m_parser.context ? m_parser.context_mark : m_parser.problem_mark);
}

Position YamlEvents::positionOf(const yaml_mark_t &mark) const
{
    return {m_piece.firstLine + static_cast<int>(mark.line), static_cast<int>(mark.column) + 1};
}

} // namespace slipway
