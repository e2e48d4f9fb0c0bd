#include "cases/runner/case.h"

#include "cases/runner/text.h"
#include "cases/runner/yaml.h"
#include "support/locations.h"

#include <QDir>
#include <QJsonArray>

#include <algorithm>
#include <stdexcept>

using namespace Qt::StringLiterals;

namespace slipway::cases {
namespace {

void require(bool condition, const QString &message)
{
    if (!condition)
        throw std::runtime_error(message.toStdString());
}

QDir casesFolder(const QString &below = {})
{
    return {pathInSource("/tests/cases/") + below};
}

/// A misspelt key would leave something unchecked, and the case would pass.
void checkKeys(const QJsonObject &document)
{
    const QStringList required{u"name"_s, u"about"_s, u"source"_s, u"args"_s, u"exit"_s};
    const QStringList optional{u"use"_s, u"files"_s, u"expect"_s, u"stdout"_s, u"written"_s};
    const QString name = document[u"name"].toString(u"A case"_s);
    for (const QString &key : required)
        require(document.contains(key), u"%1 has no %2"_s.arg(name, key));
    for (const QString &key : document.keys())
        require(required.contains(key) || optional.contains(key), u"%1 has the unknown key %2"_s.arg(name, key));
}

QString requireText(const QJsonValue &value, const QString &subject)
{
    require(value.isString(), u"%1 must be text; put it in quotes"_s.arg(subject));
    return value.toString();
}

QMap<QString, QByteArray> inputFiles(const QJsonObject &document)
{
    QMap<QString, QByteArray> files;
    const QJsonObject fixtures = document[u"use"].toObject();
    for (const QString &target : fixtures.keys()) {
        const QDir fixture = casesFolder(u"fixtures/"_s + requireText(fixtures[target], target));
        require(fixture.exists(), u"There is no fixture %1"_s.arg(fixture.dirName()));
        for (const QString &name : fixture.entryList(QDir::Files))
            files.insert(target + u'/' + name, fileContents(fixture.filePath(name)).value());
    }
    const QJsonObject texts = document[u"files"].toObject();
    for (const QString &path : texts.keys())
        files.insert(path, toExactBytes(requireText(texts[path], path)));
    return files;
}

Case toCase(const QJsonObject &document, const QString &suite, const QString &file)
{
    checkKeys(document);
    const QString id = suite + u'/' + requireText(document[u"name"], u"A name"_s);
    QStringList arguments;
    for (const QJsonValue argument : document[u"args"].toArray())
        arguments.append(requireText(argument, u"Each argument of "_s + id));
    return {.id = id,
            .file = file,
            .files = inputFiles(document),
            .arguments = arguments,
            .exitStatus = document[u"exit"],
            .outputAsJson = document[u"expect"],
            .outputAsText = document[u"stdout"],
            .writtenFiles = document[u"written"].toObject()};
}

} // namespace

QStringList allSuites()
{
    QStringList suites = casesFolder().entryList(QDir::Dirs | QDir::NoDotAndDotDot);
    suites.removeOne(u"fixtures"_s);
    suites.removeOne(u"runner"_s);
    return suites;
}

QList<Case> readSuite(const QString &suite)
{
    QList<Case> cases;
    const QDir folder = casesFolder(suite);
    for (const QString &name : folder.entryList(QDir::Files)) {
        const QString file = u"tests/cases/%1/%2"_s.arg(suite, name);
        try {
            for (const QJsonValue &document : parseDocuments(fileContents(folder.filePath(name)).value())) {
                const Case next = toCase(document.toObject(), suite, file);
                require(!std::ranges::contains(cases, next.id, &Case::id), u"Two cases are named "_s + next.id);
                cases.append(next);
            }
        } catch (const std::exception &error) {
            throw std::runtime_error(file.toStdString() + ": " + error.what());
        }
    }
    require(!cases.isEmpty(), u"The suite %1 has no cases"_s.arg(suite));
    return cases;
}

std::optional<QByteArray> fileContents(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return std::nullopt;
    return file.readAll();
}

} // namespace slipway::cases
