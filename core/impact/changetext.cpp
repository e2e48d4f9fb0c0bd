#include "impact/changetext.h"

#include "document/yamlwriter.h"
#include "ignition/unitfile.h"
#include "machineconfig/nodefiles.h"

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

QString sideText(const NodeChange &change, size_t side)
{
    const Value &entry = side == 0 ? change.before : change.after;
    const QMap<QString, TemplateValues> &filledFrom = change.filledFrom.at(side);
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

} // namespace

ChangeText textOfChange(const NodeChange &change, Secrets secrets)
{
    const std::array plain{sideText(change, 0), sideText(change, 1)};
    const bool isFile = change.subject == NodeChange::Subject::File;
    const bool isModified = change.type == NodeChange::Type::Modified;
    ChangeText result{.texts = plain};
    QStringList notes{describeAttributes(change)};
    if (secrets == Secrets::Masked && isFile
        && (isSecretPath(change.name) || holdsSecrets((plain[0] + u'\n' + plain[1]).toUtf8()))) {
        result.texts = {};
        notes.append(u"it holds credentials, so its text is hidden"_s);
    } else if (secrets == Secrets::Masked) {
        result.texts = {withSecretTextMasked(plain[0]), withSecretTextMasked(plain[1])};
        if (plain[0] != plain[1] && result.texts[0] == result.texts[1])
            notes.append(u"only a hidden value differs"_s);
    }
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
