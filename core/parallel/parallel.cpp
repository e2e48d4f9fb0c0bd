#include "parallel/parallel.h"

#include <QtConcurrentRun>

#include <algorithm>
#include <atomic>
#include <exception>
#include <limits>

namespace slipway {
namespace {

/// Hands out the indexes one by one, so that a thread can join late and a large item holds up no other.
class Turns
{
public:
    Turns(qsizetype count, const std::function<void(qsizetype)> &work)
        : m_count(count)
        , m_work(work)
    {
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

    /// Memory can run out on any thread, and the caller's is the one that can say so.
    void rethrowFailure() const
    {
        if (m_next >= failed)
            std::rethrow_exception(m_failure);
    }

private:
    static constexpr qsizetype failed = std::numeric_limits<qsizetype>::max() / 2;

    qsizetype m_count;
    const std::function<void(qsizetype)> &m_work;
    std::atomic<qsizetype> m_next = 0;
    std::exception_ptr m_failure;
};

} // namespace

void forEachIndex(qsizetype count, const std::function<void(qsizetype)> &work)
{
    // Beyond eight the serial stretches decide, and each thread only takes address space for its stack and heap.
    static const qsizetype mostThreads = std::min(QThread::idealThreadCount(), 8);
    Turns turns(count, work);
    QList<QFuture<void>> helpers;
    while (helpers.size() + 1 < std::min(count, mostThreads))
        helpers.append(QtConcurrent::run(&Turns::take, &turns));
    turns.take();
    // A helper that has not started yet is run here, and finds nothing left.
    for (QFuture<void> &helper : helpers)
        helper.waitForFinished();
    turns.rethrowFailure();
}

void runTogether(const QList<std::function<void()>> &jobs)
{
    forEachIndex(jobs.size(), [&](qsizetype index) { jobs[index](); });
}

} // namespace slipway
