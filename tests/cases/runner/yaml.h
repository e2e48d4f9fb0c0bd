#pragma once

#include <QJsonValue>
#include <QList>

namespace slipway::cases {

/// The documents of a case file. yaml-cpp reads them, so that a fault in Slipway's own reader cannot change a case.
/// Throws std::runtime_error if the text is malformed.
QList<QJsonValue> parseDocuments(const QByteArray &yaml);

} // namespace slipway::cases
