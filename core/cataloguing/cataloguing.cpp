#include "cataloguing/cataloguing.h"

#include "cataloguing/writer.h"
#include "document/reader.h"
#include "gates/gates.h"
#include "host/disk.h"
#include "kube/plural.h"
#include "release/builtin.h"
#include "schema/catalogue.h"
#include "sources/object.h"
#include "sources/sourceroot.h"

#include <algorithm>
#include <ranges>

namespace slipway {
namespace {

/// What upstream's files do not say.
const Value &amendments()
{
    static const Value file = schemaFile(u"common/amendments"_s);
    return file;
}

/// The amendments of a list that name this kind, by its group, its apiVersion or its whole key.
Value::Items amendmentsFor(QByteArrayView list, const VersionedKind &kind)
{
    Value::Items found = amendments()[list].items();
    found.removeIf([&](const Value &entry) {
        const Value::Items &names = entry["for"].items();
        return !names.contains(Value(kind.kind.group.toByteArray())) && !names.contains(Value(kind.apiVersion()))
            && !names.contains(Value(kind.toText()));
    });
    return found;
}

/// A gate that the release no longer has is on for good, and CustomNoUpgrade may turn any gate on.
bool gateMayBeOn(const QString &name, const SchemaTarget &target)
{
    const QMap<QString, Gate> &gates = releaseFacts(target.release).gates.gates;
    return !gates.contains(name) || target.featureSet == featureSets::custom
        || gates[name].isOn(target.profile, target.featureSet, target.release.major);
}

/// Whether a gate lets the target serve the kind, or nothing if no gate decides that.
std::optional<bool> isServedByGate(const VersionedKind &kind, const SchemaTarget &target)
{
    for (const Value &entry : amendmentsFor("gated", kind)) {
        if (conditionHolds(entry["in"], target))
            return gateMayBeOn(entry["gate"].toString(), target);
    }
    return std::nullopt;
}

Result<Value> readDocumentFile(const QString &path)
{
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes)
        return failure(u"Cannot read %1: %2.", path, bytes.error());
    Value document = parseFirstDocument(*bytes);
    if (!document.isMap())
        return failure(u"%1 is not a JSON or YAML mapping. Fetch it again.", path);
    return document;
}

Value definitionsIn(const Value &openApi)
{
    return openApi["definitions"].exists() ? openApi["definitions"] : openApi["components"]["schemas"];
}

struct CrdFile {
    Value definition;
    bool isExperimental = false; ///< In the preview sets, it takes the place of its twin.
};

bool crdApplies(const CrdFile &crd, const VersionedKind &kind, SchemaTarget target)
{
    const QString gate = crd.definition["metadata"]["annotations"]["release.openshift.io/feature-gate"].toString();
    if ((crd.isExperimental && !isOneWay(target.featureSet)) || (!gate.isEmpty() && !gateMayBeOn(gate, target))
        || isServedByGate(kind, target) == false)
        return false;
    for (const Value &entry : amendmentsFor("everywhere", kind)) {
        if (const Value &other = entry["sets"][target.featureSet.toUtf8()]; other.exists())
            target.featureSet = other.toString();
        if (!variantApplies(crd.definition, target))
            target.profile = target.profile == Profile::Hypershift ? Profile::SelfManagedHA : Profile::Hypershift;
    }
    return variantApplies(crd.definition, target);
}

Value amendedVersion(Value version, const VersionedKind &kind)
{
    for (const Value &entry : amendmentsFor("schemas", kind)) {
        for (const auto &[keys, value] : entry["set"].members()) {
            FieldPath path{"schema", "openAPIV3Schema"};
            std::ranges::copy(keys.split('.'), std::back_inserter(path));
            version = withValueAt(version, path, value.isSet() ? value : Value());
        }
    }
    return version;
}

Value asKind(const Value &facts, const Value &plural, bool isNamespaced, bool hasStatus)
{
    return facts.with("plural", plural)
        .with("namespaced", unlessZero(isNamespaced))
        .with("status", unlessZero(hasStatus));
}

class CatalogueMaker
{
public:
    CatalogueMaker(QString folder, VariantsByKind kept)
        : m_folder(std::move(folder))
        , m_kinds(std::move(kept))
    {
    }

    Result<void> addRelease(Version release)
    {
        m_release = release;
        return addCrds().and_then([&] { return addGoTypes(); });
    }

    NewCatalogue finish()
    {
        m_kinds.removeIf([](const auto &entry) { return entry.value().isEmpty(); });
        return {.files = catalogueFiles(m_kinds),
                .kindCount = m_kinds.size(),
                .ruleCount = m_crdFacts.ruleCount(),
                .missingRules = m_crdFacts.missingRules()};
    }

private:
    template<typename Test>
    TargetSet ownTargetsWhere(const Test &test) const
    {
        return targetsWhere([&](const SchemaTarget &target) { return target.release == m_release && test(target); });
    }

    Result<void> addCrds()
    {
        const Result<SourceRoot> root = readSourceRoot(phrase(u"%1/crds/%2", m_folder, m_release.toString()));
        if (!root)
            return std::unexpected(root.error());
        QList<CrdFile> crds;
        for (const SourceFile &file : root->files) {
            const ParsedText parsed = parseDocuments(file.bytes);
            if (hasErrors(parsed.findings))
                return failure(u"Cannot read %1. %2", file.path, errorsOf(parsed.findings).first().message);
            for (const ParsedDocument &document : parsed.documents) {
                if (Object(document.root, {}).is(kinds::customResourceDefinition))
                    crds.append({document.root, fileNameOf(file.path).contains(u"-experimental.")});
            }
        }
        if (crds.isEmpty())
            return failure(u"%1/crds/%2 has no CRDs. Put the release's there.", m_folder, m_release.toString());
        std::ranges::stable_partition(crds, &CrdFile::isExperimental);
        QHash<QByteArray, TargetSet> taken;
        for (const CrdFile &crd : std::as_const(crds))
            addCrd(crd, taken[crd.definition["metadata"]["name"].utf8()]);
        return {};
    }

    /// `taken` has the targets that an earlier variant of this CRD is for.
    void addCrd(const CrdFile &crd, TargetSet &taken)
    {
        const Value &spec = crd.definition["spec"];
        TargetSet all;
        for (const Value &version : spec["versions"].items()) {
            if (version["served"] == Value(false))
                continue;
            const VersionedKind kind{{spec["group"].utf8(), spec["names"]["kind"].utf8()}, version["name"].utf8()};
            TargetSet targets = ownTargetsWhere([&](const SchemaTarget &each) { return crdApplies(crd, kind, each); });
            targets &= ~taken;
            all |= targets;
            const Value facts = m_crdFacts.factsOf(spec["names"]["kind"].utf8(), amendedVersion(version, kind));
            addVariant(m_kinds[kind.toText()], targets,
                       asKind(facts, spec["names"]["plural"], spec["scope"].utf8() != "Cluster",
                              version["subresources"]["status"].exists()));
        }
        taken |= all;
    }

    /// The newest description by a running server, which may be that of an older Kubernetes.
    Value servedDefinitions(Version kubernetes) const
    {
        for (; kubernetes.minor > 0; --kubernetes.minor) {
            const auto file =
                readDocumentFile(phrase(u"%1/kubernetes/%2/openapi-server.json", m_folder, kubernetes.toString()));
            if (file)
                return definitionsIn(*file);
        }
        return {};
    }

    Result<void> addGoTypes()
    {
        const Version kubernetes = releaseFacts(m_release).kubernetes;
        Value::Members definitions;
        Value::Items lists;
        // OpenShift's document has copies of Kubernetes' types, which give way to the release's own.
        for (const QString &part : {u"openshift/"_s + m_release.toString(), u"kubernetes/"_s + kubernetes.toString()}) {
            const auto openApi = readDocumentFile(phrase(u"%1/%2/openapi.json", m_folder, part));
            const auto served = readDocumentFile(phrase(u"%1/%2/served.json", m_folder, part));
            if (!openApi || !served)
                return std::unexpected(openApi ? served.error() : openApi.error());
            definitions += definitionsIn(*openApi).members();
            lists.append(*served);
        }
        QHash<QByteArray, QByteArray> names;
        for (const auto &[name, definition] : std::as_const(definitions)) {
            for (const Value &each : definition["x-kubernetes-group-version-kind"].items())
                names.insert(
                    VersionedKind{{each["group"].utf8(), each["kind"].utf8()}, each["version"].utf8()}.toText(), name);
        }
        GoFacts facts(definitions, servedDefinitions(kubernetes));
        for (const Value &list : std::as_const(lists)) {
            addGoKinds(list["default"], true, names, facts);
            addGoKinds(list["off"], false, names, facts);
        }
        return {};
    }

    void addGoKinds(const Value &list, bool isOnByDefault, const QHash<QByteArray, QByteArray> &names, GoFacts &facts)
    {
        for (const auto &[apiVersion, kinds] : list.members()) {
            const qsizetype slash = apiVersion.indexOf('/');
            const QByteArrayView group = QByteArrayView(apiVersion).first(std::max<qsizetype>(slash, 0));
            for (const auto &[name, entry] : kinds.members()) {
                const VersionedKind kind{{group, name}, QByteArrayView(apiVersion).sliced(slash + 1)};
                const TargetSet targets = ownTargetsWhere(
                    [&](const SchemaTarget &target) { return isOnByDefault || isServedByGate(kind, target) == true; });
                const Value own = facts.factsOf(names.value(kind.toText(), entry["definition"].utf8()));
                const Value plural = entry["resource"].exists() ? entry["resource"] : pluralOf(toText(name)).toLower();
                const bool hasStatus =
                    entry["status"].exists() ? entry["status"].toBool() : own["fields"]["status"].exists();
                addVariant(m_kinds[kind.toText()], targets,
                           asKind(own, plural, entry["namespaced"].toBool(), hasStatus).with("go", true));
            }
        }
    }

    QString m_folder;
    VariantsByKind m_kinds;
    Version m_release;
    CrdFacts m_crdFacts;
};

Result<QList<Version>> releasesIn(const QString &folder)
{
    QList<Version> releases;
    for (const DiskEntry &entry : listFolder(folder + u"/crds"_s).value_or(QList<DiskEntry>())) {
        const std::optional<Version> release = parseVersion(entry.name);
        if (release && !coveredReleases().contains(*release))
            return failure(u"Slipway does not cover %1. Add its release file first.", entry.name);
        if (release)
            releases.append(*release);
    }
    if (releases.isEmpty())
        return failure(u"%1 has no folder crds/X.Y. Put a release's CRDs there.", folder);
    std::ranges::sort(releases);
    return releases;
}

} // namespace

Result<NewCatalogue> makeCatalogue(const QString &folder, OtherReleases others)
{
    const Result<QList<Version>> releases = releasesIn(folder);
    if (!releases)
        return std::unexpected(releases.error());
    const TargetSet kept = targetsWhere([&](const SchemaTarget &target) {
        return others == OtherReleases::Keep && !releases->contains(target.release);
    });
    CatalogueMaker maker(folder, builtInVariants(kept));
    for (const Version release : *releases) {
        if (const Result<void> added = maker.addRelease(release); !added)
            return std::unexpected(added.error());
    }
    NewCatalogue catalogue = maker.finish();
    catalogue.releases = *releases;
    return catalogue;
}

} // namespace slipway
