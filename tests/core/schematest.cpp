#include "document/jsonwriter.h"
#include "schema/apitypes.h"
#include "schema/builtin.h"
#include "support/sandbox.h"

namespace slipway {
namespace {

QByteArray widgetDefinition(const QByteArray &specSchema)
{
    return manifest(
        "apiextensions.k8s.io/v1", "CustomResourceDefinition", "widgets.example.com",
        "{group: example.com, scope: Cluster, names: {kind: Widget, plural: widgets}, versions: [{name: v1, "
        "served: true, storage: true, schema: {openAPIV3Schema: {type: object, properties: {spec: "
            + specSchema + "}}}}]}");
}

QByteArray widget(const QByteArray &spec)
{
    return manifest("example.com/v1", "Widget", "one", spec);
}

Review schemaReview(const QByteArray &text, const QByteArray &old = {}, Version release = {4, 20})
{
    const Sandbox now{{"a.yaml", text}};
    const Sandbox before{{"a.yaml", old}};
    return review(now.cluster({.release = release}), {.replaced = before.cluster(), .isSchemaOnly = true});
}

/// "rule@field" for each, without the note about kinds that have no schema.
QString schemaFaults(const Review &result)
{
    QStringList faults;
    for (const Finding &finding : result.findings) {
        if (finding.rule != Rule::SchemaNone)
            faults.append(ruleId(finding.rule).remove(u"schema-"_s) + u'@' + finding.place.field);
    }
    return faults.join(u' ');
}

} // namespace

class SchemaTest : public QObject
{
    Q_OBJECT

private slots:
    void keywordsAreChecked_data()
    {
        QTest::addColumn<QByteArray>("schema");
        QTest::addColumn<QByteArray>("spec");
        QTest::addColumn<QString>("faults");
        const auto row = [](const char *name, const QByteArray &schema, const QByteArray &spec, const char *faults) {
            QTest::newRow(name) << schema << spec << toText(faults);
        };
        row("unknown", "{type: object}", "{a: 1}", "unknown-field@spec.a");
        row("preserved", "{type: object, x-kubernetes-preserve-unknown-fields: true}", "{a: 1}", "");
        row("type", "{type: integer}", "'1'", "type@spec");
        row("null item", "{type: array, items: {type: string}}", "[null]", "type@spec[0]");
        row("required", "{type: object, required: [a], properties: {a: {type: string}}}", "{a: null}",
            "required@spec.a");
        row("enum", "{type: string, enum: [a]}", "A", "enum@spec");
        row("code points", "{type: string, maxLength: 1}", "😀", "");
        row("length before pattern", "{type: string, minLength: 2, pattern: b}", "a", "length@spec");
        row("searched pattern", "{type: string, pattern: b}", "abc", "");
        row("bad pattern", "{type: string, pattern: '('}", "a", "unsupported@spec");
        row("format", "{type: string, format: date-time}", "'2023-02-29T00:00:00Z'", "format@spec");
        row("range", "{type: number, maximum: 1, exclusiveMaximum: true}", "1", "range@spec");
        row("count", "{type: array, minItems: 1, items: {type: string}}", "[]", "count@spec");
        row("one of", "{type: string, oneOf: [{pattern: a}, {pattern: b}]}", "ab", "combination@spec");
        row("set", "{type: array, x-kubernetes-list-type: set, items: {type: string}}", "[a, a, a]",
            "duplicate@spec[1]");
        row("field path", "{type: object, x-kubernetes-validations: [{rule: 'false', fieldPath: .a}]}", "{}",
            "cel@spec.a");
        row("faults fail", "{type: object, x-kubernetes-validations: [{rule: self.a}]}", "{}", "cel@spec");
        row("blocked rule", "{type: string, enum: [a], x-kubernetes-validations: [{rule: 'false'}]}", "b", "enum@spec");
        row("unreadable rule", "{type: string, x-kubernetes-validations: [{rule: 'odd(self)'}]}", "b",
            "unsupported@spec");
    }

    void keywordsAreChecked()
    {
        QFETCH(QByteArray, schema);
        QFETCH(QByteArray, spec);
        QTEST(schemaFaults(schemaReview(widgetDefinition(schema) + widget(spec))), "faults");
    }

    void aRuleThatDoesNotEndIsReportedOnce()
    {
        const QByteArray definition =
            widgetDefinition("{type: array, items: {type: array, items: {type: integer}, x-kubernetes-validations: "
                             "[{rule: 'self.all(a, self.all(b, self.all(c, self.all(d, true))))'}]}}");
        const QByteArray list = '[' + "1,"_ba.repeated(200) + "],";
        QCOMPARE(schemaFaults(schemaReview(definition + widget('[' + list.repeated(50) + ']'))),
                 u"unsupported@spec[0]");
    }

    void defaultsAreStored()
    {
        const Review result =
            schemaReview(manifest("config.openshift.io/v1", "APIServer", "cluster", "{}\nstatus: {}"));
        QCOMPARE(toCompactJson(result.schemas.verdicts.first().stored.get().without("metadata").without("apiVersion")),
                 R"({"kind":"APIServer","spec":{"audit":{"profile":"Default"}}})");
    }

    void metadataIsChecked()
    {
        QCOMPARE(schemaFaults(schemaReview(machineConfig("99_a", "true", "{}"))),
                 u"metadata@metadata.name metadata@metadata.labels[machineconfiguration.openshift.io/role]");
    }

    void anUpdateForgivesWhatItLeavesAlone()
    {
        const auto node = [](const QByteArray &spec) {
            return manifest("config.openshift.io/v1", "Node", "cluster", spec);
        };
        const QByteArray edited = node("{cgroupMode: v1, workerLatencyProfile: Default}");
        QCOMPARE(schemaFaults(schemaReview(edited, {}, {4, 18})), u"");
        QCOMPARE(schemaFaults(schemaReview(edited)), u"enum@spec.cgroupMode");
        QCOMPARE(schemaFaults(schemaReview(edited, node("{cgroupMode: v1}"))), u"");
    }

    void transitionRulesRunOnlyOnUpdates()
    {
        const QByteArray preview = featureGate("{featureSet: TechPreviewNoUpgrade}");
        QCOMPARE(schemaFaults(schemaReview(featureGate("{}"))), u"");
        QCOMPARE(schemaFaults(schemaReview(featureGate("{}"), preview)), u"cel@spec");
        QCOMPARE(schemaFaults(schemaReview(featureGate("{featureSet: ''}"), preview)), u"cel@spec.featureSet");
    }

    void fieldsFollowTheFeatureSet()
    {
        const QByteArray node =
            manifest("config.openshift.io/v1", "Node", "cluster", "{minimumKubeletVersion: 1.31.0}");
        QVERIFY(schemaReview(node).findings.list().value(0).message.contains(u"TechPreviewNoUpgrade"));
        QCOMPARE(schemaFaults(schemaReview(node + featureGate("{featureSet: TechPreviewNoUpgrade}"))), u"");
    }

    void aKindInTheWrongGroupIsNotServed()
    {
        QCOMPARE(schemaFaults(schemaReview(manifest("config.openshift.io/v1", "MachineConfig", "a", "{}"))),
                 u"version@apiVersion");
    }

    void schemasAreKeyedByGroupVersionAndKind()
    {
        const SchemaTarget target{coveredReleases().last(), Profile::SelfManagedHA, u"Default"_s};
        QVERIFY(builtInSchema({kinds::nodeConfig, "v1"}, target));
        QVERIFY(!builtInSchema({kinds::nodeConfig, "v2"}, target));
        QVERIFY(builtInSchema({kinds::node, "v1"}, target) != builtInSchema({kinds::nodeConfig, "v1"}, target));
        QVERIFY(apiKindSchema({kinds::nameSpace, "v1"}));
        QVERIFY(!apiKindSchema({{"example.com", "Namespace"}, "v1"}));
    }

    void aSchemaDescribesThePod()
    {
        const Schema *pod = apiKindSchema({{groups::core, "Pod"}, "v1"});
        QVERIFY(pod);
        const Schema *container = pod->at({"spec", "containers"})->items.get();
        QCOMPARE(container->property("terminationMessagePolicy")->defaultValue.utf8(), "File");
        QCOMPARE(container->at({"resources", "limits", "cpu"})->type, Schema::Type::Quantity);
    }

    void unchangedObjectsAreNotCheckedAgain()
    {
        const Sandbox sandbox{{"a.yaml", machineConfig("a", "worker", "{}")},
                              {"b.yaml", machineConfig("b", "worker", "{}")}};
        Review first = sandbox.review();
        first.schemas.verdicts.first().stored = Lazy<Value>([] { return Value("remembered"); });
        const auto edited =
            readCluster(first.cluster->sources->request,
                        {.unsaved = {{sandbox.path("b.yaml"), machineConfig("b", "worker", "{fip: true}")}},
                         .previous = first.cluster->sources});
        const Review second = review(*edited, {.previous = &first});
        QCOMPARE(second.schemas.verdicts.first().stored.get().utf8(), "remembered");
        QCOMPARE(schemaFaults(second), u"unknown-field@spec.fip");
    }
};

const Registered<SchemaTest> schemaTest;

} // namespace slipway

#include "schematest.moc"
