#include "workspace/wrappers.h"

#include "finding/phrase.h"

#include <algorithm>
#include <array>

namespace slipway {
namespace {

constexpr auto wrapperKinds = std::to_array<QByteArrayView>(
    {"Policy", "ConfigurationPolicy", "Template", "SyncSet", "SelectorSyncSet", "ManifestWork"});
constexpr auto generatorKinds =
    std::to_array<QByteArrayView>({"PolicyGenerator", "PolicyGenTemplate", "SiteConfig", "ClusterInstance"});
constexpr std::array nodeShapingKinds{
    kinds::machineConfig, kinds::machineConfigPool,        kinds::kubeletConfig,        kinds::containerRuntimeConfig,
    kinds::featureGate,   kinds::imageContentSourcePolicy, kinds::imageDigestMirrorSet, kinds::imageTagMirrorSet};

void collectWrapped(const Value &value, QList<Value> &found)
{
    if (shapesNodes(value)) {
        found.append(value);
        return;
    }
    for (const Value &item : value.items())
        collectWrapped(item, found);
    for (const auto &member : value.members())
        collectWrapped(member.value, found);
}

} // namespace

QList<Value> wrappedObjects(const Object &wrapper)
{
    QList<Value> found;
    if (std::ranges::contains(wrapperKinds, QByteArrayView(wrapper.kind)))
        collectWrapped(wrapper.value, found);
    return found;
}

bool shapesNodes(const Value &value)
{
    return value["apiVersion"].exists()
        && std::ranges::contains(nodeShapingKinds, QByteArrayView(value["kind"].utf8()), &Kind::name);
}

bool isGenerator(const Object &object)
{
    return std::ranges::contains(generatorKinds, QByteArrayView(object.kind));
}

Findings findingsAboutWrapper(const Object &object)
{
    if (isGenerator(object)) {
        return {{Rule::GeneratorNotModelled, object.place(),
                 phrase(u"A %1 pulls in and edits other files, which Slipway does not do. Open what it generates to "
                        u"see the result.",
                        object.kind)}};
    }
    QStringList titles;
    for (const Value &wrapped : wrappedObjects(object))
        titles.append(Object(wrapped, {}).title());
    titles.removeDuplicates();
    if (titles.isEmpty())
        return {};
    return {{Rule::WrappedObjects, object.place(),
             phrase(u"This %1 holds %2, which Slipway neither applies nor judges. Copy an object into a file of its "
                    u"own to see its effect.",
                    object.kind, listed(titles))}};
}

} // namespace slipway
