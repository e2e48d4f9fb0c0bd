#include "kube/selector.h"

#include "document/memberindex.h"

#include <algorithm>

namespace slipway {

Result<Selector> Selector::parse(const Value &selector)
{
    const Value &labels = selector["matchLabels"];
    const Value &expressions = selector["matchExpressions"];
    if ((selector.isSet() && !selector.isMap()) || (labels.isSet() && !labels.isMap())
        || (expressions.isSet() && !expressions.isList()))
        return failure(u"a selector is a mapping with the mapping matchLabels or the list matchExpressions");

    Selector parsed;
    for (const auto &[key, value] : labels.members()) {
        if (value.isSet() && !value.isString())
            return failure(u"the value of the label %1 is %2, not a string", key, describeType(value.type()));
        parsed.m_requirements.append({.key = key, .values = {value.utf8()}});
    }
    for (const Value &expression : expressions.items()) {
        const QByteArray &name = expression["operator"].utf8();
        QByteArrayList values;
        for (const Value &value : expression["values"].items()) {
            if (value.isString())
                values.append(value.utf8());
        }
        const bool takesValues = name == "In" || name == "NotIn";
        if (!takesValues && name != "Exists" && name != "DoesNotExist")
            return failure(u"the operator %1 is not In, NotIn, Exists or DoesNotExist", quoted(toText(name)));
        if (takesValues == values.isEmpty())
            return failure(
                takesValues ? u"the operator %1 needs a list of values"_s : u"the operator %1 takes no values"_s, name);
        parsed.m_requirements.append({expression["key"].utf8(), name.contains("Not"), values});
    }
    return parsed;
}

bool Selector::matches(const Value &labels) const
{
    const MemberIndex index(labels, m_requirements.size());
    return std::ranges::all_of(m_requirements, [&](const Requirement &each) {
        const Value &label = index[each.key];
        return each.isNegated != (label.exists() && (each.values.isEmpty() || each.values.contains(label.utf8())));
    });
}

bool Selector::requiresLabel(QByteArrayView key) const
{
    return std::ranges::any_of(m_requirements,
                               [key](const Requirement &each) { return each.key == key && !each.isNegated; });
}

QString Selector::toString() const
{
    QStringList parts;
    for (const auto &[key, isNegated, values] : m_requirements) {
        if (values.isEmpty())
            parts.append(phrase(isNegated ? u"!%1"_s : u"%1"_s, key));
        else if (values.size() == 1 && !isNegated)
            parts.append(phrase(u"%1=%2", key, values.first()));
        else
            parts.append(phrase(isNegated ? u"%1 notin (%2)"_s : u"%1 in (%2)"_s, key, values.join(',')));
    }
    return parts.join(u',');
}

} // namespace slipway
