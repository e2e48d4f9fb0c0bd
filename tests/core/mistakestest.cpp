#include "gates/updates.h"
#include "support/sandbox.h"

namespace slipway {
namespace {

QByteArray configWithUnit(const QByteArray &unit)
{
    return machineConfig("a", "worker", "{config: {ignition: {version: 3.4.0}, systemd: {units: [" + unit + "]}}}");
}

QByteArray poolWithSpec(const QByteArray &name, const QByteArray &roles, const QByteArray &more = {})
{
    return manifest("machineconfiguration.openshift.io/v1", "MachineConfigPool", name,
                    "{machineConfigSelector: {matchExpressions: [{key: " + QByteArray(labels::role)
                        + ", operator: In, values: [" + roles + "]}]}, " + more + '}');
}

} // namespace

class MistakesTest : public QObject
{
    Q_OBJECT

private slots:
    void eachMistakeIsFoundAtItsLine_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("rules");
        const auto row = [](const char *name, const QByteArray &text, const char *rules) {
            QTest::newRow(name) << text << toText(rules);
        };
        const auto files = [](const QByteArray &entries) { return filesConfig("a", "worker", entries); };
        row("sound", files("{path: /usr/local/bin/a, mode: 0755, contents: {source: 'data:,a'}}"), "");
        row("remote", files("{path: /etc/a, contents: {source: 'https://example.com/a'}}"), "ignition-contents");
        row("inline", files("{path: /etc/a, contents: {inline: a}}"), "ignition-unknown-key");
        row("decimal", files("{path: /etc/a, mode: 444}"), "ignition-mode-decimal");
        row("below", files("{path: /etc/a}, {path: /etc/a/b}"), "file-below-file");
        row("read-only", files("{path: /usr/bin/a}"), "file-read-only-path");
        row("folder", files("{path: /etc/containers/registries.d/a.conf}"), "file-wrong-folder");
        row("in no pool", filesConfig("a", "nobody", "{path: a}"), "machineconfig-ignition");
        row("no install", configWithUnit(R"({name: a.service, enabled: true, contents: "[Service]\nA=b\n"})"),
            "ignition-unit-no-install");
        row("section", configWithUnit(R"({name: a.timer, contents: "[Service]\nA=b\n[X-Own]\n"})"),
            "unit-unknown-section");
        row("case", kubeletConfig("a", "worker", "{maxpods: 300}"), "kubeletconfig-field-case");
        row("reservation", kubeletConfig("a", "worker", "{kubeReserved: {memory: 1GB}}"),
            "kubelet-reservation-invalid");
        row("no worker", poolWithSpec("infra", "infra"), "pool-without-worker");
        row("other role", poolWithSpec("infra", "worker"), "pool-role-mismatch");
        row("quoted count", poolWithSpec("worker", "worker", "maxUnavailable: '2'"), "max-unavailable-invalid");
        row("percentage", poolWithSpec("worker", "worker", "maxUnavailable: 10%"), "");
        row("two pools",
            poolWithSpec("a", "worker, a", "nodeSelector: {matchLabels: {a: b}}")
                + poolWithSpec("b", "worker, b", "nodeSelector: {matchLabels: {a: b}}")
                + manifest("v1", "Node", "one\n  labels: {a: b}", "{}"),
            "node-pool-ambiguous");
        row("policy",
            manifest("operator.openshift.io/v1", "MachineConfiguration", "cluster",
                     "{nodeDisruptionPolicy: {sshkey: {actions: [{type: Restart}]}}}"),
            "policy-invalid");
    }

    void eachMistakeIsFoundAtItsLine()
    {
        QFETCH(QByteArray, text);
        const Review result = Sandbox{{"a.yaml", text}}.review();
        QTEST(ruleIds(result.mistakes.findings), "rules");
        for (const Finding &finding : result.mistakes.findings) {
            QVERIFY(finding.place.file.endsWith(u"a.yaml") && finding.place.position.isKnown());
            QVERIFY(result.findings.list().contains(finding));
        }
    }

    void someFeatureSetsCannotBeLeft()
    {
        const auto change = [](const QString &from, const QString &to) {
            constexpr auto source = Selection::Source::FeatureGate;
            return ruleIds(
                checkSetChange({.source = source, .featureSet = from}, {.source = source, .featureSet = to}));
        };
        QCOMPARE(change({}, featureSets::techPreview), u"");
        QCOMPARE(change(featureSets::okd, featureSets::custom), u"");
        QCOMPARE(change(featureSets::okd, {}), u"gate-set-irreversible");
        QCOMPARE(change(featureSets::techPreview, featureSets::custom), u"gate-set-irreversible");
        QVERIFY(checkSetChange({.featureSet = featureSets::techPreview}, {}).isEmpty());
    }
};

const Registered<MistakesTest> mistakesTest;

} // namespace slipway

#include "mistakestest.moc"
