#include "support/system.h"

#include <QThreadPool>

#include <array>
#include <csignal>

#ifdef Q_OS_LINUX
#include <linux/capability.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace slipway {
namespace {

/// Sets the effective capabilities of this thread, and gives those that it had.
quint32 exchangeCapabilities([[maybe_unused]] quint32 effective)
{
#ifdef Q_OS_LINUX
    __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
    std::array<__user_cap_data_struct, 2> data{};
    syscall(SYS_capget, &header, data.data());
    std::swap(data[0].effective, effective);
    syscall(SYS_capset, &header, data.data());
#endif
    return effective;
}

/// Sets the largest size of a file that this process writes, and gives the limit that it had.
quint64 exchangeFileSizeLimit(quint64 bytes)
{
#ifdef Q_OS_LINUX
    std::signal(SIGXFSZ, SIG_IGN);
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    bytes = std::exchange(limit.rlim_cur, bytes);
    setrlimit(RLIMIT_FSIZE, &limit);
#endif
    return bytes;
}

} // namespace

StandInProgram::StandInProgram(const QByteArray &script, const char *name)
    : m_name(name)
    , m_folder{{name, "#!/bin/sh\n" + script + '\n'}}
{
    QFile::setPermissions(program(), QFile::ReadOwner | QFile::ExeOwner);
    qputenv("PATH", m_folder.path().toUtf8() + ':' + m_path);
}

StandInProgram::~StandInProgram()
{
    qputenv("PATH", m_path);
}

WithRoomFor::WithRoomFor(quint64 bytes)
    : m_limit(exchangeFileSizeLimit(bytes))
{
}

WithRoomFor::~WithRoomFor()
{
    exchangeFileSizeLimit(m_limit);
}

bool isKilledWhileWriting([[maybe_unused]] quint64 bytes, [[maybe_unused]] const std::function<void()> &work)
{
#ifdef Q_OS_LINUX
    const pid_t child = fork();
    if (child == 0) {
        exchangeFileSizeLimit(bytes);
        std::signal(SIGXFSZ, [](int) { std::raise(SIGKILL); });
        work();
        _exit(0);
    }
    int status = 0;
    return waitpid(child, &status, 0) == child && WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL;
#else
    return false;
#endif
}

WithoutRootsRights::WithoutRootsRights()
    : m_capabilities(exchangeCapabilities(0))
{
    // Capabilities belong to a thread. This ends the pool's, and new ones inherit ours.
    QThreadPool::globalInstance()->waitForDone();
}

WithoutRootsRights::~WithoutRootsRights()
{
    exchangeCapabilities(m_capabilities);
    QThreadPool::globalInstance()->waitForDone();
}

} // namespace slipway
