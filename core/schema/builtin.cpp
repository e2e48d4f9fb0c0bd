#include "schema/builtin.h"

#include "document/datafile.h"
#include "host/disk.h"
#include "release/builtin.h"
#include "schema/compact.h"

#include <QHash>

#include <algorithm>
#include <array>
#include <mutex>

namespace slipway {
namespace {

constexpr std::array kindsWithSchemas{
    VersionedKind{kinds::apiServer, "v1"},
    VersionedKind{kinds::containerRuntimeConfig, "v1"},
    VersionedKind{kinds::featureGate, "v1"},
    VersionedKind{kinds::hostedCluster, "v1beta1"},
    VersionedKind{kinds::imageConfig, "v1"},
    VersionedKind{kinds::imageDigestMirrorSet, "v1"},
    VersionedKind{kinds::imageTagMirrorSet, "v1"},
    VersionedKind{kinds::kubeletConfig, "v1"},
    VersionedKind{kinds::machineConfig, "v1"},
    VersionedKind{kinds::machineConfigPool, "v1"},
    VersionedKind{kinds::machineConfiguration, "v1"},
    VersionedKind{kinds::nodeConfig, "v1"},
    VersionedKind{kinds::nodePool, "v1beta1"},
    VersionedKind{kinds::scheduler, "v1"},
};

Value schemaFile(const QString &name)
{
    return readDataFile(readFile(phrase(u":/schemas/%1.yaml", name)).value());
}

const Value &sharedParts()
{
    static const Value parts = Value::map({{"patterns", schemaFile(u"common/patterns"_s)},
                                           {"checks", schemaFile(u"common/checks"_s)},
                                           {"help", schemaFile(u"common/help"_s)}});
    return parts;
}

/// A kind's file, and the variants that have been made from it.
class LoadedKind
{
public:
    KindSchemaPtr get(const VersionedKind &kind, const SchemaTarget &target)
    {
        const std::scoped_lock lock(m_mutex);
        if (!m_file.exists())
            m_file = schemaFile(phrase(u"%1/%2", kind.apiVersion(), toText(kind.kind.name).toLower()));
        const QList<qsizetype> changes = changesFor(m_file, target);
        KindSchemaPtr &variant = m_variants[changes];
        if (!variant)
            variant = std::make_shared<const KindSchema>(readCompactSchema(m_file, changes, sharedParts()));
        return variant;
    }

private:
    std::mutex m_mutex;
    Value m_file;
    QHash<QList<qsizetype>, KindSchemaPtr> m_variants;
};

} // namespace

QList<VersionedKind> builtInKinds()
{
    return {kindsWithSchemas.begin(), kindsWithSchemas.end()};
}

KindSchemaPtr builtInSchema(const VersionedKind &kind, const SchemaTarget &target)
{
    static std::array<LoadedKind, kindsWithSchemas.size()> loaded;
    const auto *found = std::ranges::find(kindsWithSchemas, kind);
    return found == kindsWithSchemas.end() ? nullptr : loaded.at(found - kindsWithSchemas.begin()).get(kind, target);
}

QStringList schemaFeatureSets(Version release)
{
    return releaseFacts(release).gates.featureSets + QStringList{featureSets::custom};
}

QString whereAvailable(const VersionedKind &kind, const SchemaTarget &target,
                       const std::function<bool(const Schema &)> &has)
{
    const auto setsHaving = [&](Version release) {
        QStringList sets = schemaFeatureSets(release);
        sets.removeIf(
            [&](const QString &set) { return !has(builtInSchema(kind, {release, target.profile, set})->root); });
        return sets;
    };
    if (const QStringList sets = setsHaving(target.release); !sets.isEmpty()) {
        return sets == schemaFeatureSets(target.release) ? QString()
                                                         : phrase(u"OpenShift %1 has it only with the feature set %2.",
                                                                  target.release.toString(), alternatives(sets));
    }
    QStringList releases;
    for (const Version release : coveredReleases()) {
        if (const QStringList sets = setsHaving(release); !sets.isEmpty())
            releases.append(release.toString() + (sets.contains(featureSets::standard) ? u""_s : u" (as a preview)"_s));
    }
    return releases.isEmpty() ? QString() : phrase(u"It exists only in OpenShift %1.", listed(releases));
}

QString sharedHelp(const QByteArray &path)
{
    static const Value blocks = schemaFile(u"common/blocks"_s);
    return helpInTable(blocks, path);
}

} // namespace slipway
