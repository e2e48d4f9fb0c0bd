#include "gates/about.h"
#include "gates/editing.h"
#include "gates/history.h"
#include "support/sandbox.h"

namespace slipway {
namespace {

Gates gatesOf(const Sandbox &sandbox, const WorkspaceRequest &request = {.release = Version{4, 22}})
{
    const ClusterPtr cluster = sandbox.cluster(request);
    return resolveGates(*cluster, releaseOf(*cluster));
}

/// The text of the file that the choice is written to.
QByteArray afterChoosing(const Sandbox &sandbox, const std::function<GateChoice(const Review &)> &choose)
{
    const Review review = sandbox.review();
    const FileEdit change = editSelection(choose(review), review.gates.selection, *review.cluster).value();
    return applied(review.cluster->sources->bytesOf(change.file), change.edit);
}

} // namespace

class GatesTest : public QObject
{
    Q_OBJECT

private slots:
    void everyReleaseLoadsWithItsGates();
    void selectionsAreJudged_data();
    void selectionsAreJudged();
    void customStartsFromDefault();
    void everyGateHasItsSentence();
    void aDraftIsOnOnlyWhereItSays();
    void aPayloadReplacesTheGates();
    void theReleaseIsInferredFromTheNodes();
    void forcingAGateKeepsTheCommentsOnTheOthers();
    void forcingAGateFromTechPreviewChangesOnlyThatGate();
    void aChoiceIsWrittenWhereTheSelectionIs();
};

void GatesTest::everyReleaseLoadsWithItsGates()
{
    QList<qsizetype> counts;
    for (const Version version : coveredReleases()) {
        counts.append(releaseFacts(version).gates.gates.size());
        QVERIFY(machineFacts(version).kubeletType.field("maxpods"));
    }
    QCOMPARE(counts, QList<qsizetype>({85, 101, 102, 115, 118, 126}));
}

void GatesTest::selectionsAreJudged_data()
{
    QTest::addColumn<QString>("rules");
    const auto row = [](const char *spec, const char *rules) { QTest::newRow(spec) << toText(rules); };
    row("{}", "");
    row("{featureSet: Default}", "gate-set-unknown");
    row("{featureSet: OKD}", "gate-okd-only");
    row("{customNoUpgrade: {enabled: [Example]}}", "gate-custom-ignored");
    row("{featureSet: CustomNoUpgrade}", "gate-custom-empty gate-no-upgrade");
    row("{featureSet: CustomNoUpgrade, customNoUpgrade: {enabled: [Exampel]}}", "gate-unknown gate-no-upgrade");
    row("{featureSet: CustomNoUpgrade, customNoUpgrade: {enabled: [Example], disabled: [Example]}}",
        "gate-both-lists gate-no-upgrade");
    row("{featureSet: CustomNoUpgrade, customNoUpgrade: {disabled: [APIServerTracing]}}",
        "gate-kubernetes gate-no-upgrade gate-locked");
}

void GatesTest::selectionsAreJudged()
{
    QTEST(ruleIds(gatesOf({{"a.yaml", featureGate(QTest::currentDataTag())}}).findings), "rules");
}

void GatesTest::everyGateHasItsSentence()
{
    for (const QString &gate : gatesOfAllReleases())
        QVERIFY2(aboutGate(gate).endsWith(u'.'), qPrintable(gate));
}

void GatesTest::customStartsFromDefault()
{
    const Gates custom =
        gatesOf({{"a.yaml", featureGate("{featureSet: CustomNoUpgrade, customNoUpgrade: {enabled: [Example]}}")}});
    QStringList expected = gatesOf({}).names(true) << u"Example"_s;
    expected.sort();
    QCOMPARE(custom.names(true), expected);
    QCOMPARE(custom.states[u"Example"_s].place.field, u"spec.customNoUpgrade.enabled[0]"_s);
}

void GatesTest::aDraftIsOnOnlyWhereItSays()
{
    const Sandbox sandbox{
        {"slipway.yaml",
         "draftGates: [{name: Mine, enabledIn: [{profile: SelfManagedHA, featureSet: DevPreviewNoUpgrade}]}]"},
        {"a.yaml", featureGate("{featureSet: DevPreviewNoUpgrade}")}};
    QVERIFY(gatesOf(sandbox).isOn(u"Mine"_s));
    QVERIFY(gatesOf(sandbox, {.topology = Topology::Hosted}).names(false).contains(u"Mine"));
}

void GatesTest::aPayloadReplacesTheGates()
{
    const Sandbox payload{
        {"any-name.yaml",
         R"({"apiVersion": "config.openshift.io/v1", "kind": "FeatureGate", "metadata": {"annotations":
        {"include.release.openshift.io/self-managed-high-availability": "false-except-for-the-config-operator"}},
        "status": {"featureGates": [{"enabled": [{"name": "A"}], "disabled": null}]}})"}};
    QCOMPARE(gatesOf({}, {.payload = payload.path()}).states.keys(), QStringList{u"A"_s});
    QCOMPARE(ruleIds(gatesOf({}, {.topology = Topology::Hosted, .payload = payload.path()}).findings),
             u"payload-no-gates"_s);
}

void GatesTest::theReleaseIsInferredFromTheNodes()
{
    const auto releaseFor = [](const QByteArray &kubelet) {
        return releaseOf(*Sandbox{
            {"a.yaml", manifest("v1", "Node", "a", "{}\nstatus: {nodeInfo: {kubeletVersion: " + kubelet + "}}")}}
                              .cluster());
    };
    QCOMPARE(releaseFor("v1.33.4").version, Version(4, 20));
    QCOMPARE(releaseFor("v1.33.4").chosenBy, u"Node/a"_s);
    QCOMPARE(releaseFor("v1.29.1").version, Version(4, 18));
    QCOMPARE(ruleIds(releaseFor("v1.29.1").readingFindings), u"release-not-covered"_s);
}

void GatesTest::forcingAGateKeepsTheCommentsOnTheOthers()
{
    const QByteArray before = featureGate(
        "\n  featureSet: CustomNoUpgrade\n  customNoUpgrade:\n    enabled:\n      - Example # for the demo");
    QCOMPARE(afterChoosing(
                 {{"a.yaml", before}},
                 [](const Review &review) { return choiceSetting(u"Example2"_s, true, review.gates, review.release); }),
             before + "      - Example2\n");
}

void GatesTest::forcingAGateFromTechPreviewChangesOnlyThatGate()
{
    const Sandbox sandbox{{"a.yaml", featureGate("{featureSet: TechPreviewNoUpgrade}")}};
    QStringList expected = gatesOf(sandbox).names(true);
    QVERIFY(expected.removeOne(u"Example"_s));
    sandbox.write("a.yaml", afterChoosing(sandbox, [](const Review &review) {
                      return choiceSetting(u"Example"_s, false, review.gates, review.release);
                  }));
    QCOMPARE(gatesOf(sandbox).names(true), expected);
}

void GatesTest::aChoiceIsWrittenWhereTheSelectionIs()
{
    const auto custom = [](const Review &) { return GateChoice{featureSets::custom, {{u"A"_s, false}}}; };
    QCOMPARE(afterChoosing({{"install-config.yaml", "baseDomain: a\n"}}, custom),
             "baseDomain: a\nfeatureSet: CustomNoUpgrade\nfeatureGates:\n- A=false\n");
    QVERIFY(afterChoosing({{"a.yaml", manifest("hypershift.openshift.io/v1beta1", "HostedCluster", "a", "{}")}}, custom)
                .endsWith("  configuration:\n    featureGate:\n      featureSet: CustomNoUpgrade\n      "
                          "customNoUpgrade:\n        disabled:\n        - A\n"));
    QVERIFY(afterChoosing({}, custom).startsWith("apiVersion: config.openshift.io/v1\nkind: FeatureGate\n"));
}

const Registered<GatesTest> gatesTest;

} // namespace slipway

#include "gatestest.moc"
