#include "parallel/parallel.h"
#include "parallel/lazy.h"
#include "support/registry.h"

#include <QTest>

#include <numeric>

namespace slipway {

class ParallelTest : public QObject
{
    Q_OBJECT

private slots:
    void nestedWorkEndsAndKeepsItsOrder()
    {
        QList<int> numbers(200);
        std::iota(numbers.begin(), numbers.end(), 0);
        const auto copyOfFirst = [&](int count) {
            return mapInParallel(numbers.first(count), [](int each) { return each; });
        };
        const QList<QList<int>> copies = mapInParallel(numbers, copyOfFirst);
        for (const int count : std::as_const(numbers))
            QCOMPARE(copies[count], numbers.first(count));
    }

    void runningOutOfMemoryOnAnyThreadReachesTheCaller()
    {
        const auto work = [](qsizetype index) {
            if (index % 100 == 99)
                throw std::bad_alloc();
        };
        QVERIFY_THROWS_EXCEPTION(std::bad_alloc, forEachIndex(1000, work));
    }

    void aLazyValueIsMadeOnceAndOnlyWhenAskedFor()
    {
        std::atomic<int> made = 0;
        const QList<Lazy<int>> copies(50, Lazy<int>([&] { return ++made; }));
        QCOMPARE(made.load(), 0);
        QCOMPARE(mapInParallel(copies, [](const Lazy<int> &each) { return each.get(); }), QList<int>(50, 1));
    }
};

const Registered<ParallelTest> parallelTest;

} // namespace slipway

#include "paralleltest.moc"
