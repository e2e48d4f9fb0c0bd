#include "widgets/latestjob.h"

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

} // namespace slipway
