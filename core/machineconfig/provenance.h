#pragma once

#include "machineconfig/rendering.h"

// Which source wrote each part of a node's config, and which sources it overrides.
namespace slipway {

/// What one source sets for a file, a unit, a kernel argument or a key of kubelet.conf.
struct Writer {
    MachineConfigPtr source;
    Place place; ///< The text to change. It has no file where the operator alone decides.
    QString sets; ///< The value of a key or argument, or the fields that an entry sets.
    bool isShadowed = false; ///< Later sources override all that this one sets.

    /// Such as "KubeletConfig/max-pods" or "the release's template".
    QString author() const;
};

/// In merge order, so the last one wins.
using Writers = QList<Writer>;

Writers writersOfPath(const RenderedPool &pool, const QString &path);

/// One for each argument, in the order of the kernel's command line. Arguments add up and shadow nothing.
Writers writersOfKernelArguments(const RenderedPool &pool);

/// The writers by dotted key. A key that only a shadowed source sets is included, and its last writer has "not set".
/// `only` names the top-level keys that are wanted. Without it, all are.
QMap<QString, Writers> writersOfKubeletKeys(const RenderedPool &pool, const QByteArrayList &only = {});

/// The text behind a part of the rendered manifest, given as a path from its root.
Place sourceOfRenderedField(const RenderedPool &pool, const FieldPath &path);

/// The text behind a node's file. In kubelet.conf, `inFile` leads on to the author of that key.
Place sourceOfFileField(const RenderedPool &pool, const QString &path, const FieldPath &inFile);

/// The pool as it would be with only one of its sources, for comparison with the whole pool.
RenderedPool sourceAlone(const RenderedPool &pool, qsizetype index);

/// Where a source has a value. For a generated one, it is the text behind `cause`, a key of its causes.
Place placeIn(const MachineConfig &source, const Value &value, const QString &cause);
/// The text that a whole source comes from.
Place placeOf(const MachineConfig &source);
/// Such as "generated from KubeletConfig/max-pods".
QString describeOrigin(const MachineConfig &source);

} // namespace slipway
