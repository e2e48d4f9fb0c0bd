#include "fuzz/targets.h"

#include "document/reader.h"
#include "document/yamlwriter.h"
#include "export/installersfiles.h"
#include "installer/generated.h"
#include "review/installchecks.h"

namespace slipway::fuzz {

Result<void> checkInstallerFiles(const QByteArray &input)
{
    using installer::ConfigFile;
    const Value::Items documents = parseAllDocuments(input);
    const Version release = coveredReleases().at(input.size() % coveredReleases().size());
    const Field written(documents.value(0), u"install-config.yaml"_s, {});
    const installer::InstallFiles files{
        .installConfig = installer::decode(written, ConfigFile::InstallConfig, release),
        .agentConfig =
            installer::decode({documents.value(1), u"agent-config.yaml"_s, {}}, ConfigFile::AgentConfig, release),
        .isAgentBased = documents.size() > 1};
    for (const Finding &finding : checkWithGates(files, releaseFacts(release))) {
        // The path of an empty key is empty too.
        if (finding.place.file.isEmpty() || (finding.place.field.isEmpty() && !finding.place.position.isKnown()))
            return failure(u"this finding has no place: %1", finding.message);
    }

    const Field &config = files.installConfig.config;
    for (const auto &made :
         installer::nodeManifestsOf(config, release) + installer::operatorManifestsOf(config, release, true)) {
        if (made.cause.file.isEmpty())
            return failure(u"a generated %1 has no cause", made.manifest["kind"].utf8());
    }

    QStringList replaced;
    const Value exported = withoutInstallCredentials(written.value(), replaced);
    if (withoutInstallCredentials(exported, replaced) != exported)
        return failure(u"a credential is left after they were replaced");
    return {};
}

} // namespace slipway::fuzz
