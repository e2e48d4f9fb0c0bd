#pragma once

#include "cluster/cluster.h"

namespace slipway {

struct SchemaValidation;

/// Why a verdict does not cover something.
enum class GapReason {
    NoSchema,
    RulesNotRun, ///< Its fields were checked, but not by every rule that the cluster has.
    NotBuilt,
    NotApplied,
    Unfilled,
    Unused,
    Unread,
    NotModelled, ///< Slipway cannot work out what it, or a change of it, does to nodes.
};

/// As JSON spells it, such as "no-schema".
QString reasonName(GapReason reason);

/// Something that the user handed over and Slipway did not look into.
struct Gap {
    GapReason reason = GapReason::NoSchema;
    Place place; ///< The first, if it stands for several objects.
    QString kind; ///< Of those objects. Empty for a file or a folder.
    qsizetype count = 1;
    bool isInPolicy = false; ///< The Policy around it is whole, so an export lacks nothing.

    /// Such as "7 Certificates have no schema" or "the Helm chart shop was not built".
    QString describe() const;
    /// How to get it checked.
    QString remedy() const;
};

/// How much of the user's input a verdict covers. No `silence` changes it.
struct Coverage {
    qsizetype objects = 0; ///< The user's own, with the installer's files.
    qsizetype checked = 0; ///< Those that a schema was applied to.
    QList<Gap> unchecked;

    /// Only then may a verdict be green.
    bool isComplete() const { return unchecked.isEmpty(); }
    /// Whether a source is unread, unfilled or not built, so that objects may be missing.
    bool missesSources() const;
    /// Such as "113 of 120 objects checked".
    QString describeCounts() const;
    /// The same with the first few gaps: "113 of 120 objects checked; 7 Certificates have no schema".
    QString describe() const;
};

/// The files and objects that were left out, or whose content was not applied.
QList<Gap> gapsInSources(const Cluster &cluster);

/// `findings` tell which objects admission left undecided.
Coverage coverageOf(const Cluster &cluster, const SchemaValidation &schemas, const Findings &findings);

} // namespace slipway
