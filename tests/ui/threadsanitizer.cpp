// Qt is not built with ThreadSanitizer, which therefore cannot see its locks. This tells it what they guarantee.
#ifdef SLIPWAY_THREAD_SANITIZED

#include <QThreadPool>

#include <memory>

#include <sanitizer/tsan_interface.h>

namespace {

/// All that came before a job was started is visible to the job.
class HandedOver : public QRunnable
{
public:
    explicit HandedOver(QRunnable *job)
        : m_job(job)
    {
        __tsan_release(this);
    }

    void run() override
    {
        __tsan_acquire(this);
        m_job->run();
    }

private:
    std::unique_ptr<QRunnable> m_job;
};

} // namespace

extern "C" {

// The linker sends the calls of QThreadPool::start(QRunnable *, int) here.
void __real__ZN11QThreadPool5startEP9QRunnablei(QThreadPool *pool, QRunnable *job, int priority);
void __wrap__ZN11QThreadPool5startEP9QRunnablei(QThreadPool *pool, QRunnable *job, int priority)
{
    __real__ZN11QThreadPool5startEP9QRunnablei(pool, job->autoDelete() ? new HandedOver(job) : job, priority);
}

/// What Qt allocates and copies by itself, under those locks. RE2 does the same for the states that it caches.
const char *__tsan_default_suppressions()
{
    return "called_from_lib:libQt6Core.so\ncalled_from_lib:libQt6Gui.so\n"
           "called_from_lib:libQt6Test.so\ncalled_from_lib:libQt6Widgets.so\ncalled_from_lib:libre2.so\n";
}
}

#endif
