#include "export/targets.h"

#include "document/jsonwriter.h"
#include "document/reader.h"
#include "document/yamlwriter.h"
#include "host/disk.h"

#include <algorithm>
#include <array>

namespace slipway {
namespace {

/// Client-side apply copies the object into an annotation.
constexpr qsizetype largestAnnotations = 262'144;

/// A kind without a name stands for the rest of its group.
struct ApplyClass {
    Kind kind;
    int order;
};

constexpr int orderOfOthers = 8;
constexpr std::array applyClasses{
    ApplyClass{kinds::nameSpace, 1},
    ApplyClass{kinds::customResourceDefinition, 2},
    ApplyClass{kinds::featureGate, 3},
    ApplyClass{{groups::core, "ServiceAccount"}, 4},
    ApplyClass{kinds::secret, 4},
    ApplyClass{kinds::configMap, 4},
    ApplyClass{{"scheduling.k8s.io", "PriorityClass"}, 4},
    ApplyClass{{"node.k8s.io", "RuntimeClass"}, 4},
    ApplyClass{{"security.openshift.io", "SecurityContextConstraints"}, 4},
    ApplyClass{{"rbac.authorization.k8s.io", {}}, 4},
    ApplyClass{{groups::config, {}}, 5},
    ApplyClass{kinds::hostedCluster, 5},
    ApplyClass{kinds::machineConfigPool, 6}, // A KubeletConfig fails until its pool exists.
    ApplyClass{{groups::machineConfiguration, {}}, 7},
    ApplyClass{{"admissionregistration.k8s.io", {}}, 9}, // No webhook may judge the rest before its server runs.
};

int applyOrderOf(const Object &object)
{
    const auto *found = std::ranges::find_if(applyClasses, [&](const ApplyClass &each) {
        return each.kind.name.isEmpty() ? each.kind.group == object.group : object.is(each.kind);
    });
    return found == applyClasses.end() ? orderOfOthers : found->order;
}

/// The object's own annotations count twice, since its copy has them too.
qsizetype annotationBytesAfterApply(const Value &object)
{
    constexpr QByteArrayView copyKey("kubectl.kubernetes.io/last-applied-configuration");
    const Value &own = object["metadata"]["annotations"];
    const QByteArray copy =
        toCompactJson(withValueAt(object, {"metadata", "annotations"}, Value::map(own.members()))) + '\n';
    // Go writes each of these signs as an escape of six bytes.
    qsizetype size = copyKey.size() + copy.size() + 5 * (copy.count('<') + copy.count('>') + copy.count('&'));
    for (const auto &[key, value] : own.members())
        size += key.size() + value.utf8().size();
    return size;
}

/// One warning for each kind whose CRD is applied with it.
Findings warnOfNewKinds(const QList<ExportedObject> &objects)
{
    QSet<std::pair<QByteArray, QByteArray>> defined;
    for (const ExportedObject &each : objects) {
        if (const Value &spec = each.cleaned["spec"]; each.object->is(kinds::customResourceDefinition))
            defined.insert({spec["group"].utf8(), spec["names"]["kind"].utf8()});
    }
    Findings findings;
    for (const ExportedObject &each : objects) {
        if (defined.remove({each.object->group, each.object->kind}))
            findings.append(
                {Rule::ExportSecondApply, each.object->place(),
                 phrase(u"The CRD of %1 is in this export too. Unless the cluster has it already, the first "
                        u"apply fails for this kind, in any order. Apply twice.",
                        each.object->kind)});
    }
    return findings;
}

QStringList resourcesWithKept(const FileToWrite &kustomization, const QSet<QString> &kept, const QString &outputFolder,
                              const QList<FileToWrite> &planned)
{
    const auto onDisk = [&](const QString &path) {
        const QString file = joinPath(outputFolder, path);
        return inspect(file).type == EntryType::File ? parseFirstDocument(readFile(file).value_or(QByteArray()))
                                                     : Value();
    };
    QList<std::pair<int, QString>> ordered;
    QSet<ObjectId> listed;
    // A file's name may have changed, and Kustomize refuses an object twice.
    const auto add = [&](const QString &name, const Value &value) {
        const Object object(value, {});
        if (!listed.contains(object.id))
            ordered.append({applyOrderOf(object), name});
        listed.insert(object.id);
    };
    const QString folder = folderOf(kustomization.path);
    for (const FileToWrite &file : planned) {
        if (folderOf(file.path) == folder && file.path != kustomization.path)
            add(fileNameOf(file.path), parseFirstDocument(file.bytes));
    }
    const QStringList before = onDisk(kustomization.path)["resources"].toStrings();
    for (const QString &name : before) {
        if (kept.contains(joinPath(folder, name)))
            add(name, onDisk(joinPath(folder, name)));
    }
    std::ranges::sort(ordered);
    QStringList resources;
    for (const auto &[order, name] : std::as_const(ordered))
        resources.append(name);
    return resources;
}

} // namespace

void planForCluster(const Review &review, const ExportOptions &options, ExportPlan &plan)
{
    layOutForApply(exportedObjects(*review.cluster, options, plan, {u"unsupported"_s, checkNotLocal}), {}, plan);
}

Findings checkNotLocal(const Object &object)
{
    const Value &mark = object.annotation("config.kubernetes.io/local-config");
    if (!mark.exists() || mark.utf8() == "false")
        return {};
    return {
        {Rule::ExportLeftOut, object.place(),
         u"This is left out, since \"oc apply -k\" drops an object with the annotation local-config. Remove that if "
         "the cluster is to get it."_s}};
}

void layOutForApply(QList<ExportedObject> objects, const QString &folder, ExportPlan &plan)
{
    if (objects.isEmpty())
        return;
    const auto fileNameOf = [](const ExportedObject &each) { return each.stem + u".yaml"_s; };
    std::ranges::sort(objects, {}, [&](const ExportedObject &each) {
        return std::pair(applyOrderOf(*each.object), fileNameOf(each));
    });
    plan.findings += warnOfNewKinds(objects);
    QStringList resources;
    for (const ExportedObject &each : std::as_const(objects)) {
        resources.append(fileNameOf(each));
        plan.files.append(each.fileAt(folder + resources.last()));
        if (const qsizetype size = annotationBytesAfterApply(each.cleaned); size > largestAnnotations) {
            plan.findings.append({Rule::ExportTooLargeForApply, each.object->place(),
                                  phrase(u"A plain apply copies this object into its annotations, which would have %1 "
                                         u"bytes and take %2. Use \"oc apply --server-side\".",
                                         size, largestAnnotations)});
        }
    }
    // Without sortOptions, Kustomize would sort by kind in its own way.
    plan.files.append({folder + u"kustomization.yaml"_s,
                       toCanonicalYaml(Value::map({
                           {"apiVersion", "kustomize.config.k8s.io/v1beta1"},
                           {"kind", "Kustomization"},
                           {"resources", Value::strings(resources)},
                           {"sortOptions", Value::map({{"order", "fifo"}})},
                       }))});
}

void keepInKustomizations(const QStringList &paths, const QString &outputFolder, ExportPlan &plan)
{
    const QSet<QString> kept(paths.begin(), paths.end());
    for (FileToWrite &file : plan.files) {
        if (kept.isEmpty() || !isKustomizationName(fileNameOf(file.path)))
            continue;
        const QStringList resources = resourcesWithKept(file, kept, outputFolder, plan.files);
        file.bytes = toCanonicalYaml(parseFirstDocument(file.bytes).with("resources", Value::strings(resources)));
    }
}

} // namespace slipway
