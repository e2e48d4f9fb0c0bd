#include "ignition/unitfile.h"
#include "mistakes/checks.h"

namespace slipway {
namespace {

void checkSections(const Field &contents, const QString &unit, Findings &findings)
{
    const QString type = unit.section(u'.', -1);
    const QStringList known{u"Unit"_s, type.left(1).toUpper() + type.mid(1), u"Install"_s};
    for (const UnitSection &section : parseUnitFile(contents->utf8()).value_or(QList<UnitSection>())) {
        if (known.contains(section.name) || section.name.startsWith(u"X-"))
            continue;
        const QString nearest = nearestName(section.name, known);
        findings.append({Rule::UnitUnknownSection, contents.place(),
                         phrase(u"systemd ignores the section [%1] of %2, with all its options. Use %3.", section.name,
                                unit, nearest.isEmpty() ? alternatives(known) : nearest)});
    }
}

} // namespace

Findings checkNodeUnits(const Field &config)
{
    Findings findings;
    for (const Field &unit : config["systemd"]["units"].items()) {
        const QString name = unit["name"]->toString();
        // Which sections are right depends on the type, and a name without one is an error of its own.
        if (!isUnitName(name))
            continue;
        const Field contents = unit["contents"];
        if ((unit["enabled"]->toBool() || unit["enable"]->toBool()) && lacksInstallSection(contents->utf8())) {
            findings.append({Rule::IgnitionUnitNoInstall, contents.place(),
                             phrase(u"%1 is enabled but has no [Install] section, so nothing starts it. Add one, such "
                                    u"as with WantedBy=multi-user.target.",
                                    name)});
        }
        checkSections(contents, name, findings);
        for (const Field &dropIn : unit["dropins"].items())
            checkSections(dropIn["contents"], name, findings);
    }
    return findings;
}

} // namespace slipway
