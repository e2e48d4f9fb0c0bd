// Follows google/cel-go, checker/types.go.
#include "cel/type.h"

#include <algorithm>

namespace slipway::cel {
namespace {

Type takeType(QByteArrayView &rest)
{
    const qsizetype length =
        std::ranges::find_if(rest, [](char c) { return c == '<' || c == '>' || c == ','; }) - rest.begin();
    Type type{rest.first(length).toByteArray()};
    rest.slice(length);
    if (!rest.startsWith('<'))
        return type;
    while (!rest.startsWith('>'))
        type.parameters.append(takeType(rest.slice(1)));
    rest.slice(1);
    return type;
}

bool mayBeNull(const Type &type)
{
    static const QByteArrayList plain = QByteArray("bool bytes double int list map string type uint").split(' ');
    return !plain.contains(type.name);
}

} // namespace

Type Type::parse(QByteArrayView text)
{
    return takeType(text);
}

bool Type::agreesWith(const Type &other) const
{
    return isOpen() || other.isOpen()
        || (name == other.name && std::ranges::equal(parameters, other.parameters, &Type::agreesWith));
}

qsizetype Type::size() const
{
    return std::ranges::fold_left(parameters, qsizetype{1},
                                  [](qsizetype sum, const Type &part) { return sum + part.size(); });
}

QString Type::toString() const
{
    QStringList parts;
    std::ranges::transform(parameters, std::back_inserter(parts), &Type::toString);
    const QString shown = isOpen() ? u"dyn"_s : toText(name);
    return parts.isEmpty() ? shown : phrase(u"%1(%2)", shown, parts.join(u", "));
}

std::optional<Type> commonType(const Type &one, const Type &other)
{
    if (one.isOpen() || other.isDynamic())
        return other;
    if (other.isOpen() || one.isDynamic())
        return one;
    if (one.name == "null" || other.name == "null") {
        const Type &held = one.name == "null" ? other : one;
        return mayBeNull(held) ? std::optional(held) : std::nullopt;
    }
    if (one.name != other.name || one.parameters.size() != other.parameters.size())
        return std::nullopt;
    Type common{one.name};
    for (qsizetype index = 0; index < one.parameters.size(); ++index) {
        const auto part = commonType(one.parameters[index], other.parameters[index]);
        if (!part)
            return std::nullopt;
        common.parameters.append(*part);
    }
    return common;
}

} // namespace slipway::cel
