#include "widgets/background.h"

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

void AwaitedWork::begin(QObject *context)
{
    if (isAwaited())
        return;
    m_mark = new QObject(context);
    m_mark->setObjectName(runningJobMark);
}

void releaseInBackground(std::shared_ptr<const void> value)
{
    if (QThread::isMainThread() && !QCoreApplication::closingDown())
        jobThreads().start([value = std::move(value)]() mutable { value.reset(); });
}

} // namespace slipway
