#include "review/review.h"

#include "gates/updates.h"
#include "parallel/parallel.h"
#include "review/echoes.h"
#include "review/installchecks.h"
#include "review/missingobjects.h"
#include "review/unfilledvars.h"
#include "review/unfinishedbases.h"
#include "review/unknowns.h"
#include "validators/validators.h"

#include <algorithm>
#include <array>

namespace slipway {
namespace {

/// For a selection whose own faults are not this review's subject.
Selection quietSelectionOf(const Cluster &cluster)
{
    Findings unused;
    return selectionOf(cluster, unused);
}

/// Runs the engines for one cluster, and keeps each earlier result whose inputs are the same.
class Reviewer
{
public:
    Reviewer(Review &result, const ReviewOptions &options)
        : m_result(result)
        , m_cluster(*result.cluster)
        , m_release(result.release)
        , m_options(options)
        , m_replaced(options.replaced ? options.replaced : runningClusterOf(m_cluster))
        , m_previous(options.previous && isSameRelease(*options.previous, result) ? options.previous : nullptr)
    {
    }

    Findings runEngines()
    {
        run(&Review::gates, [&](const ClusterReader &reader) { return resolveGates(reader, m_release); });
        if (m_options.stop.stop_requested())
            return {};
        Findings refusals;
        // These have nothing to do with each other, so one's serial stretches can hide behind another's work.
        runTogether({
            [&] { reviewPods(); },
            [&] { reviewMachines(); },
            [&] {
                reviewSchemas(m_result.gates.selection);
                refusals = reviewRefusals();
            },
            [&] { reviewKubelets(); },
        });
        run(&Review::objectMistakes,
            [&](const ClusterReader &reader) { return findObjectMistakes(reader, m_release); });
        const Findings mistakes = withoutEchoes(m_result.mistakes.findings, m_result.schemas.findings)
            + m_result.objectMistakes.findings + findGrantsElsewhere(m_cluster, m_result.admission);
        const Findings update =
            m_replaced ? checkSetChange(quietSelectionOf(*m_replaced), m_result.gates.selection) : Findings();
        return m_result.gates.findings + update
            + withoutFaultsOfDeniedPods(withoutGatedMinimum(m_result.schemas.findings, m_result.kubelets),
                                        m_result.admission)
            + withoutExplainedRefusals(refusals, mistakes)
            + withoutEchoes(m_result.rendering.findings, m_result.schemas.findings)
            + findMissingSources(m_result.rendering) + mistakes + m_result.kubelets.findings
            + m_result.admission.findings;
    }

    /// Every edit changes some object, so this engine reuses its verdicts one by one.
    void reviewSchemas(const Selection &selection)
    {
        const QString featureSet = m_options.featureSet.isEmpty() ? selection.featureSet : m_options.featureSet;
        m_result.schemas =
            validateSchemas(m_cluster, schemaSourceOf(m_cluster, m_release, featureSet), m_replaced.get(),
                            m_options.previous ? &m_options.previous->schemas : nullptr);
        const Recorded<PoliciesInForce> *known = earlier(&Review::policiesInForce);
        m_result.policiesInForce = reuseOrRun(
            known && known->featureSet == featureSet ? known : nullptr, m_cluster, [&](const ClusterReader &reader) {
                return PoliciesInForce{featureSet, readPolicies(reader, m_release, featureSet)};
            });
    }

private:
    /// A `Release` is made from these alone.
    static bool isSameRelease(const Review &one, const Review &other)
    {
        const auto drafts = [](const Review &review) {
            return review.cluster->settings.document["draftGates"].value();
        };
        return one.release.version == other.release.version && one.release.profile == other.release.profile
            && one.cluster->payload == other.cluster->payload && drafts(one).isSharedWith(drafts(other));
    }

    template<typename T>
    const Recorded<T> *earlier(Recorded<T> Review::*member) const
    {
        return m_previous ? &(m_previous->*member) : nullptr;
    }

    template<typename T, typename Engine>
    void run(Recorded<T> Review::*member, const Engine &engine)
    {
        m_result.*member = reuseOrRun(earlier(member), m_cluster, engine);
    }

    /// What the API server's admission says to the objects that are no pods.
    Findings reviewRefusals()
    {
        const PolicySetPtr &policies = m_result.policiesInForce.set;
        m_result.policies =
            judgeByPolicies(m_cluster, policies, m_result.schemas, m_previous ? &m_previous->policies : nullptr);
        return policies->findings + runValidators(m_cluster, m_release, m_result.gates, m_result.schemas)
            + m_result.policies.findings;
    }

    void reviewPods()
    {
        run(&Review::admission, [&](const ClusterReader &reader) {
            return admit(
                reader, m_release, reader.use(m_result.gates),
                {.includes = awaitsAdmission, .previous = earlier(&Review::admission), .stop = m_options.stop});
        });
    }

    void reviewKubelets()
    {
        run(&Review::kubelets,
            [&](const ClusterReader &reader) { return judgeKubelets(reader, m_release, reader.use(m_result.gates)); });
    }

    void renderPools()
    {
        run(&Review::configs, [&](const ClusterReader &reader) {
            return renderConfigs(reader, m_release, reader.use(m_result.gates), {}, earlier(&Review::configs));
        });
    }

    RenderOptions bootstrapOptions() const
    {
        return {.mode = Mode::Bootstrap, .ignoredKinds = m_options.bootstrapIgnores};
    }

    void renderAtInstall(const Recorded<Rendering> *earlierBootstrap, const Rendering *similar)
    {
        m_result.bootstrap = reuseOrRun(earlierBootstrap, m_cluster, [&](const ClusterReader &reader) {
            return renderConfigs(reader, m_release, reader.use(m_result.gates), bootstrapOptions(), similar);
        });
    }

    void renderBothModes()
    {
        m_result.bootstrapIgnores = m_options.bootstrapIgnores;
        const bool isAskedAlike = m_previous && m_previous->bootstrapIgnores == m_options.bootstrapIgnores;
        const Recorded<Drift> *earlierDrift = isAskedAlike && m_previous->drift ? &*m_previous->drift : nullptr;
        if (earlierDrift) {
            const Recorded<Rendering> *bootstrap = &m_previous->bootstrap;
            runTogether({[&] { renderPools(); }, [&] { renderAtInstall(bootstrap, bootstrap); }});
        } else {
            // The two modes have most of their work in common.
            renderPools();
            renderAtInstall(nullptr, &m_result.configs);
        }
        m_result.drift = reuseOrRun(earlierDrift, m_cluster, [&](const ClusterReader &reader) {
            return driftBetween(reader, reader.use(m_result.bootstrap), reader.use(m_result.configs),
                                bootstrapOptions(), earlierDrift);
        });
        m_result.installFindings = finishFindings(m_result.drift->findings, m_cluster);
    }

    void reviewMachines()
    {
        m_options.findsDrift ? renderBothModes() : renderPools();
        run(&Review::rendering, [&](const ClusterReader &reader) {
            return withNodesOf(reader, reader.use(m_result.configs), earlier(&Review::rendering));
        });
        run(&Review::mistakes, [&](const ClusterReader &reader) {
            return findMistakes(reader, m_release, reader.use(m_result.rendering), earlier(&Review::mistakes));
        });
    }

    Review &m_result;
    const Cluster &m_cluster;
    const Release &m_release;
    const ReviewOptions &m_options;
    ClusterPtr m_replaced;
    const Review *m_previous; ///< Null unless it was judged against the same release.
};

} // namespace

Review review(const ClusterPtr &cluster, const ReviewOptions &options)
{
    Review result{.cluster = cluster, .release = releaseOf(*cluster)};
    Findings findings = readingFindings(*cluster, result.release) + warnIfNoManifests(*cluster);
    // An old object that cannot be read would turn its update into a create, which is checked less.
    if (options.replaced)
        findings += errorsOf(options.replaced->findings);
    findings += checkInstalls(*cluster, result.release);
    Reviewer reviewer(result, options);
    if (options.isSchemaOnly) {
        reviewer.reviewSchemas(quietSelectionOf(*cluster));
        findings +=
            withoutFaultsOfUnfilledVars(result.schemas.findings, *cluster) + result.policiesInForce.set->findings;
    } else {
        findings += downgradedForMissingObjects(withoutFaultsOfUnfilledVars(reviewer.runEngines(), *cluster), *cluster);
    }
    result.unused = checkUnusedFiles(*cluster, result.release, options.previous ? &options.previous->unused : nullptr);
    findings += result.unused.findings;
    result.coverage = coverageOf(*cluster, result.schemas, findings);
    result.coverage.unchecked += gapsInTuning(result.rendering);
    addInstallsTo(result.coverage, *cluster, result.release);
    findings = withUnfinishedBasesExcused(withoutEchoesOfRefusals(findings), *cluster);
    result.findings = finishFindings(findings, *cluster);
    return result;
}

RenderedCluster renderedOf(const Review &review)
{
    return {review.cluster, review.release, review.gates, review.rendering};
}

ReportedFindings unreadableText(const Cluster &cluster)
{
    static constexpr std::array unreadable{Rule::YamlSyntax, Rule::YamlSeparator, Rule::YamlValue, Rule::YamlLimit,
                                           Rule::YamlNotObject};
    return finishFindings(errorsOf(cluster.findings), cluster).filtered([](const Finding &finding) {
        return finding.isError() && std::ranges::contains(unreadable, finding.rule);
    });
}

} // namespace slipway
