#include "editing/fileedit.h"
#include "host/kustomize.h"
#include "support/system.h"

#include <QDir>

#include <sys/stat.h>

namespace slipway {
namespace {

QByteArray configMap(const QByteArray &name, const QByteArray &spec = "{}")
{
    return manifest("v1", "ConfigMap", name, spec);
}

QString objectNames(const Cluster &cluster)
{
    QStringList names;
    for (const ObjectPtr &object : cluster.ownObjects())
        names.append(object->name);
    return names.join(u' ');
}

} // namespace

class WorkspaceTest : public QObject
{
    Q_OBJECT

private slots:
    void foldersAreReadDepthFirstInByteOrder();
    void whatIsLeftOutIsNamedOnce_data();
    void whatIsLeftOutIsNamedOnce();
    void linkLoopsPipesAndUnreadableFilesAreFindings();
    void aFileAboveTheLimitIsRefusedUnread();
    void aNameThatIsNotUtf8IsNamed();
    void noNewFileIsMadeThroughALink();
    void commandOutputInAMustGatherIsSkipped();
    void theLastCopyTakesTheFirstOnesPlace();
    void aDumpLiesUnderTheWorkspaceWithoutComplaintsOrErrors();
    void aPoolThatAGeneratorOnlyChecksForIsNotApplied();
    void settingsAreReadAsWrittenAndBadOnesAreNotUsed();
    void settingsMayHaveAnyLineBreak();
    void pastedTextIsRefusedWithItsCause();
    void aNodePoolsConfigKeepsItsLinesInTheConfigMap();
    void unchangedFilesAreNotParsedAgain();
    void overlaysAreBuiltAndNamed();
    void builtObjectsPointAtTheirSources();
    void aFailingKustomizeIsQuoted();
    void aHangingKustomizeIsStopped();
};

void WorkspaceTest::foldersAreReadDepthFirstInByteOrder()
{
    const Sandbox sandbox{{"b.yaml", configMap("3")},
                          {"a/z.yml", configMap("2")},
                          {"B.yaml", configMap("1")},
                          {".hidden.yaml", "["},
                          {"notes.txt", "["}};
    QCOMPARE(objectNames(*sandbox.cluster()), u"1 2 3"_s);
}

void WorkspaceTest::whatIsLeftOutIsNamedOnce_data()
{
    QTest::addColumn<QByteArray>("text");
    QTest::addColumn<QString>("rules");
    QTest::newRow("values.yaml") << "replicas: 2"_ba << u"yaml-skipped"_s;
    QTest::newRow("chart/Chart.yaml") << "name: a"_ba << u"helm-chart"_s;
    QTest::newRow("template.yaml") << configMap("a") + "---\n{{ if .A }}\n---\n{{ end }}" << u"yaml-template"_s;
    QTest::newRow("placeholder.yaml") << configMap("$name") << u"placeholder-object"_s;
    QTest::newRow("hive.yaml") << "apiVersion: v1\nkind: A\nname: a\npatch: b"_ba << u"patch-not-applied"_s;
}

void WorkspaceTest::whatIsLeftOutIsNamedOnce()
{
    QFETCH(QByteArray, text);
    const ClusterPtr cluster = Sandbox{{QTest::currentDataTag(), text}, {"z.yaml", configMap("kept")}}.cluster();
    QTEST(ruleIds(cluster->findings), "rules");
    QVERIFY(!hasErrors(cluster->findings));
    QCOMPARE(objectNames(*cluster), u"kept"_s);
    QCOMPARE(countFiles({cluster.get()}).leftOut, 1);
}

void WorkspaceTest::linkLoopsPipesAndUnreadableFilesAreFindings()
{
    const Sandbox sandbox{{"a.yaml", configMap("a")}, {"locked.yaml", configMap("b")}};
    QVERIFY(QFile::link(sandbox.path(), sandbox.path("sub"))
            && QFile::link(sandbox.path("self.yaml"), sandbox.path("self.yaml")));
    QVERIFY(QFile::link(sandbox.path("a.yaml"), sandbox.path("twin.yaml")));
    QCOMPARE(mkfifo(QFile::encodeName(sandbox.path("pipe.yaml")).constData(), S_IRWXU), 0);
    QFile::setPermissions(sandbox.path("locked.yaml"), {});

    const WithoutRootsRights ordinaryUser;
    const ClusterPtr cluster = sandbox.cluster();
    QCOMPARE(ruleIds(cluster->findings), u"file-unread file-unread file-unread file-unread"_s);
    QCOMPARE(objectNames(*cluster), u"a"_s);
}

void WorkspaceTest::aFileAboveTheLimitIsRefusedUnread()
{
    const Sandbox sandbox{{"huge.yaml", ""}};
    QVERIFY(QFile::resize(sandbox.path("huge.yaml"), (qint64{1} << 30) + 1));
    QCOMPARE(ruleIds(sandbox.cluster()->findings), u"yaml-limit"_s);
}

void WorkspaceTest::aNameThatIsNotUtf8IsNamed()
{
    const Sandbox sandbox{{"a.yaml", configMap("a")}};
    const QByteArray good = sandbox.path("a.yaml").toUtf8();
    const QByteArray bad = sandbox.path().toUtf8() + "/caf\xE9.yaml";
    QCOMPARE(std::rename(good.constData(), bad.constData()), 0);
    const Findings findings = sandbox.cluster()->findings;
    QCOMPARE(std::rename(bad.constData(), good.constData()), 0);
    QCOMPARE(ruleIds(findings), u"file-unread"_s);
    QVERIFY(findings.first().message.contains(u"not UTF-8"));
}

void WorkspaceTest::noNewFileIsMadeThroughALink()
{
    const Sandbox elsewhere;
    const Sandbox sandbox;
    sandbox.link("pool.yaml", elsewhere.path("new"));
    sandbox.link("slipway.yaml", elsewhere.path("new"));
    QCOMPARE(addManifestText(*sandbox.cluster(), u"pool"_s, "a").file, sandbox.path("pool-2.yaml"));
    QCOMPARE(addManifestText(*sandbox.cluster(), u"../a"_s, "a").file, sandbox.path("-.-a.yaml"));
    QVERIFY(!editSetting(*sandbox.cluster(), "release", "4.20"));
}

void WorkspaceTest::commandOutputInAMustGatherIsSkipped()
{
    const Sandbox sandbox{{"g/cluster-scoped-resources/a.yaml", configMap("a")},
                          {"g/namespaces/b.yaml", configMap("b")},
                          {"g/etcd/out.json", "["}};
    QCOMPARE(objectNames(*sandbox.cluster()), u"a b"_s);
    const ClusterPtr first = readCluster({.paths = {sandbox.path()}}, {.skipsGatherNamespaces = true}).value();
    QCOMPARE(objectNames(*first), u"a"_s);
    QVERIFY(first->sources->lacksGatherNamespaces());
}

void WorkspaceTest::theLastCopyTakesTheFirstOnesPlace()
{
    const ClusterPtr cluster =
        Sandbox{{"a.yaml", configMap("a", "1") + configMap("b") + configMap("a", "2")}}.cluster();
    QCOMPARE(ruleIds(cluster->findings), u"duplicate-object"_s);
    QCOMPARE(cluster->all(kinds::configMap).first()->value["spec"].toInteger(), 2);
    QCOMPARE(objectNames(*cluster), u"a b a"_s);
}

void WorkspaceTest::aDumpLiesUnderTheWorkspaceWithoutComplaintsOrErrors()
{
    const Sandbox sandbox{{"slipway.yaml", "cluster: dump"},
                          {"a.yaml", configMap("a", "mine")},
                          {"dump/all.yaml", configMap("a", "theirs") + configMap("b") + "---\nbroken: ["}};
    const ClusterPtr cluster = sandbox.cluster();
    QCOMPARE(objectNames(*cluster), u"a"_s);
    QCOMPARE(cluster->find(kinds::configMap, u"a"_s)->value["spec"].utf8(), "mine");
    QVERIFY(cluster->find(kinds::configMap, u"b"_s));
    QCOMPARE(ruleIds(cluster->findings), u"yaml-syntax"_s);
    QVERIFY(!hasErrors(finishFindings(cluster->findings, *cluster)));
}

void WorkspaceTest::aPoolThatAGeneratorOnlyChecksForIsNotApplied()
{
    const QByteArray pool =
        "apiVersion: machineconfiguration.openshift.io/v1\nkind: MachineConfigPool\nmetadata: {name: worker}\n";
    const QByteArray generator =
        manifest("ran.openshift.io/v1", "PolicyGenTemplate", "a", "{sourceFiles: [{fileName: pool.yaml}]}");
    QVERIFY(hasErrors(Sandbox{{"pools/pool.yaml", pool}}.review().findings));

    const Sandbox sandbox{{"source-crs/pool.yaml", pool}, {"policies.yaml", generator}};
    QVERIFY(!hasErrors(sandbox.review().findings));
    QCOMPARE(ruleIds(renderedOf(sandbox.cluster()).findings()), u"generator-not-modelled generator-not-modelled"_s);
    QCOMPARE(sandbox.cluster()->writtenObjects().size(), 2);
}

void WorkspaceTest::settingsAreReadAsWrittenAndBadOnesAreNotUsed()
{
    const Settings settings =
        Sandbox{{"slipway.yaml", "format: 1\nrelease: 4.20\ntopology: edge\nrelaese: 1\n"}}.cluster()->settings;
    QCOMPARE(settings.release, Version(4, 20));
    QVERIFY(!settings.topology);
    QCOMPARE(ruleIds(settings.findings), u"settings-invalid settings-unknown-key"_s);
    QVERIFY(settings.findings.last().message.contains(u"Did you mean release?"));
}

void WorkspaceTest::settingsMayHaveAnyLineBreak()
{
    for (const char *lineBreak : {"\r\n", "\r"}) {
        const Sandbox sandbox{{"slipway.yaml", "# a\nformat: 1\nrelease: 4.20\n"_ba.replace('\n', lineBreak)}};
        QCOMPARE(sandbox.cluster()->settings.release, Version(4, 20));
    }
}

void WorkspaceTest::pastedTextIsRefusedWithItsCause()
{
    const auto messageFor = [](const QByteArray &text) {
        return Sandbox{{"a.yaml", text}}.cluster()->findings.value(0).message;
    };
    QVERIFY(messageFor("apiVersion:\u00A0v1\nkind: A\n").contains(u"no-break space"));
    QVERIFY(messageFor("```yaml\napiVersion: v1\n```\n").contains(u"Markdown fence"));
}

void WorkspaceTest::aNodePoolsConfigKeepsItsLinesInTheConfigMap()
{
    const QByteArray inner = machineConfig("a", "master", "{}").sliced(4).replace('\n', "\n    ");
    const Sandbox sandbox{
        {"cm.yaml", "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: c}\ndata:\n  config: |\n    " + inner},
        {"np.yaml", manifest("hypershift.openshift.io/v1beta1", "NodePool", "p", "{config: [{name: c}]}")}};
    const ObjectPtr config = sandbox.cluster({.topology = Topology::Hosted})->nodePools.at(0).unwrapped.at(0);
    QCOMPARE(config->labels()[labels::role].utf8(), "worker");
    QCOMPARE(config->value["kind"].position(), Position(7, 5));
}

void WorkspaceTest::unchangedFilesAreNotParsedAgain()
{
    const Sandbox sandbox{{"a.yaml", configMap("a")}, {"c.yaml", configMap("c")}};
    const ClusterPtr before = sandbox.cluster();
    const ClusterPtr after =
        readCluster(before->sources->request,
                    {.unsaved = {{sandbox.path("b.yaml"), configMap("b")}}, .previous = before->sources})
            .value();
    QCOMPARE(objectNames(*after), u"a b c"_s);
    QCOMPARE(after->ownObjects().last(), before->ownObjects().last());
}

void WorkspaceTest::overlaysAreBuiltAndNamed()
{
    const Sandbox sandbox{{"base/a.yaml", configMap("a", "0")},
                          {"base/kustomization.yaml", "resources: [a.yaml]"},
                          {"prod/kustomization.yaml", "resources: [../base]\npatches: [{path: p.yaml}]"},
                          {"prod/p.yaml", configMap("a", "1")}};
    const ClusterPtr cluster = sandbox.cluster();
    QCOMPARE(ruleIds(cluster->findings), QString());
    QCOMPARE(cluster->ownObjects().size(), 1);
    QCOMPARE(fileAndLine(cluster->ownObjects().first()->spec().place()), sandbox.path("prod/p.yaml:6"));
    QCOMPARE(cluster->name, u"prod"_s);
}

void WorkspaceTest::builtObjectsPointAtTheirSources()
{
    const Sandbox sandbox{{"base/a.yaml", "# One.\n" + configMap("a")},
                          {"prod/kustomization.yaml", "resources: [../base/a.yaml]"}};
    const StandInProgram kubectl("echo deprecated >&2; test \"$1\" = kustomize && cat <<END\n" + configMap("a", "built")
                                 + configMap("b") + "END");
    const Objects objects =
        sandbox.cluster({.paths = {sandbox.path("prod")}, .buildsKustomizations = true})->ownObjects();
    QCOMPARE(objects.at(0)->value["spec"].utf8(), "built");
    QCOMPARE(fileAndLine(objects.at(0)->spec().place()), sandbox.path("base/a.yaml:7"));
    QCOMPARE(objects.at(1)->file, sandbox.path("prod/kustomization.yaml"));
}

void WorkspaceTest::aFailingKustomizeIsQuoted()
{
    const StandInProgram kubectl("echo no such base >&2; exit 1");
    const Findings findings =
        Sandbox{{"kustomization.yaml", "resources: []"}}.cluster({.buildsKustomizations = true})->findings;
    QCOMPARE(ruleIds(findings), u"kustomize-failed"_s);
    QVERIFY(findings.first().message.contains(u"no such base"));
}

void WorkspaceTest::aHangingKustomizeIsStopped()
{
    const StandInProgram kubectl("exec sleep 600");
    QVERIFY(
        runKustomize(kubectl.program(), u"."_s, {}, std::chrono::milliseconds(50)).error().contains(u"was stopped"));
}

const Registered<WorkspaceTest> workspaceTest;

} // namespace slipway

#include "workspacetest.moc"
