#pragma once

#include <exception>

// Running out of memory or of room ends in a message, not in a signal.
namespace slipway {

inline constexpr const char *outOfMemoryMessage =
    "There is not enough memory for this input. Name fewer files at a time, or allow more memory.";

bool isOutOfMemory(const std::exception_ptr &exception);

/// For where nothing can catch it: prints the message, and ends the program with this status in place of an abort.
void exitWhenOutOfMemory(int status);

/// A write past `ulimit -f` then fails like one on a full disk, and is cleaned up.
void surviveFileSizeLimit();

} // namespace slipway
