#pragma once

#include "impact/causes.h"
#include "impact/policy.h"

#include <array>

namespace slipway {

/// One entry of the merged config that differs, and what the daemon does about it.
struct NodeChange {
    enum class Subject { File, Unit, Field };
    enum class Type { Added, Removed, Modified };

    Subject subject = Subject::File;
    Type type = Type::Modified;
    QString name; ///< A path, a unit's name, or a field such as "kernelArguments".
    Value before;
    Value after;
    ChangeSource source;
    std::optional<PolicyEntry> policy;
    /// For the old and the new side, by node path: the values that stand for a template's text that is not known.
    std::array<QMap<QString, TemplateValues>, 2> filledFrom;

    // What `markPrivateParts` finds.
    QList<TemplateValues> dumpedValues; ///< What the dump gave to `filledFrom`.
    Value::Items dumped; ///< The dump's entries or values among those that the two sides are merged from.
    bool isFromHiddenFile = false;
    bool swapsDump = false; ///< For kernel arguments: the two sides have different dumps.

    /// A change that no policy covers causes a reboot.
    NodeActions actions() const { return policy ? policy->actions : NodeActions{{NodeAction::Type::Reboot}}; }
};

using NodeChanges = QList<NodeChange>;

namespace changedFields {
inline constexpr QLatin1StringView kernelArguments("kernelArguments");
inline constexpr QLatin1StringView osImage("osImage");
inline constexpr QLatin1StringView passwd("passwd");
} // namespace changedFields

/// The files, then the units, then the fields, each sorted by name. None has a policy yet.
NodeChanges changesBetween(const RenderedPool &before, const RenderedPool &after);

/// The same changes, each with the entry of the policy that covers it.
NodeChanges underPolicy(NodeChanges changes, const DisruptionPolicy &policy);

/// "added", "removed" or "modified".
QString changeTypeName(NodeChange::Type type);

/// The kernel arguments of a rendered spec, one for each word.
QStringList splitKernelArguments(const Value &entries);
/// Removes each of `others` from `list` once, starting with the earliest occurrence.
QStringList withoutEach(QStringList list, const QStringList &others);

} // namespace slipway
