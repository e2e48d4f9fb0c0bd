#include "machineconfig/templatevalue.h"

#include "finding/phrase.h"

#include <QSet>

namespace slipway {

Place TemplateValue::placeOfNews(const TemplateValue &other) const
{
    QSet<QByteArray> known;
    for (const Part &part : other.parts)
        known.insert(part.text);
    for (const Part &part : parts) {
        if (!part.text.isEmpty() && !part.place.file.isEmpty() && !known.contains(part.text))
            return part.place;
    }
    return parts.isEmpty() ? place : Place();
}

QStringList differingValues(const TemplateValues &one, const TemplateValues &other)
{
    QStringList names = one.keys();
    names.removeIf([&](const QString &name) { return !other.contains(name) || one[name].text == other[name].text; });
    return names;
}

QString shownValue(const QString &name, const TemplateValue &value, Secrets secrets)
{
    if (value.text.isEmpty())
        return u"not set"_s;
    if (secrets == Secrets::Revealed)
        return toText(value.text);
    return name == u"pullSecret" ? u"(hidden)"_s : withSecretTextMasked(toText(value.text));
}

QString describeValues(const TemplateValues &values, Secrets secrets)
{
    QString lines;
    for (const auto &[name, value] : values.asKeyValueRange()) {
        QString text = shownValue(name, value, secrets).trimmed();
        const bool isBlock = text.contains(u'\n');
        lines += phrase(isBlock ? u"%1:\n  %2\n" : u"%1: %2\n", name, text.replace(u'\n', u"\n  "_s));
    }
    return lines;
}

} // namespace slipway
