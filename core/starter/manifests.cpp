#include "starter/parts.h"

#include "document/yamlwriter.h"
#include "ignition/dataurl.h"
#include "machineconfig/machineconfig.h"

namespace slipway {
namespace {

constexpr QStringView poolText = uR"(# A node joins this pool when it gets the label below.
apiVersion: machineconfiguration.openshift.io/v1
kind: MachineConfigPool
metadata:
  name: "%1"
  labels:
    pools.operator.machineconfiguration.openshift.io/%1: ""
spec:
  machineConfigSelector:
    matchExpressions:
      - key: machineconfiguration.openshift.io/role
        operator: In
        values: [worker, "%1"]
  nodeSelector:
    matchLabels:
      node-role.kubernetes.io/%1: ""
)";

QByteArray chronyConfigFor(const QString &role, const QStringList &servers)
{
    QByteArray text;
    for (const QString &server : servers)
        text += "server " + server.toUtf8() + " iburst\n";
    text += "driftfile /var/lib/chrony/drift\nmakestep 1.0 3\nrtcsync\n";
    const Value file = Value::map({{"path", "/etc/chrony.conf"},
                                   {"mode", 0644},
                                   {"overwrite", true},
                                   {"contents", Value::map({{"source", toDataUrl(text, generatorEncoding())}})}});
    const Value config = Value::map(
        {{"ignition", Value::map({{"version", "3.4.0"}})}, {"storage", Value::map({{"files", Value::list({file})}})}});
    return toOrderedYaml(machineConfigManifest(phrase(u"99-%1-chrony", role), role, Value::map({{"config", config}})));
}

} // namespace

QList<FileToWrite> starterManifests(const ClusterOutline &outline)
{
    QList<FileToWrite> files;
    const bool hasWorkers = outline.workerCount() > 0;
    if (!outline.timeServers.isEmpty()) {
        QByteArray text = "# To edit the file as text, put the cursor on its source and press F2.\n"
            + chronyConfigFor(u"master"_s, outline.timeServers);
        if (hasWorkers)
            text += "---\n" + chronyConfigFor(u"worker"_s, outline.timeServers);
        files.append({u"time-servers.yaml"_s, text});
    }
    for (const QString &pool : hasWorkers ? outline.pools : QStringList())
        files.append({phrase(u"pool-%1.yaml", pool), phrase(poolText, pool).toUtf8()});
    return files;
}

} // namespace slipway
