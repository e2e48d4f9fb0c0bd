#pragma once

#include <QStringList>

namespace slipway {

/// Which rules of NodeSelectorAdjuster the drafts are added to.
enum class AdjusterBase { Release, Initial, None };

inline constexpr QLatin1StringView defaultUser("developer");
/// This is not `default`, because that namespace skips SCC.
inline constexpr QLatin1StringView defaultNameSpace("my-project");

/// Who sends the pods, and how.
struct PodRequest {
    QString user; ///< Who creates the bare Pods. If it is empty, `defaultUser` does.
    QStringList groups;
    QString nameSpace = defaultNameSpace; ///< The namespace of objects that name none.
    bool movesWorkloads = false; ///< Whether workloads that name another namespace are moved to `nameSpace` too.
    bool assumes = true; ///< Whether missing Namespaces and ServiceAccounts are assumed to exist.
    bool isCreate = true; ///< False for an update or a subresource, on which only Defaulting acts.
    AdjusterBase adjusters = AdjusterBase::Release;

    bool operator==(const PodRequest &) const = default;
};

} // namespace slipway
