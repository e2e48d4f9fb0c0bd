#include "assist/assist.h"
#include "document/fix.h"
#include "support/sandbox.h"

namespace slipway {
namespace {

constexpr const char *kubeletHead = "apiVersion: machineconfiguration.openshift.io/v1\nkind: KubeletConfig\nspec:\n";
constexpr const char *configHead = "apiVersion: machineconfiguration.openshift.io/v1\nkind: MachineConfig\nspec:\n";
constexpr const char *deploymentHead = "apiVersion: apps/v1\nkind: Deployment\nspec:\n";
constexpr const char *gateHead = "apiVersion: config.openshift.io/v1\nkind: FeatureGate\nspec:\n";
constexpr const char *nodeHead = "apiVersion: config.openshift.io/v1\nkind: Node\nspec:\n";

/// Asks at the spot that `text` marks with a caret.
auto askAtCaret(const auto &ask, QByteArray text)
{
    const Position position = LineIndex(text).positionOf(text.indexOf('^'));
    return ask(Sandbox().review({.release = Version{4, 20}}), text.replace('^', ""), position, QString());
}

} // namespace

class AssistTest : public QObject
{
    Q_OBJECT

private slots:
    void halfTypedTextIsCompleted_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("insertions");
        const auto row = [](const char *name, const QByteArray &head, const char *rest, const char *insertions) {
            QTest::newRow(name) << head + rest << toText(insertions);
        };
        row("kubelet key", kubeletHead, "  kubeletConfig:\n    maxpo^\n    podsPerCore: 1\n",
            "maxPods: |evictionMaxPodGracePeriod: ");
        row("nested kubelet key", kubeletHead, "  kubeletConfig:\n    logging:\n      verb^", "verbosity: ");
        row("block", kubeletHead, "  machineConfigP^", "machineConfigPoolSelector:");
        row("key before its colon", kubeletHead, "  logL^: 2\n", "logLevel");
        row("not the siblings", gateHead, "  ^\n  featureSet: ''\n", "customNoUpgrade:");
        row("value", nodeHead, "  cgroupMode: ^\n", "v2|\"\"");
        row("quoted value", gateHead, "  featureSet: \"Tech^\"\n", "TechPreviewNoUpgrade");
        row("gate", gateHead, "  customNoUpgrade:\n    enabled:\n    - A\n    - MinimumKub^\n",
            "MinimumKubeletVersion");
        row("open bracket", gateHead, "  customNoUpgrade: {disabled: [A, MinimumKub^\n", "MinimumKubeletVersion");
        row("Ignition key", configHead, "  config:\n    storage:\n      files:\n        - path: /a\n          overw^",
            "overwrite: ");
        row("flag", configHead, "  config: {systemd: {units: [{enabled: t^}]}}", "true");
        row("block scalar", configHead, "  osImageURL: |\n    fi^\n", "");
        row("kind of a version", "apiVersion: apps/v1\n", "kind: D^\n", "DaemonSet|Deployment");
        row("version of a kind", "kind: CronJob\n", "apiVersion: ^\n", "batch/v1");
        row("kind that the set lacks", "apiVersion: config.openshift.io/v1alpha1\n", "kind: Back^\n", "");
        row("field of a pod template", deploymentHead, "  template:\n    spec:\n      containers:\n      - imageP^",
            "imagePullPolicy: ");
        row("enum of a Go type", deploymentHead, "  strategy: {type: ^}\n", "Recreate|RollingUpdate");
        row("field of OLM", "apiVersion: operators.coreos.com/v1alpha1\nkind: Subscription\nspec:\n", "  chan^",
            "channel: ");
        row("comment", configHead, "  fips: true # t^\n", "");
        row("second document", configHead,
            "---\r\nspec:\r\n  cgr^\r\nkind: Node\r\napiVersion: config.openshift.io/v1\r\n", "cgroupMode: ");
        row("item of a List", "kind: List\nitems:\n",
            "- apiVersion: config.openshift.io/v1\n  kind: Node\n  spec:\n    cgr^", "cgroupMode: ");
        row("kind", "", "kind: Kubel^", "KubeletConfig");
    }

    void halfTypedTextIsCompleted()
    {
        QFETCH(QByteArray, text);
        QStringList insertions;
        const Completions completions = askAtCaret(completionsAt, text);
        for (const Completion &item : completions.items)
            insertions.append(item.insertion);
        QTEST(insertions.join(u'|'), "insertions");
    }

    void thePrefixIsWhatWasTyped() { QCOMPARE(askAtCaret(completionsAt, nodeHead + "  cgr^oup"_ba).prefixLength, 3); }

    void anySpotOfAnyTextCanBeAsked()
    {
        const Review result = Sandbox().review();
        const QByteArray text =
            configHead + "  config: {a: [, ]}}, \"é\n - - : '\n\t? &x\n  config:\n  - [{\n|\n--- x"_ba;
        for (int line = 0; line < 14; ++line) {
            for (int column = 0; column < 30; ++column) {
                QVERIFY(completionsAt(result, text, {line, column}).prefixLength >= 0);
                helpAt(result, text, {line, column});
            }
        }
    }

    void helpSaysWhatAFieldIsAndWhoHasIt()
    {
        QVERIFY(askAtCaret(helpAt, kubeletHead + "  kubeletConfig:\n    ^maxPods: 1"_ba).contains(u"most pods"));
        QVERIFY(askAtCaret(helpAt, nodeHead + "  minimum^KubeletVersion: 1.31.0"_ba).contains(u"TechPreviewNoUpgrade"));
        QVERIFY(!askAtCaret(helpAt, nodeHead + "  cgroup^Mode: v2"_ba).contains(u"feature set"));
        QVERIFY(askAtCaret(helpAt, gateHead + "  customNoUpgrade: {enabled: [New^OLM]}"_ba).contains(u"On in"));
        QVERIFY(askAtCaret(helpAt, gateHead + "  customNoUpgrade: {enabled: [New^OLM]}"_ba)
                    .endsWith(u"Unlocks OLM. Component: olm."));
        QCOMPARE(askAtCaret(helpAt, nodeHead + "  unhe^ard: 1"_ba), u"");
    }

    void helpGivesTypeDefaultAndLimits()
    {
        const QByteArray head = "apiVersion: policy.networking.k8s.io/v1alpha1\nkind: AdminNetworkPolicy\nspec:\n";
        QCOMPARE(askAtCaret(helpAt, head + "  prio^rity: 1"),
                 u"Lower numbers come first.\nTakes an integer. From 0 to 1000. Required.");
        QCOMPARE(askAtCaret(helpAt, "apiVersion: v1\nkind: Service\nspec:\n  ports:\n  - proto^col: TCP"_ba),
                 u"The transport protocol.\nTakes SCTP, TCP or UDP. The default is TCP.");
        QVERIFY(askAtCaret(helpAt, "apiVersion: v1\nkind: Sec^ret"_ba).startsWith(u"Credentials"));
    }

    void aQuickFixEndsItsFinding_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QByteArray>("fixed");
        const auto row = [](const char *name, const QByteArray &text, const char *rule, const QByteArray &fixed) {
            QTest::newRow(name) << text << toText(rule) << fixed;
        };
        row("field", machineConfig("a", "worker", "{osImageURL: é😀, kernelArgument: [a]} # why"),
            "schema-unknown-field", "😀, kernelArguments: [a]} # why");
        row("kind", manifest("machineconfiguration.openshift.io/v1", "MachineConfg", "a", "{}"), "schema-version",
            "kind: MachineConfig\n");
        row("group", manifest("extensions/v1beta1", "NetworkPolicy", "a", "{}"), "schema-version",
            "apiVersion: networking.k8s.io/v1\n");
        row("kubelet field", kubeletConfig("a", "worker", "{maxPod: 300}"), "kubeletconfig-unknown-field",
            "maxPods: 300");
        row("Ignition key", filesConfig("a", "worker", "{path: /etc/a, 'Mode': 0644}"), "ignition-unknown-key",
            "'mode': 0644");
        row("value", featureGate("{featureSet: TechPreviewNoupgrade}"), "schema-enum", "TechPreviewNoUpgrade}");
        row("gate", featureGate("\n  featureSet: CustomNoUpgrade\n  customNoUpgrade:\n    enabled:\n    - NewOML # x"),
            "gate-unknown", "- NewOLM # x");
        row("mode", filesConfig("a", "worker", "{path: /etc/a, mode: 644}"), "machineconfig-file-mode", "mode: 0644}");
        row("role", manifest("machineconfiguration.openshift.io/v1", "MachineConfig", "99-worker-a", "{}"),
            "machineconfig-no-pool", "/role: worker");
        row("number", machineConfig("a\n  annotations: {release: 4.20}", "worker", "{}"), "schema-metadata",
            "release: \"4.20\"");
        row("item", machineConfig("a", "worker", "{kernelArguments: [a, 1]}"), "schema-type", "[a, \"1\"]");
        row("quotes", kubeletConfig("a", "worker", "{maxPods: '300'}"), "kubeletconfig-invalid", "maxPods: 300}");
        row("kernel type", machineConfig("a", "worker", "{kernelType: 'realtim'}"), "machineconfig-kernel-type",
            "'realtime'}");
        row("kubelet key's case", kubeletConfig("a", "worker", "{MaxPods: 300}"), "kubeletconfig-field-case",
            "{maxPods: 300}");
        row("misspelt role", machineConfig("a", "workr", "{}"), "machineconfig-no-pool", "/role: worker");
        row("mode in JSON",
            R"({"apiVersion":"machineconfiguration.openshift.io/v1","kind":"MachineConfig","metadata":{"name":"a",)"
            R"("labels":{"machineconfiguration.openshift.io/role":"worker"}},"spec":{"config":{"ignition":)"
            R"({"version":"3.2.0"},"storage":{"files":[{"mode":644,"path":"/etc/a"}]}}}})",
            "machineconfig-mode-masked", R"("mode":420,)");
    }

    void aQuickFixEndsItsFinding()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, rule);
        QFETCH(QByteArray, fixed);
        const Sandbox sandbox{{"a.yaml", text}};
        const Review before = sandbox.review();
        const auto finding = std::ranges::find(before.findings, ruleNamed(rule), &Finding::rule);
        QVERIFY2(finding != before.findings.end(), qPrintable(ruleIds(before.findings)));
        const QList<QuickFix> fixes = quickFixesFor(before, *finding);
        QVERIFY(!fixes.isEmpty());
        QCOMPARE(fixes.first().edit.file, sandbox.path("a.yaml"));

        sandbox.write("a.yaml", applied(text, fixes.first().edit.edit));
        QVERIFY2(sandbox.read("a.yaml").contains(fixed), sandbox.read("a.yaml"));
        QVERIFY(!ruleIds(sandbox.review().findings).contains(rule));
    }

    void aFixIsAppliedWhateverTheMessageSays_data()
    {
        QTest::addColumn<QByteArray>("fixed");
        QTest::newRow("rename") << "  kind: Nod\n"_ba;
        QTest::newRow("replace") << "  knd: \"True\"\n"_ba;
        QTest::newRow("set") << "  knd: Nod\n  isOn: true\n"_ba;
        QTest::newRow("other text") << QByteArray();
    }

    void aFixIsAppliedWhateverTheMessageSays()
    {
        QFETCH(QByteArray, fixed);
        const QHash<QByteArray, Fix::Action> actions{{"rename", Fix::RenameKey{u"knd"_s, u"kind"_s}},
                                                     {"replace", Fix::ReplaceValue{u"Nod"_s, u"True"_s}},
                                                     {"set", Fix::SetField{{"spec", "isOn"}, {Value(true)}, {}}},
                                                     {"other text", Fix::ReplaceValue{u"No"_s, u"Yes"_s}}};
        const QByteArray text = manifest("example.com/v1", "Thing", "a", "\n  knd: Nod");
        const Review result = Sandbox{{"a.yaml", text}}.review();
        const Place place = result.cluster->index.copies().first()->spec()["knd"].place();
        const QList<QuickFix> fixes = quickFixesFor(
            result, Finding(Rule::GateLocked, place, {}).withFix(makeFix(actions.value(QTest::currentDataTag()))));
        QCOMPARE(fixes.size(), fixed.isEmpty() ? 0 : 1);
        for (const QuickFix &fix : fixes)
            QVERIFY2(applied(text, fix.edit.edit).contains(fixed), applied(text, fix.edit.edit));
    }

    void noFixMakesAKeyAppearTwice()
    {
        const Review result = Sandbox{{"a.yaml", machineConfig("a", "worker", "{fips: true, fip: false}")}}.review();
        QVERIFY(quickFixesFor(result, result.findings.list().first()).isEmpty());
    }
};

const Registered<AssistTest> assistTest;

} // namespace slipway

#include "assisttest.moc"
