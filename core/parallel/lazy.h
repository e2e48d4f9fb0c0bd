#pragma once

#include <functional>
#include <future>

namespace slipway {

/// A value that is worked out when it is first asked for, once for all its copies, on whichever thread asks.
template<typename T>
class Lazy
{
public:
    Lazy() = default;
    explicit Lazy(std::function<T()> make)
        : m_value(std::async(std::launch::deferred, std::move(make)))
    {
    }

    /// The type's zero if there is nothing to work out.
    T get() const { return m_value.valid() ? m_value.get() : T(); }

private:
    std::shared_future<T> m_value;
};

} // namespace slipway
