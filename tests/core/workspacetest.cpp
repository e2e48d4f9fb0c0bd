#include "host/kustomize.h"
#include "support/system.h"
#include "workspace/fileedit.h"

#include <QDir>

#include <sys/stat.h>

namespace slipway {
namespace {

QByteArray configMap(const QByteArray &name, const QByteArray &spec = "{}")
{
    return manifest("v1", "ConfigMap", name, spec);
}

QString objectNames(const Workspace &workspace)
{
    QStringList names;
    for (const ObjectPtr &object : workspace.ownObjects())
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
    void onlyTwoFoldersOfAMustGatherCount();
    void theLastCopyTakesTheFirstOnesPlace();
    void aDumpLiesUnderTheWorkspaceWithoutComplaintsOrErrors();
    void aPoolThatAGeneratorOnlyChecksForIsNotApplied();
    void settingsAreReadAsWrittenAndBadOnesAreNotUsed();
    void settingsMayHaveAnyLineBreak();
    void pastedTextIsRefusedWithItsCause();
    void aNodePoolsConfigKeepsItsLinesInTheConfigMap();
    void unchangedFilesAreNotParsedAgain();
    void patchesAreLeftOutAndTheOverlaysNamed();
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
    QCOMPARE(objectNames(*sandbox.workspace()), u"1 2 3"_s);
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
    const WorkspacePtr workspace = Sandbox{{QTest::currentDataTag(), text}, {"z.yaml", configMap("kept")}}.workspace();
    QTEST(ruleIds(workspace->findings), "rules");
    QVERIFY(!hasErrors(workspace->findings));
    QCOMPARE(objectNames(*workspace), u"kept"_s);
    QCOMPARE(countFiles(*workspace).leftOut, 1);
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
    const WorkspacePtr workspace = sandbox.workspace();
    QCOMPARE(ruleIds(workspace->findings), u"file-unread file-unread file-unread file-unread"_s);
    QCOMPARE(objectNames(*workspace), u"a"_s);
}

void WorkspaceTest::aFileAboveTheLimitIsRefusedUnread()
{
    const Sandbox sandbox{{"huge.yaml", ""}};
    QVERIFY(QFile::resize(sandbox.path("huge.yaml"), (qint64{1} << 30) + 1));
    QCOMPARE(ruleIds(sandbox.workspace()->findings), u"yaml-limit"_s);
}

void WorkspaceTest::aNameThatIsNotUtf8IsNamed()
{
    const Sandbox sandbox{{"a.yaml", configMap("a")}};
    const QByteArray good = sandbox.path("a.yaml").toUtf8();
    const QByteArray bad = sandbox.path().toUtf8() + "/caf\xE9.yaml";
    QCOMPARE(std::rename(good.constData(), bad.constData()), 0);
    const Findings findings = sandbox.workspace()->findings;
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
    QCOMPARE(addManifestText(*sandbox.workspace(), u"pool"_s, "a").file, sandbox.path("pool-2.yaml"));
    QCOMPARE(addManifestText(*sandbox.workspace(), u"../a"_s, "a").file, sandbox.path("-.-a.yaml"));
    QVERIFY(!editSetting(*sandbox.workspace(), "release", "4.20"));
}

void WorkspaceTest::onlyTwoFoldersOfAMustGatherCount()
{
    const Sandbox sandbox{{"g/cluster-scoped-resources/a.yaml", configMap("a")},
                          {"g/namespaces/b.yaml", configMap("b")},
                          {"g/etcd/out.json", "["}};
    QCOMPARE(objectNames(*sandbox.workspace()), u"a b"_s);
    const WorkspacePtr first = readWorkspace({.paths = {sandbox.path()}}, {.skipsGatherNamespaces = true}).value();
    QCOMPARE(objectNames(*first), u"a"_s);
    QVERIFY(lacksGatherNamespaces(*first));
}

void WorkspaceTest::theLastCopyTakesTheFirstOnesPlace()
{
    const WorkspacePtr workspace =
        Sandbox{{"a.yaml", configMap("a", "1") + configMap("b") + configMap("a", "2")}}.workspace();
    QCOMPARE(ruleIds(workspace->findings), u"duplicate-object"_s);
    QCOMPARE(workspace->all(kinds::configMap).first()->value["spec"].toInteger(), 2);
    QCOMPARE(objectNames(*workspace), u"a b a"_s);
}

void WorkspaceTest::aDumpLiesUnderTheWorkspaceWithoutComplaintsOrErrors()
{
    const Sandbox sandbox{{"slipway.yaml", "cluster: dump"},
                          {"a.yaml", configMap("a", "mine")},
                          {"dump/all.yaml", configMap("a", "theirs") + configMap("b") + "---\nbroken: ["}};
    const WorkspacePtr workspace = sandbox.workspace();
    QCOMPARE(objectNames(*workspace), u"a"_s);
    QCOMPARE(workspace->find(kinds::configMap, u"a"_s)->value["spec"].utf8(), "mine");
    QVERIFY(workspace->find(kinds::configMap, u"b"_s));
    QCOMPARE(ruleIds(workspace->findings), u"yaml-syntax"_s);
    QVERIFY(!hasErrors(workspace->findings));
}

void WorkspaceTest::aPoolThatAGeneratorOnlyChecksForIsNotApplied()
{
    const QByteArray pool =
        "apiVersion: machineconfiguration.openshift.io/v1\nkind: MachineConfigPool\nmetadata: {name: worker}\n";
    const QByteArray generator =
        manifest("ran.openshift.io/v1", "PolicyGenTemplate", "a", "{sourceFiles: [{fileName: pool.yaml}]}");
    QVERIFY(hasErrors(Sandbox{{"source-crs/pool.yaml", pool}}.review().findings));

    const Sandbox sandbox{{"source-crs/pool.yaml", pool}, {"policies.yaml", generator}};
    QVERIFY(!hasErrors(sandbox.review().findings));
    QCOMPARE(ruleIds(sandbox.workspace()->findings), u"generator-not-modelled generator-not-modelled"_s);
    QCOMPARE(sandbox.workspace()->writtenObjects().size(), 2);
}

void WorkspaceTest::settingsAreReadAsWrittenAndBadOnesAreNotUsed()
{
    const Settings settings =
        Sandbox{{"slipway.yaml", "format: 1\nrelease: 4.20\ntopology: edge\nrelaese: 1\n"}}.workspace()->settings;
    QCOMPARE(settings.release, Version(4, 20));
    QVERIFY(!settings.topology);
    QCOMPARE(ruleIds(settings.findings), u"settings-invalid settings-unknown-key"_s);
    QVERIFY(settings.findings.last().message.contains(u"Did you mean release?"));
}

void WorkspaceTest::settingsMayHaveAnyLineBreak()
{
    for (const char *lineBreak : {"\r\n", "\r"}) {
        const Sandbox sandbox{{"slipway.yaml", "# a\nformat: 1\nrelease: 4.20\n"_ba.replace('\n', lineBreak)}};
        QCOMPARE(sandbox.workspace()->settings.release, Version(4, 20));
    }
}

void WorkspaceTest::pastedTextIsRefusedWithItsCause()
{
    const auto messageFor = [](const QByteArray &text) {
        return Sandbox{{"a.yaml", text}}.workspace()->findings.value(0).message;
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
    const ObjectPtr config = sandbox.workspace({.topology = Topology::Hosted})->find(kinds::machineConfig, u"a"_s);
    QCOMPARE(config->labels()[labels::role].utf8(), "worker");
    QCOMPARE(config->value["kind"].position(), Position(7, 5));
}

void WorkspaceTest::unchangedFilesAreNotParsedAgain()
{
    const Sandbox sandbox{{"a.yaml", configMap("a")}, {"c.yaml", configMap("c")}};
    const WorkspacePtr before = sandbox.workspace();
    const WorkspacePtr after =
        readWorkspace(before->request, {.unsaved = {{sandbox.path("b.yaml"), configMap("b")}}, .previous = before})
            .value();
    QCOMPARE(objectNames(*after), u"a b c"_s);
    QCOMPARE(after->ownObjects().last(), before->ownObjects().last());
}

void WorkspaceTest::patchesAreLeftOutAndTheOverlaysNamed()
{
    const Sandbox sandbox{{"base/a.yaml", configMap("a")},
                          {"base/kustomization.yaml", "resources: [a.yaml]"},
                          {"prod/kustomization.yaml", "resources: [../base]\npatches: [{path: p.yaml}]"},
                          {"prod/p.yaml", configMap("a", "1")}};
    const WorkspacePtr workspace = sandbox.workspace();
    QCOMPARE(ruleIds(workspace->findings), u"kustomize-not-built kustomize-patch"_s);
    QCOMPARE(workspace->overlays, QStringList{sandbox.path("prod")});
}

void WorkspaceTest::builtObjectsPointAtTheirSources()
{
    const Sandbox sandbox{{"base/a.yaml", "# One.\n" + configMap("a")},
                          {"prod/kustomization.yaml", "resources: [../base/a.yaml]"}};
    const StandInKubectl kubectl("echo deprecated >&2; test \"$1\" = kustomize && cat <<END\n" + configMap("a", "built")
                                 + configMap("b") + "END");
    const Objects objects =
        sandbox.workspace({.paths = {sandbox.path("prod")}, .buildsKustomizations = true})->ownObjects();
    QCOMPARE(objects.at(0)->value["spec"].utf8(), "built");
    QCOMPARE(fileAndLine(objects.at(0)->spec().place()), sandbox.path("base/a.yaml:7"));
    QCOMPARE(objects.at(1)->file, sandbox.path("prod/kustomization.yaml"));
}

void WorkspaceTest::aFailingKustomizeIsQuoted()
{
    const StandInKubectl kubectl("echo no such base >&2; exit 1");
    const Findings findings =
        Sandbox{{"kustomization.yaml", "resources: []"}}.workspace({.buildsKustomizations = true})->findings;
    QCOMPARE(ruleIds(findings), u"kustomize-failed"_s);
    QVERIFY(findings.first().message.contains(u"no such base"));
}

void WorkspaceTest::aHangingKustomizeIsStopped()
{
    const StandInKubectl kubectl("exec sleep 600");
    QVERIFY(
        runKustomize(kubectl.program(), u"."_s, {}, std::chrono::milliseconds(50)).error().contains(u"was stopped"));
}

const Registered<WorkspaceTest> workspaceTest;

} // namespace slipway

#include "workspacetest.moc"
