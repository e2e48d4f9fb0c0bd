#include "expand/policygenerators.h"

#include "expand/expansion.h"

#include <QDir>

#include <algorithm>
#include <array>

namespace slipway {
namespace {

/// The ends of the paths that generators name. The folder that they start from depends on how the tool is run.
QStringList pulledInPaths(const QList<ManifestFilePtr> &files)
{
    QStringList paths;
    for (const ManifestFilePtr &file : files) {
        for (const ObjectPtr &object : file->objects) {
            if (!isPolicyGenerator(*object))
                continue;
            for (const Value &source : object->value["spec"]["sourceFiles"].items())
                paths.append(source["fileName"].toString());
            for (const Value &policy : object->value["policies"].items()) {
                for (const Value &source : policy["manifests"].items())
                    paths.append(source["path"].toString());
            }
        }
    }
    for (QString &path : paths)
        path = u'/' + QDir::cleanPath(path).remove(u"../"_s);
    return paths;
}

/// Every kind of these groups has all its content under `spec`, unlike a ConfigMap or a Role.
bool lacksItsSpec(const Object &object)
{
    constexpr std::array specGroups{groups::config, groups::machineConfiguration, groups::operators};
    return !object.value["spec"].isSet() && std::ranges::contains(specGroups, QByteArrayView(object.group));
}

} // namespace

bool isPolicyGenerator(const Object &object)
{
    constexpr auto generatorKinds =
        std::to_array<QByteArrayView>({"PolicyGenerator", "PolicyGenTemplate", "SiteConfig"});
    return std::ranges::contains(generatorKinds, QByteArrayView(object.kind));
}

void expandPolicyGenerators(Expansion &expansion)
{
    QList<ManifestFilePtr> &files = expansion.files;
    const QStringList pulledIn = pulledInPaths(files);
    if (pulledIn.isEmpty())
        return;
    for (ManifestFilePtr &file : files) {
        const QString path = u'/' + file->source.path;
        if (std::ranges::none_of(pulledIn, [&](const QString &end) { return path.endsWith(end); }))
            continue;
        ManifestFile marked = *file;
        for (ObjectPtr &object : marked.objects) {
            if (!lacksItsSpec(*object))
                continue;
            Object fragment = *object;
            fragment.origin = Object::Origin::Fragment;
            object = std::make_shared<const Object>(fragment);
            marked.findings.append(
                {Rule::GeneratorNotModelled, object->place(),
                 u"This has no spec: a policy generator completes it or checks for it, so it is left out. Open what the generator makes to see the result."_s});
        }
        file = std::make_shared<const ManifestFile>(marked);
    }
}

} // namespace slipway
