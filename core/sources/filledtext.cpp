#include "sources/filledtext.h"

#include <algorithm>
#include <array>
#include <set>

namespace slipway {
namespace {

struct Filler {
    Kind kind; ///< Without a name it stands for its whole group.
    QByteArrayView opening;
};

constexpr auto fillers = std::to_array<Filler>({
    {{"argoproj.io", "ApplicationSet"}, "{{"},
    {{"argoproj.io", "AnalysisTemplate"}, "{{"},
    {{"argoproj.io", "ClusterWorkflowTemplate"}, "{{"},
    {{"argoproj.io", "CronWorkflow"}, "{{"},
    {{"argoproj.io", "Workflow"}, "{{"},
    {{"argoproj.io", "WorkflowTemplate"}, "{{"},
    {{"external-secrets.io", ""}, "{{"},
    {{"grafana.integreatly.org", ""}, "${"},
    {{"integreatly.org", "Grafana"}, "${"},
    {{"integreatly.org", "GrafanaDataSource"}, "${"},
    {{"kyverno.io", ""}, "{{"},
    {{"loki.grafana.com", "AlertingRule"}, "{{"},
    {{"monitoring.coreos.com", "AlertmanagerConfig"}, "{{"},
    {{"monitoring.coreos.com", "PrometheusRule"}, "{{"},
    {{"monitoring.openshift.io", "AlertingRule"}, "{{"},
    {{"opentelemetry.io", "OpenTelemetryCollector"}, "${"},
    {{"policy.open-cluster-management.io", ""}, "{{"},
    {{"template.openshift.io", "Template"}, "${"},
    {{"", "Template"}, "${"},
});

void collectFilled(const Value &value, const Object &object, std::set<Position> &positions)
{
    if (value.isString() && isFilledByController(object, value.utf8()))
        positions.insert(value.position());
    for (const Value &item : value.items())
        collectFilled(item, object, positions);
    for (const Value::Member &member : value.members())
        collectFilled(member.value, object, positions);
}

} // namespace

bool isFilledByController(const Object &object, const QByteArray &text)
{
    return std::ranges::any_of(fillers, [&](const Filler &filler) {
        return text.startsWith(filler.opening) && filler.kind.group == object.group
            && (filler.kind.name.isEmpty() || filler.kind.name == object.kind);
    });
}

Findings withoutFilledPlaceholders(Findings warnings, const Object &object)
{
    if (!std::ranges::contains(warnings, Rule::YamlPlaceholder, &Finding::rule))
        return warnings;
    std::set<Position> filled;
    collectFilled(object.value, object, filled);
    warnings.removeIf([&](const Finding &warning) {
        return warning.rule == Rule::YamlPlaceholder && filled.contains(warning.place.position);
    });
    return warnings;
}

} // namespace slipway
