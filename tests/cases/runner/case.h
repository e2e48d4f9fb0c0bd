#pragma once

#include <QJsonObject>
#include <QMap>
#include <QStringList>

#include <optional>

namespace slipway::cases {

/// One run of `slipway`: its input, and patterns for what must come of it. A pattern that is not given is `Undefined`.
struct Case {
    QString id; ///< SUITE/NAME
    QString file; ///< Where the case is written, for messages.
    QMap<QString, QByteArray> files; ///< By path, fixtures included.
    QStringList arguments;
    QJsonValue exitStatus;
    QJsonValue outputAsJson;
    QJsonValue outputAsText;
    QJsonObject writtenFiles;
};

/// The folders of tests/cases that hold cases.
QStringList allSuites();

/// Throws std::runtime_error, with the name of the file, if a case is malformed or two have one name.
QList<Case> readSuite(const QString &suite);

/// Empty if the file cannot be read.
std::optional<QByteArray> fileContents(const QString &path);

} // namespace slipway::cases
