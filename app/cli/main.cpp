#include "commandtable.h"
#include "exhaustion.h"
#include "host/janitor.h"
#include "host/locale.h"
#include "tuning/hardware.h"

#include <QCoreApplication>

#include <algorithm>
#include <span>

namespace slipway {
namespace {

QList<Command> allCommands()
{
    return {validateCommand(), gatesCommand(),  renderCommand(),      catCommand(),
            explainCommand(),  diffCommand(),   upgradeCommand(),     driftCommand(),
            kubeletsCommand(), admitCommand(),  exportCommand(),      convertCommand(),
            clustersCommand(), lessonCommand(), releaseFileCommand(), catalogueCommand()};
}

QList<QCommandLineOption> commonOptions()
{
    return {
        {u"release"_s,
         phrase(u"%1; by default from slipway.yaml or the manifests", alternatives(coveredReleaseNames())), u"X.Y"_s},
        {u"topology"_s, u"standalone or hosted"_s, u"NAME"_s},
        {u"cluster-name"_s, u"take only this one of the clusters that \"slipway clusters\" lists"_s, u"NAME"_s},
        {u"cluster"_s, u"a dump or must-gather to lay under the workspace, read-only"_s, u"PATH"_s},
        {u"payload"_s, u"take gates and CRDs from a folder that \"oc adm release extract\" wrote"_s, u"DIR"_s},
        {{u"k"_s, u"kustomize"_s}, u"build each PATH with your own oc or kubectl, not with Slipway"_s},
        {u"helm"_s, u"render each Helm chart with your own helm"_s},
        {u"values"_s, u"a values file for --helm; may be repeated"_s, u"FILE"_s},
        {u"processor"_s, phrase(u"of tuned nodes: %1", alternatives(processorNames())), u"NAME"_s},
        {u"node-pool"_s, u"show only this NodePool, and let worker stand for it"_s, u"NAME"_s},
        {{u"o"_s, u"output"_s},
         u"text or json; for validate also sarif, for diff and upgrade markdown or html"_s,
         u"FORMAT"_s,
         u"text"_s},
        {{u"h"_s, u"help"_s}, u"show this help"_s},
    };
}

void printSection(const Terminal &out, const QString &title, const QList<Row> &rows)
{
    if (rows.isEmpty())
        return;
    out.line();
    out.line({{title, Ink::Bold}});
    out.table({{}, {}}, rows);
}

QList<Row> optionRows(const QList<QCommandLineOption> &options)
{
    QList<Row> rows;
    for (const QCommandLineOption &option : options)
        rows.append(
            {{phrase(u"  %1 %2", spellingsOf(option).join(u", "), option.valueName())}, {option.description()}});
    return rows;
}

QList<Row> exampleRows(const QStringList &examples)
{
    QList<Row> rows;
    for (const QString &example : examples)
        rows.append({{u"  slipway "_s + example}});
    return rows;
}

void printOverview(const Terminal &out)
{
    QList<Row> commands;
    QStringList examples;
    for (const Command &command : allCommands()) {
        commands.append({{u"  "_s + command.name}, {command.summary}});
        examples.append(command.examples.first());
    }
    commands.append({{u"  completion"_s}, {u"Print the completion script for bash or zsh"_s}});
    out.line({{u"Slipway says what OpenShift will do with your manifests, with no cluster at hand.\n"_s}});
    out.line({{u"Usage: "_s, Ink::Bold}, {u"slipway COMMAND [PATH...] [OPTION...]"_s}});
    out.line({{u"A PATH is a file, a folder or - for standard input. None means the current folder."_s}});
    printSection(out, u"Commands"_s, commands);
    printSection(out, u"Options"_s,
                 optionRows(commonOptions() << QCommandLineOption(u"version"_s, u"show the version"_s)));
    printSection(out, u"Examples"_s, exampleRows(examples));
    out.line({{u"\nExit status: 0 no errors, 1 errors in the manifests, 2 wrong usage."_s}});
}

void printHelp(const Terminal &out, const Command &command)
{
    out.line({{u"Usage: "_s, Ink::Bold}, {phrase(u"slipway %1 [PATH...] [OPTION...]", command.name)}});
    out.line({{command.summary + u'.'}});
    printSection(out, u"Options"_s, optionRows(command.options + commonOptions()));
    printSection(out, u"Examples"_s, exampleRows(command.examples));
}

Result<WorkspaceRequest> requestFrom(const QCommandLineParser &arguments)
{
    WorkspaceRequest request{
        .paths = arguments.positionalArguments(),
        .release = parseVersion(arguments.value(u"release"_s)),
        .topology = parseTopology(arguments.value(u"topology"_s)),
        .payload = arguments.value(u"payload"_s),
        .dump = arguments.value(u"cluster"_s),
        .nodePool = arguments.value(u"node-pool"_s),
        .processor = arguments.value(u"processor"_s),
        .buildsKustomizations = arguments.isSet(u"kustomize"_s),
        .clusterName = arguments.value(u"cluster-name"_s),
        .rendersCharts = arguments.isSet(u"helm"_s),
        .valuesFiles = arguments.values(u"values"_s),
    };
    if (!request.valuesFiles.isEmpty() && !request.rendersCharts)
        return failure(u"--values is for a Helm chart. Add --helm.");
    if (arguments.isSet(u"release"_s) && !coveredReleases().contains(request.release.value_or(Version())))
        return failure(u"Slipway does not know the release %1. Use %2.", quoted(arguments.value(u"release"_s)),
                       alternatives(coveredReleaseNames()));
    if (arguments.isSet(u"topology"_s) && !request.topology)
        return failure(u"There is no topology %1. Use standalone or hosted.", quoted(arguments.value(u"topology"_s)));
    if (arguments.isSet(u"processor"_s) && !parseProcessor(request.processor))
        return failure(u"There is no processor %1. Use %2.", quoted(request.processor), alternatives(processorNames()));
    if (request.paths.contains(QString()))
        return failure(u"A PATH is empty. Leave it out to read the current folder.");
    if (arguments.isSet(u"cluster"_s) && request.dump.isEmpty())
        return failure(u"--cluster is empty. Name a dump or a must-gather, or leave it out.");
    if (arguments.isSet(u"cluster-name"_s) && request.clusterName.isEmpty())
        return failure(u"--cluster-name is empty. Name a cluster that \"slipway clusters\" lists, or leave it out.");
    return request;
}

Outcome runCommand(const Command &command, const QStringList &words)
{
    QCommandLineParser arguments;
    arguments.addOptions(command.options + commonOptions());
    if (!arguments.parse(words))
        return failure(u"%1 See \"slipway %2 --help\".", arguments.errorText(), command.name);
    if (arguments.isSet(u"help"_s)) {
        printHelp(Terminal(stdout), command);
        return ExitStatus::Clean;
    }
    const QString format = arguments.value(u"output"_s);
    if (!command.formats.contains(format))
        return failure(u"There is no output format %1. Use %2.", quoted(format), alternatives(command.formats));
    return requestFrom(arguments).and_then(
        [&](const WorkspaceRequest &request) { return command.run({arguments, request, format == u"json"}); });
}

Outcome printReference(QString (*write)(const CommandTable &))
{
    Terminal(stdout).writeBytes(write({allCommands(), commonOptions()}).toUtf8());
    return ExitStatus::Clean;
}

Outcome printCompletion(const QString &shell)
{
    if (shell != u"bash" && shell != u"zsh")
        return failure(u"completion needs bash or zsh. Load it with: source <(slipway completion bash)");
    return printReference(shell == u"bash" ? bashCompletion : zshCompletion);
}

Outcome run(const QStringList &words)
{
    const QString first = words.value(0);
    if (first == u"completion")
        return printCompletion(words.value(1));
    if (first == u"--man-page")
        return printReference(manPage);
    if (first == u"--version") {
        Terminal(stdout).line({{phrase(u"slipway %1 (OpenShift %2)", SLIPWAY_VERSION, listed(coveredReleaseNames()))}});
        return ExitStatus::Clean;
    }
    if (words.isEmpty() || first == u"--help" || first == u"-h" || first == u"help") {
        printOverview(Terminal(words.isEmpty() ? stderr : stdout));
        return words.isEmpty() ? ExitStatus::Usage : ExitStatus::Clean;
    }
    QStringList names;
    for (const Command &command : allCommands()) {
        if (command.name == first)
            return runCommand(command, words);
        names.append(command.name);
    }
    return failure(u"There is no command %1.%2 See \"slipway --help\".", quoted(first), didYouMean(first, names));
}

/// Qt would drop or replace the bad bytes, and so name another file.
Result<void> checkEncoding([[maybe_unused]] std::span<char *const> arguments)
{
#ifdef Q_OS_UNIX
    for (const QByteArrayView argument : arguments) {
        if (!argument.isValidUtf8())
            return failure(u"The argument %1 is not UTF-8. If it is a file or a folder, rename it.",
                           quoted(toText(argument)));
    }
#endif
    return {};
}

Outcome runWhileMemoryLasts()
{
    try {
        return run(QCoreApplication::arguments().mid(1));
    } catch (...) {
        if (!isOutOfMemory(std::current_exception()))
            throw;
        return failure(u"%1", outOfMemoryMessage);
    }
}

} // namespace
} // namespace slipway

int main(int argc, char *argv[])
{
    using namespace slipway;
    ensureUtf8Locale();
    surviveFileSizeLimit();
    Janitor::finishBeforeSignals();
    exitWhenOutOfMemory(static_cast<int>(ExitStatus::Usage));
    const QCoreApplication application(argc, argv);
    Outcome outcome = checkEncoding(std::span(argv, argc).subspan(1)).and_then(runWhileMemoryLasts);
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
        outcome = failure(u"Cannot write to standard output: %1.", qt_error_string());
    if (!outcome)
        Terminal(stderr).line({{u"slipway: "_s, Ink::Red}, {outcome.error()}});
    return static_cast<int>(outcome.value_or(ExitStatus::Usage));
}
