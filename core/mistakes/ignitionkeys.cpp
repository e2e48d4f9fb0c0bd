#include "document/fix.h"
#include "ignition/shape.h"
#include "mistakes/checks.h"

#include <algorithm>
#include <array>

namespace slipway {
namespace {

struct ForeignKey {
    QByteArrayView key;
    QStringView remedy;
};

constexpr std::array foreignKeys{
    ForeignKey{"inline", u"It is Butane's: write source with a data URL, or make this a .bu file."},
    ForeignKey{"local", u"It is Butane's: write source with a data URL, or make this a .bu file."},
    ForeignKey{"ssh_authorized_keys", u"It is Butane's: write sshAuthorizedKeys."},
    ForeignKey{"filesystem", u"It belongs to Ignition 2: remove it."},
    ForeignKey{"networkd", u"It belongs to Ignition 2: remove it."},
    ForeignKey{"enable", u"It belongs to Ignition 2: write enabled."},
};

/// The mapping one level up or down that has such a key. Empty if there is none.
FieldPath homeOfKey(const Field &member, const Shape &parent, const Shape *grandparent)
{
    static const QByteArrayList ofSpec{"baseOSExtensionsContainerImage", "extensions", "fips", "kernelType",
                                       "osImageURL"};
    const QByteArray key = member.key();
    const FieldPath here = member.path().first(member.path().size() - 1);
    const bool isListOfArguments = key == "kernelArguments" && member->isList();
    if (grandparent ? grandparent->field(key) != nullptr : ofSpec.contains(key) || isListOfArguments)
        return here.first(here.size() - (here.last().isKey() ? 1 : 2));
    for (const Shape &sibling : parent.fields) {
        if (sibling.type == Shape::Type::Object && sibling.field(key))
            return here + FieldPath{QByteArrayView(sibling.name).toByteArray()};
    }
    return {};
}

QString remedyForKey(const QByteArray &key, const Shape &parent)
{
    if (const Shape *later = parent.field(key))
        return phrase(u"Raise ignition.version to %1.0, or remove it.", later->since.toString());
    if (const auto *foreign = std::ranges::find(foreignKeys, QByteArrayView(key), &ForeignKey::key);
        foreign != foreignKeys.end())
        return foreign->remedy.toString();
    QStringList names;
    for (const Shape &sibling : parent.fields)
        names.append(toText(sibling.name));
    const QString guess = didYouMean(toText(key), names).trimmed();
    return guess.isEmpty() ? u"Remove it, or check its indentation."_s : guess;
}

QString nearestKey(const QByteArray &key, const Shape &shape, Version version)
{
    QStringList names;
    for (const Shape &field : shape.fields) {
        if (field.since <= version)
            names.append(toText(field.name));
    }
    return nearestName(toText(key), names);
}

void checkKeysOf(const Field &object, const Shape &shape, const Shape *parent, Version version, Findings &findings)
{
    for (const Field &member : object.members()) {
        const QByteArray key = member.key();
        const Shape *known = shape.field(key);
        if (!known || known->since > version) {
            const FieldPath home = known && !member->isList() ? FieldPath() : homeOfKey(member, shape, parent);
            const QString remedy =
                home.isEmpty() ? remedyForKey(key, shape) : phrase(u"Move it directly under %1.", pathToText(home));
            const Finding unknown(Rule::IgnitionUnknownKey, member.place(),
                                  phrase(u"Ignition %1 has no key %2 here, so it is dropped without an error. %3",
                                         version.toString(), quoted(toText(key)), remedy));
            const QString nearest = known ? QString() : nearestKey(key, shape, version);
            findings.append(unknown.withFix(home.isEmpty() ? renameKeyFix(object.value(), key, nearest)
                                                           : makeFix(Fix::MoveKey{member.path(), home})));
            continue;
        }
        if (known->name != key) {
            const Finding miscased(Rule::IgnitionUnknownKey, member.place(),
                                   phrase(u"%1 works only because the operator ignores case. Write %2.",
                                          quoted(toText(key)), known->name));
            findings.append(miscased.withFix(renameKeyFix(object.value(), key, toText(known->name))));
        }
        if (known->type == Shape::Type::Object)
            checkKeysOf(member, *known, &shape, version, findings);
        for (const Field &item : known->type == Shape::Type::Objects ? member.items() : QList<Field>())
            checkKeysOf(item, *known, &shape, version, findings);
    }
}

} // namespace

Findings checkIgnitionKeys(const Field &config, Version version)
{
    Findings findings;
    checkKeysOf(config, spec3Shape(), nullptr, version, findings);
    return findings;
}

} // namespace slipway
