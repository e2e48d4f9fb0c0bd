#include "assist/assist.h"
#include "document/encoding.h"
#include "installer/addresses.h"
#include "machineconfig/provenance.h"
#include "starter/starter.h"
#include "support/sandbox.h"

#include <QRandomGenerator>

namespace slipway {
namespace {

/// A valid file, but for the keys in `changes`, which is a mapping without its braces.
QByteArray installConfigChanged(const QByteArray &changes = {})
{
    const QList<std::pair<QByteArray, QByteArray>> usual{
        {"apiVersion", "v1"},
        {"metadata", "{name: lab}"},
        {"baseDomain", "example.com"},
        {"platform", "{none: {}}"},
        {"pullSecret", R"('{"auths": {"a.example.com": {"auth": "dTpw"}}}')"},
        {"sshKey", "ssh-rsa AAAAB3NzaC1yc2EAAAABAwAAAAEH me"},
    };
    QByteArray text;
    for (const auto &[key, value] : usual) {
        if (!('\n' + changes).contains('\n' + key + ':'))
            text += key + ": " + value + '\n';
    }
    return text + changes + '\n';
}

/// The fields of the errors, and those of the warnings with a ~ before them.
QString faultyFields(const Findings &findings)
{
    QStringList fields;
    for (const Finding &finding : findings) {
        if (finding.severity != Severity::Note)
            fields.append(finding.isError() ? finding.place.field : u'~' + finding.place.field);
    }
    return fields.join(u' ');
}

QList<ClusterOutline> everyOutline()
{
    using Platform = ClusterOutline::Platform;
    using Size = ClusterOutline::Size;
    const ClusterOutline base = withUsualAddresses({.name = u"lab"_s,
                                                    .region = u"eu-west-1"_s,
                                                    .vcenter = u"vcenter.example.com"_s,
                                                    .installationDisk = u"/dev/sda"_s});
    QList<ClusterOutline> outlines;
    for (const Platform platform : {Platform::BareMetal, Platform::VSphere, Platform::Aws, Platform::None}) {
        for (const Size size : {Size::Standard, Size::Compact, Size::SingleNode}) {
            for (const bool wantsAgent : {true, false}) {
                ClusterOutline outline = base;
                outline.platform = platform;
                outline.size = size;
                outline.wantsAgent = wantsAgent;
                outlines.append(outline);
                outline.controlPlaneNodes = wantsAgent ? 5 : 4;
                outline.proxy = u"http://proxy.example.com:3128"_s;
                outline.noProxy = {u".example.com"_s};
                outline.mirror = u"mirror.example.com:5000"_s;
                outline.timeServers = {u"ntp.example.com"_s};
                outline.pools = {u"infra"_s};
                outlines.append(outline);
            }
        }
    }
    return outlines << ClusterOutline{.name = u"lab"_s, .topology = Topology::Hosted};
}

} // namespace

class InstallTest : public QObject
{
    Q_OBJECT

private slots:
    void eachFaultIsFoundAtItsField_data();
    void eachFaultIsFoundAtItsField();
    void theFactsCoverEveryRelease() { QCOMPARE(installer::knownReleases(), coveredReleases()); }
    void theSearchForOverlapsAgreesWithComparingAll();
    void aGeneratedConfigComesFromItsField();
    void generatedObjectsOutliveAnEditOfAnotherFile();
    void aQuickFixMendsItsFinding_data();
    void aQuickFixMendsItsFinding();
    void keysAndValuesAreCompletedForTheRelease();
    void everyNewWorkspaceValidates_data();
    void everyNewWorkspaceValidates();
};

void InstallTest::eachFaultIsFoundAtItsField_data()
{
    QTest::addColumn<QString>("release");
    QTest::addColumn<QByteArray>("changes");
    QTest::addColumn<QString>("fields");
    const auto row = [](const char *name, const char *release, const char *changes, const char *fields) {
        QTest::newRow(name) << toText(release) << QByteArray(changes) << toText(fields);
    };
    row("a number where text belongs", "4.22", "metadata: {name: 2024}", "");
    row("a key twice", "4.18", "fips: false\nfips: false", "fips");
    row("a key in two cases", "4.22", "FIPS: true\nfips: false", "~FIPS");
    row("a key of a later release", "4.18", "arbiter: {replicas: 1}", "~arbiter");
    row("no follow-up to a wrong type", "4.22", "platform: none", "platform");
    row("two platforms", "4.22", "platform: {none: {}, external: {}}", "platform");
    row("a name of Google's", "4.22", "metadata: {name: g00gle}\nplatform: {gcp: {region: r}}", "metadata.name");
    row("a wide service network", "4.22", "networking: {serviceNetwork: [172.0.0.0/11]}",
        "~networking.serviceNetwork[0] networking.serviceNetwork[0]");
    row("OVN's transit subnet", "4.19", "networking: {machineCIDR: 100.88.1.0/24}", "networking.machineNetwork[0]");
    row("too few subnets", "4.22", "networking: {clusterNetwork: [{cidr: 10.128.0.0/22, hostPrefix: 23}]}",
        "~networking.clusterNetwork");
    row("an old VIP beside the list", "4.22",
        "platform: {nutanix: {apiVIP: 10.0.0.4, apiVIPs: [10.0.0.5], ingressVIPs: [10.0.0.6]}}",
        "platform.nutanix.apiVIP");
    row("vSphere's old keys", "4.22",
        "platform: {vsphere: {vCenter: v.example.com, username: u, password: p, datacenter: dc, cluster: c, "
        "defaultDatastore: d, network: net}}",
        "~platform.vsphere.vCenter");
    row("an address that DHCP hands out", "4.22",
        "capabilities: {baselineCapabilitySet: None, additionalEnabledCapabilities: [baremetal, Ingress]}\n"
        "platform: {baremetal: {apiVIPs: [10.0.0.5], ingressVIPs: [10.0.0.6], clusterProvisioningIP: 172.22.0.50}}",
        "platform.baremetal.clusterProvisioningIP");
    row("both lists of subnets", "4.19", "platform: {aws: {region: r, subnets: [a], vpc: {subnets: [{id: b}]}}}",
        "platform.aws.subnets");
    row("half a network on GCP", "4.22", "platform: {gcp: {region: r, network: net, computeSubnet: s}}",
        "platform.gcp.controlPlaneSubnet");
    row("etcd's disk on workers", "4.20",
        "featureSet: TechPreviewNoUpgrade\ncompute: [{name: worker, diskSetup: [{type: etcd, etcd: {platformDiskID: "
        "a}}]}]",
        "compute[0].diskSetup[0].type");
    row("a gated stream", "4.22", "osImageStream: rhel-10", "osImageStream");
    row("the default stream", "5.0", "osImageStream: rhel-10", "");
    row("a proxy among the pods", "4.22", "proxy: {httpsProxy: 'http://10.128.0.9:3128'}", "proxy.httpsProxy");
    row("a bad second key, unchecked", "4.19", R"(sshKey: "ssh-rsa AAAAB3NzaC1yc2EAAAABAwAAAAEH\nnonsense")", "");
    row("a bad second key", "4.20", R"(sshKey: "ssh-rsa AAAAB3NzaC1yc2EAAAABAwAAAAEH\nnonsense")", "sshKey");
    row("a key with a mail address", "4.22", "sshKey: ssh-rsa AAAAB3NzaC1yc2EAAAABAwAAAAEH <me@example.com>", "");
    row("a line after the bundle", "4.22",
        R"(additionalTrustBundle: "-----BEGIN CERTIFICATE-----\nMBYwDwIBATAAMAAwADAAMAAwAAMBAA==\n-----END CERTIFICATE-----\n\n")",
        "additionalTrustBundle");
    row("partitioning misspelt", "4.22", "cpuPartitioningMode: allNodes", "~cpuPartitioningMode");
    row("a variable left in", "4.22", "platform: {aws: {region: '${REGION}'}}", "~platform.aws.region");
}

void InstallTest::eachFaultIsFoundAtItsField()
{
    QFETCH(const QString, release);
    QFETCH(const QByteArray, changes);
    const Sandbox sandbox{{"install-config.yaml", installConfigChanged(changes)}};
    const Review review = sandbox.review({.release = parseVersion(release)});
    QTEST(faultyFields(
              review.findings
                  .filtered([](const Finding &finding) { return ruleId(finding.rule).startsWith("install-config"_L1); })
                  .list()),
          "fields");
    QCOMPARE(review.coverage.checked, 1);
}

void InstallTest::theSearchForOverlapsAgreesWithComparingAll()
{
    QRandomGenerator random(1);
    for (int round = 0; round < 200; ++round) {
        installer::Networks networks;
        for (int count = 0; count < 8; ++count) {
            const QString text = random.bounded(4) == 0
                ? phrase(u"a%1::/%2", random.bounded(100), random.bounded(4, 20))
                : phrase(u"10.%1.0.1/%2", random.bounded(256), random.bounded(9, 18));
            const installer::Cidr cidr = installer::parseCidr(text.toUtf8()).value();
            const auto overlaps = [&](const installer::Network &other) { return installer::overlap(cidr, other.cidr); };
            const installer::Network *found = networks.overlapping(cidr);
            QCOMPARE(found && overlaps(*found), std::ranges::any_of(networks.all(), overlaps));
            networks.add({{}, cidr});
        }
    }
}

void InstallTest::aGeneratedConfigComesFromItsField()
{
    const Sandbox sandbox{{"install-config.yaml", installConfigChanged("fips: true")}};
    const ClusterPtr cluster = sandbox.cluster();
    const ObjectPtr config = cluster->find(kinds::machineConfig, u"99-worker-fips"_s);
    QCOMPARE(config->parent.field, u"fips"_s);
    QCOMPARE(fileAndLine(config->spec()["fips"].place()), sandbox.path("install-config.yaml") + u":7"_s);
    QVERIFY(cluster->ownObjects().isEmpty());
}

void InstallTest::generatedObjectsOutliveAnEditOfAnotherFile()
{
    const Sandbox sandbox{{"install-config.yaml", installConfigChanged()}};
    const ClusterPtr before = sandbox.cluster();
    const ClusterPtr after =
        readCluster(before->sources->request,
                    {.unsaved = {{sandbox.path("a.yaml"), featureGate("{}")}}, .previous = before->sources})
            .value();
    QCOMPARE(after->all(kinds::machineConfig).size(), 2);
    QVERIFY(after->all(kinds::machineConfig) == before->all(kinds::machineConfig));
    QVERIFY(after->installConfig->isSharedWith(before->installConfig.value()));
}

void InstallTest::aQuickFixMendsItsFinding_data()
{
    QTest::addColumn<QByteArray>("text");
    QTest::newRow("no platform") << installConfigChanged().replace("platform: {none: {}}\n", "");
    for (const char *changes : {
             "platform:\n  none:",
             "metadata:\n  name: My_Lab",
             "controlPlane:\n  replicas: '3'",
             "controlPlane:\n  hyperthreading: disabled",
             "controlPlane:\n  architecture: x86_64",
             "networking:\n  machineNetworks: []",
             "networking:\n  machineNetwork:\n  - cidr: 192.0.2.7/24",
             "networking:\n  clusterNetwork:\n  - cidr: 10.128.0.0/14",
             "proxy:\n  httpProxy: http://p.example.com\n  noProxy: a.com, b.com",
             "capabilities:\n  baselineCapabilitySet: None",
             "imageDigestSources:\n- source: quay.io/a/b:latest\n  mirrors: [m.example.com/b]",
         })
        QTest::newRow(changes) << installConfigChanged(changes);
}

void InstallTest::aQuickFixMendsItsFinding()
{
    QFETCH(const QByteArray, text);
    const Sandbox sandbox{{"install-config.yaml", text}};
    const Review review = sandbox.review();
    const QList<QuickFix> fixes = quickFixesFor(review, errorsOf(review.findings).value(0));
    QVERIFY2(!fixes.isEmpty(), qPrintable(faultyFields(review.findings)));
    sandbox.write("install-config.yaml", applied(text, fixes.first().edit.edit));
    QCOMPARE(faultyFields(sandbox.review().findings), u""_s);
}

void InstallTest::keysAndValuesAreCompletedForTheRelease()
{
    const Sandbox sandbox;
    const auto offered = [&](Version release, const char *name, const QByteArray &text) {
        QStringList insertions;
        const Position end = LineIndex(text).positionOf(text.size());
        for (const Completion &item :
             completionsAt(sandbox.review({.release = release}), text, end, sandbox.path(name)).items)
            insertions.append(item.insertion);
        return insertions.join(u'|');
    };
    const char *install = "install-config.yaml";
    QCOMPARE(offered({4, 18}, install, "arbi"), u""_s);
    QCOMPARE(offered({4, 19}, install, "arbi"), u"arbiter:"_s);
    QCOMPARE(offered({4, 22}, install, "compute:\n- name: worker\n  hyperthreading: "), u"Enabled|Disabled"_s);
    QCOMPARE(offered({4, 22}, install, "networking:\n  clusterNetwork:\n  - hostP"), u"hostPrefix: "_s);
    QCOMPARE(offered({4, 22}, install, "platform:\n  none: "), u"{}"_s);
    QCOMPARE(offered({4, 22}, install, "featureGates:\n- OSStreams"), u"OSStreams=true|OSStreams=false"_s);
    QCOMPARE(offered({4, 22}, "agent.yaml", "kind: AgentConfig\nrende"), u"rendezvousIP: "_s);
    QCOMPARE(offered({4, 22}, "other.yaml", "baseDom"), u""_s);
    QVERIFY(helpAt(sandbox.review(), "controlPlane:\n  replicas: 3", {2, 5}, sandbox.path(install))
                .contains(u"default is 3"));
}

void InstallTest::everyNewWorkspaceValidates_data()
{
    QTest::addColumn<QString>("release");
    for (const QString &release : coveredReleaseNames())
        QTest::newRow(qPrintable(release)) << release;
}

void InstallTest::everyNewWorkspaceValidates()
{
    QFETCH(const QString, release);
    for (ClusterOutline &outline : everyOutline()) {
        outline.release = parseVersion(release).value();
        QCOMPARE(faultyFields(checkOutline(outline)), u""_s);
        const Sandbox sandbox;
        for (const FileToWrite &file : starterFiles(outline))
            sandbox.write(file.path, file.bytes);
        const Review result = review(sandbox.cluster(), {.findsDrift = true});
        const ReportedFindings complaints =
            (result.findings + result.installFindings.errors()).filtered([](const Finding &finding) {
                return finding.rule != Rule::InstallConfigUnfilled && finding.severity != Severity::Note;
            });
        QVERIFY2(complaints.isEmpty(), qPrintable(ruleIds(complaints) + toText(sandbox.contents())));
    }
}

const Registered<InstallTest> installTest;

} // namespace slipway

#include "installtest.moc"
