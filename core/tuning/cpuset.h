#pragma once

#include "finding/phrase.h"

#include <bitset>

namespace slipway {

namespace limits {
inline constexpr int cpus = 8192; ///< The most that a kernel is built for.
} // namespace limits

/// A set of CPU numbers.
class CpuSet
{
public:
    /// Reads numbers and ascending ranges joined by commas, as Kubernetes does. A failure is a clause with the cause.
    static Result<CpuSet> parse(QByteArrayView text);
    /// Both ends are included. What lies outside the limit is left out.
    static CpuSet range(qint64 first, qint64 last);

    bool isEmpty() const { return m_bits.none(); }
    int size() const { return static_cast<int>(m_bits.count()); }
    bool contains(int cpu) const { return cpu >= 0 && cpu < limits::cpus && m_bits[static_cast<size_t>(cpu)]; }
    /// The highest number, or -1.
    int last() const;
    QList<int> toList() const;

    /// Sorted ranges, such as "0-3,8".
    QString toString() const;
    /// Hex digits in words of eight, highest first, such as "00300000,00000003".
    QString toMask() const;

    CpuSet operator|(const CpuSet &other) const { return fromBits(m_bits | other.m_bits); }
    CpuSet operator&(const CpuSet &other) const { return fromBits(m_bits & other.m_bits); }
    CpuSet operator-(const CpuSet &other) const { return fromBits(m_bits & ~other.m_bits); }
    bool operator==(const CpuSet &) const = default;

private:
    using Bits = std::bitset<limits::cpus>;

    static CpuSet fromBits(const Bits &bits);

    Bits m_bits;
};

/// "1,2,3".
QString joinedByCommas(const QList<int> &cpus);

/// "CPU 3" or "CPUs 0-3,8", cut if it is long.
QString describeCpus(const CpuSet &cpus);

} // namespace slipway
