#pragma once

#include <QFuture>
#include <QThreadPool>
#include <QtConcurrentRun>

#include <stop_token>

namespace slipway {

/// Jobs wait for the engines' work on the global pool. If they ran there too, they could fill it and wait for ever.
QThreadPool &jobThreads();

/// Runs work off the GUI thread. Starting again stops the work before and drops its result: the newest answer wins.
class LatestJob
{
public:
    LatestJob() = default;
    ~LatestJob() { cancel(); }
    Q_DISABLE_COPY_MOVE(LatestJob)

    /// `work` takes a stop token and must own all that it reads. `done` gets its result on the thread of `context`.
    template<typename Work, typename Done>
    void start(QObject *context, Work work, Done done)
    {
        cancel();
        m_stop = {};
        m_isRunning = true;
        const std::stop_token token = m_stop.get_token();
        using Answer = std::invoke_result_t<Work, std::stop_token>;
        QtConcurrent::run(&jobThreads(), std::move(work), token)
            .then(context, [this, token, done = std::move(done)](const Answer &answer) {
                if (token.stop_requested())
                    return;
                m_isRunning = false;
                done(answer);
            });
    }

    void cancel()
    {
        m_stop.request_stop();
        m_isRunning = false;
    }

    bool isRunning() const { return m_isRunning; }

private:
    std::stop_source m_stop;
    bool m_isRunning = false;
};

} // namespace slipway
