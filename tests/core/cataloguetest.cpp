#include "schema/catalogue.h"
#include "cataloguing/cataloguing.h"
#include "cataloguing/recognition.h"
#include "cataloguing/variants.h"
#include "document/reader.h"
#include "identity/scope.h"
#include "schema/builtin.h"
#include "schema/help.h"
#include "schema/steps.h"
#include "support/sandbox.h"

#include <QRandomGenerator>

namespace slipway {
namespace {

const SchemaTarget &newestCustomTarget()
{
    static const SchemaTarget target{coveredReleases().last(), Profile::SelfManagedHA, featureSets::custom};
    return target;
}

/// Calls `visit` for the schema and all below it, with paths such as "spec.files[].path".
void visitSchemas(const Schema &schema, const QByteArray &path,
                  const std::function<void(const Schema &, const QByteArray &)> &visit)
{
    visit(schema, path);
    for (const Schema &property : schema.properties)
        visitSchemas(property, path.isEmpty() ? property.name : path + '.' + property.name, visit);
    if (schema.items)
        visitSchemas(*schema.items, path + "[]", visit);
    if (schema.mapValues)
        visitSchemas(*schema.mapValues, path + ".*", visit);
}

/// Every object with some of these fields and values.
Value::Items objectsWith(const Value &choices)
{
    Value::Items objects{Value::map()};
    for (const auto &[key, values] : choices.members()) {
        for (const Value &object : Value::Items(objects)) {
            for (const Value &value : values.items())
                objects.append(object.with(key, value));
        }
    }
    return objects;
}

QByteArray gadgetDefinition(const QByteArray &featureSet, const QByteArray &specSchema)
{
    return "---\napiVersion: apiextensions.k8s.io/v1\nkind: CustomResourceDefinition\n"
           "metadata: {name: gadgets.example.com, annotations: {release.openshift.io/feature-set: '"
        + featureSet
        + "'}}\nspec: {group: example.com, scope: Cluster, names: {kind: Gadget, plural: gadgets}, versions: [{name: "
          "v1, "
          "served: true, schema: {openAPIV3Schema: {type: object, properties: {spec: "
        + specSchema + "}}}}]}\n";
}

void writeGoTypes(const Sandbox &sandbox, const QString &release, const QString &kubernetes)
{
    sandbox.write(phrase(u"openshift/%1/openapi.json", release), R"({"definitions": {}})");
    sandbox.write(phrase(u"openshift/%1/served.json", release), R"({"default": {}})");
    sandbox.write(phrase(u"kubernetes/%1/openapi.json", kubernetes), R"({"definitions": {"io.k8s.v1.Tree": {
        "type": "object", "x-kubernetes-group-version-kind": [{"group": "", "version": "v1", "kind": "Tree"}],
        "properties": {"height": {"type": "integer", "format": "int32", "description": "Words of upstream."},
                       "parent": {"$ref": "#/definitions/io.k8s.v1.Tree"}}}}})");
    sandbox.write(phrase(u"kubernetes/%1/served.json", kubernetes),
                  R"({"default": {"v1": {"Tree": {"resource": "trees", "namespaced": true}}}})");
}

} // namespace

class CatalogueTest : public QObject
{
    Q_OBJECT

private slots:
    void everyKindHasASchemaWhoseRulesCompile()
    {
        for (const VersionedKind &kind : catalogueKinds()) {
            const QList<SchemaTarget> &targets = allSchemaTargets();
            const auto newest = std::find_if(targets.rbegin(), targets.rend(),
                                             [&](const SchemaTarget &each) { return kindLine(kind, each).exists(); });
            QVERIFY2(newest != targets.rend(), kind.toText());
            const KindSchemaPtr schema = builtInSchema(kind, *newest);
            QVERIFY2(!schema->plural.isEmpty(), kind.toText());
            QVERIFY2(schema->isNamespaced != isClusterScoped(kind.kind), kind.toText());
            visitSchemas(schema->root, {}, [](const Schema &each, const QByteArray &path) {
                QVERIFY2(!each.pattern || *each.pattern, path);
                QVERIFY2(each.type != Schema::Type::Array || each.items, path);
                for (const CelRule &rule : each.rules)
                    QVERIFY2(rule.program && !rule.message.isEmpty(), path);
            });
        }
    }

    void everyOwnCheckCompilesAndSaysSomething()
    {
        const Value checks = schemaFile(u"common/checks"_s);
        for (const auto &[name, check] : checks.members())
            QVERIFY2(compileRule(check["rule"].utf8()) && check["say"].utf8().endsWith('.'), name);
    }

    void helpIsAboutKindsAndFieldsThatExist()
    {
        for (const char *file : {"cluster", "kubernetes", "machines", "operators"}) {
            const Value entries = schemaFile(phrase(u"help/%1", file));
            for (const auto &[name, entry] : entries.members()) {
                const Kind kind{QByteArrayView(name).sliced(name.contains('.') ? name.indexOf('.') + 1 : name.size()),
                                QByteArrayView(name).first(name.contains('.') ? name.indexOf('.') : name.size())};
                QVERIFY2(!kindHelp(kind).isEmpty(), name);
                QByteArray paths;
                for (const VersionedKind &each : catalogueKinds()) {
                    for (const Version release :
                         {coveredReleases().first(), Version{4, 22}, coveredReleases().last()}) {
                        const SchemaTarget target{release, Profile::SelfManagedHA, featureSets::custom};
                        if (const KindSchemaPtr schema = each.kind == kind ? builtInSchema(each, target) : nullptr)
                            visitSchemas(schema->root, {}, [&](auto &, auto &path) { paths += '.' + path + '\n'; });
                    }
                }
                QVERIFY2(!paths.isEmpty(), name);
                for (const auto &[ending, text] : entry["fields"].members())
                    QVERIFY2(text.isString() && paths.contains('.' + ending + '\n'), name + ' ' + ending);
            }
        }
    }

    void aKindKnowsItsResourceAndItsListKeys()
    {
        const KindSchemaPtr pod = builtInSchema({{groups::core, "Pod"}, "v1"}, newestCustomTarget());
        QCOMPARE(pod->plural, "pods");
        QCOMPARE(pod->root.at({"spec", "containers"})->listKeys, QByteArrayList{"name"});
        QVERIFY(pod->root.at({"spec", "nodeSelector"})->isAtomic);
        QVERIFY(std::ranges::contains(servedKinds({newestCustomTarget()}), "routes"_ba, &ServedKind::plural));
    }

    void aConditionNamesExactlyItsTargets()
    {
        const TargetSet all = targetsWhere([](const SchemaTarget &) { return true; });
        QRandomGenerator random(1);
        for (int round = 0; round < 10; ++round) {
            const TargetSet wanted = targetsWhere([&](const SchemaTarget &) { return random.bounded(10) <= round; });
            const Value condition = conditionFor(wanted, all);
            QVERIFY(
                targetsWhere([&](const auto &each) { return !condition.exists() || conditionHolds(condition, each); })
                == wanted);
        }
    }

    void constraintsRefuseWhatTheirRuleRefuses_data()
    {
        QTest::addColumn<QByteArray>("rule");
        for (const char *rule : {
                 "self.kind == 'A' ? has(self.size) : !has(self.size)",
                 "self.?kind.orValue('A') in ['A', ''] || self.size >= 2",
                 "has(self.kind) != has(self.link)",
                 "!has(self.size) || self.?inner.size.orValue(1) < 2",
                 "has(self.inner.size) && self.inner.size > self.size",
                 "self.link.startsWith('https:') && url(self.link).getEscapedPath() != '/x'",
                 "!isCIDR(self.link) || cidr(self.link).prefixLength() < 9 && self.link.size() > 3",
                 "self.kind.lowerAscii() != 'a' && !self.kind.matches('^B')",
                 "self.kind == oldSelf.kind || !has(oldSelf.size)",
                 "!format.dns1123Label().validate(self.kind).hasValue()",
             })
            QTest::newRow(rule) << QByteArray(rule);
    }

    void constraintsRefuseWhatTheirRuleRefuses()
    {
        QFETCH(const QByteArray, rule);
        const Value node = parseFirstDocument("{type: object, properties: {kind: {type: string}, link: {type: string}, "
                                              "size: {type: integer}, inner: {properties: {size: {type: integer}}}}}");
        const Schema withRule =
            readOpenApi(node.with("x-kubernetes-validations", Value::list({Value::map({{"rule", rule}})})));
        Schema withConstraints = readOpenApi(node);
        const auto constraints = constraintsOfRule(rule, node);
        QVERIFY(constraints);
        withConstraints.constraints = *constraints;
        const Value::Items objects = objectsWith(parseFirstDocument(
            "{kind: [A, Bc, b, ''], link: ['https://a/x', 'https://a', 10.0.0.0/8, 10.0.0.0/9], size: [1, 2], "
            "inner: [{}, {size: 2}]}"));
        for (const Value &object : objects) {
            for (const Value &old : {Value(), parseFirstDocument("{kind: A, size: 7}")}) {
                const auto isRefused = [&](const Schema &schema) {
                    qint64 steps = cel::limits::usualSteps;
                    return !checkRules({&schema, Field(object, {}, {}), old}, steps).findings.isEmpty();
                };
                QCOMPARE(isRefused(withConstraints), isRefused(withRule));
            }
        }
    }

    void aConstraintIsPutIntoWords_data()
    {
        QTest::addColumn<QByteArrayList>("conditions");
        QTest::addColumn<QString>("message");
        QTest::newRow("needs") << QByteArrayList{"type is KMS", "kms not set"}
                               << u"In spec, kms must be set when type is KMS. Change one of these fields."_s;
        QTest::newRow("excludes") << QByteArrayList{"a set", "b set"}
                                  << u"In spec, b must not be set when a is set. Change one of these fields."_s;
        QTest::newRow("one of") << QByteArrayList{". not is 1", ". not is \"\""}
                                << u"In spec, the value must be 1 or empty. Change it to fit."_s;
        QTest::newRow("stays") << QByteArrayList{"old:mtu set", "mtu not set"}
                               << u"In spec, mtu must be set when the old mtu is set. Keep what the cluster has."_s;
    }

    void aConstraintIsPutIntoWords()
    {
        QFETCH(const QByteArrayList, conditions);
        Constraint constraint;
        for (const QByteArray &text : conditions)
            QCOMPARE(constraint.conditions.emplace_back(Condition::parse(text)).toText(), text);
        QTEST(constraint.describe(u"spec"_s), "message");
    }

    void theCommandWritesWhatReleasesShareOnce()
    {
        const Sandbox sandbox;
        const QByteArray plain = "{type: object, description: Words of upstream., properties: {size: {type: integer}}}";
        sandbox.write("crds/4.18/a.yaml", gadgetDefinition("Default", plain));
        sandbox.write(
            "crds/4.19/a.yaml",
            gadgetDefinition("Default", plain)
                + gadgetDefinition("TechPreviewNoUpgrade",
                                   "{type: object, properties: {size: {type: integer}, mode: {type: string}}, "
                                   "x-kubernetes-validations: [{rule: '!has(self.mode) || self.size > 0', "
                                   "message: Words of upstream.}, {rule: 'self.size % 2 == 0'}]}"));
        writeGoTypes(sandbox, u"4.18"_s, u"1.31"_s);
        writeGoTypes(sandbox, u"4.19"_s, u"1.32"_s);
        const NewCatalogue catalogue = makeCatalogue(sandbox.path(), OtherReleases::Drop).value();
        const auto textOf = [&](const QString &name) {
            const QByteArray bytes = std::ranges::find(catalogue.files, name, &FileToWrite::path)->bytes;
            return bytes.sliced(bytes.indexOf('\n') + 1);
        };
        const QByteArray digest = digestOfRule("self.size%2==0");
        QCOMPARE(textOf(u"example.com.yaml"_s),
                 "Gadget:\n  spec: {of: Gadget.spec}\nGadget.spec:\n  (rules):\n"
                 "    - {in: 4.19 preview, never: [mode set, size not above 0]}\n    - {in: 4.19 preview, lacks: "
                     + digest + "}\n  mode: {in: 4.19 preview, is: text}\n  size: {is: int}\n");
        QCOMPARE(textOf(u"core.yaml"_s), "Tree:\n  height: {is: int32}\n  parent: {is: any}\n");
        QVERIFY(textOf(u"kinds.yaml"_s).contains("v1 Tree: {in: 4.18-4.19, plural: trees, namespaced: true, go: true"));
        QCOMPARE(catalogue.missingRules.keys(), QByteArrayList{digest});
    }

    void theCommandSaysWhatItsFolderLacks()
    {
        const Sandbox sandbox;
        const auto error = [&] { return makeCatalogue(sandbox.path(), OtherReleases::Drop).error(); };
        QVERIFY(error().contains(u"no folder crds/X.Y"));
        sandbox.write("crds/4.18/a.yaml", gadgetDefinition("Default", "{type: object}"));
        QVERIFY(error().contains(u"openshift/4.18/openapi.json"));
        sandbox.write("crds/9.9/a.yaml", "");
        QVERIFY(error().contains(u"does not cover 9.9"));
    }
};

const Registered<CatalogueTest> catalogueTest;

} // namespace slipway

#include "cataloguetest.moc"
