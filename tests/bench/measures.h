#pragma once

#include <QJsonObject>

// Each opens a window of its own, and gives its fields of the benchmark's answer.
namespace slipway {

/// Opening the folder, turning to each view, and one-line edits under each.
QJsonObject measureResponse(const QString &folder);
/// Memory before and after a thousand edits, each with its analysis.
QJsonObject measureMemory(const QString &folder);
/// Opening, scrolling, typing and comparing in files that it writes to a temporary folder.
QJsonObject measureLargeFiles();

} // namespace slipway
