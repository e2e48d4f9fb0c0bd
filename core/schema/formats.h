#pragma once

#include <QString>

#include <optional>

namespace slipway {

/// How to write the format, if `text` breaks it. Formats that the API server does not check take anything.
std::optional<QString> formatAdvice(QByteArrayView format, const QByteArray &text);

} // namespace slipway
