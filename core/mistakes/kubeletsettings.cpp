#include "document/fix.h"
#include "kube/quantity.h"
#include "machineconfig/generators/kubeletconf.h"
#include "mistakes/checks.h"

namespace slipway {
namespace {

void checkKeyCase(const Field &field, const KubeletType &type, Findings &findings)
{
    using enum KubeletType::Base;
    for (const Field &entry : type.base == List || type.base == Map ? field.items() + field.members() : QList<Field>())
        checkKeyCase(entry, type.parts.front(), findings);
    for (const Field &member : type.base == Object ? field.members() : QList<Field>()) {
        const KubeletType *known = type.field(member.key());
        if (!known)
            continue;
        if (known->name != member.key()) {
            const Finding miscased(Rule::KubeletConfigFieldCase, member.place(),
                                   phrase(u"%1 works only because the operator ignores case. Write %2.",
                                          quoted(toText(member.key())), known->name));
            findings.append(miscased.withFix(renameKeyFix(field.value(), member.key(), toText(known->name))));
        }
        checkKeyCase(member, *known, findings);
    }
}

} // namespace

Findings checkKubeletSettings(const Object &kubeletConfig, const Release &release)
{
    const Field written = kubeletConfig.spec()["kubeletConfig"];
    Findings findings;
    checkKeyCase(written, release.machines().kubeletType, findings);

    Findings reportedByRendering;
    const Field settings = written.holding(decodeKubeletConf(written, release, reportedByRendering));
    for (const Field &amount : settings["systemReserved"].members() + settings["kubeReserved"].members()) {
        const auto quantity = Quantity::of(amount.value());
        if (!amount->isZero() && (!quantity || quantity->isNegative())) {
            findings.append({Rule::KubeletReservationInvalid, amount.place(),
                             phrase(u"%1 is %2, so the kubelet will not start. Reserve an amount such as 500m or 1Gi.",
                                    quoted(amount->toString()), quantity ? "negative" : "not a quantity")});
        }
    }
    return findings;
}

} // namespace slipway
