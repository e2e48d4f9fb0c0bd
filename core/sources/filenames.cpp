#include "sources/filenames.h"

#include "document/encoding.h"
#include "finding/phrase.h"
#include "sources/settings.h"

#include <QRegularExpression>

#include <algorithm>

namespace slipway {
namespace {

bool endsWithAny(const QString &name, std::initializer_list<QStringView> suffixes)
{
    return std::ranges::any_of(suffixes,
                               [&](QStringView suffix) { return name.endsWith(suffix, Qt::CaseInsensitive); });
}

} // namespace

QString withLowerCaseExtension(const QString &fileName)
{
    const qsizetype dot = fileName.lastIndexOf(u'.');
    return dot < 0 ? fileName : fileName.first(dot) + fileName.sliced(dot).toLower();
}

bool isManifestName(const QString &fileName)
{
    return endsWithAny(fileName, {u".yaml", u".yml", u".json"}) || isKustomizationName(fileName)
        || isButaneName(fileName);
}

bool isSettingsName(const QString &fileName)
{
    if (!fileName.startsWith(u"slipway."))
        return false;
    const QString name = withLowerCaseExtension(fileName);
    return name == settingsFileName || name == u"slipway.yml";
}

bool isKustomizationName(const QString &fileName)
{
    return std::ranges::contains(kustomizationNames, QStringView(fileName));
}

bool isButaneName(const QString &fileName)
{
    return endsWithAny(fileName, {u".bu", u".butane"});
}

bool isArchiveName(const QString &fileName)
{
    return endsWithAny(fileName, {u".tar", u".gz", u".tgz", u".xz", u".bz2", u".zst", u".zip"});
}

bool isTemplateName(const QString &fileName)
{
    return endsWithAny(fileName,
                       {u".tmpl", u".tpl", u".template", u".gotmpl", u".j2", u".jinja", u".jinja2", u".in", u".erb",
                        u".tftpl", u".envsubst", u".mustache", u".jsonnet", u".libsonnet"});
}

bool isManifestSavedAsText(const QString &fileName)
{
    return endsWithAny(fileName, {u".yaml.txt", u".yml.txt", u".json.txt", u".bu.txt"});
}

bool looksLikeManifest(const QByteArray &bytes)
{
    static const QRegularExpression key(uR"((?:^|[{,])[ \t]*+["']?(apiVersion|kind|metadata|variant)["']?[ \t]*+:)"_s,
                                        QRegularExpression::MultilineOption
                                            | QRegularExpression::CaseInsensitiveOption);
    QString firstKey;
    for (const auto &match : key.globalMatch(QString::fromUtf8(decoded(bytes)))) {
        if (firstKey.isEmpty())
            firstKey = match.captured(1);
        else if (match.captured(1) != firstKey)
            return true;
    }
    return false;
}

} // namespace slipway
