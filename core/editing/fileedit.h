#pragma once

#include "cluster/cluster.h"
#include "document/edits.h"

// The studio's forms turn into small edits of one file's text.
namespace slipway {

/// A file that does not exist yet counts as empty.
struct FileEdit {
    QString file;
    TextEdit edit;
};

/// Changes values in the mapping `root`, such as an object or install-config.
Result<FileEdit> editFields(const Cluster &cluster, const Field &root, const QList<ValueChange> &changes);

/// Like `editFields()`, but fails for an object that no file spells out, such as one that Kustomize built.
Result<FileEdit> editObject(const Cluster &cluster, const Object &object, const QList<ValueChange> &changes);

/// A new file for the objects at the top of the workspace, named `stem`.yaml or as close to that as is free.
FileEdit addManifest(const Cluster &cluster, const QString &stem, const QList<Value> &objects);

FileEdit addManifestText(const Cluster &cluster, const QString &stem, const QByteArray &utf8);

/// Sets one key of `slipway.yaml`, making the file if need be. An absent value removes the key.
Result<FileEdit> editSetting(const Cluster &cluster, const QByteArray &key, const Value &value);
/// Adds an item to a list in `slipway.yaml`.
Result<FileEdit> appendToSetting(const Cluster &cluster, const QByteArray &key, const Value &item);
/// Adds an entry to `silence` for the rule, in one file or, without one, everywhere.
Result<FileEdit> addSilence(const Cluster &cluster, Rule rule, const QString &file);

} // namespace slipway
