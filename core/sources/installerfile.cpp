#include "sources/installerfile.h"

#include "finding/phrase.h"
#include "installer/generated.h"

namespace slipway {
namespace {

/// What `oc` lets pass, and the installer does not.
Findings faultsOfInstallerText(const QString &path, const ParsedText &parsed, Rule rule)
{
    const ParsedDocument document = parsed.documents.value(0);
    Findings faults;
    if (!document.root.isMap() && !hasErrors(parsed.findings))
        faults.append({rule,
                       {.file = path, .position = {1, 1}, .field = u"apiVersion"_s},
                       u"The installer finds no mapping of keys in this file. Start it with apiVersion."_s});
    for (Finding warning : document.warnings) {
        warning.place.file = path;
        if (warning.rule == Rule::YamlIgnoredText)
            faults.append(warning);
        if (warning.rule != Rule::YamlDuplicateKey)
            continue;
        faults.append({rule, warning.place, u"The installer refuses a key that is set twice. Remove one."_s});
        faults.last().setRelated(warning.related());
    }
    return faults;
}

InstallerFile::Reading readAsInstaller(const Field &written, installer::ConfigFile file, Version release)
{
    InstallerFile::Reading reading{installer::decode(written, file, release)};
    if (file != installer::ConfigFile::InstallConfig)
        return reading;
    for (const installer::GeneratedManifest &made : installer::nodeManifestsOf(reading.decoded.config, release))
        reading.generated.append(
            {std::make_shared<const Object>(made.manifest, made.cause.file, Object::Origin::Installer, made.cause),
             made.isSkippedByAgent});
    return reading;
}

} // namespace

InstallerFile::InstallerFile(const QString &path, const ParsedText &parsed, installer::ConfigFile file)
{
    const Field written(parsed.documents.value(0).root, path, {});
    const Findings faults = faultsOfInstallerText(path, parsed, installer::refusalRule(file));
    for (const Version release : installer::knownReleases()) {
        m_readings.insert(release, Lazy<Reading>([=] {
                              Reading reading = readAsInstaller(written, file, release);
                              reading.decoded.findings = faults + reading.decoded.findings;
                              return reading;
                          }));
    }
}

InstallerFile::Reading InstallerFile::readBy(std::optional<Version> release) const
{
    const auto later = release ? m_readings.upperBound(*release) : m_readings.end();
    return (later == m_readings.begin() ? later : std::prev(later))->get();
}

} // namespace slipway
