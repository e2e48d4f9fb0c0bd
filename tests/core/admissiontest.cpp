#include "admission/listing.h"
#include "admission/summary.h"
#include "document/jsonwriter.h"
#include "document/reader.h"
#include "properties.h"
#include "support/pods.h"
#include "support/sandbox.h"

namespace slipway {
namespace {

constexpr Version release500{5, 0};

Admission admitText(const QByteArray &text, const PodRequest &request = {}, Version release = defaultRelease)
{
    const Sandbox sandbox{{"a.yaml", text}};
    const ClusterPtr cluster = sandbox.cluster();
    return admitAs(cluster->topology, *cluster, release, {.request = request});
}

PodTrace traceOfFirst(const Admission &admission)
{
    return traceOf(*admission.pods.first());
}

/// From steps with slashes between, as in a JSON Pointer.
FieldPath pathOfPointer(const QByteArray &pointer, const Value &root)
{
    FieldPath path;
    for (QByteArray step : pointer.split('/').sliced(1)) {
        if (valueAt(root, path).isList())
            path.append(step.toInt());
        else
            path.append(step.replace("~1", "/").replace("~0", "~"));
    }
    return path;
}

/// RFC 6902, written apart from the code that makes patches. Absent if an operation does not apply.
Value withJsonPatch(Value document, const Value &patch)
{
    for (const Value &operation : patch.items()) {
        const FieldPath path = pathOfPointer(operation["path"].utf8(), document);
        const FieldPath parentPath = path.first(path.size() - 1);
        const Value parent = valueAt(document, parentPath);
        const bool adds = operation["op"].utf8() == "add";
        if (adds ? !parent.isList() && !parent.isMap() : !valueAt(document, path).exists())
            return {};
        Value::Items items = parent.items();
        if (adds && parent.isList()) {
            if (path.last().index > items.size())
                return {};
            items.insert(path.last().index, operation["value"]);
            document = withValueAt(document, parentPath, Value::list(items));
        } else {
            document = withValueAt(document, path, operation["value"]);
        }
    }
    return document;
}

QByteArray someOf(const QByteArrayList &parts)
{
    QByteArrayList chosen;
    for (const QByteArray &part : parts) {
        if (anyBelow(3) == 0)
            chosen.append(part);
    }
    return chosen.join(", ");
}

QByteArray limitRange(const QByteArray &item)
{
    return "---\napiVersion: v1\nkind: LimitRange\nmetadata: {name: l, namespace: shop}\nspec: {limits: [{" + item
        + "}]}\n";
}

QByteArray partitionedCluster()
{
    return "---\napiVersion: config.openshift.io/v1\nkind: Infrastructure\nmetadata: {name: cluster}\nstatus: "
           "{cpuPartitioning: AllNodes}\n";
}

QByteArray vendorScc(const QByteArray &members)
{
    return "---\napiVersion: security.openshift.io/v1\nkind: SecurityContextConstraints\nmetadata: {name: vendor}\n"
           "groups: ['system:authenticated']\nseLinuxContext: {type: RunAsAny}\n"
        + members + '\n';
}

QByteArray anyWorkspaceWithPod()
{
    const QByteArray spec =
        someOf({"nodeSelector: {disk: ssd}", "serviceAccount: default", "hostPID: false",
                "priorityClassName: system-node-critical",
                "tolerations: [{key: a, operator: Exists, effect: NoSchedule}, {key: b}, {key: a, operator: Exists}]",
                "volumes: [{name: tmp}, {name: s, secret: {secretName: s}}]", "affinity: null",
                "initContainers: [{name: init, image: i, resources: {requests: {cpu: 1.5}}}]"});
    const QByteArray container =
        someOf({"resources: {limits: {cpu: 0.5, memory: 1.5Gi}, requests: {cpu: 100m}}", "env: []", "imagePolicy: x",
                "securityContext: {capabilities: {drop: [NET_RAW, KILL]}}", "ports: [{containerPort: 80}]",
                "args: [\"two\\nlines\", '']"});
    const QByteArray metadata = someOf(
        {R"(annotations: {target.workload.openshift.io/management: '{"effect": "PreferredDuringScheduling"}', openshift.io/scc: x, a.example/b: c})",
         "labels: {}"});
    const QByteArray annotations = someOf(
        {"openshift.io/node-selector: 'zone=a'", "workload.openshift.io/allowed: management",
         R"(scheduler.alpha.kubernetes.io/defaultTolerations: '[{"operator": "Exists", "effect": "NoSchedule"}]')"});
    return podManifest("p", spec, container, metadata) + shopNamespace({}, annotations) + partitionedCluster()
        + anyOf({"", sccBinding("anyuid"), limitRange("type: Container, default: {memory: 2Gi}")});
}

Value valueOfLines(const QList<PodLine> &lines)
{
    QString text;
    for (const PodLine &line : lines)
        text += line.text + u'\n';
    return parseFirstDocument(text.toUtf8());
}

} // namespace

class AdmissionTest : public QObject
{
    Q_OBJECT

private slots:
    void eachPluginMakesItsChange_data();
    void eachPluginMakesItsChange();
    void aRefusalNamesItsStepAndTheRemedy_data();
    void aRefusalNamesItsStepAndTheRemedy();
    void aMalformedInputIsFoundOnItsLineAndOtherPodsAreStillJudged_data();
    void aMalformedInputIsFoundOnItsLineAndOtherPodsAreStillJudged();
    void thePatchesInOrderLeadFromTheSubmittedPodToTheAdmitted();
    void aPatchLeadsFromAnyValueToAnyOther();
    void aListingReadsBackAsBothEndsOfTheChain();
    void aListingNamesTheStepBehindEachLineAndHidesRoutine();
    void onlyABarePodHasItsUsersRights();
    void podSecurityFollowsTheAccountsSccs();
    void nodesFitByLabelsAffinityAndTaints_data();
    void nodesFitByLabelsAffinityAndTaints();
    void podsWithEqualConstraintsShareTheirNodes();
    void anEditJudgesAgainOnlyThePodsThatItCanChange();
    void aReviewLeavesOutWhatAClusterHasTaken();
    void theAdjusterGoesByReleaseTopologyAndDrafts();
    void assumptionsAreReportedOnce();
};

void AdmissionTest::eachPluginMakesItsChange_data()
{
    QTest::addColumn<QByteArray>("text");
    QTest::addColumn<QByteArray>("pointer");
    QTest::addColumn<QByteArray>("json");
    const auto row = [](const char *name, const QByteArray &text, const QByteArray &pointer, const QByteArray &json) {
        QTest::newRow(name) << text << pointer << json;
    };
    const QByteArray plain = podManifest("p");
    row("quantities and requests", podManifest("p", {}, "resources: {limits: {cpu: 0.0001, memory: 1.5Gi}}"),
        "/spec/containers/0/resources/requests", R"({"cpu":"1m","memory":"1536Mi"})");
    row("limit range", plain + limitRange("type: Container, max: {cpu: 2}, min: {memory: 1Mi}"),
        "/spec/containers/0/resources", R"({"limits":{"cpu":"2"},"requests":{"cpu":"2","memory":"1Mi"}})");
    row("a seccomp annotation wins",
        podManifest("p", {}, "securityContext: {seccompProfile: {type: Unconfined}}",
                    "annotations: {container.seccomp.security.alpha.kubernetes.io/app: runtime/default}"),
        "/spec/containers/0/securityContext/seccompProfile/type", R"("RuntimeDefault")");
    row("image volume", podManifest("p", "volumes: [{name: m, image: {reference: 'a:1'}}]"),
        "/spec/volumes/0/image/pullPolicy", R"("IfNotPresent")");
    row("a blank selector",
        podManifest("p", "nodeSelector: {a: b}") + shopNamespace({}, "openshift.io/node-selector: ' '"),
        "/spec/nodeSelector", R"({"a":"b"})");
    row("an image volume without its gate",
        podManifest("p", "volumes: [{name: m, image: {reference: 'a:1'}}]") + sccBinding("privileged")
            + "---\napiVersion: config.openshift.io/v1\nkind: FeatureGate\nmetadata: {name: cluster}\n"
              "spec: {featureSet: CustomNoUpgrade, customNoUpgrade: {disabled: [ImageVolume]}}\n",
        "/spec/volumes/0/name", R"("kube-api-access-xxxxx")");
    row("a token volume with options",
        podManifest("p",
                    "volumes: [{name: t, projected: {sources: [{configMap: {name: kube-root-ca.crt, optional: true, "
                    "items: [{key: ca.crt, path: ca.crt}]}}]}}]",
                    {}, "annotations: {openshift.io/required-scc: vendor}")
            + vendorScc("runAsUser: {type: RunAsAny}\nvolumes: [secret]"),
        "/metadata/annotations/openshift.io~1scc", R"("vendor")");
    row("token", plain, "/spec/volumes/0/name", R"("kube-api-access-xxxxx")");
    row("priority", podManifest("p", "priorityClassName: openshift-user-critical"), "/spec/priority", "1000000000");
    row("tolerations merge",
        podManifest("p", "tolerations: [{key: a, operator: Exists}, {operator: Exists}]",
                    "resources: {requests: {cpu: 1}}"),
        "/spec/tolerations", R"([{"operator":"Exists"}])");
    row("project selector", plain + shopNamespace({}, "openshift.io/node-selector: 'a=b, c='"), "/spec/nodeSelector",
        R"({"a":"b","c":""})");
    row("runtime class",
        podManifest("p", "runtimeClassName: kata")
            + "---\n{apiVersion: node.k8s.io/v1, kind: RuntimeClass, metadata: {name: kata}, overhead: {podFixed: "
              "{cpu: 0.25}}}\n",
        "/spec/overhead", R"({"cpu":"250m"})");
    row("partitioning",
        podManifest(
            "p", {}, "resources: {requests: {cpu: 2, memory: 1Gi}}",
            R"(annotations: {target.workload.openshift.io/management: '{"effect": "PreferredDuringScheduling"}'})")
            + shopNamespace({}, "workload.openshift.io/allowed: management") + partitionedCluster(),
        "/spec/containers/0/resources/limits", R"({"management.workload.openshift.io/cores":"2k"})");
    row("restricted-v2", plain + shopNamespace(), "/spec/containers/0/securityContext",
        R"({"runAsUser":5000,"runAsNonRoot":true,"capabilities":{"drop":["ALL"]},"allowPrivilegeEscalation":false})");
    row("anyuid goes first", plain + sccBinding("anyuid"), "/metadata/annotations/openshift.io~1scc", R"("anyuid")");
    row("a vendor's SCC", plain + vendorScc("priority: 1\nrunAsUser: {type: MustRunAs, uid: 7}"),
        "/spec/containers/0/securityContext/runAsUser", "7");
    row("storage policy", plain + shopNamespace("storage.openshift.io/selinux-change-policy: Recursive"),
        "/spec/securityContext/seLinuxChangePolicy", R"("Recursive")");
    row("shared CPUs",
        podManifest("p", {}, "resources: {limits: {cpu: 1, memory: 1Gi, workload.openshift.io/enable-shared-cpus: 1}}")
            + shopNamespace({}, "workload.mixedcpus.openshift.io/allowed: ''"),
        "/metadata/annotations/cpu-shared.crio.io~1app", R"("enable")");
    row("claim templates",
        manifest("apps/v1", "StatefulSet", "db",
                 "{template: {spec: {containers: [{name: a, image: a}]}}, volumeClaimTemplates: [{metadata: {name: "
                 "data}}]}"),
        "/spec/volumes/0/persistentVolumeClaim/claimName", R"("data-db-0")");
}

void AdmissionTest::eachPluginMakesItsChange()
{
    QFETCH(QByteArray, text);
    QFETCH(QByteArray, pointer);
    const PodTrace trace = traceOfFirst(admitText(text));
    QCOMPARE(trace.deniedBy(), QString());
    QTEST(toCompactJson(valueAt(trace.pod(), pathOfPointer(pointer, trace.pod()))), "json");
}

void AdmissionTest::aRefusalNamesItsStepAndTheRemedy_data()
{
    QTest::addColumn<QByteArray>("text");
    QTest::addColumn<QString>("step");
    QTest::addColumn<QString>("words");
    const auto row = [](const char *name, const QByteArray &text, const char *step, const char *words) {
        QTest::newRow(name) << text << toText(step) << toText(words);
    };
    const char *scc = "SecurityContextConstraint";
    row("fixed UID", podManifest("p", "securityContext: {runAsUser: 999}"), scc,
        "Remove spec.securityContext.runAsUser. Or use nonroot-v2");
    row("a UID that suits a user namespace", podManifest("p", "securityContext: {runAsUser: 1001}"), scc,
        "Or set spec.hostUsers to false, so that restricted-v3");
    row("root", podManifest("p", "securityContext: {runAsUser: 0}"), scc, "add-scc-to-user anyuid -z default -n shop");
    row("no groups",
        podManifest("p", "hostUsers: false, securityContext: {supplementalGroups: []}", {},
                    "annotations: {openshift.io/required-scc: restricted-v3}"),
        scc, "supplementalGroups is empty");
    row("a mistyped profile", podManifest("p", "securityContext: {seccompProfile: {type: runtime/default}}"), scc,
        "malformed");
    row("a probe without a handler", podManifest("p", {}, "livenessProbe: {periodSeconds: 5}"), "Validation",
        "httpGet");
    row("one mount path twice",
        podManifest("p", "volumes: [{name: a}, {name: b}]",
                    "volumeMounts: [{name: a, mountPath: /x}, {name: b, mountPath: /x}]"),
        "Validation", "mountPath repeats");
    row("no workload type", podManifest("p", {}, {}, "annotations: {target.workload.openshift.io/: x}"),
        "ManagementCPUsOverride", "no workload type");
    row("a driver's label is no level",
        podManifest("p", "volumes: [{name: v, csi: {driver: d}}]")
            + shopNamespace("pod-security.kubernetes.io/enforce: privileged")
            + "---\napiVersion: storage.k8s.io/v1\nkind: CSIDriver\nmetadata: {name: d, labels: "
              "{security.openshift.io/csi-ephemeral-volume-profile: Restricted}}\n",
        "CSIInlineVolumeSecurity", "not a level");
    row("a grant alone would not do",
        podManifest("p", "hostPID: true") + shopNamespace("pod-security.kubernetes.io/enforce: baseline"), scc,
        "label the namespace pod-security.kubernetes.io/enforce=privileged and run");
    row("required", podManifest("p", {}, {}, "annotations: {openshift.io/required-scc: anyuid}"), scc,
        "To use it, run");
    row("a name stays one word", podManifest("p", "hostPID: true, serviceAccountName: 'a; b'"), scc, "-z 'a; b' -n");
    row("pod security",
        podManifest("p") + sccBinding("anyuid") + shopNamespace("pod-security.kubernetes.io/enforce: restricted"),
        "PodSecurity", "enforce=baseline");
    row("sum of the pod",
        podManifest("p",
                    "initContainers: [{name: s, image: s, restartPolicy: Always, resources: {limits: {cpu: 600m}}}]",
                    "resources: {limits: {cpu: 0.5}}")
            + limitRange("type: Pod, max: {cpu: 1}"),
        "LimitRanger", "a limit of 1100m");
    row("selector conflict",
        podManifest("p", "nodeSelector: {a: x}")
            + shopNamespace({}, "scheduler.alpha.kubernetes.io/node-selector: a=b"),
        "PodNodeSelector", "demands a=b");
    row("misspelt class", podManifest("p", "priorityClassName: system-node-critcal"), "Priority",
        "Did you mean system-node-critical?");
    row("unknown volume", podManifest("p", {}, "volumeMounts: [{name: data, mountPath: /d}]"), "Validation",
        "Add it to spec.volumes");
    row("inline volume", podManifest("p", "volumes: [{name: v, csi: {driver: d}}]"), "CSIInlineVolumeSecurity",
        "Label the CSIDriver");
}

void AdmissionTest::aRefusalNamesItsStepAndTheRemedy()
{
    QFETCH(QByteArray, text);
    QFETCH(QString, step);
    QFETCH(QString, words);
    const Admission admission = admitText(text);
    QCOMPARE(describeVerdict(*admission.pods.first()), u"refused by "_s + step);
    const Finding error = errorsOf(admission.findings).value(0);
    QCOMPARE(error.rule, Rule::PodDenied);
    QVERIFY2(error.message.contains(words), qPrintable(error.message));
}

void AdmissionTest::aMalformedInputIsFoundOnItsLineAndOtherPodsAreStillJudged_data()
{
    QTest::addColumn<QByteArray>("text");
    QTest::addColumn<QString>("rule");
    QTest::addColumn<int>("line");
    const QString denied = u"pod-denied"_s;
    const QString invalid = u"admission-input-invalid"_s;
    QTest::newRow("pod") << podManifest("p", "volumes: {name: a}") << denied << 6;
    QTest::newRow("spec") << "---\napiVersion: v1\nkind: Pod\nmetadata: {name: p}\nspec: [1]\n"_ba << denied << 5;
    QTest::newRow("template")
        << "apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: d}\nspec:\n  template:\n    metadata: 3\n"_ba
        << denied << 6;
    QTest::newRow("quoted number") << podManifest("p", {}, "securityContext: {runAsUser: '1'}") << denied << 7;
    QTest::newRow("quantity") << podManifest("p", {}, "resources: {limits: {memory: 1GB}}") << denied << 7;
    QTest::newRow("selector") << podManifest("p", "nodeSelector: {ssd: true}") << denied << 6;
    QTest::newRow("affinity") << podManifest(
        "p",
        "affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: "
        "{nodeSelectorTerms: [{matchExpressions: [{key: a, operator: Is}]}]}}}")
                              << denied << 6;
    QTest::newRow("unknown field") << podManifest("p", {}, "securityContext: {fsGroup: 1}") << invalid << 7;
    QTest::newRow("namespace's selector")
        << QByteArray(shopNamespace({}, "openshift.io/node-selector: ssd") + podManifest("p")) << invalid << 7;
    QTest::newRow("limit range") << QByteArray(limitRange("type: Container, max: {cpu: lots}") + podManifest("p"))
                                 << invalid << 5;
    QTest::newRow("SCC") << vendorScc("priority: high") << invalid << 7;
    QTest::newRow("level") << shopNamespace("pod-security.kubernetes.io/warn: strict")
                           << u"pod-security-label-invalid"_s << 6;
}

void AdmissionTest::aMalformedInputIsFoundOnItsLineAndOtherPodsAreStillJudged()
{
    QFETCH(QByteArray, text);
    QFETCH(QString, rule);
    const Admission admission = admitText(text + podManifest("other").replace("shop", "other"));
    const auto found = std::ranges::find(admission.findings, ruleNamed(rule).value(), &Finding::rule);
    QVERIFY2(found != admission.findings.end(), qPrintable(ruleIds(admission.findings)));
    QTEST(found->place.position.line, "line");
    QCOMPARE(describeVerdict(*admission.pods.last()), u"admitted under restricted-v2"_s);
}

void AdmissionTest::thePatchesInOrderLeadFromTheSubmittedPodToTheAdmitted()
{
    checkProperty(
        [] {
            const PodTrace trace = traceOfFirst(admitText(anyWorkspaceWithPod()));
            RC_ASSERT(trace.isAllowed());
            Value pod = trace.submitted;
            for (const AdmissionStep &step : trace.steps)
                pod = withJsonPatch(pod, patchAsJson(step.patch()));
            RC_ASSERT(pod == trace.pod());
        },
        100);
}

void AdmissionTest::aPatchLeadsFromAnyValueToAnyOther()
{
    checkProperty([] {
        const Value shared = anyValue(2);
        const Value before = Value::map({{"a", anyValue(3)}, {"b", Value::list({anyValue(1), shared})}});
        const Value after = Value::map({{"b", Value::list({shared, anyValue(1)})}, {"a", anyValue(3)}});
        RC_ASSERT(withJsonPatch(before, patchAsJson(patchBetween(before, after))) == after);
    });
}

void AdmissionTest::aListingReadsBackAsBothEndsOfTheChain()
{
    checkProperty(
        [] {
            const PodTrace trace = traceOfFirst(admitText(anyWorkspaceWithPod()));
            const PodListing listing = listingOf(trace, RoutineChanges::Shown);
            RC_ASSERT(valueOfLines(listing.submitted) == trace.submitted);
            RC_ASSERT(valueOfLines(listing.admitted) == trace.pod());
        },
        50);
}

void AdmissionTest::aListingNamesTheStepBehindEachLineAndHidesRoutine()
{
    const PodTrace trace =
        traceOfFirst(admitText(podManifest("p", "hostPID: false", "resources: {requests: {cpu: 0.5}}")));
    const auto stepOf = [](const QList<PodLine> &lines, const QString &text) {
        const auto line = std::ranges::find_if(lines, [&](const PodLine &each) { return each.text.contains(text); });
        return line == lines.end() ? u"(hidden)"_s : line->step ? line->step->shortName() : u"(as written)"_s;
    };
    const PodListing brief = listingOf(trace, RoutineChanges::Hidden);
    QCOMPARE(stepOf(brief.admitted, u"image:"_s), u"(as written)"_s);
    QCOMPARE(stepOf(brief.admitted, u"fsGroup:"_s), u"SecurityContextConstraint"_s);
    QCOMPARE(stepOf(brief.admitted, u"cpu: 500m"_s), u"Defaulting"_s);
    QCOMPARE(stepOf(brief.submitted, u"hostPID:"_s), u"Defaulting"_s);
    QCOMPARE(stepOf(brief.admitted, u"not-ready"_s), u"(hidden)"_s);
    QCOMPARE(stepOf(listingOf(trace, RoutineChanges::Shown).admitted, u"not-ready"_s), u"DefaultTolerationSeconds"_s);
}

void AdmissionTest::onlyABarePodHasItsUsersRights()
{
    const QByteArray job =
        manifest("batch/v1", "Job", "j", "{template: {spec: {hostPID: true, containers: [{name: a, image: a}]}}}");
    const Admission admission =
        admitText(podManifest("p", "hostPID: true") + "---\n" + job, {.groups = {u"system:cluster-admins"_s}});
    QCOMPARE(admission.pods[0]->scc, u"hostaccess"_s);
    QCOMPARE(ruleIds(admission.pods[1]->findings), u"creator-is-controller pod-denied"_s);
}

void AdmissionTest::podSecurityFollowsTheAccountsSccs()
{
    const PodTrace granted = traceOfFirst(admitText(podManifest("p") + sccBinding("anyuid"), {}, release500));
    QCOMPARE(granted.project->security.enforce.level, SecurityLevel::Baseline);
    QVERIFY(granted.isAllowed());
    const PodTrace admins = traceOfFirst(admitText(podManifest("p"), {.user = u"system:admin"_s}, release500));
    QCOMPARE(admins.scc, u"anyuid"_s);
    QCOMPARE(failedChecks(admins.securityViolations).join(u' '),
             u"allowPrivilegeEscalation capabilities runAsNonRoot seccompProfile"_s);
}

void AdmissionTest::nodesFitByLabelsAffinityAndTaints_data()
{
    QTest::addColumn<QByteArray>("spec");
    QTest::addColumn<QString>("nodes");
    const auto terms = [](const QByteArray &list) {
        return QByteArray(
            "affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [" + list
            + "]}}}");
    };
    QTest::newRow("plain") << QByteArray() << u"worker-0 worker-1"_s;
    QTest::newRow("tolerant") << "tolerations: [{operator: Exists}]"_ba << u"master-0 worker-0 worker-1"_s;
    QTest::newRow("selector") << "nodeSelector: {disk: ssd}"_ba << u"worker-1"_s;
    QTest::newRow("named") << "nodeName: master-0"_ba << u"master-0"_s;
    QTest::newRow("numbers") << terms("{matchExpressions: [{key: cores, operator: Gt, values: ['9']}]}")
                             << u"worker-1"_s;
    QTest::newRow("not in") << terms("{matchExpressions: [{key: disk, operator: NotIn, values: [ssd]}]}")
                            << u"worker-0"_s;
    QTest::newRow("either term") << terms("{}, {matchFields: [{key: metadata.name, operator: In, values: [worker-0]}]}")
                                 << u"worker-0"_s;
    QTest::newRow("none") << "nodeSelector: {disk: nvme}"_ba << QString();
}

void AdmissionTest::nodesFitByLabelsAffinityAndTaints()
{
    QFETCH(QByteArray, spec);
    QFETCH(QString, nodes);
    const PodVerdictPtr verdict = admitText(podManifest("p", spec) + masterAndTwoWorkers()).pods.first();
    QCOMPARE(verdict->nodes->namesIn(verdict->nodes->fitting).join(u' '), nodes);
    QCOMPARE(ruleIds(verdict->findings), nodes.isEmpty() ? u"no-node-fits"_s : QString());
}

void AdmissionTest::podsWithEqualConstraintsShareTheirNodes()
{
    const auto pods = admitText(podManifest("a") + podManifest("b", {}, "args: [x]")
                                + podManifest("c", "nodeSelector: {disk: ssd}") + masterAndTwoWorkers())
                          .pods;
    QVERIFY(pods[0]->nodes == pods[1]->nodes);
    QVERIFY(pods[0]->nodes != pods[2]->nodes);
}

void AdmissionTest::anEditJudgesAgainOnlyThePodsThatItCanChange()
{
    const Sandbox sandbox{{"a.yaml", podManifest("a")},
                          {"b.yaml", podManifest("b")},
                          {"c.yaml", podManifest("c").replace("shop", "other")}};
    Review last = sandbox.review();
    const auto judgedAgainAfter = [&](const char *file, const QByteArray &text) {
        sandbox.write(file, text);
        const Review next =
            review(readCluster(last.cluster->sources->request, {.previous = last.cluster->sources}).value(),
                   {.previous = &last});
        QString names;
        for (const PodVerdictPtr &verdict : next.admission.pods)
            names += last.admission.pods.contains(verdict) ? QString() : verdict->source->name;
        last = next;
        return next.findings.list() == sandbox.review().findings.list() ? names
                                                                        : u"other findings than a fresh review"_s;
    };
    QCOMPARE(judgedAgainAfter("b.yaml", podManifest("b", "hostPID: true")), u"b"_s);
    QCOMPARE(judgedAgainAfter("grant.yaml", sccBinding("privileged")), u"ab"_s);
    QCOMPARE(judgedAgainAfter("machine.yaml", machineConfig("m", "worker", "{}")), QString());
    QCOMPARE(judgedAgainAfter("nodes.yaml", masterAndTwoWorkers()), u"abc"_s);
    QCOMPARE(judgedAgainAfter("slipway.yaml", "draftAdjusters: [{name: x}]\n"), u"abc"_s);
}

void AdmissionTest::aReviewLeavesOutWhatAClusterHasTaken()
{
    const QByteArray stored = podManifest("p", "hostPID: true", {}, "uid: 6c1f");
    QVERIFY(!hasErrors(Sandbox{{"a.yaml", stored}}.review().findings));
    QVERIFY(hasErrors(admitText(stored).findings));
    QVERIFY(!hasErrors(admitText(stored, {.isCreate = false}).findings));
}

void AdmissionTest::theAdjusterGoesByReleaseTopologyAndDrafts()
{
    const Sandbox sandbox{{"a.yaml", vpaOperator()}};
    const auto selectorOn = [&](Topology topology, Version release) {
        return keysOf(traceOfFirst(admitAs(topology, *sandbox.cluster(), release, {})).pod()["spec"]["nodeSelector"])
            .join(' ');
    };
    QCOMPARE(selectorOn(Topology::Standalone, release500), "kubernetes.io/os node-role.kubernetes.io/control-plane");
    QCOMPARE(selectorOn(Topology::Hosted, release500), "kubernetes.io/os");
    QCOMPARE(selectorOn(Topology::Standalone, defaultRelease), "kubernetes.io/os");
    sandbox.write("slipway.yaml",
                  "draftAdjusters: [{name: vertical-pod-autoscaler, namespace: openshift-vertical-pod-autoscaler,\n"
                  "  labels: {k8s-app: vertical-pod-autoscaler-operator}, remove: [kubernetes.io/os], add: {a: b}}]\n");
    QCOMPARE(selectorOn(Topology::Standalone, release500), "a");
}

void AdmissionTest::assumptionsAreReportedOnce()
{
    const QByteArray pods = podManifest("a", "serviceAccountName: web") + podManifest("b", "serviceAccountName: web");
    const QByteArray quota = "---\n" + manifest("v1", "ResourceQuota", "q", "{}");
    QCOMPARE(ruleIds(admitText(pods + quota).findings),
             u"admission-not-simulated namespace-assumed service-account-assumed"_s);
    QCOMPARE(admitText(pods, {.assumes = false}).pods.first()->deniedBy(), u"NamespaceLifecycle"_s);
    QCOMPARE(admitText(pods + shopNamespace(), {.assumes = false}).pods.first()->deniedBy(), u"ServiceAccount"_s);
}

const Registered<AdmissionTest> admissionTest;

} // namespace slipway

#include "admissiontest.moc"
