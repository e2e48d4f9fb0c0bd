#include "impact/changetext.h"

#include "document/yamlwriter.h"
#include "ignition/unitfile.h"
#include "machineconfig/nodefiles.h"

#include <QRegularExpression>

namespace slipway {
namespace {

QString unitText(const Value &unit, const QMap<QString, TemplateValues> &filledFrom)
{
    const auto textAt = [&](const QString &path, const Value &entry) {
        return filledFrom.contains(path) ? describeValues(filledFrom[path], Secrets::Revealed)
                                         : entry["contents"].toString();
    };
    const QString name = unit["name"].toString();
    QString text = textAt(unitPath(name), unit);
    for (const Value &dropIn : unit["dropins"].items()) {
        const bool needsBreak = !text.isEmpty() && !text.endsWith(u'\n');
        text += phrase(u"%1# drop-in %2\n%3", needsBreak ? "\n" : "", dropIn["name"].utf8(),
                       textAt(dropInPath(name, dropIn["name"].toString()), dropIn));
    }
    return text;
}

QString fieldText(const QString &name, const Value &value)
{
    if (name == changedFields::kernelArguments)
        return splitKernelArguments(value).join(u'\n');
    return value.isList()  ? value.toStrings().join(u'\n')
        : value.isString() ? value.toString()
                           : toText(toCanonicalYaml(value));
}

QString entryText(const NodeChange &change, const Value &entry, const QMap<QString, TemplateValues> &filledFrom = {})
{
    if (!entry.exists())
        return {};
    if (change.subject == NodeChange::Subject::Unit)
        return unitText(entry, filledFrom);
    if (change.subject == NodeChange::Subject::Field)
        return fieldText(change.name, entry);
    if (filledFrom.contains(change.name))
        return describeValues(filledFrom[change.name], Secrets::Revealed);
    const Result<QByteArray> bytes = contentsOf({.path = change.name, .entry = entry});
    return bytes ? readableText(*bytes) : phrase(u"(not shown: %1)", bytes.error());
}

QString describeAttributes(const NodeChange &change)
{
    if (change.subject == NodeChange::Subject::Field)
        return {};
    const QString before = attributesOf({.entry = change.before});
    const QString after = attributesOf({.entry = change.after});
    if (change.type != NodeChange::Type::Modified)
        return before + after;
    const auto shown = [](const QString &words) { return words.isEmpty() ? u"not set"_s : words; };
    return before == after ? QString() : phrase(u"%1 → %2", shown(before), shown(after));
}

/// Why none of the text may be shown, or nothing.
QString reasonToHide(const NodeChange &change, const std::array<QString, 2> &texts)
{
    if (change.isFromHiddenFile)
        return u"it is taken from a hidden file or folder"_s;
    const bool isFile = change.subject == NodeChange::Subject::File;
    if ((isFile && isSecretPath(change.name)) || holdsSecretDocument(texts[0]) || holdsSecretDocument(texts[1]))
        return u"it holds credentials"_s;
    if (isFile && (hasPrivateMode(change.before) || hasPrivateMode(change.after)))
        return u"the node keeps it from other users"_s;
    return {};
}

/// A generator repeats the dump's settings in its own layout, so that is left out of the comparison.
QString withoutLayout(QString line)
{
    static const QRegularExpression layout(uR"([\s"',{}\[\]-]++)"_s);
    return line.remove(layout);
}

QSet<QString> dumpedLinesOf(const NodeChange &change)
{
    QStringList texts;
    for (const Value &part : change.dumped)
        texts.append(entryText(change, part));
    for (const TemplateValues &values : change.dumpedValues)
        texts.append(describeValues(values, Secrets::Revealed));
    texts.removeAll(QString());

    QSet<QString> lines;
    for (const QString &text : std::as_const(texts)) {
        // A line may reach the comparison with a value masked.
        for (const QString &line : text.split(u'\n') + withSecretTextMasked(text).split(u'\n'))
            lines.insert(withoutLayout(line));
    }
    return lines;
}

QString withoutLines(const QString &text, const QSet<QString> &unwanted)
{
    if (unwanted.isEmpty())
        return text;
    QStringList lines = text.split(u'\n');
    lines.removeIf([&](const QString &line) { return unwanted.contains(withoutLayout(line)); });
    return lines.join(u'\n');
}

ChangeText maskedText(const NodeChange &change, const std::array<QString, 2> &plain)
{
    if (const QString reason = reasonToHide(change, plain); !reason.isEmpty())
        return {.note = reason + u", so its text is hidden"_s};
    // Masking comes first, since a pattern may need a line that the dump has too, such as the start of a key.
    const QSet<QString> dumped = dumpedLinesOf(change);
    const std::array masked{withSecretTextMasked(plain[0]), withSecretTextMasked(plain[1])};
    ChangeText result{.texts = {withoutLines(masked[0], dumped), withoutLines(masked[1], dumped)}};
    if (result.texts != masked)
        result.note = u"the lines that the cluster dump holds are left out"_s;
    else if (plain[0] != plain[1] && masked[0] == masked[1])
        result.note = u"only a hidden value differs"_s;
    return result;
}

} // namespace

QStringList shownArguments(QStringList arguments, const Transition &transition, Secrets secrets)
{
    if (secrets == Secrets::Revealed)
        return arguments;
    // A change that attaches another dump would otherwise list that dump's arguments as its own.
    QSet<QString> dumped;
    for (const NodeChange &change : transition.changes) {
        if (change.isFromHiddenFile && change.name == changedFields::kernelArguments)
            return arguments.fill(toText(hiddenText));
        if (change.swapsDump)
            dumped = dumpedLinesOf(change);
    }
    for (QString &argument : arguments)
        argument = dumped.contains(withoutLayout(argument)) ? toText(hiddenText) : withSecretTextMasked(argument);
    return arguments;
}

ChangeText textOfChange(const NodeChange &change, Secrets secrets)
{
    const std::array plain{entryText(change, change.before, change.filledFrom[0]),
                           entryText(change, change.after, change.filledFrom[1])};
    const bool isFile = change.subject == NodeChange::Subject::File;
    const bool isModified = change.type == NodeChange::Type::Modified;
    ChangeText result = secrets == Secrets::Masked ? maskedText(change, plain) : ChangeText{.texts = plain};
    QStringList notes{describeAttributes(change), result.note};
    if (!change.filledFrom[0].isEmpty() || !change.filledFrom[1].isEmpty())
        notes.append(u"Slipway lacks the template's text, so these are the values that it is filled from"_s);
    else if (isFile && isModified && !change.before["contents"]["source"].exists())
        notes.append(u"the old text is the release's own, which only a cluster dump shows"_s);
    else if (isFile && isModified && plain[0] == plain[1] && notes.first().isEmpty())
        notes.append(u"the text is the same but written another way, which counts as a change"_s);
    notes.removeAll(QString());
    result.note = notes.join(u"; ");
    return result;
}

} // namespace slipway
