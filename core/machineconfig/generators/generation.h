#pragma once

#include "machineconfig/draftdefaults.h"
#include "machineconfig/dump.h"
#include "machineconfig/rendering.h"

namespace slipway {

struct GeneratedFile {
    QString path;
    QByteArray contents;
    Place cause;
};

/// One run of the operator's generators: what they read, and what they have made so far.
struct Generation {
    struct PlacedProfile {
        ObjectPtr object;
        QString pool; ///< Empty unless it selects exactly one.
        bool isAccepted = false;
    };

    Generation(const ClusterReader &cluster, const Release &release, const Gates &gates, const RenderOptions &options,
               const Rendering *previous);

    bool isBootstrap() const { return options.mode == Mode::Bootstrap; }
    bool ignores(Kind kind) const { return options.ignoredKinds.contains(kind); }
    Objects all(Kind kind) const;
    ObjectPtr singleton(Kind kind) const;
    QStringList poolNames() const;

    /// A config as the generators write it. It is not added yet.
    MachineConfig makeConfig(const QString &name, const QString &role, const QList<GeneratedFile> &files) const;
    void add(MachineConfig config);
    /// Marks these pools as not rendered. In bootstrap mode, that stops every pool in the end.
    void stop(const QStringList &names);
    /// Warns that the names of these pools may not be the cluster's.
    void markInexact(const QStringList &names, const Place &place, const QString &reason);
    void markConfigInexact(const Object &config, const QString &reason);
    void markConfigInexact(const QString &name, const Place &place, const QString &reason);
    /// Only the warning.
    void warnNotExact(const Place &place, const QString &reason);

    ClusterReader cluster;
    const Release &release;
    const RenderOptions &options;
    const Rendering *previous;
    Gates gates;
    Dump dump;
    QList<Pool> pools;
    QList<DraftDefault> drafts; ///< The drafts that are in force in this release.
    Objects kubeletConfigs; ///< The cluster's KubeletConfigs, and those made from PerformanceProfiles.
    QList<PlacedProfile> profiles;
    QHash<QString, std::shared_ptr<const PoolTuning>> tunings; ///< By the pool's name.

    QMap<QString, MachineConfig> made; ///< The configs generated so far, by name.
    QHash<QString, QMap<QString, TemplateValues>> filledFrom; ///< By the name of a template, then by node path.
    QSet<QString> superseded; ///< Configs of the dump that go, or were built again under another name.
    QSet<QString> stoppedPools;
    QHash<QString, QString> inexactPools; ///< The reason, by the pool's name.
    QHash<QString, QString> inexactConfigs;
    Findings findings;
};

/// An entry of `storage.files` with inline contents.
Value inlineFile(const QString &path, const QByteArray &contents, int mode = 0644);

} // namespace slipway
