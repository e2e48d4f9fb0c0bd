#include "admission/resources.h"

#include <algorithm>
#include <array>
#include <utility>

namespace slipway {
namespace {

constexpr std::array qosResources{"cpu", "memory"};

Quantity positiveAmount(const Value &value)
{
    return std::max(Quantity::of(value).value_or(Quantity()), Quantity());
}

const char *qosClassName(QosClass qosClass)
{
    switch (qosClass) {
    case QosClass::BestEffort:
        return "BestEffort";
    case QosClass::Burstable:
        return "Burstable";
    case QosClass::Guaranteed:
        return "Guaranteed";
    }
    std::unreachable();
}

} // namespace

QosClass qosClassOf(const Value &pod)
{
    const QList<Container> containers = containersOf(pod);
    bool hasAny = false;
    bool isGuaranteed = true;
    for (const char *resource : qosResources) {
        Quantity requests;
        Quantity limits;
        for (const Container &container : containers) {
            const Value &request = container.requests()[resource];
            const Quantity limit = positiveAmount(container.limits()[resource]);
            isGuaranteed = isGuaranteed && !limit.isZero();
            limits = limits.plus(limit);
            requests = requests.plus(request == container.limits()[resource] ? limit : positiveAmount(request));
        }
        hasAny = hasAny || !requests.isZero() || !limits.isZero();
        isGuaranteed = isGuaranteed && requests == limits;
    }
    if (!hasAny)
        return QosClass::BestEffort;
    if (isGuaranteed)
        return QosClass::Guaranteed;
    return QosClass::Burstable;
}

Value withQosStatus(const Value &pod)
{
    return pod.with("status", Value::map({{"qosClass", qosClassName(qosClassOf(pod))}}));
}

bool isEachGuaranteed(const QList<Container> &containers)
{
    return std::ranges::all_of(containers, [](const Container &container) {
        return std::ranges::all_of(qosResources, [&](QByteArrayView resource) {
            const Quantity limit = positiveAmount(container.limits()[resource]);
            const auto request = Quantity::of(container.requests()[resource]);
            return !limit.isZero() && (!request || *request == limit || (resource == "cpu" && request->isZero()));
        });
    });
}

std::optional<Quantity> podTotal(const Value &pod, QByteArrayView side, QByteArrayView resource)
{
    bool isNamed = false;
    Quantity apps;
    Quantity sidecars;
    Quantity largestInit;
    for (const Container &container : containersOf(pod)) {
        const Value &written = container["resources"][side][resource];
        const Quantity amount = positiveAmount(written);
        isNamed = isNamed || written.exists();
        if (!container.isInit)
            apps = apps.plus(amount);
        else if (container["restartPolicy"].utf8() == "Always")
            sidecars = sidecars.plus(amount);
        else
            largestInit = std::max(largestInit, sidecars.plus(amount));
    }
    return isNamed ? std::optional(std::max(apps.plus(sidecars), largestInit)) : std::nullopt;
}

} // namespace slipway
