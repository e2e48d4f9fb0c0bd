#include "widgets/latestjob.h"

#include <QCoreApplication>

namespace slipway {
namespace {

constexpr QLatin1StringView runningJobMark("running job");

} // namespace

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

bool awaitsJobs(const QObject *root)
{
    return root->findChild<QObject *>(runningJobMark) != nullptr;
}

void LatestJob::markAsAwaitedBy(QObject *context)
{
    m_mark = new QObject(context);
    m_mark->setObjectName(runningJobMark);
}

} // namespace slipway
