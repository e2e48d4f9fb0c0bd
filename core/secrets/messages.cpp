#include "secrets/findingtext.h"

#include "document/encoding.h"
#include "finding/phrase.h"
#include "kube/kinds.h"
#include "secrets/patterns.h"
#include "secrets/privatefields.h"

#include <QRegularExpression>

#include <algorithm>

namespace slipway {
namespace {

/// All from the first quote to the last, since a quoted value may hold quotes itself.
QStringView quotedPartOf(const QString &message)
{
    const qsizetype first = message.indexOf(u'"');
    const qsizetype last = message.lastIndexOf(u'"');
    return first < last ? QStringView(message).sliced(first + 1, last - first - 1) : QStringView();
}

void replaceQuotedPart(QString &message, const QString &text)
{
    if (const qsizetype length = quotedPartOf(message).size(); length > 0)
        message.replace(message.indexOf(u'"') + 1, length, text);
}

QString withQuotedCredentialsMasked(QString text)
{
    // An address that is refused may have blanks in its password. A long one is cut, and may lose its @ that way.
    static const QRegularExpression unsafe(uR"((\bdata:|://(?=[^\s/:]++:[^/@…]*+(?:…|@(?!sha))))[^…]++)"_s);
    return withSecretTextMasked(text.replace(unsafe, u"\\1"_s + hiddenText));
}

/// What these say of a cluster is the answer that a dump is attached for.
bool tellsOnlyVersionsAndGates(const ObjectId &object)
{
    return object.is(kinds::featureGate) || object.is(kinds::node) || object.is(kinds::clusterVersion);
}

} // namespace

MessageMasker::MessageMasker(std::function<FindingFile(const Place &)> fileAt)
    : m_fileAt(std::move(fileAt))
{
}

bool MessageMasker::isInPrivateField(const Place &place)
{
    auto known = m_isPrivateByField.find(place.field);
    if (known == m_isPrivateByField.end())
        known = m_isPrivateByField.insert(place.field, isPrivateField(place.field));
    return *known;
}

bool MessageMasker::isAboutPrivateValue(const Finding &finding)
{
    const Place &place = finding.place;
    if (isInPrivateField(place))
        return true;
    if (place.object.is(kinds::secret) && !place.field.isEmpty() && place.field != u"metadata.name")
        return true;
    const FindingFile file = m_fileAt(place);
    if (file.isAtCopiedSecret)
        return true;
    if (file.type == FindingFile::Type::Dump)
        return !tellsOnlyVersionsAndGates(place.object);
    // These rules also judge a document that is no manifest.
    const bool judgesAnyText = finding.rule == Rule::YamlCoercion || finding.rule == Rule::YamlPlaceholder
        || finding.rule == Rule::YamlDuplicateKey;
    return judgesAnyText && file.type == FindingFile::Type::Documents && place.object.isNull();
}

/// Between braces a comma ends a value, so the rest of `{source: data:,TEXT}` is read as a key without a colon.
/// So is all of `{password:TEXT}`, which lacks a blank.
void MessageMasker::maskStrayKey(Finding &finding)
{
    Place &place = finding.place;
    const QString key = keysOfField(place.field).constLast();
    auto lines = m_linesByFile.find(place.file);
    if (lines == m_linesByFile.end())
        lines = m_linesByFile.insert(place.file, LineIndex(decoded(m_fileAt(place).bytes)));
    constexpr qsizetype longestStart = 4096;
    const QString line = toText(lines->line(place.position.line).left(longestStart));
    const QString rest = line.mid(place.position.column - 1);
    const QString before = line.left(place.position.column - 1).trimmed();
    if (key.isEmpty() || !rest.startsWith(key.left(rest.size())) || rest.mid(key.size()).trimmed().startsWith(u':')
        || !(before.endsWith(u',') || before.endsWith(u'{')) || rest.isEmpty())
        return;
    const QString field = place.field;
    place.field.replace(field.lastIndexOf(key), key.size(), hiddenText);
    finding.message.replace(field, place.field);
    replaceQuotedPart(finding.message, hiddenText);
}

void MessageMasker::mask(Finding &finding)
{
    QString &message = finding.message;
    if (finding.place.position.isKnown() && isInPrivateField(finding.place))
        maskStrayKey(finding);
    // Two repeat a program's words, and the others may repeat an argument without quotes.
    const bool isFreeText = finding.rule == Rule::KustomizeFailed || finding.rule == Rule::HelmFailed
        || finding.place.field.contains(u"kernelArguments");
    message = isFreeText ? withSecretTextMasked(message) : withUsersMasked(message);
    if (finding.rule == Rule::YamlCoercion && isAboutPrivateValue(finding))
        message = u"This value is read as a number or a boolean, and not as it is written. Quote it if it is text."_s;

    const QStringView quotation = quotedPartOf(message);
    // A syntax error quotes only YAML's own signs.
    if (quotation.isEmpty() || finding.rule == Rule::YamlSyntax)
        return;
    if (isAboutPrivateValue(finding)) {
        if (!keysOfField(finding.place.field).contains(quotation))
            replaceQuotedPart(message, hiddenText);
    } else if (std::ranges::any_of(quotation,
                                   [](QChar sign) { return sign == u':' || sign == u'=' || sign == u' '; })) {
        replaceQuotedPart(message, withQuotedCredentialsMasked(quotation.toString()));
    }
}

} // namespace slipway
