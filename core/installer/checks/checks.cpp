#include "installer/checks/checker.h"

#include <array>
#include <set>

namespace slipway::installer {
namespace {

/// Whether a platform's block sets any of these keys, which have blanks between them.
Field firstSetIn(const Field &block, const QByteArray &keys)
{
    for (const QByteArray &key : keys.split(' ')) {
        if (!block[key]->isZero())
            return block[key];
    }
    return {};
}

QList<Field> uncheckedInInstallConfig(const Field &config)
{
    const Field platform = platformOf(config);
    const QByteArray name = platform.key();
    QList<Field> fields{config["pki"]};
    if (QByteArrayList{"ibmcloud", "nutanix", "openstack", "ovirt", "powervc", "powervs"}.contains(name))
        fields.append(platform);
    const bool checksMachines = name != "azure" && name != "gcp";
    if (!checksMachines)
        fields.append(firstSetIn(platform,
                                 "customerManagedKey defaultMachinePlatform dns endpoint serviceEndpoints subnets "
                                 "userLabels userTags"));
    for (const Field &pool : poolsOf(config)) {
        const Field machines = pool["platform"][name];
        fields.append(checksMachines ? firstSetIn(machines, "cpuOptions hostPlacement") : machines);
    }
    return fields;
}

/// The installer takes such a text as it is, and fails when it first uses it.
void warnOfPlaceholders(ConfigChecker &checker, const Field &config)
{
    std::set<Position> refused;
    for (const Finding &finding : errorsOf(checker.findings))
        refused.insert(finding.place.position);
    QList<Field> fields = placeholdersIn(config);
    fields.removeIf([&](const Field &field) { return refused.contains(field->position()); });
    if (!fields.isEmpty())
        checker.warn(Rule::InstallConfigUnfilled, fields.first(),
                     fields.size() == 1 ? u"This is a placeholder. Fill it in in the copy that you install from."_s
                                        : phrase(u"This and %1 are placeholders. Fill them in in the copy that you "
                                                 u"install from.",
                                                 counted(fields.size() - 1, u"more value")));
}

} // namespace

Findings checkInstallFiles(const InstallFiles &files)
{
    static constexpr std::array installConfigChecks{
        checkGeneral,         checkNetworking,   checkStack,       checkVips,      checkPools,   checkCredentials,
        checkProxyAndMirrors, checkCapabilities, checkGatedFields, checkBareMetal, checkVSphere, checkAws,
        checkAzureAndGcp,     checkAgentInstall,
    };
    ConfigChecker install(files, ConfigFile::InstallConfig);
    if (files.installConfig.config->exists()) {
        for (const auto check : installConfigChecks)
            check(install);
    }
    ConfigChecker agent(files, ConfigFile::AgentConfig);
    if (files.agentConfig.config->exists())
        checkAgentConfig(agent);
    warnOfPlaceholders(install, files.installConfig.config);
    warnOfPlaceholders(agent, files.agentConfig.config);
    return install.findings + agent.findings;
}

Field firstUncheckedField(const Field &config, ConfigFile file)
{
    const bool isAgents = file == ConfigFile::AgentConfig;
    QList<Field> fields = isAgents ? QList<Field>() : uncheckedInInstallConfig(config);
    for (const Field &host : (isAgents ? config : config["platform"]["baremetal"])["hosts"].items())
        fields.append(host["networkConfig"]);
    fields.removeIf([](const Field &field) { return field->isZero(); });
    return fields.value(0);
}

} // namespace slipway::installer
