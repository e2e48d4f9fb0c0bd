#include "core/properties.h"
#include "machineconfig/merging.h"
#include "machineconfig/provenance.h"
#include "support/sandbox.h"

namespace slipway {
namespace {

QByteArray nodeFile(const Review &review, QStringView pool, const QString &path)
{
    return contentsOf(nodeEntriesOf(*review.rendering.pool(pool)).value(path)).value_or("(none)");
}

QStringList renderedNames(const Rendering &rendering)
{
    QStringList names;
    for (const RenderedPool &pool : rendering.pools)
        names.append(pool.renderedName.get());
    return names;
}

QByteArray motd(const QByteArray &name, const QByteArray &role)
{
    return filesConfig(name, role, "{path: /etc/motd, contents: {source: 'data:," + name + "'}}");
}

} // namespace

class RenderingTest : public QObject
{
    Q_OBJECT

private slots:
    void theNameIsASaltedHashOfTheYaml();
    void aPoolsOwnRoleBeatsWorkerWhateverTheNames();
    void anInvalidConfigStopsOnlyThePoolsThatSelectIt();
    void everyGateReachesTheKubeletUnlessItIsKeptOut();
    void theLastKubeletConfigWinsWholeAndBothAreTraced();
    void aValueThatIsPutBackIsTracedToTheConfigOnTheNode();
    void renderedFieldsLeadToTheirLines();
    void mirrorsKeepTheirOrderAndReachNestedScopes();
    void runtimeSettingsBecomeDropIns();
    void driftNamesTheDifferenceAndItsCause_data();
    void driftNamesTheDifferenceAndItsCause();
    void theResultDoesNotDependOnHowObjectsAreSplitOverFiles();
    void anIncrementalReviewEqualsAFreshOne();
};

void RenderingTest::theNameIsASaltedHashOfTheYaml()
{
    // From `md5sum` over the salt and "fips: false\n".
    QCOMPARE(renderedNameOf(u"a"_s, Value::map({{"fips", false}})), u"rendered-a-823c12692669779ca7f2fc463594175a"_s);
}

void RenderingTest::aPoolsOwnRoleBeatsWorkerWhateverTheNames()
{
    const Review review =
        Sandbox{{"a.yaml", customPool("infra") + motd("10-infra", "infra") + motd("99-worker", "worker")}}.review();
    QCOMPARE(nodeFile(review, u"infra", u"/etc/motd"_s), "10-infra");
    const Writers writers = writersOfPath(*review.rendering.pool(u"infra"), u"/etc/motd"_s);
    QCOMPARE(writers.size(), 2);
    QVERIFY(writers.first().isShadowed && !writers.last().isShadowed);
    QCOMPARE(writers.first().author(), u"MachineConfig/99-worker"_s);
}

void RenderingTest::anInvalidConfigStopsOnlyThePoolsThatSelectIt()
{
    const Review review = Sandbox{{"a.yaml", machineConfig("a", "worker", "{kernelType: big}")}}.review();
    QCOMPARE(ruleIds(review.rendering.findings), u"machineconfig-kernel-type"_s);
    QVERIFY(review.rendering.pool(u"master")->isRendered());
    QVERIFY(!review.rendering.pool(u"worker")->isRendered());
    QVERIFY(!review.drift->bootstrap.pool(u"master")->isRendered());
}

void RenderingTest::everyGateReachesTheKubeletUnlessItIsKeptOut()
{
    const Review review =
        Sandbox{{"slipway.yaml", "draftGates: [{name: Seen}, {name: Unseen, kubelet: false}]"}}.review();
    const QByteArray conf = nodeFile(review, u"master", nodePaths::kubeletConf);
    QVERIFY(conf.contains("\n  Seen: false\n"));
    QVERIFY(!conf.contains("Unseen"));
}

void RenderingTest::theLastKubeletConfigWinsWholeAndBothAreTraced()
{
    const Sandbox sandbox{
        {"a.yaml", kubeletConfig("a", "worker", "{maxPods: 300, cpuManagerPolicy: static}")},
        {"b.yaml", kubeletConfig("b", "worker", "{maxPods: 400, podPidsLimit: 0, syncFrequency: 90s}")}};
    const Review review = sandbox.review();
    QCOMPARE(ruleIds(review.rendering.findings), u"kubeletconfig-ignored-value kubeletconfig-shadowed"_s);
    QVERIFY(nodeFile(review, u"worker", nodePaths::kubeletConf).contains("\nsyncFrequency: 1m30s\n"));

    const auto history = [keys = writersOfKubeletKeys(*review.rendering.pool(u"worker"))](const QString &key) {
        QStringList says;
        for (const Writer &writer : keys[key])
            says.append(phrase(u"%1 by %2", writer.sets, writer.author()));
        return says.join(u", ");
    };
    QCOMPARE(history(u"maxPods"_s), u"250 by the release's template, 300 by KubeletConfig/a, 400 by KubeletConfig/b"_s);
    QCOMPARE(history(u"cpuManagerPolicy"_s), u"static by KubeletConfig/a, not set by KubeletConfig/b"_s);
    QCOMPARE(history(u"podPidsLimit"_s), u"4096 by the release's template"_s);
}

void RenderingTest::aValueThatIsPutBackIsTracedToTheConfigOnTheNode()
{
    const Sandbox sandbox{{"pool.yaml", customPool("infra")},
                          {"a.yaml", kubeletConfig("a", "worker", "{maxPods: 300}")},
                          {"b.yaml", kubeletConfig("b", "infra", "{podPidsLimit: 9000}")}};
    const Review review = sandbox.review();
    const Writer last = writersOfKubeletKeys(*review.rendering.pool(u"infra")).value(u"maxPods"_s).last();
    QCOMPARE(last.sets, u"250"_s);
    QCOMPARE(last.source->name, u"99-infra-generated-kubelet"_s);
}

void RenderingTest::renderedFieldsLeadToTheirLines()
{
    const Sandbox sandbox{
        {"a.yaml", machineConfig("99-a", "worker", "\n  kernelArguments:\n  - one\n  - two\n  fips: true")}};
    const RenderedPool pool = *sandbox.review().rendering.pool(u"worker");
    const qsizetype last = pool.spec["kernelArguments"].items().size() - 1;
    QCOMPARE(sourceOfRenderedField(pool, {"spec", "kernelArguments", last}).position.line, 10);
    QCOMPARE(sourceOfRenderedField(pool, {"spec", "fips"}).position.line, 11);
}

void RenderingTest::mirrorsKeepTheirOrderAndReachNestedScopes()
{
    const Review review = Sandbox{{"a.yaml",
                                   manifest("config.openshift.io/v1", "ImageDigestMirrorSet", "a",
                                            "{imageDigestMirrors: [{source: a.io, mirrors: [z.io, m.io]}]}")
                                       + manifest("config.openshift.io/v1", "Image", "cluster",
                                                  "{registrySources: {blockedRegistries: [a.io/bad]}}")}}
                              .review();
    const QByteArray conf = nodeFile(review, u"worker", nodePaths::registries);
    QVERIFY(conf.indexOf("\"z.io\"") < conf.indexOf("\"m.io\""));
    QVERIFY(conf.contains(
        "location = \"a.io/bad\"\n  blocked = true\n\n  [[registry.mirror]]\n    location = \"z.io/bad\"\n"));
}

void RenderingTest::runtimeSettingsBecomeDropIns()
{
    const QByteArray config = kubeletConfig("a", "worker", "{logSizeMax: 50Mi}")
                                  .replace("KubeletConfig", "ContainerRuntimeConfig")
                                  .replace("kubeletConfig", "containerRuntimeConfig");
    QCOMPARE(nodeFile(Sandbox{{"a.yaml", config}}.review(), u"worker", u"/etc/crio/crio.conf.d/01-ctrcfg-logSizeMax"_s),
             "[crio]\n  [crio.runtime]\n    log_size_max = 52428800\n");
}

void RenderingTest::driftNamesTheDifferenceAndItsCause_data()
{
    QTest::addColumn<QByteArray>("manifests");
    QTest::addColumn<QString>("difference");
    QTest::addColumn<QString>("cause");
    const QByteArray arguments = machineConfig("a", "master", "{kernelArguments: [a]}");
    QTest::newRow("a copy") << arguments + arguments << u"kernelArguments"_s << u"is there twice"_s;
    QTest::newRow("a reserved name") << motd("98-master-generated-kubelet-x", "master") << u"/etc/motd"_s
                                     << u"owns the name"_s;
    QTest::newRow("a misnamed Image") << manifest("config.openshift.io/v1", "Image", "other",
                                                  "{registrySources: {insecureRegistries: [a.io]}}")
                                      << u"/etc/containers/registries.conf"_s << u"Image/other"_s;
}

void RenderingTest::driftNamesTheDifferenceAndItsCause()
{
    QFETCH(QByteArray, manifests);
    QFETCH(QString, cause);
    const PoolDrift master = Sandbox{{"a.yaml", manifests}}.review().drift->pools.first();
    QVERIFY(!master.matches());
    QTEST((master.difference.paths + master.difference.fields).join(u' '), "difference");
    QVERIFY2(master.causes.join(u' ').contains(cause), qPrintable(master.causes.join(u' ')));
}

void RenderingTest::theResultDoesNotDependOnHowObjectsAreSplitOverFiles()
{
    const QByteArrayList objects{featureGate("{featureSet: TechPreviewNoUpgrade}"),
                                 customPool("infra"),
                                 motd("50-a", "worker"),
                                 motd("40-b", "infra"),
                                 kubeletConfig("a", "worker", "{maxPods: 300}"),
                                 kubeletConfig("b", "worker", "{maxPods: 400}"),
                                 motd("60-c", "master")};
    const QStringList expected = renderedNames(Sandbox{{"all.yaml", objects.join()}}.review().rendering);
    QVERIFY(!expected.contains(QString()));
    checkProperty(
        [&] {
            const Sandbox sandbox;
            QString file;
            for (int index = 0; const QByteArray &object : objects) {
                if (file.isEmpty() || anyBelow(2) == 0)
                    file = phrase(anyBelow(2) == 0 ? u"%1.yaml"_s : u"%1/in a folder.yml"_s, index);
                sandbox.write(file, sandbox.read(file) + object);
                ++index;
            }
            RC_ASSERT(renderedNames(sandbox.review().rendering) == expected);
        },
        25);
}

void RenderingTest::anIncrementalReviewEqualsAFreshOne()
{
    const Sandbox sandbox{{"a.yaml", motd("50-a", "worker")}, {"b.yaml", motd("50-b", "master")}};
    const Review before = sandbox.review();
    sandbox.write("a.yaml", motd("51-a", "worker"));
    const Review after =
        review(readCluster(before.cluster->sources->request, {.previous = before.cluster->sources}).value(),
               {.previous = &before});
    QCOMPARE(renderedNames(after.rendering), renderedNames(sandbox.review().rendering));
    QCOMPARE_NE(renderedNames(after.rendering), renderedNames(before.rendering));
    QVERIFY(after.rendering.pool(u"master")->sources.contains(
        writersOfPath(*before.rendering.pool(u"master"), u"/etc/motd"_s).first().source));
}

const Registered<RenderingTest> renderingTest;

} // namespace slipway

#include "renderingtest.moc"
