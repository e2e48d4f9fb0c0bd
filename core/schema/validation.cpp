// Follows kubernetes/apiextensions-apiserver, pkg/registry/customresource/strategy.go.
#include "schema/validation.h"

#include "acm/fragments.h"
#include "document/fix.h"
#include "document/positions.h"
#include "identity/scope.h"
#include "kubechecks/kubechecks.h"
#include "parallel/parallel.h"
#include "schema/builtin.h"
#include "schema/definitionchecks.h"
#include "schema/kubeverdict.h"
#include "schema/misplaced.h"
#include "schema/steps.h"
#include "schema/unserved.h"

#include <QHash>

#include <algorithm>

namespace slipway {
namespace {

auto typeKey(const Object &object)
{
    return std::pair(std::pair(object.group, object.apiVersion), object.kind);
}

Finding unknownFieldFinding(const UnknownField &unknown, const Object &object, const Schema &root,
                            const Availability &availability)
{
    const FieldPath &path = unknown.field.path();
    QString remedy = availability(path, {});
    QString nearest;
    if (!remedy.isEmpty())
        remedy += u" Leave it out for this cluster."_s;
    else if (const FieldPath parent = intendedParent(object, root, path); !parent.isEmpty())
        return misplacedKeyFinding(object, unknown.field, parent);
    else
        nearest = nearestName(toText(unknown.field.key()), unknown.knownNames);
    if (!nearest.isEmpty())
        remedy = phrase(u"Did you mean %1?", nearest);
    if (remedy.isEmpty())
        remedy = unknown.knownNames.isEmpty()
            ? u"Remove it."_s
            : phrase(u"Remove it. The fields here are %1.", listed(unknown.knownNames));
    return Finding(Rule::SchemaUnknownField, unknown.field.place(),
                   phrase(u"%1 has no field %2. %3", object.kind, pathToText(path), remedy))
        .withFix(renameKeyFix(valueAt(object.value, path.first(path.size() - 1)), unknown.field.key(), nearest));
}

/// What is asked of a kind that has no schema: no more than the metadata of any custom resource.
const KindSchema &anyKind()
{
    static const KindSchema kind{.root = {.type = Schema::Type::Object, .keepsUnknownFields = true, .isResource = true},
                                 .isNamespaced = true};
    return kind;
}

/// Whether Slipway has the checks that the API server runs on this Go type after decoding it.
bool hasOwnChecks(Kind kind)
{
    constexpr QByteArrayView admission("admissionregistration.k8s.io");
    // The server asks no more of a ServiceAccount than of its metadata, and a Node is never sent to it.
    // The others have engines of their own.
    constexpr std::array checkedElsewhere{Kind{groups::core, "ServiceAccount"},
                                          kinds::node,
                                          Kind{"route.openshift.io", "Route"},
                                          Kind{admission, "ValidatingAdmissionPolicy"},
                                          Kind{admission, "ValidatingAdmissionPolicyBinding"},
                                          Kind{admission, "MutatingAdmissionPolicy"},
                                          Kind{admission, "MutatingAdmissionPolicyBinding"}};
    return hasKubeChecks(kind) || std::ranges::contains(checkedElsewhere, kind);
}

/// OpenShift passes an SCC through its Go type before the CRD sees it, which writes out each key that the CRD requires.
Value withSccKeys(Value scc, const Schema &schema)
{
    for (const QByteArray &key : schema.required) {
        if (const Schema *field = schema.property(key); field && !scc[key].isSet())
            scc = scc.with(key, field->type == Schema::Type::Boolean ? Value(false) : Value(nullptr));
    }
    return scc;
}

/// Takes one object through the server's steps.
class ObjectJudge
{
public:
    ObjectJudge(ObjectVerdict &verdict, const KindSchema &kind, const SchemaSource &source)
        : m_verdict(verdict)
        , m_object(*verdict.object)
        , m_kind(kind)
        , m_source(source)
    {
    }

    void run(qint64 &stepsLeft)
    {
        const Value value = m_kind.isGoType ? judgeGoType() : judgeCustomResource(stepsLeft);
        if (m_object.mayBePartial)
            m_verdict.findings.removeIf(std::not_fn(acm::holdsForFragment));
        std::ranges::stable_sort(m_verdict.findings, {}, [](const Finding &finding) { return finding.place.position; });
        m_verdict.hasSchema = &m_kind != &anyKind();
        if (!m_verdict.hasSchema || hasErrors(m_verdict.findings))
            return;
        // Few callers want the defaults, and filling them in takes a third of the time.
        m_verdict.stored = Lazy<Value>([object = m_verdict.object, value] { return withKubeDefaults(*object, value); });
    }

private:
    Availability availability() const
    {
        return [this](const FieldPath &path, const Value &value) {
            return m_kind.isBuiltIn
                ? whereAvailable({m_object.type(), m_object.apiVersion}, m_source.target, path, value)
                : QString();
        };
    }

    void reportUnknown(const QList<UnknownField> &unknown)
    {
        for (const UnknownField &field : unknown)
            m_verdict.findings.append(unknownFieldFinding(field, m_object, m_kind.root, availability()));
    }

    Value inItsScope(const Value &value) const
    {
        return m_kind.isNamespaced ? value : withValueAt(value, {"metadata", "namespace"}, {});
    }

    Value withOldStatus(const Value &value, const Value &old) const
    {
        if (!m_kind.hasStatusSubresource)
            return value;
        // The old status is in another file, so its positions mean nothing here.
        return value.with("status", withPositions(old["status"], [](Position) { return Position(); }));
    }

    Value judgeGoType()
    {
        const GoDecoding decoded = decodedAsGo(m_kind.root, m_object.field());
        reportUnknown(decoded.unknown);
        Value value =
            withOldStatus(inItsScope(decoded.value), m_verdict.replaced ? m_verdict.replaced->value : Value());
        m_verdict.findings += decoded.findings + checkMetadata(m_object.field().holding(value), m_kind).findings;
        m_verdict.escapesRules = !hasOwnChecks(m_object.type());
        if (!decoded.findings.isEmpty())
            return {};
        if (m_object.is(kinds::customResourceDefinition)) {
            const RuleResults results = checkDefinition(m_object.field());
            m_verdict.findings += results.findings;
            m_verdict.escapesRules = results.areIncomplete;
        }
        m_verdict.findings += judgeKubeObject(m_object, m_verdict.replaced.get(), m_source.features);
        return value;
    }

    Value judgeCustomResource(qint64 &stepsLeft)
    {
        QList<UnknownField> unknown;
        Value received = inItsScope(normalized(m_kind.root, m_object.field(), unknown));
        if (m_object.is({"security.openshift.io", "SecurityContextConstraints"}))
            received = withSccKeys(received, m_kind.root);
        reportUnknown(unknown);
        const Value old =
            m_verdict.replaced ? inItsScope(normalized(m_kind.root, m_verdict.replaced->field(), unknown)) : Value();
        const Subject root{&m_kind.root, m_object.field().holding(withOldStatus(received, old)), old};
        const Faults metadata = checkMetadata(root.field, m_kind);
        const Faults keywords = checkKeywords(root, availability());
        m_verdict.findings += metadata.findings + keywords.findings;
        if (!old.exists() || findDuplicates({&m_kind.root, Field(old, {}, {})}).isEmpty())
            m_verdict.findings += findDuplicates(root);
        const RuleResults rules =
            metadata.blocksRules || keywords.blocksRules ? RuleResults() : checkRules(root, stepsLeft);
        m_verdict.findings += rules.findings;
        m_verdict.escapesRules =
            rules.areIncomplete || std::ranges::contains(keywords.findings, Rule::SchemaUnsupported, &Finding::rule);
        return root.field.value();
    }

    ObjectVerdict &m_verdict;
    const Object &m_object;
    const KindSchema &m_kind;
    const SchemaSource &m_source;
};

/// Costly objects share one budget of steps. They are checked in input order, so that the result is repeatable.
void judgeCostlyObjects(SchemaValidation &validation)
{
    qint64 stepsLeft = cel::limits::costlySteps;
    for (ObjectVerdict &verdict : validation.verdicts) {
        if (!verdict.isCostly)
            continue;
        verdict = {.object = verdict.object, .replaced = verdict.replaced, .isCostly = true};
        ObjectJudge(verdict, **validation.schemaOf(*verdict.object), validation.source).run(stepsLeft);
    }
}

ObjectPtr replacedBy(const Object &object, const KindSchema &kind, const Cluster &replaced)
{
    if (ObjectPtr same = replaced.find(object.type(), object.name, object.nameSpace);
        same || kind.isNamespaced || isClusterScoped(object.type()))
        return same;
    const Objects others = replaced.all(object.type());
    const auto found = std::ranges::find(others, object.name, &Object::name);
    return found == others.end() ? nullptr : *found;
}

} // namespace

SchemaLookup SchemaValidation::schemaOf(const Object &object) const
{
    const auto known = schemas.constFind(typeKey(object));
    return known != schemas.cend() ? *known : findSchema(source, object.type(), object.apiVersion);
}

SchemaValidation validateSchemas(const Cluster &cluster, const SchemaSource &source, const Cluster *replaced,
                                 const SchemaValidation *previous)
{
    SchemaValidation result{.source = source};
    QHash<const Object *, const ObjectVerdict *> known;
    if (previous && previous->source == source) {
        result.schemas = previous->schemas;
        known.reserve(previous->verdicts.size());
        for (const ObjectVerdict &verdict : previous->verdicts)
            known.insert(verdict.object.get(), &verdict);
    }
    const Objects objects = cluster.ownObjects() + cluster.objectsOfPolicies();
    for (const ObjectPtr &object : objects) {
        if (!known.contains(object.get()) && !result.schemas.contains(typeKey(*object)))
            result.schemas.insert(typeKey(*object), result.schemaOf(*object));
    }

    result.verdicts = mapInParallel(objects, [&](const ObjectPtr &object) {
        const ObjectVerdict *same = known.value(object.get());
        if (same && !same->replaced && !replaced)
            return *same;
        const auto schema = result.schemaOf(*object);
        ObjectVerdict verdict{object};
        if (!schema) {
            verdict.findings.append(unservedFinding(*object, schema.error()));
            return verdict;
        }
        verdict.replaced = replaced && *schema ? replacedBy(*object, **schema, *replaced) : nullptr;
        if (same && same->replaced == verdict.replaced)
            return *same;
        qint64 stepsLeft = cel::limits::usualSteps;
        ObjectJudge(verdict, *schema ? **schema : anyKind(), source).run(stepsLeft);
        verdict.isCostly = stepsLeft < 0;
        return verdict;
    });
    judgeCostlyObjects(result);

    QSet<std::pair<QByteArrayView, QByteArrayView>> seenKinds;
    for (const ObjectVerdict &verdict : std::as_const(result.verdicts)) {
        const Object &object = *verdict.object;
        result.findings += verdict.findings;
        if (seenKinds.contains({object.group, object.kind}))
            continue;
        seenKinds.insert({object.group, object.kind});
        if (const auto schema = result.schemaOf(object); schema && !*schema)
            result.findings.append(noSchemaFinding(object));
    }
    return result;
}

ObjectVerdict validateObject(const SchemaValidation &validation, const ObjectPtr &object, const ObjectPtr &replaced)
{
    ObjectVerdict verdict{object, replaced};
    qint64 stepsLeft = cel::limits::usualSteps;
    if (const SchemaLookup schema = validation.schemaOf(*object); schema && *schema)
        ObjectJudge(verdict, **schema, validation.source).run(stepsLeft);
    return verdict;
}

} // namespace slipway
