#include "export/targets.h"

#include "document/yamlwriter.h"
#include "expand/nodepoolrouting.h"
#include "export/hostedrouting.h"

#include <algorithm>

namespace slipway {
namespace {

constexpr qsizetype mostReferences = 10;
constexpr qsizetype largestConfigMap = 1 << 20;

using ExportedObjects = QList<ExportedObject>;

void foldConfiguration(const ExportedObjects &configs, ExportedObject &hostedCluster, Findings &findings)
{
    for (const ExportedObject &config : configs) {
        const FieldPath path{"spec", "configuration", configurationKeyOf(*config.object)};
        const Value spec = config.cleaned["spec"];
        if (const Value present = valueAt(hostedCluster.cleaned, path);
            present.isSet() && spec.isSet() && present != spec) {
            findings.append({Rule::ExportHostedConflict, config.object->spec().place(),
                             phrase(u"This spec would become the HostedCluster's %1, which says something else. Keep "
                                    u"one of the two.",
                                    pathToText(path))});
        } else if (spec.isSet()) {
            hostedCluster.cleaned = withValueAt(hostedCluster.cleaned, path, spec);
        }
    }
}

/// An object for NodePools, written once for all of them.
struct Packable {
    ObjectPtr object;
    QByteArray text;
};

/// In stem order.
QList<Packable> packablesOf(ExportedObjects objects)
{
    std::ranges::sort(objects, {}, &ExportedObject::stem);
    QList<Packable> packables;
    for (const ExportedObject &each : std::as_const(objects))
        packables.append({each.object, toCanonicalYaml(each.cleaned)});
    return packables;
}

/// Wraps one NodePool's node config and tuning in ConfigMaps, and names them in the NodePool.
class NodePoolPacker
{
public:
    NodePoolPacker(ExportedObject &nodePool, Findings &findings)
        : m_nodePool(nodePool)
        , m_findings(findings)
    {
    }

    /// All in one, since `spec.config` takes so few entries.
    void packConfig(const QList<Packable> &configs)
    {
        QByteArrayList documents;
        for (const Packable &config : configs)
            documents.append(config.text);
        if (!documents.isEmpty())
            add(*configs.first().object, "config", documents.join("---\n"), "config");
        checkCount("config");
    }

    /// One each, since HyperShift reads only one object from such a ConfigMap.
    void packTuning(const QList<Packable> &tunings)
    {
        for (const Packable &tuning : tunings)
            add(*tuning.object, "tuning", tuning.text, "tuningConfig");
        checkCount("tuningConfig");
    }

    /// `delivered` is all that the NodePool gets. A second one that was in its ConfigMaps already is reported there.
    void checkOneKubeletConfig(const Cluster &delivered)
    {
        const Objects found = delivered.index.copiesOf({kinds::kubeletConfig, kinds::performanceProfile});
        ObjectPtr first;
        for (const ObjectPtr &object : found) {
            if (first && object->isOwn())
                refuse(object->place(),
                       phrase(u"takes one KubeletConfig or PerformanceProfile, and has %1 already. Merge the two.",
                              first->title()));
            else if (!first && object->origin != Object::Origin::Dump)
                first = object;
        }
    }

    const ExportedObjects &configMaps() const { return m_configMaps; }

private:
    void add(const Object &packed, const QByteArray &key, const QByteArray &text, const QByteArray &list)
    {
        const Object &pool = *m_nodePool.object;
        const QString name = configMapNameFor(packed, pool);
        const Value configMap =
            Value::map({{"apiVersion", "v1"},
                        {"kind", "ConfigMap"},
                        {"metadata", Value::map({{"name", name}, {"namespace", unlessZero(pool.nameSpace)}})},
                        {"data", Value::map({{key, text}})}},
                       pool.value.position());
        m_configMaps.append({std::make_shared<const Object>(configMap, pool.place().file), configMap, {}});
        if (text.size() > largestConfigMap)
            refuse(pool.place(),
                   phrase(u"would need a ConfigMap of %1 bytes, and one holds %2. Make its files smaller.", text.size(),
                          largestConfigMap));

        const Value::Items references = m_nodePool.cleaned["spec"][list].items();
        if (std::ranges::none_of(references, [&](const Value &each) { return each["name"].toString() == name; }))
            m_nodePool.cleaned = withValueAt(m_nodePool.cleaned, {"spec", list},
                                             Value::list(references + Value::Items{Value::map({{"name", name}})}));
    }

    void checkCount(const QByteArray &list)
    {
        if (const qsizetype count = m_nodePool.cleaned["spec"][list].items().size(); count > mostReferences)
            refuse(m_nodePool.object->spec()[list].place(),
                   phrase(u"would have %1 entries in spec.%2, which takes %3. Join some of them.", count, list,
                          mostReferences));
    }

    void refuse(const Place &place, const QString &cause)
    {
        m_findings.append(
            {Rule::ExportHostedLimit, place, phrase(u"The NodePool %1 %2", m_nodePool.object->name, cause)});
    }

    ExportedObject &m_nodePool;
    Findings &m_findings;
    ExportedObjects m_configMaps;
};

} // namespace

void planForHosted(const Review &review, const ExportOptions &options, ExportPlan &plan)
{
    const auto routing = routingOf(*review.cluster);
    if (!routing)
        plan.findings.append(routing.error());
    const ExportedObjects objects = exportedObjects(
        *review.cluster, options, plan,
        {u"unsupported"_s, [&](const Object &object) { return routing ? routing->checkRoute(object) : Findings(); }});
    if (!routing)
        return;
    QMap<Destination, ExportedObjects> routed;
    for (const ExportedObject &each : objects)
        routed[routing->destinationOf(*each.object)].append(each);

    ExportedObjects management = routed.value(Destination::Management);
    const QList<Packable> nodeConfigs = packablesOf(routed.value(Destination::NodeConfig));
    const QList<Packable> tunings = packablesOf(routed.value(Destination::Tuning));
    QMap<QString, ExportedObject> configMaps;
    for (ExportedObject &each : management) {
        if (each.object->is(kinds::hostedCluster))
            foldConfiguration(routed.value(Destination::Configuration), each, plan.findings);
        if (!each.object->is(kinds::nodePool))
            continue;
        const auto aimedHere = [&](QList<Packable> aimed) {
            aimed.removeIf([&](const Packable &other) { return !reachesNodePool(*other.object, *each.object); });
            return aimed;
        };
        NodePoolPacker packer(each, plan.findings);
        packer.packConfig(aimedHere(nodeConfigs));
        packer.packTuning(aimedHere(tunings));
        for (const RenderedPool &pool : review.rendering.pools) {
            if (pool.pool.nodePool && pool.pool.nodePool->id == each.object->id)
                packer.checkOneKubeletConfig(*pool.hosted->cluster);
        }
        for (const ExportedObject &made : packer.configMaps())
            configMaps.insert(made.object->id.fullName(), made);
    }
    management.removeIf([&](const ExportedObject &each) { return configMaps.contains(each.object->id.fullName()); });
    management += configMaps.values();
    assignStems(management);
    layOutForApply(management, u"management/"_s, plan);
    layOutForApply(routed.value(Destination::Guest), u"guest/"_s, plan);
}

} // namespace slipway
