#include "review/valuesfiles.h"

#include "document/yamlwriter.h"
#include "workspace/folders.h"

#include <QRegularExpression>

namespace slipway {

ValuesFiles::ValuesFiles(const Sources &sources)
{
    for (const ParsedRoot &root : sources.roots) {
        for (const ManifestFilePtr &file : root.files) {
            if (file->role == ManifestFile::Role::Manifests && file->isLeftOut())
                m_texts.insert(pathBelowRoot(file->source.path, sources), file->source.bytes);
        }
    }
}

QByteArrayList ValuesFiles::namedIn(const Value &source) const
{
    // Any other path lies inside the chart.
    static const QRegularExpression outOfChart(uR"(\A(?:\$[\w-]+/|/|(?:\.\./)+))"_s);
    static const QRegularExpression blank(uR"(\{\{.*?\}\}|\*+)"_s);
    QByteArrayList texts;
    for (QString path : source["valueFiles"].toStrings().filter(outOfChart)) {
        QStringList parts = path.remove(outOfChart).split(blank);
        for (QString &part : parts)
            part = QRegularExpression::escape(part);
        texts += textsMatching(phrase(uR"((?:\A|/)%1\z)", parts.join(u".*")));
    }
    for (const Value &item : source.items())
        texts += namedIn(item);
    for (const Value::Member &member : source.members())
        texts += namedIn(member.value);
    return texts;
}

QByteArrayList ValuesFiles::likelyOnes() const
{
    return textsMatching(uR"(values[^/]*\z)"_s);
}

/// Comments and the order of keys are no change.
QByteArrayList ValuesFiles::textsMatching(const QString &pattern) const
{
    const QRegularExpression expression(pattern);
    QByteArrayList texts;
    for (const auto &[path, bytes] : m_texts.asKeyValueRange()) {
        if (!path.contains(expression))
            continue;
        const Value values = parseFirstDocument(bytes);
        texts.append(values.isMap() ? toCanonicalYaml(values) : bytes);
    }
    return texts;
}

} // namespace slipway
