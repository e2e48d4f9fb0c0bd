#include "gates/kubernetesgates.h"

namespace slipway {
namespace {

/// A gate that the result does not name follows AllAlpha or AllBeta, or else its default.
GateState effectiveState(const QString &name, const QMap<QString, GateState> &states, const GateFacts &facts)
{
    const KubernetesGate gate = facts.kubernetesGates.value(name);
    return states.value(name, states.value(u"All"_s + gate.stage, {.isOn = gate.isOnByDefault}));
}

} // namespace

Findings checkKubernetesGates(const QMap<QString, GateState> &states, const GateFacts &facts)
{
    Findings findings;
    for (const auto &[name, state] : states.asKeyValueRange()) {
        if (const KubernetesGate gate = facts.kubernetesGates.value(name);
            gate.isLocked && gate.isOnByDefault != state.isOn) {
            findings.append(
                {Rule::GateLocked, state.place,
                 phrase(u"Kubernetes has locked %1 %2, so kubelets and API servers would refuse to start. Leave it %2.",
                        name, gate.isOnByDefault ? "on" : "off")});
        }
    }
    if (!findings.isEmpty())
        return findings;

    for (const auto &[name, needs] : facts.dependencies.asKeyValueRange()) {
        const GateState state = effectiveState(name, states, facts);
        for (const QString &needed : needs) {
            const GateState other = effectiveState(needed, states, facts);
            if (state.isOn && !other.isOn) {
                findings.append({Rule::GateDependency,
                                 other.reason == GateReason::FeatureSet ? state.place : other.place,
                                 phrase(u"%1 is on but needs %2, which is off, so kubelets and API servers would "
                                        u"refuse to start. Turn %2 on, or %1 off.",
                                        name, needed)});
            }
        }
    }
    return findings;
}

} // namespace slipway
