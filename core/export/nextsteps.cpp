#include "export/nextsteps.h"

#include "host/disk.h"
#include "installer/facts.h"
#include "installer/installconfig.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace slipway {
namespace {

/// The path as one word of a shell command, which no program takes for an option.
QString shellWord(QString path)
{
    static const QRegularExpression plain(uR"(\A[\w./+@:-]+\z)"_s);
    if (path.startsWith(u'-'))
        path.prepend(u"./"_s);
    return plain.match(path).hasMatch() ? path : u'\'' + path.replace(u'\'', u"'\\''"_s) + u'\'';
}

bool plansBelow(const ExportPlan &plan, QStringView prefix)
{
    return std::ranges::any_of(plan.files, [&](const FileToWrite &file) { return file.path.startsWith(prefix); });
}

class InstallSteps
{
public:
    InstallSteps(const Review &review, const Install &install, const ExportOptions &options, const ExportPlan &plan)
        : m_review(review)
        , m_install(install)
        , m_options(options)
        , m_plan(plan)
        , m_folder(QDir::cleanPath(options.folder))
        , m_work((m_folder.endsWith(u'.') ? QDir(m_folder).absolutePath() : m_folder) + u"-install"_s)
    {
    }

    QList<NextStep> all(const Blanks &blanks)
    {
        if (!m_install.isAgentBased
            && inspect(joinPath(m_folder, u".openshift_install_state.json"_s)).type == EntryType::File
            && inspect(joinPath(m_folder, u"manifests"_s)).type == EntryType::Folder) {
            m_work = m_folder;
            m_steps.append({phrase(u"The installer has made this folder's manifests already. They must come from %1.",
                                   m_install.installConfig ? m_install.installConfig->source.path
                                                           : u"the install-config.yaml that you mean to use"_s)});
            if (plansBelow(m_plan, installConfigPatchName))
                m_steps.append({phrase(u"If that file lacked what %1 holds, merge it in and start again.",
                                       installConfigPatchName)});
            if (m_options.writesInstallConfig)
                m_steps.append({u"Move install-config.yaml out of it, or the installer starts again from that."_s});
            addLastStep();
            return m_steps;
        }
        addConfigSteps(blanks);
        if (!m_install.isAgentBased)
            addInstaller(phrase(u"Let the installer of %1 write its manifests.", m_review.release.version.toString()),
                         u"create manifests");
        addManifestStep();
        addLastStep();
        return m_steps;
    }

private:
    void addInstaller(const QString &text, QStringView arguments)
    {
        m_steps.append({text, phrase(u"openshift-install %1 --dir %2", arguments, shellWord(m_work))});
    }

    void addConfigSteps(const Blanks &blanks)
    {
        QStringList copies;
        const auto copy = [&](const ManifestFilePtr &file, QStringView name) {
            if (!file)
                return;
            const QString source =
                m_options.writesInstallConfig ? joinPath(m_folder, name.toString()) : file->source.path;
            copies.append(phrase(u"cp %1 %2", shellWord(source), shellWord(joinPath(m_work, name.toString()))));
        };
        copy(m_install.installConfig, installer::installConfigName);
        copy(m_install.agentConfig, installer::agentConfigName);
        QString which = u"an install-config.yaml of your own, which Slipway has not checked"_s;
        if (m_install.installConfig)
            which = m_options.writesInstallConfig
                ? u"the install-config.yaml of this export"_s
                : u"the workspace's install-config.yaml, which is not in this export"_s;
        m_steps.append({phrase(u"Use %1. The installer deletes what it reads, so copy %2 into a new folder.", which,
                               m_install.isAgentBased ? "it and agent-config.yaml" : "it"),
                        (QStringList{u"mkdir "_s + shellWord(m_work)} + copies).join(u'\n')});
        for (const auto &[name, fields] : blanks.asKeyValueRange())
            m_steps.append({phrase(u"In %1, fill in %2.", joinPath(m_work, name), listed(fields, 12))});
        if (plansBelow(m_plan, installConfigPatchName))
            m_steps.append({phrase(u"Set the keys of %1 in %2.", joinPath(m_folder, installConfigPatchName.toString()),
                                   joinPath(m_work, installer::installConfigName.toString()))});
    }

    void addManifestStep()
    {
        QStringList folders;
        for (const QString &name : {u"manifests"_s, u"openshift"_s}) {
            if (plansBelow(m_plan, name + u'/'))
                folders.append(shellWord(joinPath(m_folder, name)));
        }
        if (!folders.isEmpty())
            m_steps.append(
                {u"Add the exported manifests."_s, phrase(u"cp -R %1 %2", folders.join(u' '), shellWord(m_work))});
    }

    void addLastStep()
    {
        const Field &config = m_review.cluster->installConfig;
        const QByteArray platform = installer::platformOf(config).key();
        if (m_install.isAgentBased) {
            addInstaller(phrase(u"Make the image with the installer of %1, and boot each host from it.",
                                m_review.release.version.toString()),
                         u"agent create image");
            addInstaller(u"Wait for the cluster."_s, u"agent wait-for install-complete");
        } else if (config["bootstrapInPlace"]->exists()) {
            addInstaller(u"Make the Ignition config, and boot the node with it."_s,
                         u"create single-node-ignition-config");
        } else if (platform == "none" || platform == "external") {
            addInstaller(u"Make the Ignition configs, and boot each machine with its own."_s,
                         u"create ignition-configs");
        } else {
            addInstaller(u"Install."_s, u"create cluster");
        }
    }

    const Review &m_review;
    const Install &m_install;
    const ExportOptions &m_options;
    const ExportPlan &m_plan;
    QString m_folder;
    QString m_work; ///< Where the installer runs.
    QList<NextStep> m_steps;
};

} // namespace

QList<NextStep> stepsToInstall(const Review &review, const Install &install, const Blanks &blanks,
                               const ExportOptions &options, const ExportPlan &plan)
{
    return InstallSteps(review, install, options, plan).all(blanks);
}

QList<NextStep> stepsToApply(const ExportOptions &options, const ExportPlan &plan)
{
    if (options.target == ExportTarget::Payload)
        return {{phrase(u"%1 has what \"make update\" generates in openshift/api. Make the same change in its "
                        u"features/features.go.",
                        options.folder)}};
    const auto reports = [&](Rule rule) { return std::ranges::contains(plan.findings, rule, &Finding::rule); };
    const auto apply = [&](const QString &where, const QString &folder) -> NextStep {
        return {phrase(u"Apply it to %1.%2", where,
                       reports(Rule::ExportSecondApply) ? " If a kind is not known yet, run this again." : ""),
                phrase(u"oc apply %1-k %2", reports(Rule::ExportTooLargeForApply) ? "--server-side " : "",
                       shellWord(folder))};
    };
    if (options.target == ExportTarget::Cluster)
        return {apply(u"the cluster"_s, options.folder)};
    QList<NextStep> steps{apply(u"the management cluster"_s, joinPath(options.folder, u"management"_s))};
    if (plansBelow(plan, u"guest/"))
        steps.append(apply(u"the hosted cluster, once that is up"_s, joinPath(options.folder, u"guest"_s)));
    return steps;
}

QString stepsAsScript(const QList<NextStep> &steps)
{
    QStringList blocks;
    for (const auto &[text, command] : steps) {
        // A line break in a path must not end the comment.
        const QString comment = phrase(u"# %1. %2\n", blocks.size() + 1, text.simplified());
        blocks.append(command.isEmpty() ? comment : comment + command + u'\n');
    }
    return blocks.join(u'\n');
}

} // namespace slipway
