#pragma once

#include "machineconfig/generators/generation.h"

namespace slipway {

/// A kubelet.conf being built, with the manifest behind each key that the template does not decide.
struct KubeletConf {
    Value values;
    QHash<QString, Place> causes; ///< Keyed as MachineConfig::causes is.

    void set(const QByteArray &key, const Value &value, const Place &cause);
    void blame(const QString &dottedKey, const Place &cause);
    /// Sets the TLS keys from a `tlsSecurityProfile`.
    void setTls(const Field &profile, const MachineFacts &facts);
};

/// What the template for a role would hold.
Value standInKubeletConf(const QString &role, const Generation &generation);

/// The template's kubelet.conf with the cluster's gates and TLS profile: what every generated one starts from.
KubeletConf baseKubeletConf(const QString &role, Generation &generation);

} // namespace slipway
