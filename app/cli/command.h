#pragma once

#include "report.h"

#include <QCommandLineParser>

#include <list>

namespace slipway {

enum class ExitStatus { Clean = 0, Errors = 1, Usage = 2 };

/// A command's exit status, or a message that explains wrong usage.
using Outcome = Result<ExitStatus>;

/// One run of a command: its arguments, and where it prints.
struct Invocation {
    const QCommandLineParser &arguments;
    WorkspaceRequest request;
    bool wantsJson = false;
    Terminal out{stdout};
    Terminal err{stderr};

    QString option(QStringView name) const { return arguments.value(name.toString()); }
    bool has(QStringView name) const { return arguments.isSet(name.toString()); }
};

/// Holds a share of a large result until the process ends, which frees it far sooner than its destructors would.
template<typename T>
T untilExit(T result)
{
    static auto *const kept = new std::list<T>;
    return kept->emplace_back(std::move(result));
}

/// A command's answer in both forms. Only the one that was asked for is made.
struct Answer {
    ReportedFindings findings;
    std::function<Value::Members()> json;
    std::function<void(const Terminal &)> text;
    std::optional<Coverage> coverage; ///< For the commands that give a verdict on the whole input.
};

/// Prints the chosen release and topology, the answer, the findings and the summary.
ExitStatus deliver(const Invocation &invocation, const Cluster &cluster, const Release &release, const Answer &answer);

/// The answer, `coverage` and `findings`.
Value::Members answerAsJson(const Answer &answer);

/// Like `deliver()`, for an answer about several clusters.
ExitStatus deliverForEach(const Invocation &invocation, const QList<ClusterPtr> &clusters, const Answer &answer);

struct Command {
    QString name;
    QString summary;
    QList<QCommandLineOption> options; ///< The options that this command adds to the common ones.
    QStringList examples;
    Outcome (*run)(const Invocation &);
    QStringList formats{u"text"_s, u"json"_s};
};

Command admitCommand();
Command catalogueCommand();
Command catCommand();
Command clustersCommand();
Command convertCommand();
Command diffCommand();
Command driftCommand();
Command explainCommand();
Command exportCommand();
Command gatesCommand();
Command kubeletsCommand();
Command lessonCommand();
Command releaseFileCommand();
Command renderCommand();
Command upgradeCommand();
Command validateCommand();

} // namespace slipway
