#pragma once

#include "kube/quantity.h"

namespace slipway::cel {

/// A quantity as CEL sees it. Whether it can be read as an int depends on how it was written: `1k` can, and `1000m`
/// and `1.5Gi` cannot.
class Amount
{
public:
    static std::optional<Amount> parse(const QByteArray &text);
    static Amount of(qint64 number);

    std::optional<qint64> toInteger() const;
    double toDouble() const;
    Amount negated() const;
    /// There is no sum if it would have more than a few dozen digits.
    std::optional<Amount> plus(const Amount &other) const;

    std::weak_ordering operator<=>(const Amount &other) const { return m_quantity <=> other.m_quantity; }
    bool operator==(const Amount &other) const { return m_quantity == other.m_quantity; }

private:
    Amount(Quantity quantity, bool isWhole);

    Quantity m_quantity;
    bool m_isWhole = false; ///< Kubernetes holds it as a 64-bit number with a scale that is not negative.
};

} // namespace slipway::cel
