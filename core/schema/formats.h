#pragma once

#include <QString>

#include <optional>

namespace slipway {

/// Returns advice if `text` does not have the format. A format that the API server does not check accepts any text.
std::optional<QString> formatAdvice(QByteArrayView format, const QByteArray &text);

} // namespace slipway
