// Follows kubernetes/apimachinery, pkg/api/validation/objectmeta.go, and kubernetes/apiextensions-apiserver,
// pkg/apiserver/schema/objectmeta/validation.go.
#include "document/fix.h"
#include "kube/names.h"
#include "schema/steps.h"

#include <algorithm>
#include <array>

namespace slipway {
namespace {

constexpr qsizetype mostAnnotationBytes = qsizetype{256} << 10;

constexpr std::array<std::pair<const char *, Value::Type>, 15> metadataTypes{{
    {"name", Value::Type::String},
    {"generateName", Value::Type::String},
    {"namespace", Value::Type::String},
    {"labels", Value::Type::Map},
    {"annotations", Value::Type::Map},
    {"finalizers", Value::Type::List},
    {"ownerReferences", Value::Type::List},
    {"managedFields", Value::Type::List},
    {"uid", Value::Type::String},
    {"resourceVersion", Value::Type::String},
    {"generation", Value::Type::Integer},
    {"selfLink", Value::Type::String},
    {"creationTimestamp", Value::Type::String},
    {"deletionTimestamp", Value::Type::String},
    {"deletionGracePeriodSeconds", Value::Type::Integer},
}};

/// The Go types whose names need only fit in the path of a URL. An empty name stands for all kinds of the group.
constexpr std::array looselyNamedKinds{
    Kind{"", "Event"},
    Kind{"apiregistration.k8s.io", ""},
    Kind{"authorization.openshift.io", ""},
    Kind{"certificates.k8s.io", ""},
    Kind{"image.openshift.io", ""},
    Kind{"networking.k8s.io", "IPAddress"},
    Kind{"oauth.openshift.io", ""},
    Kind{"policy", "PodDisruptionBudget"},
    Kind{"rbac.authorization.k8s.io", ""},
    Kind{"storage.k8s.io", "CSIDriver"},
    Kind{"user.openshift.io", ""},
};

/// The groups of Go types whose finalizers may lack a domain, as those of custom resources may.
constexpr auto groupsWithFreeFinalizers =
    std::to_array<QByteArrayView>({"admissionregistration.k8s.io", "apiextensions.k8s.io", "apiregistration.k8s.io",
                                   "coordination.k8s.io", "policy"});

/// Where the kinds differ in what they ask of metadata.
struct MetadataDemands {
    bool hasNamespace = false;
    bool needsName = true;
    bool hasLooseName = false;
    bool finalizersNeedDomain = false;
};

MetadataDemands demandsOn(Kind kind, const KindSchema &schema)
{
    if (!schema.isGoType)
        return {.hasNamespace = schema.isNamespaced};
    return {.hasNamespace = schema.isNamespaced,
            // The server answers a review without storing it, and makes up a name for a LimitRange.
            .needsName = !kind.name.endsWith("Review") && kind != Kind{"", "LimitRange"},
            .hasLooseName = std::ranges::contains(looselyNamedKinds, kind)
                || std::ranges::contains(looselyNamedKinds, Kind{kind.group, ""}),
            .finalizersNeedDomain = !std::ranges::contains(groupsWithFreeFinalizers, kind.group)};
}

struct MetadataChecker {
    MetadataDemands demands;
    Faults faults;

    void refuse(const Field &field, const QString &message)
    {
        faults.findings.append({Rule::SchemaMetadata, field.place(), message});
    }

    void checkType(const Field &field, Value::Type type)
    {
        if (field->isSet() && field->type() != type)
            faults.findings.append(wrongTypeFinding(Rule::SchemaMetadata, field, type));
    }

    void checkForm(const Field &field, const QByteArray &text, QStringView what, NameForm form)
    {
        if (!hasForm(text, form))
            refuse(field, phrase(u"%1 is not a valid %2. Use %3.", quoted(toText(text)), what, describeForm(form)));
    }

    void checkEntries(const Field &metadata)
    {
        checkType(metadata, Value::Type::Map);
        for (const auto &[key, type] : metadataTypes) {
            if (const Value &value = metadata.value()[key]; value.isSet() && value.type() != type)
                checkType(metadata[key], type);
        }
        for (const Field &label : metadata["labels"].members()) {
            checkType(label, Value::Type::String);
            checkForm(label, label.key(), u"label key", NameForm::QualifiedName);
            checkForm(label, label->utf8(), u"label value", NameForm::LabelValue);
        }
        qsizetype bytes = 0;
        for (const Field &annotation : metadata["annotations"].members()) {
            checkType(annotation, Value::Type::String);
            checkForm(annotation, annotation.key().toLower(), u"annotation key", NameForm::QualifiedName);
            bytes += annotation.key().size() + annotation->utf8().size();
        }
        if (bytes > mostAnnotationBytes) {
            refuse(metadata["annotations"],
                   phrase(u"The annotations have %1 bytes, and the API server takes %2. Shorten them.", bytes,
                          mostAnnotationBytes));
        }
    }

    void checkNames(const Field &metadata)
    {
        const Field name = metadata["name"];
        const Field prefix = metadata["generateName"];
        if (demands.needsName && name->isZero() && prefix->isZero()) {
            refuse(name, u"This object has no name. Add metadata.name."_s);
            faults.blocksRules = true;
        }
        if (!name->utf8().isEmpty() && !isValidName(name->utf8()))
            refuseName(name, u"name");
        // The API server appends letters to the prefix, so the prefix may end in a dash.
        if (!prefix->utf8().isEmpty() && !isValidName(prefix->utf8() + 'x'))
            refuseName(prefix, u"start of a name");
        if (const Field space = metadata["namespace"]; demands.hasNamespace && !space->utf8().isEmpty())
            checkForm(space, space->utf8(), u"namespace", NameForm::DnsLabel);
    }

    bool isValidName(const QByteArray &name) const
    {
        if (!demands.hasLooseName)
            return hasForm(name, NameForm::DnsSubdomain);
        return name != "." && name != ".." && !name.contains('/') && !name.contains('%');
    }

    void refuseName(const Field &field, QStringView what)
    {
        refuse(field,
               phrase(u"%1 is not a valid %2. Use %3.", quoted(field->toString()), what,
                      demands.hasLooseName ? u"no slash or percent sign, and not one or two dots alone"_s
                                           : describeForm(NameForm::DnsSubdomain)));
    }

    void checkFinalizers(const Field &finalizers)
    {
        constexpr auto standard = std::to_array<QByteArrayView>({"foregroundDeletion", "kubernetes", "orphan"});
        for (const Field &finalizer : finalizers.items()) {
            const QByteArray &name = finalizer->utf8();
            if (finalizer->isSet() && !finalizer->isString()) {
                checkType(finalizer, Value::Type::String);
            } else if (!hasForm(name, NameForm::QualifiedName)) {
                checkForm(finalizer, name, u"finalizer", NameForm::QualifiedName);
            } else if (demands.finalizersNeedDomain && !name.contains('/')
                       && !std::ranges::contains(standard, QByteArrayView(name))) {
                refuse(finalizer,
                       phrase(u"The finalizer %1 has no domain. Write it like example.com/%2.", quoted(toText(name)),
                              name));
            }
        }
        const Value::Items &all = finalizers->items();
        if (all.contains(Value("orphan")) && all.contains(Value("foregroundDeletion")))
            refuse(finalizers, u"The finalizers orphan and foregroundDeletion exclude each other. Keep one."_s);
    }

    void checkOwners(const Field &owners)
    {
        int controllers = 0;
        for (const Field &owner : owners.items()) {
            if (owner->isSet() && !owner->isMap()) {
                checkType(owner, Value::Type::Map);
                continue;
            }
            for (const char *key : {"apiVersion", "kind", "name", "uid"}) {
                checkType(owner[key], Value::Type::String);
                if (!owner[key]->isSet() || owner[key].value() == Value(""))
                    refuse(owner[key], phrase(u"This owner has no %1. Add it, or remove the reference.", key));
            }
            if (const QByteArray version = owner["apiVersion"]->utf8(); version.count('/') > 1 || version.endsWith('/'))
                refuse(owner["apiVersion"], u"This owner's apiVersion names no version. Write it like apps/v1."_s);
            checkType(owner["controller"], Value::Type::Bool);
            checkType(owner["blockOwnerDeletion"], Value::Type::Bool);
            if (owner["controller"]->toBool() && ++controllers == 2)
                refuse(owner["controller"], u"An earlier owner is the controller already. Keep one."_s);
        }
    }

    void checkTimes(const Field &metadata)
    {
        for (const char *key : {"creationTimestamp", "deletionTimestamp"}) {
            if (const Value &time = metadata.value()[key]; time.isString() && !cel::parseTimestamp(time.utf8()))
                refuse(metadata[key], phrase(u"%1 is not a time. Remove it, since the server sets it.", key));
        }
    }

    void checkEmbedded(const Subject &parent)
    {
        for (const Subject &subject : parent.children()) {
            if (subject.schema->isResource && subject.field->isMap())
                checkResource(subject);
            checkEmbedded(subject);
        }
    }

    void checkResource(const Subject &resource)
    {
        for (const char *key : {"apiVersion", "kind"}) {
            checkType(resource.field[key], Value::Type::String);
            if (resource.field[key]->isZero()) {
                faults.findings.append(
                    {Rule::SchemaRequired, resource.field[key].place(),
                     phrase(u"%1 holds a whole object, so it needs %2. Add it.", resource.describe(), key)});
                faults.blocksRules = true;
            }
        }
        checkEntries(resource.field["metadata"]);
    }
};

} // namespace

const QByteArrayList &metadataKeys()
{
    static const QByteArrayList keys = [] {
        QByteArrayList names;
        for (const auto &entry : metadataTypes)
            names.append(entry.first);
        return names;
    }();
    return keys;
}

Faults checkMetadata(const Field &object, const KindSchema &kind)
{
    const Field metadata = object["metadata"];
    const ObjectId id = object.place().object;
    MetadataChecker checker{demandsOn(id.kind(), kind)};
    checker.checkNames(metadata);
    checker.checkEntries(metadata);
    if (metadata.value()["finalizers"].exists())
        checker.checkFinalizers(metadata["finalizers"]);
    if (metadata.value()["ownerReferences"].exists())
        checker.checkOwners(metadata["ownerReferences"]);
    checker.checkTimes(metadata);
    if (!kind.isGoType)
        checker.checkEmbedded({&kind.root, object});
    return checker.faults;
}

} // namespace slipway
