// The keys follow pkg/manifests/types.go of openshift/cluster-monitoring-operator, on the branch of each release.
#include "document/datafile.h"
#include "document/fix.h"
#include "document/reader.h"
#include "mistakes/checks.h"

#include <algorithm>

namespace slipway {
namespace {

/// A key has `any`, `flag`, the release that brought it, or the keys below it. A list has the keys of its items.
const Value &monitoringKeys()
{
    static const Value keys = readDataFile(R"(
caseCountsSince: "4.19"
limited: &limited
  resources: &resources {limits: any, requests: any, claims: any}
  topologySpreadConstraints: any
placed: &placed
  <<: *limited
  nodeSelector: any
  tolerations: {key: any, operator: any, value: any, effect: any, tolerationSeconds: any}
logged: &logged {<<: *placed, logLevel: any}
stored: &stored {<<: *logged, volumeClaimTemplate: {apiVersion: any, kind: any, metadata: any, spec: any, status: any}}
alerting: &alerting
  <<: *stored
  retention: any
  additionalAlertmanagerConfigs: {apiVersion: any, bearerToken: any, pathPrefix: any, scheme: any, staticConfigs: any,
    timeout: any, tlsConfig: {ca: any, cert: any, key: any, serverName: any, insecureSkipVerify: flag}}
prometheus: &prometheus
  <<: *alerting
  externalLabels: any
  queryLogFile: any
  retentionSize: any
  remoteWrite: {authorization: any, basicAuth: any, bearerTokenFile: any, headers: any, messageVersion: "5.0",
    metadataConfig: any, name: any, oauth2: any, proxyUrl: any, queueConfig: any, remoteTimeout: any, sendExemplars: flag,
    sigv4: any, tlsConfig: any, url: any, writeRelabelConfigs: any}
switch: &switch {enabled: flag}
openshift-monitoring/cluster-monitoring-config:
  alertmanagerMain: {<<: *stored, enabled: flag, enableUserAlertmanagerConfig: flag, secrets: any}
  enableUserWorkload: flag
  http: {httpProxy: any, httpsProxy: any, noProxy: any}
  k8sPrometheusAdapter: {<<: *placed, audit: any, dedicatedServiceMonitors: *switch}
  kubeStateMetrics: {<<: *placed, additionalResourceLabels: "5.0"}
  metricsServer: {<<: *placed, audit: any, verbosity: "4.20"}
  monitoringPlugin: *placed
  nodeExporter:
    collectors: {buddyinfo: *switch, cpufreq: *switch, ksmd: *switch, mountstats: *switch, netdev: *switch,
      netclass: {enabled: flag, useNetlink: flag}, processes: *switch, systemd: {enabled: flag, units: any},
      tcpstat: *switch, ethtool: "4.22", dmMultipath: "5.0", interrupts: "5.0", nvmeSubsystem: "5.0", softirqs: "5.0",
      zoneinfo: "5.0"}
    ignoredNetworkDevices: any
    maxProcs: any
    resources: *resources
  openshiftStateMetrics: *placed
  prometheusK8s: {<<: *prometheus, collectionProfile: any, enforcedBodySizeLimit: any}
  prometheusOperator: *logged
  prometheusOperatorAdmissionWebhook: *limited
  telemeterClient: {<<: *placed, clusterID: any, enabled: flag, telemeterServerURL: any, token: any}
  thanosQuerier: {<<: *logged, enableCORS: flag, enableRequestLogging: flag}
  userWorkload: {rulesWithoutLabelEnforcementAllowed: flag}
openshift-user-workload-monitoring/user-workload-monitoring-config:
  alertmanager: {<<: *stored, enabled: flag, enableAlertmanagerConfig: flag, secrets: any}
  namespacesWithoutLabelEnforcement: any
  prometheus: {<<: *prometheus, enforcedLabelLimit: any, enforcedLabelNameLengthLimit: any, enforcedSampleLimit: any,
    enforcedLabelValueLengthLimit: any, enforcedTargetLimit: any, evaluationInterval: any, scrapeInterval: any}
  prometheusOperator: *logged
  thanosRuler: {<<: *alerting, evaluationInterval: any}
)"_ba);
    return keys;
}

bool isForAnotherTool(const QByteArray &text)
{
    return text.contains("{{") || text.contains("${");
}

struct MonitoringChecker {
    Field text; ///< `config.yaml`.
    Version release;
    Findings findings;

    /// The finding lies on the key `config.yaml`, since its text may be written in any of YAML's styles.
    void report(Position position, const QString &cause, const QString &remedy, Severity severity = Severity::Error)
    {
        const Finding finding(Rule::MonitoringConfigInvalid, text.place(),
                              phrase(u"In line %1 of this text, %2. %3", position.line, cause, remedy));
        findings.append(finding.as(severity));
    }

    void refuse(Position position, const QString &cause, const QString &remedy)
    {
        report(position, cause + u", so the monitoring operator refuses all of it"_s, remedy);
    }

    void checkUnknown(const Field &member, const Value &known, const Value &above)
    {
        const QByteArray key = member.key();
        QStringList names;
        QString remedy = above[key].exists() ? u"Move it one level up."_s : QString();
        for (const auto &[name, below] : known.members()) {
            names.append(toText(name));
            if (remedy.isEmpty() && below[key].exists())
                remedy = phrase(u"Move it under the key that it is meant for, such as %1.", name);
        }
        const qsizetype miscased = names.indexOf(toText(key), 0, Qt::CaseInsensitive);
        const Version caseCountsSince = *leadingVersion(monitoringKeys()["caseCountsSince"].toString());
        if (miscased >= 0 && release < caseCountsSince) {
            report(member->position(),
                   phrase(u"%1 is in the wrong case, which %2 refuses", key, caseCountsSince.toString()),
                   phrase(u"Write %1.", names[miscased]), Severity::Warning);
            return;
        }
        if (const QString guess = didYouMean(toText(key), names).trimmed(); remedy.isEmpty())
            remedy = guess.isEmpty() ? u"Remove it."_s : guess;
        refuse(member->position(), phrase(u"there is no setting %1", pathToText(member.path())), remedy);
    }

    void checkType(const Field &member, const Value &known)
    {
        if (!member->isSet() || isForAnotherTool(member->utf8()))
            return;
        if (known.isMap() && !member->isMap() && !member->isList())
            refuse(member->position(), phrase(u"%1 has a value in place of settings", pathToText(member.path())),
                   u"Write its settings below it."_s);
        else if (known.utf8() == "flag" && !member->isBool())
            refuse(member->position(), phrase(u"%1 is not a boolean", pathToText(member.path())),
                   u"Write true or false, without quotes."_s);
    }

    void checkKeys(const Field &field, const Value &known, const Value &above = {})
    {
        for (const Field &item : field.items())
            checkKeys(item, known, above);
        for (const Field &member : field.members()) {
            const Value &below = known[member.key()];
            checkType(member, below);
            if (!below.exists() && !isForAnotherTool(member.key()))
                checkUnknown(member, known, above);
            else if (below.isMap())
                checkKeys(member, below, known);
            else if (const auto since = leadingVersion(below.toString()); since && release < *since)
                refuse(member->position(),
                       phrase(u"%1 is unknown before %2", pathToText(member.path()), since->toString()),
                       u"Remove it for this release."_s);
        }
    }

    void check(const Value &known)
    {
        const ParsedText parsed = parseDocuments(text->utf8());
        const ParsedDocument document = parsed.documents.value(0);
        const Findings errors = errorsOf(parsed.findings);
        if (isForAnotherTool(text->utf8())) {
            // Only a text that already reads as settings can be judged before it is filled in.
            if (errors.isEmpty() && !text->utf8().contains("{{"))
                checkKeys({document.root, {}, {}}, known);
            return;
        }
        if (!errors.isEmpty())
            refuse(errors.first().place.position, u"the YAML is broken"_s, u"Correct it."_s);
        else if (document.root.isSet() && !document.root.isMap())
            refuse({1, 1}, u"there is no mapping of settings"_s, u"Write one."_s);
        else
            checkKeys({document.root, {}, {}}, known);
        for (const Finding &warning : document.warnings) {
            if (warning.rule == Rule::YamlDuplicateKey)
                refuse(warning.place.position, u"a key comes twice"_s, u"Merge the two."_s);
        }
    }
};

} // namespace

Findings checkMonitoringConfigs(const ClusterReader &cluster, Version release)
{
    Findings findings;
    for (const auto &[id, known] : monitoringKeys().members()) {
        const QStringList parts = toText(id).split(u'/');
        const ObjectPtr config = parts.size() == 2 ? cluster.find(kinds::configMap, parts[1], parts[0]) : nullptr;
        if (!config || !config->isUsers())
            continue;
        const Field data = config->field()["data"];
        if (!data->isZero() && !data["config.yaml"]->exists()) {
            const Finding misnamed(Rule::MonitoringConfigInvalid, data.members().value(0, data).place(),
                                   u"The monitoring operator reads only the key config.yaml, so none of this applies. "
                                   u"Rename the key."_s);
            findings.append(misnamed.as(Severity::Warning));
        }
        MonitoringChecker checker{data["config.yaml"], release};
        checker.check(known);
        findings += checker.findings;
    }
    return findings;
}

} // namespace slipway
