#pragma once

#include <exception>

// Running out of memory or of room ends in a message, not in a signal.
namespace slipway {

inline constexpr const char *outOfMemoryMessage =
    "There is not enough memory for this input. Name fewer files at a time, or allow more memory.";

bool isOutOfMemory(const std::exception_ptr &exception);

/// When memory runs out and nothing can catch it, prints a message and exits with this status instead of aborting.
void exitWhenOutOfMemory(int status);

/// A write past `ulimit -f` then fails like one on a full disk, and is cleaned up.
void surviveFileSizeLimit();

} // namespace slipway
