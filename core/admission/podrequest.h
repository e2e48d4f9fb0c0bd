#pragma once

#include <QStringList>

namespace slipway {

/// Which rules of NodeSelectorAdjuster the drafts are added to.
enum class AdjusterBase { Release, Initial, None };

inline constexpr QLatin1StringView defaultUser("developer");
/// Not `default`, which would skip SCC.
inline constexpr QLatin1StringView defaultNameSpace("my-project");

/// Who sends the pods, and how.
struct PodRequest {
    QString user; ///< Who creates the bare Pods. Empty: `defaultUser`.
    QStringList groups;
    QString nameSpace = defaultNameSpace; ///< For the objects that name none.
    bool movesWorkloads = false; ///< And for the workloads that name another.
    bool assumes = true; ///< That absent Namespaces and ServiceAccounts exist.
    bool isCreate = true; ///< Else an update or a subresource, on which only Defaulting acts.
    AdjusterBase adjusters = AdjusterBase::Release;

    bool operator==(const PodRequest &) const = default;
};

} // namespace slipway
