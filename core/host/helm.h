#pragma once

#include "host/writing.h"

#include <stop_token>

namespace slipway {

/// One run of `helm template`.
struct HelmCall {
    QString releaseName;
    QList<FileToWrite> chartFiles;
    QList<FileToWrite> valuesFiles; ///< The last one wins. A path is only for messages.
    QStringList options;
};

/// What `HELM_NAMESPACE` says, or nothing.
QString chosenHelmNamespace();

/// The user's `helm`.
Result<QString> findHelmProgram();

/// Renders a private copy of the files, so that Helm sees unsaved text, follows no link, and changes nothing. An error
/// quotes Helm's message, in which `shownFolder` stands for the copy.
Result<QByteArray> runHelm(const QString &program, const HelmCall &call, const QString &shownFolder,
                           const std::stop_token &stop);

} // namespace slipway
