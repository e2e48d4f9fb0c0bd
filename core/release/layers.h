#pragma once

#include "release/builtin.h"

#include <mutex>
#include <vector>

// For the code that loads one part of the built-in facts.
namespace slipway {

/// The common file, then each release's changes up to `version`.
QByteArrayList layersOf(const QString &commonPart, Version version);

/// One value for each release, made when it is first asked for.
template<typename Facts>
class PerRelease
{
public:
    const Facts &get(Version version, const auto &load)
    {
        Slot &slot = m_slots.at(coveredReleases().indexOf(version));
        std::call_once(slot.once, [&] { slot.facts = load(); });
        return slot.facts;
    }

private:
    struct Slot {
        std::once_flag once;
        Facts facts;
    };

    std::vector<Slot> m_slots{static_cast<size_t>(coveredReleases().size())};
};

} // namespace slipway
