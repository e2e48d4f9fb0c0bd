#include "expand/nodepool.h"

#include "document/encoding.h"
#include "document/positions.h"
#include "document/textedit.h"
#include "expand/expansion.h"

#include <algorithm>
#include <array>

namespace slipway {
namespace {

constexpr std::array nodePoolKinds{kinds::machineConfig,          kinds::kubeletConfig,
                                   kinds::containerRuntimeConfig, kinds::imageContentSourcePolicy,
                                   kinds::imageDigestMirrorSet,   kinds::clusterImagePolicy};

Value aimedAtWorkers(const Object &object)
{
    if (object.is(kinds::machineConfig))
        return withValueAt(object.value, {"metadata", "labels", labels::role}, "worker");
    if (object.is(kinds::kubeletConfig) || object.is(kinds::containerRuntimeConfig)) {
        const Value selector = Value::map({{"matchLabels", Value::map({{labels::builtInPool, ""}})}});
        return withValueAt(object.value, {"spec", "machineConfigPoolSelector"}, selector);
    }
    return object.value;
}

/// From a position in the text of `config` to one in the file. Only a literal block keeps its lines.
std::function<Position(Position)> positionsInFile(const Field &config, const QByteArray &fileBytes)
{
    const Position key = config->position();
    const LineIndex outer(decoded(fileBytes));
    const LineIndex inner(config->utf8());
    return [=](Position position) {
        const QByteArrayView written = outer.line(key.line + position.line);
        const QByteArrayView read = inner.line(position.line);
        if (read.isEmpty() || !written.endsWith(read))
            return key;
        return Position{key.line + position.line, position.column + static_cast<int>(written.size() - read.size())};
    };
}

Objects unwrapConfigMap(const Object &configMap, Expansion &expansion)
{
    Findings &findings = expansion.findings;
    const Field config = configMap.field()["data"]["config"];
    const auto inFile = positionsInFile(config, expansion.sources.bytesOf(configMap.file));
    const auto refuse = [&](Position position, const QString &cause) {
        Place place = config.place();
        place.position = inFile(position);
        findings.append(
            {Rule::NodePoolConfigInvalid, place, u"HyperShift refuses the NodePool's whole config. "_s + cause});
    };

    const ManifestFile content = readManifestFile({{}, config->utf8()}, Reached::Named);
    if (std::optional<Finding> refusal = expansion.budget.charge(content)) {
        refusal->place = config.place();
        findings.append(*refusal);
        return {};
    }
    for (const Finding &error : errorsOf(content.findings))
        refuse(error.place.position, error.message);
    Objects objects;
    for (const ObjectPtr &object : content.objects) {
        if (isNodePoolConfig(object->type()))
            objects.append(std::make_shared<const Object>(withPositions(aimedAtWorkers(*object), inFile),
                                                          configMap.file, Object::Origin::NodePool, config.place()));
        else
            refuse(object->value.position(),
                   phrase(u"A %1 is not node configuration. Move it out of this ConfigMap.", object->kind));
    }
    return objects;
}

} // namespace

bool isNodePoolConfig(Kind kind)
{
    return std::ranges::contains(nodePoolKinds, kind);
}

void expandNodePool(Expansion &expansion)
{
    if (!expansion.nodePool)
        return;
    const Object &nodePool = *expansion.nodePool;
    Findings &findings = expansion.findings;
    Objects objects;
    QSet<QString> unwrapped;
    for (const Field &reference : nodePool.spec()["config"].items()) {
        const QString name = reference["name"]->toString();
        // A second time it would add only copies.
        if (unwrapped.contains(name))
            continue;
        if (const ObjectPtr configMap = expansion.index.find(kinds::configMap, name, nodePool.nameSpace)) {
            unwrapped.insert(name);
            objects += unwrapConfigMap(*configMap, expansion);
        } else {
            findings.append({Rule::NodePoolConfigMissing, reference.place(),
                             phrase(u"The ConfigMap %1 is not in the workspace, so the rendering lacks it. Add it.",
                                    quoted(name))});
        }
    }
    for (const ObjectPtr &object : std::as_const(objects))
        expansion.index.add(object, findings);
}

} // namespace slipway
