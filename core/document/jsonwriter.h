#pragma once

#include "document/value.h"

namespace slipway {

// Both functions keep the order of keys, which QJsonDocument does not. Neither adds a final newline.

QByteArray toCompactJson(const Value &value);
QByteArray toIndentedJson(const Value &value, int indent = 2);

} // namespace slipway
