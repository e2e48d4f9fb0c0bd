#include "export/objects.h"

#include "document/yamlwriter.h"
#include "editing/cleaning.h"

#include <QCryptographicHash>
#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace slipway {
namespace {

constexpr std::array observedKinds{
    kinds::node,
    Kind{groups::core, "Event"},
    Kind{"events.k8s.io", "Event"},
    kinds::clusterVersion,
    kinds::clusterOperator,
    kinds::infrastructure,
    Kind{groups::machineConfiguration, "MachineConfigNode"},
    kinds::hostedControlPlane,
};

bool isMadeByCluster(const Object &object)
{
    const Value &metadata = object.value["metadata"];
    const auto isController = [](const Value &owner) {
        return owner["controller"].toBool() && owner["kind"].utf8() != kinds::clusterVersion.name;
    };
    const auto isPayloadMark = [](const Value::Member &annotation) {
        return annotation.key.startsWith(payloadAnnotationPrefix);
    };
    return object.is(kinds::controllerConfig)
        || (object.is(kinds::machineConfig) && (object.name.startsWith(u"rendered-") || isOperatorsOwn(object)))
        || std::ranges::any_of(metadata["ownerReferences"].items(), isController)
        || (std::ranges::any_of(metadata["annotations"].members(), isPayloadMark)
            && object.annotation(createOnlyAnnotation).utf8() != "true");
}

QString reasonToSkip(const Object &object, const ExportOptions &options, const TargetExclusion &exclusion,
                     Findings &findings)
{
    if (std::ranges::contains(observedKinds, object.type()))
        return u"observed"_s;
    if (isMadeByCluster(object))
        return u"generated"_s;
    if (object.is(kinds::secret) && !options.includesSecrets) {
        findings.append({Rule::ExportSecretOmitted, object.place(),
                         u"This Secret is left out. Export it with --include-secrets, or create it another way."_s});
        return u"secret"_s;
    }
    const Findings objections = exclusion.check ? exclusion.check(object) : Findings();
    findings += objections;
    return objections.isEmpty() ? QString() : exclusion.reason;
}

bool hasUsableName(const Object &object)
{
    static const QRegularExpression unusable(uR"([/\\%\x00-\x1F\x7F])"_s);
    return !object.name.isEmpty() && object.name != u"." && object.name != u".."
        && !(object.name + object.nameSpace).contains(unusable);
}

QString plainStem(const Object &object)
{
    return toText(object.kind.toLower()) + u'_' + (object.nameSpace.isEmpty() ? QString() : object.nameSpace + u'_')
        + object.name;
}

QString safeStem(const QString &plain)
{
    static const QRegularExpression unsafe(u"[^A-Za-z0-9._-]"_s);
    constexpr qsizetype longest = 200;
    return QString(plain).replace(unsafe, u"-"_s).toLower().left(longest);
}

} // namespace

void assignStems(QList<ExportedObject> &objects)
{
    constexpr qsizetype hashDigits = 8;
    QHash<QString, int> uses;
    for (const ExportedObject &each : std::as_const(objects))
        ++uses[plainStem(*each.object)];
    for (ExportedObject &each : objects) {
        each.stem = safeStem(plainStem(*each.object));
        if (uses.value(each.stem) > 1 || each.stem != plainStem(*each.object))
            each.stem += u'-'
                + toText(QCryptographicHash::hash(each.object->id.fullName().toUtf8(), QCryptographicHash::Sha256)
                             .toHex()
                             .first(hashDigits));
    }
}

FileToWrite ExportedObject::fileAt(const QString &path) const
{
    return {path, toCanonicalYaml(cleaned), object->is(kinds::secret)};
}

QList<ExportedObject> exportedObjects(const Cluster &cluster, const ExportOptions &options, ExportPlan &plan,
                                      const TargetExclusion &exclusion)
{
    QList<ExportedObject> objects;
    QHash<ObjectId, qsizetype> indexByIdentity;
    for (const ObjectPtr &object : cluster.ownObjects()) {
        if (const QString reason = reasonToSkip(*object, options, exclusion, plan.findings); !reason.isEmpty()) {
            plan.skipped.append({object->title(), reason});
            continue;
        }
        if (!hasUsableName(*object)) {
            plan.findings.append(
                {Rule::ExportBadName, object->field()["metadata"]["name"].place(),
                 u"No cluster takes this name or namespace. Give the object a name, without /, \\, % or control characters."_s});
            continue;
        }
        const Value cleaned = withoutClusterFields(*object);
        const qsizetype earlier = indexByIdentity.value(object->id, -1);
        if (earlier < 0) {
            indexByIdentity.insert(object->id, objects.size());
            objects.append({object, cleaned, {}});
        } else if (objects[earlier].cleaned != cleaned) {
            const Place other = objects[earlier].object->place();
            plan.findings.append(
                Finding(Rule::ExportDuplicate, object->place(),
                        phrase(u"%1 has another version of this object, and only one can be exported. Remove one.",
                               fileAndLine(other)))
                    .withRelated(other, u"The other version"_s));
        }
    }
    if (objects.isEmpty())
        plan.findings.append({Rule::ExportEmpty, {}, u"The workspace has no object to export. Add a manifest."_s});
    assignStems(objects);
    return objects;
}

} // namespace slipway
