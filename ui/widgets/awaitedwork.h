#pragma once

#include <QObject>
#include <QPointer>

namespace slipway {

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

} // namespace slipway
