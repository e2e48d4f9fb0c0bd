#pragma once

#include "machineconfig/generators/generation.h"

// The bytes of the small files that templates and generators both write.
namespace slipway {

inline constexpr int defaultKubeletLogLevel = 2;

QByteArray kubeletLoggingText(qint64 level);
/// `reserved` may have `cpu`, `memory` and `ephemeral-storage`.
QByteArray nodeSizingText(bool isAutomatic, const Value &reserved);

QByteArray tomlString(const QString &text);
QByteArray tomlStrings(const QStringList &texts);
GeneratedFile crioDropIn(QByteArrayView field, QByteArrayView key, QByteArrayView tomlValue, const Place &cause);
/// `options` are the lines that a ContainerRuntimeConfig adds under [storage.options].
QByteArray storageConfText(const QByteArray &options);
QByteArray registriesHeader(const QStringList &searchRegistries, const MachineFacts &facts);

/// A list of one requirement of policy.json, such as "reject".
Value policyRequirement(const char *type);
Value defaultPolicy();
QByteArray policyText(const Value &policy);

} // namespace slipway
