#include "fuzz/targets.h"

#include "acm/hubtemplate.h"
#include "acm/policies.h"
#include "admission/nodeselectors.h"
#include "cel/checker.h"
#include "document/jsonwriter.h"
#include "document/reader.h"
#include "fuzz/parts.h"
#include "kube/duration.h"
#include "kube/selector.h"
#include "kube/version.h"
#include "kubechecks/cron.h"
#include "kubelet/kubeletversion.h"

namespace slipway::fuzz {

Result<void> runRule(const QByteArray &input)
{
    const auto program = cel::compile(input, {"self", "oldSelf"});
    const auto checked =
        cel::compileChecked(input, {.names = {"self", "oldSelf"}, .types = {{"dyn"}, {"dyn"}}, .hasPatchTypes = true});
    if (!program)
        return checked ? Result<void>(failure(u"a rule that does not parse has a type")) : Result<void>();
    const cel::Datum self =
        cel::Map{{"size"_ba, "name"_ba, "hosts"_ba}, {qint64{3}, "é-1"_ba, cel::listOf({"a", "10.0.0.1"})}, true};
    qint64 steps = cel::limits::steps;
    const auto result = cel::evaluate(*program, {self, cel::unknown(u"it is new"_s)}, steps);
    if (!result && steps > 0)
        return failure(u"a rule gave no result, with %1 steps left", steps);
    if (result && checked && checked->type.name == "bool" && !result->isFault() && !result->as<bool>())
        return failure(u"a condition gave %1", result->type().name);
    return {};
}

Result<void> fillHubTemplate(const QByteArray &input)
{
    static const Value::Items hub = parseAllDocuments(R"(
{apiVersion: v1, kind: ConfigMap, metadata: {name: sizes, namespace: hub}, data: {big-pods: "410", list: "[a, 2]"}}
---
{apiVersion: v1, kind: Secret, metadata: {name: sizes, namespace: hub}, stringData: {list: never-read}}
---
{apiVersion: policy.open-cluster-management.io/v1, kind: Policy, metadata: {name: a, namespace: hub}}
---
{apiVersion: policy.open-cluster-management.io/v1, kind: ConfigurationPolicy, spec: {remediationAction: enforce}}
)"_ba);
    const acm::HubData data{parseFirstDocument("{ManagedClusterName: east, ManagedClusterLabels: {hw: big}}"), u"hub"_s,
                            [](const QString &, const QString &name) { return name == u"sizes" ? hub[0] : Value(); }};
    constexpr qint64 budget = 1 << 20;
    qint64 bytesLeft = budget;
    const Result<QByteArray> text = acm::fillHubText(input, data, bytesLeft);
    if (!input.contains("{{hub") && text != input)
        return failure(u"a text without a template has changed");
    if (text && text->size() > input.size() * 2 + budget)
        return failure(u"a template has written %1 bytes", text->size());
    bytesLeft = budget;
    if (acm::fillHubValue(Value::map({{"key", input}}), data, bytesLeft) && !text)
        return failure(u"a value is known, though its text is not");

    const Value definition = withValueAt(hub[3], {"spec", "object-templates-raw"}, input);
    Objects objects;
    for (const Value &value :
         {hub[0], hub[1], withValueAt(hub[2], {"spec", "policy-templates", 0, "objectDefinition"}, definition)})
        objects.append(std::make_shared<const Object>(value, u"a.yaml"_s));
    const acm::PolicyPlan plan = acm::planPolicies(objects, nullptr, [](const QString &) { return LineIndex(); });
    for (const acm::ObjectTemplate &each : plan.templates) {
        if (!input.contains("never") && toCompactJson(each.object->value).contains("never-read"))
            return failure(u"a Secret was read");
    }
    return {};
}

Result<void> readQuantities(const QByteArray &input)
{
    Quantity sum;
    for (const QString &line : QString::fromUtf8(input).split(u'\n')) {
        if (const auto duration = parseDuration(line); duration && parseDuration(durationText(*duration)) != duration)
            return failure(u"%1 reads back as another duration", durationText(*duration));
        const auto quantity = Quantity::parse(line);
        if (!quantity)
            continue;
        if (Quantity::parse(quantity->toString()) != quantity)
            return failure(u"%1 is written as %2, which is another amount", line, quantity->toString());
        if (quantity->roundedToMilli().toMilli() != quantity->toMilli())
            return failure(u"%1 rounds in two ways", line);
        if (quantity->isNegative())
            continue;
        sum = sum.plus(*quantity);
        if (sum < *quantity || sum.toInteger() < quantity->toInteger())
            return failure(u"a sum is less than its part %1", line);
    }
    return {};
}

Result<void> readSchedule(const QByteArray &input)
{
    for (const QString &line : QString::fromUtf8(input).split(u'\n')) {
        const auto schedule = parseCronSchedule(line);
        if (!schedule || schedule->interval)
            continue;
        // An empty item is skipped, so a comma can end each value, and stand for a field without any.
        QString listed;
        for (const auto &field : schedule->fields) {
            for (size_t value = 0; value < field.size(); ++value)
                listed += field.test(value) ? toText(value) + u',' : QString();
            listed += u", "_s;
        }
        if (parseCronSchedule(listed) != schedule)
            return failure(u"%1 reads back as another schedule", listed);
    }
    return {};
}

Result<void> readVersion(const QByteArray &input)
{
    const QString text = QString::fromUtf8(input);
    if (const auto release = parseVersion(text); release && leadingVersion(text) != release)
        return failure(u"a release does not start with itself");
    if (const auto leading = leadingVersion(text); leading && parseVersion(leading->toString()) != leading)
        return failure(u"%1 reads back as another release", leading->toString());
    const auto kubelet = parseKubeletVersion(text);
    if (const auto strict = parseStrictVersion(text); strict && (strict != kubelet || strict->toString() != text))
        return failure(u"a minimum is read as %1", strict->toString());
    if (kubelet && parseStrictVersion(kubelet->toString()) != kubelet)
        return failure(u"%1 reads back as another version", kubelet->toString());
    return {};
}

Result<void> matchSelector(const QByteArray &input)
{
    const Value::Items documents = parseAllDocuments(input);
    if (const auto selector = Selector::parse(documents.value(0))) {
        const Value labels = documents.value(1);
        if (selector->isEmpty() && !selector->matches(labels))
            return failure(u"an empty selector refuses labels");
        if (selector->requiresLabel("role") && !labels["role"].exists() && selector->matches(labels))
            return failure(u"%1 matches without a label that it needs", selector->toString());
    }
    const auto labels = parseLabels(input, LabelValues::OrAny);
    if (labels && !labels->isZero() && parseLabels(describeLabels(*labels).toUtf8(), LabelValues::OrAny) != labels)
        return failure(u"%1 reads back as other labels", describeLabels(*labels));
    return {};
}

} // namespace slipway::fuzz
