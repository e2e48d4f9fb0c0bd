#include "sources/helmoutput.h"

#include "document/encoding.h"
#include "document/positions.h"
#include "host/disk.h"
#include "identity/scope.h"
#include "textdiff/commonitems.h"

#include <QRegularExpression>

#include <algorithm>

namespace slipway {
namespace {

constexpr QByteArrayView sourceMark("---\n# Source: ");

using FilesByPath = QHash<QString, QByteArray>;

/// Helm's path starts with the chart's name. Empty for a file of a packed dependency.
QString pathInChart(const Chart &chart, const FilesByPath &files, const QString &helmsPath)
{
    const QString path = joinPath(chart.folder, helmsPath.section(u'/', 1));
    return files.contains(path) ? path : QString();
}

int indentOf(const QString &line)
{
    const auto text = std::ranges::find_if(line, [](QChar sign) { return !sign.isSpace(); });
    return static_cast<int>(text - line.begin());
}

/// What rendering leaves of each line: its key, or all of it if it has none.
QStringList keysOf(QStringList lines)
{
    for (QString &line : lines)
        line = line.section(u':', 0, 0).trimmed();
    return lines;
}

/// The lines of the template's document that has the most lines in common with the output. The others are blank.
QStringList likeliestDocument(const QStringList &written, const QStringList &output)
{
    const QSet<QString> printed(output.begin(), output.end());
    std::pair<qsizetype, qsizetype> best{0, written.size()};
    qsizetype mostShared = 0;
    for (qsizetype start = 0, shared = 0, index = 0; index <= written.size(); ++index) {
        if (index < written.size() && !written.at(index).startsWith(u"---")) {
            shared += !written.at(index).isEmpty() && printed.contains(written.at(index)) ? 1 : 0;
            continue;
        }
        if (shared > mostShared)
            best = {start, index};
        mostShared = std::max(mostShared, std::exchange(shared, 0));
        start = index + 1;
    }
    return QStringList(best.first, u"---"_s) + written.sliced(best.first, best.second - best.first);
}

/// For each line of the output, where its text starts in the template.
QList<Position> alignLines(const QStringList &output, const QStringList &written)
{
    Matches matches = commonItems(keysOf(output), keysOf(written));
    matches.removeIf([&](const auto &match) { return output.at(match[0]).trimmed().isEmpty(); });
    matches.append({static_cast<int>(output.size()), static_cast<int>(written.size())});
    const auto startOf = [&](int line) { return Position{line + 1, indentOf(written.value(line)) + 1}; };
    static const QRegularExpression printingAction(
        uR"(\A\s*\{\{(?!-?\s*(?:if|else|end|range|with|/\*|\$\w+\s*:?=)))"_s);

    QList<Position> positions;
    int previous = -1;
    for (const auto &[printed, line] : std::as_const(matches)) {
        int action = previous + 1;
        while (action < line && !written.at(action).contains(printingAction))
            ++action;
        positions.resize(printed, startOf(action < line ? action : std::max(previous, 0)));
        positions.append(startOf(line));
        previous = line;
    }
    return positions;
}

/// `text` is what Helm printed for one template, which has the bytes `source.bytes`.
void addOutputOf(const SourceFile &source, const QByteArray &text, const Place &parent, ManifestFile &chartFile)
{
    const QStringList output = QString::fromUtf8(text).split(u'\n');
    QStringList written = QString::fromUtf8(decoded(source.bytes)).remove(u'\r').split(u'\n');
    if (!text.contains("\n---"))
        written = likeliestDocument(written, output);
    const QList<Position> starts = alignLines(output, written);
    const auto inTemplate = [&](Position position) {
        Position start = starts.value(position.line - 1, {1, 1});
        // The first key of a list's item follows a dash.
        if (position.column > indentOf(output.value(position.line - 1)) + 1
            && written.value(start.line - 1).mid(start.column - 1).startsWith(u"- "))
            start.column += 2;
        return start;
    };

    const ManifestFile read = readManifestFile({{}, text}, Reached::Named);
    for (const ObjectPtr &object : read.objects) {
        chartFile.objects.append(std::make_shared<const Object>(withPositions(object->value, inTemplate), source.path,
                                                                Object::Origin::Helm, parent));
    }
    for (const Finding &finding : read.findings) {
        Place place = finding.place;
        place.file = source.path;
        place.position = inTemplate(place.position);
        chartFile.findings.append(Finding(finding.rule, place, finding.message).as(finding.severity));
    }
    chartFile.documentCount += read.documentCount;
    chartFile.aliased += read.aliased;
    chartFile.gunzipExcess += read.gunzipExcess;
}

/// The first template that Helm's message names, or else `Chart.yaml`.
Place placeOfError(const Chart &chart, const FilesByPath &files, const QString &message)
{
    static const QRegularExpression named(uR"(([\w.-]++/(?:charts|templates)/[^\s:")]++)(?::(\d{1,7}))?)"_s);
    for (const QRegularExpressionMatch &match : named.globalMatch(message)) {
        if (const QString path = pathInChart(chart, files, match.captured(1)); !path.isEmpty())
            return {path, {std::max(match.captured(2).toInt(), 1), 1}};
    }
    return {chart.chartFile(), {1, 1}};
}

} // namespace

ManifestFile readHelmOutput(const Chart &chart, const Result<QByteArray> &output, const QString &nameSpace)
{
    FilesByPath files;
    for (const SourceFile &file : chart.files)
        files.insert(file.path, file.bytes);
    const Place top{chart.chartFile(), {1, 1}};
    ManifestFile chartFile = unparsedFile({top.file, files.value(top.file)});
    if (!output) {
        chartFile.findings = {{Rule::HelmFailed, placeOfError(chart, files, output.error()), output.error()}};
        return chartFile;
    }
    const QByteArray all = '\n' + *output;
    const QByteArray mark = '\n' + sourceMark.toByteArray();
    for (qsizetype start = 0; start < all.size();) {
        const qsizetype next = all.indexOf(mark, start + 1);
        const qsizetype end = next < 0 ? all.size() : next + 1;
        QByteArray text = all.sliced(start, end - start);
        QString path;
        if (text.startsWith(mark)) {
            const qsizetype lineEnd = text.indexOf('\n', mark.size());
            path = pathInChart(chart, files, toText(text.mid(mark.size(), lineEnd - mark.size())));
            text = lineEnd < 0 ? QByteArray() : text.sliced(lineEnd + 1);
        }
        addOutputOf({path.isEmpty() ? top.file : path, files.value(path)}, text, top, chartFile);
        start = next < 0 ? end : next;
    }
    for (ObjectPtr &object : chartFile.objects) {
        if (!nameSpace.isEmpty() && object->nameSpace.isEmpty() && !isClusterScoped(object->type()))
            object = std::make_shared<const Object>(
                object->holding(withValueAt(object->value, {"metadata", "namespace"}, nameSpace)));
    }
    return chartFile;
}

} // namespace slipway
