#include "cli/program.h"

#include "document/reader.h"

#include <QProcess>

namespace slipway {

Value Run::json() const
{
    return parseFirstDocument(out);
}

Run runSlipway(const Sandbox &sandbox, const char *words, const QByteArray &input)
{
    QProcess process;
    process.setWorkingDirectory(sandbox.path());
    // As in most CI jobs. Output must be the same, with nothing more on standard error.
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(u"LC_ALL"_s, u"C"_s);
    process.setProcessEnvironment(environment);
    process.start(pathInBuild("/bin/slipway"), inWords(words).split(u' ', Qt::SkipEmptyParts));
    process.write(input);
    process.closeWriteChannel();
    const bool hasEnded = process.waitForFinished() && process.exitStatus() == QProcess::NormalExit;
    return {hasEnded ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace slipway
