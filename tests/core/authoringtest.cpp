#include "export/payload.h"
#include "gates/drafting.h"
#include "gates/history.h"
#include "host/disk.h"
#include "release/newrelease.h"
#include "release/releasefile.h"
#include "sources/payloadfolder.h"
#include "support/sandbox.h"

namespace slipway {
namespace {

void writePayload(const Sandbox &sandbox, const ReleaseFacts &release)
{
    for (const FileToWrite &file : payloadFilesOf(release))
        sandbox.write(u"payload/"_s + file.path, file.bytes);
}

void draftIn(const Sandbox &sandbox, const GateDraft &draft)
{
    const Review review = sandbox.review();
    const auto edit = editDraft(draft, *review.cluster, review.release);
    QVERIFY2(edit, qPrintable(edit.error_or(QString())));
    sandbox.write("slipway.yaml", applied(sandbox.read("slipway.yaml"), edit->edit));
}

QString unmetChecks(const Sandbox &sandbox)
{
    const Review review = sandbox.review();
    QStringList unmet;
    for (const PromotionCheck &check : promotionChecklist(draftEntries(*review.cluster).last(),
                                                          releaseBeforeDrafts(*review.cluster), review.release)) {
        if (check.state == PromotionCheck::State::Unmet)
            unmet.append(check.demand);
    }
    return unmet.join(u"; ");
}

} // namespace

class AuthoringTest : public QObject
{
    Q_OBJECT

private slots:
    void aDraftStandsAtTheMaturityThatItWasGiven();
    void movingADraftKeepsItsCommentsAndOtherKeys();
    void theChecklistNamesWhatUpstreamWouldRefuse();
    void majorsThatDifferSplitAManifest();
    void payloadFilesReadBackAsThemselves();
    void aPayloadNamedInTheSettingsIsNoPartOfTheWorkspace();
    void aReleaseFileGivesThePayloadsGates();
    void historyFollowsAGateUntilItGraduates();
};

void AuthoringTest::aDraftStandsAtTheMaturityThatItWasGiven()
{
    const Sandbox sandbox;
    for (const Maturity standalone : allMaturities) {
        for (const Maturity hosted : allMaturities) {
            draftIn(sandbox, {u"Mine"_s, GateMaturity{standalone, hosted}});
            const Release release = releaseOf(*sandbox.cluster());
            QCOMPARE(maturityOf(u"Mine"_s, release), GateMaturity(standalone, hosted));
            QVERIFY(!ruleIds(release.gateFindings).contains(u"ladder")
                    && !ruleIds(release.gateFindings).contains(u"okd"));
        }
    }
    draftIn(sandbox, {u"Example"_s, std::nullopt});
    QVERIFY(!maturityOf(u"Example"_s, releaseOf(*sandbox.cluster())));
}

void AuthoringTest::movingADraftKeepsItsCommentsAndOtherKeys()
{
    const QByteArray settings = "draftGates:\n- name: Mine # ours\n  kubelet: false\n  enabledIn:\n"
                                "  - {featureSet: DevPreviewNoUpgrade, majors: [4]}\n";
    const Sandbox sandbox{{"slipway.yaml", settings}};
    draftIn(sandbox, {u"Mine"_s, GateMaturity{Maturity::DevPreview, Maturity::DevPreview}, u"node"_s});
    QCOMPARE(sandbox.read("slipway.yaml"), settings + "  jiraComponent: node\n");
    draftIn(sandbox, {u"Mine"_s, GateMaturity{Maturity::TechPreview, Maturity::DevPreview}});
    QVERIFY(sandbox.read("slipway.yaml").startsWith("draftGates:\n- name: Mine # ours\n  kubelet: false\n"));
}

void AuthoringTest::theChecklistNamesWhatUpstreamWouldRefuse()
{
    QCOMPARE(unmetChecks({{"slipway.yaml", "draftGates: [{name: Mine, enabledIn: [{featureSet: Default}]}]"}}),
             u"A Jira component owns it; An enhancement describes it; Each step keeps the earlier ones; "
             u"It has been in Tech Preview; OKD has it too"_s);
    const Sandbox promoted;
    draftIn(promoted, {u"MinimumKubeletVersion"_s, GateMaturity{Maturity::Default, Maturity::Default}});
    QCOMPARE(unmetChecks(promoted), QString());
}

void AuthoringTest::majorsThatDifferSplitAManifest()
{
    const Sandbox sandbox{{"slipway.yaml",
                           "draftGates: [{name: Mine, enabledIn: [{profile: Hypershift, featureSet: "
                           "DevPreviewNoUpgrade, majors: [5]}]}]"}};
    QStringList names;
    for (const GateManifest &manifest : gateManifestsOf(releaseOf(*sandbox.cluster()))) {
        if (manifest.majors.size() < 7)
            names.append(fileNameOf(manifest.path()) + (manifest.enabled.contains(u"Mine") ? u" on"_s : QString()));
    }
    QCOMPARE(
        names.join(u", "),
        u"featureGate-4-Hypershift-DevPreviewNoUpgrade.yaml, featureGate-5-Hypershift-DevPreviewNoUpgrade.yaml on, "
        u"featureGate-6-10-Hypershift-DevPreviewNoUpgrade.yaml"_s);
}

void AuthoringTest::payloadFilesReadBackAsThemselves()
{
    for (const Version version : coveredReleases()) {
        const Sandbox sandbox;
        writePayload(sandbox, releaseFacts(version));
        const Release read = releaseOf(*sandbox.cluster({.payload = sandbox.path("payload")}));
        const QList<FileToWrite> files = payloadFilesOf(read);
        QCOMPARE(files.size(), 1 + 2 * releaseFacts(version).gates.featureSets.size());
        for (const FileToWrite &file : files)
            QCOMPARE(file.bytes, sandbox.read(u"payload/"_s + file.path));
    }
}

void AuthoringTest::aPayloadNamedInTheSettingsIsNoPartOfTheWorkspace()
{
    const Sandbox sandbox{{"slipway.yaml", "release: '4.22'\npayload: payload\n"}};
    QCOMPARE(ruleIds(sandbox.review().findings), u"settings-invalid"_s);
    writePayload(sandbox, releaseFacts({5, 0}));
    const Review review = sandbox.review();
    QCOMPARE(ruleIds(review.findings), u"no-manifests"_s);
    QCOMPARE(review.gates.states.keys(), releaseFacts({5, 0}).gates.gates.keys());
}

void AuthoringTest::aReleaseFileGivesThePayloadsGates()
{
    QByteArrayList layers{readFile(u":/releases/common/gates.yaml"_s).value(),
                          readFile(u":/releases/4.18.yaml"_s).value()};
    for (const Version version : coveredReleases().sliced(1)) {
        const Sandbox sandbox;
        const ReleaseFacts &real = releaseFacts(version);
        writePayload(sandbox, real);
        layers.append(releaseFileFor(version, readPayloadFolder(sandbox.path()).value()).value());
        const ReleaseFacts made = readReleaseFacts(version, layers);
        QCOMPARE(payloadFilesOf(made).first().bytes, payloadFilesOf(real).first().bytes);
        QCOMPARE(made.kubernetes, real.kubernetes);
        QCOMPARE(made.kubeletLag.supported, real.kubeletLag.supported);
        QCOMPARE(made.kubeletLag.supportedByNextRelease, real.kubeletLag.supportedByNextRelease);
    }
    QVERIFY(releaseFileFor({5, 1}, {}).error().contains(u"no gate manifests"));
}

void AuthoringTest::historyFollowsAGateUntilItGraduates()
{
    QStringList changes;
    for (const GateEra &era : historyOf(u"GatewayAPI"_s).eras)
        changes.append(era.change);
    QCOMPARE(changes.join(u','), u",promoted,,,graduated,"_s);
    QVERIFY(!historyOf(u"NoSuchGate"_s).isKnown());
    QCOMPARE(fieldsBehind(u"MinimumKubeletVersion"_s), {u"Node spec.minimumKubeletVersion"_s});
}

const Registered<AuthoringTest> authoringTest;

} // namespace slipway

#include "authoringtest.moc"
