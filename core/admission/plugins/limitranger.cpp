// Follows kubernetes/kubernetes, plugin/pkg/admission/limitranger/admission.go.
#include "admission/plugins/plugin.h"
#include "admission/resources.h"
#include "kubechecks/kinds/limitrange.h"

#include <algorithm>

namespace slipway {
namespace {

struct ContainerDefaults {
    Value requests;
    Value limits;
};

/// The API server fills in each item's defaults when it stores the LimitRange. A later item overrides an earlier one.
ContainerDefaults containerDefaultsOf(const Object &range)
{
    ContainerDefaults defaults;
    for (const Value &item : range.value["spec"]["limits"].items()) {
        if (item["type"].utf8() != "Container")
            continue;
        const Value stored = kubechecks::withLimitDefaults(item);
        defaults.limits = withMissing(stored["default"], defaults.limits);
        defaults.requests = withMissing(stored["defaultRequest"], defaults.requests);
    }
    return defaults;
}

void setDefaultResources(Attempt &attempt)
{
    for (const ObjectPtr &range : attempt.project.limitRanges) {
        const ContainerDefaults defaults = containerDefaultsOf(*range);
        QStringList notes;
        attempt.pod = withContainers(attempt.pod, [&](const Container &container) {
            const auto filled = [&](const Value &own, const Value &offered, const char *side) {
                QByteArrayList missing = keysOf(offered);
                missing.removeIf([&](const QByteArray &resource) { return own[resource].exists(); });
                std::ranges::sort(missing);
                if (!missing.isEmpty())
                    notes.append(phrase(u"%1 %2 for %3container %4", missing.join(", "), side,
                                        container.isInit ? "init " : "", container.name()));
                return withMissing(own, offered);
            };
            const Value requests = filled(container.requests(), defaults.requests, "request");
            const Value limits = filled(container.limits(), defaults.limits, "limit");
            const bool isSame = requests == container.requests() && limits == container.limits();
            return isSame ? container.value : withResources(container.value, requests, limits);
        });
        if (notes.isEmpty())
            continue;
        attempt.pod = withAnnotation(attempt.pod, "kubernetes.io/limit-ranger",
                                     u"LimitRanger plugin set: "_s + notes.join(u"; "));
        attempt.explain(phrase(u"%1 fills in missing requests and limits.", range->title()), range->spec().place());
    }
}

/// What a limit applies to: a container, or the pod as a whole.
struct Consumer {
    QString name;
    FieldPath field;
    std::function<std::optional<Quantity>(const char *side, const QByteArray &resource)> amount;
};

/// Describes the request or limit that breaks the bound. The text is empty if the bound is met.
QString breachOf(QByteArrayView kind, const Quantity &bound, const std::optional<Quantity> &request,
                 const std::optional<Quantity> &limit)
{
    if (kind == "maxLimitRequestRatio") {
        if (!request || !limit || request->isZero() || limit->isZero())
            return u"no request or no limit"_s;
        const double ratio = static_cast<double>(limit->toMilli()) / static_cast<double>(request->toMilli());
        return ratio * 1000 > static_cast<double>(bound.toMilli())
            ? phrase(u"a limit of %1 for a request of %2", limit->toString(), request->toString())
            : QString();
    }
    const bool isMin = kind == "min";
    if (!(isMin ? request : limit))
        return isMin ? u"no request"_s : u"no limit"_s;
    for (const auto &[side, amount] : {std::pair{"limit", limit}, {"request", request}}) {
        if (amount && (isMin ? *amount < bound : *amount > bound))
            return phrase(u"a %1 of %2", side, amount->toString());
    }
    return {};
}

void checkBounds(Attempt &attempt, const Field &item, const Consumer &consumer)
{
    for (const char *kind : {"min", "max", "maxLimitRequestRatio"}) {
        for (const Field &bound : item[kind].members()) {
            const QString breach =
                breachOf(kind, Quantity::of(bound.value()).value_or(Quantity()),
                         consumer.amount("requests", bound.key()), consumer.amount("limits", bound.key()));
            if (breach.isEmpty())
                continue;
            attempt.refuse({consumer.field,
                            phrase(u"%1 sets the %2 of %3 to %4, but %5 has %6.", bound.place().object, kind,
                                   bound.key(), bound->utf8(), consumer.name, breach),
                            phrase(u"Change the pod's resources, or the bound at %1.", fileAndLine(bound.place()))},
                           bound.place());
        }
    }
}

void checkLimitRanges(Attempt &attempt)
{
    for (const ObjectPtr &range : attempt.project.limitRanges) {
        for (const Field &item : range->spec()["limits"].items()) {
            const QByteArray &type = item.value()["type"].utf8();
            const auto total = [&](const char *side, const QByteArray &resource) {
                return podTotal(attempt.pod, side, resource);
            };
            if (type == "Pod")
                checkBounds(attempt, item, {u"the pod in all"_s, {"spec", "containers"}, total});
            if (type != "Container")
                continue;
            for (const Container &container : containersOf(attempt.pod)) {
                const auto own = [&](const char *side, const QByteArray &resource) {
                    return Quantity::of(container["resources"][side][resource]);
                };
                checkBounds(attempt, item,
                            {phrase(u"the container %1", container.name()), container.path({"resources"}), own});
            }
        }
    }
}

} // namespace

const Plugin plugins::limitRanger{
    .name = "LimitRanger"_L1,
    .purpose = u"Gives containers the namespace's default requests and limits, and holds them to its bounds.",
    .mutate = setDefaultResources,
    .validate = checkLimitRanges,
};

} // namespace slipway
