#include "support/changes.h"

#include <QProcess>

namespace slipway {

QByteArray workerFileConfig(const QByteArray &name, const QByteArray &path, const QByteArray &text)
{
    return machineConfig(name, "worker",
                         "\n  config:\n    ignition: {version: 3.4.0}\n    storage: {files: [{path: '" + path
                             + "', mode: 420,\n      contents: {source: 'data:," + text.toPercentEncoding() + "'}}]}");
}

QByteArray disruptionPolicy(const QByteArray &policy)
{
    return manifest("operator.openshift.io/v1", "MachineConfiguration", "cluster",
                    "{managementState: Managed, nodeDisruptionPolicy: " + policy + '}');
}

QByteArray nodeWithRole(const QByteArray &name, const QByteArray &role, const QByteArray &rest)
{
    return "---\napiVersion: v1\nkind: Node\nmetadata:\n  name: " + name + "\n  labels:\n    node-role.kubernetes.io/"
        + role + ": ''\n" + rest + '\n';
}

QByteArray workerPool(const QByteArray &fields)
{
    return manifest(
        "machineconfiguration.openshift.io/v1", "MachineConfigPool",
        "worker\n  labels: {" + QByteArray(labels::poolPrefix) + "worker: '', " + labels::builtInPool + ": ''}",
        "{machineConfigSelector: {matchLabels: {" + QByteArray(labels::role)
            + ": worker}}, nodeSelector: {matchLabels: {node-role.kubernetes.io/worker: ''}}, " + fields + '}');
}

QByteArray workerProfile(const QByteArray &fields)
{
    return manifest("performance.openshift.io/v2", "PerformanceProfile", "fast",
                    "{nodeSelector: {node-role.kubernetes.io/worker: ''}, " + fields + '}');
}

QByteArray compressibleDraft()
{
    return R"(format: 1
release: "4.20"
draftDefaults:
  - release: "4.21"
    kubelet:
      systemReservedCgroup: /system.slice
      enforceNodeAllocatable: [pods, system-reserved-compressible]
    pin: {required: true, honoured: true}
)";
}

QByteArray git(const Sandbox &sandbox, const char *words)
{
    QProcessEnvironment environment;
    environment.insert(u"PATH"_s, qEnvironmentVariable("PATH"));
    environment.insert(u"GIT_CONFIG_NOSYSTEM"_s, u"1"_s);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(sandbox.path());
    process.start(u"git"_s, phrase(u"-c user.name=Test -c user.email=test@example.com %1", words).split(u' '));
    if (!process.waitForFinished() || process.exitCode() != 0)
        qFatal("git %s failed: %s", words, process.readAllStandardError().constData());
    return process.readAllStandardOutput();
}

void commitAll(const Sandbox &sandbox)
{
    git(sandbox, "init --quiet --initial-branch=main");
    git(sandbox, "add --all");
    git(sandbox, "commit --quiet --allow-empty --message=change");
}

} // namespace slipway
