#pragma once

#include "document/field.h"
#include "finding/finding.h"
#include "finding/phrase.h"

#include <functional>

// Reading and changing the parts of a decoded Pod.
namespace slipway {

/// Why a step does not take a pod.
struct Refusal {
    Refusal(FieldPath field, QString cause, const QString &remedy);
    Refusal(FieldPath field, QString cause, QStringList waysOut = {});

    /// The cause, then the ways out.
    QString inFull() const;

    FieldPath field; ///< In the pod.
    QString cause;
    QStringList waysOut; ///< Sentences, the smallest change first.
};

/// Something outside the pod that admission needs and cannot use, such as a namespace's annotation.
struct InputFault {
    Place place;
    QString cause;
    QString remedy;
};

Finding findingOf(const InputFault &fault);

template<typename T>
using Usable = std::expected<T, InputFault>;

struct Container {
    Value value;
    qsizetype index = 0;
    bool isInit = false;

    const Value &operator[](QByteArrayView key) const { return value[key]; }
    const QByteArray &name() const { return value["name"].utf8(); }
    const Value &security() const { return value["securityContext"]; }
    const Value &requests() const { return value["resources"]["requests"]; }
    const Value &limits() const { return value["resources"]["limits"]; }
    /// The way from the pod to something in this container.
    FieldPath path(const FieldPath &below = {}) const;
};

/// The app containers, then the init containers.
QList<Container> containersOf(const Value &pod);
/// The pod with each container replaced by what `change` makes of it, in the same order.
Value withContainers(const Value &pod, const std::function<Value(const Container &)> &change);

/// An empty list or mapping removes the key, as do the other setters here.
Value withSpec(const Value &pod, QByteArrayView key, const Value &value);
Value withAnnotations(const Value &pod, const Value &annotations);
Value withResources(const Value &container, const Value &requests, const Value &limits);
/// With the old field `serviceAccount` too, which the server keeps equal.
Value withAccountName(const Value &pod, const Value &name);

const Value &annotationsOf(const Value &object);
Value withAnnotation(const Value &pod, QByteArrayView key, const Value &value);
FieldPath annotationPath(const QByteArray &key);

Value appended(const Value &list, const Value &item);
/// `own` with the members of `offered` that it lacks.
Value withMissing(Value own, const Value &offered);
QByteArrayList keysOf(const Value &map);
/// The key of a volume's source, such as "hostPath".
QByteArray volumeSourceOf(const Value &volume);
bool isWindowsPod(const Value &pod);
bool hasOwnUserNamespace(const Value &pod);
/// An SCC tells `supplementalGroups: []` from none, but the list is lost once the object is stored.
Value withoutEmptyGroups(const Value &pod);
/// Whether a container's security context gives it more privileges whatever `allowPrivilegeEscalation` says.
bool alwaysEscalates(const Value &context);
/// Written as false, and not just unset.
bool isFalse(const Value &flag);

} // namespace slipway
