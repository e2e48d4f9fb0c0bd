#include "admission/nodefit.h"

#include "admission/context.h"
#include "admission/tolerations.h"
#include "document/jsonwriter.h"
#include "document/scalar.h"
#include "finding/phrase.h"

#include <algorithm>

namespace slipway {
namespace {

bool comparesAs(const QByteArray &comparison, const QByteArray &label, const QByteArray &bound)
{
    bool isLabelNumber = false;
    bool isBoundNumber = false;
    const auto order = label.toLongLong(&isLabelNumber) <=> bound.toLongLong(&isBoundNumber);
    return isLabelNumber && isBoundNumber && (comparison == "Gt" ? std::is_gt(order) : std::is_lt(order));
}

QString describeAffinity(const Value &terms)
{
    QStringList choices;
    for (const Value &term : terms.items()) {
        QStringList parts;
        for (const Value &each : term["matchExpressions"].items() + term["matchFields"].items()) {
            const QString values = each["values"].toStrings().join(u", ");
            parts.append(phrase(u"%1 %2 %3", each["key"].utf8(), each["operator"].utf8(), values).trimmed());
        }
        choices.append(parts.isEmpty() ? u"an empty term"_s : parts.join(u" and "));
    }
    return choices.join(u"; or ");
}

} // namespace

Objects NodeFit::nodesIn(const QBitArray &bits) const
{
    Objects nodes;
    for (qsizetype index = 0; index < bits.size(); ++index) {
        if (bits.testBit(index))
            nodes.append(allNodes[index]);
    }
    return nodes;
}

QStringList NodeFit::namesIn(const QBitArray &bits) const
{
    QStringList names;
    for (const ObjectPtr &node : nodesIn(bits))
        names.append(node->name);
    return names;
}

NodeIndex::NodeIndex(const Objects &written)
    : m_written(written)
    , m_nodes(lastOfEachName(written))
{
    const Value cordon = Value::map({{"key", "node.kubernetes.io/unschedulable"}, {"effect", "NoSchedule"}});
    for (qsizetype index = 0; index < m_nodes.size(); ++index) {
        const Object &node = *m_nodes.at(index);
        m_byName[node.name.toUtf8()].append(index);
        for (const auto &[key, value] : node.labels().members())
            m_byLabel[key][value.isSet() ? scalarText(value) : QByteArray()].append(index);
        for (const Value &taint : node.value["spec"]["taints"].items())
            addTaint(taint, index);
        if (node.value["spec"]["unschedulable"].toBool())
            addTaint(cordon, index);
    }
}

void NodeIndex::addTaint(const Value &taint, qsizetype node)
{
    if (taint["effect"].utf8() != "NoSchedule" && taint["effect"].utf8() != "NoExecute")
        return;
    Tainted &tainted = m_taints[describeTaint(taint)];
    tainted.taint = taint;
    tainted.nodes.resize(m_nodes.size());
    tainted.nodes.setBit(node);
}

ObjectPtr NodeIndex::find(const QByteArray &name) const
{
    return m_nodes.value(m_byName.value(name).value(0, -1));
}

NodeFitPtr NodeIndex::fitOf(const Value &pod) const
{
    const Value &spec = pod["spec"];
    const Value constraints =
        Value::map({{"nodeName", spec["nodeName"]},
                    {"nodeSelector", spec["nodeSelector"]},
                    {"terms", spec["affinity"]["nodeAffinity"][requiredAffinityKey]["nodeSelectorTerms"]},
                    {"tolerations", spec["tolerations"]}});
    return sharedFit(toCompactJson(constraints), constraints);
}

NodeFitPtr NodeIndex::fitLike(const NodeFit &other) const
{
    return sharedFit(other.key, other.constraints);
}

NodeFitPtr NodeIndex::sharedFit(const QByteArray &key, const Value &constraints) const
{
    const QMutexLocker lock(&m_fitsLock);
    NodeFitPtr &fit = m_fits[key];
    if (!fit)
        fit = std::make_shared<const NodeFit>(match(key, constraints));
    return fit;
}

NodeFit NodeIndex::match(const QByteArray &key, const Value &constraints) const
{
    NodeFit fit{constraints, key, m_nodes, QBitArray(m_nodes.size(), true)};
    const auto keepOnly = [&](const QBitArray &passing, const FieldPath &field, const QString &reason) {
        fit.fitting &= passing;
        if (passing.count(false) > 0)
            fit.exclusions.append({reason, FieldPath{"spec"} + field, ~passing});
    };
    const QByteArray &nodeName = constraints["nodeName"].utf8();
    if (!nodeName.isEmpty())
        keepOnly(nodesWith(m_byName, nodeName), {"nodeName"}, phrase(u"not named %1", nodeName));
    for (const auto &[label, value] : constraints["nodeSelector"].members())
        keepOnly(nodesWith(m_byLabel.value(label), value.utf8()), {"nodeSelector", label},
                 phrase(u"no label %1=%2", label, value.utf8()));
    if (const Value &terms = constraints["terms"]; terms.exists()) {
        QBitArray passing(m_nodes.size());
        for (const Value &term : terms.items())
            passing |= nodesMatching(term);
        keepOnly(passing, {"affinity", "nodeAffinity", requiredAffinityKey},
                 phrase(u"outside the affinity %1", describeAffinity(terms)));
    }
    for (const auto &[words, tainted] : m_taints.asKeyValueRange()) {
        // A pod that names its node skips the scheduler, and the kubelet checks only NoExecute taints.
        const bool counts = nodeName.isEmpty() || tainted.taint["effect"].utf8() == "NoExecute";
        if (counts && !anyTolerates(constraints["tolerations"], tainted.taint))
            keepOnly(~tainted.nodes, {"tolerations"}, phrase(u"untolerated taint %1", words));
    }
    fit.count = fit.fitting.count(true);
    return fit;
}

QBitArray NodeIndex::nodesWith(const NodesByValue &values, const QByteArray &value) const
{
    QBitArray nodes(m_nodes.size());
    for (const qsizetype index : values.value(value))
        nodes.setBit(index);
    return nodes;
}

QBitArray NodeIndex::nodesMeeting(const Value &requirement, const NodesByValue &values) const
{
    const QByteArray &comparison = requirement["operator"].utf8();
    const Value::Items &wanted = requirement["values"].items();
    const auto holds = [&](const QByteArray &value) {
        if (comparison == "Gt" || comparison == "Lt")
            return comparesAs(comparison, value, wanted.value(0).utf8());
        return wanted.isEmpty() || std::ranges::contains(wanted, value, &Value::utf8);
    };
    QBitArray nodes(m_nodes.size());
    for (const auto &[value, indexes] : values.asKeyValueRange()) {
        if (!holds(value))
            continue;
        for (const qsizetype index : indexes)
            nodes.setBit(index);
    }
    return comparison.contains("Not") ? ~nodes : nodes;
}

QBitArray NodeIndex::nodesMatching(const Value &term) const
{
    QBitArray nodes(m_nodes.size(), !term.isZero());
    for (const Value &requirement : term["matchExpressions"].items())
        nodes &= nodesMeeting(requirement, m_byLabel.value(requirement["key"].utf8()));
    for (const Value &requirement : term["matchFields"].items())
        nodes &= nodesMeeting(requirement, m_byName);
    return nodes;
}

} // namespace slipway
