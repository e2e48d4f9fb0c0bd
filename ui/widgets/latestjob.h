#pragma once

#include <QFuture>
#include <QPointer>
#include <QPromise>
#include <QThreadPool>

#include <stop_token>

namespace slipway {

/// Jobs wait for the engines' work on the global pool. If they ran there too, they could fill it and wait for ever.
QThreadPool &jobThreads();

/// Whether an answer is still to come for any context at or below `root`.
bool awaitsJobs(const QObject *root);

/// Runs work off the GUI thread. Starting again stops the work before and drops its result: the newest answer wins.
class LatestJob
{
public:
    LatestJob() = default;
    ~LatestJob() { cancel(); }
    Q_DISABLE_COPY_MOVE(LatestJob)

    /// `work` takes a stop token and must own all that it reads. `done` gets its result on the thread of `context`,
    /// and never before this returns.
    template<typename Work, typename Done>
    void start(QObject *context, Work work, Done done)
    {
        cancel();
        m_stop = {};
        markAsAwaitedBy(context);
        const std::stop_token token = m_stop.get_token();
        using Answer = std::invoke_result_t<Work, std::stop_token>;
        // A continuation of work that has ended already would run here and now, so the work waits for the whole chain.
        QPromise<void> chained;
        chained.future()
            .then(&jobThreads(), [work = std::move(work), token] { return work(token); })
            .then(context, [this, token, done = std::move(done)](const Answer &answer) {
                if (token.stop_requested())
                    return;
                delete m_mark;
                done(answer);
            });
        chained.start();
        chained.finish();
    }

    void cancel()
    {
        m_stop.request_stop();
        delete m_mark;
    }

    bool isRunning() const { return !m_mark.isNull(); }

private:
    void markAsAwaitedBy(QObject *context);

    std::stop_source m_stop;
    QPointer<QObject> m_mark; ///< A child of the context, for as long as the job runs.
};

} // namespace slipway
