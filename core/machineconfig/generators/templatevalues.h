#pragma once

#include "machineconfig/generators/clusterinputs.h"

// Works out the values that templates are filled from.
namespace slipway {

struct TemplateFilling {
    TemplateValues assumed; ///< What the stand-ins are for: platform None, OVN-Kubernetes, IPv4 and no proxy.
    TemplateValues dumped; ///< What a dump's templates were filled from. As `assumed` if there are none.
    TemplateValues wanted; ///< The same with all that the workspace states.
};

/// Also reports the inputs that the operator refuses.
TemplateFilling fillingOf(Generation &generation);

// The steps of that. Each sets the values that its source tells, and leaves the others as they are.

/// From a dump's templates. Of platforms that have no files of their own, `stated` tells which it is.
void readDumpedValues(const Generation &generation, const TemplateValues &stated, TemplateValues &values);
/// The platform, the topology, and the addresses of the API and the ingress.
void readPlatformValues(const ClusterInputs &inputs, TemplateValues &values);
void readInfrastructureStatus(const Field &status, TemplateValues &values);
/// It needs the platform's values.
void readProxyValues(const ClusterInputs &inputs, const Generation &generation, TemplateValues &values);
/// The trust bundle, the pull secret and the cloud config.
void readStoredValues(ClusterInputs &inputs, Generation &generation, TemplateValues &values);

TemplateValue valueOfField(const Field &field);
TemplateValue flagValue(bool isOn, const Place &place = {});
QByteArray mtuMigrationText(const QString &machineFrom, const QString &machineTo, const QString &networkTo);
/// Without line ends at its end, which a template does not keep.
QByteArray asTemplateKeepsIt(QByteArray text);

} // namespace slipway
