#pragma once

#include <QString>

#include <sys/types.h>

namespace slipway {

/// Removes a temporary folder when it is destroyed, or when this process ends in any other way, even by a kill.
/// A shell waits beside the process for that moment.
class Janitor
{
public:
    explicit Janitor(const QString &folder);
    ~Janitor();
    Q_DISABLE_COPY_MOVE(Janitor)

    /// Makes a signal such as Ctrl+C wait for the newest janitor, so that its folder is gone before the process is.
    static void finishBeforeSignals();

private:
    pid_t m_shell = -1;
    int m_pipe = -1; ///< The shell starts its work when this is closed.
};

} // namespace slipway
