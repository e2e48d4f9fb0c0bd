// Follows `applyDefaults` in internal/plugin.go of open-cluster-management-io/policy-generator-plugin.
#include "kustomize/policygenerator/options.h"

#include "document/datafile.h"
#include "document/positions.h"

#include <ranges>

namespace slipway::kustomize::policies {

Options Options::ofDefaults(const Field &settings)
{
    static const Value ofPlugin = readDataFile(R"(
categories: [CM Configuration Management]
controls: [CM-2 Baseline Configuration]
standards: [NIST SP 800-53]
complianceType: musthave
remediationAction: inform
severity: low
copyPolicyMetadata: true
generatePolicyPlacement: true
informGatekeeperPolicies: true
)"_ba);
    Options options;
    options.m_levels = {settings["policyDefaults"],
                        settings.holding(withPositions(ofPlugin, [](Position) { return Position(); }))};
    return options;
}

Options Options::below(const Field &entry) const
{
    Options options = *this;
    options.m_levels.prepend(entry);
    return options;
}

Field Options::field(QByteArrayView key) const
{
    // An empty list or mapping is a choice, but an empty string is none.
    for (const Field &level : m_levels) {
        if (const Value &value = level.value()[key]; value.isSet() && value != Value(""))
            return level[key];
    }
    return own()[key].holding({});
}

Value Options::merged(QByteArrayView key) const
{
    Value all = Value::map();
    for (const Field &level : m_levels | std::views::reverse) {
        for (const auto &[name, value] : level.value()[key].members())
            all = all.with(name, unlessZero(value));
    }
    return unlessZero(all);
}

bool Options::consolidates() const
{
    for (const Field &level : m_levels) {
        if (const Value &stated = level.value()["consolidateManifests"]; stated.isBool())
            return stated.toBool();
        if (level.value()["orderManifests"].toBool())
            return false;
    }
    return true;
}

} // namespace slipway::kustomize::policies
