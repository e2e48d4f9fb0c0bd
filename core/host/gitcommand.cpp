#include "host/gitcommand.h"

#include "host/program.h"

#include <QStandardPaths>

namespace slipway {

Result<QByteArray> askGit(const QString &folder, const QStringList &arguments, const QString &refusal,
                          const std::stop_token &stop, const QByteArray &input)
{
    const QString git = QStandardPaths::findExecutable(u"git"_s);
    if (git.isEmpty())
        return failure(u"Comparing with a revision needs git, which is not on the PATH. Install it.");
    // Reading the index would start the repository's file monitor, which may be any program.
    const QStringList options{u"--literal-pathspecs"_s, u"-c"_s, u"core.fsmonitor="_s, u"-C"_s, folder};
    const Result<ProgramOutput> output = runProgram(
        {.program = git,
         .arguments = options + arguments,
         .title = u"git "_s + arguments.first(),
         .input = input,
         // Git sets these when it runs a hook. They would point at the hook's repository instead of this folder's.
         .unsetVariables = {u"GIT_DIR"_s, u"GIT_WORK_TREE"_s, u"GIT_INDEX_FILE"_s},
         // A partial clone would fetch what it lacks. A git that is too old for the first variable obeys the second.
         .variables = {{u"GIT_NO_LAZY_FETCH"_s, u"1"_s}, {u"GIT_ALLOW_PROTOCOL"_s, u"none"_s}}},
        stop);
    if (!output)
        return std::unexpected(output.error());
    if (output->hasSucceeded)
        return output->out;
    return std::unexpected(
        output->errorOutput.isEmpty() ? refusal : phrase(u"%1 (%2)", refusal, output->errorOutput.simplified()));
}

} // namespace slipway
