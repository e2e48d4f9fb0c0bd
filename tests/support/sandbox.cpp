#include "support/sandbox.h"

#include "host/disk.h"
#include "host/writing.h"

#include <QDir>

namespace slipway {

Sandbox::Sandbox(std::initializer_list<std::pair<const char *, QByteArray>> files)
{
    for (const auto &[name, bytes] : files)
        write(name, bytes);
}

QString Sandbox::path(QAnyStringView below) const
{
    return below.isEmpty() ? realPath(m_folder.path()) : joinPath(path(), below.toString());
}

void Sandbox::write(QAnyStringView below, const QByteArray &bytes) const
{
    QVERIFY(saveFile(path(below), bytes));
}

QByteArray Sandbox::read(QAnyStringView below) const
{
    return readFile(path(below)).value_or(QByteArray());
}

QByteArray Sandbox::contents(QAnyStringView below) const
{
    QByteArray all;
    for (const DiskEntry &entry : listFolder(path(below)).value_or(QList<DiskEntry>())) {
        const QString name = joinPath(below.toString(), entry.name);
        all += "==> " + name.toUtf8() + '\n';
        if (!entry.isLink)
            all += entry.type == EntryType::Folder ? contents(name) : read(name);
    }
    return all;
}

void Sandbox::link(QAnyStringView below, const QString &target) const
{
    QVERIFY(QDir().mkpath(folderOf(path(below))) && QFile::link(target, path(below)));
}

ClusterPtr Sandbox::cluster(WorkspaceRequest request) const
{
    if (request.paths.isEmpty())
        request.paths = {path()};
    const auto cluster = readCluster(request);
    if (!cluster)
        qFatal("%s", qPrintable(cluster.error()));
    return *cluster;
}

Review Sandbox::review(const WorkspaceRequest &request) const
{
    return slipway::review(cluster(request), {.findsDrift = true});
}

QString ruleIds(const Findings &findings)
{
    QStringList ids;
    for (const Finding &finding : findings)
        ids.append(ruleId(finding.rule));
    return ids.join(u' ');
}

QByteArray manifest(const QByteArray &apiVersion, const QByteArray &kind, const QByteArray &name,
                    const QByteArray &spec)
{
    return "---\napiVersion: " + apiVersion + "\nkind: " + kind + "\nmetadata:\n  name: " + name + "\nspec: " + spec
        + '\n';
}

QByteArray dataObject(const QByteArray &kind, const QByteArray &name, const QByteArray &text)
{
    return "---\napiVersion: v1\nkind: " + kind + "\nmetadata:\n  name: " + name
        + (kind == "Secret" ? "\nstringData:" : "\ndata:") + " {text: " + text + "}\n";
}

QByteArray featureGate(const QByteArray &spec)
{
    return manifest("config.openshift.io/v1", "FeatureGate", "cluster", spec);
}

QByteArray machineConfig(const QByteArray &name, const QByteArray &role, const QByteArray &spec)
{
    return manifest("machineconfiguration.openshift.io/v1", "MachineConfig",
                    name + "\n  labels: {" + labels::role + ": " + role + '}', spec);
}

QByteArray filesConfig(const QByteArray &name, const QByteArray &role, const QByteArray &files)
{
    return machineConfig(name, role, "{config: {ignition: {version: 3.4.0}, storage: {files: [" + files + "]}}}");
}

QByteArray kubeletConfig(const QByteArray &name, const QByteArray &pool, const QByteArray &settings)
{
    return manifest("machineconfiguration.openshift.io/v1", "KubeletConfig", name,
                    "\n  machineConfigPoolSelector: {matchLabels: {" + (labels::poolPrefix + pool)
                        + ": ''}}\n  kubeletConfig: " + settings);
}

QByteArray customPool(const QByteArray &name)
{
    return manifest("machineconfiguration.openshift.io/v1", "MachineConfigPool",
                    name + "\n  labels: {" + labels::poolPrefix + name + ": ''}",
                    "{machineConfigSelector: {matchExpressions: [{key: " + QByteArray(labels::role)
                        + ", operator: In, values: [worker, " + name + "]}]}}");
}

} // namespace slipway
