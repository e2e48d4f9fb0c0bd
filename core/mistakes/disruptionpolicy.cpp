#include "mistakes/checks.h"

namespace slipway {
namespace {

/// What is wrong with one action of a list, and how to mend it.
std::optional<std::pair<QString, QString>> faultOfAction(const Value &action, qsizetype actionCount)
{
    static const QStringList types = u"Reboot None Drain DaemonReload Reload Restart"_s.split(u' ');
    const QString type = action["type"].toString();
    if (!types.contains(type))
        return {{phrase(u"There is no action %1", quoted(type)), phrase(u"Use %1.", alternatives(types))}};
    if ((type == u"Reboot" || type == u"None") && actionCount > 1)
        return {{phrase(u"%1 does not stand alone in its list", type), u"Remove it, or the other actions."_s}};
    for (const QString &owner : {u"Reload"_s, u"Restart"_s}) {
        const QByteArray block = owner.toLower().toUtf8();
        if (type == owner && !action[block].isSet())
            return {{phrase(u"%1 names no service", type), phrase(u"Add %1.serviceName.", block)}};
        if (type != owner && action[block].isSet())
            return {{phrase(u"%1 may have no %2 block", type, block), u"Remove the block."_s}};
    }
    return std::nullopt;
}

} // namespace

Findings checkDisruptionPolicy(const Object &machineConfiguration)
{
    const Field policy = machineConfiguration.spec()["nodeDisruptionPolicy"];
    Findings findings;
    for (const Field &entry : policy["files"].items() + policy["units"].items() + QList{policy["sshkey"]}) {
        const QList<Field> actions = entry["actions"].items();
        for (const Field &action : actions) {
            if (const auto fault = faultOfAction(action.value(), actions.size())) {
                findings.append({Rule::PolicyInvalid, action.place(),
                                 phrase(u"%1, so none of this policy takes effect and nodes reboot as before. %2",
                                        fault->first, fault->second)});
            }
        }
    }
    return findings;
}

} // namespace slipway
