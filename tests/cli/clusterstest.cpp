#include "cli/program.h"
#include "support/changes.h"

namespace slipway {
namespace {

QByteArray configWithArgument(const QByteArray &argument)
{
    return machineConfig("50-args", "worker", "{kernelArguments: [" + argument + "]}");
}

void writeTwoOverlays(const Sandbox &sandbox)
{
    sandbox.write("base/args.yaml", configWithArgument("one"));
    sandbox.write("base/kustomization.yaml", "resources: [args.yaml]\n");
    sandbox.write("prod/kustomization.yaml", "resources: [../base]\npatches: [{path: args.yaml}]\n");
    sandbox.write("prod/args.yaml", configWithArgument("own"));
    sandbox.write("stage/kustomization.yaml", "resources: [../base]\n");
}

} // namespace

/// What cases cannot hold: git and links.
class ClustersTest : public QObject
{
    Q_OBJECT

private slots:
    void aCommitIsJudgedForEachCluster();
    void anApplicationsSourceMayLieAboveThePathInGit();
    void namingADumpForOneClusterHidesNoManifest();
    void aListedPathDoesNotLeadOutThroughALink();
    void clustersShareTheObjectsOfTheirBase();
};

void ClustersTest::aCommitIsJudgedForEachCluster()
{
    const Sandbox sandbox;
    writeTwoOverlays(sandbox);
    commitAll(sandbox);
    QVERIFY(runSlipway(sandbox, "diff --against main").out.contains("No change."));

    sandbox.write("base/args.yaml", configWithArgument("two"));
    const Run run = runSlipway(sandbox, "diff --against main --fail-on reboot");
    QCOMPARE(run.status, 1);
    QVERIFY2(run.out.contains("Nodes reboot in stage. It leaves prod alone."), run.out);
    QCOMPARE(runSlipway(sandbox, "diff --against main --fail-on reboot --cluster-name prod").status, 0);
    QCOMPARE(runSlipway(sandbox, "diff --against main --fail-on reboot --cluster-name stage").status, 1);
    QCOMPARE(runSlipway(sandbox, "diff --against main --cluster-name test").status, 2);
}

void ClustersTest::anApplicationsSourceMayLieAboveThePathInGit()
{
    const Sandbox sandbox{
        {"argo/app.yaml",
         manifest("argoproj.io/v1alpha1", "Application", "a", "{source: {path: stage}, destination: {name: east}}")}};
    writeTwoOverlays(sandbox);
    commitAll(sandbox);
    QCOMPARE(runSlipway(sandbox, "diff argo --against main --fail-on reboot").status, 0);
    sandbox.write("base/args.yaml", configWithArgument("two"));
    const Value answer = runSlipway(sandbox, "diff argo --against main -o json").json();
    QCOMPARE(answer["objects"].items().size(), 1);
    QCOMPARE(answer["objects"].items().first()["change"].utf8(), "modified");
}

void ClustersTest::namingADumpForOneClusterHidesNoManifest()
{
    const Sandbox sandbox{{"a/slipway.yaml", "format: 1\n"},
                          {"b/slipway.yaml", "format: 1\n"},
                          {"a/args.yaml", configWithArgument("one")},
                          {"b/args.yaml", configWithArgument("one")}};
    commitAll(sandbox);
    sandbox.write("a/slipway.yaml", "cluster: more\n");
    sandbox.write("a/more/args.yaml", machineConfig("60-more", "worker", "{kernelArguments: [hidden]}"));
    QCOMPARE(runSlipway(sandbox, "diff --against main --fail-on reboot").status, 1);
}

void ClustersTest::aListedPathDoesNotLeadOutThroughALink()
{
    const Sandbox outside{{"args.yaml", configWithArgument("private")}};
    const Sandbox sandbox{{"slipway.yaml", "clusters: [{name: a, paths: [link]}]\n"}};
    commitAll(sandbox);
    sandbox.link("link", outside.path());
    const Value answer = runSlipway(sandbox, "convert -o json").json();
    QCOMPARE(answer["objects"].items().size(), 0);
    QCOMPARE(answer["findings"].items().value(0)["rule"].utf8(), "file-unread");
}

void ClustersTest::clustersShareTheObjectsOfTheirBase()
{
    const Sandbox sandbox{{"test/kustomization.yaml", "resources: [../base]\n"}};
    writeTwoOverlays(sandbox);
    const QList<ClusterPtr> clusters = readClusters({.paths = {sandbox.path()}}).value();
    QCOMPARE(clusters.size(), 3);
    QCOMPARE(clusters[1]->ownObjects(), clusters[2]->ownObjects());
    QCOMPARE(clusters[0]->ownObjects().first()->source, clusters[1]->ownObjects().first());
}

const Registered<ClustersTest> clustersTest;

} // namespace slipway

#include "clusterstest.moc"
