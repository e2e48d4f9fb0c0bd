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

QString remedyForKey(const QByteArray &key, const Shape &parent, const Shape *grandparent)
{
    if (const Shape *later = parent.field(key))
        return phrase(u"Raise ignition.version to %1.0, or remove it.", later->since.toString());
    if (const auto *foreign = std::ranges::find(foreignKeys, QByteArrayView(key), &ForeignKey::key);
        foreign != foreignKeys.end())
        return foreign->remedy.toString();
    if (grandparent && grandparent->field(key))
        return phrase(u"Indent it less, so that it stands beside %1.", parent.name);
    QStringList names;
    for (const Shape &sibling : parent.fields) {
        if (sibling.type == Shape::Type::Object && sibling.field(key))
            return phrase(u"Put it under %1.", sibling.name);
        names.append(toText(sibling.name));
    }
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
            const Finding unknown(Rule::IgnitionUnknownKey, member.place(),
                                  phrase(u"Ignition %1 has no key %2 here, so it is dropped without an error. %3",
                                         version.toString(), quoted(toText(key)), remedyForKey(key, shape, parent)));
            const QString nearest = known ? QString() : nearestKey(key, shape, version);
            findings.append(unknown.withFix(renameKeyFix(object.value(), key, nearest)));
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
