// Follows kubernetes/apiextensions-apiserver, pkg/apis/apiextensions/validation/validation.go and
// pkg/apiserver/schema/validation.go.
#include "schema/definitionchecks.h"

#include "document/fix.h"

#include <algorithm>

namespace slipway {
namespace {

class DefinitionChecker
{
public:
    RuleResults run(const Field &definition)
    {
        const Field spec = definition["spec"];
        checkGroup(definition);
        checkNames(spec["names"]);
        checkChoice(spec["scope"], {u"Cluster"_s, u"Namespaced"_s});
        checkVersions(spec["versions"]);
        if (spec["preserveUnknownFields"]->toBool())
            refuse(Rule::SchemaEnum, spec["preserveUnknownFields"],
                   u"%1 cannot be true. Write x-kubernetes-preserve-unknown-fields in the schema instead.");
        m_results.areIncomplete |= spec["conversion"]["webhook"]->isSet();
        // A cluster has taken one that has a uid.
        m_results.areIncomplete &= !definition["metadata"]["uid"]->isSet();
        return m_results;
    }

private:
    void refuse(Rule rule, const Field &field, QStringView message)
    {
        m_results.findings.append({rule, field.place(), phrase(message, pathToText(field.path()))});
    }

    bool require(const Field &field)
    {
        if (field->isZero())
            refuse(Rule::SchemaRequired, field, u"%1 is missing. Add it.");
        return !field->isZero();
    }

    void checkChoice(const Field &field, const QStringList &choices)
    {
        if (!require(field) || choices.contains(field->toString()))
            return;
        const Finding finding(Rule::SchemaEnum, field.place(),
                              phrase(u"%1 cannot be %2. Use %3.", pathToText(field.path()), quoted(field->toString()),
                                     alternatives(choices)));
        m_results.findings.append(finding.withFix(nearestValueFix(field->toString(), choices)));
    }

    void checkLabel(const Field &field, const QByteArray &text)
    {
        if (!text.isEmpty() && !hasForm(text, NameForm::Dns1035Label)) {
            m_results.findings.append({Rule::SchemaPattern, field.place(),
                                       phrase(u"%1 cannot be %2. Use %3.", pathToText(field.path()),
                                              quoted(field->toString()), describeForm(NameForm::Dns1035Label))});
        }
    }

    void checkGroup(const Field &definition)
    {
        const Field group = definition["spec"]["group"];
        if (!require(group))
            return;
        const QByteArray &text = group->utf8();
        if (!text.contains('.') || !hasForm(text, NameForm::DnsSubdomain))
            refuse(Rule::SchemaPattern, group,
                   u"%1 must be a lower-case domain with a dot. Write it like example.com.");

        const QByteArray plural = definition["spec"]["names"]["plural"]->utf8();
        const Field name = definition["metadata"]["name"];
        if (const QString wanted = toText(plural + '.' + text); !plural.isEmpty() && name->toString() != wanted) {
            const Finding finding(Rule::SchemaMetadata, name.place(),
                                  phrase(u"A CRD is named for its plural and its group. Write %1.", quoted(wanted)));
            m_results.findings.append(finding.withFix(makeFix(Fix::ReplaceValue{name->toString(), wanted})));
        }
        const Field approval = definition["metadata"]["annotations"]["api-approved.kubernetes.io"];
        const QByteArray dotted = '.' + text;
        if ((dotted.endsWith(".k8s.io") || dotted.endsWith(".kubernetes.io")) && approval->isZero())
            refuse(Rule::SchemaRequired, approval,
                   u"Kubernetes keeps this group for itself. Choose another, or add %1.");
    }

    void checkNames(const Field &names)
    {
        require(names["plural"]);
        require(names["kind"]);
        for (const Field &each :
             QList{names["plural"], names["singular"]} + names["shortNames"].items() + names["categories"].items())
            checkLabel(each, each->utf8());
        for (const Field &each : {names["kind"], names["listKind"]})
            checkLabel(each, each->utf8().toLower());
    }

    void checkVersions(const Field &versions)
    {
        if (!require(versions))
            return;
        if (std::ranges::count_if(versions->items(), [](const Value &each) { return each["storage"].toBool(); }) != 1)
            refuse(Rule::SchemaCount, versions, u"Exactly one of %1 must have \"storage: true\". Choose one.");
        QSet<QByteArray> names;
        for (const Field &version : versions.items()) {
            const Field name = version["name"];
            if (require(name) && names.contains(name->utf8()))
                refuse(Rule::SchemaDuplicate, name, u"An earlier version has the same %1. Keep one of them.");
            checkLabel(name, name->utf8());
            names.insert(name->utf8());
            if (const Field root = version["schema"]["openAPIV3Schema"]; require(root))
                checkNode(root, {u"object"_s});
            for (const Field &column : version["additionalPrinterColumns"].items()) {
                require(column["name"]);
                require(column["jsonPath"]);
                checkChoice(column["type"], {u"boolean"_s, u"date"_s, u"integer"_s, u"number"_s, u"string"_s});
            }
        }
    }

    void checkNode(const Field &node, const QStringList &types)
    {
        static const QStringList allTypes{u"array"_s,  u"boolean"_s, u"integer"_s,
                                          u"number"_s, u"object"_s,  u"string"_s};
        const Value &keywords = node.value();
        const bool mayLackType = keywords["x-kubernetes-int-or-string"].toBool()
            || keywords["x-kubernetes-preserve-unknown-fields"].toBool();
        if (!mayLackType || !keywords["type"].isZero())
            checkChoice(node["type"], types);
        if (keywords["type"].utf8() == "array" && !keywords["items"].isMap())
            refuse(Rule::SchemaRequired, node["items"], u"A list needs one schema for its items. Write it at %1.");
        if (keywords["additionalProperties"].isMap() && !keywords["properties"].isZero())
            refuse(Rule::SchemaCombination, node["additionalProperties"],
                   u"%1 cannot stand beside properties. Keep one.");
        if (keywords["uniqueItems"].toBool())
            refuse(Rule::SchemaEnum, node["uniqueItems"], u"%1 cannot be true. Write \"x-kubernetes-list-type: set\".");
        // The server also checks the types and the cost of rules, and each default against its schema.
        m_results.areIncomplete |= keywords["x-kubernetes-validations"].isSet() || keywords["default"].isSet();

        for (const Field &property : node["properties"].members())
            checkNode(property, allTypes);
        for (const char *key : {"items", "additionalProperties"}) {
            if (keywords[key].isMap())
                checkNode(node[key], allTypes);
        }
    }

    RuleResults m_results;
};

} // namespace

RuleResults checkDefinition(const Field &definition)
{
    return DefinitionChecker().run(definition);
}

} // namespace slipway
