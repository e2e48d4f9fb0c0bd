// Follows openshift/machine-config-operator, pkg/controller/common/helpers.go.
#include "ignition/config.h"

#include "document/fix.h"
#include "finding/phrase.h"
#include "ignition/checks.h"
#include "ignition/shape.h"
#include "ignition/spec2.h"

#include <algorithm>
#include <array>

namespace slipway {
namespace {

constexpr qint64 permissionBits = 0777;
constexpr Version firstSpecWithSpecialBits{3, 4};

Field memberInAnyCase(const Field &parent, QByteArrayView key)
{
    for (const auto &member : parent->members()) {
        if (member.key.compare(key, Qt::CaseInsensitive) == 0)
            return parent[member.key];
    }
    return parent[key];
}

QString modeAdvice(qint64 mode)
{
    if (isLikelyMeantAsOctal(mode))
        return phrase(u"Without a leading zero a mode is decimal: write 0%1.", mode);
    return u"Use a mode of at most 0777."_s;
}

/// Masks or refuses the bits above 0777 in the list `nodes`.
Value withAllowedModes(const Field &nodes, bool isMasked, Findings &findings)
{
    Value::Items items;
    for (const Field &node : nodes.items()) {
        const Field mode = node["mode"];
        const qint64 bits = mode->toInteger();
        items.append(node.value());
        if (bits <= permissionBits)
            continue;
        const QString cause = phrase(u"The mode %1 of %2 is %3 in octal", bits, node["path"]->utf8(), octalMode(bits));
        if (isMasked) {
            items.last() = node->with("mode", Value(bits & permissionBits, mode->position()));
            findings.append(Finding(Rule::MachineConfigModeMasked, mode.place(),
                                    phrase(u"%1, and the node gets %2. %3", cause, octalMode(bits & permissionBits),
                                           modeAdvice(bits)))
                                .withFix(octalModeFix(bits)));
        } else if (nodes.key() == "files") {
            findings.append(Finding(Rule::MachineConfigFileMode, mode.place(),
                                    phrase(u"%1, which the operator refuses. %2", cause, modeAdvice(bits)))
                                .withFix(octalModeFix(bits)));
        }
    }
    return unlessZero(Value::list(items, nodes->position()));
}

} // namespace

IgnitionConfig readIgnition(const Field &config, const IgnitionSupport &support)
{
    const Field versionField = ignitionVersionIn(config);
    if (!support.acceptedVersions.contains(versionField->toString())) {
        const QString cause = versionField->isString()
            ? phrase(u"This release does not read Ignition %1", quoted(versionField->toString()))
            : u"ignition.version is missing, or is not three numbers"_s;
        return {.findings = {{Rule::MachineConfigIgnitionVersion, versionField.place(),
                              phrase(u"%1. Use a version such as 3.2.0; the newest here is %2.", cause,
                                     support.acceptedVersions.last())}}};
    }

    const Version version = *leadingVersion(versionField->toString());
    const bool isSpec2 = version.major == 2;
    Findings findings;
    Value decoded = decodeAs(isSpec2 ? spec2Shape() : spec3Shape(), version, config, findings);
    if (isSpec2 && findings.isEmpty())
        decoded = convertSpec2(config.holding(decoded), version, findings);
    if (findings.isEmpty())
        findings = checkIgnition(config.holding(decoded), version);
    if (!findings.isEmpty())
        return {.findings = findings};

    const bool isMasked = support.masksOldModes && version < firstSpecWithSpecialBits;
    const Field storage = config.holding(decoded)["storage"];
    decoded =
        withValueAt(decoded, {"storage", "directories"}, withAllowedModes(storage["directories"], isMasked, findings));
    decoded =
        withValueAt(decoded, {"storage", "files"}, withAllowedModes(storage["files"], isMasked && !isSpec2, findings));
    decoded = withValueAt(decoded, {"ignition", "version"}, support.acceptedVersions.last());
    return {hasErrors(findings) ? Value() : decoded, findings};
}

Field ignitionVersionIn(const Field &config)
{
    return memberInAnyCase(memberInAnyCase(config, "ignition"), "version");
}

bool isLikelyMeantAsOctal(qint64 mode)
{
    constexpr std::array usual{400, 440, 444, 500, 550, 555, 600, 640, 644,
                               660, 664, 666, 700, 750, 755, 770, 775, 777};
    return std::ranges::contains(usual, mode);
}

FixPtr octalModeFix(qint64 mode)
{
    return isLikelyMeantAsOctal(mode) ? makeFix(Fix::WriteAsOctal{QString::number(mode)}) : nullptr;
}

QString octalMode(qint64 mode)
{
    return u'0' + QString::number(mode, 8).rightJustified(3, u'0');
}

} // namespace slipway
