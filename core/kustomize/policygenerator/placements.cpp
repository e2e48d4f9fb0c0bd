// Follows `Generate` and `createPlacement` in internal/plugin.go of open-cluster-management-io/policy-generator-plugin.
#include "kustomize/policygenerator/placements.h"

#include "document/yamlwriter.h"
#include "kustomize/policygenerator/manifests.h"
#include "kustomize/policygenerator/options.h"

#include <QMap>

#include <algorithm>

namespace slipway::kustomize::policies {
namespace {

constexpr const char *placementGroup = "cluster.open-cluster-management.io";
constexpr const char *subjectGroup = "policy.open-cluster-management.io";

Value objectNamed(const QByteArray &apiVersion, const char *kind, const QByteArray &name)
{
    return Value::map({{"apiVersion", apiVersion}, {"kind", kind}, {"metadata", Value::map({{"name", name}})}});
}

bool choosesClusters(const Field &placement)
{
    return !placement["labelSelector"]->isZero() || !placement["placementPath"]->isZero()
        || !placement["placementName"]->isZero();
}

class PlacementMaker
{
public:
    explicit PlacementMaker(const PluginCall &call)
        : m_call(call)
    {
    }

    /// `defaults` is `policyDefaults` or `policySetDefaults`.
    void place(const char *kind, const Field &entry, const Field &defaults)
    {
        const Field own = entry["placement"];
        const Field chosen = choosesClusters(own) ? own : defaults["placement"];
        QByteArray name = chosen["placementName"]->utf8();
        if (!chosen["placementPath"]->isZero())
            name = addFromFile(chosen["placementPath"]);
        else if (name.isEmpty())
            name = addForSelector(entry, chosen["labelSelector"], defaults);
        m_subjects[name].append({kind, entry});
    }

    void addBindings() const
    {
        const QByteArray shared = m_call.settings["placementBindingDefaults"]["name"]->utf8();
        int count = 0;
        for (const auto &[placement, subjects] : m_subjects.asKeyValueRange()) {
            const Field &first = subjects.first().entry;
            const qsizetype policyCount = std::ranges::count(subjects, "Policy"_ba, &Subject::kind);
            if (shared.isEmpty() && (policyCount > 1 || subjects.size() - policyCount > 1))
                m_call.job.fail(subjects.last().entry,
                                phrase(u"Several entries share the Placement %1, so their binding needs a name. Set "
                                       u"placementBindingDefaults.name.",
                                       placement));
            QByteArray name = "binding-" + textOf(first["name"].value());
            if (!shared.isEmpty() && (subjects.size() > 1 || policyCount == 0))
                name = ++count == 1 ? shared : shared + QByteArray::number(count);
            Value::Items named;
            for (const auto &[kind, entry] : subjects)
                named.append(Value::map({{"apiGroup", subjectGroup}, {"kind", kind}, {"name", entry["name"].value()}}));
            const Value reference =
                Value::map({{"apiGroup", placementGroup}, {"kind", "Placement"}, {"name", placement}});
            addGenerated(m_call, first, resourceOfGenerator(m_call.settings),
                         objectNamed(policyApiVersion, "PlacementBinding", name)
                             .with("placementRef", reference)
                             .with("subjects", Value::list(named)));
        }
    }

private:
    struct Subject {
        QByteArray kind;
        Field entry;
    };

    QByteArray addFromFile(const Field &path)
    {
        Resource resource = resourceOfGenerator(m_call.settings);
        const Value::Items documents = readGeneratorFile(m_call.job, path, resource);
        const auto found =
            std::ranges::find(documents, Value("Placement"), [](const Value &each) { return each["kind"]; });
        const Value metadata = found == documents.end() ? Value() : (*found)["metadata"];
        if (metadata["name"].isZero()
            || metadata["namespace"] != m_call.settings["policyDefaults"]["namespace"].value()) {
            m_call.job.failUnlessPartial(path,
                                         u"This file needs a named Placement in the namespace of the policies."_s);
        } else if (!m_subjects.contains(metadata["name"].utf8())) {
            addGenerated(m_call, path, resource, *found);
        }
        return metadata["name"].utf8();
    }

    /// What is no label selector is taken for labels, and an empty value for any.
    Value selectorFrom(const Field &written) const
    {
        if (written->without("matchLabels").without("matchExpressions").isZero() && !written->isZero())
            return written.value();
        Value::Members pairs = written->members();
        std::ranges::sort(pairs, {}, &Value::Member::key);
        Value::Items expressions;
        for (const auto &[key, value] : std::as_const(pairs)) {
            if (!value.isString())
                m_call.job.fail(written[key],
                                u"This is neither a label selector nor a label with a string. Correct it."_s);
            expressions.append(Value::map({{"key", key},
                                           {"operator", value.isZero() ? "Exists" : "In"},
                                           {"values", value.isZero() ? Value() : Value::list({value})}},
                                          value.position()));
        }
        return Value::map({{"matchExpressions", Value::list(expressions)}}, written->position());
    }

    QByteArray addForSelector(const Field &entry, const Field &written, const Field &defaults)
    {
        const Value selector = selectorFrom(written);
        const QByteArray key = toCanonicalYaml(selector);
        QByteArray shared = defaults["placement"]["name"]->utf8();
        if (shared.isEmpty())
            shared = m_call.settings["policyDefaults"]["placement"]["name"]->utf8();
        QByteArray name = entry["placement"]["name"]->utf8();
        if (name.isEmpty() && !shared.isEmpty() && m_namesBySelector.contains(key))
            return m_namesBySelector[key];
        if (name.isEmpty() && !shared.isEmpty())
            name = m_namesBySelector.isEmpty() ? shared : shared + QByteArray::number(m_namesBySelector.size() + 1);
        if (name.isEmpty())
            name = "placement-" + textOf(entry["name"].value());
        m_namesBySelector.insert(key, name);

        Value::Items tolerations;
        for (const char *taint : {"/unavailable", "/unreachable"})
            tolerations.append(Value::map({{"key", QByteArray(placementGroup) + taint}, {"operator", "Exists"}}));
        const Value predicate = Value::map({{"requiredClusterSelector", Value::map({{"labelSelector", selector}})}});
        addGenerated(m_call, entry, resourceOfGenerator(m_call.settings),
                     objectNamed(QByteArray(placementGroup) + "/v1beta1", "Placement", name)
                         .with("spec",
                               Value::map({{"predicates", Value::list({predicate})},
                                           {"tolerations", Value::list(tolerations)}})));
        return name;
    }

    const PluginCall &m_call;
    QMap<QByteArray, QList<Subject>> m_subjects; ///< By the name of their Placement.
    QHash<QByteArray, QByteArray> m_namesBySelector;
};

} // namespace

Resource resourceOfGenerator(const Field &settings)
{
    Resource resource;
    resource.files = settings.files();
    return resource;
}

void addGenerated(const PluginCall &call, const Field &entry, Resource resource, const Value &content)
{
    const Value nameSpace = call.settings["policyDefaults"]["namespace"].value();
    resource.value = withValueAt(content, {"metadata", "namespace"}, nameSpace);
    if (!content.position().isKnown())
        resource.value = resource.value.at(resource.positionOf(entry.place()));
    resource.id = ResourceId::of(resource.value);
    call.resources.append(shared(resource));
    call.job.checkIds(entry, call.resources);
}

void addSetsAndPlacements(const PluginCall &call)
{
    QList<Field> sets = call.settings["policySets"].items();
    QHash<QString, QStringList> members;
    QSet<QString> inSets;
    for (const Field &set : std::as_const(sets)) {
        const QStringList listed = set["policies"]->toStrings();
        members.insert(set["name"]->toString(), listed);
        inSets += QSet(listed.begin(), listed.end());
    }
    PlacementMaker maker(call);
    const Options defaults = Options::ofDefaults(call.settings);
    for (const Field &entry : call.settings["policies"].items()) {
        const Options policy = defaults.below(entry);
        const QString name = entry["name"]->toString();
        for (const Field &set : policy.field("policySets").items()) {
            if (!members.contains(set->toString()))
                sets.append(set.holding(Value::map({{"name", set.value()}})));
            members[set->toString()].append(name);
            inSets.insert(name);
        }
        if (policy["generatePlacementWhenInSet"].toBool()
            || (policy["generatePolicyPlacement"].toBool() && !inSets.contains(name)))
            maker.place("Policy", entry, defaults.own());
    }
    const Field setDefaults = call.settings["policySetDefaults"];
    for (const Field &set : std::as_const(sets)) {
        QStringList names = members.value(set["name"]->toString());
        names.sort();
        names.removeDuplicates();
        const Value spec =
            Value::map({{"description", set["description"]->utf8()}, {"policies", Value::strings(names)}});
        addGenerated(
            call, set, resourceOfGenerator(call.settings),
            objectNamed(QByteArray(subjectGroup) + "/v1beta1", "PolicySet", set["name"]->utf8()).with("spec", spec));
        const char *key = "generatePolicySetPlacement";
        if ((set[key]->isBool() ? set : setDefaults)[key].value() != Value(false))
            maker.place("PolicySet", set, setDefaults);
    }
    maker.addBindings();
}

} // namespace slipway::kustomize::policies
