#pragma once

#include "sources/sources.h"

// Here a folder is spelt as the start of the paths in it: "in/base/", or "" for the current folder.
namespace slipway {

/// Of the folder that holds a file.
QString prefixOfFile(const QString &path);
QString prefixOfFolder(const QString &folder);
/// Whether one of the folders holds the file, at any depth.
bool liesBelowAny(const QString &path, const QSet<QString> &prefixes);

/// The folder's own name, also where it is spelt "." or "..".
QString nameOfFolder(const QString &folder);
/// For each folder, its name with as many of the folders above it as it takes to tell it from the others.
QStringList distinctNames(const QStringList &folders);

/// The path without its PATH, so that it is the same on both sides of a comparison.
QString pathBelowRoot(const QString &path, const Sources &sources);

bool isKustomization(const ManifestFilePtr &file);
bool isInstallerFile(const ManifestFilePtr &file);
/// The folders that have a kustomization among the files.
QSet<QString> kustomizedFolders(const QList<ManifestFilePtr> &files);

} // namespace slipway
