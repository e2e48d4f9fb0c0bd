#include "parallel/parallel.h"

#include <QThreadPool>

#include <algorithm>
#include <atomic>
#include <exception>
#include <latch>
#include <limits>
#include <tuple>

namespace slipway {
namespace {

/// Hands out the indexes one by one, so that a thread can join late and a large item holds up no other.
class Turns : public QRunnable
{
public:
    Turns(qsizetype count, const std::function<void(qsizetype)> &work, qsizetype helperCount)
        : m_count(count)
        , m_work(work)
        , m_helperCount(helperCount)
        , m_helpersLeft(helperCount)
    {
        setAutoDelete(false);
    }

    void takeAll(QThreadPool &pool)
    {
        // ThreadSanitizer cannot see the pool's locks. It learns the order of events from this store, from the load in
        // run(), and from the latch.
        m_next = 0;
        for (qsizetype helper = 0; helper < m_helperCount; ++helper)
            pool.start(this);
        take();
        // Waiting for a helper that has not started could block every thread of the pool.
        while (m_helperCount > 0 && pool.tryTake(this))
            m_helpersLeft.count_down();
        m_helpersLeft.wait();
        // Memory can run out on any thread, and the caller's is the one that can say so.
        if (m_failure)
            std::rethrow_exception(m_failure);
    }

private:
    static constexpr qsizetype failed = std::numeric_limits<qsizetype>::max() / 2;

    void run() override
    {
        // The increment in take() cannot serve for this: ThreadSanitizer checks it before it learns from it.
        std::ignore = m_next.load();
        take();
        m_helpersLeft.count_down();
    }

    void take() noexcept
    {
        try {
            for (qsizetype index = m_next++; index < m_count; index = m_next++)
                m_work(index);
        } catch (...) {
            if (m_next.exchange(failed) < failed)
                m_failure = std::current_exception();
        }
    }

    qsizetype m_count;
    const std::function<void(qsizetype)> &m_work;
    qsizetype m_helperCount;
    std::latch m_helpersLeft;
    std::atomic<qsizetype> m_next;
    std::exception_ptr m_failure;
};

} // namespace

void forEachIndex(qsizetype count, const std::function<void(qsizetype)> &work)
{
    // Beyond eight the serial stretches decide, and each thread only takes address space for its stack and heap.
    static const qsizetype mostThreads = std::min(QThread::idealThreadCount(), 8);
    Turns(count, work, std::clamp<qsizetype>(count, 1, mostThreads) - 1).takeAll(*QThreadPool::globalInstance());
}

void runTogether(const QList<std::function<void()>> &jobs)
{
    forEachIndex(jobs.size(), [&](qsizetype index) { jobs[index](); });
}

} // namespace slipway
