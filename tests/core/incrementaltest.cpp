#include "admission/trace.h"
#include "analysis/analysis.h"
#include "core/anyworkspace.h"
#include "core/properties.h"
#include "document/yamlwriter.h"
#include "host/disk.h"
#include "machineconfig/generators/generators.h"
#include "review/change.h"
#include "review/installfindings.h"
#include "support/fleet.h"
#include "support/pods.h"

#include <QFile>

namespace slipway {
namespace {

/// Every result of a review as lines of text, with every place and position in it.
class Transcript
{
public:
    explicit Transcript(const Review &review)
    {
        const Cluster &cluster = *review.cluster;
        add(u"target %1 %2 %3", review.release.version.toString(), review.release.chosenBy,
            topologyName(cluster.topology));
        for (const ObjectPtr &object : cluster.index.copies())
            add(u"object %1 %2 %3", object->file, static_cast<int>(object->origin), digestOf(object->value));
        addFindings(u"finding", review.findings);
        for (const auto &[name, state] : review.gates.states.asKeyValueRange())
            add(u"gate %1 %2 %3", name, int{state.isOn}, wordsFor(state.place));
        addRendering(review.rendering);
        addRendering(review.bootstrap);
        addFindings(u"install", review.installFindings);
        if (review.drift)
            addFindings(u"drift", review.drift->findings);
        for (const Kubelet &kubelet : review.kubelets.kubelets)
            add(u"kubelet %1 %2 %3", wordsFor(kubelet.node->place()), verdictName(kubelet.verdict),
                static_cast<int>(kubelet.skew));
        for (const ObjectVerdict &verdict : review.schemas.verdicts)
            add(u"stored %1 %2", wordsFor(verdict.object->place()), digestOf(verdict.stored.get()));
        for (const PodVerdictPtr &verdict : review.admission.pods)
            addPod(*verdict);
    }

    explicit Transcript(const Results &results)
        : Transcript(*results.latest)
    {
        const Impact &impact = results.change->impact;
        addFindings(u"change", impact.findings);
        for (const PoolImpact &pool : impact.pools) {
            for (const QStringList &wave : pool.rollout.value_or(Rollout()).waves)
                add(u"wave %1 %2", pool.name, wave.join(u' '));
        }
        for (const NodeMove &move : impact.moves)
            add(u"move %1 %2 %3", move.node, move.from, move.to);
    }

    /// The first line that differs, from both; empty if none does.
    std::string differenceFrom(const Transcript &other) const
    {
        const qsizetype at = std::ranges::mismatch(m_lines, other.m_lines).in1 - m_lines.begin();
        return m_lines == other.m_lines ? std::string()
                                        : (m_lines.value(at) + u'\n' + other.m_lines.value(at)).toStdString();
    }

private:
    static QString wordsFor(const Place &place)
    {
        return phrase(u"%1:%2 %3 %4", fileAndLine(place), place.position.column, place.object, place.field);
    }

    static size_t digestOf(const Value &value)
    {
        size_t digest = qHashMulti(0, static_cast<int>(value.type()), value.position().line, value.position().column,
                                   QByteArrayView(value.utf8()), value.toDouble(), value.toBool());
        for (const Value &item : value.items())
            digest = qHashMulti(0, digest, digestOf(item));
        for (const auto &[key, member] : value.members())
            digest = qHashMulti(0, digest, QByteArrayView(key), digestOf(member));
        return digest;
    }

    void add(QStringView pattern, const auto &...arguments) { m_lines.append(phrase(pattern, arguments...)); }

    void addFindings(QStringView title, const Findings &findings)
    {
        for (const Finding &finding : findings)
            add(u"%1 %2 %3 %4 %5", title, ruleId(finding.rule), severityName(finding.severity), wordsFor(finding.place),
                finding.message);
    }

    void addRendering(const Rendering &rendering)
    {
        for (const MachineConfigPtr &config : rendering.configs) {
            QStringList causes;
            for (const auto &[part, place] : config->causes.asKeyValueRange())
                causes.append(part + u' ' + wordsFor(place));
            causes.sort();
            add(u"config %1 %2 %3", config->name, wordsFor(config->manifest.place()), causes.join(u", "));
        }
        for (const auto &[pool, nodes] : rendering.nodes.nodesByPool.asKeyValueRange()) {
            for (const ObjectPtr &node : nodes)
                add(u"node %1 %2", pool, wordsFor(node->place()));
        }
        for (const RenderedPool &pool : rendering.pools) {
            add(u"pool %1 %2 %3 %4 %5", pool.pool.name, pool.renderedName.get(), int{pool.isExact}, pool.whyNotExact,
                digestOf(pool.spec));
            for (const MachineConfigPtr &source : pool.sources)
                add(u"source %1 %2", source->name, wordsFor(source->manifest.place()));
            for (const auto &[path, contributions] : pool.origins.asKeyValueRange()) {
                for (const Contribution &contribution : contributions)
                    add(u"origin %1 %2 %3", path, contribution.source, digestOf(contribution.entry));
            }
        }
    }

    void addPod(const PodVerdict &verdict)
    {
        const PodTrace trace = traceOf(verdict);
        add(u"pod %1 %2 %3 %4", wordsFor(verdict.source->place()), verdict.scc, verdict.deniedBy(),
            digestOf(trace.pod()));
        for (const AdmissionStep &step : trace.steps)
            add(u"step %1 %2 %3", step.name(), step.reason, wordsFor(step.origin));
        for (const SccTrial &trial : trace.sccs)
            add(u"scc %1 %2", outcomeName(trial.outcome), trial.violations.size());
        for (const ObjectPtr &node : verdict.nodes ? verdict.nodes->nodesIn(verdict.nodes->fitting) : Objects())
            add(u"fits %1", wordsFor(node->place()));
    }

    QStringList m_lines;
};

QByteArray anyManifestName()
{
    return anyOf(
        {"a.yaml", "b.yaml", "machines.yaml", "machines.yaml", "pods.yaml", "pods.yaml", "sub/d.yaml", "dump.yaml"});
}

/// A folder in the studio: files on the disk, and the text of those that are not saved.
class EditedFolder
{
public:
    EditedFolder()
    {
        for (const char *name : {"a.yaml", "b.yaml", "sub/d.yaml", "dump.yaml"})
            m_disk.write(name, anyManifests());
        m_disk.write("pods.yaml", anyPodObject());
        m_disk.write("motd.txt", "hello");
    }

    /// Makes any change, and gives what the analysis after it is told.
    ReadOptions change(const ClusterPtr &previous)
    {
        const QByteArray name = anyBelow(3) > 0
            ? anyManifestName()
            : anyOf({"slipway.yaml", "slipway.yaml", "slipway.yaml", "install-config.yaml", "m.bu", "motd.txt",
                     "kustomization.yaml"});
        const QString path = m_disk.path(name);
        const int action = anyBelow(10);
        const bool touchesDisk = action < 4;
        if (action == 0) {
            QFile::remove(path);
            m_unsaved.remove(path);
        } else if (action == 1) {
            QFile::rename(m_disk.path(anyManifestName()), m_disk.path(anyManifestName()));
        } else if (touchesDisk) {
            m_disk.write(name, m_unsaved.contains(path) ? m_unsaved.take(path) : anyEditOf(name));
        } else if (action == 4 && !m_unsaved.isEmpty()) {
            m_unsaved.clear();
        } else {
            m_unsaved.insert(path, anyEditOf(name));
        }
        RC_LOG() << "action " << action << " on " << name.constData() << '\n';
        return {.unsaved = m_unsaved, .previous = previous->sources, .trustsPreviousDisk = !touchesDisk};
    }

    WorkspaceRequest request() const { return {.paths = {m_disk.path()}}; }

private:
    QByteArray anyEditOf(const QByteArray &name) const
    {
        const QByteArray text = m_unsaved.value(m_disk.path(name), m_disk.read(name));
        // These move values without changing them, or change one without moving any.
        if (!text.isEmpty() && anyBelow(3) == 0)
            return anyOf({"# moved\n" + text, QByteArray(text).replace("spec: ", "spec:  "),
                          QByteArray(text).replace('1', '2'), QByteArray(text).replace("worker", "master")});
        if (name == "slipway.yaml")
            return anySettings();
        if (name == "install-config.yaml")
            return anyInstallConfig();
        if (name == "m.bu")
            return anyButane();
        if (name == "kustomization.yaml")
            return "patches: [{path: " + anyManifestName() + "}]\n";
        const QByteArray more = name == "machines.yaml" ? anyMachineObject()
            : name == "pods.yaml"                       ? anyPodObject()
                                                        : anyManifests();
        const qsizetype last = std::max<qsizetype>(text.lastIndexOf("---\napiVersion"), 0);
        return anyOf({more, text + more, more + text, text.first(last), text.sliced(last) + text.first(last)});
    }

    Sandbox m_disk;
    QHash<QString, QByteArray> m_unsaved;
};

/// Each object of `everykind.yaml` in a file of its own, named by its number.
void fillWithEveryKind(const Sandbox &sandbox)
{
    for (qsizetype index = 0; index < oneOfEveryKind().size(); ++index)
        sandbox.write(phrase(u"%1.yaml", index), oneOfEveryKind().at(index));
}

QSet<ObjectId> kindsLookedUpIn(const Review &review)
{
    return review.gates.inputs.kinds() + review.drift->inputs.kinds() + review.kubelets.inputs.kinds()
        + review.mistakes.inputs.kinds() + review.admission.inputs.kinds();
}

QString namesOfKinds(const QSet<ObjectId> &kinds)
{
    QStringList names;
    std::ranges::transform(kinds, std::back_inserter(names), &ObjectId::fullName);
    return names.join(u' ');
}

Review reviewAfter(const Review &previous, const QHash<QString, QByteArray> &unsaved)
{
    const SourcesPtr &sources = previous.cluster->sources;
    const ReadOptions options{.unsaved = unsaved, .previous = sources, .trustsPreviousDisk = true};
    return review(readCluster(sources->request, options).value(), {.findsDrift = true, .previous = &previous});
}

constexpr const char *butaneWithLocalFile =
    "variant: openshift\nversion: 4.18.0\n"
    "metadata: {name: 50-motd, labels: {machineconfiguration.openshift.io/role: master}}\n"
    "storage: {files: [{path: /etc/motd, contents: {local: motd.txt}}]}\n";

QByteArray workerAlsoIn(const QByteArray &name, const QByteArray &role)
{
    return manifest("v1", "Node",
                    name + "\n  labels: {node-role.kubernetes.io/worker: '', node-role.kubernetes.io/" + role + ": ''}",
                    "{}");
}

AnalysisInput analysisOf(const Sandbox &sandbox)
{
    return {.request = {.paths = {sandbox.path()}}, .filesRead = std::make_shared<std::atomic<qsizetype>>()};
}

} // namespace

class IncrementalTest : public QObject
{
    Q_OBJECT

private slots:
    void afterAnyEditsAReviewEqualsAFreshOne();
    void addingOrRemovingAnyKindThatAnEngineReadsGivesAFreshResult_data();
    void addingOrRemovingAnyKindThatAnEngineReadsGivesAFreshResult();
    void anEditRunsOnlyTheEnginesThatReadIt();
    void anAnalysisAfterAnEditEqualsAFreshOne();
    void anUnchangedButaneFileRendersNothingAgain();
    void aGeneratorReadsOnlyTheKindsThatItStates();
    void aWorkspaceComparedWithItselfShowsNoChange();
};

void IncrementalTest::afterAnyEditsAReviewEqualsAFreshOne()
{
    constexpr int editsInASeries = 20;
    checkProperty(
        [] {
            EditedFolder folder;
            WorkspaceRequest request = folder.request();
            Review latest = review(readCluster(request).value(), {.findsDrift = true});
            for (int edit = 0; edit < editsInASeries; ++edit) {
                if (anyBelow(12) == 0)
                    request.release = parseVersion(toText(anyOf({"", "4.18", "4.22"})));
                const ReadOptions reading = folder.change(latest.cluster);
                latest = review(readCluster(request, reading).value(), {.findsDrift = true, .previous = &latest});
                const Review fresh =
                    review(readCluster(request, {.unsaved = reading.unsaved}).value(), {.findsDrift = true});
                RC_ASSERT(Transcript(latest).differenceFrom(Transcript(fresh)) == std::string());
            }
        },
        12, Shrinking::Off);
}

void IncrementalTest::addingOrRemovingAnyKindThatAnEngineReadsGivesAFreshResult_data()
{
    QTest::addColumn<bool>("isHosted");
    QTest::newRow("standalone") << false;
    QTest::newRow("hosted") << true;
}

void IncrementalTest::addingOrRemovingAnyKindThatAnEngineReadsGivesAFreshResult()
{
    QFETCH(bool, isHosted);
    const Sandbox sandbox;
    fillWithEveryKind(sandbox);
    const Review whole = sandbox.review({.topology = isHosted ? Topology::Hosted : Topology::Standalone});
    const Transcript ofWhole(whole);

    QSet<ObjectId> neverGenerated = kindsLookedUpIn(whole);
    for (const ObjectPtr &object : whole.cluster->ownObjects()) {
        // What both topologies read alike is tried once.
        if (isHosted && object->group != groups::hypershift && object->group != groups::config)
            continue;
        const Review without = reviewAfter(whole, {{object->file, {}}});
        QCOMPARE(Transcript(without).differenceFrom(Transcript(review(without.cluster, {.findsDrift = true}))), "");
        QCOMPARE(Transcript(reviewAfter(without, {})).differenceFrom(ofWhole), "");
        neverGenerated += kindsLookedUpIn(without);
    }
    for (const ObjectPtr &object : whole.cluster->ownObjects())
        neverGenerated.remove({object->type(), {}});
    QCOMPARE(namesOfKinds(neverGenerated), QString());
}

void IncrementalTest::anEditRunsOnlyTheEnginesThatReadIt()
{
    const Sandbox sandbox{{"config.yaml", machineConfig("50-a", "worker", "{}")},
                          {"node.yaml", kubeletNode("a", "v1.35.1")},
                          {"pod.yaml", podManifest("a", "")}};
    const Review first = sandbox.review();
    const auto enginesKeptAfterEditOf = [&](const char *file) {
        const Review next = reviewAfter(first, {{sandbox.path(file), "# moved\n" + sandbox.read(file)}});
        QStringList kept;
        if (next.configs.configs.isSharedWith(first.configs.configs))
            kept.append(u"rendering"_s);
        if (next.kubelets.kubelets.isSharedWith(first.kubelets.kubelets))
            kept.append(u"kubelets"_s);
        if (next.admission.pods.isSharedWith(first.admission.pods))
            kept.append(u"admission"_s);
        return kept.join(u' ');
    };
    QCOMPARE(enginesKeptAfterEditOf("config.yaml"), u"kubelets admission"_s);
    QCOMPARE(enginesKeptAfterEditOf("node.yaml"), u"rendering"_s);
    QCOMPARE(enginesKeptAfterEditOf("pod.yaml"), u"rendering kubelets"_s);
}

void IncrementalTest::anAnalysisAfterAnEditEqualsAFreshOne()
{
    const Sandbox sandbox{
        {"config.yaml", machineConfig("50-a", "worker", "{kernelArguments: [a]}")},
        {"pool.yaml",
         customPool("infra").replace("spec: {",
                                     "spec: {nodeSelector: {matchLabels: {node-role.kubernetes.io/infra: ''}}, ")},
        {"nodes.yaml", workerAlsoIn("a", "infra") + workerAlsoIn("b", "infra") + workerAlsoIn("c", "other")},
        {"m.bu", butaneWithLocalFile},
        {"motd.txt", "hello"}};
    AnalysisInput input = analysisOf(sandbox);
    input.previous = analyse(input, {}).value();
    InstallFindings ofInstall;
    for (const auto &[file, from, to] : {std::tuple("config.yaml", "[a]", "[b]"),
                                         {"pool.yaml", "nodeSelector:", "maxUnavailable: 2, nodeSelector:"},
                                         {"nodes.yaml", "spec: {}", "spec: {unschedulable: true}"},
                                         {"pool.yaml", "role.kubernetes.io/infra", "role.kubernetes.io/other"},
                                         {"config.yaml", "[b]", "[a]"},
                                         {"m.bu", "variant", "# moved\nvariant"},
                                         {"motd.txt", "hello", "goodbye"}}) {
        const QByteArray text = input.unsaved.value(sandbox.path(file), sandbox.read(file));
        QVERIFY2(text.contains(from), from);
        input.unsaved.insert(sandbox.path(file), QByteArray(text).replace(from, to));
        AnalysisInput fresh = input;
        fresh.previous = {};
        input.previous = analyse(input, {}).value();
        QCOMPARE(Transcript(input.previous).differenceFrom(Transcript(analyse(fresh, {}).value())), "");

        const Review &latest = *input.previous.latest;
        ofInstall = installFindingsOf(latest, ofInstall);
        const auto messagesOf = [](const Findings &findings) {
            QStringList messages;
            std::ranges::transform(findings, std::back_inserter(messages), &Finding::message);
            return messages;
        };
        QVERIFY(!latest.drift && !ofInstall.findings.isEmpty());
        QCOMPARE(messagesOf(ofInstall.findings),
                 messagesOf(review(latest.cluster, {.findsDrift = true}).installFindings));
    }
}

void IncrementalTest::anUnchangedButaneFileRendersNothingAgain()
{
    const Sandbox sandbox{{"m.bu", butaneWithLocalFile}, {"motd.txt", "hello"}, {"pod.yaml", podManifest("a", "")}};
    AnalysisInput input = analysisOf(sandbox);
    input.previous = analyse(input, {}).value();
    input.unsaved.insert(sandbox.path("pod.yaml"), podManifest("b", ""));
    QVERIFY(analyse(input, {})->latest->configs.configs.isSharedWith(input.previous.latest->configs.configs));
}

void IncrementalTest::aGeneratorReadsOnlyTheKindsThatItStates()
{
    const Sandbox sandbox;
    fillWithEveryKind(sandbox);
    const Review whole = sandbox.review();
    for (const Mode mode : {Mode::Cluster, Mode::Bootstrap}) {
        const RenderOptions options{.mode = mode};
        for (const Generator *generator : allGenerators()) {
            Generation generation(*whole.cluster, whole.release, whole.gates, options, nullptr);
            const Inputs inputs = ClusterReader(*whole.cluster).record([&](const ClusterReader &reader) {
                generation.cluster = reader;
                generator->run(generation);
            });
            QSet<ObjectId> unstated = inputs.kinds();
            for (const Kind kind : QList(generator->reads) + QList(generator->consults))
                unstated.remove({kind, {}});
            QVERIFY2(unstated.isEmpty(), qPrintable(phrase(u"%1 reads %2", generator->title, namesOfKinds(unstated))));
        }
    }
}

void IncrementalTest::aWorkspaceComparedWithItselfShowsNoChange()
{
    checkProperty(
        [] {
            const Sandbox one;
            const Sandbox copy;
            const QList<std::pair<const char *, QByteArray>> files{{"a.yaml", anyManifests() + anyManifests()},
                                                                   {"b.yaml", anyManifests()},
                                                                   {"dump.yaml", anyManifests()},
                                                                   {"slipway.yaml", anySettings()},
                                                                   {"m.bu", anyButane()},
                                                                   {"motd.txt", "hello"}};
            for (const auto &[name, text] : files) {
                one.write(name, text);
                copy.write(name, text);
            }
            const Review before = one.review();
            const Review after = copy.review();
            const ChangeReview change = reviewChange(before, after, {.forbidden = Disruption::Drain});
            const Impact &impact = change.impact;
            for (const PoolImpact &pool : impact.pools) {
                RC_ASSERT(pool.presence == PoolImpact::Presence::Both);
                RC_ASSERT(!pool.transition.isChanged);
                RC_ASSERT(pool.transition.changes.isEmpty() && !pool.transition.reachesNodes());
            }
            RC_ASSERT(impact.moves.isEmpty() && impact.gates.isEmpty());
            RC_ASSERT(!std::ranges::contains(change.ofStep, Rule::DisruptionNotAllowed, &Finding::rule));
            RC_ASSERT(change.objects.isEmpty() && change.unknown.isEmpty() && change.alerts.isEmpty());
            RC_ASSERT(change.pods.isEmpty() && change.introduced.size() == change.ofStep.size());
        },
        30, Shrinking::Off);
}

const Registered<IncrementalTest> incrementalTest;

} // namespace slipway

#include "incrementaltest.moc"
