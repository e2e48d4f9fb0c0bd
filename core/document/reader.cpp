#include "document/reader.h"

#include "document/encoding.h"
#include "document/jsonreader.h"
#include "document/textedit.h"
#include "document/yamlreader.h"
#include "finding/phrase.h"
#include "parallel/parallel.h"

namespace slipway {
namespace {

Position firstBadByte(const QByteArray &text)
{
    qsizetype offset = 0;
    while (const qsizetype length = utf8SequenceLength(QByteArrayView(text).sliced(offset)))
        offset += length;
    return LineIndex(text).positionOf(offset);
}

QByteArray decodeAsOcDoes(const QByteArray &bytes, Findings &findings)
{
    const QString remedy = u"oc reads it, but an install fails or loses documents. Save the file as UTF-8."_s;
    QByteArray text = decoded(bytes);
    if (encodingOf(bytes) >= Encoding::Utf16LittleEndian) {
        findings.append({Rule::YamlEncoding, {.position = {1, 1}}, u"The file is UTF-16. "_s + remedy});
    } else if (!text.isValidUtf8()) {
        findings.append({Rule::YamlEncoding,
                         {.position = firstBadByte(text)},
                         u"The file is not UTF-8, so some characters become U+FFFD. "_s + remedy});
        text = withoutBadBytes(text);
    }
    return text;
}

Finding withTemplateHint(const Finding &error, const Piece &piece)
{
    const bool isTemplate = piece.text.contains("{{") || piece.text.contains("{%");
    if (!isTemplate || error.rule == Rule::YamlLimit)
        return error;
    return {Rule::YamlTemplate, error.place, u"This is a template, not YAML yet. Render it first."_s};
}

/// Explains errors that come from lines ending in CR alone: in such a file, a valid `---` looks like an invalid one.
void explainLoneCarriageReturns(Findings &findings, QByteArrayView text)
{
    for (Finding &finding : findings) {
        if ((finding.rule == Rule::YamlSeparator || finding.rule == Rule::YamlIgnoredText)
            && !text.chopped(1).contains('\n') && text.contains('\r'))
            finding.message =
                u"The lines of this file end in CR alone, so oc does not cut it at ---, and loses what follows. Save it with LF or CRLF."_s;
    }
}

/// If the result has no root, its warnings say why.
ParsedDocument readPiece(const Piece &piece, Dialect dialect, AliasTally &aliases)
{
    if (piece.badSeparatorLine > 0) {
        return {.warnings = {{Rule::YamlSeparator,
                              {.position = {piece.badSeparatorLine, 1}},
                              u"oc cuts the file at every line that starts with ---, and refuses text after "
                              "it. Move the text to the next line, or indent the line if it is part of a value."_s}}};
    }
    auto document = readYamlPiece(piece, dialect, aliases);
    return document ? std::move(*document) : ParsedDocument{.warnings = {withTemplateHint(document.error(), piece)}};
}

void readYaml(QByteArrayView text, int firstLine, Dialect dialect, ParsedText &parsed)
{
    const QList<Piece> pieces = cutIntoPieces(text, firstLine);
    if (pieces.size() > limits::documents) {
        parsed.findings.append({Rule::YamlLimit,
                                {},
                                phrase(u"The file has more than %1 documents, so it is left out. Open fewer at a time.",
                                       limits::documents)});
        return;
    }
    AliasTally aliases;
    const auto read = [&](const Piece &piece) { return readPiece(piece, dialect, aliases); };
    QList<ParsedDocument> documents = mapInParallel(pieces, read);
    // Which piece reached the limit depends on thread timing, so all pieces are dropped.
    if (aliases.isPastLimit()) {
        parsed.findings.append(tooManyAliases());
        return;
    }
    parsed.aliased = aliases.total();
    for (ParsedDocument &document : documents) {
        explainLoneCarriageReturns(document.warnings, text);
        if (document.root.isSet())
            parsed.documents.append(std::move(document));
        else
            parsed.findings.append(document.warnings);
    }
}

/// Reads a series of JSON values. If one of the first two is not JSON, the rest is read as YAML, as `oc` does.
void readJsonOrYaml(const QByteArray &text, Dialect dialect, ParsedText &parsed)
{
    JsonReader reader(text);
    for (int count = 0; !reader.atEnd(); ++count) {
        const qsizetype start = count == 0 ? 0 : reader.offset();
        const int line = count == 0 ? 1 : reader.position().line;
        auto document = reader.next();
        if (document) {
            if (document->root.isSet())
                parsed.documents.append(std::move(*document));
            continue;
        }
        if (count < 2 && document.error().rule == Rule::YamlSyntax)
            readYaml(QByteArrayView(text).sliced(start), line, dialect, parsed);
        else
            parsed.findings.append(document.error());
        return;
    }
}

} // namespace

Finding tooManyAliases(const QString &file)
{
    return {Rule::YamlLimit,
            {.file = file},
            phrase(u"With this file, aliases add more than %1 values or 128 MiB to the workspace, so it is left out. "
                   u"Use fewer.",
                   limits::aliasedInAll.values)};
}

ParsedText parseDocuments(const QByteArray &bytes, Dialect dialect, LastLine lastLine)
{
    ParsedText parsed;
    QByteArray text = decodeAsOcDoes(bytes, parsed.findings);
    if (lastLine == LastLine::Ended && !text.endsWith('\n'))
        text += '\n';
    if (dialect != Dialect::Verbatim && QByteArrayView(text).trimmed().startsWith('{'))
        readJsonOrYaml(text, dialect, parsed);
    else
        readYaml(text, 1, dialect, parsed);
    return parsed;
}

Value::Items parseAllDocuments(const QByteArray &bytes)
{
    const ParsedText parsed = parseDocuments(bytes);
    Value::Items roots;
    for (const ParsedDocument &document : parsed.documents)
        roots.append(document.root);
    return roots;
}

Value parseFirstDocument(const QByteArray &bytes)
{
    return parseDocuments(bytes).documents.value(0).root;
}

} // namespace slipway
