// Follows k8s.io/utils: cpuset/cpuset.go.
#include "tuning/cpuset.h"

#include <algorithm>

namespace slipway {
namespace {

Result<int> cpuNumber(QByteArrayView text, QByteArrayView part)
{
    const QByteArrayView digits = text.startsWith('+') ? text.sliced(1) : text;
    if (digits.isEmpty() || !std::ranges::all_of(digits, [](char each) { return each >= '0' && each <= '9'; })) {
        if (part.isEmpty())
            return failure(u"it has a comma too many");
        return failure(part.trimmed() == part ? u"%1 is neither a number nor a range"_s : u"%1 has a blank"_s,
                       quoted(toText(part)));
    }
    int number = 0;
    for (const char digit : digits)
        number = std::min(number * 10 + (digit - '0'), limits::cpus);
    if (number == limits::cpus)
        return failure(u"%1 goes past CPU %2, the last that a kernel can have", quoted(toText(part)), limits::cpus - 1);
    return number;
}

} // namespace

Result<CpuSet> CpuSet::parse(QByteArrayView text)
{
    CpuSet cpus;
    for (qsizetype start = 0; !text.isEmpty() && start <= text.size();) {
        const qsizetype comma = text.indexOf(',', start);
        const QByteArrayView part = text.sliced(start, (comma < 0 ? text.size() : comma) - start);
        start += part.size() + 1;
        const qsizetype dash = part.indexOf('-');
        const Result<int> first = cpuNumber(dash < 0 ? part : part.first(dash), part);
        const Result<int> last = dash < 0 ? first : cpuNumber(part.sliced(dash + 1), part);
        if (!first || !last)
            return std::unexpected(first ? last.error() : first.error());
        if (*first > *last)
            return failure(u"the range %1 runs backwards", quoted(toText(part)));
        if (*first == *last)
            cpus.m_bits.set(static_cast<size_t>(*first));
        else
            cpus.m_bits |= range(*first, *last).m_bits;
    }
    return cpus;
}

CpuSet CpuSet::range(qint64 first, qint64 last)
{
    first = std::max<qint64>(first, 0);
    last = std::min<qint64>(last, limits::cpus - 1);
    if (first > last)
        return {};
    return fromBits((~Bits() >> static_cast<size_t>(limits::cpus - 1 - (last - first))) << static_cast<size_t>(first));
}

CpuSet CpuSet::fromBits(const Bits &bits)
{
    CpuSet cpus;
    cpus.m_bits = bits;
    return cpus;
}

int CpuSet::last() const
{
    return isEmpty() ? -1 : toList().last();
}

QList<int> CpuSet::toList() const
{
    QList<int> cpus;
    for (int cpu = 0, count = size(); cpus.size() < count; ++cpu) {
        if (contains(cpu))
            cpus.append(cpu);
    }
    return cpus;
}

QString CpuSet::toString() const
{
    const QList<int> cpus = toList();
    QStringList parts;
    for (qsizetype index = 0; index < cpus.size(); ++index) {
        const int first = cpus[index];
        while (contains(cpus[index] + 1))
            ++index;
        parts.append(first == cpus[index] ? toText(first) : phrase(u"%1-%2", first, cpus[index]));
    }
    return parts.join(u',');
}

QString CpuSet::toMask() const
{
    constexpr int wordBits = 32;
    QList<quint32> words(std::max(last(), 0) / wordBits + 1);
    for (const int cpu : toList())
        words[cpu / wordBits] |= quint32{1} << (cpu % wordBits);
    QStringList texts;
    for (const quint32 word : std::as_const(words))
        texts.prepend(QString::number(word, 16).rightJustified(wordBits / 4, u'0'));
    return texts.join(u',');
}

QString joinedByCommas(const QList<int> &cpus)
{
    QStringList numbers;
    for (const int cpu : cpus)
        numbers.append(toText(cpu));
    return numbers.join(u',');
}

QString describeCpus(const CpuSet &cpus)
{
    constexpr qsizetype longest = 60;
    const QString text = cpus.toString();
    const QString shown = text.size() > longest ? text.first(text.lastIndexOf(u',', longest) + 1) + u'…' : text;
    return (cpus.size() == 1 ? u"CPU "_s : u"CPUs "_s) + shown;
}

} // namespace slipway
