#include "host/helm.h"

#include "host/disk.h"
#include "host/program.h"

#include <QStandardPaths>
#include <QTemporaryDir>

namespace slipway {

QString chosenHelmNamespace()
{
    return qEnvironmentVariable("HELM_NAMESPACE");
}

Result<QString> findHelmProgram()
{
    if (QString program = QStandardPaths::findExecutable(u"helm"_s); !program.isEmpty())
        return program;
    return failure(u"Rendering a chart needs helm, which is not on the PATH. Install it.");
}

Result<QByteArray> runHelm(const QString &program, const HelmCall &call, const QString &shownFolder,
                           const std::stop_token &stop)
{
    const QTemporaryDir copy;
    if (!copy.isValid())
        return failure(u"There is no room for a copy of the chart: %1.", copy.errorString());
    const QString chart = copy.filePath(u"chart"_s);
    ProgramCall run{.program = program,
                    .arguments = QStringList{u"template"_s, call.releaseName, chart} + call.options,
                    .title = u"helm template"_s};

    QList<FileToWrite> files;
    QList<std::pair<QString, QString>> shownPaths{{chart, shownFolder}};
    for (const FileToWrite &file : call.chartFiles)
        files.append({u"chart/"_s + file.path, file.bytes});
    for (const FileToWrite &file : call.valuesFiles) {
        const QString name = phrase(u"values-%1.yaml", shownPaths.size());
        files.append({name, file.bytes});
        run.arguments << u"--values"_s << copy.filePath(name);
        shownPaths.append({copy.filePath(name), file.path});
    }
    const Result<ProgramOutput> output =
        writeFiles(copy.path(), files, Durability::Temporary).and_then([&] { return runProgram(run, stop); });
    if (!output)
        return std::unexpected(output.error());
    if (output->hasSucceeded)
        return output->out;
    QString message = output->errorOutput;
    for (const auto &[inCopy, shown] : std::as_const(shownPaths))
        message.replace(inCopy, shown);
    return failure(u"%1 failed: %2", run.title, message.section(u"Use --debug flag"_s, 0, 0).simplified());
}

} // namespace slipway
