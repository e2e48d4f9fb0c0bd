#include "document/fix.h"

#include "document/scalar.h"
#include "finding/phrase.h"

namespace slipway {

FixPtr makeFix(Fix::Action action)
{
    return std::make_shared<const Fix>(Fix{std::move(action)});
}

FixPtr renameKeyFix(const Value &mapping, const QByteArray &key, const QString &wanted)
{
    if (wanted.isEmpty() || mapping[wanted.toUtf8()].exists())
        return nullptr;
    return makeFix(Fix::RenameKey{toText(key), wanted});
}

FixPtr nearestValueFix(const QString &written, const QStringList &candidates)
{
    const QString nearest = nearestName(written, candidates);
    if (nearest.isEmpty() || nearest == written)
        return nullptr;
    return makeFix(Fix::ReplaceValue{written, nearest});
}

FixPtr quotingFix(const Value &value, Value::Type wanted)
{
    if (wanted == Value::Type::String)
        return value.isNumber() || value.isBool() ? makeFix(Fix::Quote{value}) : nullptr;
    if (!value.isString())
        return nullptr;
    const Value bare = throughJson(resolvePlainScalar(value.utf8()));
    const bool fits = wanted == Value::Type::Float ? bare.isNumber() : bare.type() == wanted;
    return fits ? makeFix(Fix::Unquote{value.toString()}) : nullptr;
}

Finding wrongTypeFinding(Rule rule, const Field &field, Value::Type wanted)
{
    return Finding(rule, field.place(), wrongTypeMessage(field, wanted)).withFix(quotingFix(field.value(), wanted));
}

} // namespace slipway
