#pragma once

#include <QLatin1StringView>

#include <array>

/// What a lesson's steps call the studio's views.
namespace slipway::viewNames {

inline constexpr QLatin1StringView overview("overview");
inline constexpr QLatin1StringView preview("preview");
inline constexpr QLatin1StringView gates("gates");
inline constexpr QLatin1StringView machines("machines");
inline constexpr QLatin1StringView kubelets("kubelets");
inline constexpr QLatin1StringView pods("pods");
inline constexpr QLatin1StringView compare("compare");
inline constexpr QLatin1StringView upgrade("upgrade");

inline constexpr std::array all{overview, preview, gates, machines, kubelets, pods, compare, upgrade};

} // namespace slipway::viewNames
