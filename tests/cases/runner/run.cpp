#include "cases/runner/run.h"

#include "cases/runner/pattern.h"
#include "cases/runner/text.h"
#include "support/locations.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>

using namespace Qt::StringLiterals;

namespace slipway::cases {
namespace {

bool writeFile(const QString &path, const QByteArray &bytes)
{
    QFile file(path);
    return QDir().mkpath(QFileInfo(path).path()) && file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size()
        && file.flush();
}

std::optional<QString> checkWrittenFiles(const QJsonObject &patterns, const QTemporaryDir &folder)
{
    for (const QString &path : patterns.keys()) {
        const auto bytes = fileContents(folder.filePath(path));
        const QJsonValue actual = bytes ? QJsonValue(toExactText(*bytes)) : QJsonValue(QJsonValue::Undefined);
        if (auto mismatch = findMismatch(patterns[path], actual, path))
            return mismatch;
    }
    return std::nullopt;
}

std::optional<QString> checkOutput(const Case &testCase, const QByteArray &output)
{
    if (!testCase.outputAsText.isUndefined()) {
        if (auto mismatch = findMismatch(testCase.outputAsText, toExactText(output), u"stdout"_s))
            return mismatch;
    }
    if (testCase.outputAsJson.isUndefined())
        return std::nullopt;
    QJsonParseError error;
    const QJsonDocument json = QJsonDocument::fromJson(output, &error);
    if (json.isNull())
        return u"The output is not JSON: %1 at byte %2"_s.arg(error.errorString()).arg(error.offset);
    const QJsonValue actual = json.isArray() ? QJsonValue(json.array()) : QJsonValue(json.object());
    return findMismatch(testCase.outputAsJson, actual, u"expect"_s);
}

} // namespace

Outcome runProgram(const QStringList &arguments, const QString &folder)
{
    constexpr int timeoutMilliseconds = 120'000;
    // A sanitizer exits with 1 by default, which many cases expect.
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString &name : {u"ASAN_OPTIONS"_s, u"UBSAN_OPTIONS"_s})
        environment.insert(name, environment.value(name) + u":abort_on_error=1"_s);

    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder);
    process.setStandardInputFile(QProcess::nullDevice());
    process.start(pathInBuild("/bin/slipway"), arguments);
    if (!process.waitForFinished(timeoutMilliseconds) || process.exitStatus() != QProcess::NormalExit)
        return {.errors = process.errorString().toUtf8() + '\n' + process.readAllStandardError()};
    return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
}

std::optional<QString> findFailure(const Case &testCase)
{
    constexpr qsizetype shownBytes = 1000; // Findings come last.
    const QTemporaryDir folder;
    for (const auto &[path, bytes] : testCase.files.asKeyValueRange()) {
        if (!folder.isValid() || !writeFile(folder.filePath(path), bytes))
            return u"Cannot write "_s + path;
    }
    const Outcome outcome = runProgram(testCase.arguments, folder.path());
    if (!outcome.exitStatus)
        return QString::fromUtf8(outcome.errors);
    if (const auto mismatch = findMismatch(testCase.exitStatus, *outcome.exitStatus, u"exit"_s))
        return *mismatch + u'\n' + QString::fromUtf8(outcome.errors + outcome.output.right(shownBytes));
    if (auto mismatch = checkWrittenFiles(testCase.writtenFiles, folder))
        return mismatch;
    return checkOutput(testCase, outcome.output);
}

} // namespace slipway::cases
