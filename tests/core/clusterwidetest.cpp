#include "impact/changetext.h"
#include "impact/impact.h"
#include "machineconfig/generators/generators.h"
#include "machineconfig/nodefiles.h"
#include "support/changes.h"

namespace slipway {
namespace {

QByteArray configNamedCluster(const QByteArray &kind, const QByteArray &spec)
{
    return manifest("config.openshift.io/v1", kind, "cluster", spec);
}

QByteArray proxyWithout(const QByteArray &noProxy, const QByteArray &address = "http://proxy:3128")
{
    return configNamedCluster("Proxy", "\n  httpProxy: " + address + "\n  noProxy: '" + noProxy + "'");
}

QByteArray networkOperator(const QByteArray &spec)
{
    return manifest("operator.openshift.io/v1", "Network", "cluster", spec);
}

QByteArray hostedClusterWith(const QByteArray &configuration)
{
    return manifest("hypershift.openshift.io/v1beta1", "HostedCluster", "a", "{configuration: " + configuration + '}');
}

QByteArray ipsecMode(const QByteArray &mode)
{
    return networkOperator("{defaultNetwork: {ovnKubernetesConfig: {ipsecConfig: {mode: " + mode + "}}}}");
}

/// The smallest text that passes for a certificate.
QByteArray pemOf(char filler)
{
    return "-----BEGIN CERTIFICATE-----\n" + QByteArray("\x30\x81\x80" + QByteArray(128, filler)).toBase64()
        + "\n-----END CERTIFICATE-----\n";
}

QByteArray bundleMap(const QByteArray &name, QByteArray text)
{
    return "---\n{apiVersion: v1, kind: ConfigMap, metadata: {name: " + name
        + ", namespace: openshift-config}, data: {ca-bundle.crt: \"" + text.replace('\n', "\\n") + "\"}}\n";
}

QByteArray dumpedFile(QLatin1StringView path, const QByteArray &text)
{
    return "{path: " + QByteArray(path.data(), path.size()) + ", contents: {source: 'data:," + text.toPercentEncoding()
        + "'}}";
}

/// The MachineConfigs alone, of a cluster behind a proxy and with two trust bundles.
QByteArray dumpBehindProxy()
{
    const auto own = [](const QByteArray &name, const QByteArray &role, const QByteArray &files) {
        return "---\n{apiVersion: machineconfiguration.openshift.io/v1, kind: MachineConfig, metadata: {name: " + name
            + ", labels: {machineconfiguration.openshift.io/role: " + role
            + "}, annotations: {machineconfiguration.openshift.io/generated-by-controller-version: a}},"
              " spec: {osImageURL: os.example.com/a, config: {ignition: {version: 3.4.0}, storage: {files: ["
            + files + "]}}}}\n";
    };
    const QByteArray files =
        dumpedFile(nodePaths::proxy,
                   "# ours\nHTTP_PROXY=http://proxy:3128\nNO_PROXY=.a.com,.cluster.local,.svc,10.128.0.0/14,"
                   "10.9.0.0/16,127.0.0.1,172.30.0.0/16,192.0.2.0/24,api-int.lab,localhost\n")
        + ',' + dumpedFile(nodePaths::trustBundle, pemOf('a') + pemOf('b')) + ','
        + dumpedFile("/etc/kubernetes/apiserver-url.env"_L1, "A_HOST='api-int.lab'\nA_PORT='6443'\n");
    QByteArray dump = own("rendered-worker-a", "none", {});
    for (const QByteArray &role : {"master"_ba, "worker"_ba}) {
        dump += own("00-" + role, role, files) + own("01-" + role + "-container-runtime", role, {})
            + own("01-" + role + "-kubelet", role, dumpedFile(nodePaths::kubeletConf, "maxPods: 250\n"));
    }
    return dump;
}

QByteArray installConfigWith(const QByteArray &rest)
{
    return "apiVersion: v1\nmetadata: {name: lab}\nbaseDomain: example.com\n" + rest + '\n';
}

struct WideChange {
    WideChange(const QByteArray &before, const QByteArray &after, const QByteArray &dump = {},
               Version release = {4, 22})
    {
        const char *name = before.contains("baseDomain") ? "/install-config.yaml" : "/a.yaml";
        sandbox.write("cluster/dump.yaml", dump);
        const auto side = [&](const QByteArray &folder, const QByteArray &text) {
            sandbox.write(QByteArray(folder + name), text);
            return renderedOf(sandbox.cluster({.paths = {sandbox.path(folder)},
                                               .release = release,
                                               .dump = dump.isEmpty() ? QString() : sandbox.path("cluster")}));
        };
        impact = impactOf(side("old", before), side("new", after));
    }

    const Transition &worker() const { return impact.pool(u"worker")->transition; }
    Result<QByteArray> newText(const QString &path) const { return contentsOf(nodeEntriesOf(worker().after)[path]); }

    /// The last part of each changed name.
    QString changed() const
    {
        QStringList names;
        for (const NodeChange &change : worker().changes)
            names.append(change.name.section(u'/', -1));
        return names.join(u' ');
    }

    Sandbox sandbox;
    Impact impact;
};

} // namespace

class ClusterWideTest : public QObject
{
    Q_OBJECT

private slots:
    void aSettingChangesTheFilesThatAreFilledFromIt_data();
    void aSettingChangesTheFilesThatAreFilledFromIt();
    void aHostedProxyChangesItsFileAndWhatHyperShiftHashes();
    void everyReleaseRebootsForAFirstProxy();
    void aDumpStaysExactWhileItsSettingsAreRestated();
    void whatADumpHasAndTheChangeRemovesGoesFromTheNodes();
    void anUnknownTextIsShownAsItsValuesAndNeverPrinted();
    void aUsersOwnTextHidesTheChange();
    void theOperatorsRefusalsAreFindings();
    void onlySomeConfigMapsShapeNodes();
};

void ClusterWideTest::aSettingChangesTheFilesThatAreFilledFromIt_data()
{
    QTest::addColumn<QByteArray>("before");
    QTest::addColumn<QByteArray>("after");
    QTest::addColumn<QString>("changed");
    QTest::addColumn<QString>("field");
    const auto pods = [](const QByteArray &cidr) {
        return proxyWithout("a") + configNamedCluster("Network", "{clusterNetwork: [{cidr: " + cidr + "}]}");
    };
    const auto metal = [](const QByteArray &ingress) {
        return installConfigWith("platform: {baremetal: {apiVIPs: [192.0.2.5], ingressVIPs: [" + ingress + "]}}");
    };
    QTest::newRow("noProxy loses an entry")
        << proxyWithout("a,b") << proxyWithout("a") << u"proxy.env"_s << u"spec.noProxy"_s;
    QTest::newRow("noProxy in another order") << proxyWithout("a,b") << proxyWithout("b,a") << QString() << QString();
    QTest::newRow("pod network") << pods("10.128.0.0/14") << pods("10.128.0.0/13") << u"proxy.env"_s
                                 << u"spec.clusterNetwork[0].cidr"_s;
    QTest::newRow("MTU") << networkOperator("{migration: {mtu: {machine: {to: 9000}}}}")
                         << networkOperator("{migration: {mtu: {machine: {to: 8000}}}}") << u"mtu-migration.service"_s
                         << u"spec.migration.mtu"_s;
    QTest::newRow("IPsec") << ipsecMode("Disabled") << ipsecMode("External") << u"ipsecenabler.service extensions"_s
                           << u"spec.defaultNetwork.ovnKubernetesConfig.ipsecConfig.mode"_s;
    QTest::newRow("IPsec's mode") << ipsecMode("External") << ipsecMode("Full") << QString() << QString();
    QTest::newRow("VIP at install") << metal("192.0.2.6") << metal("192.0.2.7")
                                    << u"coredns.yaml keepalived.yaml Corefile.tmpl resolv-prepender.sh "
                                       "nodeip-configuration.service"_s
                                    << u"platform.baremetal.ingressVIPs"_s;
    QTest::newRow("pull secret at install")
        << installConfigWith(R"(pullSecret: '{"a": "b c"}')") << installConfigWith(R"(pullSecret: '{"a": "bc"}')")
        << u"config.json"_s << u"pullSecret"_s;
    QTest::newRow("hosted TLS") << hostedClusterWith("{}")
                                << hostedClusterWith("{apiServer: {tlsSecurityProfile: {type: Modern}}}")
                                << u"kubelet.conf criometricsproxy.yaml"_s
                                << u"spec.configuration.apiServer.tlsSecurityProfile"_s;
}

void ClusterWideTest::aSettingChangesTheFilesThatAreFilledFromIt()
{
    QFETCH(QByteArray, before);
    QFETCH(QByteArray, after);
    QFETCH(QString, changed);
    QFETCH(QString, field);
    const WideChange step(before, after);
    QCOMPARE(step.changed(), changed);
    QCOMPARE(step.worker().isChanged, !changed.isEmpty());
    for (const NodeChange &change : step.worker().changes) {
        QCOMPARE(change.source.place.field, field);
        QVERIFY(!change.source.isOld);
    }
}

void ClusterWideTest::aHostedProxyChangesItsFileAndWhatHyperShiftHashes()
{
    const WideChange step(hostedClusterWith("{proxy: {httpProxy: 'http://a'}}"),
                          hostedClusterWith("{proxy: {httpProxy: 'http://b'}}"));
    QCOMPARE(step.changed(), u"proxy.env proxy"_s);
    QCOMPARE(step.worker().changes.first().source.place.field, u"spec.configuration.proxy.httpProxy"_s);
}

void ClusterWideTest::everyReleaseRebootsForAFirstProxy()
{
    for (const Version release : coveredReleases()) {
        const WideChange step({}, proxyWithout("*"), {}, release);
        QVERIFY(step.worker().reboots());
        QCOMPARE(step.worker().changesOf(NodeChange::Subject::Unit).size(), 8);
        QCOMPARE(step.newText(nodePaths::proxy).value_or(""), "HTTP_PROXY=http://proxy:3128\nNO_PROXY=*\n");
    }
}

void ClusterWideTest::aDumpStaysExactWhileItsSettingsAreRestated()
{
    const QByteArray restated = proxyWithout("10.9.0.0/16,.a.com") + "  trustedCA: {name: corp}\n"
        + bundleMap("corp", pemOf('b')) + networkOperator("{disableNetworkDiagnostics: true}");
    const WideChange same({}, restated, dumpBehindProxy());
    QCOMPARE(same.changed(), QString());
    QVERIFY(same.worker().after.isExact);
    QCOMPARE(same.worker().after.renderedName.get(), same.worker().before.renderedName.get());

    const WideChange rotated(restated,
                             QByteArray(restated).replace(bundleMap("corp", pemOf('b')), bundleMap("corp", pemOf('c'))),
                             dumpBehindProxy());
    QCOMPARE(rotated.newText(nodePaths::trustBundle).value_or(""), pemOf('a') + pemOf('c'));
    QVERIFY(!rotated.worker().reboots());
    QVERIFY(!rotated.worker().after.isExact);
    QCOMPARE(ruleIds(rotated.impact.after.rendering.findings), u"render-not-exact"_s);
}

void ClusterWideTest::whatADumpHasAndTheChangeRemovesGoesFromTheNodes()
{
    const QByteArray before = proxyWithout(".a.com,10.9.0.0/16");
    const WideChange entry(before, proxyWithout(".a.com"), dumpBehindProxy());
    QCOMPARE(entry.newText(nodePaths::proxy).value_or(""),
             "# ours\nHTTP_PROXY=http://proxy:3128\nNO_PROXY=.a.com,.cluster.local,.svc,10.128.0.0/14,127.0.0.1,"
             "172.30.0.0/16,192.0.2.0/24,api-int.lab,localhost\n");
    const WideChange whole(before, {}, dumpBehindProxy());
    QCOMPARE(whole.newText(nodePaths::proxy).value_or(""), "# ours\n");
    QVERIFY(whole.worker().reboots());
}

void ClusterWideTest::anUnknownTextIsShownAsItsValuesAndNeverPrinted()
{
    const auto behind = [](const QByteArray &address) {
        return installConfigWith("platform: {vsphere: {}}\nproxy: {httpProxy: '" + address + "'}");
    };
    const WideChange step(behind("http://ann:hunter2@one"), behind("http://ann:hunter2@two"));
    QCOMPARE(step.changed(), u"proxy.env resolv-prepender.sh"_s);
    const NodeChange &script = step.worker().changes.last();
    QVERIFY(!step.newText(script.name));
    QVERIFY(textOfChange(script, Secrets::Revealed).texts[1].contains(u"httpProxy: http://ann:hunter2@two"));
    QVERIFY(!textOfChange(script, Secrets::Masked).texts[1].contains(u"hunter2"));
    QVERIFY(nodeEntriesOf(step.worker().after).contains(u"/etc/kubernetes/disabled-manifests/coredns.yaml"_s));
}

void ClusterWideTest::aUsersOwnTextHidesTheChange()
{
    const QByteArray own = workerFileConfig("50-a", "/etc/kubernetes/manifests/criometricsproxy.yaml", "mine");
    const WideChange step(own, own + configNamedCluster("APIServer", "{tlsSecurityProfile: {type: Modern}}"));
    QCOMPARE(step.changed(), u"kubelet.conf"_s);
}

void ClusterWideTest::theOperatorsRefusalsAreFindings()
{
    const auto findingsOf = [](const QByteArray &text) { return WideChange({}, text).impact.after.rendering.findings; };
    const QByteArray naming = configNamedCluster("Proxy", "{trustedCA: {name: corp}}");
    QCOMPARE(ruleIds(findingsOf(naming + bundleMap("corp", pemOf('a')))), QString());
    QCOMPARE(ruleIds(findingsOf(bundleMap("corp", "no certificate"))), QString());
    QCOMPARE(ruleIds(findingsOf(naming)), u"template-input-invalid"_s);
    QVERIFY(hasErrors(findingsOf(naming + bundleMap("corp", "no certificate"))));
    QVERIFY(hasErrors(findingsOf(bundleMap("user-ca-bundle", pemOf('a').remove(40, 8)))));
}

void ClusterWideTest::onlySomeConfigMapsShapeNodes()
{
    const Sandbox sandbox{
        {"a.yaml", bundleMap("corp", pemOf('a')) + bundleMap("app", "a").replace("openshift-config", "shop")}};
    const Objects maps = sandbox.cluster()->all(kinds::configMap);
    QVERIFY(shapesNodes(*maps[0]));
    QVERIFY(!shapesNodes(*maps[1]));
    QVERIFY(!shapesNodes(kinds::configMap));
    QVERIFY(shapesNodes(kinds::proxy));
}

const Registered<ClusterWideTest> clusterWideTest;

} // namespace slipway

#include "clusterwidetest.moc"
