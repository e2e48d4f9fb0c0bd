#pragma once

#include "document/value.h"

#include <optional>

namespace slipway {

/// One thing that the daemon does on a node after it has written a change.
struct NodeAction {
    enum class Type { None, Reboot, Drain, DaemonReload, Reload, Restart };

    Type type = Type::None;
    QString service; ///< The service to reload or restart.

    bool needsService() const { return type == Type::Reload || type == Type::Restart; }
    /// Such as "Reboot" or "Restart:chronyd.service".
    QString name() const;
    /// The action as a policy lists it.
    Value toValue() const;
    bool operator==(const NodeAction &) const = default;
};

using NodeActions = QList<NodeAction>;

/// In the order of the enum, as the API spells them.
QStringList actionTypeNames();
std::optional<NodeAction::Type> actionTypeNamed(const QString &name);
/// "reload" or "restart": the key under which an action names its service.
QByteArray serviceBlockOf(NodeAction::Type type);

/// The actions with these names, which must be well formed.
NodeActions actionsNamed(const QStringList &names);
QStringList namesOf(const NodeActions &actions);
bool hasAction(const NodeActions &actions, NodeAction::Type type);

/// Such as "reboot", "no action" or "reload systemd, restart chronyd.service".
QString describeActions(const NodeActions &actions);

} // namespace slipway
