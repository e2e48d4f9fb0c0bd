#pragma once

#include "sources/sourcetree.h"

namespace slipway {

/// What a kustomization builds to.
struct Build {
    Objects objects; ///< None if it failed.
    Findings findings; ///< Why it failed, what was left out, and the findings of the files that it read.
    QSet<QString> usedFiles; ///< Every file that it read or drew on, kustomizations too.
    QList<UnbuiltInput> unbuilt;
    qint64 gunzipExcess = 0; ///< As in `ManifestFile`.
};

/// Builds a folder to the objects that Kustomize 5.8.1 gives, without a download or a program.
///
/// Each value is at the place that last wrote it. An object that the build leaves alone is the source's very object.
/// A base is built once, however many overlays use it, and later snapshots keep the very same objects while its files
/// are the same.
///
/// `edits` are further keys, as Argo CD's `source.kustomize` adds them. They run as if in a kustomization that lists
/// `folder` and lies in it.
Build buildKustomization(const Sources &sources, const QString &folder, const Field &edits = {},
                         const std::stop_token &stop = {});

/// The kustomization's file with the objects and findings of its build.
ManifestFilePtr builtFile(const ManifestFile &kustomization, const Build &build);

} // namespace slipway
