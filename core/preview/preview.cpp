#include "preview/preview.h"

#include "document/reader.h"
#include "preview/parts.h"
#include "workspace/workspace.h"

#include <algorithm>

namespace slipway {
namespace {

void notePathsByLine(const Field &field, QMap<int, FieldPath> &paths)
{
    paths.insert(field->position().line, field.path());
    for (const Field &child : field.items() + field.members())
        notePathsByLine(child, paths);
}

QList<int> linesCausedBy(const PreviewPart &part, const TextSpan &entry)
{
    QList<int> lines;
    for (qsizetype index = 0; index < part.causes.size(); ++index) {
        if (part.causes[index].position.isKnown() && entry.contains(part.causes[index]))
            lines.append(static_cast<int>(index) + 1);
    }
    return lines;
}

QString describeErrorsIn(const Review &review, const TextSpan &document)
{
    const qsizetype errors = std::ranges::count_if(
        review.findings, [&](const Finding &finding) { return finding.isError() && document.contains(finding.place); });
    return errors == 0 ? QString() : phrase(u"This document has %1.", counted(errors, u"error"));
}

} // namespace

QList<Place> causesOfYamlLines(const QString &yaml, const std::function<Place(const FieldPath &)> &causeOf)
{
    QMap<int, FieldPath> paths;
    notePathsByLine(Field(parseFirstDocument(yaml.toUtf8()), {}, {}), paths);
    QList<Place> causes;
    const qsizetype lineCount = yaml.count(u'\n');
    for (int line = 1; line <= lineCount; ++line) {
        const auto path = paths.constFind(line);
        causes.append(path != paths.cend() ? causeOf(*path) : causes.value(line - 2));
    }
    return causes;
}

Preview previewAt(const ReviewPtr &review, const Place &cursor, const Preview &previous)
{
    Preview preview{review, documentAround(review->cluster->sources->linesOf(cursor.file), cursor)};
    if (preview.review == previous.review && preview.document == previous.document)
        return previous;
    for (const auto &shareOf : {previewGates, previewPods, previewMachines, previewObjects}) {
        const PreviewShare share = shareOf(*review, preview.document);
        preview.parts += share.parts;
        if (preview.headline.isEmpty())
            preview.headline = share.headline;
    }
    if (const Cluster &cluster = *review->cluster; preview.parts.isEmpty() && cluster.workspace->hasSeveral())
        preview.headline = phrase(u"The cluster %1 takes nothing from here.", cluster.name);
    preview.headline = phrase(u"%1 %2", describeErrorsIn(*review, preview.document), preview.headline).trimmed();
    return preview;
}

QList<QList<int>> linesCausedAt(const Preview &preview, const Place &cursor)
{
    for (const TextSpan &entry : entriesAround(preview.review->cluster->sources->linesOf(cursor.file), cursor)) {
        QList<QList<int>> lines;
        for (const PreviewPart &part : preview.parts)
            lines.append(linesCausedBy(part, entry));
        if (!std::ranges::all_of(lines, &QList<int>::isEmpty))
            return lines;
    }
    return QList<QList<int>>(preview.parts.size());
}

} // namespace slipway
