// Follows kubernetes/kubernetes, pkg/apis/storage/validation/validation.go.
#include "document/yamlwriter.h"
#include "kubechecks/kinds/kindchecks.h"

namespace slipway::kubechecks {
namespace {

void checkTopologies(const Input &terms)
{
    UniqueTexts distinct;
    for (const Input &term : terms.items()) {
        if (term["matchLabelExpressions"].require(u"Add a label with its values, or remove the item."))
            distinct.check(term["matchLabelExpressions"], toCanonicalYaml(term["matchLabelExpressions"].value()));
        UniqueTexts keys;
        for (const Input &requirement : term["matchLabelExpressions"].items()) {
            requirement["key"].requireForm(NameForm::QualifiedName);
            keys.check(requirement["key"]);
            requirement["values"].require(u"List the label's values.");
            UniqueTexts values;
            for (const Input &value : requirement["values"].items())
                values.check(value);
        }
    }
}

void checkStorageClass(const Input &storageClass)
{
    const Input provisioner = storageClass["provisioner"];
    if (provisioner.require(u"Name the driver, or write kubernetes.io/no-provisioner.") && provisioner->isString()
        && !hasForm(provisioner.text().toLower(), NameForm::QualifiedName))
        provisioner.checkForm(NameForm::QualifiedName);
    for (const Input &parameter : storageClass["parameters"].members()) {
        if (parameter.key().isEmpty())
            parameter.refuse(Rule::SchemaPattern, u"has an empty key"_s, u"Name the parameter, or remove it."_s);
    }
    storageClass["reclaimPolicy"].checkChoice({"", "Delete", "Retain"});
    storageClass["volumeBindingMode"].checkChoice({"Immediate", "WaitForFirstConsumer"});
    checkTopologies(storageClass["allowedTopologies"]);
}

void checkStorageClassUpdate(const Input &storageClass, const Previous &old)
{
    checkMembersUnchanged(storageClass, old.value, {"parameters", "provisioner", "reclaimPolicy", "volumeBindingMode"});
}

} // namespace

const KindChecks storageClassChecks{
    .kind = {"storage.k8s.io", "StorageClass"},
    .check = checkStorageClass,
    .checkUpdate = checkStorageClassUpdate,
};

} // namespace slipway::kubechecks
