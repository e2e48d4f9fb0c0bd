#pragma once

#include <QByteArray>

// Small manifests for pod admission. Specs and members are YAML in flow style, without their outer braces.
namespace slipway {

/// A Pod in the namespace `shop` with one container, `app`. `spec` is on line 6 and `container` on line 7.
QByteArray podManifest(const QByteArray &name, const QByteArray &spec = {}, const QByteArray &container = {},
                       const QByteArray &metadata = {});

/// The namespace `shop`, with the UIDs 5000 to 5999.
QByteArray shopNamespace(const QByteArray &labels = {}, const QByteArray &annotations = {});

/// Lets the account `default` of `shop` use a built-in SCC.
QByteArray sccBinding(const QByteArray &scc);

/// `master-0`, with its taint, and `worker-0` and `worker-1`, of which the last has the label `disk=ssd`.
QByteArray masterAndTwoWorkers();

/// A policy on every create and update of `resource`, with its binding. `spec` and `binding` add to their specs.
QByteArray validatingPolicy(const QByteArray &name, const QByteArray &spec,
                            const QByteArray &binding = "validationActions: [Deny]",
                            const QByteArray &resource = "pods");
/// The same for one mutation, which is a JSON patch if it starts with a bracket. It needs release 5.0.
QByteArray mutatingPolicy(const QByteArray &name, const QByteArray &mutation,
                          const QByteArray &spec = "reinvocationPolicy: Never", const QByteArray &resource = "pods");

/// The Deployment of the Vertical Pod Autoscaler's operator, reduced to what admission reads.
QByteArray vpaOperator();

} // namespace slipway
