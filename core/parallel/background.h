#pragma once

#include <QThreadPool>

#include <memory>

namespace slipway {

/// Jobs wait for the engines' work on the global pool. If they ran there too, they could fill it and wait for ever.
QThreadPool &jobThreads();

/// Gives up this share of the value, on another thread than the main one.
void releaseInBackground(std::shared_ptr<const void> value);

/// The same value, which the main thread never has to destroy. Freeing a fleet's results takes a tenth of a second.
template<typename T>
std::shared_ptr<const T> freedInBackground(std::shared_ptr<const T> value)
{
    const T *address = value.get();
    return {address, [value = std::move(value)](const T *) mutable { releaseInBackground(std::move(value)); }};
}

} // namespace slipway
