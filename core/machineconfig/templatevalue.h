#pragma once

#include "document/value.h"
#include "secrets/masking.h"

#include <QMap>

namespace slipway {

/// One of the cluster-wide settings that the operator fills its templates from, such as `httpProxy`.
struct TemplateValue {
    struct Part {
        QByteArray text;
        Place place;
    };

    QByteArray text; ///< Empty for "not set" and for "no".
    Place place; ///< It has no file if the value is assumed, or read from a dump's templates.
    QList<Part> parts; ///< Where several fields add up to it.

    /// The field behind what this has and `other` lacks. Empty if this only lacks something.
    Place placeOfNews(const TemplateValue &other) const;
};

/// By the names that the release files use.
using TemplateValues = QMap<QString, TemplateValue>;

/// Stands in an entry of a config in place of a text that Slipway cannot write. It holds a digest of the values that
/// differ from the templates', so that the entry changes when they do.
inline constexpr const char *filledFromKey = "filledFrom";

/// The names of the values that both have, with different texts.
QStringList differingValues(const TemplateValues &one, const TemplateValues &other);

/// A value for people to read.
QString shownValue(const QString &name, const TemplateValue &value, Secrets secrets);

/// A `name: value` for each, to show in place of a text that is not known.
QString describeValues(const TemplateValues &values, Secrets secrets);

} // namespace slipway
