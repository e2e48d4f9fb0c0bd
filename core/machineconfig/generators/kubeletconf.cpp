#include "machineconfig/generators/kubeletconf.h"

#include "document/fix.h"
#include "document/jsonwriter.h"
#include "document/mapbuilder.h"
#include "document/scalar.h"
#include "document/yamlwriter.h"
#include "kube/duration.h"
#include "kube/quantity.h"

#include <QDateTime>
#include <QRegularExpression>

#include <utility>

namespace slipway {
namespace {

/// The mapping one level up or down that has such a key. Empty if there is none.
FieldPath homeOfKubeletKey(const Field &member, const KubeletType &parent)
{
    static const QByteArrayList ofSpec{"autoSizingReserved", "logLevel", "machineConfigPoolSelector",
                                       "tlsSecurityProfile"};
    const FieldPath here = member.path().first(member.path().size() - 1);
    if (here == FieldPath{"spec", "kubeletConfig"} && ofSpec.contains(member.key()))
        return {"spec"};
    for (const KubeletType &sibling : parent.parts) {
        if (sibling.base == KubeletType::Base::Object && sibling.field(member.key()))
            return here + FieldPath{sibling.name};
    }
    return {};
}

using Base = KubeletType::Base;

Value zeroOf(const KubeletType &type)
{
    switch (type.base) {
    case Base::String:
        return "";
    case Base::Bool:
        return false;
    case Base::Duration:
        return "0s";
    case Base::Quantity:
        return "0";
    case Base::Object:
        return Value::map();
    case Base::Time:
    case Base::List:
    case Base::Map:
        return nullptr;
    default:
        return 0;
    }
}

bool isZeroOf(const KubeletType &type, const Value &value)
{
    return value.isZero() || value == zeroOf(type);
}

struct KubeletDecoder {
    const Release &release;
    Findings &findings;

    Value refuse(const Field &field, const QString &message)
    {
        findings.append({Rule::KubeletConfigInvalid, field.place(), message});
        return {};
    }

    Value ofType(const Field &field, Value::Type type)
    {
        if (field->type() == type)
            return field.value();
        findings.append(wrongTypeFinding(Rule::KubeletConfigInvalid, field, type));
        return {};
    }

    template<typename Integer>
    Value integer(const Field &field)
    {
        if (field->isInteger() && !std::in_range<Integer>(field->toInteger()))
            return refuse(field,
                          phrase(u"%1 is out of range for %2. Use a smaller number.", field->toInteger(), field.key()));
        return ofType(field, Value::Type::Integer);
    }

    Value duration(const Field &field)
    {
        if (const auto parsed = parseDuration(field->toString()))
            return {durationText(*parsed), field->position()};
        return refuse(field,
                      phrase(u"%1 is not a duration. Write %2 like 30s, 5m or 168h; there are no days.",
                             toCompactJson(field.value()), field.key()));
    }

    Value quantity(const Field &field)
    {
        if (const auto parsed = Quantity::of(field.value()))
            return {parsed->toString(), field->position()};
        return refuse(field, phrase(u"%1 is not a quantity. Write it like 500m or 1Gi.", toCompactJson(field.value())));
    }

    Value time(const Field &field)
    {
        static const QRegularExpression form(uR"(\A(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d)(?:[.,]\d+)?(Z|[+-]\d\d:\d\d)\z)"_s);
        const auto match = form.match(field->toString());
        if (const QDateTime parsed = QDateTime::fromString(match.captured(1) + match.captured(2), Qt::ISODate);
            parsed.isValid())
            return {parsed.toUTC().toString(Qt::ISODate), field->position()};
        return refuse(field,
                      phrase(u"%1 is not a time. Write it like 2026-01-02T03:04:05Z.", toCompactJson(field.value())));
    }

    Value object(const KubeletType &type, const Field &field)
    {
        Value decoded = Value::map({}, field->position());
        for (const Field &member : field.members()) {
            const KubeletType *known = type.field(member.key());
            if (known) {
                // Go hands null to the parser of a duration, unless the field is a pointer.
                const bool isRead = member->isSet() || (known->base == Base::Duration && !known->isPointer);
                decoded = isRead ? decoded.with(known->name, decode(*known, member)) : decoded;
                continue;
            }
            QStringList names;
            for (const KubeletType &part : type.parts)
                names.append(toText(part.name));
            const QString nearest = nearestName(toText(member.key()), names);
            const FieldPath home = homeOfKubeletKey(member, type);
            QString remedy =
                nearest.isEmpty() ? u"Remove it, or check its indentation."_s : phrase(u"Did you mean %1?", nearest);
            if (!home.isEmpty())
                remedy = phrase(u"Move it directly under %1.", pathToText(home));
            const Finding unknown(Rule::KubeletConfigUnknownField, member.place(),
                                  phrase(u"The kubelet of %1 has no field %2, so it is dropped without an error. %3",
                                         release.version.toString(), quoted(toText(member.key())), remedy));
            findings.append(unknown.withFix(home.isEmpty() ? renameKeyFix(field.value(), member.key(), nearest)
                                                           : makeFix(Fix::MoveKey{member.path(), home})));
        }
        return decoded;
    }

    Value collection(const KubeletType &type, const Field &field)
    {
        const KubeletType &itemType = type.parts.front();
        const auto item = [&](const Field &each) { return each->isSet() ? decode(itemType, each) : zeroOf(itemType); };
        Value::Items items;
        Value::Members members;
        for (const Field &each : field.items())
            items.append(item(each));
        for (const Field &each : field.members())
            members.append({each.key(), item(each)});
        return field->isList() ? Value::list(items, field->position()) : Value::map(members, field->position());
    }

    Value decode(const KubeletType &type, const Field &field)
    {
        switch (type.base) {
        case Base::String:
            // The newer decoder tries again as YAML, which knows that a string is wanted.
            if (release.behaviours.kubeletTakesNumbersAsText && (field->isNumber() || field->isBool()))
                return {scalarAsKey(field.value()), field->position()};
            return ofType(field, Value::Type::String);
        case Base::Bool:
            return ofType(field, Value::Type::Bool);
        case Base::Int32:
            return integer<qint32>(field);
        case Base::UInt32:
            return integer<quint32>(field);
        case Base::Int64:
            return integer<qint64>(field);
        case Base::Float:
            return field->isInteger() ? field.value() : ofType(field, Value::Type::Float);
        case Base::Duration:
            return duration(field);
        case Base::DurationOrNanoseconds:
            return field->isInteger() ? field.value() : duration(field);
        case Base::Quantity:
            return quantity(field);
        case Base::Time:
            return time(field);
        case Base::Object:
            return ofType(field, Value::Type::Map).exists() ? object(type, field) : Value();
        case Base::List:
        case Base::Map:
            return ofType(field, type.base == Base::List ? Value::Type::List : Value::Type::Map).exists()
                ? collection(type, field)
                : Value();
        }
        return {};
    }
};

Value mergeAs(const KubeletType &type, const Value &base, const Field &change, Findings &findings)
{
    if (type.base == Base::Map) {
        MapBuilder merged;
        for (const auto &[key, value] : base.members() + change->members())
            merged.addMerged(key, value);
        return merged.take(base.position());
    }
    if (type.base == Base::Object) {
        Value merged = base.exists() ? base : Value::map();
        for (const Field &member : change.members()) {
            const QByteArray key = member.key();
            merged = merged.with(key, mergeAs(*type.field(key), base[key], member, findings));
        }
        return merged;
    }
    // The merge copies a struct field by field, and cannot reach the amount inside a quantity.
    if (type.base == Base::Quantity && !type.isPointer && !isZeroOf(type, change.value())) {
        findings.append({Rule::KubeletConfigIgnoredValue, change.place(),
                         phrase(u"The operator cannot set %1, so it stays %2. Remove this line.", change.key(),
                                toCompactJson(base.exists() ? base : zeroOf(type)))});
        return base;
    }
    if (!isZeroOf(type, change.value()) || isZeroOf(type, base))
        return change.value();
    findings.append(
        {Rule::KubeletConfigIgnoredValue, change.place(),
         phrase(u"The operator takes %1 for \"not set\", so %2 stays %3. Remove this line, or give another value.",
                toCompactJson(change.value()), change.key(), toCompactJson(base))});
    return base;
}

Value asWritten(const KubeletType &type, const Value &value)
{
    if (type.base == Base::List && value.isList()) {
        Value::Items items;
        for (const Value &item : value.items())
            items.append(asWritten(type.parts.front(), item));
        return Value::list(items);
    }
    if (type.base != Base::Object)
        return value.exists() ? value : zeroOf(type);
    Value::Members members;
    for (const KubeletType &field : type.parts) {
        const Value &own = value[field.name];
        if (field.isAlwaysWritten || (field.isPointer ? own.exists() : !isZeroOf(field, own)))
            members.append({field.name, asWritten(field, own)});
    }
    return Value::map(members);
}

void collectKeys(const Field &field, const QString &prefix, QMap<QString, Field> &keys)
{
    for (const Field &member : field.members()) {
        const QString key = prefix + toText(member.key());
        if (member->members().isEmpty())
            keys.insert(key, member);
        else
            collectKeys(member, key + u'.', keys);
    }
}

} // namespace

Value decodeKubeletConf(const Field &field, const Release &release, Findings &findings)
{
    return field->isSet() ? KubeletDecoder{release, findings}.decode(release.machines().kubeletType, field) : Value();
}

Value mergeKubeletConf(const Value &base, const Field &changes, const Release &release, Findings &findings)
{
    const Field settings = changes.holding(changes->without("apiVersion").without("kind"));
    return mergeAs(release.machines().kubeletType, base, settings, findings);
}

QByteArray kubeletConfText(const Value &conf, const Release &release)
{
    return toGoYaml(asWritten(release.machines().kubeletType, conf));
}

QMap<QString, Field> kubeletKeys(const Field &conf)
{
    QMap<QString, Field> keys;
    collectKeys(conf, {}, keys);
    return keys;
}

} // namespace slipway
