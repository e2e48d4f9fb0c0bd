#pragma once

#include "document/field.h"
#include "finding/finding.h"
#include "kube/version.h"
#include "sources/silence.h"

#include <optional>

namespace slipway {

inline constexpr QStringView settingsFileName = u"slipway.yaml";
inline constexpr int settingsFormat = 1;

enum class Topology { Standalone, Hosted };

QString topologyName(Topology topology);
std::optional<Topology> parseTopology(QStringView name);

/// What `slipway.yaml` says. A bad value is reported and left unset.
struct Settings {
    Field document; ///< For positions, and for the drafts, which the engines judge.
    std::optional<Version> release;
    std::optional<Topology> topology;
    QString clusterDns;
    QString butaneFilesDir; ///< Resolved against the file's folder, as are `dump` and `payload`.
    QString dump;
    QString payload;
    QList<Silence> silences;
    QList<Settings> clusters; ///< For each entry of that list, these settings with the entry's laid over them.
    Field entry; ///< In one of those, the entry as it is written.
    Value labels; ///< The same entry's, as text.
    Findings findings;

    QString file() const { return document.place().file; }
};

/// What the file does not set is as in `inherited`, whose silences hold too. Drafts are not inherited.
Settings readSettings(const QString &file, const QByteArray &bytes, const Settings &inherited = {});

} // namespace slipway
