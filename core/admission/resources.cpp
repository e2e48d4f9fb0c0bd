#include "admission/resources.h"

#include <algorithm>
#include <array>

namespace slipway {
namespace {

constexpr std::array qosResources{"cpu", "memory"};

Quantity positiveAmount(const Value &value)
{
    return std::max(Quantity::of(value).value_or(Quantity()), Quantity());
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
    return !hasAny ? QosClass::BestEffort : isGuaranteed ? QosClass::Guaranteed : QosClass::Burstable;
}

Value withQosStatus(const Value &pod)
{
    constexpr std::array names{"BestEffort", "Burstable", "Guaranteed"};
    return pod.with("status", Value::map({{"qosClass", names.at(static_cast<size_t>(qosClassOf(pod)))}}));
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
