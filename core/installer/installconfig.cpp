#include "installer/installconfig.h"

#include <QRegularExpression>

#include <algorithm>

namespace slipway::installer {

Field platformOf(const Field &config)
{
    return config["platform"].members().value(0);
}

QList<Field> poolsOf(const Field &config)
{
    QList<Field> pools{config["controlPlane"]};
    if (config["arbiter"]->exists())
        pools.append(config["arbiter"]);
    return pools + config["compute"].items();
}

qint64 boundedNumber(const Value &number)
{
    constexpr qint64 most = qint64{1} << 31;
    return std::clamp(number.toInteger(), -most, most);
}

NodeCounts nodeCountsOf(const Field &config)
{
    const auto replicas = [](const Value &pool) { return std::max<qint64>(boundedNumber(pool["replicas"]), 0); };
    NodeCounts counts{replicas(config.value()["controlPlane"]), replicas(config.value()["arbiter"])};
    for (const Value &pool : config.value()["compute"].items())
        counts.workers += replicas(pool);
    return counts;
}

std::array<VipKeys, 2> vipKeysOf(const QByteArray &platform)
{
    if (platform == "ovirt")
        return {{{"api_vips", "api_vip"}, {"ingress_vips", "ingress_vip"}}};
    return {{{"apiVIPs", "apiVIP"}, {"ingressVIPs", "ingressVIP"}}};
}

bool isUnfilledSecret(const Value &secret)
{
    static const QRegularExpression placeholder(
        QStringLiteral(R"(<[^<>]*+>|\$[A-Za-z_{]|\{\{|\.\.\.|\x{2026}|\A[A-Z][A-Z0-9_-]*+\z)"));
    const QString text = secret.toString().trimmed();
    return text.isEmpty() || placeholder.match(text).hasMatch();
}

QList<Field> placeholdersIn(const Field &config)
{
    static const QRegularExpression placeholder(QStringLiteral(R"(\$\{\w++\}|<[\w -]++>)"));
    static const QByteArrayList judgedApart{"additionalTrustBundle", "pullSecret", "sshKey"};
    if (config->isString())
        return placeholder.match(config->toString()).hasMatch() ? QList{config} : QList<Field>();
    QList<Field> fields;
    for (const Field &part : config.items() + config.members()) {
        if (!judgedApart.contains(part.key()))
            fields += placeholdersIn(part);
    }
    return fields;
}

} // namespace slipway::installer
