#include "assist/templates.h"

#include "document/jsonwriter.h"
#include "document/reader.h"
#include "host/disk.h"

namespace slipway {

QList<ManifestTemplate> readTemplates(const QString &folder)
{
    const auto read = [&](const QString &stem) {
        return readFile(phrase(u"%1/%2.yaml", folder, stem)).value_or(QByteArray());
    };
    const Value index = parseFirstDocument(read(u"index"_s));
    QList<ManifestTemplate> templates;
    for (const auto &[stem, entry] : index.members())
        templates.append(
            {entry["title"].toString(), toText(stem), parseTopology(entry["topology"].toString()), read(toText(stem))});
    return templates;
}

ObjectPtr objectLike(const ManifestTemplate &manifest, const Cluster &cluster)
{
    const Objects objects = readManifestFile({{}, manifest.text}, Reached::Named).objects;
    const ObjectPtr found = objects.isEmpty()
        ? nullptr
        : cluster.find(objects.last()->type(), objects.last()->name, objects.last()->nameSpace);
    return found && found->origin != Object::Origin::Dump ? found : nullptr;
}

FileEdit addFromTemplate(const ManifestTemplate &manifest, const Cluster &cluster, const Release &release)
{
    QByteArray text = manifest.text;
    if (const ObjectPtr hostedCluster = cluster.last(kinds::hostedCluster)) {
        text.replace("clusterName: example", "clusterName: " + toCompactJson(hostedCluster->name));
        text.replace("namespace: clusters", "namespace: " + toCompactJson(hostedCluster->nameSpace));
        if (const Value &image = hostedCluster->value["spec"]["release"]["image"]; image.isString())
            text.replace("registry.example.com/ocp-release:X.Y.Z-x86_64", toCompactJson(image));
    }
    text.replace("X.Y.Z", release.version.toString().toUtf8() + ".0");
    return addManifestText(cluster, manifest.stem, text);
}

} // namespace slipway
