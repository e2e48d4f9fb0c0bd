#pragma once

#include "kustomize/job.h"

// The settings of a PolicyGenerator.
namespace slipway::kustomize::policies {

inline constexpr const char *policyApiVersion = "policy.open-cluster-management.io/v1";

/// The options of a policy or of one of its manifests: its own, and then those of the levels above.
class Options
{
public:
    /// `policyDefaults`, over the plugin's own.
    static Options ofDefaults(const Field &settings);
    /// These options, with those of an entry one level down on top.
    Options below(const Field &entry) const;

    /// The nearest that is written.
    Field field(QByteArrayView key) const;
    Value operator[](QByteArrayView key) const { return field(key).value(); }
    /// For a mapping whose keys are inherited one by one. Absent if none is set.
    Value merged(QByteArrayView key) const;
    bool consolidates() const;
    const Field &own() const { return m_levels.first(); }

private:
    QList<Field> m_levels; ///< The nearest first.
};

/// Fails the job for what the plugin refuses before it reads any file.
void checkGeneratorSettings(BuildJob &job, const Field &settings);

} // namespace slipway::kustomize::policies
