#include "host/janitor.h"

#include <QFile>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace slipway {
namespace {

// A signal handler can reach nothing but globals.
std::atomic<pid_t> newestShell = -1;
std::atomic<int> newestPipe = -1;

void dismissShell(int pipe, pid_t shell)
{
    close(pipe);
    while (waitpid(shell, nullptr, 0) < 0 && errno == EINTR) {
    }
}

void finishAndEnd(int signal)
{
    if (const int pipe = newestPipe.exchange(-1); pipe >= 0)
        dismissShell(pipe, newestShell);
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

/// The shell gets a process group of its own, so that what interrupts Slipway does not reach it. Gives -1 on failure.
pid_t startShell(QByteArray folder, int input)
{
    QByteArray shell("/bin/sh");
    QByteArray option("-c");
    QByteArray script(R"(trap '' HUP INT TERM; read -r line; command -p rm -rf -- "$0")");
    std::array<char *, 5> arguments{shell.data(), option.data(), script.data(), folder.data(), nullptr};
    std::array<char *, 1> environment{nullptr};

    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO);
    for (const int output : {STDOUT_FILENO, STDERR_FILENO})
        posix_spawn_file_actions_addopen(&files, output, "/dev/null", O_WRONLY, 0);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    pid_t process = -1;
    const int error =
        posix_spawn(&process, shell.constData(), &files, &attributes, arguments.data(), environment.data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    return error == 0 ? process : -1;
}

} // namespace

Janitor::Janitor(const QString &folder)
{
    std::array<int, 2> ends{};
    if (folder.isEmpty() || pipe2(ends.data(), O_CLOEXEC) != 0)
        return;
    m_shell = startShell(QFile::encodeName(folder), ends[0]);
    close(ends[0]);
    if (m_shell < 0) {
        close(ends[1]);
        return;
    }
    m_pipe = ends[1];
    newestShell = m_shell;
    newestPipe = m_pipe;
}

Janitor::~Janitor()
{
    if (m_pipe < 0)
        return;
    int own = m_pipe;
    newestPipe.compare_exchange_strong(own, -1);
    dismissShell(m_pipe, m_shell);
}

void Janitor::finishBeforeSignals()
{
    for (const int signal : {SIGHUP, SIGINT, SIGPIPE, SIGTERM}) {
        // A signal that the caller ignores, as nohup does, stays ignored.
        if (std::signal(signal, finishAndEnd) == SIG_IGN)
            std::signal(signal, SIG_IGN);
    }
}

} // namespace slipway
