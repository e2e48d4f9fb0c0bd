#include "machineconfig/generators/imagepolicies.h"

#include "document/yamlwriter.h"
#include "machineconfig/generators/nodetexts.h"
#include "machineconfig/generators/pullsources.h"

namespace slipway {
namespace {

/// The policy requirements of each scope.
using Scopes = QMap<QString, Value::Items>;

struct SignaturePolicies {
    Scopes cluster;
    QMap<QString, Scopes> byNamespace;
    QMap<QString, Place> places; ///< Keyed by namespace. The cluster-wide policy is under "".
    QMap<QString, Place> scopePlaces;
};

/// The API holds bytes as base64, and the operator decodes and encodes them again.
Value reencoded(const Value &base64)
{
    return unlessZero(QByteArray::fromBase64(base64.utf8()).toBase64());
}

Value signedIdentity(const Value &identity)
{
    QString type = identity["matchPolicy"].isZero() ? u"MatchRepoDigestOrExact"_s : identity["matchPolicy"].toString();
    type[0] = type[0].toLower();
    const Value &details = identity[type.toUtf8()];
    return Value::map({{"type", type},
                       {"dockerRepository", details["repository"]},
                       {"prefix", details["prefix"]},
                       {"signedPrefix", details["signedPrefix"]}});
}

Value sigstoreRequirement(const Value &policy)
{
    const Value &root = policy["rootOfTrust"];
    const auto partFor = [&](const char *type, const char *key) {
        return root["policyType"].utf8() == type ? root[key] : Value();
    };
    const Value key = partFor("PublicKey", "publicKey");
    const Value fulcio = partFor("FulcioCAWithRekor", "fulcioCAWithRekor");
    const Value pki = partFor("PKI", "pki");
    return Value::map({
        {"type", "sigstoreSigned"},
        {"keyData", reencoded(key["keyData"])},
        {"fulcio",
         unlessZero(Value::map({{"caData", reencoded(fulcio["fulcioCAData"])},
                                {"oidcIssuer", fulcio["fulcioSubject"]["oidcIssuer"]},
                                {"subjectEmail", fulcio["fulcioSubject"]["signedEmail"]}}))},
        {"rekorPublicKeyData", reencoded((key.exists() ? key : fulcio)["rekorKeyData"])},
        {"pki",
         unlessZero(Value::map({{"caRootsData", reencoded(pki["caRootsData"])},
                                {"caIntermediatesData", reencoded(pki["caIntermediatesData"])},
                                {"subjectEmail", unlessZero(pki["pkiCertificateSubject"]["email"])},
                                {"subjectHostname", unlessZero(pki["pkiCertificateSubject"]["hostname"])}}))},
        {"signedIdentity", signedIdentity(policy["signedIdentity"])},
    });
}

void checkScopeCanBePulled(const Field &scope, const PullRules &rules, Findings &errors)
{
    const QString text = scope->toString();
    if (isInsideAny(text, rules.rejected))
        errors.append({Rule::RegistriesInvalid, scope.place(),
                       phrase(u"%1 lies inside a blocked registry. Unblock it, or remove this scope.", text)});
    else if (!rules.allowed.isEmpty() && !isInsideAny(text, rules.allowed))
        errors.append({Rule::RegistriesInvalid, scope.place(),
                       phrase(u"%1 lies outside the allowed registries. Allow it, or remove this scope.", text)});
}

SignaturePolicies readPolicies(const PullRules &rules, const Generation &generation, Findings &errors)
{
    SignaturePolicies policies;
    // Once a gate has graduated and is gone, its feature is on.
    if (!generation.gates.states.value(u"SigstoreImageVerification"_s, {.isOn = true}).isOn)
        return policies;
    for (const ObjectPtr &object : generation.all(kinds::clusterImagePolicy) + generation.all(kinds::imagePolicy)) {
        const bool isForCluster = object->is(kinds::clusterImagePolicy);
        const Field spec = object->spec();
        for (const Field &scope : spec["scopes"].items()) {
            if (!isForCluster && isInsideAny(scope->toString(), policies.cluster.keys()))
                continue;
            checkScopeCanBePulled(scope, rules, errors);
            (isForCluster ? policies.cluster : policies.byNamespace[object->nameSpace])[scope->toString()].append(
                sigstoreRequirement(spec["policy"].value()));
            policies.scopePlaces.insert(scope->toString(), scope.place());
            policies.places.insert(isForCluster ? QString() : object->nameSpace, spec.place());
        }
    }
    return policies;
}

QByteArray policyWith(const Scopes &scopes, const PullRules &rules)
{
    constexpr qsizetype mostSlashesForAtomic = 2;
    Value::Members atomic;
    Value::Members docker;
    for (const auto &[scope, requirements] : scopes.asKeyValueRange()) {
        docker.append({scope.toUtf8(), Value::list(requirements)});
        if (scope.count(u'/') <= mostSlashesForAtomic)
            atomic.append(docker.last());
    }
    Value policy = defaultPolicy();
    if (!rules.allowed.isEmpty() && rules.rejected.isEmpty())
        policy = policy.with("default", policyRequirement("reject"));
    if (!scopes.isEmpty())
        policy = policy.with("transports",
                             Value::map(Value::Members{{"atomic", Value::map(atomic)}, {"docker", Value::map(docker)}}
                                        + policy["transports"].members()));
    return policyText(policy);
}

/// What the scope is called wherever a node may pull from it. The operator finds out by trying it as a repository.
Result<QStringList> namesOfScope(const QString &scope, const QList<Registry> &registries)
{
    const auto registry = findRegistry(scope, registries);
    if (!registry)
        return std::unexpected(registry.error());
    if (!*registry)
        return QStringList();
    const QString addedPath = scope.contains(u'/') ? QString() : u"/a"_s;
    const QString repository = repositoryOf((isWildcard(scope) ? u"matched"_s + scope.sliced(1) : scope) + addedPath);
    if (!isRepository(repository))
        return failure(u"%1 is no repository name", scope);
    QStringList names;
    for (const PullBy pullBy : {PullBy::Digest, PullBy::Tag}) {
        auto sources = pullSourcesOf(repository, **registry, pullBy);
        if (!sources)
            return sources;
        for (const QString &source : std::as_const(*sources))
            names.append(source.chopped(addedPath.size()));
    }
    return names;
}

QByteArray sigstoreText(const QMap<QString, Place> &scopes, const QList<Registry> &registries, Findings &errors)
{
    QStringList names = scopes.keys();
    for (const auto &[scope, place] : scopes.asKeyValueRange()) {
        QStringList tried{scope};
        for (const Registry &inner : registries) {
            if (inner.scope != scope && isInsideScope(inner.scope, scope))
                tried.append(inner.scope);
        }
        for (const QString &each : std::as_const(tried)) {
            const auto found = namesOfScope(each, registries);
            names += found.value_or(QStringList());
            if (!found)
                errors.append({Rule::RegistriesInvalid, place,
                               phrase(u"The operator looks up %1 in registries.conf for this policy, and stops: %2. "
                                      u"Name a whole repository here, or change the registry or its mirror.",
                                      each, found.error())});
        }
    }
    names.removeDuplicates();
    Value::Members docker;
    for (const QString &name : std::as_const(names))
        docker.append({name.toUtf8(), Value::map({{"use-sigstore-attachments", true}})});
    return toGoYaml(Value::map({{"docker", Value::map(docker)}}));
}

} // namespace

QList<GeneratedFile> policyFiles(const PullRules &rules, const QList<Registry> &registries,
                                 const Generation &generation, Findings &errors)
{
    const SignaturePolicies policies = readPolicies(rules, generation, errors);
    Scopes scopes;
    for (const QString &scope : rules.allowed)
        scopes[scope] = policyRequirement("insecureAcceptAnything").items();
    for (const QString &scope : rules.rejected)
        scopes[scope] = policyRequirement("reject").items();
    scopes.insert(policies.cluster);
    if (scopes.isEmpty() && policies.places.isEmpty())
        return {};

    // With nothing to add for the cluster, the operator copies the template's bytes.
    const QByteArray clusterPolicy = scopes.isEmpty()
        ? generation.dump.fileIn(templateNames(u"worker"_s)[1], nodePaths::policy).value_or(policyWith({}, rules))
        : policyWith(scopes, rules);
    QList<GeneratedFile> files{{nodePaths::policy, clusterPolicy, policies.places.value({}, rules.place)}};
    for (const auto &[nameSpace, own] : policies.byNamespace.asKeyValueRange()) {
        Scopes joined = scopes;
        for (const auto &[scope, requirements] : own.asKeyValueRange())
            joined[scope] += requirements;
        files.append(
            {phrase(u"/etc/crio/policies/%1.json", nameSpace), policyWith(joined, rules), policies.places[nameSpace]});
    }
    if (!policies.scopePlaces.isEmpty())
        files.insert(1,
                     {u"/etc/containers/registries.d/sigstore-registries.yaml"_s,
                      sigstoreText(policies.scopePlaces, registries, errors), policies.places.first()});
    return files;
}

QString repositoryOf(const QString &image)
{
    const QString name = image.section(u'@', 0, 0);
    const qsizetype colon = name.lastIndexOf(u':');
    return name.contains(u'/') && colon > name.lastIndexOf(u'/') ? name.first(colon) : name;
}

} // namespace slipway
