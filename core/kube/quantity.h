#pragma once

#include "document/value.h"

#include <optional>

namespace slipway {

/// A Kubernetes quantity such as "500m" or "1.5Gi". It is exact down to a billionth, and rounds up below that.
class Quantity
{
public:
    static std::optional<Quantity> parse(QStringView text);
    /// Reads a string or a number, as JSON decoding does.
    static std::optional<Quantity> of(const Value &value);

    bool isZero() const { return m_digits.isEmpty(); }
    bool isNegative() const { return m_isNegative && !isZero(); }
    /// The amount, rounded away from zero and capped at 64 bits.
    qint64 toInteger() const;
    /// The amount in thousandths, rounded and capped likewise.
    qint64 toMilli() const;
    /// Rounded away from zero to thousandths, as the API server stores a pod's resources.
    Quantity roundedToMilli() const;
    /// The exact sum. Neither quantity may be negative.
    Quantity plus(const Quantity &other) const;
    /// The canonical form. It uses the largest suffix of the same family that leaves an integer.
    QString toString() const;

    /// Compares the amounts, so 1Ki equals 1024.
    std::weak_ordering operator<=>(const Quantity &other) const;
    bool operator==(const Quantity &other) const { return std::is_eq(*this <=> other); }

private:
    enum class Family { Decimal, Binary, Exponent };

    /// Returns false if Kubernetes has no such suffix.
    bool applySuffix(QStringView suffix);
    bool exceeds64Bits() const;
    void multiplyBy(quint64 factor);
    void normalize(int finestExponent);

    // The value is m_digits × 10^m_exponent. The digits neither start nor end with 0.
    QByteArray m_digits;
    int m_exponent = 0;
    bool m_isNegative = false;
    Family m_family = Family::Decimal;
};

} // namespace slipway
