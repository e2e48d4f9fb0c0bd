#include "impact/actions.h"

#include "finding/phrase.h"

#include <algorithm>
#include <array>

namespace slipway {
namespace {

struct ActionNames {
    NodeAction::Type type;
    QLatin1StringView api;
    QLatin1StringView description;
};

/// Each action's name in the API and in sentences, in the order of the enum.
constexpr std::array actionNames{
    ActionNames{NodeAction::Type::None, "None"_L1, "no action"_L1},
    ActionNames{NodeAction::Type::Reboot, "Reboot"_L1, "reboot"_L1},
    ActionNames{NodeAction::Type::Drain, "Drain"_L1, "drain"_L1},
    ActionNames{NodeAction::Type::DaemonReload, "DaemonReload"_L1, "reload systemd"_L1},
    ActionNames{NodeAction::Type::Reload, "Reload"_L1, "reload"_L1},
    ActionNames{NodeAction::Type::Restart, "Restart"_L1, "restart"_L1},
};

const ActionNames &namesFor(NodeAction::Type type)
{
    return *std::ranges::find(actionNames, type, &ActionNames::type);
}

} // namespace

QString NodeAction::name() const
{
    return needsService() ? phrase(u"%1:%2", namesFor(type).api, service) : QString(namesFor(type).api);
}

Value NodeAction::toValue() const
{
    const Value action = Value::map({{"type", QString(namesFor(type).api)}});
    return needsService() ? action.with(serviceBlockOf(type), Value::map({{"serviceName", service}})) : action;
}

QStringList actionTypeNames()
{
    QStringList names;
    for (const ActionNames &each : actionNames)
        names.append(each.api);
    return names;
}

std::optional<NodeAction::Type> actionTypeNamed(const QString &name)
{
    const qsizetype index = actionTypeNames().indexOf(name);
    return index < 0 ? std::nullopt : std::optional(static_cast<NodeAction::Type>(index));
}

QByteArray serviceBlockOf(NodeAction::Type type)
{
    return QString(namesFor(type).api).toLower().toUtf8();
}

NodeActions actionsNamed(const QStringList &names)
{
    NodeActions actions;
    for (const QString &name : names)
        actions.append({actionTypeNamed(name.section(u':', 0, 0)).value(), name.section(u':', 1)});
    return actions;
}

QStringList namesOf(const NodeActions &actions)
{
    QStringList names;
    for (const NodeAction &action : actions)
        names.append(action.name());
    return names;
}

bool hasAction(const NodeActions &actions, NodeAction::Type type)
{
    return std::ranges::contains(actions, type, &NodeAction::type);
}

QString describeActions(const NodeActions &actions)
{
    QStringList parts;
    for (const NodeAction &action : actions.isEmpty() ? NodeActions(1) : actions)
        parts.append(phrase(u"%1 %2", namesFor(action.type).description, action.service).trimmed());
    parts.removeDuplicates();
    return parts.join(u", ");
}

} // namespace slipway
