#pragma once

#include "workspace/manifestfile.h"

namespace slipway {

/// Where Butane's local files may come from.
struct ButaneSurroundings {
    QString filesDir; ///< Empty: each file's own folder.
    QStringList allowedFolders; ///< Real paths. Nothing outside them is read, by a link or otherwise.
    QHash<QString, QByteArray> unsaved;
};

/// Gives each Butane file its MachineConfig. Drops the files that Butane takes in, and Butane's committed output.
void translateButaneFiles(QList<ManifestFilePtr> &files, const ButaneSurroundings &surroundings);

} // namespace slipway
