#pragma once

#include "parallel/background.h"
#include "widgets/awaitedwork.h"

#include <QFuture>
#include <QPromise>

#include <stop_token>

namespace slipway {

/// Runs work off the GUI thread. Starting again stops the previous work and drops its result.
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
        m_work.begin(context);
        const std::stop_token token = m_stop.get_token();
        using Answer = std::invoke_result_t<Work, std::stop_token>;
        // A continuation of finished work would run at once on this thread, so the work waits until the chain is
        // complete.
        QPromise<void> chained;
        chained.future()
            .then(&jobThreads(),
                  [work = std::move(work), token] {
                      return freedInBackground(std::make_shared<const Answer>(work(token)));
                  })
            .then(context, [this, token, done = std::move(done)](const std::shared_ptr<const Answer> &answer) {
                if (token.stop_requested())
                    return;
                m_work.end();
                const std::shared_ptr<const void> replaced = std::exchange(m_answer, answer);
                done(*answer);
            });
        chained.start();
        chained.finish();
    }

    void cancel()
    {
        m_stop.request_stop();
        m_work.end();
    }

    bool isRunning() const { return m_work.isAwaited(); }

private:
    std::stop_source m_stop;
    AwaitedWork m_work;
    /// The last answer outlives the copies that the next `done` replaces, so that their shared data is freed in the
    /// background.
    std::shared_ptr<const void> m_answer;
};

} // namespace slipway
