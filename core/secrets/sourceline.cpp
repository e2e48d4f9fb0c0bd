#include "secrets/findingtext.h"

#include "document/encoding.h"
#include "finding/phrase.h"
#include "installer/facts.h"
#include "kube/kinds.h"
#include "secrets/masking.h"
#include "secrets/privatefields.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace slipway {
namespace {

/// The text of one document, parted at one of its lines. It is not parsed, since it may well be broken.
struct PartedDocument {
    QString above;
    QString whole;
};

PartedDocument documentAround(const QByteArray &text, const LineIndex &lines, int number, FindingFile::Type type)
{
    const auto separates = [&](int line) {
        return type == FindingFile::Type::Documents && lines.line(line).trimmed() == "---"
            && lines.line(line).startsWith('-');
    };
    // An error at a separator is about the document that it ends.
    int first = number;
    while (first > 1 && !separates(first - 1))
        --first;
    int last = number;
    while (last < lines.lineCount() && !separates(last))
        ++last;
    const qsizetype start = lines.offsetOf({first, 1});
    const qsizetype end = lines.offsetOf({last, 1}) + lines.line(last).size();
    return {toText(text.mid(start, lines.offsetOf({number, 1}) - start)), toText(text.mid(start, end - start))};
}

bool looksLikeManifest(const QString &document)
{
    static const QRegularExpression inBlock(uR"((?m)^["']?(apiVersion|kind|metadata)["']?\s*:)"_s);
    static const QRegularExpression inBraces(uR"([{,]\s*+["']?(apiVersion|kind|metadata)["']?\s*:)"_s);
    const bool isInBraces = QStringView(document).trimmed().startsWith(u'{');
    QSet<QString> keys;
    for (const QRegularExpressionMatch &match : (isInBraces ? inBraces : inBlock).globalMatch(document)) {
        keys.insert(match.captured(1));
        if (keys.size() > 1)
            return true;
    }
    return false;
}

bool hasLineLeadingToCredential(const QString &text)
{
    return std::ranges::any_of(text.split(u'\n'), mayLeadToCredential);
}

bool isAboutUnknownKey(const Finding &finding)
{
    const Rule rule = finding.rule;
    if (rule == Rule::InstallConfigInvalid || rule == Rule::AgentConfigInvalid || rule == Rule::InstallConfigIgnored)
        return !std::ranges::all_of(keysOfField(finding.place.field), installer::isKnownKey);
    return rule == Rule::SchemaUnknownField || rule == Rule::IgnitionUnknownKey || rule == Rule::ButaneUnknownKey
        || rule == Rule::AdmissionInputInvalid;
}

/// Nothing on the line of a patch's operation need tell that its value is meant for a Secret.
bool showsValueOfOperation(const Finding &finding, const QString &line)
{
    static const QRegularExpression valueKey(uR"(\bvalue\\?["']?\s*+:)"_s);
    return finding.rule == Rule::KustomizeFailed && valueKey.match(line).hasMatch();
}

/// Matches the indentation and the key that a line starts with, and captures that key.
QRegularExpressionMatch matchLineStart(const QString &line)
{
    static const QRegularExpression start(uR"(\A[\s-]*+["']?([\w./-]++)["']?:(?=\s|\z))"_s);
    return start.match(line);
}

/// Whether the parser took the line for just the field that the finding names, so that it is part of no other value.
bool spellsOutField(const QString &line, const QString &field)
{
    const QRegularExpressionMatch start = matchLineStart(line);
    return (start.hasMatch() && keysOfField(field).contains(start.captured(1)))
        || (field.endsWith(u']') && line.trimmed().startsWith(u"- "));
}

/// An unknown key may be a slip for one that holds a credential, or a line that fell out of a file's text.
QString shownLineOfUnknownKey(const QString &line, const QString &document)
{
    static const QStringList credentials{u"password"_s, u"pullSecret"_s, u"passwordHash"_s, u"stringData"_s};
    const QRegularExpressionMatch start = matchLineStart(line);
    if (nearestName(start.captured(1), credentials).isEmpty() && !hasLineLeadingToCredential(document))
        return line;
    const bool hasValue = start.hasMatch() && start.capturedLength() < line.size();
    return hasValue ? phrase(u"%1 %2", start.captured(), hiddenText) : start.captured();
}

} // namespace

QString shownSourceLine(const Finding &finding, const FindingFile &file)
{
    const Place &place = finding.place;
    if (!place.position.isKnown() || file.type == FindingFile::Type::Dump || place.object.is(kinds::secret)
        || file.isAtCopiedSecret || finding.rule == Rule::YamlSkipped || isPrivateField(place.field))
        return {};
    const QByteArray text = decoded(file.bytes);
    const LineIndex lines(text);
    QString line = toText(lines.line(place.position.line));
    if (line.isEmpty() || mayLeadToCredential(line) || showsValueOfOperation(finding, line))
        return {};

    const PartedDocument document = documentAround(text, lines, place.position.line, file.type);
    const bool isKnownForm = file.type == FindingFile::Type::Configuration || !place.object.isNull();
    if (!isKnownForm && !looksLikeManifest(document.whole))
        return {};
    if (isAboutUnknownKey(finding))
        return shownLineOfUnknownKey(line, document.whole);
    if (isKnownForm && spellsOutField(line, place.field))
        return line;
    // Where the text is broken, nothing tells how far a credential reaches.
    const bool mayBeSecret = file.type == FindingFile::Type::Documents && holdsSecretDocument(document.whole);
    return mayBeSecret || hasLineLeadingToCredential(document.above) ? QString() : line;
}

} // namespace slipway
