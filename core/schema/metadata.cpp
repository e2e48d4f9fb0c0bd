// Follows kubernetes/apimachinery, pkg/api/validation/objectmeta.go, and kubernetes/apiextensions-apiserver,
// pkg/apiserver/schema/objectmeta/validation.go.
#include "document/fix.h"
#include "kube/names.h"
#include "schema/steps.h"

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

struct MetadataChecker {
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
            if (metadata.value()[key].exists())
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

    void checkNames(const Field &metadata, bool isNamespaced)
    {
        const Field name = metadata["name"];
        const Field prefix = metadata["generateName"];
        if (name->isZero() && prefix->isZero()) {
            refuse(name, u"This object has no name. Add metadata.name."_s);
            faults.blocksRules = true;
        }
        if (!name->utf8().isEmpty())
            checkForm(name, name->utf8(), u"name", NameForm::DnsSubdomain);
        // The API server appends letters to the prefix, so the prefix may end in a dash.
        if (const QByteArray &text = prefix->utf8(); !text.isEmpty() && !hasForm(text + 'x', NameForm::DnsSubdomain))
            checkForm(prefix, text, u"start of a name", NameForm::DnsSubdomain);
        if (const Field space = metadata["namespace"]; isNamespaced && !space->utf8().isEmpty())
            checkForm(space, space->utf8(), u"namespace", NameForm::DnsLabel);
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

Faults checkMetadata(const Subject &root, bool isNamespaced)
{
    MetadataChecker checker;
    checker.checkNames(root.field["metadata"], isNamespaced);
    checker.checkEntries(root.field["metadata"]);
    checker.checkEmbedded(root);
    return checker.faults;
}

} // namespace slipway
