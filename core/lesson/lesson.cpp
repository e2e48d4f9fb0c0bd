#include "lesson/lesson.h"

#include "document/encoding.h"
#include "document/reader.h"
#include "document/textedit.h"
#include "host/disk.h"
#include "host/writing.h"
#include "lesson/checks.h"
#include "lesson/viewnames.h"

#include <QDir>
#include <QDirListing>

#include <algorithm>

namespace slipway {
namespace {

constexpr qint64 mostLessonBytes = qint64{1} << 20;

template<typename T>
using Parsed = std::expected<T, std::pair<int, QString>>;

template<typename... Arguments>
auto faultAt(int line, QStringView message, const Arguments &...arguments)
{
    return std::unexpected(std::pair(line, phrase(message, arguments...)));
}

/// The text under one heading, with its fenced `slipway` block apart.
struct Section {
    QString title;
    int line = 1;
    QByteArray prose;
    QByteArray block; ///< The block is padded with leading empty lines, so that its positions match the file's.
};

Parsed<QList<Section>> splitIntoSections(const QByteArray &utf8)
{
    const LineIndex lines(utf8);
    QList<Section> sections(1);
    QByteArray fence;
    bool isBlock = false;
    for (int number = 1; number <= lines.lineCount(); ++number) {
        const QByteArray line = lines.line(number).toByteArray();
        Section &section = sections.last();
        const bool wasBlock = isBlock;
        if (!fence.isEmpty() && line.startsWith(fence) && line.trimmed() == fence) {
            fence.clear();
            isBlock = false;
        } else if (fence.isEmpty() && (line.startsWith("```") || line.startsWith("~~~"))) {
            fence = line.first(std::ranges::find_if(line, [&](char mark) { return mark != line[0]; }) - line.begin());
            isBlock = line.sliced(fence.size()).trimmed() == "slipway";
            if (isBlock && !section.block.isEmpty())
                return faultAt(number, u"A step has one slipway block. Start another step with a line \"## Title\".");
            if (isBlock)
                section.block.fill('\n', number);
        } else if (fence.isEmpty() && line.startsWith("## ")) {
            sections.append({toText(line.sliced(3).trimmed()), number});
            continue;
        } else if (fence.isEmpty() && line.startsWith("# ") && sections.size() == 1) {
            section.title = toText(line.sliced(2).trimmed());
            continue;
        }
        if (wasBlock && isBlock)
            section.block += line + '\n';
        else if (!wasBlock && !isBlock)
            section.prose += line + '\n';
    }
    if (isBlock)
        return faultAt(sections.last().line, u"This step's slipway block never ends. Close it with %1.", fence);
    return sections;
}

Parsed<void> checkKeys(const Value &mapping, const QStringList &known, int line)
{
    if (!mapping.isMap())
        return faultAt(std::max(mapping.position().line, line), u"Write a mapping here, with %1.", alternatives(known));
    for (const auto &[key, value] : mapping.members()) {
        if (!known.contains(toText(key)))
            return faultAt(value.position().line, u"There is no key %1 here. Use %2.", quoted(toText(key)),
                           alternatives(known));
    }
    return {};
}

Parsed<Value> blockOf(const Section &section, const QStringList &keys)
{
    if (section.block.isEmpty())
        return faultAt(section.line, u"A fenced slipway block is missing here. Add one, with %1.", alternatives(keys));
    const ParsedText parsed = parseDocuments(section.block);
    if (const Findings errors = errorsOf(parsed.findings); !errors.isEmpty())
        return faultAt(errors.first().place.position.line, u"%1", errors.first().message);
    Value root = parsed.documents.value(0).root;
    return checkKeys(root, keys, section.line).transform([&] { return root; });
}

Parsed<QString> pathBelowWorkspace(const Value &path, int line)
{
    QString clean = QDir::cleanPath(path.toString());
    if (!leadsDownOnly(clean) || clean == u".")
        return faultAt(std::max(path.position().line, line),
                       u"Name a file below the lesson's workspace, such as pool.yaml.");
    return clean;
}

/// A single value is read as a list of one.
Value::Items oneOrMore(const Value &value)
{
    return value.isList() || !value.isSet() ? value.items() : Value::Items{value};
}

Parsed<LessonEdit> readEdit(const Value &entry)
{
    const int line = entry.position().line;
    if (const auto keys = checkKeys(entry, {u"file"_s, u"object"_s, u"merge"_s, u"write"_s}, line); !keys)
        return std::unexpected(keys.error());
    if (entry["merge"].isMap() == entry["write"].isString())
        return faultAt(line, u"An edit needs either merge, with a mapping, or write, with the file's text.");
    return pathBelowWorkspace(entry["file"], line).transform([&](const QString &file) {
        return LessonEdit{file, entry["object"].toString(), entry["merge"],
                          entry["write"].isString() ? std::optional(entry["write"].utf8()) : std::nullopt};
    });
}

Parsed<LessonStep> readStep(const Section &section)
{
    static const QStringList views(viewNames::all.begin(), viewNames::all.end());
    const auto block = blockOf(section, {u"view"_s, u"show"_s, u"open"_s, u"edit"_s, u"check"_s});
    if (!block)
        return std::unexpected(block.error());
    LessonStep step{section.title, toText(section.prose.trimmed()), section.line, (*block)["view"].toString()};
    if (!views.contains(step.view))
        return faultAt(std::max((*block)["view"].position().line, section.line), u"Name the step's view: %1.",
                       alternatives(views));
    step.subject = Value::list(oneOrMore((*block)["show"])).toStrings();
    for (const Value &entry : oneOrMore((*block)["edit"])) {
        const auto edit = readEdit(entry);
        if (!edit)
            return std::unexpected(edit.error());
        step.edits.append(*edit);
    }
    step.checks = oneOrMore((*block)["check"]);
    for (const Value &check : std::as_const(step.checks)) {
        if (const auto valid = validateCheck(check); !valid)
            return faultAt(check.position().line, u"%1", valid.error());
    }
    if (const Value &open = (*block)["open"]; open.isSet()) {
        return pathBelowWorkspace(open, section.line).transform([&](const QString &file) {
            step.file = file;
            return step;
        });
    }
    step.file = step.edits.value(0).file;
    return step;
}

Parsed<Lesson> parseLesson(const QByteArray &bytes, Lesson lesson)
{
    const auto sections = splitIntoSections(decoded(bytes));
    if (!sections)
        return std::unexpected(sections.error());
    const Section &opening = sections->first();
    if (opening.title.isEmpty() || sections->size() == 1)
        return faultAt(1, u"A lesson needs a line \"# Title\", and then a line \"## Title\" for each step.");
    const auto header = blockOf(opening, {u"format"_s});
    if (!header)
        return std::unexpected(header.error());
    if ((*header)["format"] != Value(lessonFormat))
        return faultAt(header->position().line,
                       u"This Slipway reads lessons of format %1. Update it if this is a later one.", lessonFormat);
    lesson.title = opening.title;
    lesson.summary = toText(opening.prose).simplified();
    for (const Section &section : sections->sliced(1)) {
        const auto step = readStep(section);
        if (!step)
            return std::unexpected(step.error());
        lesson.steps.append(*step);
    }
    return lesson;
}

} // namespace

QString Lesson::file() const
{
    return joinPath(folder, u"lesson.md"_s);
}

QString Lesson::workspaceFolder() const
{
    return joinPath(folder, u"workspace"_s);
}

Result<Lesson> readLesson(const QString &folder)
{
    const Lesson lesson{folder};
    if (inspect(lesson.file()).type != EntryType::File || inspect(lesson.workspaceFolder()).type != EntryType::Folder)
        return failure(u"%1 is not a lesson. Name a folder that has lesson.md and workspace/.", folder);
    if (inspect(lesson.file()).isLink || inspect(lesson.workspaceFolder()).isLink)
        return failure(u"In %1, lesson.md or workspace is a link, which could lead anywhere. Put a copy in its place.",
                       folder);
    if (inspect(lesson.file()).size > mostLessonBytes)
        return failure(u"%1 is larger than 1 MiB. Split the lesson.", lesson.file());
    const auto bytes = readFile(lesson.file());
    if (!bytes)
        return failure(u"Cannot read %1: %2.", lesson.file(), bytes.error());
    return parseLesson(*bytes, lesson).transform_error([&](const std::pair<int, QString> &fault) {
        return phrase(u"%1:%2: %3", lesson.file(), fault.first, fault.second);
    });
}

Result<void> copyWorkspaceOf(const Lesson &lesson, const QString &destination)
{
    using enum QDirListing::IteratorFlag;
    constexpr qint64 mostBytes = qint64{16} << 20;
    constexpr qsizetype mostFiles = 1000;
    const QDir source(lesson.workspaceFolder());
    QList<FileToWrite> files;
    qint64 size = 0;
    for (const auto &entry : QDirListing(source.path(), FilesOnly | Recursive)) {
        size += entry.size();
        if (size > mostBytes || files.size() == mostFiles)
            return failure(u"%1 has more than %2 files or 16 MiB. Make it smaller.", source.path(), mostFiles);
        const auto bytes = readFile(entry.filePath());
        if (!bytes)
            return failure(u"Cannot read %1: %2.", entry.filePath(), bytes.error());
        files.append({source.relativeFilePath(entry.filePath()), *bytes});
    }
    if (files.isEmpty())
        return failure(u"%1 is empty. Give it at least a slipway.yaml.", source.path());
    return writeFiles(destination, files);
}

} // namespace slipway
