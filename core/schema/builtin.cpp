#include "schema/builtin.h"

#include "release/builtin.h"
#include "schema/catalogue.h"
#include "schema/compact.h"

#include <QHash>

#include <mutex>

namespace slipway {
namespace {

bool hasField(const VersionedKind &kind, const SchemaTarget &target, const FieldPath &path, const Value &value)
{
    const Value line = lineAt(kindLine(kind, target), path, target);
    return line.exists() && (!value.exists() || !line["values"].exists() || line["values"].items().contains(value));
}

} // namespace

KindSchemaPtr builtInSchema(const VersionedKind &kind, const SchemaTarget &target)
{
    static std::mutex mutex;
    static QHash<QString, KindSchemaPtr> built;
    const Value line = kindLine(kind, target);
    if (!line.exists())
        return nullptr;
    // The fields of a Go type differ only by release.
    const QString key = phrase(u"%1 %2 %3", kind.toText(), target.release.toString(),
                               line["go"].toBool() ? QString() : conditionWordsOf(target).join(u' '));
    const std::scoped_lock lock(mutex);
    KindSchemaPtr &schema = built[key];
    if (!schema)
        schema = std::make_shared<const KindSchema>(readCompactSchema(line, target));
    return schema;
}

QStringList schemaFeatureSets(Version release)
{
    return releaseFacts(release).gates.featureSets + QStringList{featureSets::custom};
}

QString whereAvailable(const VersionedKind &kind, const SchemaTarget &target, const FieldPath &path, const Value &value)
{
    const auto setsHaving = [&](Version release) {
        QStringList sets = schemaFeatureSets(release);
        sets.removeIf([&](const QString &set) { return !hasField(kind, {release, target.profile, set}, path, value); });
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

} // namespace slipway
