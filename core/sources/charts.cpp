#include "sources/charts.h"

#include "host/disk.h"
#include "host/helm.h"
#include "ignition/gzip.h"
#include "parallel/parallel.h"
#include "sources/helmoutput.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace slipway {
namespace {

QString belowChart(const Chart &chart, const QString &path)
{
    return path.sliced(joinPath(chart.folder, {}).size());
}

QString realFolderOfChart(const Chart &chart)
{
    return realPath(chart.folder);
}

Value descriptionOf(const Chart &chart)
{
    const auto file = std::ranges::find(chart.files, chart.chartFile(), &SourceFile::path);
    return file == chart.files.end() ? Value() : parseFirstDocument(file->bytes);
}

/// The chart's own name, so that two charts do not give objects of one name.
QString releaseNameOf(const Chart &chart)
{
    static const QRegularExpression valid(uR"(\A[a-z0-9](?:[a-z0-9-]{0,51}[a-z0-9])?\z)"_s);
    const QString name = descriptionOf(chart)["name"].toString();
    return name.contains(valid) ? name : u"release-name"_s;
}

/// Helm fetches what a schema of values refers to. This errs towards yes, as for escapes and nested archives.
bool mayStartDownload(const SourceFile &file)
{
    static const QRegularExpression reference(
        uR"("\$(?:\w+R|r)ef"\s*:\s*"(?!#)|"\$schema"\s*:\s*"(?!https?://json-schema\.org/(?:draft-0[467]|draft/2019-09|draft/2020-12)?/?schema#?")|\\u00[2-7]|\.tgz\x00)"_s);
    const bool isPacked = looksGzipped(file.bytes);
    if (!isPacked && fileNameOf(file.path) != u"values.schema.json")
        return false;
    const Result<QByteArray> text = isPacked ? gunzip(file.bytes) : file.bytes;
    return !text || QString::fromLatin1(*text).contains(reference);
}

QStringList optionsFor(const Sources &sources)
{
    constexpr int kubernetesIsAheadBy = 13;
    // Admission assumes this one for an object that names none. Helm would take that of the user's last login.
    const QString nameSpace = chosenHelmNamespace().isEmpty() ? u"my-project"_s : chosenHelmNamespace();
    QStringList options{u"--include-crds"_s, u"--skip-tests"_s, u"--namespace="_s + nameSpace};
    if (const auto release = sources.request.release.or_else([&] { return sources.settings.release; }))
        options << u"--kube-version"_s << phrase(u"1.%1.0", release->minor + kubernetesIsAheadBy);
    // Charts ask for these to tell that they are on OpenShift, and then leave out a fixed user or add a Route.
    for (const char *api : {"apps.openshift.io/v1", "build.openshift.io/v1", "config.openshift.io/v1",
                            "image.openshift.io/v1", "monitoring.coreos.com/v1", "project.openshift.io/v1",
                            "route.openshift.io/v1", "security.openshift.io/v1", "monitoring.coreos.com/v1/PodMonitor",
                            "monitoring.coreos.com/v1/PrometheusRule", "monitoring.coreos.com/v1/ServiceMonitor",
                            "route.openshift.io/v1/Route", "security.openshift.io/v1/SecurityContextConstraints"})
        options << u"--api-versions"_s << QString::fromLatin1(api);
    return options;
}

QByteArray digestOfCall(const HelmCall &call)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    const auto add = [&](const QByteArray &part) {
        hash.addData(QByteArray::number(part.size()) + ':');
        hash.addData(part);
    };
    add(call.options.join(u' ').toUtf8() + QByteArray::number(call.chartFiles.size()));
    for (const FileToWrite &file : call.chartFiles) {
        add(file.path.toUtf8());
        add(file.bytes);
    }
    for (const FileToWrite &file : call.valuesFiles)
        add(file.bytes);
    return hash.result();
}

/// A values file below the other side's PATH stands for the one at the same place on this side. Empty if there is none.
QString onThisSide(const QString &path, const Sources &sources, const Sources *other)
{
    if (!other || !other->roots.first().isFolder || !sources.roots.first().isFolder)
        return path;
    const QString otherTop = other->roots.first().realFolder();
    if (!isWithin(realPath(path), otherTop))
        return path;
    const QString counterpart = joinPath(sources.roots.first().path, QDir(otherTop).relativeFilePath(realPath(path)));
    const bool exists = inspect(counterpart).type == EntryType::File
        && isWithin(realPath(counterpart), sources.roots.first().realFolder());
    return exists || sources.unsaved.contains(counterpart) ? counterpart : QString();
}

Result<QList<FileToWrite>> readValuesFiles(const Sources &sources, const ReadOptions &options)
{
    QList<FileToWrite> files;
    for (const QString &named : sources.request.valuesFiles) {
        const QString path = onThisSide(named, sources, options.otherSide.get());
        if (path.isEmpty())
            continue;
        const Result<QByteArray> bytes = sources.unsaved.contains(path) ? sources.unsaved.value(path) : readFile(path);
        if (!bytes)
            return failure(u"Cannot open %1: %2.", path, bytes.error());
        files.append({path, *bytes});
    }
    return files;
}

class ChartRenderer
{
public:
    ChartRenderer(const Sources &sources, const ReadOptions &options, QString program, QList<FileToWrite> valuesFiles)
        : m_sources(sources)
        , m_options(options)
        , m_program(std::move(program))
        , m_valuesFiles(std::move(valuesFiles))
    {
    }

    RenderedChart render(const Chart &chart) const
    {
        // A library only lends its templates to other charts.
        if (descriptionOf(chart)["type"].utf8() == "library")
            return {.file = std::make_shared<const ManifestFile>(readHelmOutput(chart, QByteArray(), {}))};
        Findings findings;
        const HelmCall call = callFor(chart, findings);
        const QByteArray digest = digestOfCall(call);
        // The same output also keeps a template's random text from looking like a change.
        const RenderedChart *known = renderedBefore(digest);
        if (known && known->file->source.path == chart.chartFile() && chart.unread.isEmpty())
            return *known;
        const Result<QByteArray> output = known && known->output
            ? known->output
            : runHelm(m_program, call, chart.folder.isEmpty() ? u"."_s : chart.folder, m_options.progress.stop);
        ManifestFile file = readHelmOutput(chart, output, chosenHelmNamespace());
        file.findings += findings;
        return {digest, output, std::make_shared<const ManifestFile>(std::move(file))};
    }

private:
    HelmCall callFor(const Chart &chart, Findings &findings) const
    {
        HelmCall call{.releaseName = releaseNameOf(chart), .options = optionsFor(m_sources)};
        for (const SourceFile &file : chart.files)
            call.chartFiles.append({belowChart(chart, file.path), file.bytes});
        std::ranges::copy_if(m_valuesFiles, std::back_inserter(call.valuesFiles),
                             [&](const FileToWrite &file) { return isFor(chart, file.path); });
        for (const QString &path : chart.unread) {
            findings.append({Rule::FileUnread,
                             {.file = path},
                             u"The chart was rendered without this: it cannot be read, or is a link to a folder or out "
                             "of the workspace. Put a copy in its place."_s});
        }
        if (const auto schema = std::ranges::find_if(chart.files, mayStartDownload); schema != chart.files.end()) {
            call.options.append(u"--skip-schema-validation"_s);
            findings.append({Rule::HelmChart,
                             {.file = schema->path, .position = {1, 1}},
                             u"The values were not checked against the chart's schemas, since Helm might download what "
                             "one here refers to. Check them with helm lint."_s});
        }
        return call;
    }

    /// A values file inside a chart is for that chart alone.
    bool isFor(const Chart &chart, const QString &valuesFile) const
    {
        const QString real = joinPath(realPath(joinPath(folderOf(valuesFile), u"."_s)), fileNameOf(valuesFile));
        const auto holdsIt = [&](const Chart &each) { return isWithin(real, realFolderOfChart(each)); };
        return holdsIt(chart) || std::ranges::none_of(m_sources.roots, [&](const ParsedRoot &root) {
                   return std::ranges::any_of(root.charts, holdsIt);
               });
    }

    const RenderedChart *renderedBefore(const QByteArray &digest) const
    {
        for (const Sources *earlier : {m_options.previous.get(), m_options.otherSide.get()}) {
            if (!earlier)
                continue;
            for (const ParsedRoot &root : earlier->roots) {
                const auto known = std::ranges::find(root.rendered, digest, &RenderedChart::digest);
                if (known != root.rendered.end())
                    return &*known;
            }
        }
        return nullptr;
    }

    const Sources &m_sources;
    const ReadOptions &m_options;
    QString m_program;
    QList<FileToWrite> m_valuesFiles;
};

} // namespace

Result<void> renderCharts(Sources &sources, const ReadOptions &options)
{
    const Result<QList<FileToWrite>> valuesFiles = readValuesFiles(sources, options);
    if (!valuesFiles)
        return std::unexpected(valuesFiles.error());
    if (std::ranges::all_of(sources.roots, [](const ParsedRoot &root) { return root.charts.isEmpty(); }))
        return {};
    const Result<QString> program = findHelmProgram();
    if (!program)
        return std::unexpected(program.error());

    const ChartRenderer renderer(sources, options, *program, *valuesFiles);
    const auto partsOf = [](const ManifestFilePtr &file) { return file->source.path.split(u'/'); };
    for (ParsedRoot &root : sources.roots) {
        root.rendered = mapInParallel(root.charts, [&](const Chart &chart) { return renderer.render(chart); });
        root.findings.removeIf([](const Finding &finding) { return finding.rule == Rule::HelmChart; });
        for (const RenderedChart &chart : std::as_const(root.rendered)) {
            root.files.insert(std::ranges::upper_bound(root.files, partsOf(chart.file), {}, partsOf), chart.file);
            sources.parsed.insert(chart.file->source.path, chart.file);
        }
    }
    return {};
}

const Chart *chartAround(const Sources &sources, const QString &path)
{
    for (const ParsedRoot &root : sources.roots) {
        const auto chart = std::ranges::find_if(root.charts, [&](const Chart &each) { return each.holds(path); });
        if (chart != root.charts.end())
            return &*chart;
    }
    return nullptr;
}

bool mayHoldValues(const Sources &sources, const QString &path)
{
    static const QRegularExpression notTheChartsOwn(
        uR"(\A(?!(?:templates|charts|crds)/|(?:Chart|requirements|values)\.yaml\z).*\.ya?ml\z)"_s);
    if (const Chart *chart = chartAround(sources, path))
        return sources.chartFiles.contains(path) && belowChart(*chart, path).contains(notTheChartsOwn);
    const ManifestFilePtr file = sources.fileAt(path);
    return file && file->role == ManifestFile::Role::Manifests && file->objects.isEmpty();
}

} // namespace slipway
