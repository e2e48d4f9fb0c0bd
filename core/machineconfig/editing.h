#pragma once

#include "editing/fileedit.h"

namespace slipway {

/// A data URL in a MachineConfig.
struct EmbeddedFile {
    ObjectPtr object;
    QString path; ///< The file's path on the node.
    Field resource; ///< The mapping that holds `source`.
};

/// The data URLs that are written in one file of the workspace.
QList<EmbeddedFile> embeddedFilesIn(const Cluster &cluster, const QString &file);

/// Writes new contents in the encoding that the manifest uses, and updates their hash if there is one.
Result<FileEdit> editEmbeddedFile(const Cluster &cluster, const EmbeddedFile &file, const QByteArray &contents);

/// Something to put on the nodes of some roles.
struct NodeAddition {
    enum class Type { File, Unit, KernelArguments };

    Type type = Type::File;
    QStringList roles;
    QString name; ///< A path, a unit's name, or the arguments with blanks between them.
    QByteArray contents;
    int mode = 0644;
    bool isEnabled = true;
};

/// A new file with one MachineConfig for each role. It fails, with the operator's reason, if they would not be valid.
Result<FileEdit> addToNodes(const Cluster &cluster, const NodeAddition &addition);

} // namespace slipway
