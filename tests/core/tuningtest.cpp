#include "document/yamlwriter.h"
#include "machineconfig/nodefiles.h"
#include "machineconfig/provenance.h"
#include "review/change.h"
#include "support/changes.h"
#include "tuning/pooltuning.h"
#include "tuning/setorder.h"

namespace slipway {
namespace {

constexpr const char *smallCpus = "cpu: {reserved: '0-1', isolated: '2-7'}";

CpuSet cpuSetOf(const QByteArray &text)
{
    return CpuSet::parse(text).value();
}

/// For the pool worker. The INI text starts in line 8.
QByteArray siteTuned(const QByteArray &ini)
{
    return "---\napiVersion: tuned.openshift.io/v1\nkind: Tuned\nmetadata: {name: site}\nspec:\n  profile:\n  - data: "
           "|\n      "
        + QByteArray(ini).replace("\n", "\n      ")
        + "\n    name: site\n  recommend:\n  - {profile: site, priority: 10, "
          "machineConfigLabels: {machineconfiguration.openshift.io/role: worker}}\n";
}

CommandLine lineOfText(const QByteArray &ini)
{
    TunedLibrary library{.release = {4, 22}};
    library.profiles.insert(u"a"_s, readTunedProfile(u"a"_s, Field(ini, {}, {})));
    return commandLineOf({.profile = u"a"_s}, library, {.online = CpuSet::range(0, 7)});
}

/// A dump with the worker's two generated configs, as a cluster with more comments and a later TuneD has them.
QByteArray dumpOfProfile(const QByteArray &profile)
{
    const Review first = Sandbox{{"a.yaml", profile}}.review();
    QByteArray dump;
    for (const MachineConfigPtr &config : first.rendering.workers().sources) {
        Value manifest = config->manifest.value();
        if (config->name == u"50-performance-fast") {
            manifest = withEachMap(manifest, [](const Value &entry) {
                if (entry["contents"].isString())
                    return entry.with("contents", QByteArray("# upstream\n" + entry["contents"].utf8()));
                return entry[filledFromKey].exists()
                    ? entry.without(filledFromKey).with("contents", Value::map({{"source", "data:,script"}}))
                    : entry;
            });
        }
        if (config->name.startsWith(u"50-performance") || config->name.startsWith(u"50-nto"))
            dump += "---\n" + toOrderedYaml(manifest);
    }
    return dump;
}

} // namespace

class TuningTest : public QObject
{
    Q_OBJECT

private slots:
    void cpuSetsAreWrittenAsSortedRangesAndMasks();
    void refusesWhatIsNoCpuSet_data();
    void refusesWhatIsNoCpuSet();
    void tunedListsCpusInPythonsOrder();
    void mergesTheCommandLineAsTunedDoes_data();
    void mergesTheCommandLineAsTunedDoes();
    void theLineIsUnknownWhereTheNodeDecides_data();
    void theLineIsUnknownWhereTheNodeDecides();
    void anEndlessChainOfIncludesOrVariablesEnds();
    void eachArgumentLeadsToItsFieldOrLine();
    void anEditedProfileWinsOverTheDumpAndKeepsItsScripts();
    void anUneditedLineStaysAsTheClusterWorkedItOut();
    void deletingAProfileRemovesWhatTheDumpHasOfIt();
    void theLayoutMarksOverlapsGapsAndMissingCpus();
};

void TuningTest::cpuSetsAreWrittenAsSortedRangesAndMasks()
{
    const CpuSet cpus = cpuSetOf("53,52,1,0-1,8191");
    QCOMPARE(cpus.toString(), u"0-1,52-53,8191"_s);
    QCOMPARE((cpus - CpuSet::range(100, 9000)).toMask(), u"00300000,00000003"_s);
    QCOMPARE(cpuSetOf("").toMask(), u"00000000"_s);
}

void TuningTest::refusesWhatIsNoCpuSet_data()
{
    QTest::addColumn<QByteArray>("text");
    QTest::addColumn<QString>("cause");
    QTest::newRow("blank") << "0, 1"_ba << u"has a blank"_s;
    QTest::newRow("backwards") << "3-1"_ba << u"runs backwards"_s;
    QTest::newRow("last comma") << "1,"_ba << u"a comma too many"_s;
    QTest::newRow("open range") << "1-"_ba << u"neither a number nor a range"_s;
    QTest::newRow("three ends") << "1-2-3"_ba << u"neither a number nor a range"_s;
    QTest::newRow("huge") << "0-4000000000"_ba << u"goes past CPU 8191"_s;
}

void TuningTest::refusesWhatIsNoCpuSet()
{
    QFETCH(QByteArray, text);
    QFETCH(QString, cause);
    QVERIFY(CpuSet::parse(text).error_or(QString()).contains(cause));
}

/// The answers are CPython's.
void TuningTest::tunedListsCpusInPythonsOrder()
{
    const auto rest = [](int count, const QByteArray &isolated) {
        return joinedByCommas(differenceInTunedOrder(CpuSet::range(0, count - 1), cpuSetOf(isolated)));
    };
    QCOMPARE(rest(64, "0,2-31,33-63"), u"32,1"_s);
    QCOMPARE(rest(104, "2-51,54-103"), u"0,1,52,53"_s);
    QCOMPARE(rest(128, "2-63,66-127"), u"0,1,64,65"_s);
    QCOMPARE(rest(256, "4-127,132-255"), u"0,1,2,3,128,129,130,131"_s);
    QCOMPARE(rest(12, "5"), u"0,1,2,3,4,6,7,8,9,10,11"_s);
}

void TuningTest::mergesTheCommandLineAsTunedDoes_data()
{
    QTest::addColumn<QByteArray>("ini");
    QTest::addColumn<QString>("line");
    const auto row = [](const char *name, const QByteArray &ini, const char *line) {
        QTest::newRow(name) << ini << toText(line);
    };
    row("a repeated key keeps its place", "[bootloader]\ncmdline_a=a\ncmdline_b=+b\ncmdline_a=c", "c|b");
    row("a minus removes every earlier copy", "[bootloader]\ncmdline_a=a b a\ncmdline_b=-a\ncmdline_c=a", "b|a");
    row("removal comes before variables", "[variables]\nv=1\n[bootloader]\ncmdline_a=a=${v}\ncmdline_b=-a=1", "a=1");
    row("an escaped minus stays", "[bootloader]\ncmdline=\\-a", "-a");
    row("quotes hold blanks", "[bootloader]\ncmdline=a=\"b c\" d", "a=\"b c\"|d");
    row("comments", "[bootloader]\n; no\ncmdline=a#b # no", "a#b");
    row("continued lines", "[bootloader]\ncmdline=a\n\n  b\ncmdline_c=c", "a|b|c");
    row("drop", "[main]\ninclude=network-latency\n[bootloader]\ndrop=cmdline_network_latency\ncmdline=a", "a");
    row("replace", "[main]\ninclude=network-latency\n[bootloader]\nreplace=1\ncmdline=a", "a");
    row("disabled", "[bootloader]\nenabled=false\ncmdline=a", "");
    row("an optional include", "[main]\ninclude=-absent;openshift-node\n[bootloader]\ncmdline=a", "a");
    row("functions on CPUs", "[bootloader]\ncmdline=a=${f:cpulist_pack:${f:cpulist_invert:2-7,^4}}", "a=0-1,4");
    row("a node's value that no argument uses", "[variables]\nv=${f:exec:date}\n[bootloader]\ncmdline=a", "a");
}

void TuningTest::mergesTheCommandLineAsTunedDoes()
{
    QFETCH(QByteArray, ini);
    const CommandLine merged = lineOfText(ini);
    QVERIFY(!merged.doubt);
    QTEST(merged.toStrings().join(u'|'), "line");
}

void TuningTest::theLineIsUnknownWhereTheNodeDecides_data()
{
    QTest::addColumn<QByteArray>("ini");
    QTest::newRow("a command") << "cmdline_b=b=${f:exec:uname:-r}"_ba;
    QTest::newRow("through a variable") << "cmdline_b=b=${v}\n[variables]\nv=${f:calc_isolated_cores:1}"_ba;
    QTest::newRow("an include") << "[main]\ninclude=p-${f:virt_check:a:b}"_ba;
    QTest::newRow("an assumed processor") << "cmdline_b=${f:lscpu_check:Vendor ID.*Intel:b:c}"_ba;
    QTest::newRow("a condition") << "uname_regex=aarch64"_ba;
}

void TuningTest::theLineIsUnknownWhereTheNodeDecides()
{
    QFETCH(QByteArray, ini);
    const CommandLine line = lineOfText("[bootloader]\ncmdline=a\n" + ini);
    QVERIFY(line.doubt);
    QCOMPARE(line.toStrings(), {u"a"_s});
}

void TuningTest::anEndlessChainOfIncludesOrVariablesEnds()
{
    TunedLibrary library{.release = {4, 22}};
    QByteArray doubling = "[bootloader]\ncmdline=${v500}\n[variables]\nv0=x\n";
    for (int index = 0; index < 500; ++index) {
        const QString name = phrase(u"p%1", index);
        library.profiles.insert(name, readTunedProfile(name, Field(phrase(u"[main]\ninclude=p%1", index + 1), {}, {})));
        doubling += phrase(u"v%2=${v%1}${v%1}\n", index, index + 1).toUtf8();
    }
    QVERIFY(commandLineOf({.profile = u"p0"_s}, library, {}).doubt.value().why.contains(u"deeper than 100"));
    QVERIFY(lineOfText(doubling).doubt.value().why.contains(u"more text"));
}

void TuningTest::eachArgumentLeadsToItsFieldOrLine()
{
    const Sandbox sandbox{
        {"a.yaml",
         workerProfile(smallCpus
                       + ", additionalKernelArgs: [a, b], workloadHints: {highPowerConsumption: true}, "
                         "hugepages: {defaultHugepagesSize: 1G, pages: [{size: 1G, count: 4}]}"_ba)},
        {"b.yaml", siteTuned("[main]\ninclude=openshift-node-performance-fast\n[bootloader]\ncmdline_site=c")}};
    QHash<QString, Place> places;
    for (const Writer &writer : writersOfKernelArguments(sandbox.review().rendering.workers()))
        places.insert(writer.sets, writer.place);
    QCOMPARE(places[u"rcu_nocbs=2-7"_s].field, u"spec.cpu.isolated"_s);
    QCOMPARE(places[u"idle=poll"_s].field, u"spec.workloadHints.highPowerConsumption"_s);
    QCOMPARE(places[u"hugepages=4"_s].field, u"spec.hugepages.pages[0].count"_s);
    QCOMPARE(places[u"b"_s].field, u"spec.additionalKernelArgs[1]"_s);
    QCOMPARE(fileAndLine(places[u"c"_s]), sandbox.path("b.yaml:11"));
}

void TuningTest::anEditedProfileWinsOverTheDumpAndKeepsItsScripts()
{
    const Sandbox cluster{{"dump.yaml", dumpOfProfile(workerProfile(smallCpus))}};
    const WorkspaceRequest request{.dump = cluster.path("dump.yaml")};
    const Review same = Sandbox{{"a.yaml", workerProfile(smallCpus)}}.review(request);
    const Review edited = Sandbox{{"a.yaml", workerProfile("cpu: {reserved: '0-2', isolated: '3-7'}")}}.review(request);
    QVERIFY(!ruleIds(same.findings).contains(u"render-not-exact"));
    const PoolDifference difference = differenceBetween(same.rendering.workers(), edited.rendering.workers());
    QCOMPARE(difference.paths.join(u' '), u"/etc/crio/crio.conf.d/99-runtimes.conf /etc/kubernetes/kubelet.conf"_s);
    QCOMPARE(difference.fields, {u"kernelArguments"_s});
    QCOMPARE(contentsOf(nodeEntriesOf(edited.rendering.workers())[u"/usr/local/bin/cpuset-configure.sh"_s]), "script");
}

void TuningTest::anUneditedLineStaysAsTheClusterWorkedItOut()
{
    const QByteArray profile = workerProfile(smallCpus);
    const Sandbox cluster{
        {"dump.yaml", profile + dumpOfProfile(profile).replace("intel_pstate=active", "amd_pstate=guided")}};
    const auto argumentsWith = [&](const QByteArray &fields) {
        const Review result =
            Sandbox{{"a.yaml", workerProfile(smallCpus + fields)}}.review({.dump = cluster.path("dump.yaml")});
        return result.rendering.workers().spec["kernelArguments"].toStrings();
    };
    QVERIFY(argumentsWith(", net: {userLevelNetworking: true}").contains(u"intel_iommu=on"));
    const QStringList edited = argumentsWith(", workloadHints: {perPodPowerManagement: true}");
    QVERIFY(edited.contains(u"amd_pstate=passive"));
    QVERIFY(!edited.contains(u"intel_iommu=on"));
}

void TuningTest::deletingAProfileRemovesWhatTheDumpHasOfIt()
{
    const Sandbox cluster{{"dump.yaml", dumpOfProfile(workerProfile(smallCpus))}};
    const WorkspaceRequest request{.dump = cluster.path("dump.yaml")};
    const ChangeReview change = reviewChange(Sandbox{{"a.yaml", workerProfile(smallCpus)}}.review(request),
                                             Sandbox{{"a.yaml", featureGate("{}")}}.review(request));
    for (const MachineConfigPtr &source : change.impact.after.rendering.workers().sources)
        QVERIFY2(!source->name.contains(u"nto") && !source->name.contains(u"performance"), qPrintable(source->name));
    QVERIFY(change.impact.pool(u"worker")->transition.reboots());
}

void TuningTest::theLayoutMarksOverlapsGapsAndMissingCpus()
{
    const Sandbox sandbox{{"a.yaml",
                           workerProfile("cpu: {reserved: '0-2', isolated: '2-4,7-9'}")
                               + nodeWithRole("w", "worker", "status: {capacity: {cpu: 8}}")}};
    const CpuLayout layout = sandbox.review().rendering.workers().tuning->layout.value();
    QCOMPARE(layout.overlaps.toString(), u"2"_s);
    QCOMPARE(layout.gaps.toString(), u"5-6"_s);
    QCOMPARE(layout.missing.toString(), u"8-9"_s);
}

const Registered<TuningTest> tuningTest;

} // namespace slipway

#include "tuningtest.moc"
