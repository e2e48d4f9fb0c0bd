// Follows installer: pkg/asset/installconfig/installconfigbase.go, and pkg/asset/agent/agentconfig/agent_config.go.
#include "installer/decoding.h"

#include "document/fix.h"
#include "document/scalar.h"
#include "finding/phrase.h"
#include "installer/addresses.h"
#include "installer/defaults.h"

#include <algorithm>

namespace slipway::installer {
namespace {

class Decoder
{
public:
    Decoder(ConfigFile file, Version release, DecodedConfig &result)
        : m_rule(refusalRule(file))
        , m_release(release)
        , m_refusesUnknownKeys(file == ConfigFile::AgentConfig || behavioursOf(release).refusesUnknownKeys)
        , m_result(result)
    {
    }

    /// Absent for a null, which Go leaves at its zero value.
    Value read(const Field &field, const ConfigKey &key)
    {
        if (!field->isSet())
            return {};
        if (key.type == ConfigKey::Type::Any)
            return field.value();
        Value value = converted(field.value(), key);
        if (value.type() != key.valueType())
            return readWrongType(field, key);
        switch (key.type) {
        case ConfigKey::Type::Cidr:
            checkCidr(field.holding(value));
            return value;
        case ConfigKey::Type::List:
            return readList(field, key.parts.front());
        case ConfigKey::Type::Map:
            return readMap(field, key.parts.front());
        case ConfigKey::Type::Object:
            return readObject(field, key);
        default:
            return value;
        }
    }

private:
    /// The installer's YAML library writes a number or a boolean as text where the field takes text.
    static Value converted(const Value &value, const ConfigKey &key)
    {
        if (key.valueType() == Value::Type::String && (value.isNumber() || value.isBool()))
            return {scalarAsKey(value), value.position()};
        return value;
    }

    void refuse(const Finding &finding)
    {
        m_result.findings.append(finding);
        m_result.unreadable.append(finding.place.field);
    }

    Value readWrongType(const Field &field, const ConfigKey &key)
    {
        Finding finding = wrongTypeFinding(m_rule, field, key.valueType());
        if (field->isMap() && key.type == ConfigKey::Type::Text)
            finding.message = phrase(u"%1 must be a string, but YAML reads it as a mapping. Put it in single quotes.",
                                     finding.place.field);
        if (field->isMap() && key.type == ConfigKey::Type::List)
            finding.message =
                phrase(u"%1 must be a list, but it is a mapping. Start each entry with \"- \".", finding.place.field);
        refuse(finding);
        // With the value that was meant, the other checks say only what will still be wrong.
        return finding.fix() ? throughJson(resolvePlainScalar(field->utf8(), field->position())) : Value();
    }

    void checkCidr(const Field &field)
    {
        if (parseCidr(field->utf8()))
            return;
        refuse(
            {m_rule, field.place(),
             parseAddress(field->utf8())
                 ? phrase(u"%1 has no prefix length. Add one, as in 10.0.0.0/16.", quoted(field->toString()))
                 : phrase(u"%1 is not a network. Write it like 10.0.0.0/16 or fd00::/48.", quoted(field->toString()))});
    }

    Value readList(const Field &field, const ConfigKey &itemKey)
    {
        Value::Items items;
        for (const Field &item : field.items()) {
            const Value value = read(item, itemKey);
            items.append(value.exists() ? value : Value(nullptr, item->position()));
        }
        return Value::list(items, field->position());
    }

    Value readMap(const Field &field, const ConfigKey &valueKey)
    {
        Value::Members members;
        for (const Field &member : field.members())
            members.append({member.key(), member->isSet() ? read(member, valueKey) : Value("", member->position())});
        return Value::map(members, field->position());
    }

    Value readObject(const Field &field, const ConfigKey &object)
    {
        Value::Members members;
        QHash<QByteArray, QByteArray> spellings;
        for (const auto &[written, value] : field->members()) {
            const ConfigKey *key = object.key(written);
            if (!key || !key->releases.contains(m_release)) {
                reportUnknownKey(field, written, object);
                continue;
            }
            // The keys are sorted on their way through JSON, and the last spelling wins.
            if (const QByteArray other = spellings.value(key->name); !other.isEmpty()) {
                m_result.findings.append(
                    {Rule::InstallConfigIgnored, field[std::min(other, written)].place(),
                     phrase(u"To the installer, %1 and %2 are one key, and the latter wins. Remove one.",
                            std::min(other, written), std::max(other, written))});
                if (written < other)
                    continue;
                members.removeIf([&](const Value::Member &member) { return member.key == key->name; });
            }
            spellings.insert(key->name, written);
            members.append({key->name, read(field[key->name].holding(value), *key)});
        }
        return Value::map(members, field->position());
    }

    QString adviceOnUnknownKey(const QByteArray &written, const ConfigKey &object) const
    {
        if (const ConfigKey *key = object.key(written)) {
            const Version first = key->releases.first.value_or(m_release);
            return first > m_release
                ? phrase(u" It came in %1. Remove it, or choose that release.", first.toString())
                : phrase(u" It went after %1. Remove it.", key->releases.last.value_or(m_release).toString());
        }
        const QString guess = didYouMean(toText(written), object.keyNames(m_release));
        return guess.isEmpty() ? u" Check its spelling and indentation, or remove it."_s : guess;
    }

    void reportUnknownKey(const Field &parent, const QByteArray &written, const ConfigKey &object)
    {
        const QString nearest =
            object.key(written) ? QString() : nearestName(toText(written), object.keyNames(m_release));
        m_result.findings.append(
            Finding(m_refusesUnknownKeys ? m_rule : Rule::InstallConfigIgnored, parent[written].place(),
                    phrase(u"The installer of %1 has no key %2 here, and %3.%4", m_release.toString(),
                           quoted(toText(written)), m_refusesUnknownKeys ? "refuses the file" : "ignores it",
                           adviceOnUnknownKey(written, object)))
                .withFix(renameKeyFix(parent.value(), written, nearest)));
    }

    Rule m_rule;
    Version m_release;
    bool m_refusesUnknownKeys;
    DecodedConfig &m_result;
};

} // namespace

Rule refusalRule(ConfigFile file)
{
    return file == ConfigFile::InstallConfig ? Rule::InstallConfigInvalid : Rule::AgentConfigInvalid;
}

DecodedConfig decode(const Field &written, ConfigFile file, Version release)
{
    DecodedConfig result;
    if (!written->isMap())
        return result;
    result.config = written.holding(Decoder(file, release, result).read(written, rootKey(file)));
    if (file == ConfigFile::InstallConfig)
        result.config = withDefaults(withOldSpellingsConverted(result.config, release, result.findings));
    return result;
}

} // namespace slipway::installer
