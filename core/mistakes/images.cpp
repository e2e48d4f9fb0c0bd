#include "admission/workloads.h"
#include "document/fix.h"
#include "machineconfig/generators/imagepolicies.h"
#include "machineconfig/generators/registriesconf.h"
#include "mistakes/checks.h"

#include <QRegularExpression>

#include <algorithm>

namespace slipway {
namespace {

constexpr Kind operatorHubKind{groups::config, "OperatorHub"};
constexpr QLatin1StringView releaseRepository("quay.io/openshift-release-dev/ocp-release");
constexpr QLatin1StringView componentRepository("quay.io/openshift-release-dev/ocp-v4.0-art-dev");
constexpr QLatin1StringView internalRegistry("image-registry.openshift-image-registry.svc:5000");

/// Registries, repositories and wildcards, each with the field that names it.
class Scopes
{
public:
    void add(const Field &scope) { m_scopes.insert(scope->toString(), scope); }
    bool isEmpty() const { return m_scopes.isEmpty(); }

    /// The narrowest that holds the repository. It is absent if none does.
    Field around(const QString &repository) const
    {
        for (QString scope = repository; !scope.isEmpty(); scope.truncate(scope.lastIndexOf(u'/'))) {
            if (m_scopes.contains(scope))
                return m_scopes[scope];
        }
        const QString host = repository.section(u'/', 0, 0).section(u':', 0, 0);
        for (qsizetype dot = host.indexOf(u'.'); dot >= 0; dot = host.indexOf(u'.', dot + 1)) {
            if (const QString wildcard = u'*' + host.sliced(dot); m_scopes.contains(wildcard))
                return m_scopes[wildcard];
        }
        return {};
    }

private:
    QHash<QString, Field> m_scopes;
};

struct ImageSources {
    explicit ImageSources(const ClusterReader &cluster);

    Field allowedList;
    Scopes allowed;
    Scopes blocked;
    Scopes mirroredByDigest;
    Scopes mirroredByTag;
    Scopes neverContacted;
    bool isDisconnected = false;
};

Field registrySourcesOf(const ClusterReader &cluster)
{
    const ObjectPtr hosted = cluster.topology() == Topology::Hosted ? cluster.last(kinds::hostedCluster) : nullptr;
    if (hosted && hosted->value["spec"]["configuration"]["image"].isSet())
        return hosted->spec()["configuration"]["image"]["registrySources"];
    const ObjectPtr config = cluster.singleton(kinds::imageConfig);
    return config ? config->spec()["registrySources"] : Field();
}

ImageSources::ImageSources(const ClusterReader &cluster)
{
    const auto addMirrors = [&](Kind kind, const char *list, Scopes &mirrored) {
        for (const ObjectPtr &object : cluster.all(kind)) {
            for (const Field &entry : object->spec()[list].items()) {
                if (entry["mirrors"]->isZero())
                    continue;
                mirrored.add(entry["source"]);
                if (MirrorList{entry}.neverContactsSource())
                    neverContacted.add(entry["source"]);
            }
        }
    };
    addMirrors(kinds::imageDigestMirrorSet, "imageDigestMirrors", mirroredByDigest);
    addMirrors(kinds::imageContentSourcePolicy, "repositoryDigestMirrors", mirroredByDigest);
    addMirrors(kinds::imageTagMirrorSet, "imageTagMirrors", mirroredByTag);
    const bool isReleaseMirrored = mirroredByDigest.around(releaseRepository)->exists();

    const Field sources = registrySourcesOf(cluster);
    allowedList = sources["allowedRegistries"];
    for (const Field &scope : allowedList.items())
        allowed.add(scope);
    for (const Field &scope : sources["blockedRegistries"].items()) {
        // The operator does not block the only way to the release.
        if (isReleaseMirrored || !isInsideScope(releaseRepository, scope->toString()))
            blocked.add(scope);
    }
    const ObjectPtr hub = cluster.singleton(operatorHubKind);
    isDisconnected = isReleaseMirrored || (hub && hub->value["spec"]["disableAllDefaultSources"].toBool());
}

Findings checkAllowedRegistries(const ImageSources &sources)
{
    const auto isRefused = [&](const QString &name) {
        return !sources.allowed.isEmpty() && !sources.allowed.around(name)->exists();
    };
    QStringList missing;
    if (isRefused(releaseRepository) || isRefused(componentRepository))
        missing.append(QString(releaseRepository).section(u'/', 0, 1));
    if (isRefused(internalRegistry))
        missing.append(internalRegistry);
    if (missing.isEmpty())
        return {};
    const Field &list = sources.allowedList;
    QList<ValueChange> additions;
    for (const QString &scope : std::as_const(missing))
        additions.append({list.path() + FieldPath{list->items().size() + additions.size()}, scope});
    const Finding finding(
        Rule::RegistriesOmitPlatform, list.place(),
        phrase(u"Nodes pull only from these, even where there is a mirror, and the cluster's own pods "
               u"need %1. Add %2.",
               listed(missing), missing.size() == 1 ? "it" : "both"));
    return {finding.withFix(makeFix(Fix::SetFields{u"Allow the cluster's own registries"_s, additions}))};
}

/// Empty for a short name, which a search list resolves, and for text that something else fills in.
QString repositoryInFull(const QString &image)
{
    static const QRegularExpression named(uR"(\A(?:localhost|[\w-]++[.:][\w.:-]++)/[\w./:@-]++\z)"_s);
    constexpr qsizetype longestName = 1024;
    if (image.size() > longestName || !named.match(image).hasMatch())
        return {};
    QString repository = repositoryOf(image);
    if (repository.startsWith(u"docker.io/") && repository.count(u'/') == 1)
        repository.insert(repository.indexOf(u'/'), u"/library"_s);
    return repository;
}

Findings checkImage(const Field &image, const ImageSources &sources)
{
    const QString repository = repositoryInFull(image->toString());
    if (repository.isEmpty())
        return {};
    if (const Field scope = sources.blocked.around(repository); scope->exists()) {
        const Finding finding(Rule::ImageBlocked, image.place(),
                              phrase(u"The cluster blocks %1, so no node can pull this image. Take it from another "
                                     u"registry, or unblock that one.",
                                     scope->utf8()));
        return {finding.withRelated(scope.place(), u"The blocked registry"_s)};
    }
    if (!sources.allowed.isEmpty() && !sources.allowed.around(repository)->exists()) {
        const Finding finding(
            Rule::ImageBlocked, image.place(),
            phrase(u"%1 is not among the cluster's allowedRegistries, so no node can pull this image. "
                   u"Add it there, or take the image from another registry.",
                   repository));
        return {finding.withRelated(sources.allowedList.place(), u"The allowed registries"_s)};
    }
    const Field mirrored = sources.mirroredByDigest.around(repository);
    if (image->utf8().contains('@') || !mirrored->exists() || sources.mirroredByTag.around(repository)->exists()
        || !(sources.isDisconnected || sources.neverContacted.around(repository)->exists()))
        return {};
    const Finding finding(
        Rule::ImageNotMirrored, image.place(),
        phrase(u"The mirror of %1 serves only pulls by digest, so nodes ask the source itself for this "
               u"tag, and cannot reach it. Name the image by digest, or add an ImageTagMirrorSet.",
               mirrored->utf8()));
    return {finding.withRelated(mirrored.place(), u"The mirrored source"_s)};
}

Field podSpecIn(const Object &workload)
{
    Field spec = workload.spec();
    for (const char *wrapper : {"jobTemplate", "template"})
        spec = spec[wrapper]->exists() ? spec[wrapper]["spec"] : spec;
    return spec;
}

} // namespace

Findings checkImageSources(const ClusterReader &cluster)
{
    const ImageSources sources(cluster);
    if (sources.allowed.isEmpty() && sources.blocked.isEmpty() && sources.mirroredByDigest.isEmpty())
        return {};
    Findings findings = checkAllowedRegistries(sources);
    for (const Kind kind : podMakingKinds()) {
        for (const ObjectPtr &workload : cluster.all(kind)) {
            const Field spec = workload->isUsers() ? podSpecIn(*workload) : Field();
            for (const Field &container : spec["initContainers"].items() + spec["containers"].items())
                findings += checkImage(container["image"], sources);
        }
    }
    return findings;
}

} // namespace slipway
