#include "assist/templates.h"
#include "review/pipeline.h"
#include "review/readiness.h"
#include "support/changes.h"
#include "support/fleet.h"
#include "ui/studio.h"
#include "upgrade/defaults.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QMenu>
#include <QTabWidget>

namespace slipway {
namespace {

void addManifestNamed(Studio &studio, const QString &title)
{
    for (QAction *action : studio.window().findChildren<QAction *>()) {
        if (action->text() == title && action->isVisible())
            action->trigger();
    }
    studio.settle();
}

} // namespace

class OverviewTest : public QObject
{
    Q_OBJECT

private slots:
    void aSourceLeadsOnlyToThePoolsThatItReaches();
    void everyPartLeadsSomewhereByClickOrKey();
    void readinessFollowsTheText();
    void theSheetShowsTheDesignAndSavesIt();
    void everyTemplateIsValidInEveryRelease();
    void everyAnswerLandsInItsTemplate();
    void anEmptyCellOpensTheFormForItsPool();
    void aTemplateIsAddedOnce();
};

void OverviewTest::aSourceLeadsOnlyToThePoolsThatItReaches()
{
    const Pipeline pipeline = pipelineOf(Sandbox{
        {"a.yaml",
         customPool("infra") + kubeletConfig("big", "infra", "{maxPods: 500}") + machineConfig("mine", "worker", "{}")}}
                                             .review());
    QStringList routes;
    for (const auto &[source, config, pool, nodes] : pipeline.routes) {
        if (!pipeline.parts[source].isAssumed)
            routes.append(phrase(u"%1 > %2 > %3", pipeline.parts[source].detail, pipeline.parts[config].title,
                                 pipeline.parts[pool].title));
    }
    routes.sort();
    QCOMPARE(routes.join(u", "), u"big > Kubelet > infra, mine > As written > infra, mine > As written > worker"_s);
}

void OverviewTest::everyPartLeadsSomewhereByClickOrKey()
{
    const Sandbox sandbox{{"a.yaml", kubeletNode("m", "v1.35.0", "master")},
                          {"b.yaml", machineConfig("mine", "master", "{}")}};
    Studio studio(sandbox.path());
    studio.click("Overview");
    studio.find<QTabWidget>("Overview")->setCurrentIndex(1);
    studio.settle();
    studio.click("MachineConfig, mine");
    QCOMPARE(studio.text(), sandbox.read("b.yaml"));

    studio.find<QAbstractButton>("MachineConfig, mine")->setFocus();
    studio.press(Qt::Key_Right);
    studio.press(Qt::Key_Right);
    studio.press(Qt::Key_Return);
    QCOMPARE(studio.find<QComboBox>("Pool")->currentText(), u"master"_s);
    studio.click("Overview");
    studio.click("1, node");
    QCOMPARE(studio.find<OutlineView>("Nodes")->currentRow().key, u"Node/m"_s);
}

void OverviewTest::readinessFollowsTheText()
{
    QCOMPARE(readinessToInstall(Sandbox().review()).state, Readiness::State::Unknown);
    const Review old = Sandbox{{"a.yaml", featureGate("{}")}}.review({.release = Version{4, 18}});
    QVERIFY(readinessToUpgrade(old, planUpgrade(renderedOf(old), {4, 19})).verdict.contains(u"acknowledged"));
    const Sandbox sandbox{{"a.yaml", featureGate("{featureSet: ''}")}, {"slipway.yaml", "release: '4.21'\n"}};
    Studio studio(sandbox.path());
    studio.click("Overview");
    studio.click("For Upgrade");
    QVERIFY2(studio.banners().contains(u"Ready to upgrade to 4.22"), qPrintable(studio.banners()));
    studio.moveAfter(u"featureSet: '"_s);
    studio.type(u"TechPreviewNoUpgrade"_s);
    QVERIFY(studio.banners().contains(u"Not ready to upgrade to 4.22"));
    studio.click("For Install");
    QVERIFY(studio.banners().contains(u"an install converges"));
    sandbox.write("b.yaml", workerFileConfig("01-worker-kubelet", "/etc/motd", "hello"));
    studio.press(Qt::Key_F5);
    studio.click("Show Why");
    QCOMPARE(studio.find<QComboBox>("Pool")->currentText(), u"worker"_s);
    QVERIFY(studio.banners().contains(u"The install would stop"));
}

void OverviewTest::theSheetShowsTheDesignAndSavesIt()
{
    const Sandbox sandbox{{"site/a.yaml", customPool("infra") + kubeletConfig("big", "infra", "{maxPods: 500}")},
                          {"site/install-config.yaml", R"(apiVersion: v1
networking:
  machineNetwork: [{cidr: 192.0.2.0/24}]
  clusterNetwork: [{cidr: 10.128.0.0/14, hostPrefix: 23}]
  serviceNetwork: [10.129.0.0/16]
platform: {baremetal: {apiVIPs: [192.0.2.5]}}
proxy: {httpProxy: "http://ann:hunter2@proxy"}
)"}};
    Studio studio(sandbox.path("site"));
    studio.click("Overview");
    const QString map = studio.find<QWidget>("Address map")->accessibleDescription();
    for (const QString &part : {u"254 addresses · API 192.0.2.5"_s, u"512 nodes of 510 pods"_s, u"overlaps 10.129"_s})
        QVERIFY2(map.contains(part), qPrintable(map));
    studio.clickRow("Pools", u"Pods on a node"_s);
    const QList<OutlineCell> cells = studio.find<OutlineView>("Pools")->currentRow().cells;
    QVERIFY(cells[1].text == u"500" && cells[1].isBadge && cells[3].text == u"250" && !cells[3].isBadge);
    studio.press(Qt::Key_Return);
    studio.type(u"450"_s);
    studio.click("Change");
    QVERIFY2(studio.text().contains("{maxPods: 450}"), studio.text());

    studio.clickRow("Design", u"Operators"_s);
    studio.press(Qt::Key_Return);
    QVERIFY(!studio.button("Add")->isEnabled());
    studio.type(u"nmstate"_s);
    studio.press(Qt::Key_Tab);
    studio.type(u"no"_s);
    QVERIFY(studio.banners().contains(u"YAML does not read \"no\" as text"));
    studio.type(u"de-network"_s);
    studio.click("Add");
    QVERIFY(studio.text().contains("kind: Subscription\nmetadata:\n  name: nmstate\n  namespace: node-network"));

    studio.click("Document…");
    studio.chooseFile(sandbox.path("design.md"));
    const QByteArray document = sandbox.read("design.md");
    QVERIFY2(document.contains("nmstate") && document.contains("**450**") && !document.contains("hunter2"),
             document.constData());
}

void OverviewTest::everyTemplateIsValidInEveryRelease()
{
    const QList<ManifestTemplate> templates = readTemplates(u":/templates"_s);
    QVERIFY(templates.size() > 10);
    for (const ManifestTemplate &manifest : templates) {
        for (const Version release : coveredReleases()) {
            const Sandbox sandbox;
            const Review empty = sandbox.review({.release = release});
            sandbox.write("a.yaml", addFromTemplate(manifest, *empty.cluster, empty.release).edit.text);
            const Review review = sandbox.review({.release = release, .topology = manifest.topology});
            QVERIFY2(!review.cluster->ownObjects().isEmpty() && !hasErrors(review.findings),
                     qPrintable(manifest.title + u": "_s + ruleIds(review.findings)));
        }
    }
}

void OverviewTest::everyAnswerLandsInItsTemplate()
{
    const QMap<QString, QString> answerByForm{{u"name"_s, u"blue"_s},
                                              {u"pool"_s, u"master"_s},
                                              {u"number"_s, u"77"_s},
                                              {u"pageSize"_s, u"1G"_s},
                                              {u"cpus"_s, u"9"_s},
                                              {u"word"_s, u"a.test"_s},
                                              {u"hosts"_s, u"*.b.test,10.0.0.0/8"_s},
                                              {u"image"_s, u"c.test:5000/d"_s},
                                              {u"url"_s, u"http://e.test:80"_s}};
    for (const ManifestTemplate &manifest : readTemplates(u":/templates"_s)) {
        QStringList answers;
        for (const TemplateQuestion &question : manifest.questions)
            answers.append(answerByForm.value(question.form));
        const QByteArray text = withAnswers(manifest, answers).value().text;
        for (const QString &answer : std::as_const(answers))
            QVERIFY2(text.contains(answer.toUtf8()), text);
        const QString rules =
            ruleIds(errorsOf(Sandbox{{"a.yaml", text}}.review({.topology = manifest.topology}).findings));
        QVERIFY2(!rules.contains(u"yaml-") && !rules.contains(u"schema-type"), qPrintable(rules + toText(text)));
        if (!answers.isEmpty()) {
            answers.last() += u"\nkind: Other"_s;
            QVERIFY(!withAnswers(manifest, answers));
        }
    }
}

void OverviewTest::anEmptyCellOpensTheFormForItsPool()
{
    const Sandbox sandbox{{"a.yaml", customPool("infra")}};
    Studio studio(sandbox.path());
    studio.click("Overview");
    studio.clickRow("Pools", u"Time servers"_s);
    studio.press(Qt::Key_Return);
    studio.type(u"clock.test"_s);
    studio.click("Add");
    const Rendering &rendering = studio.results().shown->rendering;
    QVERIFY(fileOnNodes(*rendering.pool(u"infra"_s), u"/etc/chrony.conf"_s).startsWith("server clock.test iburst"));
    QVERIFY(!fileOnNodes(rendering.workers(), u"/etc/chrony.conf"_s).contains("clock.test"));
}

void OverviewTest::aTemplateIsAddedOnce()
{
    const Sandbox sandbox{{"a.yaml", hostedCluster()}};
    Studio studio(sandbox.path());
    addManifestNamed(studio, u"FeatureGate"_s);
    for (int time = 0; time < 2; ++time) {
        addManifestNamed(studio, u"NodePool…"_s);
        studio.type(u"gpu"_s);
        studio.click("Add");
    }
    QCOMPARE(studio.results().shown->cluster->ownObjects().size(), 2);
    QCOMPARE(studio.results().shown->cluster->nodePool->spec()["clusterName"]->toString(), u"edge"_s);
    const Cluster &cluster = *studio.results().shown->cluster;
    QCOMPARE(cluster.nodePool->value["spec"]["release"], cluster.last(kinds::hostedCluster)->value["spec"]["release"]);
}

const Registered<OverviewTest> overviewTest;

} // namespace slipway

#include "overviewtest.moc"
