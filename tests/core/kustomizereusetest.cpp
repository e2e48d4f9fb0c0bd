#include "kustomize/builder.h"
#include "support/sandbox.h"

#include <QRandomGenerator>

namespace slipway {
namespace {

/// An edit that swaps one text for another in a file. Made twice, it is undone.
struct Swap {
    const char *file;
    QByteArray one;
    QByteArray other;
};

QByteArray deployment(const QByteArray &name)
{
    return "apiVersion: apps/v1\nkind: Deployment\nmetadata:\n  name: " + name + R"(
  labels: {tier: front}
  annotations: {note: one}
spec:
  selector: {matchLabels: {app: shop}}
  template:
    metadata: {labels: {app: shop}}
    spec:
      containers:
      - {name: main, image: "shop:1", envFrom: [{configMapRef: {name: settings}}]}
)";
}

constexpr const char *baseKustomization = R"(
resources: [web.yaml, cart.yaml, till.yaml, settings.yaml, token.yaml, banner.yaml, spare.yaml, local.yaml, ports.yaml]
commonAnnotations: {owner: us}
patches: [{path: patch.yaml}, {path: open.yaml}]
)";

/// Two of its patches delete what has a certain label, and another between them needs its object to be there.
constexpr const char *overlayKustomization = R"(
resources: [../base, own.yaml]
components: [../extras]
namespace: shop
namePrefix: east-
labels: [{pairs: {site: east}, includeSelectors: true}]
images: [{name: shop, newName: registry/shop}]
replicas: [{name: web, count: 3}]
configMapGenerator:
- {name: settings, behavior: merge, literals: [site=east]}
- {name: hashed, files: [hashed.txt]}
patches:
- target: {labelSelector: gone=early}
  patch: '{$patch: delete, apiVersion: v1, kind: Any, metadata: {name: any}}'
- patch: '{apiVersion: v1, kind: ConfigMap, metadata: {name: spare}, data: {patched: "yes"}}'
- target: {labelSelector: gone=later}
  patch: '{$patch: delete, apiVersion: v1, kind: Any, metadata: {name: any}}'
- target: {labelSelector: tier=renamed}
  patch: '[{"op": "replace", "path": "/metadata/name", "value": "till"}]'
- target: {labelSelector: tier=back}
  patch: |
    - {op: add, path: /spec/paused, value: true}
replacements:
- source: {kind: ConfigMap, name: banner, fieldPath: data.key}
  targets: [{select: {kind: Deployment, name: cart}, fieldPaths: [metadata.annotations.note]}]
- source: {kind: Secret, name: token, fieldPath: data.key}
  targets: [{select: {labelSelector: tier=back}, fieldPaths: [metadata.annotations.note]}]
)";

QByteArray dataWith(const QByteArray &kind, const QByteArray &metadata)
{
    return "apiVersion: v1\nkind: " + kind + "\nmetadata: {" + metadata + "}\ndata: {key: YQ==}\n";
}

const QList<Swap> &swaps()
{
    static const QList<Swap> all{
        {"base/web.yaml", "shop:1", "shop:2"},
        {"base/web.yaml", "tier: front", "tier: back"},
        {"base/web.yaml", "name: settings", "name: hashed"},
        {"base/web.yaml", "note: one", "note: yes"},
        {"base/web.yaml", "name: main", "workingDir: /"},
        {"base/ports.yaml", "'80': open", "80: open"},
        {"base/open.yaml", "'81': open", "81: open"},
        {"base/cart.yaml", "shop:1", "other:1"},
        {"base/cart.yaml", "apiVersion", "# moved\napiVersion "},
        {"base/cart.yaml", "tier: front", "tier: renamed"},
        {"base/till.yaml", "name: till", "name: desk"},
        {"base/till.yaml", "shop:1", "<IMAGE>"},
        {"base/settings.yaml", "YQ==", "Yg=="},
        {"base/token.yaml", "YQ==", "Yg=="},
        {"base/banner.yaml", "YQ==", "Yg=="},
        {"base/spare.yaml", "gone: later", "gone: early"},
        {"base/local.yaml", "'true'", "'false'"},
        {"base/patch.yaml", "minReadySeconds: 1", "minReadySeconds: 2"},
        {"base/kustomization.yaml", "owner: us", "owner: them"},
        {"extras/extra.yaml", "YQ==", "Yg=="},
        {"east/own.yaml", "YQ==", "Yg=="},
        {"east/hashed.txt", "one", "two"},
        {"east/kustomization.yaml", "|\n    - {op", "|\n      - {op"},
    };
    return all;
}

void addPlaces(const Field &field, QStringList &lines)
{
    const Place place = field.place();
    lines.append(phrase(u"%1:%2 %3 %4", fileAndLine(place), place.position.column, place.field, field->utf8()));
    for (const Field &child : field.items() + field.members())
        addPlaces(child, lines);
}

/// All that a build says, with the place of each value.
QStringList transcriptOf(const Build &build)
{
    QStringList lines(build.usedFiles.begin(), build.usedFiles.end());
    lines.sort();
    for (const Finding &finding : build.findings)
        lines.append(fileAndLine(finding.place) + finding.message);
    for (const ObjectPtr &object : build.objects) {
        lines.append(phrase(u"%1 with %2 secrets", object->id.fullName(), std::ssize(object->secretPlaces)));
        addPlaces(object->field(), lines);
    }
    return lines;
}

} // namespace

class KustomizeReuseTest : public QObject
{
    Q_OBJECT

private slots:
    void aBuildAfterAnEditEqualsAFreshOne_data();
    void aBuildAfterAnEditEqualsAFreshOne();
};

void KustomizeReuseTest::aBuildAfterAnEditEqualsAFreshOne_data()
{
    QTest::addColumn<QString>("folder");
    QTest::addColumn<QByteArray>("furtherEdits");
    QTest::newRow("an overlay") << u"east"_s << QByteArray();
    QTest::newRow("an overlay of an overlay") << u"top"_s << QByteArray();
    QTest::newRow("with an Application's edits")
        << u"base"_s << "{nameSuffix: -a, images: [{name: shop, newTag: x}]}"_ba;
}

void KustomizeReuseTest::aBuildAfterAnEditEqualsAFreshOne()
{
    QFETCH(QString, folder);
    QFETCH(QByteArray, furtherEdits);
    const Sandbox sandbox{
        {"base/kustomization.yaml", baseKustomization},
        {"base/web.yaml", deployment("web")},
        {"base/cart.yaml", deployment("cart")},
        {"base/till.yaml", deployment("till")},
        {"base/settings.yaml", dataWith("ConfigMap", "name: settings")},
        {"base/token.yaml", dataWith("Secret", "name: token")},
        {"base/banner.yaml", dataWith("ConfigMap", "name: banner")},
        {"base/spare.yaml", dataWith("ConfigMap", "name: spare, labels: {gone: later}")},
        {"base/local.yaml",
         dataWith("ConfigMap", "name: local, annotations: {config.kubernetes.io/local-config: 'true'}")},
        {"base/ports.yaml", manifest("v1", "Ports", "ports", "{'80': open}")},
        {"base/open.yaml", manifest("v1", "Ports", "ports", "{'81': open}")},
        {"base/patch.yaml", manifest("apps/v1", "Deployment", "web", "{minReadySeconds: 1}")},
        {"extras/kustomization.yaml",
         "apiVersion: kustomize.config.k8s.io/v1alpha1\nkind: Component\nresources: [extra.yaml]\n"
         "commonAnnotations: {extras: here}"},
        {"extras/extra.yaml", dataWith("ConfigMap", "name: extra")},
        {"east/kustomization.yaml", overlayKustomization},
        {"east/own.yaml", dataWith("ConfigMap", "name: own")},
        {"east/hashed.txt", "one"},
        {"top/kustomization.yaml", "resources: [../east]\nnameSuffix: -top"}};
    const Field edits(furtherEdits.isEmpty() ? Value() : parseFirstDocument(furtherEdits), u"application.yaml"_s, {});
    ReadOptions options;
    const auto build = [&](const SourcesPtr &previous) {
        options.previous = previous;
        const SourcesPtr sources = readSources({.paths = {sandbox.path()}}, options).value();
        return std::pair(sources, buildKustomization(*sources, sandbox.path(folder), edits));
    };

    constexpr int editCount = 250;
    QRandomGenerator random(1);
    SourcesPtr previous = build(nullptr).first;
    const Swap *toUndo = nullptr;
    int successes = 0;
    for (int edit = 0; edit < editCount; ++edit) {
        const Swap &swap = toUndo ? *toUndo : swaps().at(random.bounded(swaps().size()));
        QByteArray text = options.unsaved.value(sandbox.path(swap.file), sandbox.read(swap.file));
        const auto [from, to] =
            text.contains(swap.other) ? std::pair(swap.other, swap.one) : std::pair(swap.one, swap.other);
        QVERIFY2(text.contains(from), from);
        options.unsaved.insert(sandbox.path(swap.file), text.replace(from, to));

        const auto [sources, kept] = build(previous);
        QCOMPARE(transcriptOf(kept), transcriptOf(build(nullptr).second));
        previous = sources;
        // A failed build keeps nothing, so the walk does not stay there.
        toUndo = kept.objects.isEmpty() ? &swap : nullptr;
        successes += toUndo ? 0 : 1;
    }
    QCOMPARE_GT(successes, editCount / 2);
}

const Registered<KustomizeReuseTest> kustomizeReuseTest;

} // namespace slipway

#include "kustomizereusetest.moc"
