#include "parallel/background.h"

#include <QCoreApplication>

namespace slipway {

QThreadPool &jobThreads()
{
    static QThreadPool pool;
    // A job uses the global pool, which ends with the application.
    [[maybe_unused]] static const bool isAwaitedAtExit = [] {
        constexpr int mostJobs = 8;
        pool.setMaxThreadCount(mostJobs);
        qAddPostRoutine([] { pool.waitForDone(); });
        return true;
    }();
    return pool;
}

void releaseInBackground(std::shared_ptr<const void> value)
{
    if (QThread::isMainThread() && !QCoreApplication::closingDown())
        jobThreads().start([value = std::move(value)]() mutable { value.reset(); });
}

} // namespace slipway
