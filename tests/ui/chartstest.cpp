#include "support/system.h"
#include "ui/studio.h"

#include <QAbstractButton>

namespace slipway {
namespace {

/// Prints a Pod whose name is the text of the last values file.
constexpr const char *helmScript = R"(values=$3/values.yaml
while [ $# -gt 0 ]; do [ "$1" = --values ] && values=$2; shift; done
cat <<END
---
# Source: shop/templates/pod.yaml
apiVersion: v1
kind: Pod
metadata: {name: $(cat "$values")}
spec: {containers: [{name: web, image: web}]}
END)";

QString workloadsShown(Studio &studio)
{
    const OutlineModel &rows = studio.find<OutlineView>("Workloads")->outline();
    QStringList texts;
    for (const QModelIndex &index :
         rows.match(rows.index(0, 0), Qt::DisplayRole, u"-pod"_s, -1, Qt::MatchContains | Qt::MatchRecursive))
        texts.append(index.data().toString().section(u'/', -1));
    return texts.join(u' ');
}

} // namespace

class ChartsTest : public QObject
{
    Q_OBJECT

private slots:
    void aChartIsRenderedOnRequestFromUnsavedTextAndChosenValues();
    void aBaseAboveTheWorkspaceIsListedEditedAndWatched();
};

void ChartsTest::aChartIsRenderedOnRequestFromUnsavedTextAndChosenValues()
{
    const Sandbox sandbox{{"shop/Chart.yaml", "name: shop"},
                          {"shop/values.yaml", "usual-pod"},
                          {"shop/values-prod.yaml", "prod-pod"},
                          {"shop/templates/pod.yaml", "kind: {{ .Values.kind }}"}};
    const StandInProgram helm(helmScript, "helm");
    Studio studio(sandbox.path());
    studio.clickRow("Files", sandbox.path("shop/values.yaml"));
    QCOMPARE(studio.text(), "usual-pod");
    QVERIFY(studio.results().latest->admission.pods.isEmpty());

    studio.click("Render Charts with Helm");
    studio.run(u"Pods"_s);
    QCOMPARE(workloadsShown(studio), u"usual-pod"_s);
    studio.moveAfter(u"usual-pod"_s);
    studio.type(u"-2"_s);
    QCOMPARE(workloadsShown(studio), u"usual-pod-2"_s);

    auto *files = studio.find<OutlineView>("Files");
    files->select(sandbox.path("shop/values-prod.yaml"));
    files->setFocus();
    studio.press(Qt::Key_Space);
    QCOMPARE(workloadsShown(studio), u"prod-pod"_s);

    QFile::remove(sandbox.path("shop/values-prod.yaml"));
    studio.press(Qt::Key_F5);
    QCOMPARE(workloadsShown(studio), u"usual-pod-2"_s);
}

void ChartsTest::aBaseAboveTheWorkspaceIsListedEditedAndWatched()
{
    const Sandbox sandbox{{"base/kustomization.yaml", "resources: [a.yaml, b.yaml]"},
                          {"base/a.yaml", customPool("infra")},
                          {"base/b.yaml", ""},
                          {"prod/kustomization.yaml", "resources: [../base]"}};
    Studio studio(sandbox.path("prod"));
    QVERIFY(!studio.button("Render Charts with Helm"));
    studio.clickRow("Files", sandbox.path("base/a.yaml"));
    studio.moveAfter(u"name: infra"_s);
    studio.type(u"2"_s);
    QVERIFY(studio.results().latest->rendering.pool(u"infra2"));

    sandbox.write("base/b.yaml", customPool("edge"));
    QTRY_VERIFY(studio.results().latest->rendering.pool(u"edge"));
}

const Registered<ChartsTest> chartsTest;

} // namespace slipway

#include "chartstest.moc"
