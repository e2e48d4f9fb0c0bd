// Follows applicationset/generators and applicationset/utils/utils.go of argoproj/argo-cd.
#include "workspace/applicationsets.h"

#include "document/reader.h"
#include "kube/selector.h"
#include "workspace/applicationsources.h"
#include "workspace/folders.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace slipway {
namespace {

constexpr qsizetype mostFilledCharacters = 1 << 24;

/// By dotted name, such as "path.basename".
using Parameters = QMap<QString, QString>;
using Elements = Result<QList<Parameters>>;

void flatten(const Value &value, const QString &name, Parameters &parameters)
{
    const auto below = [&](const QString &key) { return name.isEmpty() ? key : name + u'.' + key; };
    for (const auto &[key, member] : value.members())
        flatten(member, below(toText(key)), parameters);
    for (qsizetype index = 0; index < value.items().size(); ++index)
        flatten(value.items()[index], below(toText(index)), parameters);
    if (value.isString())
        parameters.insert(name, value.toString());
    else if (value.isBool())
        parameters.insert(name, value.toBool() ? u"true"_s : u"false"_s);
    else if (value.isNumber())
        parameters.insert(name, value.isInteger() ? toText(value.toInteger()) : QString::number(value.toDouble()));
}

/// Fills `{{name}}`, `{{.name}}` and `{{index .name key}}`. Anything else stays as it is.
class Filler
{
public:
    Value fill(const Value &value, const Parameters &parameters)
    {
        if (value.isString() && value.utf8().contains("{{"))
            return {fillText(value.toString(), parameters), value.position()};
        return withEachChild(value, [&](const Value &child) { return fill(child, parameters); });
    }

private:
    QString fillText(const QString &text, const Parameters &parameters)
    {
        static const QRegularExpression action(
            uR"re(\{\{-?\s*(?:index\s+\.([\w.]+)\s+"?([^\s"{}]+)"?|\.?([^\s{}]+?))\s*-?\}\})re"_s);
        QString filled;
        qsizetype done = 0;
        for (const QRegularExpressionMatch &match : action.globalMatch(text)) {
            // The rest stays unfilled, so that values which repeat each other cannot blow up.
            if (filled.size() > m_room)
                break;
            const QString name =
                match.hasCaptured(3) ? match.captured(3) : match.captured(1) + u'.' + match.captured(2);
            filled += text.sliced(done, match.capturedStart() - done) + parameters.value(name, match.captured());
            done = match.capturedEnd();
        }
        m_room -= filled.size() + text.size();
        return done == 0 ? text : filled + text.sliced(done);
    }

    qsizetype m_room = mostFilledCharacters;
};

bool hasBlanks(const Value &value)
{
    return value.utf8().contains("{{") || std::ranges::any_of(value.items(), hasBlanks)
        || std::ranges::any_of(value.members(), hasBlanks, &Value::Member::value);
}

QString normalizedName(QString name)
{
    static const QRegularExpression other(u"[^a-z0-9.-]"_s);
    return std::move(name).toLower().replace(other, u"-"_s);
}

Parameters pathParameters(const QString &folder, const QString &file, const Value &git)
{
    const QString prefix = git["pathParamPrefix"].toString();
    const QString path = prefix.isEmpty() ? u"path"_s : prefix + u".path"_s;
    Parameters parameters{{path, folder},
                          {path + u".path"_s, folder},
                          {path + u".basename"_s, fileNameOf(folder)},
                          {path + u".basenameNormalized"_s, normalizedName(fileNameOf(folder))},
                          {path + u".filename"_s, file},
                          {path + u".filenameNormalized"_s, normalizedName(file)}};
    const QStringList segments = folder.split(u'/');
    for (qsizetype index = 0; index < segments.size(); ++index) {
        parameters.insert(phrase(u"%1[%2]", path, index), segments[index]);
        parameters.insert(phrase(u"%1.segments.%2", path, index), segments[index]);
    }
    return parameters;
}

class ElementGenerator
{
public:
    ElementGenerator(const QList<ManagedCluster> &clusters, EntryPointReader &reader)
        : m_clusters(clusters)
        , m_reader(reader)
    {
    }

    Elements run(const Value &generator)
    {
        const Value type = generator.without("selector");
        const auto [name, options] = type.members().value(0);
        if (!options["template"]["spec"].isZero())
            return failure(u"a generator has a template of its own. List its clusters in slipway.yaml.");
        Elements elements = ofType(name, options);
        const Result<Selector> selector = Selector::parse(generator["selector"]);
        if (!elements || !selector)
            return elements;
        for (Parameters &element : *elements)
            flatten(m_filler.fill(options["values"], element), u"values"_s, element);
        elements->removeIf([&](const Parameters &element) {
            Value::Members labels;
            for (const auto &[key, value] : element.asKeyValueRange())
                labels.append({key.toUtf8(), value});
            return !selector->matches(Value::map(labels));
        });
        return elements;
    }

private:
    Elements ofType(const QByteArray &name, const Value &options)
    {
        if (name == "list" && options["elementsYaml"].isZero()) {
            QList<Parameters> elements;
            for (const Value &element : options["elements"].items())
                flatten(element, {}, elements.emplace_back());
            return elements;
        }
        if (name == "git")
            return fromGit(options);
        if (name == "clusters")
            return fromClusters(options);
        if (name == "matrix" && options["generators"].items().size() == 2)
            return fromMatrix(options["generators"].items());
        return failure(u"its generator %1 cannot be worked out offline. List its clusters in slipway.yaml.",
                       quoted(toText(name)));
    }

    Elements fromClusters(const Value &options) const
    {
        const Result<Selector> selector = Selector::parse(options["selector"]);
        if (m_clusters.isEmpty() || !selector)
            return failure(u"only Argo CD knows the clusters that it selects. List them in slipway.yaml.");
        QList<Parameters> elements;
        for (const ManagedCluster &cluster : m_clusters) {
            if (!selector->matches(cluster.labels.with("argocd.argoproj.io/secret-type", "cluster")))
                continue;
            // The server's address is not known, and only serves to tell the clusters apart.
            Parameters element{{u"name"_s, cluster.name},
                               {u"nameNormalized"_s, normalizedName(cluster.name)},
                               {u"server"_s, cluster.name}};
            flatten(cluster.labels, u"metadata.labels"_s, element);
            elements.append(element);
        }
        return elements;
    }

    Elements fromMatrix(const Value::Items &generators)
    {
        const Elements outer = run(generators[0]);
        if (!outer)
            return outer;
        QList<Parameters> elements;
        for (const Parameters &first : *outer) {
            const Elements inner = run(m_filler.fill(generators[1], first));
            if (!inner)
                return inner;
            for (Parameters element : *inner) {
                element.insert(first);
                elements.append(element);
            }
            m_made += inner->size() + 1;
            if (m_made > limits::applications)
                return failure(u"it makes more than %1 Applications. Split it.", limits::applications);
        }
        return elements;
    }

    /// The matches by their path in the repository, each with its path here.
    QMap<QString, QString> matching(const QString &glob, EntryType type)
    {
        const QStringList steps = QDir::cleanPath(glob).split(u'/', Qt::SkipEmptyParts);
        const qsizetype firstWild = steps.indexOf(QRegularExpression(u".*[*?].*"_s));
        const QString fixed =
            steps.first(firstWild < 0 ? std::max<qsizetype>(steps.size() - 1, 0) : firstWild).join(u'/');
        const std::optional<QString> top = findInRepository(fixed, m_reader);
        if (!top)
            return {};
        QString pattern = QRegularExpression::escape(steps.join(u'/'));
        // For files Argo CD asks git, whose stars also match slashes.
        pattern.replace(uR"(\*\*\/)"_s, u"(?:.*/)?"_s).replace(uR"(\?)"_s, u"[^/]"_s);
        pattern.replace(QRegularExpression(uR"((\\\*)+)"_s), type == EntryType::File ? u".*"_s : u"[^/]*"_s);
        const QRegularExpression whole(QRegularExpression::anchoredPattern(pattern));

        const FolderContents contents = m_reader.contentsOf(*top);
        QStringList paths;
        for (const ManifestFilePtr &file : contents.files)
            paths.append(file->source.path);
        for (const Finding &finding : contents.findings)
            paths.append(finding.place.file);
        QMap<QString, QString> matches;
        const QString prefix = prefixOfFolder(contents.path);
        for (const QString &path : std::as_const(paths)) {
            QString below = path.mid(prefix.size());
            for (below = type == EntryType::File ? below : folderOf(below); !below.isEmpty();
                 below = type == EntryType::File ? QString() : folderOf(below)) {
                if (whole.match(joinPath(fixed, below)).hasMatch())
                    matches.insert(joinPath(fixed, below), prefix + below);
                if (below == u"/")
                    break;
            }
        }
        return matches;
    }

    Elements fromGit(const Value &git)
    {
        const EntryType type = git["directories"].isZero() ? EntryType::File : EntryType::Folder;
        Value::Items entries = git[type == EntryType::File ? "files" : "directories"].items();
        std::ranges::stable_partition(entries, [](const Value &entry) { return !entry["exclude"].toBool(); });
        QMap<QString, QString> paths;
        for (const Value &entry : std::as_const(entries)) {
            const QMap<QString, QString> matches = matching(entry["path"].toString(), type);
            if (entry["exclude"].toBool())
                paths.removeIf([&](const auto &path) { return matches.contains(path.key()); });
            else
                paths.insert(matches);
        }
        if (paths.isEmpty())
            return failure(u"its git generator matches nothing among these files. Check them where they are kept.");

        QList<Parameters> elements;
        for (const auto &[path, here] : std::as_const(paths).asKeyValueRange()) {
            if (type == EntryType::Folder) {
                elements.append(pathParameters(path, {}, git));
                continue;
            }
            const ManifestFilePtr file = m_reader.tree().file(here).value_or(nullptr);
            const Value document = file ? parseFirstDocument(file->source.bytes) : Value();
            for (const Value &item : document.isList() ? document.items() : Value::Items{document}) {
                flatten(item, {}, elements.emplace_back());
                elements.last().insert(pathParameters(folderOf(path), fileNameOf(path), git));
            }
        }
        return elements;
    }

    const QList<ManagedCluster> &m_clusters;
    EntryPointReader &m_reader;
    Filler m_filler;
    qsizetype m_made = 0;
};

} // namespace

Result<Objects> applicationsOf(const Object &set, const QList<ManagedCluster> &clusters, EntryPointReader &reader)
{
    const Value &spec = set.value["spec"];
    if (!spec["templatePatch"].isZero())
        return failure(u"Slipway does not apply its templatePatch. List its clusters in slipway.yaml.");
    // Only these decide what is delivered where.
    const Value &written = spec["template"]["spec"];
    const Value used = Value::map(
        {{"apiVersion", set.value["apiVersion"]},
         {"kind", "Application"},
         {"metadata", Value::map({{"name", spec["template"]["metadata"]["name"]}})},
         {"spec",
          Value::map(
              {{"source", written["source"]}, {"sources", written["sources"]}, {"destination", written["destination"]}},
              written.position())}},
        spec["template"].position());
    ElementGenerator generator(clusters, reader);
    Filler filler;
    Objects applications;
    for (const Value &each : spec["generators"].items()) {
        const Elements elements = generator.run(each);
        if (!elements)
            return std::unexpected(elements.error());
        if (applications.size() + elements->size() > limits::applications)
            return failure(u"it makes more than %1 Applications. Split it.", limits::applications);
        for (const Parameters &element : *elements) {
            const Value application = filler.fill(used, element);
            if (hasBlanks(withEachMap(application["spec"], [](const Value &map) { return map.without("repoURL"); })))
                return failure(
                    u"its template needs more than its generators' values. List its clusters in slipway.yaml.");
            applications.append(std::make_shared<const Object>(set.holding(application)));
        }
    }
    return applications;
}

} // namespace slipway
