#include "cli/program.h"
#include "document/jsonwriter.h"
#include "ignition/gzip.h"
#include "support/changes.h"
#include "support/fleet.h"

#include <QDir>

namespace slipway {
namespace {

Run runInTwoGigabytes(const Sandbox &sandbox, const QByteArray &words)
{
    return runSlipwayUnder({.memoryBytes = 2'048'000'000}, sandbox, words);
}

bool says(const Run &run, const QByteArray &text)
{
    return run.out.contains(text) || run.err.contains(text);
}

/// A file of zeros that takes no room on the disk.
void writeSparse(const Sandbox &sandbox, const char *name, qint64 mebibytes)
{
    sandbox.write(name, "");
    QVERIFY(QFile::resize(sandbox.path(name), mebibytes << 20));
}

QByteArray butaneStoring(const QByteArray &storage)
{
    return "variant: openshift\nversion: 4.9.0\nmetadata: {name: a, labels: {machineconfiguration.openshift.io/role: "
           "worker}}\nstorage: {"
        + storage + "}\n";
}

QByteArray gzippedFile(const QByteArray &path, const QByteArray &stream)
{
    return "{path: " + path + ", contents: {compression: gzip, source: 'data:;base64," + stream.toBase64() + "'}},";
}

/// A few hundred bytes, to which aliases add 900,000 values.
QByteArray manyAliases()
{
    QByteArray lists = "{l0: &l0 [x, x, x, x, x, x, x, x, x, x]";
    for (int level = 1; level <= 5; ++level)
        lists += phrase(u", l%1: &l%1 [%2]", level, phrase(u"*l%1,", level - 1).repeated(level < 5 ? 10 : 7)).toUtf8();
    return lists + '}';
}

/// It claims to unpack to 200 MiB, which is all that is looked at before it is refused.
QByteArray bombConfig(const QByteArray &name, int files)
{
    const QByteArray stream = gzip("").chopped(8) + QByteArray(250'000, 'x') + "\x00\x00\x80\x0C"_ba;
    QByteArray entries;
    for (int number = 0; number < files; ++number)
        entries += gzippedFile("/etc/" + QByteArray::number(number), stream);
    return filesConfig(name, "worker", entries);
}

using Setup = void (*)(const Sandbox &);

void addLimitRow(const char *name, const QByteArray &rule, const QByteArray &message, Setup setup)
{
    QTest::newRow(name) << setup << rule << message;
}

void addReadingRows()
{
    addLimitRow("a huge file", "yaml-limit", "larger than 1 GiB",
                [](const Sandbox &in) { writeSparse(in, "a.yaml", 4096); });
    addLimitRow("deep YAML", "yaml-limit", "more than 400 levels",
                [](const Sandbox &in) { in.write("a.yaml", "a: " + QByteArray(100'000, '[')); });
    addLimitRow("deep JSON", "yaml-limit", "more than 400 levels",
                [](const Sandbox &in) { in.write("a.json", R"({"a":)"_ba.repeated(100'000)); });
    addLimitRow("a flood of documents", "yaml-limit", "more than 200000 documents",
                [](const Sandbox &in) { in.write("a.yaml", "---\n[\n"_ba.repeated(200'001)); });
    addLimitRow("documents in many files", "yaml-limit", "workspace has more than 200000 documents",
                [](const Sandbox &in) {
                    in.write("a.yaml", dataObject("ConfigMap", "a"));
                    in.write("b.json", "{}"_ba.repeated(200'000));
                });
    addLimitRow("a huge slipway.yaml", "yaml-limit", "larger than 1 MiB",
                [](const Sandbox &in) { writeSparse(in, "slipway.yaml", 2); });
}

void addExpansionRows()
{
    addLimitRow("aliases in many documents", "yaml-limit", "more than 5000000 values", [](const Sandbox &in) {
        in.write("a.yaml", manifest("v1", "Widget", "a", manyAliases()).repeated(300));
    });
    addLimitRow("aliases in many files", "yaml-limit", "more than 5000000 values", [](const Sandbox &in) {
        for (const char *name : {"a", "b", "c", "d", "e", "f"})
            in.write(name + ".yaml"_ba, manifest("v1", "Widget", name, manyAliases()));
    });
    addLimitRow("aliases of a large scalar", "yaml-limit", "128 MiB", [](const Sandbox &in) {
        in.write("a.yaml", "a: &a " + QByteArray(100'000, 'x') + "\nb: [" + "*a,"_ba.repeated(2000) + ']');
    });
    addLimitRow("gzip bombs in one config", "yaml-limit", "unpack to more than 256 MiB",
                [](const Sandbox &in) { in.write("a.yaml", bombConfig("a", 2)); });
    addLimitRow("gzip bombs in a NodePool", "yaml-limit", "unpack to more than 256 MiB", [](const Sandbox &in) {
        in.write("a.yaml",
                 hostedCluster() + nodePoolOfEdge("a", ", config: [{name: a}]")
                     + manifest("v1", "ConfigMap", "a\n  namespace: clusters",
                                "{}\ndata: {config: " + toCompactJson(bombConfig("a", 2)) + '}'));
    });
}

void addButaneRows()
{
    addLimitRow("deep Butane", "yaml-limit", "more than 400 levels",
                [](const Sandbox &in) { in.write("a.bu", butaneStoring("files: " + QByteArray(100'000, '['))); });
    addLimitRow("a huge local file", "butane-local-file", "larger than 64 MiB", [](const Sandbox &in) {
        writeSparse(in, "blob", 1000);
        in.write("a.bu", butaneStoring("files: [{path: /a, contents: {local: blob}}]"));
    });
    addLimitRow("a local file named many times", "butane-local-file", "take in more than 64 MiB",
                [](const Sandbox &in) {
                    writeSparse(in, "blob", 64);
                    in.write("a.bu",
                             butaneStoring("files: [{path: /a, contents: {inline: a}}, "
                                           + "{path: /b, contents: {local: blob}},"_ba.repeated(1000) + ']'));
                });
    addLimitRow("a deep tree", "butane-local-file", "more than 100 folders deep", [](const Sandbox &in) {
        in.write(".tree/" + "d/"_ba.repeated(101) + "file", "a");
        in.write("a.bu", butaneStoring("trees: [{local: .tree}]"));
    });
    addLimitRow("an endless path", "butane-local-file", "does not exist", [](const Sandbox &in) {
        in.write("a.bu", butaneStoring("trees: [{local: " + "d/"_ba.repeated(99) + QByteArray(100'000, 'd') + "}]"));
    });
}

} // namespace

class LimitsTest : public QObject
{
    Q_OBJECT

private slots:
    void pastALimitTheRefusalNamesIt_data();
    void pastALimitTheRefusalNamesIt();
    void everyCommandGivesEachRefusal();
    void aFolderThatIsTooDeepIsNamed();
    void anEndlessStreamIsRefused();
    void aTreeNamedManyTimesIsRefused();
    void gzipThatHidesItsSizeIsRefusedWhereItIsUnpacked();
    void gzipBombsInManyFilesShareOneLimit();
    void costlyRulesShareOneLimit();
    void aTextThatReplacementsDoubleIsRefused();
    void aMergedListHasAHundredItemsForOneKey();
    void aFloodOfClustersGivesOneFinding();
    void anApplicationSetThatIsTooLargeSaysSo();
    void aTomlKeyWithEndlessPartsIsRefused();
    void runningOutOfMemoryIsAMessage();
    void aFileSizeLimitIsAMessageAndLeavesNothing();
};

void LimitsTest::pastALimitTheRefusalNamesIt_data()
{
    QTest::addColumn<Setup>("setup");
    QTest::addColumn<QByteArray>("rule");
    QTest::addColumn<QByteArray>("message");
    addReadingRows();
    addExpansionRows();
    addButaneRows();
}

void LimitsTest::pastALimitTheRefusalNamesIt()
{
    QFETCH(Setup, setup);
    QFETCH(QByteArray, rule);
    QFETCH(QByteArray, message);
    // Its unknown key shows that the other files are still checked.
    const Sandbox sandbox{{"good.yaml", manifest("v1", "ConfigMap", "good", "{}")}};
    setup(sandbox);
    const Run run = runInTwoGigabytes(sandbox, "validate -o json");
    QCOMPARE(run.status, 1);
    const Value finding = run.json()["findings"].items().value(0);
    QCOMPARE(finding["rule"].utf8(), rule);
    QVERIFY2(finding["message"].utf8().contains(message), finding["message"].utf8().left(500).constData());
    QVERIFY(says(run, "ConfigMap"));
}

void LimitsTest::everyCommandGivesEachRefusal()
{
    const Sandbox sandbox{{"deep.yaml", QByteArray(1000, '[')},
                          {"a.bu", butaneStoring("files: [{path: /a, contents: {local: huge.yaml}}]")}};
    writeSparse(sandbox, "huge.yaml", 4096);
    sandbox.write("aliases.yaml", manifest("v1", "Widget", "a", manyAliases()).repeated(6));
    sandbox.write("bombs.yaml", bombConfig("b", 2));
    for (const QByteArray &command : everyCommand()) {
        const Run run = runInTwoGigabytes(sandbox, command);
        QVERIFY2(run.status == 1, command.constData());
        for (const char *message :
             {"larger than 1 GiB", "400 levels", "larger than 64 MiB", "5000000 values", "256 MiB"})
            QVERIFY2(says(run, message), (command + ": " + message).constData());
    }
}

void LimitsTest::aFolderThatIsTooDeepIsNamed()
{
    const Sandbox sandbox;
    sandbox.write("d/"_ba.repeated(100) + "a.yaml", dataObject("ConfigMap", "a"));
    sandbox.write("d/"_ba.repeated(101) + "b.yaml", dataObject("ConfigMap", "b"));
    const Run run = runInTwoGigabytes(sandbox, "convert -o json");
    QCOMPARE(run.json()["objects"].items().size(), 1);
    QVERIFY(says(run, "more than 100 folders deep"));
}

void LimitsTest::anEndlessStreamIsRefused()
{
    const Run run = runInTwoGigabytes({}, "validate /dev/zero");
    QCOMPARE(run.status, 1);
    QVERIFY(says(run, "larger than 1 GiB. Split it. [yaml-limit]"));
}

void LimitsTest::aTreeNamedManyTimesIsRefused()
{
    // Links are refused unread, which keeps this cheap.
    const Sandbox sandbox;
    for (int number = 0; number < 500; ++number)
        sandbox.link(phrase(u".tree/%1", number), u"nowhere"_s);
    for (const char *name : {"a.bu", "b.bu"})
        sandbox.write(name, butaneStoring("trees: [" + "{local: .tree},"_ba.repeated(60) + ']'));
    const Run run = runInTwoGigabytes(sandbox, "convert");
    QCOMPARE(run.status, 1);
    QCOMPARE(run.err.count("more than 50000 files and folders"), 1);
}

void LimitsTest::gzipThatHidesItsSizeIsRefusedWhereItIsUnpacked()
{
    const QByteArray streams = gzip(QByteArray(1 << 20, '\0')).repeated(300);
    const Sandbox sandbox{{"a.yaml", filesConfig("a", "worker", gzippedFile("/etc/motd", streams))}};
    for (const char *command : {"validate", "cat --pool worker --path /etc/motd"}) {
        const Run run = runInTwoGigabytes(sandbox, command);
        QCOMPARE(run.status, 1);
        QVERIFY(says(run, "unpacks to more than 256 MiB"));
    }
}

void LimitsTest::gzipBombsInManyFilesShareOneLimit()
{
    const Sandbox sandbox{{"a.yaml", bombConfig("a", 1)}, {"b.yaml", bombConfig("b", 1)}};
    const Value answer = runInTwoGigabytes(sandbox, "convert -o json").json();
    QCOMPARE(answer["objects"].items().size(), 1);
    QCOMPARE(answer["findings"].items().value(0)["file"].utf8(), "b.yaml");
}

void LimitsTest::costlyRulesShareOneLimit()
{
    // The search is paid for, at a million steps, and then ends at the first byte.
    const QByteArray schema = "{type: object, properties: {spec: {type: string, x-kubernetes-validations: "
                              "[{rule: \"self.findAll('a', 1).size() == 0\"}]}}}";
    QByteArray text = manifest("apiextensions.k8s.io/v1", "CustomResourceDefinition", "widgets.example.com",
                               "{group: example.com, scope: Cluster, names: {kind: Widget, plural: widgets}, versions: "
                               "[{name: v1, served: true, storage: true, schema: {openAPIV3Schema: "
                                   + schema + "}}]}");
    for (int number = 0; number < 25; ++number)
        text += manifest("example.com/v1", "Widget", 'w' + QByteArray::number(number), QByteArray(16'000, 'a'));
    const Run run =
        runInTwoGigabytes({{"a.yaml", text + manifest("example.com/v1", "Widget", "small", "a")}}, "validate -o json");
    QCOMPARE(run.out.count("\"schema-cel\""), 20);
    QCOMPARE(run.out.count("the workspace's rules take more than 20000000 steps"), 6);
}

void LimitsTest::aTextThatReplacementsDoubleIsRefused()
{
    const QByteArray doubling =
        "- source: {kind: ConfigMap, fieldPath: data.a}\n"
        "  targets: [{select: {kind: ConfigMap}, fieldPaths: [data.a], options: {delimiter: ',', index: -1}}]\n";
    const Sandbox sandbox{{"a.yaml", "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\ndata: {a: 'b,b'}\n"},
                          {"kustomization.yaml", "resources: [a.yaml]\nreplacements:\n" + doubling.repeated(100)}};
    const Run run = runInTwoGigabytes(sandbox, "validate");
    QCOMPARE(run.status, 1);
    QVERIFY(says(run, "512 MiB"));
}

void LimitsTest::aMergedListHasAHundredItemsForOneKey()
{
    const Sandbox sandbox{{"patch.yaml", manifest("v1", "Service", "a", "{type: NodePort}")},
                          {"kustomization.yaml", "resources: [a.yaml]\npatches: [{path: patch.yaml}]\n"}};
    const auto convert = [&](int ports) {
        sandbox.write("a.yaml", manifest("v1", "Service", "a", "{ports: [" + "{port: 80},"_ba.repeated(ports) + "]}"));
        return runInTwoGigabytes(sandbox, "convert -o json");
    };
    QCOMPARE(convert(100).status, 0);
    const Run run = convert(101);
    QCOMPARE(run.status, 1);
    QVERIFY(says(run, "more than 100 items have the same port"));
}

void LimitsTest::aFloodOfClustersGivesOneFinding()
{
    QByteArray settings = "clusters:\n";
    for (int number = 0; number < 2100; ++number)
        settings += "- {name: c" + QByteArray::number(number) + ", paths: [a.yaml]}\n";
    const Sandbox sandbox{{"slipway.yaml", settings}, {"a.yaml", dataObject("ConfigMap", "a")}};
    const Run run = runInTwoGigabytes(sandbox, "validate --cluster-name c0 -o json");
    QCOMPARE(run.out.count("at most 2000 clusters"), 1);
}

void LimitsTest::anApplicationSetThatIsTooLargeSaysSo()
{
    const auto listOf = [](const QByteArray &key) {
        return "{list: {elements: [" + ('{' + key + ": x},").repeated(200) + "]}}";
    };
    const QByteArray spec = "{generators: [{matrix: {generators: [" + listOf("a") + ", " + listOf("b")
        + "]}}], template: {metadata: {name: a}, spec: {destination: {name: a}, source: {repoURL: x, path: m}}}}";
    const Sandbox sandbox{{"set.yaml", manifest("argoproj.io/v1alpha1", "ApplicationSet", "a", spec)},
                          {"m/a.yaml", dataObject("ConfigMap", "a")}};
    QVERIFY(says(runInTwoGigabytes(sandbox, "validate"), "more than 20000 Applications"));
}

void LimitsTest::aTomlKeyWithEndlessPartsIsRefused()
{
    const auto conf = [](const QByteArray &text) {
        return workerFileConfig("zz", "/etc/containers/registries.conf", text);
    };
    const Sandbox sandbox{{"old/a.yaml", conf("a = 1\n")},
                          {"new/a.yaml", conf("a" + ".a"_ba.repeated(200'000) + " = 1\n")}};
    const Run run = runInTwoGigabytes(sandbox, "diff old new");
    QCOMPARE(run.status, 1);
    QVERIFY(says(run, "more than 32 parts"));
}

void LimitsTest::runningOutOfMemoryIsAMessage()
{
    if (!canLimitMemory)
        QSKIP("The address space cannot be limited here.");
    // The first does not fit when it is read, and the second when a worker decodes it.
    for (const auto &[mebibytes, room] : {std::pair(1000, 800), std::pair(400, 750)}) {
        const Sandbox sandbox{{"a.yaml", "\xFF\xFE"}, {"b.yaml", "a: 1"}};
        QVERIFY(QFile::resize(sandbox.path("a.yaml"), qint64{mebibytes} << 20));
        const Run run = runSlipwayUnder({.memoryBytes = static_cast<quint64>(room) << 20}, sandbox, "validate");
        QCOMPARE(run.status, 2);
        QVERIFY2(run.err.startsWith("slipway: There is not enough memory"), run.err.constData());
    }
}

void LimitsTest::aFileSizeLimitIsAMessageAndLeavesNothing()
{
    const Sandbox sandbox{{"site/slipway.yaml", compressibleDraft()}, {"site/a.yaml", customPool("infra")}};
    const QByteArray before = sandbox.contents();
    for (const char *command :
         {"export site --for cluster --out new/out", "upgrade site --to 4.21 --pin machineconfig --out new/out"}) {
        const Run run = runSlipwayUnder({.fileBytes = 100}, sandbox, command);
        QVERIFY(run.status > 0);
        QVERIFY(says(run, "Cannot write new/out/"));
        QCOMPARE(sandbox.contents(), before);
    }
}

const Registered<LimitsTest> limitsTest;

} // namespace slipway

#include "limitstest.moc"
