#include "machineconfig/generators/imagepolicies.h"

#include "document/yamlwriter.h"
#include "machineconfig/generators/nodetexts.h"

namespace slipway {
namespace {

/// The policy requirements of each scope.
using Scopes = QMap<QString, Value::Items>;

struct SignaturePolicies {
    Scopes cluster;
    QMap<QString, Scopes> byNamespace;
    QMap<QString, Place> places; ///< Keyed by namespace. The cluster-wide policy is under "".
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

QByteArray sigstoreText(const QStringList &scopes, const QList<Registry> &registries)
{
    QStringList names = scopes;
    for (const QString &scope : scopes) {
        const QString repository = repositoryOf(scope);
        const QStringList mirrors = mirrorsOf(repository, registries);
        const auto hasEntry = [&](const Registry &registry) {
            return !registry.scope.startsWith(u'*') && isInsideScope(repository, registry.scope);
        };
        names += std::ranges::any_of(registries, hasEntry) ? mirrors + QStringList{repository} : mirrors;
        for (const Registry &inner : registries) {
            if (inner.scope != scope && isInsideScope(inner.scope, scope))
                names += mirrorsOf(inner.scope, registries)
                    + (inner.scope.startsWith(u'*') ? QStringList() : QStringList{inner.scope});
        }
    }
    Value docker;
    for (const QString &name : std::as_const(names))
        docker = docker.with(name.toUtf8(), Value::map({{"use-sigstore-attachments", true}}));
    return toGoYaml(Value::map({{"docker", docker}}));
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
    QStringList signedScopes = policies.cluster.keys();
    for (const auto &[nameSpace, own] : policies.byNamespace.asKeyValueRange()) {
        Scopes joined = scopes;
        for (const auto &[scope, requirements] : own.asKeyValueRange())
            joined[scope] += requirements;
        signedScopes += own.keys();
        files.append(
            {phrase(u"/etc/crio/policies/%1.json", nameSpace), policyWith(joined, rules), policies.places[nameSpace]});
    }
    if (!signedScopes.isEmpty())
        files.insert(1,
                     {u"/etc/containers/registries.d/sigstore-registries.yaml"_s,
                      sigstoreText(signedScopes, registries), policies.places.first()});
    return files;
}

QString repositoryOf(const QString &image)
{
    const QString name = image.section(u'@', 0, 0);
    const qsizetype colon = name.lastIndexOf(u':');
    return name.contains(u'/') && colon > name.lastIndexOf(u'/') ? name.first(colon) : name;
}

} // namespace slipway
