#include "review/gapcontent.h"

#include "acm/delivery.h"
#include "document/encoding.h"
#include "document/yamlwriter.h"
#include "expand/policygenerators.h"
#include "host/disk.h"
#include "machineconfig/generators/generators.h"
#include "machineconfig/wrapped.h"
#include "review/linkcontent.h"
#include "review/unfilledvars.h"
#include "review/unused.h"
#include "review/unusedbutane.h"
#include "review/valuesfiles.h"
#include "sources/charts.h"
#include "workspace/workspace.h"

#include <QCryptographicHash>
#include <QRegularExpression>

#include <algorithm>

namespace slipway {
namespace {

QByteArray digestOf(const QByteArrayList &parts)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const QByteArray &part : parts) {
        hash.addData(QByteArray::number(part.size()) + ':');
        hash.addData(part);
    }
    return hash.result();
}

/// Line ends and encodings are no change.
QByteArray plainText(const QByteArray &bytes)
{
    return decoded(bytes).replace("\r\n", "\n");
}

bool isNameOfNodeKind(const QString &name)
{
    static const QRegularExpression plainName(uR"(\A[A-Z]\w*\z)"_s);
    return !plainName.match(name).hasMatch()
        || std::ranges::contains(kindsThatReachNodes(), name.toUtf8(), &Kind::name);
}

/// For text that does not parse. Its kinds can be told only if each is spelt out, and nothing is pulled in.
bool textMayShapeNodes(const QString &text)
{
    static const QRegularExpression kindLine(uR"(^[ \t-]*["']?kind["']?[ \t]*:[ \t]*["']?([^\s"',#]*))"_s,
                                             QRegularExpression::MultilineOption);
    static const QRegularExpression pullsIn(
        uR"(^(?:\{\{(?!-?\s*(?:if|else|end|range|with|/\*))|\$)|\{%-?\s*(?:include|import|extends)|\{\s*["']?(?:kind|apiVersion)|openshift-config|^variant:)"_s,
        QRegularExpression::MultilineOption);
    bool hasKind = false;
    for (const QRegularExpressionMatch &match : kindLine.globalMatch(text)) {
        if (isNameOfNodeKind(match.captured(1)))
            return true;
        hasKind = true;
    }
    return !hasKind || pullsIn.match(text).hasMatch();
}

/// Whether the value is, or holds at any depth, something that can reach nodes.
bool valueMayShapeNodes(const Value &value)
{
    if (value["kind"].isString() && value["apiVersion"].exists()) {
        const Object object(value, {});
        if (mayReachNodes(object) || isPolicyGenerator(object) || isNameOfNodeKind(toText(object.kind)))
            return true;
    }
    if (const Value &raw = value["object-templates-raw"]; raw.isString() && textMayShapeNodes(raw.toString()))
        return true;
    return std::ranges::any_of(value.items(), valueMayShapeNodes)
        || std::ranges::any_of(value.members(), valueMayShapeNodes, &Value::Member::value);
}

/// The document or list item that starts at that position.
Value documentAt(const QList<ParsedDocument> &documents, Position position)
{
    for (const ParsedDocument &document : documents) {
        for (const Value &value : Value::Items{document.root} + document.root["items"].items()) {
            if (value.position() == position)
                return value;
        }
    }
    return {};
}

/// A key of a kustomization, or an item of such a key, by its path as text.
Value entryAt(const Field &kustomization, const QString &path)
{
    static const QRegularExpression keyAndIndex(uR"(\A(\w+)(?:\[(\d+)\])?\z)"_s);
    const QRegularExpressionMatch match = keyAndIndex.match(path);
    const Value value = match.hasMatch() ? kustomization.value()[match.captured(1).toUtf8()] : Value();
    return match.hasCaptured(2) ? value.items().value(match.captured(2).toLongLong()) : value;
}

class ContentReader
{
public:
    explicit ContentReader(const Cluster &cluster)
        : m_cluster(cluster)
        , m_sources(*cluster.sources)
        , m_valuesFiles(m_sources)
    {
    }

    GapContent contentOf(const Gap &gap)
    {
        const QString &file = gap.place.file;
        if (const Value inPolicy =
                Value::list(m_cluster.policies ? m_cluster.policies->plan.unknownAt(gap.place) : Value::Items());
            !inPolicy.isZero())
            return {gap.place.object.fullName(), digestOf({toCanonicalYaml(inPolicy)}), valueMayShapeNodes(inPolicy)};
        if (const Chart *chart = chartAround(m_sources, file))
            return ofChart(*chart);
        if (gap.reason == GapReason::Unread && !m_sources.ownPaths.contains(file) && inspect(file).isLink)
            return ofLink(file);
        const ManifestFilePtr parsed = m_sources.fileAt(file);
        if (!parsed)
            return {belowRoot(file), digestOf({belowRoot(file).toUtf8()})};
        if (const Value entry = entryAt(parsed->document, gap.place.field); entry.exists()) {
            const Value inputs = gap.place.field == u"vars" ? sourcesOfVarsOnNodes(entry, m_cluster) : Value::list();
            return {belowRoot(file) + u' ' + gap.place.field,
                    digestOf({toCanonicalYaml(entry), toCanonicalYaml(inputs)})};
        }
        if (const Value document = gap.reason == GapReason::Unread ? Value() : documentOf(gap, *parsed);
            document.isMap()) {
            const ObjectId &id = gap.place.object;
            return {id.isNull() ? belowRoot(file) : id.fullName(), digestOf({toCanonicalYaml(document)}),
                    parsed->role != ManifestFile::Role::Manifests || valueMayShapeNodes(document)};
        }
        const QByteArray text = plainText(parsed->source.bytes);
        return {belowRoot(file), digestOf({text}), textMayShapeNodes(QString::fromUtf8(text))};
    }

    GapContent contentOf(const UnbuiltInput &input) const
    {
        const QString name = belowRoot(input.place.file) + u' ' + input.place.field;
        if (input.content.isString())
            return {name, digestOf({plainText(input.content.utf8())})};
        return {name, digestOf({toCanonicalYaml(input.content)}), isNameOfNodeKind(toText(input.kind))};
    }

    GapContent contentOfArgoSource(const Field &source) const
    {
        return {source.place().object.fullName(),
                digestOf(m_valuesFiles.namedIn(source.value()) << toCanonicalYaml(source.value()))};
    }

private:
    QString belowRoot(const QString &path) const
    {
        for (const ParsedRoot &root : m_sources.roots) {
            if (const QString prefix = joinPath(root.path, {}); root.isFolder && path.startsWith(prefix))
                return path.sliced(prefix.size());
        }
        return fileNameOf(path);
    }

    /// Values can put any text into a chart's output, so its kinds can never be told.
    GapContent ofChart(const Chart &chart) const
    {
        QByteArrayList parts;
        for (const SourceFile &file : chart.files) {
            parts.append(file.path.sliced(joinPath(chart.folder, {}).size()).toUtf8());
            parts.append(plainText(file.bytes));
        }
        // An Application names the values that it uses. Without one, any may be meant for this chart.
        if (!m_cluster.workspace
            || !std::ranges::contains(m_cluster.workspace->plans, FoundBy::Application, &ClusterPlan::foundBy))
            parts += m_valuesFiles.likelyOnes();
        // With a failure, the values that Helm was given count too.
        for (const ParsedRoot &root : m_sources.roots) {
            for (const RenderedChart &rendered : root.rendered) {
                if (!rendered.output && rendered.file->source.path == chart.chartFile())
                    parts.append(rendered.digest);
            }
        }
        return {belowRoot(chart.chartFile()), digestOf(parts)};
    }

    GapContent ofLink(const QString &link) const
    {
        const LinkContent content = contentBehindLink(link, m_sources);
        QByteArrayList parts{belowRoot(link).toUtf8(), content.target.toUtf8()};
        bool mayShapeNodes = content.manifests.isEmpty();
        for (const auto &[path, bytes] : content.manifests.asKeyValueRange()) {
            parts << path.toUtf8() << plainText(bytes);
            mayShapeNodes |= textMayShapeNodes(QString::fromUtf8(parts.last()));
        }
        return {belowRoot(link), digestOf(parts), mayShapeNodes};
    }

    /// Absent if the gap is the whole file.
    Value documentOf(const Gap &gap, const ManifestFile &file)
    {
        if (const ObjectPtr object = m_cluster.find(gap.place.object); object && object->place() == gap.place)
            return object->value;
        if (gap.place.object.isNull() && gap.reason == GapReason::Unfilled)
            return {};
        if (!m_documents.contains(file.source.path))
            m_documents.insert(file.source.path, parseDocuments(file.source.bytes).documents);
        return documentAt(m_documents[file.source.path], gap.place.position);
    }

    const Cluster &m_cluster;
    const Sources &m_sources;
    ValuesFiles m_valuesFiles;
    QHash<QString, QList<ParsedDocument>> m_documents;
};

} // namespace

QList<std::pair<Gap, GapContent>> gapsWithContents(const Cluster &cluster)
{
    ContentReader reader(cluster);
    QList<std::pair<Gap, GapContent>> gaps;
    QList<EntryPoint> entryPoints = cluster.plan ? cluster.plan->entryPoints : QList<EntryPoint>();
    entryPoints += cluster.coversUnused ? cluster.workspace->leftovers : QList<EntryPoint>();
    QSet<ObjectId> applications;
    for (const EntryPoint &entry : std::as_const(entryPoints)) {
        if (const Field &source = entry.unbuiltSource; source->exists()) {
            const Place place = source.place();
            applications.insert(place.object);
            gaps.append({{GapReason::NotBuilt, place}, reader.contentOfArgoSource(source)});
        }
    }
    for (const Gap &gap : gapsInSources(cluster)) {
        if (gap.reason != GapReason::NotBuilt || !applications.contains(gap.place.object))
            gaps.append({gap, reader.contentOf(gap)});
    }
    // What Butane makes of a file also depends on the local files that it takes in.
    QHash<QString, QByteArray> translations;
    for (const ManifestFilePtr &file : translateUnusedButane(cluster)) {
        for (const ObjectPtr &config : file->objects)
            translations.insert(file->source.path, digestOf({toCanonicalYaml(config->value)}));
    }
    for (const Gap &gap : looseManifests(cluster)) {
        GapContent content = reader.contentOf(gap);
        content.digest = translations.value(gap.place.file, content.digest);
        content.mayShapeNodes |= isKustomizationName(fileNameOf(gap.place.file));
        if (content.mayShapeNodes)
            gaps.append({gap, content});
    }
    for (const ManifestFilePtr &file : cluster.files) {
        for (const UnbuiltInput &input : file->unbuilt) {
            gaps.append({{GapReason::NotBuilt, input.place}, reader.contentOf(input)});
            gaps.last().second.isInputOfBuild = true;
        }
    }
    return gaps;
}

bool mayReachNodes(const Object &object)
{
    return shapesNodes(object.type()) || kindsThatReachNodes().contains(object.type());
}

} // namespace slipway
