#pragma once

#include "document/field.h"
#include "finding/finding.h"
#include "finding/phrase.h"

#include <functional>

// Reading and changing the parts of a decoded Pod.
namespace slipway {

/// Why a step refuses a pod.
struct Refusal {
    Refusal(FieldPath field, QString cause, const QString &remedy);
    Refusal(FieldPath field, QString cause, QStringList remedies = {});

    /// The cause, followed by the remedies.
    QString inFull() const;

    FieldPath field; ///< The field of the pod that is at fault.
    QString cause;
    QStringList remedies; ///< Each is a sentence. The smallest change comes first.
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
    /// The path from the pod to a field of this container.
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
/// Also sets the old field `serviceAccount`, which the server keeps equal.
Value withAccountName(const Value &pod, const Value &name);

const Value &annotationsOf(const Value &object);
Value withAnnotation(const Value &pod, QByteArrayView key, const Value &value);
FieldPath annotationPath(const QByteArray &key);

Value appended(const Value &list, const Value &item);
/// Adds to `own` the members of `offered` that it lacks.
Value withMissing(Value own, const Value &offered);
QByteArrayList keysOf(const Value &map);
/// The key of a volume's source, such as "hostPath".
QByteArray volumeSourceOf(const Value &volume);
bool isWindowsPod(const Value &pod);
bool hasOwnUserNamespace(const Value &pod);
/// An SCC treats `supplementalGroups: []` and an absent list differently, but the empty list is lost once the object is
/// stored.
Value withoutEmptyGroups(const Value &pod);
/// Whether a container's security context gives it more privileges whatever `allowPrivilegeEscalation` says.
bool alwaysEscalates(const Value &context);
/// Whether the flag is written as false, and not just unset.
bool isFalse(const Value &flag);

} // namespace slipway
