#include "export/installersfiles.h"

#include "document/encoding.h"
#include "document/yamlwriter.h"
#include "installer/facts.h"
#include "installer/installconfig.h"
#include "secrets/masking.h"

#include <QRegularExpression>

#include <algorithm>

namespace slipway {
namespace {

/// A slip in the key leaves the value as secret as it was.
bool namesCredential(const PathStep &step)
{
    const QString key = toText(step.key);
    return isCredentialKey(key) || !nearestName(key, {u"password"_s, u"pullSecret"_s}).isEmpty();
}

Value replacementOf(const Value &value, const FieldPath &path)
{
    // A password may hold any sign, so all up to the last @ goes. In a URL, a user alone may be a token.
    static const QRegularExpression userAndPassword(
        uR"(\A(\s*+\w[\w+.-]*+://)?(?:[^\s:/]*+:(?!//).*|(?(1)[^\s/]+|(?!)))@(?!sha\d++:))"_s);
    static const QRegularExpression variable(uR"(\A\$\{\w++\}\z)"_s);
    if (variable.match(value.toString()).hasMatch())
        return value;
    if (!value.isZero() && !value.isBool() && !path.isEmpty() && namesCredential(path.last()))
        return path.size() == 1 ? "<pull secret>" : "<password>";
    if (!value.isString())
        return value;
    const QString text = value.toString();
    if (QString(text).remove(userAndPassword) != text)
        return QString(text).replace(userAndPassword, u"\\1USER:PASSWORD@"_s);
    return text.contains(u"PRIVATE KEY") || holdsSecretDocument(text) ? Value("<secret>") : value;
}

Value withoutCredentialsBelow(const Value &value, const FieldPath &path, QStringList &replaced)
{
    if (const Value replacement = replacementOf(value, path); !replacement.isSharedWith(value)) {
        replaced.append(pathToText(path));
        return replacement;
    }
    Value::Items items = value.items();
    for (qsizetype index = 0; index < items.size(); ++index)
        items[index] = withoutCredentialsBelow(items.at(index), path + FieldPath{index}, replaced);
    Value::Members members = value.members();
    for (auto &[key, member] : members)
        member = withoutCredentialsBelow(member, path + FieldPath{key}, replaced);
    if (value.isMap())
        return Value::map(members);
    return value.isList() ? Value::list(items) : value;
}

/// The fields that are placeholders in the workspace already.
QStringList unfilledIn(const ManifestFile &file, const Cluster &cluster)
{
    QStringList paths;
    if (file.role == ManifestFile::Role::InstallConfig) {
        const Field &config = cluster.installConfig;
        if (installer::isUnfilledSecret(config["pullSecret"].value()))
            paths.append(u"pullSecret"_s);
        if (const Value key = config["sshKey"].value();
            installer::isUnfilledSecret(key) && !key.utf8().contains(" AAAA"))
            paths.append(u"sshKey"_s);
    }
    for (const Field &field : installer::placeholdersIn(file.document))
        paths.append(pathToText(field.path()));
    return paths;
}

/// Gives the fields that lost their credentials on the way.
QStringList addInstallersFile(const ManifestFile &file, const QString &name, const QStringList &unfilled,
                              const ExportOptions &options, ExportPlan &plan)
{
    QStringList replaced;
    const Value cleaned = withoutInstallCredentials(file.document.value(), replaced);
    const QByteArray text = decoded(file.source.bytes);
    const bool isSecret = !replaced.isEmpty() || holdsSecrets(text);
    if (options.includesSecrets || !isSecret) {
        plan.files.append({name, text, isSecret});
        return {};
    }
    // Written anew, since a comment or an anchor may hold a credential too. The user is about to put them back in.
    plan.files.append({name, toOrderedYaml(cleaned), true});
    const QSet<QString> known(unfilled.begin(), unfilled.end());
    replaced.removeIf([&](const QString &path) { return known.contains(path); });
    if (!replaced.isEmpty())
        plan.findings.append({Rule::ExportSecretOmitted, file.document.place(),
                              phrase(u"The exported %1 has a placeholder for %2. Fill that in, or export with "
                                     u"--include-secrets.",
                                     name, listed(replaced, 4))});
    return replaced;
}

Findings warnOfWhatStaysBehind(const ManifestFile &file, const Cluster &cluster)
{
    if (cluster.sources->unsaved.contains(file.source.path))
        return {{Rule::ExportConfigNotWritten, file.document.place(),
                 u"This file has unsaved edits, and the export does not hold it. Save it, or export it too."_s}};
    const Field set = cluster.installConfig["featureSet"];
    if (file.role != ManifestFile::Role::InstallConfig || set->isZero())
        return {};
    return {{Rule::ExportConfigNotWritten, set.place(),
             u"This chooses the gates, and no exported file holds them. Install from this very file, or export it "
             "with --with-config."_s}};
}

} // namespace

Blanks planInstallersFiles(const Cluster &cluster, const Install &install, const ExportOptions &options,
                           ExportPlan &plan)
{
    const qsizetype count = std::ranges::count(cluster.files, ManifestFile::Role::InstallConfig, &ManifestFile::role);
    if (options.writesInstallConfig && (count != 1 || (install.isAgentBased && !install.agentConfig))) {
        plan.findings.append({Rule::ExportConfigMissing,
                              {},
                              count == 1 ? u"The agent-config.yaml beside install-config.yaml was not read. Export "
                                           "from their folder."_s
                                         : phrase(u"The export is to hold install-config.yaml, and the workspace has "
                                                  u"%1. Give it one, or export without it.",
                                                  count == 0 ? u"none"_s : toText(count))});
        return {};
    }
    Blanks blanks;
    for (const auto &[file, name] : {std::pair(install.installConfig, installer::installConfigName.toString()),
                                     std::pair(install.agentConfig, installer::agentConfigName.toString())}) {
        if (!file)
            continue;
        QStringList fields = unfilledIn(*file, cluster);
        if (options.writesInstallConfig)
            fields = addInstallersFile(*file, name, fields, options, plan) + fields;
        else
            plan.findings += warnOfWhatStaysBehind(*file, cluster);
        if (!fields.isEmpty())
            blanks.insert(name, fields);
    }
    return blanks;
}

bool isInstallersFile(const QString &path)
{
    return path == installer::installConfigName || path == installer::agentConfigName;
}

Value withoutInstallCredentials(const Value &document, QStringList &replaced)
{
    return withoutCredentialsBelow(document, {}, replaced);
}

} // namespace slipway
