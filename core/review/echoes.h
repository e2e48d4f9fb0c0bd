#pragma once

#include "admission/admission.h"
#include "kubelet/policy.h"

// Two engines can find the same fault. Each of these drops the finding that says less about it.
namespace slipway {

/// Admission checks each pod with the same code as the API server's check of its workload. One finding is enough.
Findings withoutFaultsOfDeniedPods(Findings findings, const Admission &admission);

/// The operator never sees a value that the API server refuses, so its own complaint would be the same fault again.
Findings withoutEchoes(Findings ofOperator, const Findings &ofSchemas);

/// The cluster's policy refuses a pool without the role worker. The mistake's finding says what that is for.
Findings withoutExplainedRefusals(Findings refusals, const Findings &mistakes);

/// The kubelets' own finding says which gate a minimum needs, so the schema's complaint would be the same fault again.
Findings withoutGatedMinimum(Findings ofSchemas, const KubeletPolicy &kubelets);

/// Drops what the operator would say of a generated object's value, if the installer refuses that value already.
Findings withoutEchoesOfRefusals(Findings findings);

} // namespace slipway
