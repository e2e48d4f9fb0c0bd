#pragma once

#include "machineconfig/generators/generation.h"

#include <span>

namespace slipway {

/// One of the operator's controllers, which turns objects into MachineConfigs.
///
/// Every list of the kinds that reach the nodes follows from these, and a test holds each generator to what it states.
struct Generator {
    QStringView title; ///< What people call its output, such as "Registries".
    QStringView marker; ///< The part of a config's name that tells this generator made it.
    std::initializer_list<Kind> reads; ///< The kinds that it turns into config.
    std::initializer_list<Kind> consults; ///< Kinds that only tell it about the cluster, such as the ControllerConfig.
    void (*run)(Generation &generation) = nullptr;
};

/// In the order in which they run.
std::span<const Generator *const> allGenerators();

/// The generator whose output has such a name, or null.
const Generator *generatorOf(const QString &configName);

/// The kinds that the operator reads when it renders, at bootstrap too. Sorted by name.
QList<Kind> renderedKinds();

/// Kinds that change what nodes run, in ways that Slipway does not work out.
std::span<const Kind> unmodelledKinds();

/// Whether another operator drains or reboots nodes for objects of this kind. Slipway does not model those.
bool rollsNodesThroughOperator(Kind kind);

/// The rendered and unmodelled kinds, and every other through which a change can reach nodes.
const QList<Kind> &kindsThatReachNodes();

/// Whether objects of this kind can change what nodes run, be it modelled or not.
bool shapesNodes(Kind kind);

/// The same for one object. It also holds for the ConfigMaps and Secrets in `openshift-config` that can feed templates.
bool shapesNodes(const Object &object);

} // namespace slipway
