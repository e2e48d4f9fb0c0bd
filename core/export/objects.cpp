#include "export/objects.h"

#include "document/yamlwriter.h"
#include "editing/cleaning.h"
#include "secrets/masking.h"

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
    kinds::clusterOperator,
    kinds::infrastructure,
    Kind{groups::machineConfiguration, "MachineConfigNode"},
    kinds::hostedControlPlane,
};

bool isObserved(const Object &object)
{
    // An author writes a ClusterVersion to ask for an update.
    return std::ranges::contains(observedKinds, object.type())
        || (object.is(kinds::clusterVersion) && isFromCluster(object));
}

/// What shows that a cluster makes this object. Empty if nothing does.
QString markOfGeneration(const Object &object)
{
    const Value &metadata = object.value["metadata"];
    const auto isController = [](const Value &owner) {
        return owner["controller"].toBool() && owner["kind"].utf8() != kinds::clusterVersion.name;
    };
    const auto isPayloadMark = [](const Value::Member &annotation) {
        return annotation.key.startsWith(payloadAnnotationPrefix);
    };
    if (object.is(kinds::controllerConfig))
        return u"kind"_s;
    if (object.is(kinds::machineConfig) && object.name.startsWith(u"rendered-"))
        return u"name"_s;
    if (object.is(kinds::machineConfig) && isOperatorsOwn(object))
        return u"annotation generated-by-controller-version"_s;
    if (std::ranges::any_of(metadata["ownerReferences"].items(), isController))
        return u"owner reference"_s;
    if (std::ranges::any_of(metadata["annotations"].members(), isPayloadMark)
        && object.annotation(createOnlyAnnotation).utf8() != "true")
        return u"annotation include.release.openshift.io"_s;
    return {};
}

/// Whether a whole Secret lies at any depth. A reference to one has neither data nor metadata.
bool wrapsSecret(const Value &value)
{
    if (value["kind"].utf8() == kinds::secret.name
        && (value["metadata"].isMap() || value["data"].isSet() || value["stringData"].isSet()))
        return true;
    // A ConfigurationPolicy may give its objects as text, which need not parse before its templates are filled.
    static const QRegularExpression secretKind(uR"(\bkind["']?:\s*["']?Secret\b)"_s);
    if (const Value &raw = value["object-templates-raw"]; raw.isString() && raw.toString().contains(secretKind))
        return true;
    return std::ranges::any_of(value.items(), wrapsSecret)
        || std::ranges::any_of(value.members(), wrapsSecret, &Value::Member::value);
}

QString reasonToSkip(const Object &object, const ExportOptions &options, const TargetExclusion &exclusion,
                     Findings &findings)
{
    const auto warnAuthor = [&](const QString &message) {
        if (!isFromCluster(object) && !object.is(kinds::node))
            findings.append({Rule::ExportLeftOut, object.place(), message});
    };
    if (isObserved(object)) {
        warnAuthor(phrase(u"This is left out, since a cluster keeps each %1 itself. Change it there.", object.kind));
        return u"observed"_s;
    }
    if (const QString mark = markOfGeneration(object); !mark.isEmpty()) {
        warnAuthor(phrase(
            u"This is left out, since its %1 says that a cluster makes it. Change that if it is your own.", mark));
        return u"generated"_s;
    }
    if (!options.includesSecrets && (object.is(kinds::secret) || wrapsSecret(object.value.without("status")))) {
        const QString subject = object.is(kinds::secret) ? u"Secret"_s : phrase(u"%1 holds a Secret, and", object.kind);
        findings.append(
            {Rule::ExportSecretOmitted, object.place(),
             phrase(u"This %1 is left out. Export it with --include-secrets, or create it another way.", subject)});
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
    const QByteArray bytes = toCanonicalYaml(cleaned);
    return {path, bytes, object->is(kinds::secret) || wrapsSecret(cleaned) || holdsSecrets(bytes)};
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
