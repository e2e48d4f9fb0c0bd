#include "analysis/analysis.h"
#include "cli/program.h"
#include "support/changes.h"

#include <QFile>
#include <QProcess>

#include <csignal>

namespace slipway {
namespace {

QByteArray argumentConfig(const QByteArray &name, const QByteArray &argument)
{
    return machineConfig(name, "worker", "{kernelArguments: [" + argument + "]}");
}

QByteArray butaneWithStorage(const QByteArray &storage)
{
    return "variant: openshift\nversion: 4.18.0\nmetadata:\n  name: 50-files\n"
           "  labels: {machineconfiguration.openshift.io/role: worker}\nstorage: "
        + storage + '\n';
}

/// The exit status of the guard, for the folder "site" against main.
int guardStatus(const Sandbox &sandbox)
{
    return runSlipway(sandbox, "diff site --against main --fail-on drain").status;
}

bool changesWorkers(const ChangeReview &change)
{
    const Transition &transition = change.impact.pool(u"worker"_s)->transition;
    return !transition.changes.isEmpty() || !transition.addedArguments().isEmpty();
}

} // namespace

/// `--against` compares what git would commit.
class AgainstTest : public QObject
{
    Q_OBJECT

private slots:
    void anIgnoredFileIsNoChangeAndHidesNone();
    void anIgnoredFileIsNoPartOfAButaneTree();
    void ignoredSettingsHoldForBothSides();
    void aPathThatIsItselfIgnoredStillCounts();
    void theStudioLeavesIgnoredFilesOutOfTheChangeOnly();
    void lineEndsCountUnlessGitConvertsThem_data();
    void lineEndsCountUnlessGitConvertsThem();
    void filesOutsideASparseCheckoutAreNotRemoved();
    void aChangeBehindAnUnfollowedLinkIsUnknown();
    void aChangeToTheSettingsHidesNoManifest_data();
    void aChangeToTheSettingsHidesNoManifest();
    void aDumpThatIsIgnoredOrWasNamedBeforeStaysADump();
    void aPartialCloneIsNeverFetchedInto();
    void anInterruptedRunLeavesNoCopy_data();
    void anInterruptedRunLeavesNoCopy();
};

void AgainstTest::anIgnoredFileIsNoChangeAndHidesNone()
{
    const Sandbox sandbox{{".gitignore", "build/\n*.local.yaml\n"}, {"site/a.yaml", argumentConfig("50-a", "old")}};
    commitAll(sandbox);
    sandbox.write("site/build/b.yaml", argumentConfig("50-b", "new"));
    sandbox.write("site/z.local.yaml", argumentConfig("50-a", "old"));
    QCOMPARE(guardStatus(sandbox), 0);
    QCOMPARE(runSlipway(sandbox, "diff --against main --fail-on drain").status, 0);
    sandbox.write("site/a.yaml", argumentConfig("50-a", "new"));
    QCOMPARE(guardStatus(sandbox), 1);
    QCOMPARE(runSlipway(sandbox, "diff --against main --fail-on drain").status, 1);
}

void AgainstTest::anIgnoredFileIsNoPartOfAButaneTree()
{
    const Sandbox sandbox{{".gitignore", "*.swp\n"},
                          {"site/tree/motd", "hello\n"},
                          {"site/a.bu", butaneWithStorage("{trees: [{local: tree, path: /etc}]}")}};
    commitAll(sandbox);
    sandbox.write("site/tree/motd.swp", "x");
    QCOMPARE(guardStatus(sandbox), 0);
    sandbox.write("site/tree/issue", "x");
    QCOMPARE(guardStatus(sandbox), 1);
}

void AgainstTest::ignoredSettingsHoldForBothSides()
{
    const Sandbox sandbox{{".gitignore", "slipway.yaml\n"},
                          {"site/slipway.yaml", "release: '4.18'\n"},
                          {"site/a.yaml", argumentConfig("50-a", "old")}};
    commitAll(sandbox);
    QCOMPARE(guardStatus(sandbox), 0);
}

void AgainstTest::aPathThatIsItselfIgnoredStillCounts()
{
    const Sandbox sandbox{{".gitignore", "site/\n"}, {"site/a.yaml", argumentConfig("50-a", "new")}};
    commitAll(sandbox);
    QCOMPARE(guardStatus(sandbox), 1);
}

void AgainstTest::theStudioLeavesIgnoredFilesOutOfTheChangeOnly()
{
    const Sandbox sandbox{{".gitignore", "b.yaml\n"},
                          {"a.yaml", argumentConfig("50-a", "old")},
                          {"b.yaml", argumentConfig("50-b", "new")}};
    commitAll(sandbox);
    const ManifestState base{ManifestState::Kind::MergeBase, u"main"_s};
    AnalysisInput input{.request = {.paths = {sandbox.path()}},
                        .against = base,
                        .filesRead = std::make_shared<std::atomic<qsizetype>>()};
    const Results results = analyse(input, {}).value();
    QCOMPARE(results.latest->cluster->ownObjects().size(), 2);
    QVERIFY(!changesWorkers(*results.change));

    input.previous = results;
    sandbox.write(".gitignore", "");
    QVERIFY(changesWorkers(*analyse(input, {}).value().change));
}

void AgainstTest::lineEndsCountUnlessGitConvertsThem_data()
{
    QTest::addColumn<QByteArray>("autocrlf");
    QTest::addColumn<QByteArray>("attributes");
    QTest::addColumn<QByteArray>("text");
    QTest::addColumn<int>("status");
    QTest::newRow("autocrlf") << "true"_ba << ""_ba << "a\r\nb\r\n"_ba << 0;
    QTest::newRow("mixed line ends") << "input"_ba << ""_ba << "a\r\nb\n"_ba << 0;
    QTest::newRow("an attribute") << "false"_ba << "*.conf eol=crlf"_ba << "a\r\nb\r\n"_ba << 0;
    QTest::newRow("an edit beside them") << "true"_ba << ""_ba << "a\r\nc\r\n"_ba << 1;
    QTest::newRow("no conversion") << "false"_ba << ""_ba << "a\r\nb\r\n"_ba << 1;
    QTest::newRow("marked as no text") << "true"_ba << "*.conf -text"_ba << "a\r\nb\r\n"_ba << 1;
}

void AgainstTest::lineEndsCountUnlessGitConvertsThem()
{
    QFETCH(QByteArray, autocrlf);
    QFETCH(QByteArray, attributes);
    QFETCH(QByteArray, text);
    const Sandbox sandbox{{".gitattributes", attributes},
                          {"site/a.conf", "a\nb\n"},
                          {"site/a.bu", butaneWithStorage("{files: [{path: /etc/a, contents: {local: a.conf}}]}")}};
    commitAll(sandbox);
    git(sandbox, QByteArray("config core.autocrlf " + autocrlf).constData());
    sandbox.write("site/a.conf", text);
    QTEST(guardStatus(sandbox), "status");
}

void AgainstTest::filesOutsideASparseCheckoutAreNotRemoved()
{
    const Sandbox sandbox{{"site/in/a.yaml", argumentConfig("50-a", "old")},
                          {"site/out/b.yaml", argumentConfig("50-b", "old")}};
    commitAll(sandbox);
    git(sandbox, "sparse-checkout set site/in");
    QVERIFY(!QFile::exists(sandbox.path("site/out/b.yaml")));
    QCOMPARE(guardStatus(sandbox), 0);
    QVERIFY(QFile::remove(sandbox.path("site/in/a.yaml")));
    QCOMPARE(guardStatus(sandbox), 1);
}

void AgainstTest::aChangeBehindAnUnfollowedLinkIsUnknown()
{
    const Sandbox sandbox{{".gitignore", "*.local.yaml\n"},
                          {"site/a.yaml", argumentConfig("50-a", "old")},
                          {"shared/b.yaml", argumentConfig("50-b", "old")},
                          {"other/b.yaml", argumentConfig("50-b", "old")}};
    sandbox.link("site/shared", u"../shared"_s);
    commitAll(sandbox);
    sandbox.write("shared/c.local.yaml", argumentConfig("50-c", "new"));
    sandbox.write("other/b.yaml", argumentConfig("50-b", "new"));
    QCOMPARE(guardStatus(sandbox), 0);

    sandbox.write("shared/b.yaml", argumentConfig("50-b", "new"));
    QCOMPARE(guardStatus(sandbox), 1);

    sandbox.write("shared/b.yaml", argumentConfig("50-b", "old"));
    QVERIFY(QFile::remove(sandbox.path("site/shared")));
    sandbox.link("site/shared", u"../other"_s);
    QCOMPARE(guardStatus(sandbox), 1);
}

void AgainstTest::aChangeToTheSettingsHidesNoManifest_data()
{
    QTest::addColumn<QByteArray>("settings");
    for (const char *settings :
         {"cluster: machines", "cluster: machines/b.yaml", "cluster: .", "cluster: ..", "payload: machines"})
        QTest::newRow(settings) << QByteArray(settings);
}

void AgainstTest::aChangeToTheSettingsHidesNoManifest()
{
    QFETCH(QByteArray, settings);
    const Sandbox sandbox{{"site/slipway.yaml", "format: 1\n"}, {"site/a.yaml", argumentConfig("50-a", "old")}};
    commitAll(sandbox);
    sandbox.write("site/slipway.yaml", settings);
    sandbox.write("site/machines/b.yaml", argumentConfig("50-b", "new"));
    const Run run = runSlipway(sandbox, "diff site --against main --fail-on reboot -o json");
    QVERIFY2(run.out.contains("disruption-not-allowed"), run.out.constData());
}

void AgainstTest::aDumpThatIsIgnoredOrWasNamedBeforeStaysADump()
{
    for (const bool isIgnored : {false, true}) {
        const Sandbox sandbox{{".gitignore", isIgnored ? "dump/" : ""},
                              {"site/slipway.yaml", isIgnored ? "format: 1" : "cluster: dump"},
                              {"site/a.yaml", argumentConfig("50-a", "old")},
                              {"site/dump/nodes.yaml", nodeWithRole("w7", "worker")}};
        commitAll(sandbox);
        sandbox.write("site/slipway.yaml", "cluster: dump");
        sandbox.write("site/dump/b.yaml", argumentConfig("50-b", "new"));
        QCOMPARE(guardStatus(sandbox), 0);
        sandbox.write("site/a.yaml", argumentConfig("50-a", "new"));
        QVERIFY(runSlipway(sandbox, "diff site --against main").out.contains("w7"));
    }
}

void AgainstTest::aPartialCloneIsNeverFetchedInto()
{
    const Sandbox origin{{"site/a.yaml", argumentConfig("50-a", "old")}};
    commitAll(origin);
    origin.write("site/a.yaml", argumentConfig("50-a", "new"));
    commitAll(origin);
    git(origin, "config uploadpack.allowFilter true");
    const Sandbox clone;
    git(clone, QByteArray("clone --quiet --filter=blob:none file://" + origin.path().toUtf8() + " .").constData());
    const QByteArray objects = clone.contents(".git/objects");

    const Run run = runSlipway(clone, "diff site --against HEAD~1");
    QCOMPARE(run.status, 2);
    QVERIFY2(run.err.contains("never fetches"), run.err.constData());
    QCOMPARE(clone.contents(".git/objects"), objects);
}

void AgainstTest::anInterruptedRunLeavesNoCopy_data()
{
    QTest::addColumn<int>("signal");
    QTest::newRow("terminated") << SIGTERM;
    QTest::newRow("killed") << SIGKILL;
}

void AgainstTest::anInterruptedRunLeavesNoCopy()
{
    QFETCH(int, signal);
    const Sandbox sandbox{{"site/kustomization.yaml", "resources: []\n"}};
    commitAll(sandbox);
    // Slipway has made its copy when it builds the overlay in it. This `oc` then ends the process that started it.
    const Sandbox tools{
        {"oc", "#!/bin/sh\ncase $2 in */slipway-revision-*) kill -" + QByteArray::number(signal) + " $PPID;; esac\n"}};
    QVERIFY(QFile::setPermissions(tools.path("oc"), QFile::ReadOwner | QFile::ExeOwner));
    const Sandbox temporary;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(u"TMPDIR"_s, temporary.path());
    environment.insert(u"PATH"_s, tools.path() + u':' + qEnvironmentVariable("PATH"));
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(pathInBuild("/bin/slipway"), {u"diff"_s, u"-k"_s, sandbox.path("site"), u"--against"_s, u"main"_s});
    QVERIFY(process.waitForFinished());
    QCOMPARE(process.exitStatus(), QProcess::CrashExit);
    if (signal == SIGKILL)
        QTRY_COMPARE(temporary.contents(), "");
    QCOMPARE(temporary.contents(), "");
}

const Registered<AgainstTest> againstTest;

} // namespace slipway

#include "againsttest.moc"
