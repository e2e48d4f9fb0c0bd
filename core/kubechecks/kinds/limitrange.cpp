// Follows kubernetes/kubernetes, pkg/apis/core/validation/validation.go and pkg/apis/core/v1/defaults.go.
#include "kubechecks/kinds/limitrange.h"

#include "kubechecks/kinds/kindchecks.h"
#include "kubechecks/resources.h"

namespace slipway::kubechecks {
namespace {

void checkLimitedResources(const Input &item)
{
    const QByteArray &type = item["type"].text();
    for (const Input &list : item.setAmong({"max", "min", "default", "defaultRequest", "maxLimitRequestRatio"})) {
        if (type == "Pod" && list.key().startsWith("default")) {
            list.nonZero().forbid(u"for the type Pod", u"Move it to an item of the type Container.");
            continue;
        }
        for (const Input &entry : list.members()) {
            if (type == "Pod" || type == "Container")
                checkContainerResourceName(entry, entry.key());
            else if (entry.key() != "storage")
                checkQuotaResourceName(entry, entry.key());
        }
    }
    if (type == "PersistentVolumeClaim" && !item["min"]["storage"] && !item["max"]["storage"])
        item.refuse(Rule::SchemaRequired, u"limits claims, but not their storage"_s,
                    u"Add min.storage or max.storage."_s);
}

/// Refuses each resource that is higher under `lower` than under `upper`. The fault is reported under `blamed`.
void checkLimitOrder(const Input &item, const char *lower, const char *upper, const char *blamed)
{
    const auto least = amountsOf(item[lower].value());
    const auto most = amountsOf(item[upper].value());
    for (const Input &entry : item[blamed].members()) {
        const QByteArrayView name = entry.key();
        if (least.contains(name) && most.contains(name) && least[name] > most[name])
            entry.refuse(Rule::SchemaCombination,
                         phrase(u"is out of order: %1 is %2, above the %3 of %4", lower, least[name].toString(), upper,
                                most[name].toString()),
                         u"Keep min, defaultRequest, default and max in rising order."_s);
    }
}

void checkRatios(const Input &item)
{
    const auto least = amountsOf(item["min"].value());
    const auto most = amountsOf(item["max"].value());
    for (const Input &entry : item["maxLimitRequestRatio"].members()) {
        const auto ratio = Quantity::of(entry.value());
        const auto milli = [&](const auto &amounts) { return static_cast<double>(amounts[entry.key()].toMilli()); };
        if (ratio && ratio->toMilli() < 1000)
            entry.refuseValue(Rule::SchemaRange, u"would put limits below requests"_s, u"Write 1 or more."_s);
        else if (ratio && least.contains(entry.key()) && most.contains(entry.key()) && milli(least) > 0
                 && static_cast<double>(ratio->toMilli()) > milli(most) / milli(least) * 1000)
            entry.refuseValue(Rule::SchemaRange, u"is above max divided by min"_s, u"Lower it, or remove it."_s);
    }
}

void checkNoOvercommit(const Input &item)
{
    const Value stored = withLimitDefaults(item.value());
    const auto limits = amountsOf(stored["default"]);
    for (const Input &request : item["defaultRequest"].members()) {
        const auto amount = Quantity::of(request.value());
        if (amount && !canOvercommit(request.key()) && limits.value(request.key(), *amount) != *amount)
            request.refuseValue(Rule::SchemaCombination, u"differs from the default limit"_s,
                                u"This resource cannot be overcommitted, so make the two equal."_s);
    }
}

void checkLimitRange(const Input &range)
{
    UniqueTexts types;
    for (const Input &item : range["spec"]["limits"].items()) {
        const Input type = item["type"];
        if (type.text().contains('/'))
            type.checkForm(NameForm::QualifiedName);
        else if (!type.requireChoice({"Container", "Pod", "PersistentVolumeClaim"}))
            continue;
        types.check(type);
        checkLimitedResources(item);
        // A default that is filled in equals one of its neighbours, so only what is written can be out of order.
        checkLimitOrder(item, "min", "max", "min");
        checkLimitOrder(item, "min", "defaultRequest", "defaultRequest");
        checkLimitOrder(item, "defaultRequest", "max", "defaultRequest");
        checkLimitOrder(item, "defaultRequest", "default", "defaultRequest");
        checkLimitOrder(item, "min", "default", "default");
        checkLimitOrder(item, "default", "max", "default");
        checkRatios(item);
        checkNoOvercommit(item);
    }
}

} // namespace

Value withLimitDefaults(const Value &item)
{
    if (item["type"].utf8() != "Container")
        return item;
    const Value limits = withDefaultMembers(item["default"], item["max"]);
    const Value requests = withDefaultMembers(withDefaultMembers(item["defaultRequest"], limits), item["min"]);
    return item.with("default", limits).with("defaultRequest", requests);
}

const KindChecks limitRangeChecks{
    .kind = {groups::core, "LimitRange"},
    .check = checkLimitRange,
    .withDefaults = [](const Value &range) { return withEachItem(range, {"spec", "limits"}, withLimitDefaults); },
};

} // namespace slipway::kubechecks
