#pragma once

#include "cluster/cluster.h"
#include "document/edits.h"

// The studio's forms turn into small edits of the text.
namespace slipway {

/// A file that does not exist yet counts as empty.
struct FileEdit {
    QString file;
    TextEdit edit;
    QList<FileEdit> alongside; ///< Of other files, such as the kustomization that must list a new one.
    QStringList sharedWith; ///< The other clusters that use the file.
    std::shared_ptr<const FileEdit> narrower; ///< Does the same for this cluster alone. If set, the user must choose.
};

/// Changes values in the mapping `root`, such as an object or install-config.
Result<FileEdit> editFields(const Cluster &cluster, const Field &root, const QList<ValueChange> &changes);

/// Like `editFields()`, in the file that owns the values. Fails for an object that no file spells out, such as one that
/// Butane made.
Result<FileEdit> editObject(const Cluster &cluster, const Object &object, const QList<ValueChange> &changes);

/// A new file for the objects, in the cluster's own folder. A kustomization there lists it.
FileEdit addManifest(const Cluster &cluster, const QString &stem, const QList<Value> &objects);

FileEdit addManifestText(const Cluster &cluster, const QString &stem, const QByteArray &utf8);

/// Named `stem`.yaml, or as close to that as is free.
FileEdit newFileIn(const Cluster &cluster, const QString &folder, const QString &stem, const QByteArray &utf8);

/// Sets one key of the cluster's `slipway.yaml`, or of its entry there, making the file if need be. An absent value
/// removes the key.
Result<FileEdit> editSetting(const Cluster &cluster, const QByteArray &key, const Value &value);
/// Adds an item to a list in `slipway.yaml`.
Result<FileEdit> appendToSetting(const Cluster &cluster, const QByteArray &key, const Value &item);
/// Adds an entry to `silence` for the rule, in one file or, without one, everywhere.
Result<FileEdit> addSilence(const Cluster &cluster, Rule rule, const QString &file);

} // namespace slipway
