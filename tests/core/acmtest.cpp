#include "acm/clusters.h"
#include "acm/hubtemplate.h"
#include "acm/merge.h"
#include "document/jsonwriter.h"
#include "review/change.h"
#include "support/sandbox.h"

namespace slipway {
namespace {

/// A Policy of the namespace `hub`. `spec` is that of its ConfigurationPolicy, in flow style without the braces.
QByteArray policyWith(const QByteArray &name, const QByteArray &spec)
{
    return manifest("policy.open-cluster-management.io/v1", "Policy", name + "\n  namespace: hub",
                    "{disabled: false, policy-templates: [{objectDefinition: {apiVersion: "
                    "policy.open-cluster-management.io/v1, kind: ConfigurationPolicy, metadata: {name: a}, spec: {"
                        + spec + "}}}]}");
}

QByteArray enforcing(const QByteArray &object, const QByteArray &compliance = "musthave", const QByteArray &more = {})
{
    return policyWith("a",
                      more + "remediationAction: enforce, object-templates: [{complianceType: " + compliance
                          + ", objectDefinition: " + object + "}]");
}

QByteArray nodeObject(const QByteArray &kind, const QByteArray &metadata, const QByteArray &spec)
{
    return "{apiVersion: machineconfiguration.openshift.io/v1, kind: " + kind + ", metadata: {" + metadata
        + "}, spec: {" + spec + "}}";
}

QByteArray withArgument(const QByteArray &argument)
{
    return nodeObject("MachineConfig", "name: 50-a, labels: {machineconfiguration.openshift.io/role: worker}",
                      "kernelArguments: ['" + argument + "']");
}

QByteArray hubObject(const QByteArray &type, const QByteArray &name, const QByteArray &rest)
{
    const QByteArrayList parts = type.split(' ');
    return "---\n{apiVersion: " + parts[0] + ".open-cluster-management.io/v1, kind: " + parts[1]
        + ", metadata: {name: " + name + ", namespace: hub}, " + rest + "}\n";
}

QByteArray binding(const QByteArray &name, const QByteArray &placementKind, const QByteArray &subject,
                   const QByteArray &more = {})
{
    return hubObject("policy PlacementBinding", name,
                     more + "placementRef: {kind: " + placementKind + ", name: " + name + "}, subjects: [" + subject
                         + "]");
}

QByteArray placed(const QByteArray &policy, const QByteArray &spec)
{
    return hubObject("cluster Placement", policy, "spec: {" + spec + '}')
        + binding(policy, "Placement", "{kind: Policy, name: " + policy + '}');
}

QByteArray selecting(const QByteArray &labels)
{
    return "predicates: [{requiredClusterSelector: {labelSelector: {matchLabels: {" + labels + "}}}}]";
}

const QByteArray eastCluster = "---\n{apiVersion: cluster.open-cluster-management.io/v1, kind: ManagedCluster, "
                               "metadata: {name: east, labels: {env: prod}}}\n";

ChangeReview changeBetween(const QByteArray &before, const QByteArray &after)
{
    return reviewChange(Sandbox{{"a.yaml", before}}.review(), Sandbox{{"a.yaml", after}}.review());
}

} // namespace

class AcmTest : public QObject
{
    Q_OBJECT

private slots:
    void hubTemplatesAreFilledOrUnknown_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("json");
        const auto row = [](const char *name, const QByteArray &text, const QByteArray &json) {
            QTest::newRow(name) << text << json;
        };
        row("name", "a-{{hub .ManagedClusterName hub}}", R"("a-east")");
        row("trimmed", "a {{hub- .ManagedClusterLabels.hw -hub}} b", R"("abigb")");
        row("text", R"({{hub fromConfigMap "" "sizes" "big-pods" hub}})", R"("410")");
        row("by label",
            R"({{hub fromConfigMap "hub" "sizes" (printf "%s-pods" (index .ManagedClusterLabels "hw")) | toInt hub}})",
            "410");
        row("literal", R"({{hub fromConfigMap "" "sizes" "list" | toLiteral hub}})", R"(["a",2])");
        row("flag", R"({{hub "true" | toBool hub}})", "true");
        row("missing key", R"({{hub fromConfigMap "" "sizes" "none" hub}})", R"("")");
        // moc would count the braces of a raw string.
        row("delimiter in a string", "{{hub \"hub}}\" hub}}", "\"hub}}\"");
        row("the cluster's own", "{{ lookup }}", R"("{{ lookup }}")");
        row("missing ConfigMap", R"({{hub fromConfigMap "" "none" "a" hub}})", "");
        row("missing label", R"({{hub index .ManagedClusterLabels "none" hub}})", "");
        row("secret", R"({{hub fromSecret "" "sizes" "big-pods" hub}})", "");
        row("condition", "{{hub if true hub}}a{{hub end hub}}", "");
        row("unclosed", "{{hub (((", "");
        row("deep", "{{hub " + QByteArray(100'000, '('), "");
        row("swelling", "{{hub \"a\"" + QByteArray(" | base64enc").repeated(200) + " hub}}", "");
    }

    void hubTemplatesAreFilledOrUnknown()
    {
        QFETCH(QByteArray, text);
        const auto configMap = [](const QString &nameSpace, const QString &name) {
            return nameSpace == u"hub" && name == u"sizes"
                ? parseFirstDocument("data: {big-pods: '410', list: '[a, 2]'}")
                : Value();
        };
        const acm::HubData data{parseFirstDocument("{ManagedClusterName: east, ManagedClusterLabels: {hw: big}}"),
                                u"hub"_s, configMap};
        qint64 bytesLeft = 100'000;
        const Result<Value> filled = acm::fillHubValue(Value::map({{"key", text}}), data, bytesLeft);
        QTEST(filled ? toCompactJson((*filled)["key"]) : QByteArray(), "json");
    }

    void mustHaveMergesAsTheControllerDoes_data()
    {
        QTest::addColumn<QByteArray>("wanted");
        QTest::addColumn<QByteArray>("existing");
        QTest::addColumn<QByteArray>("merged");
        const auto row = [](const char *name, const QByteArray &wanted, const QByteArray &existing,
                            const QByteArray &merged) { QTest::newRow(name) << wanted << existing << merged; };
        row("mappings", "{a: 2, c: 3}", "{a: 1, b: 1}", "{a: 2, b: 1, c: 3}");
        row("old items come last", "[b]", "[a]", "[b, a]");
        row("order alone", "[b, a]", "[a, b]", "[a, b]");
        row("repeats", "[a, b]", "[a, a]", "[a, b, a]");
        row("by name", "[{name: a, x: 2}]", "[{name: a, x: 1, z: 1}]", "[{name: a, x: 2, z: 1}]");
        row("adds nothing", "[{path: a}, b]", "[{path: a, mode: 1}]", "[{path: a, mode: 1}, b]");
        row("edited file", "[{path: a, mode: 2}]", "[{path: a, mode: 1}]", "[{path: a, mode: 2}, {path: a, mode: 1}]");
        row("null", "{a: null}", "{a: {b: 1}}", "{a: {b: 1}}");
    }

    void mustHaveMergesAsTheControllerDoes()
    {
        const auto object = [](const QByteArray &spec) {
            return parseFirstDocument("{metadata: {name: a}, spec: " + spec + '}');
        };
        QFETCH(QByteArray, wanted);
        QFETCH(QByteArray, existing);
        QFETCH(QByteArray, merged);
        qint64 stepsLeft = 1000;
        const auto enforced = acm::enforce(object(wanted), object(existing), acm::Compliance::MustHave,
                                           acm::Compliance::MustHave, stepsLeft);
        QVERIFY(enforced && enforced->object == object(merged));
    }

    void placementsDecideWhatAClusterGets_data()
    {
        QTest::addColumn<QByteArray>("hub");
        QTest::addColumn<QString>("answer");
        const auto row = [](const char *name, const QByteArray &hub, const char *answer) {
            QTest::newRow(name) << hub << toText(answer);
        };
        const QByteArray global = hubObject("cluster ManagedClusterSetBinding", "global", "spec: {clusterSet: global}");
        row("empty spec", global + placed("a", ""), "yes");
        row("label", global + placed("a", selecting("env: prod, vendor: OpenShift")), "yes");
        row("other label", global + placed("a", selecting("env: test")), "no");
        row("the hub's label", global + placed("a", selecting("openshiftVersion: '4.20.1'")), "unknown");
        row("other set", global + placed("a", "clusterSets: [edge]"), "no");
        row("no set", placed("a", ""), "unknown");
        row("some", global + placed("a", "numberOfClusters: 1"), "unknown");
        row("unbound", global, "unknown");
        row("rule and set",
            hubObject("apps PlacementRule", "r", "spec: {clusters: [{name: east}]}")
                + hubObject("policy PolicySet", "s", "spec: {policies: [a]}")
                + binding("r", "PlacementRule", "{kind: PolicySet, name: s}"),
            "yes");
        row("restricted",
            global + hubObject("cluster Placement", "p", "spec: {}")
                + binding("p", "Placement", "{kind: Policy, name: a}", "subFilter: restricted, "),
            "no");
    }

    void placementsDecideWhatAClusterGets()
    {
        QFETCH(QByteArray, hub);
        const ClusterPtr cluster = Sandbox{{"a.yaml", enforcing(withArgument("a")) + eastCluster + hub}}.cluster();
        const bool isUnknown = std::ranges::contains(cluster->findings, Rule::AcmNotApplied, &Finding::rule);
        QTEST(cluster->find(kinds::machineConfig, u"50-a"_s) ? u"yes"_s : isUnknown ? u"unknown"_s : u"no"_s, "answer");
    }

    void aBindingCanEnforceAllButInformOnly()
    {
        const auto isDelivered = [](const QByteArray &action) {
            const QByteArray text = enforcing(withArgument("a")).replace("enforce", action)
                + binding("p", "Placement", "{kind: Policy, name: a}",
                          "bindingOverrides: {remediationAction: enforce}, ");
            return Sandbox{{"a.yaml", text}}.cluster()->find(kinds::machineConfig, u"50-a"_s) != nullptr;
        };
        QVERIFY(isDelivered("inform"));
        QVERIFY(!isDelivered("InformOnly"));
    }

    void aPolicyThatWaitsForAViolationIsUnknown()
    {
        const auto rulesWith = [](const QByteArray &state) {
            const QByteArray text =
                enforcing(withArgument("a"))
                    .replace("disabled: false", "dependencies: [{name: b, compliance: " + state + "}]");
            return ruleIds(Sandbox{{"a.yaml", text}}.cluster()->findings);
        };
        QCOMPARE(rulesWith("Compliant"), u"");
        QCOMPARE(rulesWith("NonCompliant"), u"acm-not-applied");
    }

    void selectorsAreClustersOnlyWherePoliciesCollide()
    {
        const auto names = [](const QByteArray &second) {
            Objects objects;
            const QByteArray text = enforcing(withArgument("a")) + placed("a", selecting("env: prod"))
                + enforcing(second).replace("name: a\n", "name: b\n") + placed("b", selecting("env: test"));
            for (const Value &value : parseAllDocuments(text))
                objects.append(std::make_shared<const Object>(value, u"a.yaml"_s));
            QStringList found;
            for (const ManagedCluster &cluster : managedClustersAmong(objects))
                found.append(cluster.name);
            return found.join(u' ');
        };
        QCOMPARE(names(withArgument("b")), u"a b");
        QCOMPARE(names(withArgument("b").replace("50-a", "50-b")), u"");
    }

    void aFragmentMergesIntoTheStockPool()
    {
        const Review review =
            Sandbox{{"a.yaml", enforcing(nodeObject("MachineConfigPool", "name: worker", "paused: true"))}}.review();
        QVERIFY2(!hasErrors(review.findings), qPrintable(ruleIds(review.findings)));
        QVERIFY(review.rendering.workers().isRendered());
        QVERIFY(review.rendering.workers().pool.manifest["spec"]["paused"]->toBool());
    }

    void mergedValuesKeepTheirFiles()
    {
        const Sandbox sandbox{{"plain.yaml", machineConfig("50-a", "worker", "{kernelArguments: [old]}")},
                              {"policy.yaml", enforcing(withArgument("new"))}};
        const ClusterPtr cluster = sandbox.cluster();
        const QList<Field> arguments =
            cluster->find(kinds::machineConfig, u"50-a"_s)->spec()["kernelArguments"].items();
        QCOMPARE(arguments.size(), 2);
        QCOMPARE(arguments[0].place().file, sandbox.path("policy.yaml"));
        QCOMPARE(arguments[1].place().file, sandbox.path("plain.yaml"));
        QCOMPARE(cluster->ownObjects().size(), 2);
    }

    void onlyPruningTakesAnObjectAway()
    {
        const auto reboots = [](const QByteArray &pruning) {
            return changeBetween(enforcing(withArgument("a"), "musthave", pruning), {})
                .impact.pool(u"worker")
                ->transition.reboots();
        };
        QVERIFY(!reboots({}));
        QVERIFY(reboots("pruneObjectBehavior: DeleteIfCreated, "));
    }

    void whatAnUnknownTemplateReadsCountsAsItsChange()
    {
        const auto side = [](const QByteArray &size, const QByteArray &other) {
            const auto configMap = [](const QByteArray &name, const QByteArray &value) {
                return "---\n{apiVersion: v1, kind: ConfigMap, metadata: {name: " + name
                    + ", namespace: hub}, data: {east: " + value + "}}\n";
            };
            return enforcing(withArgument(R"({{hub fromConfigMap "" "sizes" .ManagedClusterName hub}})"))
                + configMap("sizes", size) + configMap("other", other);
        };
        QVERIFY(changeBetween(side("a", "a"), side("a", "b")).unknown.isEmpty());
        const QList<Unknown> unknown = changeBetween(side("a", "a"), side("b", "a")).unknown;
        QCOMPARE(unknown.size(), 1);
        QVERIFY(unknown.first().mayReachNodes);
    }
};

const Registered<AcmTest> acmTest;

} // namespace slipway

#include "acmtest.moc"
