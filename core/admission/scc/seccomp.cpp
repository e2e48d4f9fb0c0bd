// Follows openshift/apiserver-library-go, pkg/securitycontextconstraints/seccomp/strategy.go.
#include "admission/scc/seccomp.h"

namespace slipway {
namespace {

constexpr QByteArrayView localProfilePrefix("localhost/");

} // namespace

QByteArray containerSeccompAnnotation(const QByteArray &container)
{
    return "container.seccomp.security.alpha.kubernetes.io/" + container;
}

QByteArray seccompNameOf(const Value &profile)
{
    const QByteArray &type = profile["type"].utf8();
    if (type == "Localhost" && profile["localhostProfile"].exists())
        return localProfilePrefix.toByteArray() + profile["localhostProfile"].utf8();
    if (type == "RuntimeDefault")
        return "runtime/default";
    return type == "Unconfined" ? "unconfined" : "";
}

Value seccompProfileNamed(const QByteArray &name)
{
    if (name.startsWith(localProfilePrefix))
        return Value::map({{"type", "Localhost"}, {"localhostProfile", name.sliced(localProfilePrefix.size())}});
    if (isDefaultSeccomp(name))
        return Value::map({{"type", "RuntimeDefault"}});
    return name == "unconfined" ? Value::map({{"type", "Unconfined"}}) : Value();
}

bool isDefaultSeccomp(const QByteArray &name)
{
    return name == "runtime/default" || name == "docker/default";
}

bool isConfinedSeccomp(const QByteArray &name)
{
    return isDefaultSeccomp(name) || name.startsWith(localProfilePrefix);
}

} // namespace slipway
