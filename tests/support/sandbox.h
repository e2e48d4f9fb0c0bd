#pragma once

#include "review/review.h"
#include "support/locations.h"
#include "support/registry.h"

#include <QTemporaryDir>
#include <QTest>

namespace slipway {

/// A temporary folder of files, to be read as a workspace.
class Sandbox
{
public:
    Sandbox(std::initializer_list<std::pair<const char *, QByteArray>> files = {});

    QString path(QAnyStringView below = {}) const;
    void write(QAnyStringView below, const QByteArray &bytes) const;
    /// Empty if the file is not there.
    QByteArray read(QAnyStringView below) const;

    /// Every entry at any depth with its bytes, hidden ones too, for one comparison that shows all.
    QByteArray contents(QAnyStringView below = {}) const;
    /// Makes a symbolic link that leads to `target`.
    void link(QAnyStringView below, const QString &target) const;

    /// With no paths in the request, of the whole folder.
    ClusterPtr cluster(WorkspaceRequest request = {}) const;
    Review review(const WorkspaceRequest &request = {}) const;

private:
    QTemporaryDir m_folder;
};

/// The rule ids in order, with a blank between them, for one comparison that shows all.
QString ruleIds(const Findings &findings);

// Small manifests. `spec` is YAML in flow style.
QByteArray manifest(const QByteArray &apiVersion, const QByteArray &kind, const QByteArray &name,
                    const QByteArray &spec);
/// A ConfigMap or a Secret with one key.
QByteArray dataObject(const QByteArray &kind, const QByteArray &name, const QByteArray &text = "a");
QByteArray featureGate(const QByteArray &spec);
QByteArray machineConfig(const QByteArray &name, const QByteArray &role, const QByteArray &spec);
/// A MachineConfig with `storage.files`, given without their brackets.
QByteArray filesConfig(const QByteArray &name, const QByteArray &role, const QByteArray &files);
QByteArray kubeletConfig(const QByteArray &name, const QByteArray &pool, const QByteArray &settings);
QByteArray customPool(const QByteArray &name);

} // namespace slipway
