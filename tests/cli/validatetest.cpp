#include "program.h"

namespace slipway {

class ValidateTest : public QObject
{
    Q_OBJECT

private slots:
    void strictMakesWarningsFailUnlessSilenced()
    {
        const Sandbox sandbox{{"a.yaml", machineConfig("a", "nobody", "{}")}};
        QCOMPARE(runSlipway(sandbox, "validate").status, 0);
        QCOMPARE(runSlipway(sandbox, "validate --strict").status, 1);
        sandbox.write("slipway.yaml", "silence: [{rule: machineconfig-no-pool, path: a.yaml}]\n");
        QCOMPARE(runSlipway(sandbox, "validate --strict").status, 0);
        QVERIFY(runSlipway(sandbox, "render -o json").json()["findings"].isZero());
    }

    void previousMakesItAnUpdate()
    {
        const Sandbox sandbox{{"new/a.yaml", featureGate("{}")},
                              {"old/a.yaml", featureGate("{featureSet: TechPreviewNoUpgrade}")}};
        QCOMPARE(runSlipway(sandbox, "validate new").status, 0);
        QVERIFY(runSlipway(sandbox, "validate new --previous old").out.contains("[gate-set-irreversible]"));
        QCOMPARE(runSlipway(sandbox, "validate new --previous missing").status, 2);
        sandbox.write("old/a.yaml", featureGate("{"));
        QVERIFY(runSlipway(sandbox, "validate new --previous old").out.contains("[yaml-syntax]"));
    }

    void theFeatureSetCanBeNamed()
    {
        const Sandbox sandbox{
            {"a.yaml", manifest("config.openshift.io/v1", "Node", "cluster", "{minimumKubeletVersion: 1.31.0}")}};
        QCOMPARE(runSlipway(sandbox, "validate --schema-only").status, 1);
        const Run run =
            runSlipway(sandbox, "validate --schema-only --feature-set TechPreviewNoUpgrade --stored -o json");
        QCOMPARE(run.status, 0);
        QCOMPARE(run.json()["stored"].items().size(), 1);
        QCOMPARE(runSlipway(sandbox, "validate --feature-set TechPreview").status, 2);
    }

    void sarifPointsAtTheLine()
    {
        const Sandbox sandbox{{"in/a b.yaml", machineConfig("a", "worker", "{fip: true}")}};
        const Run run = runSlipway(sandbox, "validate in -o sarif");
        QCOMPARE(run.status, 1);
        const Value log = valueAt(run.json(), {"runs", 0});
        QCOMPARE(valueAt(log, {"tool", "driver", "rules", 0, "id"}).utf8(), "schema-unknown-field");
        const Value location = valueAt(log, {"results", 0, "locations", 0, "physicalLocation"});
        QCOMPARE(location["artifactLocation"]["uri"].utf8(), "in/a%20b.yaml");
        QCOMPARE(location["region"]["startLine"].toInteger(), 7);
        QCOMPARE(runSlipway(sandbox, "render in -o sarif").status, 2);
    }

    void jsonAndSarifGiveTheEndAndRelatedPlaces()
    {
        const QByteArray text = "kind: ConfigMap # twice\napiVersion: v1\nmetadata: {name: a}\n";
        const Sandbox sandbox{{"in/a.yaml", "\n" + text}, {"in/b.yaml", text}};
        const Value finding = valueAt(runSlipway(sandbox, "validate in -o json").json(), {"findings", 0});
        QCOMPARE(finding["endLine"].toInteger(), 1);
        QCOMPARE(finding["endColumn"].toInteger(), 16);
        QCOMPARE(valueAt(finding, {"related", 0, "file"}).utf8(), "in/a.yaml");
        QCOMPARE(valueAt(finding, {"related", 0, "line"}).toInteger(), 2);
        QCOMPARE(valueAt(finding, {"related", 0, "message"}).utf8(), "The same object");

        const Value result = valueAt(runSlipway(sandbox, "validate in -o sarif").json(), {"runs", 0, "results", 0});
        QCOMPARE(valueAt(result, {"locations", 0, "physicalLocation", "region", "endColumn"}).toInteger(), 16);
        const Value related = valueAt(result, {"relatedLocations", 0});
        QCOMPARE(related["physicalLocation"]["artifactLocation"]["uri"].utf8(), "in/a.yaml");
        QCOMPARE(related["message"]["text"].utf8(), "The same object");
    }

    void explainKnowsTheRules()
    {
        const Sandbox sandbox;
        QVERIFY(runSlipway(sandbox, "explain").out.contains("schema-cel"));
        QVERIFY(runSlipway(sandbox, "explain file-below-file").out.contains("How to fix it"));
        QCOMPARE(runSlipway(sandbox, "explain gate-locked -o json").json()["rules"].items().size(), 1);
        const Run unknown = runSlipway(sandbox, "explain gate-lockd");
        QCOMPARE(unknown.status, 2);
        QVERIFY(unknown.err.contains("Did you mean gate-locked?"));
        QCOMPARE(runSlipway(sandbox, "explain --pool worker").status, 0);
    }
};

const Registered<ValidateTest> validateTest;

} // namespace slipway

#include "validatetest.moc"
