#include "admission/trace.h"
#include "support/pods.h"
#include "support/sandbox.h"

namespace slipway {
namespace {

Review reviewOfPolicies(const QByteArray &policies, const QByteArray &objects)
{
    const Sandbox sandbox{{"objects.yaml", objects}, {"policies.yaml", policies}, {"shop.yaml", shopNamespace()}};
    return sandbox.review({.release = Version{5, 0}});
}

/// The errors and warnings.
Findings objectionsIn(const Review &review)
{
    return review.findings.filtered([](const Finding &finding) { return finding.severity != Severity::Note; }).list();
}

QByteArray validation(const QByteArray &expression)
{
    return "validations: [{expression: \"" + expression + "\"}]";
}

QByteArray policyOn(const QByteArray &resource, const QByteArray &spec)
{
    return validatingPolicy("rule", spec, "validationActions: [Deny]", resource);
}

QByteArray inShop(const QByteArray &apiVersion, const QByteArray &kind, const QByteArray &body)
{
    return "---\n{apiVersion: " + apiVersion + ", kind: " + kind + ", metadata: {name: web, namespace: shop}, " + body
        + "}\n";
}

QByteArray webDeployment()
{
    return inShop("apps/v1", "Deployment",
                  "spec: {paused: false, selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}, "
                  "spec: {hostNetwork: false, containers: [{name: app, image: 'app:1', args: []}]}}}");
}

QByteArray containerPatch(const QByteArray &names)
{
    QByteArrayList items;
    for (const char name : names)
        items.append("Object.spec.containers{name: '"_ba + name + "', image: 'new:1'}");
    return "Object{spec: Object.spec{containers: [" + items.join(", ") + "]}}";
}

} // namespace

/// Where a test has no comment, kube-apiserver 1.34.3 gave the same answer.
class PolicyTest : public QObject
{
    Q_OBJECT

private slots:
    void keyedListsMergeInTheServersOrder_data()
    {
        QTest::addColumn<QByteArray>("merged");
        for (const auto &[patch, merged] :
             {std::pair{"n", "abcn"}, {"na", "nabc"}, {"ca", "bca"}, {"nb", "anbc"}, {"cna", "bcna"}})
            QTest::newRow(patch) << QByteArray(merged);
    }

    void keyedListsMergeInTheServersOrder()
    {
        QFETCH(QByteArray, merged);
        const Review result = reviewOfPolicies(
            mutatingPolicy("rule", containerPatch(QTest::currentDataTag())),
            inShop("v1", "Pod", "spec: {containers: [{name: a, image: i}, {name: b, image: i}, {name: c, image: i}]}"));
        QByteArray names;
        const Value pod = traceOf(*result.admission.pods.first()).pod();
        for (const Value &container : pod["spec"]["containers"].items())
            names += container["name"].utf8();
        QCOMPARE(names, merged);
    }

    void anAddedContainerGetsItsTokenInTheSecondPass()
    {
        const Review result = reviewOfPolicies(mutatingPolicy("rule", containerPatch("n")), podManifest("web"));
        const PodTrace trace = traceOf(*result.admission.pods.first());
        QCOMPARE(trace.pod()["spec"]["containers"].items().last()["volumeMounts"].items().size(), 1);
        const auto isOfAccount = [](const AdmissionStep &step) {
            return step.name() == u"ServiceAccount" && step.hasChanged();
        };
        QCOMPARE(std::ranges::count_if(trace.steps, isOfAccount), 2);
    }

    void ifNeededRunsAPolicyTwice()
    {
        const Review result = reviewOfPolicies(
            mutatingPolicy("rule", "[JSONPatch{op: 'add', path: '/spec/containers/0/args/-', value: 'b'}]",
                           "reinvocationPolicy: IfNeeded"),
            podManifest("web", {}, "args: [a]"));
        QCOMPARE(valueAt(traceOf(*result.admission.pods.first()).pod(), {"spec", "containers", 0, "args"}),
                 Value::list({"a", "b", "b"}));
    }

    void anUndecodablePatchRefusesEvenUnderIgnore()
    {
        const auto deniedBy = [](const QByteArray &mutation) {
            const QByteArray policy =
                mutatingPolicy("rule", mutation, "reinvocationPolicy: Never, failurePolicy: Ignore");
            return reviewOfPolicies(policy, podManifest("web")).admission.pods.first()->deniedBy();
        };
        QCOMPARE(deniedBy("[JSONPatch{op: 'add', path: '/spec/bogus', value: 1}]"), u"MutatingAdmissionPolicy");
        QCOMPARE(deniedBy("Object{spec: Object.spec{bogus: 1}}"), QString());
    }

    void aWorkloadsMutationReachesItsPodAndIsChecked()
    {
        const auto mutated = [](const QByteArray &patch) {
            return reviewOfPolicies(mutatingPolicy("rule", "[JSONPatch{op: 'add', " + patch + "}]",
                                                   "reinvocationPolicy: Never", "deployments"),
                                    webDeployment());
        };
        const Review named = mutated("path: '/spec/template/spec/hostname', value: 'h'");
        QCOMPARE(traceOf(*named.admission.pods.first()).pod()["spec"]["hostname"], Value("h"));
        QVERIFY(ruleIds(named.findings.list()).contains(u"admission-policy-mutates"));
        QCOMPARE(ruleIds(objectionsIn(mutated("path: '/spec/replicas', value: -1"))), u"admission-policy-denied");
    }

    void objectsAreSeenAsTheServerStoresThem()
    {
        const QByteArray ofDeployment = "!has(object.spec.paused) && object.spec.strategy.type == 'RollingUpdate' && "
                                        "[object.spec.template.spec].all(s, !has(s.hostNetwork) && s.containers.all(c, "
                                        "has(c.resources) && !has(c.args)))";
        const QByteArray policies = policyOn("deployments", validation(ofDeployment))
            + validatingPolicy("quota", validation("object.spec.hard.cpu == '500m'"), "validationActions: [Deny]",
                               "resourcequotas");
        QCOMPARE(ruleIds(objectionsIn(reviewOfPolicies(
                     policies, webDeployment() + inShop("v1", "ResourceQuota", "spec: {hard: {cpu: 0.5}}")))),
                 QString());
    }

    /// From the controllers' source.
    void aWorkloadsPodHasItsOwner()
    {
        const QByteArray policy =
            policyOn("pods", validation("object.metadata.?ownerReferences[0].kind == optional.of('ReplicaSet')"));
        const Review result = reviewOfPolicies(policy, webDeployment() + podManifest("bare"));
        QVERIFY(result.admission.pods[0]->isAllowed());
        QVERIFY(!traceOf(*result.admission.pods[0]).pod()["metadata"]["ownerReferences"].exists());
        QCOMPARE(result.admission.pods[1]->deniedBy(), u"ValidatingAdmissionPolicy");
    }

    /// Slipway's own promise.
    void whatOnlyAClusterKnowsIsNeverGreen_data()
    {
        QTest::addColumn<QByteArray>("spec");
        QTest::addColumn<QString>("rules");
        const auto row = [](const char *name, const QByteArray &spec, const char *rules) {
            QTest::newRow(name) << spec << toText(rules);
        };
        const QByteArray ifAdmin =
            "matchConditions: [{name: c, expression: \"request.userInfo.username != 'admin'\"}], ";
        row("authorizer", validation("authorizer.requestResource.check('get').allowed()"), "admission-undecided");
        row("the address", validation("object.spec.clusterIP.startsWith('172.')"), "admission-undecided");
        row("the user decides", ifAdmin + validation("false"), "admission-undecided");
        row("the user does not matter", ifAdmin + validation("true"), "");
        row("another validation fails",
            "validations: [{expression: \"object.metadata.uid == ''\"}, {expression: 'false'}]",
            "admission-policy-denied");
        row("too costly", validation("[0,1,2,3,4,5,6,7,8,9].all(n, "_ba.repeated(7) + "true" + QByteArray(7, ')')),
            "admission-undecided");
    }

    void whatOnlyAClusterKnowsIsNeverGreen()
    {
        QFETCH(QByteArray, spec);
        QFETCH(QString, rules);
        const Review result =
            reviewOfPolicies(policyOn("services", spec), inShop("v1", "Service", "spec: {ports: [{port: 80}]}"));
        QCOMPARE(ruleIds(objectionsIn(result)), rules);
        QCOMPARE(result.coverage.isComplete(), rules != u"admission-undecided");
    }

    /// Slipway's own promise.
    void noMessageRepeatsASecret()
    {
        const QByteArray secret = inShop("v1", "Secret", "stringData: {word: hunter2}");
        for (const QByteArray &spec :
             {"validations: [{expression: 'false', messageExpression: \"'is ' + object.data.word\"}]"_ba,
              validation("int(object.data.word) > 0")}) {
            const Findings findings = objectionsIn(reviewOfPolicies(policyOn("secrets", spec), secret));
            QCOMPARE(ruleIds(findings), u"admission-policy-denied");
            QVERIFY2(!findings.first().message.contains(u"aHVudGVyMg"), qPrintable(findings.first().message));
        }
    }

    /// Slipway's own promise.
    void aPatchThatDoublesTheObjectRunsOutOfSteps()
    {
        const QByteArray patch =
            "[0] == [] ? [] : lists.range(60).map(n, JSONPatch{op: 'copy', from: '/spec', path: '/spec/' + string(n)})";
        const Review result = reviewOfPolicies(mutatingPolicy("rule", patch), podManifest("web"));
        QCOMPARE(ruleIds(objectionsIn(result)), u"admission-undecided");
    }

    /// Slipway's own promise.
    void anEditOfAParameterJudgesTheObjectsAgain()
    {
        const QByteArray policy = validatingPolicy(
            "rule", "paramKind: {apiVersion: v1, kind: ConfigMap}, " + validation("params.data.open == 'y'"),
            "validationActions: [Deny], paramRef: {name: web, parameterNotFoundAction: Deny}", "pods, deployments");
        const Sandbox sandbox{{"a.yaml", webDeployment() + policy},
                              {"p.yaml", inShop("v1", "ConfigMap", "data: {open: 'y'}")}};
        const Review first = sandbox.review();
        QCOMPARE(ruleIds(objectionsIn(first)), QString());
        const SourcesPtr &sources = first.cluster->sources;
        const ReadOptions options{.unsaved = {{sandbox.path("p.yaml"), inShop("v1", "ConfigMap", "data: {open: 'n'}")}},
                                  .previous = sources};
        const Review second = review(readCluster(sources->request, options).value(), {.previous = &first});
        QCOMPARE(ruleIds(objectionsIn(second)), u"admission-policy-denied pod-denied");
    }
};

const Registered<PolicyTest> policyTest;

} // namespace slipway

#include "policytest.moc"
