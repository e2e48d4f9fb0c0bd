#include "kustomize/builder.h"
#include "review/change.h"
#include "support/sandbox.h"

#include <algorithm>

namespace slipway {
namespace {

QByteArray pagesConfig(const QByteArray &pages)
{
    return machineConfig("50-pages", "worker", "{kernelArguments: [" + pages + "]}");
}

/// A base, and two overlays of which one patches it.
class Overlays : public Sandbox
{
public:
    Overlays()
        : Sandbox{{"base/kustomization.yaml", "resources: [pages.yaml, pool.yaml]"},
                  {"base/pages.yaml", pagesConfig("pages=1")},
                  {"base/pool.yaml", customPool("infra")},
                  {"east/kustomization.yaml", "resources: [../base]\npatches: [{path: pages.yaml}]"},
                  {"east/pages.yaml", pagesConfig("pages=2")},
                  {"west/kustomization.yaml", "resources: [../base]"}}
    {
    }

    SourcesPtr sources(const char *below = "", const ReadOptions &options = {}) const
    {
        return readSources({.paths = {path(below)}}, options).value();
    }
    Build build(const SourcesPtr &from, const char *folder) const { return buildKustomization(*from, path(folder)); }
};

Field firstArgumentOf(const Build &build)
{
    return (*std::ranges::find(build.objects, u"50-pages"_s, &Object::name))->spec()["kernelArguments"].items().first();
}

/// What `diff` cannot work out when the file changes, with a "!" for each that may reach nodes.
QString unknownsAfterWriting(const Sandbox &sandbox, const char *file, const QByteArray &text)
{
    const Review before = sandbox.review();
    sandbox.write(file, text);
    QStringList places;
    for (const Unknown &unknown : reviewChange(before, sandbox.review()).unknown)
        places.append(fileAndLine(unknown.place).remove(sandbox.path() + u'/')
                      + (unknown.mayReachNodes ? u"!"_s : u""_s));
    return places.join(u' ');
}

} // namespace

class KustomizeTest : public QObject
{
    Q_OBJECT

private slots:
    void overlaysShareTheObjectsOfTheirBase();
    void anEditKeepsTheObjectsThatItDoesNotTouch();
    void unsavedTextAboveThePathIsBuilt();
    void aNewFileMendsAFailedBuild();
    void furtherEditsRunOnTop();
    void aCycleThatNothingIncludesIsStillReported();
    void nothingBeyondTheWorkTreeIsRead_data();
    void nothingBeyondTheWorkTreeIsRead();
    void basesThatMultiplyMeetALimit_data();
    void basesThatMultiplyMeetALimit();
    void whatMayReachARemoteBaseIsUnknown_data();
    void whatMayReachARemoteBaseIsUnknown();
    void aChangeBehindAFailureIsUnknown();
};

void KustomizeTest::overlaysShareTheObjectsOfTheirBase()
{
    const Overlays sandbox;
    sandbox.write("base/kustomization.yaml", "resources: [pages.yaml, pool.yaml]\ncommonAnnotations: {a: b}");
    const SourcesPtr sources = sandbox.sources();
    const Build east = sandbox.build(sources, "east");
    const Build west = sandbox.build(sources, "west");
    QCOMPARE(east.objects.size(), 2);
    QCOMPARE(east.objects.last()->origin, Object::Origin::Kustomize);
    QCOMPARE(east.objects.last(), west.objects.last());
    QCOMPARE(firstArgumentOf(east).place().file, sandbox.path("east/pages.yaml"));
    QCOMPARE(firstArgumentOf(west).place().file, sandbox.path("base/pages.yaml"));
}

void KustomizeTest::anEditKeepsTheObjectsThatItDoesNotTouch()
{
    const Overlays sandbox;
    const SourcesPtr before = sandbox.sources("east");
    const Build old = sandbox.build(before, "east");
    const SourcesPtr after = sandbox.sources(
        "east", {.unsaved = {{sandbox.path("base/pool.yaml"), customPool("edge")}}, .previous = before});
    const Build now = sandbox.build(after, "east");
    QCOMPARE(now.objects.first(), old.objects.first());
    QCOMPARE(now.objects.last()->name, u"edge"_s);
    QCOMPARE(sandbox.build(before, "east").objects, old.objects);
}

void KustomizeTest::unsavedTextAboveThePathIsBuilt()
{
    const Overlays sandbox;
    const SourcesPtr edited =
        sandbox.sources("west", {.unsaved = {{sandbox.path("base/pages.yaml"), pagesConfig("pages=9")}}});
    QCOMPARE(firstArgumentOf(sandbox.build(edited, "west"))->utf8(), "pages=9");
    QCOMPARE(edited->bytesOf(sandbox.path("base/pages.yaml")), pagesConfig("pages=9"));

    const SourcesPtr undone = sandbox.sources("west", {.previous = edited, .trustsPreviousDisk = true});
    QCOMPARE(firstArgumentOf(sandbox.build(undone, "west"))->utf8(), "pages=1");
}

void KustomizeTest::aNewFileMendsAFailedBuild()
{
    const Overlays sandbox;
    sandbox.write("west/kustomization.yaml", "resources:\n- new/pool.yaml\n- ../base");
    const SourcesPtr before = sandbox.sources();
    const Build failed = sandbox.build(before, "west");
    QCOMPARE(ruleIds(failed.findings), u"kustomize-failed"_s);
    QCOMPARE(fileAndLine(failed.findings.first().place), sandbox.path("west/kustomization.yaml:2"));
    QVERIFY(failed.usedFiles.contains(sandbox.path("base/pool.yaml")));
    QCOMPARE(sandbox.build(before, "east").objects.size(), 2);

    const SourcesPtr after = sandbox.sources(
        "", {.unsaved = {{sandbox.path("west/new/pool.yaml"), customPool("edge")}}, .previous = before});
    QCOMPARE(sandbox.build(after, "west").objects.size(), 3);
}

void KustomizeTest::furtherEditsRunOnTop()
{
    const Overlays sandbox;
    const SourcesPtr sources = sandbox.sources();
    const Field edits(parseFirstDocument("nameSuffix: -a"), u"application.yaml"_s, {});
    QCOMPARE(buildKustomization(*sources, sandbox.path("west"), edits).objects.first()->name, u"50-pages-a"_s);
    QCOMPARE(sandbox.build(sources, "west").objects.first()->name, u"50-pages"_s);
}

void KustomizeTest::aCycleThatNothingIncludesIsStillReported()
{
    const Sandbox sandbox{{"a/kustomization.yaml", "resources: [../b]"}, {"b/kustomization.yaml", "resources: [../a]"}};
    const Findings findings = sandbox.cluster()->findings;
    QCOMPARE(ruleIds(findings), u"kustomize-failed"_s);
    QCOMPARE(fileAndLine(findings.first().place), sandbox.path("b/kustomization.yaml:1"));
}

void KustomizeTest::nothingBeyondTheWorkTreeIsRead_data()
{
    QTest::addColumn<QByteArray>("kustomization");
    for (const char *text :
         {"resources: [../../private]", "resources: [folder]", "resources: [linked.yaml]", "resources: [folder/a.yaml]",
          "components: [folder]", "resources: [../.git]", "resources: [../hollow]", "patches: [{path: linked.yaml}]",
          "configMapGenerator: [{name: a, files: [linked.yaml]}]", "openapi: {path: linked.yaml}"})
        QTest::newRow(text) << QByteArray(text);
}

void KustomizeTest::nothingBeyondTheWorkTreeIsRead()
{
    QFETCH(QByteArray, kustomization);
    const Sandbox sandbox{{"private/kustomization.yaml", "resources: [a.yaml]"},
                          {"private/a.yaml", customPool("private")},
                          {"repository/.git/kustomization.yaml", "resources: [a.yaml]"},
                          {"repository/.git/a.yaml", customPool("private")},
                          {"repository/hollow/a.yaml", customPool("private")},
                          {"repository/site/kustomization.yaml", kustomization}};
    sandbox.link("repository/site/folder", sandbox.path("private"));
    sandbox.link("repository/site/linked.yaml", sandbox.path("private/a.yaml"));
    sandbox.link("repository/hollow/kustomization.yaml", sandbox.path("private/kustomization.yaml"));
    const SourcesPtr sources = readSources({.paths = {sandbox.path("repository/site")}}).value();
    const Build build = buildKustomization(*sources, sandbox.path("repository/site"));
    QCOMPARE(ruleIds(build.findings), u"file-unread"_s);
    QVERIFY(sources->tree->filesFromElsewhere().isEmpty());
}

void KustomizeTest::basesThatMultiplyMeetALimit_data()
{
    QTest::addColumn<QByteArray>("head");
    QTest::addColumn<QByteArray>("key");
    QTest::addColumn<QByteArray>("last");
    QTest::newRow("bases") << ""_ba << "resources"_ba
                           << "configMapGenerator: [{name: a, literals: [a=" + QByteArray(1 << 20, 'x') + "]}]";
    QTest::newRow("components") << "kind: Component\n"_ba << "components"_ba << "commonLabels: {a: b}"_ba;
}

void KustomizeTest::basesThatMultiplyMeetALimit()
{
    QFETCH(QByteArray, head);
    QFETCH(QByteArray, key);
    QFETCH(QByteArray, last);
    constexpr int levels = 40;
    const Sandbox sandbox{{"top/kustomization.yaml", key + ": [../a0]"}};
    for (int level = 0; level <= levels; ++level) {
        const QByteArray next = QByteArray::number(level + 1);
        const QByteArray body = level < levels ? key + ": [../a" + next + ", ../b" + next + "]" : last;
        for (const char *side : {"a", "b"})
            sandbox.write(phrase(u"%1%2/kustomization.yaml", side, level), head + body + "\nnamePrefix: " + side);
    }
    const Build build = buildKustomization(*readSources({.paths = {sandbox.path()}}).value(), sandbox.path("top"));
    QCOMPARE(ruleIds(build.findings), u"kustomize-failed"_s);
    QVERIFY2(build.findings.first().message.contains(u"more than"), qPrintable(build.findings.first().message));
}

void KustomizeTest::whatMayReachARemoteBaseIsUnknown_data()
{
    QTest::addColumn<QByteArray>("file");
    QTest::addColumn<QByteArray>("text");
    QTest::addColumn<QString>("unknowns");
    QTest::newRow("a patch for a remote MachineConfig")
        << "remote.yaml"_ba << machineConfig("50-remote", "worker", "{fips: true}") << u"kustomization.yaml:3!"_s;
    QTest::newRow("a patch for a remote Deployment")
        << "web.yaml"_ba << manifest("apps/v1", "Deployment", "web", "{replicas: 3}") << u"kustomization.yaml:4"_s;
    QTest::newRow("a chart's values") << "values.txt"_ba << "a: 2"_ba << u"values.txt:1!"_s;
    QTest::newRow("a patch for a local object") << "local.yaml"_ba << pagesConfig("pages=3") << QString();
}

void KustomizeTest::whatMayReachARemoteBaseIsUnknown()
{
    QFETCH(QByteArray, file);
    QFETCH(QByteArray, text);
    QFETCH(QString, unknowns);
    const Sandbox sandbox{{"kustomization.yaml", R"(resources: [pages.yaml, "https://git.example.invalid/a?ref=v1"]
patches:
- path: remote.yaml
- path: web.yaml
- path: local.yaml
helmCharts: [{name: a, valuesFile: values.txt}]
)"},
                          {"pages.yaml", pagesConfig("pages=1")},
                          {"local.yaml", pagesConfig("pages=2")},
                          {"values.txt", "a: 1"},
                          {"remote.yaml", machineConfig("50-remote", "worker", "{fips: false}")},
                          {"web.yaml", manifest("apps/v1", "Deployment", "web", "{replicas: 2}")}};
    QCOMPARE(unknownsAfterWriting(sandbox, file.constData(), text), unknowns);
}

void KustomizeTest::aChangeBehindAFailureIsUnknown()
{
    const Sandbox sandbox{{"kustomization.yaml", "resources: [gone.yaml, pages.yaml]"},
                          {"pages.yaml", pagesConfig("pages=1")}};
    QCOMPARE(unknownsAfterWriting(sandbox, "pages.yaml", pagesConfig("pages=2")), u"pages.yaml:1!"_s);
}

const Registered<KustomizeTest> kustomizeTest;

} // namespace slipway

#include "kustomizetest.moc"
