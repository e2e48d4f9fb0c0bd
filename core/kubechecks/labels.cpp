// Follows kubernetes/apimachinery, pkg/apis/meta/v1/validation/validation.go.
#include "kubechecks/labels.h"

#include "kube/selector.h"

namespace slipway::kubechecks {
namespace {

void checkQualifiedKey(const Input &entry, QByteArrayView key)
{
    if (!hasForm(key, NameForm::QualifiedName))
        entry.refuse(Rule::SchemaPattern, u"has a key of the wrong form"_s,
                     phrase(u"Use %1.", describeForm(NameForm::QualifiedName)));
}

} // namespace

void checkLabels(const Input &labels)
{
    for (const Input &label : labels.members()) {
        checkQualifiedKey(label, label.key());
        label.checkForm(NameForm::LabelValue);
    }
}

void checkAnnotations(const Input &annotations)
{
    constexpr qsizetype mostBytes = qsizetype{256} << 10;
    qsizetype bytes = 0;
    for (const Input &annotation : annotations.members()) {
        checkQualifiedKey(annotation, annotation.key().toByteArray().toLower());
        bytes += annotation.key().size() + annotation.text().size();
    }
    if (bytes > mostBytes)
        annotations.refuse(Rule::SchemaLength, phrase(u"has %1 bytes", bytes),
                           phrase(u"Shorten them to %1 in all.", mostBytes));
}

void checkValueCount(const Input &requirement)
{
    const QByteArray &comparison = requirement["operator"].text();
    const Input values = requirement["values"];
    if (isAmong(comparison, {"In", "NotIn"}))
        values.require(phrase(u"The operator %1 takes at least one value. Add one, or use Exists.", comparison));
    else if (isAmong(comparison, {"Exists", "DoesNotExist"}))
        values.nonZero().forbid(phrase(u"with the operator %1", comparison), u"Remove the values, or use In or NotIn.");
}

void checkLabelSelector(const Input &selector)
{
    if (!selector)
        return;
    checkLabels(selector["matchLabels"]);
    for (const Input &requirement : selector["matchExpressions"].items()) {
        requirement["key"].requireForm(NameForm::QualifiedName);
        requirement["operator"].requireChoice({"In", "NotIn", "Exists", "DoesNotExist"});
        checkValueCount(requirement);
        for (const Input &value : requirement["values"].items())
            value.checkForm(NameForm::LabelValue);
    }
}

void checkLabelsMatch(const Input &labels, const Value &selector)
{
    const auto parsed = Selector::parse(selector);
    if (parsed && !parsed->matches(labels.value()) && (!labels || labels->isMap()))
        labels.refuse(Rule::SchemaCombination, phrase(u"does not match the selector %1", quoted(parsed->toString())),
                      u"Give the pods the labels that the selector asks for."_s);
}

void requireWorkloadSelector(const Input &spec)
{
    const Input selector = spec["selector"];
    constexpr QStringView remedy = u"Give it matchLabels, with the labels of the pod template.";
    if (!selector.require(remedy))
        return;
    checkLabelSelector(selector);
    if (selector->isMap() && selector["matchLabels"]->isZero() && selector["matchExpressions"]->isZero())
        selector.refuse(Rule::SchemaRequired, u"is empty, so it would select every pod"_s, remedy.toString());
    checkLabelsMatch(spec["template"]["metadata"]["labels"], selector.value());
}

} // namespace slipway::kubechecks
