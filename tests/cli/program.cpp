#include "cli/program.h"

#include "document/reader.h"
#include "host/disk.h"

#include <QDirIterator>
#include <QProcess>

#include <sys/resource.h>

namespace slipway {

Value Run::json() const
{
    return parseFirstDocument(out);
}

Run runSlipway(const Sandbox &sandbox, const char *words, const QByteArray &input)
{
    return runSlipwayUnder({.input = input}, sandbox, words);
}

void copyFromSource(const char *folder, const Sandbox &sandbox, const QString &below)
{
    const QDir source(pathInSource(folder));
    QVERIFY(source.exists());
    for (QDirIterator files(source.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QString file = files.next();
        sandbox.write(joinPath(below, source.relativeFilePath(file)), readFile(file).value());
    }
}

QByteArrayList everyCommand()
{
    return {"convert",
            "convert -o json",
            "validate",
            "validate -o sarif",
            "clusters",
            "gates",
            "kubelets",
            "render -o json",
            "cat --pool worker --path /etc/motd",
            "explain --pool worker",
            "drift",
            "diff . .",
            "upgrade --to 5.0",
            "admit",
            "export --for cluster --out .out"};
}

Run runSlipwayUnder(const Conditions &conditions, const Sandbox &sandbox, const QByteArray &words)
{
    QProcess process;
    process.setWorkingDirectory(sandbox.path(conditions.folder));
    process.setChildProcessModifier([&] {
        if (const rlimit limit{conditions.memoryBytes, conditions.memoryBytes}; canLimitMemory && limit.rlim_cur > 0)
            setrlimit(RLIMIT_AS, &limit);
        if (const rlimit limit{conditions.fileBytes, conditions.fileBytes}; limit.rlim_cur > 0)
            setrlimit(RLIMIT_FSIZE, &limit);
    });
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(u"LC_ALL"_s, conditions.locale);
    process.setProcessEnvironment(environment);
    process.start(pathInBuild("/bin/slipway"), toText(words).split(u' ', Qt::SkipEmptyParts));
    process.write(conditions.input);
    process.closeWriteChannel();
    constexpr int patienceMilliseconds = 120'000;
    const bool hasEnded = process.waitForFinished(patienceMilliseconds) && process.exitStatus() == QProcess::NormalExit;
    return {hasEnded ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace slipway
