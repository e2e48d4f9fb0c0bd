#include "sources/silence.h"

#include "finding/phrase.h"

#include <QDir>

#include <algorithm>

namespace slipway {
namespace {

/// A file, or a folder with all below it. `*` stays within one name, and `**` does not.
QRegularExpression pathPattern(const QString &glob)
{
    const QString clean = QDir::cleanPath(glob);
    QString pattern = QRegularExpression::escape(clean == u"." ? u"**"_s : clean);
    pattern.replace(uR"(\*\*\/)"_s, u"(?:.+/)?"_s).replace(uR"(\*\*)"_s, u".*"_s).replace(uR"(\*)"_s, u"[^/]*"_s);
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern + u"(?:/.*)?"_s));
}

Result<Silence> readSilence(const Field &entry)
{
    const Value &path = entry.value()["path"];
    const QString id = entry["rule"]->toString();
    if (id.isEmpty() || !entry->without("rule").without("path").without("reason").isZero())
        return failure(u"This entry silences nothing. Give it a rule, and beside that only a path and a reason.");
    if (path.exists() && path.toString().isEmpty())
        return failure(u"This entry silences nothing, as its path is no text. Name one file, folder or pattern.");
    const auto rule = ruleNamed(id);
    if (!rule)
        return failure(u"There is no rule %1.%2 \"slipway explain\" lists them all.", quoted(id),
                       didYouMean(id, allRuleIds()));
    return Silence{*rule, QFileInfo(entry.place().file).absolutePath(),
                   path.exists() ? std::optional(pathPattern(path.toString())) : std::nullopt};
}

bool covers(const Silence &silence, const Finding &finding)
{
    if (finding.isError() || finding.rule != silence.rule)
        return false;
    if (!silence.path)
        return true;
    const QString &file = finding.place.file;
    return !file.isEmpty()
        && silence.path->match(QDir(silence.folder).relativeFilePath(QFileInfo(file).absoluteFilePath())).hasMatch();
}

} // namespace

QList<Silence> readSilences(const Field &list, Findings &findings)
{
    if (list->isSet() && !list->isList())
        findings.append(
            {Rule::SettingsInvalid, list.place(), u"silence must be a list. Start each entry with \"- rule:\"."_s});
    QList<Silence> silences;
    for (const Field &entry : list.items()) {
        if (isRetiredRule(entry["rule"]->toString()))
            continue;
        if (const auto silence = readSilence(entry))
            silences.append(*silence);
        else
            findings.append({Rule::SettingsInvalid, entry.place(), silence.error()});
    }
    return silences;
}

Findings withoutSilenced(Findings findings, const QList<Silence> &silences)
{
    findings.removeIf([&](const Finding &finding) {
        return std::ranges::any_of(silences, [&](const Silence &silence) { return covers(silence, finding); });
    });
    return findings;
}

} // namespace slipway
