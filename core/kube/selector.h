#pragma once

#include "document/value.h"
#include "finding/phrase.h"

namespace slipway {

/// A label selector: `matchLabels` and `matchExpressions`.
class Selector
{
public:
    static Result<Selector> parse(const Value &selector);

    /// Whether there is no requirement. Some APIs then select everything, and others nothing.
    bool isEmpty() const { return m_requirements.isEmpty(); }
    /// `labels` is a mapping of strings.
    bool matches(const Value &labels) const;
    /// Whether some requirement needs the label to be there.
    bool requiresLabel(QByteArrayView key) const;
    /// Writes the selector in the syntax of `oc get -l`.
    QString toString() const;

private:
    struct Requirement {
        QByteArray key;
        bool isNegated = false;
        QByteArrayList values; ///< An empty list stands for any value.
    };

    QList<Requirement> m_requirements;
};

} // namespace slipway
