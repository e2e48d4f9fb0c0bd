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
    layOutForApply(exportedObjects(*review.cluster, options, plan), {}, plan);
}

void layOutForApply(QList<ExportedObject> objects, const QString &folder, ExportPlan &plan)
{
    if (objects.isEmpty())
        return;
    const auto fileNameOf = [](const ExportedObject &each) { return each.stem + u".yaml"_s; };
    std::ranges::sort(objects, {}, [&](const ExportedObject &each) {
        return std::pair(applyOrderOf(*each.object), fileNameOf(each));
    });
    QStringList resources;
    for (const ExportedObject &each : std::as_const(objects)) {
        resources.append(fileNameOf(each));
        plan.files.append(each.fileAt(folder + resources.last()));
        if (const qsizetype size = toCompactJson(each.cleaned).size(); size > largestAnnotations) {
            plan.findings.append(
                {Rule::ExportTooLargeForApply, each.object->place(),
                 phrase(u"This object has %1 bytes, and a plain apply takes %2. Use \"oc apply --server-side\".", size,
                        largestAnnotations)});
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
