#include "machineconfig/draftdefaults.h"

#include "document/jsonwriter.h"
#include "machineconfig/generators/kubeletconf.h"

#include <QRegularExpression>

#include <algorithm>

namespace slipway {
namespace {

/// Reads one draft, and gathers what is wrong with it.
struct DraftReader {
    Findings faults;

    void refuse(const Place &place, const QString &message)
    {
        faults.append({Rule::DraftDefaultInvalid, place, u"This draft is left out. "_s + message});
    }

    bool hasType(const Field &field, Value::Type type)
    {
        if (field->isSet() && field->type() != type)
            refuse(field.place(), wrongTypeMessage(field, type));
        return field->type() == type;
    }

    std::optional<Version> release(const Field &field)
    {
        for (const Version version : coveredReleases()) {
            // Without quotes, 4.20 is the number 4.2.
            if (field->isNumber() ? field->toDouble() == version.toString().toDouble()
                                  : field->toString() == version.toString())
                return version;
        }
        refuse(field.place(), phrase(u"Give it the release %1.", alternatives(coveredReleaseNames())));
        return std::nullopt;
    }

    QStringList roles(const Field &field, const Release &release)
    {
        if (!hasType(field, Value::Type::List) || field->isZero())
            return {u"master"_s, u"worker"_s};
        const QStringList &known = release.machines().templateRoles;
        for (const Field &role : field.items()) {
            if (!known.contains(role->toString()))
                refuse(role.place(),
                       phrase(u"No template has the role %1. Use %2; custom pools follow worker.",
                              toCompactJson(role.value()), alternatives(known)));
        }
        return field->toStrings();
    }

    QList<DraftDefault::Setting> settings(const Field &kubelet, const Release &release)
    {
        if (!kubelet->isMap() || kubelet->isZero()) {
            refuse(kubelet.place(), u"List the fields of kubelet.conf that it changes under kubelet."_s);
            return {};
        }
        Findings aboutFields;
        const Value decoded = decodeKubeletConf(kubelet, release, aboutFields);
        for (const Finding &finding : std::as_const(aboutFields)) {
            refuse(finding.place,
                   finding.rule == Rule::KubeletConfigUnknownField
                       ? phrase(u"The kubelet of %1 has no such field. Check its spelling.", release.version.toString())
                       : finding.message);
        }
        QList<DraftDefault::Setting> settings;
        for (const Field &member : kubelet.members()) {
            if (const KubeletType *type = release.machines().kubeletType.field(member.key()))
                settings.append({type->name, decoded[type->name], member.place()});
        }
        return settings;
    }

    std::optional<DraftPin> pin(const Field &field)
    {
        static const QRegularExpression namePart(uR"(\A[a-z0-9](?:[a-z0-9.-]{0,98}[a-z0-9])?\z)"_s);
        if (!hasType(field, Value::Type::Map))
            return std::nullopt;
        const auto flag = [&](const char *key) {
            return hasType(field[key], Value::Type::Bool) && field[key]->toBool();
        };
        DraftPin pin{.isRequired = flag("required"), .isHonoured = flag("honoured")};
        if (const Field name = field["name"]; name->isSet()) {
            pin.name = name->toString();
            if (!namePart.match(pin.name).hasMatch())
                refuse(name.place(), u"Give the pin a name of small letters, digits and dashes."_s);
        }
        return pin;
    }

    DraftDefault draft(const Field &field)
    {
        const std::optional<Version> version = release(field["release"]);
        if (!version)
            return {};
        const Release facts{releaseFacts(*version)};
        return {field.place(), *version, roles(field["roles"], facts), settings(field["kubelet"], facts),
                pin(field["pin"])};
    }
};

} // namespace

QList<DraftDefault> DraftDefaults::inForceAt(Version release) const
{
    QList<DraftDefault> inForce = drafts;
    inForce.removeIf([&](const DraftDefault &draft) { return draft.release > release; });
    return inForce;
}

DraftDefaults readDraftDefaults(const ClusterReader &cluster)
{
    const Field list = cluster.setting("draftDefaults");
    DraftDefaults result;
    if (list->isSet() && !list->isList())
        result.findings.append({Rule::DraftDefaultInvalid, list.place(), wrongTypeMessage(list, Value::Type::List)});
    for (const Field &field : list.items()) {
        DraftReader reader;
        const DraftDefault draft = reader.draft(field);
        if (reader.faults.isEmpty())
            result.drafts.append(draft);
        result.findings += reader.faults;
    }
    std::ranges::stable_sort(result.drafts, {}, &DraftDefault::release);
    return result;
}

QStringList assumptionsOfDrafts(const ClusterReader &cluster, Version release)
{
    QStringList assumptions;
    for (const DraftDefault &draft : readDraftDefaults(cluster).inForceAt(release)) {
        QStringList keys;
        for (const DraftDefault::Setting &setting : draft.kubelet)
            keys.append(toText(setting.key));
        assumptions.append(phrase(u"A draft in slipway.yaml sets the default of %1 from %2 on.", listed(keys),
                                  draft.release.toString()));
        if (draft.pin && draft.pin->isHonoured)
            assumptions.append(phrase(u"The draft honours 50-POOL-%1: it is merged as if its name began with 99. No "
                                      u"real release does that.",
                                      draft.pin->name));
    }
    return assumptions;
}

} // namespace slipway
