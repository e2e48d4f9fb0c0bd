// Follows kubernetes/kubernetes, pkg/apis/core/validation/validation.go,
// and kubernetes/pod-security-admission, api/helpers.go.
#include "kubechecks/kinds/namespace.h"

#include "document/fix.h"
#include "kubechecks/kinds/kindchecks.h"

#include <QRegularExpression>

namespace slipway::kubechecks {
namespace {

void checkNamespace(const Input &nameSpace)
{
    checkObjectName(nameSpace, NameForm::DnsLabel);
    checkPodSecurityLabels(nameSpace);
    for (const Input &finalizer : nameSpace["spec"]["finalizers"].items()) {
        finalizer.requireForm(NameForm::QualifiedName);
        if (!finalizer.text().contains('/'))
            finalizer.checkChoice({"", "kubernetes", "orphan", "foregroundDeletion", "DOMAIN/NAME"});
    }
}

Value withNameLabel(const Value &nameSpace)
{
    return withValueAt(nameSpace, {"metadata", "labels", "kubernetes.io/metadata.name"}, nameSpace["metadata"]["name"]);
}

} // namespace

std::optional<int> podSecurityMinor(const QByteArray &version)
{
    static const QRegularExpression pattern(uR"(\Av1\.(0|[1-9]\d{0,8})\z)"_s);
    if (version == "latest")
        return std::numeric_limits<int>::max();
    const auto match = pattern.match(toText(version));
    return match.hasMatch() ? std::optional(match.capturedView(1).toInt()) : std::nullopt;
}

void checkPodSecurityLabels(const Input &nameSpace)
{
    constexpr QByteArrayView prefix("pod-security.kubernetes.io/");
    static const QStringList levels{u"privileged"_s, u"baseline"_s, u"restricted"_s};
    for (const Input &label : nameSpace["metadata"]["labels"].members()) {
        if (!label.key().startsWith(prefix) || (label && !label->isString()))
            continue;
        const QByteArrayView mode = label.key().sliced(prefix.size());
        if (isAmong(mode, {"enforce", "warn", "audit"}) && !levels.contains(label->toString()))
            label.refuseValue(Rule::PodSecurityLabelInvalid, u"is not a level of Pod Security"_s,
                              phrase(u"Write %1.", alternatives(levels)), nearestValueFix(label->toString(), levels));
        if (isAmong(mode, {"enforce-version", "warn-version", "audit-version"}) && !podSecurityMinor(label.text()))
            label.refuseValue(Rule::PodSecurityLabelInvalid, u"is not a version of Pod Security"_s,
                              u"Write latest, or a version such as v1.31."_s);
    }
}

const KindChecks namespaceChecks{.kind = kinds::nameSpace, .check = checkNamespace, .withDefaults = withNameLabel};

} // namespace slipway::kubechecks
