// Follows machine-config-operator: pkg/controller/template/render.go.
#include "machineconfig/generators/refilling.h"

#include "ignition/dataurl.h"

#include <QCryptographicHash>

namespace slipway {
namespace {

TemplateValues valuesNamed(const QStringList &names, const TemplateValues &values)
{
    TemplateValues chosen;
    for (const QString &name : names)
        chosen.insert(name, values[name]);
    return chosen;
}

TemplateValues changedAmong(const QStringList &names, const FilledTemplate &had, const FilledTemplate &wanted)
{
    TemplateValues changed = valuesNamed(names, wanted.values);
    changed.removeIf([&](const TemplateValues::iterator each) { return each->text == had.values[each.key()].text; });
    return changed;
}

/// The variables, after whatever else the old text had.
QByteArray proxyFileText(const QByteArray &old, const TemplateValues &values)
{
    QByteArray text;
    for (const QByteArray &line : old.split('\n')) {
        if (line.startsWith('#'))
            text += line + '\n';
    }
    for (const auto &[name, variable] : {std::pair("httpProxy", "HTTP_PROXY="), std::pair("httpsProxy", "HTTPS_PROXY="),
                                         std::pair("noProxy", "NO_PROXY=")}) {
        if (const QByteArray value = values[toText(name)].text; !value.isEmpty())
            text += variable + value + '\n';
    }
    return text;
}

/// These files hold nothing but their values.
std::optional<QByteArray> textFromValues(const QString &path, const Value &old, const TemplateValues &values)
{
    if (path == nodePaths::proxy)
        return proxyFileText(decodeResource(old["contents"]).value_or(QByteArray()), values);
    if (path != nodePaths::trustBundle && path != nodePaths::pullSecret)
        return std::nullopt;
    const QByteArray text = values[path == nodePaths::trustBundle ? u"trustBundle"_s : u"pullSecret"_s].text;
    return text.isEmpty() ? text : QByteArray(text + '\n');
}

Value withNewText(const Value &old, const TemplatePart &part, const TemplateValues &changed,
                  const TemplateValues &values)
{
    if (part.type != TemplatePart::Type::File) {
        const Value named = old.with("name", part.name);
        return part.hasText ? named.without("contents").with(filledFromKey, digestOfValues(changed)) : named;
    }
    if (const auto text = textFromValues(part.name, old, values))
        return inlineFile(part.name, *text, part.mode);
    return Value::map({{"path", part.name}, {"mode", part.mode}, {filledFromKey, digestOfValues(changed)}});
}

void setExtension(MachineConfig &config, const QString &name, bool isWanted)
{
    QStringList extensions = config.spec()["extensions"].toStrings();
    extensions.removeAll(name);
    if (isWanted)
        extensions.append(name);
    config.manifest = config.manifest.holding(
        withValueAt(config.manifest.value(), {"spec", "extensions"}, unlessZero(Value::strings(extensions))));
}

Place firstPlaceAmong(const TemplateValues &values)
{
    for (const TemplateValue &value : values) {
        if (const Place place = value.place.file.isEmpty() ? value.placeOfNews({}) : value.place; !place.file.isEmpty())
            return place;
    }
    return {};
}

} // namespace

TemplateValues refill(MachineConfig &config, const FilledTemplate &had, const FilledTemplate &wanted)
{
    TemplateValues causes;
    for (const auto &[path, part] : had.parts.asKeyValueRange()) {
        if (wanted.parts.contains(path))
            continue;
        causes.insert(changedAmong(part.values + part.conditions, had, wanted));
        if (part.type == TemplatePart::Type::Extension)
            setExtension(config, part.name, false);
        else
            config.ignition = withEntryOfPart(config.ignition, part, {});
    }
    for (const auto &[path, part] : wanted.parts.asKeyValueRange()) {
        const TemplatePart old = had.parts.value(path);
        TemplateValues changed = changedAmong(part.values + old.values, had, wanted);
        const bool hasNewText = !changed.isEmpty() || !had.parts.contains(path);
        if (!hasNewText && part.isEnabled == old.isEnabled)
            continue;
        const bool isExtension = part.type == TemplatePart::Type::Extension;
        if (isExtension) {
            setExtension(config, part.name, true);
        } else {
            Value entry = entryOfPart(config.ignition, part);
            entry = hasNewText ? withNewText(entry, part, changed, wanted.values) : entry.with("name", part.name);
            if (part.isEnabled)
                entry = entry.with("enabled", *part.isEnabled);
            config.ignition = withEntryOfPart(config.ignition, part, entry);
        }
        changed.insert(changedAmong(part.conditions, had, wanted));
        config.causes.insert(isExtension ? u"extensions"_s : path, firstPlaceAmong(changed));
        causes.insert(changed);
    }
    config.manifest =
        config.manifest.holding(withValueAt(config.manifest.value(), {"spec", "config"}, config.ignition));
    for (TemplateValue &cause : causes)
        cause.place = firstPlaceAmong({{QString(), cause}});
    return causes;
}

QMap<QString, TemplateValues> valuesByPath(const FilledTemplate &filled)
{
    QMap<QString, TemplateValues> byPath;
    for (const auto &[path, part] : filled.parts.asKeyValueRange()) {
        if (const QStringList names = part.values + part.conditions; !names.isEmpty())
            byPath.insert(path, valuesNamed(names, filled.values));
    }
    return byPath;
}

Value digestOfValues(const TemplateValues &values)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const auto &[name, value] : values.asKeyValueRange())
        hash.addData(QByteArray(name.toUtf8() + '=' + value.text.toBase64() + '\n'));
    return QByteArray("sha256-" + hash.result().toHex());
}

} // namespace slipway
