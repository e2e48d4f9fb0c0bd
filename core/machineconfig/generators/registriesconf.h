#pragma once

#include "document/field.h"
#include "finding/finding.h"
#include "finding/phrase.h"

// The entries of /etc/containers/registries.conf. A scope is a registry, a repository in one, or `*.domain`.
namespace slipway {

enum class PullBy { Digest, Tag };

/// One source with its mirrors, as an object lists them.
struct MirrorList {
    Field entry;
    PullBy pullBy = PullBy::Digest;

    QString source() const { return entry.value()["source"].toString(); }
    QStringList mirrors() const { return entry.value()["mirrors"].toStrings(); }
    bool neverContactsSource() const { return entry.value()["mirrorSourcePolicy"].utf8() == "NeverContactSource"; }
};

struct Mirror {
    QString location;
    PullBy pullBy = PullBy::Digest;
    bool isInsecure = false;
};

struct Registry {
    QString scope;
    QList<Mirror> mirrors;
    bool isInsecure = false;
    bool isBlocked = false;
};

bool isInsideScope(const QString &inner, const QString &outer);
bool isInsideAny(const QString &inner, const QStringList &outers);

Findings checkMirrorLists(const QList<MirrorList> &lists);
Findings checkScopes(const Field &list);

Result<QList<Registry>> buildRegistries(const QList<MirrorList> &lists, const QStringList &blocked,
                                        const QStringList &insecure);
QByteArray registriesText(const QList<Registry> &registries);

/// Whether the text has the form `host[:port][/path]`.
bool isRepository(const QString &text);
bool isWildcard(const QString &scope);

} // namespace slipway
