#pragma once

#include "document/value.h"
#include "document/yamlscalars.h"

namespace slipway {

/// What `oc get -o yaml` prints, but with keys sorted by byte and no line folded. It reads back as the same value.
QByteArray toCanonicalYaml(const Value &value);

/// What go-yaml v2 prints, to the byte: kubelet.conf, and the text that a rendered name is the hash of.
QByteArray toGoYaml(const Value &value);

/// Like `toCanonicalYaml`, but the keys keep their order. This suits text that people will edit.
QByteArray toOrderedYaml(const Value &value);

} // namespace slipway
