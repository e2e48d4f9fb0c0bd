// Follows hypershift: hypershift-operator/controllers/nodepool/config.go and nto.go.
#include "expand/nodepool.h"

#include "document/positions.h"
#include "document/textedit.h"
#include "expand/expansion.h"
#include "expand/nodepoolrouting.h"

#include <algorithm>
#include <array>

namespace slipway {
namespace {

/// One of a NodePool's lists of ConfigMaps.
struct ConfigList {
    const char *name;
    const char *key; ///< The only one that HyperShift reads in such a ConfigMap.
    const char *holds;
    bool (*takes)(Kind);
    bool takesSeveral;
};

constexpr std::array configLists{
    ConfigList{"config", "config", "node configuration", isNodePoolConfig, true},
    ConfigList{"tuningConfig", "tuning", "a Tuned or a PerformanceProfile", isNodePoolTuning, false},
};

/// The first line of a document that has comments and nothing else.
std::optional<int> findCommentOnlyDocument(const QByteArray &text)
{
    std::optional<int> comment;
    bool hasContent = false;
    int number = 0;
    for (const QByteArray &line : QByteArray(text + "\n---").split('\n')) {
        ++number;
        if (line.startsWith("---")) {
            if (comment && !hasContent)
                return comment;
            comment.reset();
            hasContent = false;
        } else if (const QByteArray trimmed = line.trimmed(); trimmed.startsWith('#')) {
            comment = comment.value_or(number);
        } else {
            hasContent |= !trimmed.isEmpty();
        }
    }
    return std::nullopt;
}

Objects unwrapConfigMap(const Object &configMap, const ConfigList &list, Expansion &expansion)
{
    Findings &findings = expansion.findings;
    const Field config = configMap.field()["data"][list.key];
    if (!config->exists()) {
        // Upstream takes no config as an empty one, and fails to decode no tuning.
        findings.append(Finding(Rule::NodePoolConfigInvalid, config.place(),
                                phrase(u"HyperShift reads only the key %1 of a ConfigMap in spec.%2, so this reaches "
                                       u"no node. Put the manifests under that key.",
                                       list.key, list.name))
                            .as(list.takesSeveral ? Severity::Warning : Severity::Error));
        return {};
    }
    const QString file = config.place().file;
    const auto inFile = positionsInFile(config, expansion.sources.linesOf(file));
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
    if (const auto line = list.takesSeveral ? findCommentOnlyDocument(config->utf8()) : std::nullopt)
        refuse({*line, 1}, u"This document has only comments, and so no kind. Move them into a manifest."_s);
    for (const Value &document : config->utf8().contains("List") ? parseAllDocuments(config->utf8()) : Value::Items()) {
        if (document["kind"].utf8().endsWith("List"))
            refuse(document.position(), u"It does not unpack a List. Write each item as a document of its own."_s);
    }
    Objects objects;
    for (const ObjectPtr &object : content.objects) {
        if (!list.takes(object->type())) {
            refuse(object->value.position(),
                   phrase(u"A %1 is not %2. Move it out of this ConfigMap.", object->kind, list.holds));
        } else if (!list.takesSeveral && !objects.isEmpty()) {
            findings.append(Finding(Rule::NodePoolConfigInvalid, config.place(),
                                    phrase(u"HyperShift reads only the first object here, so %1 reaches no node. Give "
                                           u"it a ConfigMap of its own.",
                                           object->title())));
        } else {
            objects.append(aimedAtWorkers(std::make_shared<const Object>(withPositions(object->value, inFile), file,
                                                                         Object::Origin::NodePool, config.place())));
        }
    }
    return objects;
}

/// By ConfigMap and key. Several NodePools often name the same one.
using Unwrapped = QHash<std::pair<ObjectId, QByteArray>, Objects>;

Objects unwrapList(const Object &nodePool, const ConfigList &list, Unwrapped &known, Expansion &expansion)
{
    Objects objects;
    QSet<QString> seen;
    for (const Field &reference : nodePool.spec()[list.name].items()) {
        const QString name = reference["name"]->toString();
        const ObjectPtr configMap = expansion.index.find(kinds::configMap, name, nodePool.nameSpace);
        if (!configMap) {
            expansion.findings.append(
                {Rule::NodePoolConfigMissing, reference.place(),
                 phrase(u"The ConfigMap %1 is not in the workspace, so the rendering lacks it. Add it.",
                        quoted(name))});
            continue;
        }
        // A second time it would add only copies.
        if (seen.contains(name))
            continue;
        seen.insert(name);
        const std::pair key(configMap->id, QByteArray(list.key));
        if (!known.contains(key))
            known.insert(key, unwrapConfigMap(*configMap, list, expansion));
        objects += known[key];
    }
    return objects;
}

Findings checkOneKubeletConfig(const NodePoolConfig &config)
{
    Objects found = config.unwrapped;
    found.removeIf([](const ObjectPtr &object) { return !configuresKubelet(*object); });
    if (found.size() < 2)
        return {};
    return {{Rule::NodePoolConfigInvalid, found[1]->place(),
             phrase(u"HyperShift refuses the whole config of the NodePool %1. It takes one KubeletConfig or "
                    u"PerformanceProfile, and has %2 already. Merge the two.",
                    config.name, found[0]->title())}};
}

} // namespace

void expandNodePools(Expansion &expansion)
{
    const Objects nodePools = expansion.index.appliedOf(kinds::nodePool);
    QHash<QString, int> namesakes;
    for (const ObjectPtr &nodePool : nodePools)
        ++namesakes[nodePool->name];
    Unwrapped known;
    for (const ObjectPtr &nodePool : nodePools) {
        NodePoolConfig config{nodePool->name, nodePool};
        if (namesakes[nodePool->name] > 1)
            config.name = phrase(u"%1.%2", nodePool->name, nodePool->nameSpace);
        for (const ConfigList &list : configLists)
            config.unwrapped += unwrapList(*nodePool, list, known, expansion);
        expansion.findings += checkOneKubeletConfig(config);
        expansion.nodePools.append(config);
    }
    std::ranges::stable_sort(expansion.nodePools, {}, &NodePoolConfig::name);
}

} // namespace slipway
