#include "admission/tolerations.h"

#include <algorithm>

namespace slipway {
namespace {

bool isOpenOrSame(const Value &wider, const Value &narrower)
{
    return wider.isZero() || wider.utf8() == narrower.utf8();
}

bool takesAnyValue(const Value &toleration)
{
    return toleration["operator"].utf8() == "Exists";
}

} // namespace

bool addresses(const Value &toleration, const Value &taint)
{
    return isOpenOrSame(toleration["effect"], taint["effect"]) && isOpenOrSame(toleration["key"], taint["key"]);
}

bool tolerates(const Value &toleration, const Value &taint)
{
    return addresses(toleration, taint)
        && (takesAnyValue(toleration) || toleration["value"].utf8() == taint["value"].utf8());
}

bool anyTolerates(const Value &tolerations, const Value &taint)
{
    return std::ranges::any_of(tolerations.items(), [&](const Value &each) { return tolerates(each, taint); });
}

bool covers(const Value &wider, const Value &narrower)
{
    const bool coversKey = wider["key"] == narrower["key"] || (wider["key"].isZero() && takesAnyValue(wider));
    if (!coversKey || !isOpenOrSame(wider["effect"], narrower["effect"]))
        return false;
    const Value &seconds = wider["tolerationSeconds"];
    const Value &narrowerSeconds = narrower["tolerationSeconds"];
    if (wider["effect"].utf8() == "NoExecute" && seconds.exists()
        && (!narrowerSeconds.exists() || narrowerSeconds.toInteger() > seconds.toInteger()))
        return false;
    // Upstream does not treat an absent operator as Equal here.
    return takesAnyValue(wider) || wider == narrower
        || (narrower["operator"].utf8() == "Equal" && wider["value"] == narrower["value"]);
}

Value mergedTolerations(const Value &own, const Value::Items &extras)
{
    const Value::Items all = own.items() + extras;
    Value::Items kept;
    for (auto entry = all.begin(); entry != all.end(); ++entry) {
        const auto coversEntry = [&](const Value &other) { return covers(other, *entry); };
        const auto isWider = [&](const Value &other) { return coversEntry(other) && other != *entry; };
        if (std::ranges::none_of(kept, coversEntry) && std::none_of(entry + 1, all.end(), isWider))
            kept.append(*entry);
    }
    return Value::list(kept);
}

Value tolerationOf(const QByteArray &key, const char *effect)
{
    return Value::map({{"key", key}, {"operator", "Exists"}, {"effect", effect}});
}

QString describeTaint(const Value &taint)
{
    QByteArray text = taint["key"].isZero() ? QByteArray("*") : taint["key"].utf8();
    if (!taint["value"].isZero())
        text += '=' + taint["value"].utf8();
    if (!taint["effect"].isZero())
        text += ':' + taint["effect"].utf8();
    return QString::fromUtf8(text);
}

} // namespace slipway
