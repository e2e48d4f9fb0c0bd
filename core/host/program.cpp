#include "host/program.h"

#include "document/reader.h"
#include "host/disk.h"

#include <QDeadlineTimer>
#include <QProcess>

namespace slipway {

Result<ProgramOutput> runProgram(const ProgramCall &call, const std::stop_token &stop)
{
    constexpr int pollMilliseconds = 50;
    constexpr qsizetype longestQuote = 2000;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString &name : call.unsetVariables)
        environment.remove(name);
    for (const auto &[name, value] : call.variables.asKeyValueRange())
        environment.insert(name, value);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(call.program, call.arguments);
    if (!process.waitForStarted())
        return failure(u"%1 did not start: %2", fileNameOf(call.program), process.errorString());
    process.write(call.input);
    process.closeWriteChannel();

    const QDeadlineTimer deadline(call.timeLimit);
    while (!process.waitForFinished(pollMilliseconds) && process.state() != QProcess::NotRunning) {
        if (stop.stop_requested() || deadline.hasExpired() || process.bytesAvailable() > limits::fileBytes) {
            process.kill();
            process.waitForFinished();
            return failure(u"%1 was stopped before it finished; it may take %2 seconds and print 1 GiB", call.title,
                           std::chrono::ceil<std::chrono::seconds>(call.timeLimit).count());
        }
    }
    return ProgramOutput{process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0,
                         process.readAllStandardOutput(),
                         toText(process.readAllStandardError().trimmed().right(longestQuote))};
}

} // namespace slipway
