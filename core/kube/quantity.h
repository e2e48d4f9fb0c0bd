#pragma once

#include "document/value.h"

#include <optional>

namespace slipway {

/// A Kubernetes quantity such as "500m" or "1.5Gi". It is exact down to a billionth, and rounds up below that.
class Quantity
{
public:
    static std::optional<Quantity> parse(QStringView text);
    /// From a string or a number, as JSON decoding takes it.
    static std::optional<Quantity> of(const Value &value);

    bool isZero() const { return m_digits.isEmpty(); }
    bool isNegative() const { return m_isNegative && !isZero(); }
    /// Rounded away from zero, and capped at 64 bits.
    qint64 toInteger() const;
    /// The same for thousandths.
    qint64 toMilli() const;
    /// Rounded away from zero to thousandths, as the API server stores a pod's resources.
    Quantity roundedToMilli() const;
    /// The exact sum of two that are not negative.
    Quantity plus(const Quantity &other) const;
    /// The canonical form: the same family of suffix, and the largest that leaves an integer.
    QString toString() const;

    /// By amount: 1Ki equals 1024.
    std::weak_ordering operator<=>(const Quantity &other) const;
    bool operator==(const Quantity &other) const { return std::is_eq(*this <=> other); }

private:
    enum class Family { Decimal, Binary, Exponent };

    /// False if it is none of Kubernetes' suffixes.
    bool applySuffix(QStringView suffix);
    bool exceeds64Bits() const;
    void multiplyBy(int factor);
    void normalize(int finestExponent);

    // The value is m_digits × 10^m_exponent. The digits neither start nor end with 0.
    QByteArray m_digits;
    int m_exponent = 0;
    bool m_isNegative = false;
    Family m_family = Family::Decimal;
};

} // namespace slipway
