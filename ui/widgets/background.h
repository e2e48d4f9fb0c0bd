#pragma once

#include <QPointer>
#include <QThreadPool>

#include <memory>

namespace slipway {

/// Jobs wait for the engines' work on the global pool. If they ran there too, they could fill it and wait for ever.
QThreadPool &jobThreads();

/// Whether an answer is still to come for any context at or below `root`.
bool awaitsJobs(const QObject *root);

/// From `begin` to `end`, `awaitsJobs` holds for the context and for all above it.
class AwaitedWork
{
public:
    void begin(QObject *context);
    void end() { delete m_mark; }
    bool isAwaited() const { return !m_mark.isNull(); }

private:
    QPointer<QObject> m_mark; ///< A child of the context.
};

/// Gives up this share of the value, on another thread than the GUI's.
void releaseInBackground(std::shared_ptr<const void> value);

/// The same value, which the GUI thread never has to destroy. Freeing a fleet's results takes a tenth of a second.
template<typename T>
std::shared_ptr<const T> freedInBackground(std::shared_ptr<const T> value)
{
    const T *address = value.get();
    return {address, [value = std::move(value)](const T *) mutable { releaseInBackground(std::move(value)); }};
}

} // namespace slipway
