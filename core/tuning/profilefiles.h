#pragma once

#include "tuning/profile.h"

namespace slipway {

/// A file or unit that the Node Tuning Operator puts on nodes.
struct TuningPart {
    enum class Type {
        File,
        Script, ///< Slipway lacks its text. `text` holds only the values that the operator fills in.
        Unit,
        TemplateUnit, ///< Something else starts it, so it is not enabled.
    };

    Type type = Type::File;
    QString name; ///< A path, or a unit's name.
    QByteArray text; ///< With upstream's settings, but without its comments and descriptions.
    Place cause;
    bool isFixed = false; ///< No profile changes its text.

    bool isUnit() const { return type == Type::Unit || type == Type::TemplateUnit; }
};

/// The contents of `50-performance-NAME`, in the operator's order.
QList<TuningPart> partsOf(const PerformanceProfile &profile);

/// The contents of `01-POOL-cpu-partitioning`, to the byte. They pin nothing until a profile names the CPUs.
QList<TuningPart> emptyPinningParts(const Place &cause);

/// The `kernelType` of `50-performance-NAME`, at the field that decides it.
Field kernelTypeOf(const Object &profile);

/// The kilobytes of a huge page size such as "1G". It is 0 for any other text.
qint64 kilobytesOfPage(const QByteArray &size);

} // namespace slipway
