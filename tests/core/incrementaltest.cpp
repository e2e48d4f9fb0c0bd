#include "admission/verdict.h"
#include "core/properties.h"
#include "document/jsonwriter.h"
#include "impact/wording.h"
#include "support/fleet.h"
#include "support/sandbox.h"

namespace slipway {
namespace {

/// For each file, the texts that it can have. Between them they reach every engine.
QList<QByteArrayList> versionsOfFiles()
{
    const auto pod = [](const QByteArray &more) {
        return manifest("v1", "Pod", "web\n  namespace: shop", "{containers: [{name: a, image: a}]" + more + '}');
    };
    const auto shop = [](const QByteArray &more) { return manifest("v1", "Namespace", "shop" + more, "{}"); };
    const QByteArray grant =
        "apiVersion: rbac.authorization.k8s.io/v1\nkind: RoleBinding\n"
        "metadata: {name: a, namespace: shop}\nroleRef: {kind: ClusterRole, name: 'system:openshift:scc:privileged'}\n"
        "subjects: [{kind: ServiceAccount, name: default, namespace: shop}]\n";
    return {
        {"", featureGate("{featureSet: TechPreviewNoUpgrade}"), featureGate("{featureSet: Nope}"), hostedCluster()},
        {"", minimumKubelet("1.34.0"), minimumKubelet("1.35.0")},
        {"", kubeletNode("a", "v1.34.1"), kubeletNode("a", "v1.35.1", "infra") + kubeletNode("b", "v1.35.1")},
        {"", customPool("infra"), "a: [\n"},
        {"", kubeletConfig("a", "worker", "{maxPods: 300}"), kubeletConfig("a", "infra", "{maxPod: 1}")},
        {"", machineConfig("a", "worker", "{kernelArguments: [a]}"),
         filesConfig("a", "infra", "{path: /etc/a, mode: 644}")},
        {"", pod(""), pod(", hostNetwork: true"), "\n\n" + pod(", nodeSelector: {node-role.kubernetes.io/infra: ''}")},
        {"", shop(""), shop("\n  annotations: {openshift.io/node-selector: a=b}")},
        {"", grant, manifest("config.openshift.io/v1", "Scheduler", "cluster", "{defaultNodeSelector: c=d}")},
    };
}

std::string everythingIn(const Review &review)
{
    QStringList lines{review.release.version.toString()};
    lines += review.gates.names(true);
    for (const Finding &finding : review.findings)
        lines.append(fileAndLine(finding.place) + u' ' + finding.message);
    for (const RenderedPool &pool : review.rendering.pools)
        lines.append(pool.renderedName);
    for (const PodVerdictPtr &pod : review.admission.pods)
        lines << inWords(toCompactJson(pod->pod()))
              << (pod->nodes ? pod->nodes->namesIn(pod->nodes->fitting) : QStringList());
    return lines.join(u'\n').toStdString();
}

} // namespace

class IncrementalTest : public QObject
{
    Q_OBJECT

private slots:
    void afterAnyEditsAReviewEqualsAFreshOneAndDiffersFromItInNothing();
};

void IncrementalTest::afterAnyEditsAReviewEqualsAFreshOneAndDiffersFromItInNothing()
{
    const Sandbox sandbox;
    const WorkspaceRequest request{.paths = {sandbox.path()}};
    const QList<QByteArrayList> versions = versionsOfFiles();
    constexpr int editsInASeries = 12;
    checkProperty(
        [&] {
            QHash<QString, QByteArray> texts;
            Review latest = review(readWorkspace(request).value());
            for (int edit = 0; edit < editsInASeries; ++edit) {
                const int file = anyBelow(static_cast<int>(versions.size()));
                texts.insert(sandbox.path(phrase(u"%1.yaml", file)), anyOf(versions[file]));
                const Reading reading{.unsaved = texts, .previous = latest.workspace, .trustsPreviousDisk = true};
                latest = review(readWorkspace(request, reading).value(), {.previous = &latest});
                const Review fresh = review(readWorkspace(request, {.unsaved = texts}).value());
                RC_ASSERT(everythingIn(latest) == everythingIn(fresh));
                const Impact impact = impactOf(renderedOf(latest), renderedOf(fresh));
                for (const PoolImpact &pool : impact.pools)
                    RC_ASSERT(!pool.transition.isChanged);
            }
        },
        12);
}

const Registered<IncrementalTest> incrementalTest;

} // namespace slipway

#include "incrementaltest.moc"
