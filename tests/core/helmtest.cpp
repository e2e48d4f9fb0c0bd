#include "admission/podrequest.h"
#include "review/change.h"
#include "support/system.h"

namespace slipway {
namespace {

constexpr const char *deploymentTemplate = R"({{- if .Values.enabled }}
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ .Release.Name }}
  labels:
    {{- include "labels" . | nindent 4 }}
spec:
  replicas: {{ .Values.replicas }}
{{- end }}
)";

/// A chart, and a `helm` that logs each run and prints the last values file as the number of replicas.
class ShopChart : public Sandbox
{
public:
    ShopChart()
        : Sandbox{{"in/shop/Chart.yaml", "name: shop"},
                  {"in/shop/values.yaml", "1"},
                  {"in/shop/values-prod.yaml", "2"},
                  {"in/shop/templates/web.yaml", deploymentTemplate}}
    {
    }

    WorkspaceRequest request(const QStringList &valuesFiles = {}) const
    {
        return {.paths = {path("in")}, .rendersCharts = true, .valuesFiles = valuesFiles};
    }
    qsizetype runs() const { return read("log").count('\n'); }

private:
    StandInProgram m_helm{"echo \"$*\" >>" + path("log").toUtf8() + R"(
name=$2; values=$3/values.yaml
while [ $# -gt 0 ]; do [ "$1" = --values ] && values=$2; shift; done
cat <<END
---
# Source: shop/templates/web.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: $name
  labels:
    app: web
    tier: front
spec:
  replicas: $(cat "$values")
END)",
                          "helm"};
};

qint64 replicasIn(const ClusterPtr &cluster, qsizetype index = 0)
{
    return cluster->ownObjects().at(index)->value["spec"]["replicas"].toInteger();
}

} // namespace

class HelmTest : public QObject
{
    Q_OBJECT

private slots:
    void helmRunsOnlyOnRequest();
    void valuesPointAtTheirLinesInTheTemplate();
    void unsavedValuesAreRenderedAndNothingElseRunsHelmAgain();
    void aValuesFileInsideAChartIsForThatChartAlone();
    void theOtherSideTakesItsOwnValuesFile();
    void aSchemaCannotStartADownload_data();
    void aSchemaCannotStartADownload();
    void aChosenNamespaceGoesToObjectsWithoutOne();
    void aLinkOutOfTheWorkspaceIsNotFollowed();
    void aFailureIsQuotedAtItsLineAndHidesNoChange();
};

void HelmTest::helmRunsOnlyOnRequest()
{
    const ShopChart chart;
    QCOMPARE(ruleIds(chart.cluster({.paths = {chart.path("in")}})->findings), u"helm-chart"_s);
    QCOMPARE(chart.runs(), 0);
    QCOMPARE(ruleIds(chart.cluster(chart.request())->findings), QString());
    QCOMPARE(chart.runs(), 1);
    QVERIFY(!chart.read("log").contains("dependency"));
}

void HelmTest::valuesPointAtTheirLinesInTheTemplate()
{
    const ShopChart chart;
    const ObjectPtr web = chart.cluster(chart.request())->ownObjects().first();
    QCOMPARE(web->name, u"shop"_s);
    QCOMPARE(fileAndLine(web->spec()["replicas"].place()), chart.path("in/shop/templates/web.yaml:9"));
    QCOMPARE(web->field()["metadata"]["labels"]["tier"].place().position, (Position{7, 5}));
}

void HelmTest::unsavedValuesAreRenderedAndNothingElseRunsHelmAgain()
{
    const ShopChart chart;
    const ClusterPtr saved = chart.cluster(chart.request());
    const ClusterPtr beside =
        readCluster(chart.request(), {.unsaved = {{chart.path("in/a.yaml"), ""}}, .previous = saved->sources}).value();
    QCOMPARE(beside->ownObjects(), saved->ownObjects());
    QCOMPARE(chart.runs(), 1);

    const ReadOptions edit{.unsaved = {{chart.path("in/shop/values.yaml"), "7"}}, .previous = beside->sources};
    QCOMPARE(replicasIn(readCluster(chart.request(), edit).value()), 7);
}

void HelmTest::aValuesFileInsideAChartIsForThatChartAlone()
{
    const ShopChart chart;
    chart.write("in/wiki/Chart.yaml", "name: wiki");
    chart.write("in/wiki/values.yaml", "1");
    chart.write("all.yaml", "3");
    const ClusterPtr cluster =
        chart.cluster(chart.request({chart.path("all.yaml"), chart.path("in/shop/values-prod.yaml")}));
    QCOMPARE(replicasIn(cluster, 0), 2);
    QCOMPARE(replicasIn(cluster, 1), 3);
    QVERIFY(readCluster(chart.request({chart.path("gone.yaml")})).error().startsWith(u"Cannot open"));
}

void HelmTest::theOtherSideTakesItsOwnValuesFile()
{
    const ShopChart chart;
    chart.write("old/shop/Chart.yaml", "name: shop");
    chart.write("old/shop/values-prod.yaml", "5");
    WorkspaceRequest request = chart.request({chart.path("in/shop/values-prod.yaml")});
    const ClusterPtr after = chart.cluster(request);
    request.paths = {chart.path("old")};
    QCOMPARE(replicasIn(readCluster(request, {.otherSide = after->sources}).value()), 5);
}

void HelmTest::aSchemaCannotStartADownload_data()
{
    QTest::addColumn<QByteArray>("schema");
    QTest::addColumn<bool>("isSkipped");
    QTest::newRow("its own parts") << R"({"$schema": "http://json-schema.org/draft-07/schema#", "$ref": "#/a"})"_ba
                                   << false;
    QTest::newRow("an address") << R"({"$ref": "https://example.invalid/a.json"})"_ba << true;
    QTest::newRow("an escaped key") << R"({"\u0024ref": "https://example.invalid/a.json"})"_ba << true;
    QTest::newRow("another dialect") << R"({"$schema": "https://example.invalid/schema"})"_ba << true;
}

void HelmTest::aSchemaCannotStartADownload()
{
    QFETCH(QByteArray, schema);
    QFETCH(bool, isSkipped);
    const ShopChart chart;
    chart.write("in/shop/values.schema.json", schema);
    QCOMPARE(ruleIds(chart.cluster(chart.request())->findings), isSkipped ? u"helm-chart"_s : QString());
    QCOMPARE(chart.read("log").contains("--skip-schema-validation"), isSkipped);
}

void HelmTest::aChosenNamespaceGoesToObjectsWithoutOne()
{
    const ShopChart chart;
    chart.cluster(chart.request());
    QVERIFY(chart.read("log").contains("--namespace="_ba + defaultNameSpace.data()));

    qputenv("HELM_NAMESPACE", "store");
    const ClusterPtr cluster = chart.cluster(chart.request());
    qunsetenv("HELM_NAMESPACE");
    QVERIFY(chart.read("log").contains("--namespace=store"));
    QCOMPARE(cluster->ownObjects().first()->nameSpace, u"store"_s);
}

void HelmTest::aLinkOutOfTheWorkspaceIsNotFollowed()
{
    const ShopChart chart;
    chart.write("private.txt", "a");
    chart.link("in/shop/linked.txt", chart.path("private.txt"));
    const StandInProgram helm("test ! -e \"$3/linked.txt\"", "helm");
    QCOMPARE(ruleIds(chart.cluster(chart.request())->findings), u"file-unread"_s);
}

void HelmTest::aFailureIsQuotedAtItsLineAndHidesNoChange()
{
    const ShopChart chart;
    const StandInProgram helm("echo 'Error: template: shop/templates/web.yaml:7:8: no labels' >&2; exit 1", "helm");
    chart.write("all.yaml", "3");
    const Review before = chart.review(chart.request({chart.path("all.yaml")}));
    const Findings findings = before.cluster->findings;
    QCOMPARE(ruleIds(findings), u"helm-failed"_s);
    QCOMPARE(fileAndLine(findings.first().place), chart.path("in/shop/templates/web.yaml:7"));
    QVERIFY(findings.first().message.contains(u"no labels"));

    chart.write("all.yaml", "4");
    QCOMPARE(reviewChange(before, chart.review(chart.request({chart.path("all.yaml")}))).unknown.size(), 1);
}

const Registered<HelmTest> helmTest;

} // namespace slipway

#include "helmtest.moc"
