// Follows kubernetes/kubernetes, pkg/apis/core/validation/validation.go and pkg/apis/core/helper/helpers.go.
#include "kubechecks/resources.h"

#include "document/fix.h"
#include "kubechecks/values.h"

namespace slipway::kubechecks {
namespace {

constexpr QByteArrayView hugePagesPrefix("hugepages-");

bool isNativeResource(QByteArrayView name)
{
    return !name.contains('/') || name.contains("kubernetes.io/");
}

bool isObjectCount(QByteArrayView name)
{
    return isAmong(name,
                   {"pods", "resourcequotas", "services", "replicationcontrollers", "secrets", "configmaps",
                    "persistentvolumeclaims", "services.nodeports", "services.loadbalancers"});
}

bool isComputeResource(QByteArrayView name)
{
    return isAmong(name, {"cpu", "memory", "ephemeral-storage"}) || name.startsWith(hugePagesPrefix);
}

void refuseResourceName(const Input &input, QByteArrayView name, const QStringList &usual, QStringView others)
{
    const QString nearest = nearestName(toText(name), usual);
    const bool offersFix = !nearest.isEmpty() && input.key() == name;
    input.refuse(Rule::SchemaEnum, u"is not a resource that can be named here"_s,
                 nearest.isEmpty() ? phrase(u"Write %1, or %2.", usual.join(u", "), others)
                                   : phrase(u"Did you mean %1?", nearest),
                 offersFix ? makeFix(Fix::RenameKey{toText(name), nearest}) : nullptr);
}

void checkWholePages(const Input &entry)
{
    const auto page = Quantity::parse(toText(entry.key().sliced(hugePagesPrefix.size())));
    const auto amount = Quantity::of(entry.value());
    if (!page || page->isNegative() || page->isZero() || page->toMilli() % 1000 != 0)
        entry.refuse(Rule::SchemaPattern, u"does not name a page size"_s, u"Write hugepages-2Mi or hugepages-1Gi."_s);
    else if (amount && amount->toInteger() % page->toInteger() != 0)
        entry.refuseValue(Rule::SchemaRange, u"is not a whole number of pages"_s,
                          phrase(u"Write a multiple of %1.", page->toString()));
}

void checkRequestFitsLimit(const Input &resources, const Input &entry, const QHash<QByteArrayView, Quantity> &limits)
{
    const QByteArrayView name = entry.key();
    const auto request = Quantity::of(entry.value()).transform(&Quantity::roundedToMilli);
    const auto limit = limits.constFind(name);
    if (!request)
        return;
    if (limit == limits.cend()) {
        if (!canOvercommit(name))
            resources["limits"].refuse(Rule::SchemaRequired, phrase(u"lacks %1, which cannot be overcommitted", name),
                                       phrase(u"Add a limit of %1, as requested.", request->toString()));
        return;
    }
    const auto refuse = [&](QStringView relation, QStringView remedy) {
        resources["requests"].refuse(
            Rule::SchemaCombination,
            phrase(u"has %1 of %2, %3 its limit of %4", request->toString(), name, relation, limit->toString()),
            remedy.toString());
    };
    if (!canOvercommit(name) && *request != *limit)
        refuse(u"which must be", u"Make the two equal.");
    else if (*request > *limit)
        refuse(u"above", u"Lower the request, or set a higher limit.");
}

} // namespace

bool isExtendedResource(QByteArrayView name)
{
    return !isNativeResource(name) && !name.startsWith("requests.")
        && hasForm(QByteArray("requests." + name.toByteArray()), NameForm::QualifiedName);
}

bool canOvercommit(QByteArrayView name)
{
    return isNativeResource(name) && !name.startsWith(hugePagesPrefix);
}

bool isStandardQuotaResource(QByteArrayView name)
{
    constexpr QByteArrayView requests("requests.");
    return isComputeResource(name.startsWith(requests) ? name.sliced(requests.size()) : name) || isObjectCount(name)
        || isAmong(name, {"requests.storage", "limits.cpu", "limits.memory", "limits.ephemeral-storage"});
}

void checkContainerResourceName(const Input &input, QByteArrayView name)
{
    const bool isKnown =
        name.contains('/') ? isNativeResource(name) || isExtendedResource(name) : isComputeResource(name);
    if (!isKnown || !hasForm(name, NameForm::QualifiedName))
        refuseResourceName(input, name, {u"cpu"_s, u"memory"_s, u"ephemeral-storage"_s, u"hugepages-2Mi"_s},
                           u"a name with a domain, such as example.com/gpu");
}

void checkQuotaResourceName(const Input &input, QByteArrayView name)
{
    if (!hasForm(name, NameForm::QualifiedName) || (!name.contains('/') && !isStandardQuotaResource(name)))
        refuseResourceName(input, name,
                           {u"pods"_s, u"requests.cpu"_s, u"requests.memory"_s, u"requests.storage"_s, u"limits.cpu"_s,
                            u"limits.memory"_s},
                           u"a count such as count/deployments.apps");
}

void checkResourceAmount(const Input &entry)
{
    checkAmountNotNegative(entry);
    if (!isObjectCount(entry.key()) && !isExtendedResource(entry.key()))
        return;
    // An amount too large for thousandths is capped, and so would look like a fraction.
    const auto amount = Quantity::of(entry.value());
    if (amount && amount->toMilli() % 1000 != 0 && amount->toMilli() < std::numeric_limits<qint64>::max())
        entry.refuseValue(Rule::SchemaRange, u"is a fraction of something that is counted"_s,
                          u"Write a whole number."_s);
}

QHash<QByteArrayView, Quantity> amountsOf(const Value &resources)
{
    QHash<QByteArrayView, Quantity> amounts;
    for (const auto &[name, value] : resources.members()) {
        if (const auto amount = value.isSet() ? Quantity::of(value) : Quantity())
            amounts.insert(name, amount->roundedToMilli());
    }
    return amounts;
}

void checkRequestsAndLimits(const Input &resources)
{
    if (resources->isZero())
        return;
    bool hasHugePages = false;
    bool hasCpuOrMemory = false;
    for (const Input &side : {resources["limits"], resources["requests"]}) {
        for (const Input &entry : side.members()) {
            checkContainerResourceName(entry, entry.key());
            checkResourceAmount(entry);
            hasCpuOrMemory = hasCpuOrMemory || isAmong(entry.key(), {"cpu", "memory"});
            if (entry.key().startsWith(hugePagesPrefix)) {
                hasHugePages = true;
                checkWholePages(entry);
            }
        }
    }
    const QHash<QByteArrayView, Quantity> limits = amountsOf(resources["limits"].value());
    for (const Input &entry : resources["requests"].members())
        checkRequestFitsLimit(resources, entry, limits);
    if (hasHugePages && !hasCpuOrMemory)
        resources.refuse(Rule::SchemaCombination, u"has huge pages, but neither cpu nor memory"_s,
                         u"Add a request or limit for one of them."_s);
}

} // namespace slipway::kubechecks
