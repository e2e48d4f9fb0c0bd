#include "host/kustomize.h"

#include "host/disk.h"
#include "host/program.h"

#include <QStandardPaths>

namespace slipway {

Result<QString> findKustomizeProgram()
{
    for (const QString &name : {u"oc"_s, u"kubectl"_s}) {
        if (QString program = QStandardPaths::findExecutable(name); !program.isEmpty())
            return program;
    }
    return failure(u"Building a kustomization needs oc or kubectl, and neither is on the PATH. Install one.");
}

Result<QByteArray> runKustomize(const QString &program, const QString &folder, const std::stop_token &stop,
                                std::chrono::milliseconds timeLimit)
{
    const ProgramCall call{.program = program,
                           .arguments = {u"kustomize"_s, realPath(folder)},
                           .title = fileNameOf(program) + u" kustomize"_s,
                           .timeLimit = timeLimit};
    return runProgram(call, stop).and_then([&](const ProgramOutput &output) -> Result<QByteArray> {
        if (!output.hasSucceeded)
            return failure(u"%1 failed: %2", call.title, output.errorOutput);
        return output.out;
    });
}

} // namespace slipway
