#include "admission/nodeselectors.h"

#include "kube/names.h"

#include <algorithm>

namespace slipway {

Result<Value> parseLabels(const QByteArray &text, LabelValues values)
{
    Value labels = Value::map();
    if (text.isEmpty())
        return labels;
    for (const QByteArray &term : text.split(',')) {
        const QByteArrayList sides = term.split('=');
        if (sides.size() != 2)
            return failure(u"%1 is not of the form key=value", quoted(toText(term)));
        const QByteArray key = sides[0].trimmed();
        const QByteArray value = sides[1].trimmed();
        if (!hasForm(key, NameForm::QualifiedName))
            return failure(u"%1 is not a label's key", quoted(toText(key)));
        if (!hasForm(value, NameForm::LabelValue) && (values == LabelValues::Exact || value != "*"))
            return failure(u"%1 is not a label's value", quoted(toText(value)));
        labels = labels.with(key, value);
    }
    return labels;
}

QString describeLabels(const Value &labels)
{
    QStringList terms;
    for (const auto &[key, value] : labels.members())
        terms.append(phrase(u"%1=%2", key, value.utf8()));
    return terms.join(u", ");
}

bool hasAllLabels(const Value &labels, const Value &wanted)
{
    return std::ranges::all_of(wanted.members(), [&](const Value::Member &each) {
        return labels[each.key].exists() && labels[each.key].utf8() == each.value.utf8();
    });
}

Value withNodeSelector(const Value &pod, const Value &labels)
{
    if (labels.isZero())
        return pod;
    Value selector = pod["spec"]["nodeSelector"];
    for (const auto &[key, value] : labels.members())
        selector = selector.with(key, value);
    return withSpec(pod, "nodeSelector", selector);
}

} // namespace slipway
