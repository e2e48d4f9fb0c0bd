#include "exhaustion.h"

#include <QtSystemDetection>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <new>

namespace slipway {

bool isOutOfMemory(const std::exception_ptr &exception)
{
    try {
        if (exception)
            std::rethrow_exception(exception);
    } catch (const std::bad_alloc &) {
        return true;

    } catch (...) {
        return false;
    }
    return false;
}

void exitWhenOutOfMemory(int status)
{
    static const int exitStatus = status;
    static const std::terminate_handler usual = std::get_terminate();
    std::set_terminate([] {
        if (!isOutOfMemory(std::current_exception()))
            usual();
        std::fprintf(stderr, "slipway: %s\n", outOfMemoryMessage);
        std::_Exit(exitStatus);
    });
}

void surviveFileSizeLimit()
{
#ifdef Q_OS_UNIX
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

} // namespace slipway
