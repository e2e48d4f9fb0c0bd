#pragma once

#include <QString>

namespace slipway {

/// The forms that Kubernetes asks of names, label keys and label values.
enum class NameForm { DnsLabel, Dns1035Label, DnsSubdomain, LabelValue, QualifiedName };

bool hasForm(QByteArrayView name, NameForm form);

/// Describes what the form allows, in words that can follow "Use".
QString describeForm(NameForm form);

} // namespace slipway
