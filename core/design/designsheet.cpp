#include "design/designsheet.h"

#include "design/sections.h"
#include "secrets/patterns.h"

#include <algorithm>

namespace slipway {
namespace {

constexpr qsizetype mostNamed = 6;
constexpr Kind subscriptionKind{"operators.coreos.com", "Subscription"};

DesignValue valueOf(const Field &field)
{
    return field->isZero() ? DesignValue() : DesignValue{field->toString(), field.place()};
}

DesignValue listOf(const QList<Field> &fields)
{
    QStringList texts;
    for (const Field &field : fields)
        texts.append(field->toString());
    texts.removeDuplicates();
    return fields.isEmpty() ? DesignValue() : DesignValue{listed(texts, mostNamed), fields.first().place()};
}

DesignValue platformOf(const Cluster &cluster)
{
    const Field stated =
        firstFilled({hostedSpecField(cluster)["platform"]["type"],
                     singletonField(cluster, kinds::infrastructure)["status"]["platformStatus"]["type"]});
    const QList<Field> planned = cluster.installConfig["platform"].members();
    return stated->exists() || planned.isEmpty() ? valueOf(stated)
                                                 : DesignValue{toText(planned.first().key()), planned.first().place()};
}

DesignValue proxyOf(const Cluster &cluster)
{
    const Field proxy = firstFilled({singletonField(cluster, kinds::proxy)["spec"], cluster.installConfig["proxy"]});
    DesignValue value = valueOf(firstFilled({proxy["httpsProxy"], proxy["httpProxy"]}));
    value.text = withSecretTextMasked(value.text);
    return value;
}

DesignValue mirrorsOf(const Cluster &cluster)
{
    QList<Field> entries =
        cluster.installConfig["imageDigestSources"].items() + cluster.installConfig["imageContentSources"].items();
    for (const auto &[kind, key] : {std::pair(kinds::imageDigestMirrorSet, "imageDigestMirrors"),
                                    std::pair(kinds::imageTagMirrorSet, "imageTagMirrors"),
                                    std::pair(kinds::imageContentSourcePolicy, "repositoryDigestMirrors")}) {
        for (const ObjectPtr &set : cluster.all(kind))
            entries += set->spec()[key].items();
    }
    QList<Field> hosts;
    for (const Field &entry : std::as_const(entries)) {
        for (const Field &mirror : entry["mirrors"].items())
            hosts.append(mirror.holding(mirror->toString().section(u'/', 0, 0)));
    }
    DesignValue value = listOf(hosts);
    if (!hosts.isEmpty())
        value.place = entries.first().place();
    return value;
}

DesignValue operatorsOf(const Cluster &cluster)
{
    QList<Field> names;
    for (const ObjectPtr &subscription : cluster.all(subscriptionKind))
        names.append(subscription->spec()["name"]);
    return listOf(names);
}

} // namespace

Field firstFilled(std::initializer_list<Field> fields)
{
    const auto *found = std::ranges::find_if(fields, [](const Field &field) { return !field->isZero(); });
    return found == fields.end() ? Field() : *found;
}

Field singletonField(const Cluster &cluster, Kind kind)
{
    const ObjectPtr object = cluster.singleton(kind);
    return object ? object->field() : Field();
}

Field hostedSpecField(const Cluster &cluster)
{
    const ObjectPtr hosted = cluster.last(kinds::hostedCluster);
    return hosted ? hosted->spec() : Field();
}

DesignSheet designSheetOf(const Review &review)
{
    const Cluster &cluster = *review.cluster;
    qint64 nodes = 0;
    for (const RenderedPool &pool : review.rendering.pools)
        nodes += nodeCountOf(pool, review).value_or(0);
    const DesignValue platform = platformOf(cluster);
    const QString pools = counted(review.rendering.pools.size(), u"pool");
    const Field domain =
        firstFilled({hostedSpecField(cluster)["dns"]["baseDomain"], cluster.installConfig["baseDomain"],
                     singletonField(cluster, kinds::dnsConfig)["spec"]["baseDomain"]});
    return {
        .headline =
            phrase(u"%1OpenShift %2%3, with %4", cluster.topology == Topology::Hosted ? "Hosted " : "",
                   review.release.version.toString(), platform.text.isEmpty() ? QString() : u" on "_s + platform.text,
                   nodes == 0 ? pools : phrase(u"%1 in %2", counted(nodes, u"node"), pools)),
        .facts = {{u"Platform"_s, platform},
                  {u"Base domain"_s, valueOf(domain)},
                  {u"Feature set"_s, {review.gates.featureSet, review.gates.selection.place()}, u"featuregate"_s},
                  {u"Proxy"_s, proxyOf(cluster), u"proxy"_s},
                  {u"Mirrors"_s, mirrorsOf(cluster), u"mirrors"_s},
                  {u"Operators"_s, operatorsOf(cluster), u"operator"_s}},
        .networks = networksOf(cluster, nodes),
        .pools = review.rendering.poolNames(),
        .poolSettings = poolSettingsOf(review),
    };
}

} // namespace slipway
