// Follows CPython: Objects/setobject.c. A small integer is its own hash, and a set is listed in the order of its slots.
#include "tuning/setorder.h"

namespace slipway {
namespace {

class PythonSet
{
public:
    /// The number must be new to the set.
    void add(int number)
    {
        place(number);
        if (m_size * 5 >= mask() * 3)
            growPast(m_size * 4);
    }

    PythonSet copy() const
    {
        PythonSet copied;
        if (m_size * 5 >= copied.mask() * 3)
            copied.growPast(m_size * 2);
        if (copied.mask() == mask())
            return *this;
        for (const int number : toList())
            copied.place(number);
        return copied;
    }

    QList<int> toList() const
    {
        QList<int> numbers = m_slots;
        numbers.removeAll(freeSlot);
        return numbers;
    }

private:
    static constexpr int freeSlot = -1;
    static constexpr qsizetype smallestTable = 8;

    qsizetype mask() const { return m_slots.size() - 1; }

    void place(int number)
    {
        constexpr qsizetype neighboursTried = 9;
        constexpr int perturbationShift = 5;
        qsizetype perturbation = number;
        for (qsizetype start = number & mask();; start = (start * 5 + 1 + perturbation) & mask()) {
            const qsizetype end = start + neighboursTried <= mask() ? start + neighboursTried : start;
            for (qsizetype slot = start; slot <= end; ++slot) {
                if (m_slots[slot] == freeSlot) {
                    m_slots[slot] = number;
                    ++m_size;
                    return;
                }
            }
            perturbation >>= perturbationShift;
        }
    }

    void growPast(qsizetype slotCount)
    {
        const QList<int> numbers = toList();
        qsizetype size = smallestTable;
        while (size <= slotCount)
            size *= 2;
        m_slots.fill(freeSlot, size);
        m_size = 0;
        for (const int number : numbers)
            place(number);
    }

    QList<int> m_slots = QList<int>(smallestTable, freeSlot);
    qsizetype m_size = 0;
};

} // namespace

QList<int> differenceInTunedOrder(const CpuSet &all, const CpuSet &removed)
{
    PythonSet whole;
    for (const int cpu : all.toList())
        whole.add(cpu);
    // Python takes a few numbers out of a copy. Otherwise it fills a new set.
    if (all.size() / 4 > removed.size()) {
        QList<int> rest = whole.copy().toList();
        rest.removeIf([&](int cpu) { return removed.contains(cpu); });
        return rest;
    }
    PythonSet rest;
    for (const int cpu : whole.toList()) {
        if (!removed.contains(cpu))
            rest.add(cpu);
    }
    return rest.toList();
}

} // namespace slipway
