#include "host/kustomize.h"

#include "document/reader.h"
#include "host/disk.h"

#include <QDeadlineTimer>
#include <QProcess>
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
    constexpr int pollMilliseconds = 50;
    constexpr qsizetype longestQuote = 2000;
    const QString name = fileNameOf(program);
    QProcess process;
    process.setStandardInputFile(QProcess::nullDevice());
    process.start(program, {u"kustomize"_s, realPath(folder)});
    if (!process.waitForStarted())
        return failure(u"%1 did not start: %2", name, process.errorString());

    const QDeadlineTimer deadline(timeLimit);
    while (!process.waitForFinished(pollMilliseconds) && process.state() != QProcess::NotRunning) {
        if (stop.stop_requested() || deadline.hasExpired() || process.bytesAvailable() > limits::fileBytes) {
            process.kill();
            process.waitForFinished();
            return failure(u"%1 kustomize was stopped before it finished; it may take %2 seconds and print 1 GiB", name,
                           std::chrono::ceil<std::chrono::seconds>(timeLimit).count());
        }
    }
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
        return failure(u"%1 kustomize failed: %2", name, process.readAllStandardError().trimmed().right(longestQuote));
    return process.readAllStandardOutput();
}

} // namespace slipway
