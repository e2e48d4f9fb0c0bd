#include "sources/manifestfile.h"

#include "document/encoding.h"
#include "document/reader.h"
#include "host/disk.h"
#include "ignition/dataurl.h"
#include "sources/filledtext.h"
#include "sources/installerfile.h"
#include "sources/toolconfigs.h"

#include <QRegularExpression>

#include <algorithm>
#include <optional>

namespace slipway {
namespace {

using Role = ManifestFile::Role;

Role roleByName(const QString &name)
{
    if (isSettingsName(name))
        return Role::Settings;
    if (withLowerCaseExtension(name) == installer::installConfigName)
        return Role::InstallConfig;
    return isKustomizationName(name) ? Role::Kustomization : isButaneName(name) ? Role::Butane : Role::Manifests;
}

/// Other products have a file named agent-config.yaml, or a kind of this name in a group of their own.
bool isAgentConfig(const Value &first)
{
    return first["kind"].utf8() == "AgentConfig" && !first["apiVersion"].utf8().contains('/');
}

Role roleByContent(const Value &first)
{
    if (isAgentConfig(first))
        return Role::AgentConfig;
    if (first["variant"].exists() && !first["kind"].exists())
        return Role::Butane;
    return first["apiVersion"].utf8().startsWith("kustomize.config.k8s.io/") ? Role::Kustomization : Role::Manifests;
}

bool isUnfilled(const QByteArray &text)
{
    static const QRegularExpression placeholder(uR"(\$\{?\w|\{\{|<[^<>]+>)"_s);
    return std::ranges::any_of(text, [](char c) { return c == '$' || c == '{' || c == '<'; })
        && placeholder.match(QString::fromUtf8(text)).hasMatch();
}

void collectTexts(const Value &value, QByteArrayList &texts)
{
    texts.append(value.utf8());
    for (const Value &item : value.items())
        collectTexts(item, texts);
    for (const auto &[key, member] : value.members())
        collectTexts(member, texts << key);
}

/// A finding for the first unfilled part of an object's name, namespace, labels or selectors, or for encrypted values.
std::optional<Finding> placeholderIn(const Object &object)
{
    if (object.value["sops"]["mac"].isString())
        return Finding(Rule::PlaceholderObject, object.place(),
                       u"This object is encrypted with SOPS, so it is left out. Check it once it is decrypted."_s);
    const Value &metadata = object.value["metadata"];
    QByteArrayList parts{metadata["name"].utf8(), metadata["namespace"].utf8()};
    for (const auto &[key, value] : metadata["labels"].members())
        parts << key << value.utf8();
    for (const auto &[key, value] : object.value["spec"].members()) {
        if (value.isMap() && (key == "selector" || key.endsWith("Selector")) && !isFilledByController(object, "{{"))
            collectTexts(value, parts);
    }
    const auto unfilled = std::ranges::find_if(parts, isUnfilled);
    if (unfilled == parts.end())
        return std::nullopt;
    return Finding(Rule::PlaceholderObject, object.place(),
                   phrase(u"%1 is a placeholder that no cluster would take, so this object is left out. Fill it in.",
                          quoted(toText(*unfilled))));
}

QString whyNotAnObject(const Value &value)
{
    if (!value.isMap())
        return phrase(u"This is %1, not an object. Give each object as a mapping, with --- between them.",
                      describeType(value.type()));
    for (const char *key : {"apiVersion", "kind"}) {
        if (!value[key].utf8().isEmpty())
            continue;
        const auto miscased = std::ranges::find_if(value.members(), [&](const auto &member) {
            return member.key != key && member.key.compare(key, Qt::CaseInsensitive) == 0;
        });
        if (miscased != value.members().end())
            return phrase(u"This object has %1 where %2 belongs. Keys are case-sensitive: correct it.", miscased->key,
                          key);
        return phrase(u"This object has no %1, or not as a string. Add it.", key);
    }
    return {};
}

class ObjectCollector
{
public:
    ObjectCollector(ManifestFile &file, Reached reached, Object::Origin origin)
        : m_file(file)
        , m_isFound(reached == Reached::Found)
        , m_origin(origin)
    {
    }

    void addDocument(const ParsedDocument &document)
    {
        const Value &root = document.root;
        m_file.differsInKustomize |= document.differsInKustomize || root["items"].exists();
        if (standsAboveManifest(document)) {
            report(
                Rule::YamlNotObject, root,
                u"This text stands above a manifest, as a pasted shell prompt does, so oc refuses the file. Remove it."_s);
            return;
        }
        if (m_isFound && isLeftOut(root))
            return;
        if (!root["items"].exists() || !whyNotAnObject(root).isEmpty()) {
            addObject(root, document.warnings);
            return;
        }
        if (root["items"].isSet() && !root["items"].isList())
            report(Rule::YamlNotObject, root["items"],
                   u"To oc, an object with the key items is a list, but this is none. Make it a list."_s);
        addItems(root, document.warnings);
    }

private:
    void report(Rule rule, const Value &value, const QString &message)
    {
        m_file.findings.append({rule, {.position = value.position()}, message});
    }

    /// A prompt such as "[core@host ~]$" is a whole document to YAML, which then ignores the manifest below it.
    bool standsAboveManifest(const ParsedDocument &document)
    {
        if (document.root["kind"].exists()
            || !std::ranges::contains(document.warnings, Rule::YamlIgnoredText, &Finding::rule))
            return false;
        if (!m_looksLikeManifest)
            m_looksLikeManifest = looksLikeManifest(m_file.source.bytes);
        return *m_looksLikeManifest;
    }

    bool isLeftOut(const Value &root)
    {
        if (root["apiVersion"].exists() + root["kind"].exists() + root["metadata"].exists() < 2) {
            report(Rule::YamlSkipped, root, u"This is not a Kubernetes manifest, and is left out."_s);
            return true;
        }
        if (isToolConfig(root)) {
            report(Rule::YamlSkipped, root, u"This configures a program, and is left out. No cluster takes it."_s);
            return true;
        }
        if (root["name"].exists() && root["patch"].exists() && !root["metadata"].exists()) {
            report(Rule::PatchNotApplied, root,
                   u"This is a Hive patch, which Slipway does not apply. Add the patched object to see its effect."_s);
            return true;
        }
        return false;
    }

    void addItems(const Value &list, const Findings &warnings)
    {
        QHash<qsizetype, Findings> warningsByItem;
        for (Finding warning : warnings) {
            static const QRegularExpression inItem(uR"(\Aitems\[(\d+)\]\.?)"_s);
            const auto match = inItem.match(warning.place.field);
            warning.place.field = warning.place.field.sliced(match.capturedLength());
            (match.hasMatch() ? warningsByItem[match.captured(1).toLongLong()] : m_file.findings).append(warning);
        }
        const QByteArray &kind = list["kind"].utf8();
        for (qsizetype index = 0; Value item : list["items"].items()) {
            if (item.isMap() && item["kind"].isZero() && item["apiVersion"].isZero())
                item = item.with("apiVersion", list["apiVersion"])
                           .with("kind", kind.chopped(kind.endsWith("List") ? 4 : 0));
            if (item["items"].exists())
                report(Rule::YamlNotObject, item, u"oc refuses a list inside a list. Move its items up."_s);
            else
                addObject(item, warningsByItem.value(index));
            ++index;
        }
    }

    void addObject(const Value &value, const Findings &warnings)
    {
        const QString fault = whyNotAnObject(value);
        const auto object = std::make_shared<const Object>(value, m_file.source.path, m_origin);
        if (const auto placeholder = m_isFound ? placeholderIn(*object) : std::nullopt) {
            m_file.findings.append(*placeholder);
            return;
        }
        for (Finding warning : withoutFilledPlaceholders(warnings, *object)) {
            warning.place.object = fault.isEmpty() ? object->id : ObjectId();
            m_file.findings.append(warning);
        }
        if (!fault.isEmpty()) {
            report(Rule::YamlNotObject, value, fault);
            return;
        }
        m_file.objects.append(object);
        if (object->is(kinds::machineConfig))
            m_file.gunzipExcess += gunzipExcessIn(value["spec"]);
    }

    ManifestFile &m_file;
    bool m_isFound;
    Object::Origin m_origin;
    std::optional<bool> m_looksLikeManifest;
};

/// Why a file that was found under this name is only named. Empty if it is read.
Findings warnOfOtherName(const QString &path)
{
    const Place top{.file = path, .position = {1, 1}};
    if (isTemplateName(path))
        return {Finding(Rule::YamlTemplate, top, u"This file is a template, and is left out. Render it first."_s)
                    .as(Severity::Warning)};
    if (isManifestSavedAsText(path))
        return {{Rule::FileUnread, top, u"This was not read: its name ends in .txt. Take that ending off."_s}};
    return {};
}

Findings warnOfSecondDocument(const ParsedText &parsed)
{
    if (parsed.documents.size() < 2)
        return {};
    return {
        {Rule::FileUnread,
         {.position = parsed.documents[1].root.position()},
         u"This was not read: only the first document of such a file counts. Move the rest into a file of its own."_s}};
}

ManifestFile readInRole(const SourceFile &source, Role role, Reached reached, Object::Origin origin)
{
    ManifestFile file = unparsedFile(source);
    file.role = role;
    if (reached == Reached::Found)
        file.findings = warnOfOtherName(source.path);
    if (file.role == Role::Settings || file.role == Role::Butane || !file.findings.isEmpty())
        return file;

    const ParsedText parsed = parseDocuments(source.bytes, Dialect::Kubernetes,
                                             file.role == Role::Kustomization ? LastLine::AsWritten : LastLine::Ended);
    const Value first = parsed.documents.value(0).root;
    if (file.role == Role::Manifests)
        file.role = roleByContent(first);

    const auto templateError = std::ranges::find(parsed.findings, Rule::YamlTemplate, &Finding::rule);
    if (reached == Reached::Found && templateError != parsed.findings.end()) {
        // A condition may span documents, so none of them can be trusted.
        file.role = Role::Manifests;
        file.findings = {Finding(Rule::YamlTemplate, templateError->place,
                                 u"This file is a template, and is left out. Render it first."_s)
                             .as(Severity::Warning)};
    } else if (file.role == Role::Manifests) {
        file.findings = parsed.findings;
        file.aliased = parsed.aliased;
        ObjectCollector collector(file, reached, origin);
        file.documentCount = parsed.documents.size() + countOf(parsed.findings, Severity::Error);
        for (const ParsedDocument &document : parsed.documents) {
            collector.addDocument(document);
            file.documentCount += origin == Object::Origin::Dump ? 0 : document.root["items"].items().size();
        }
    } else if (file.role != Role::Butane) {
        file.document = {first, source.path, {}};
        file.findings = errorsOf(parsed.findings) + warnOfSecondDocument(parsed);
    }
    if (file.role == Role::Kustomization && reached == Reached::Found && !isKustomizationName(fileNameOf(source.path)))
        file.findings.append(
            {Rule::FileUnread,
             {.position = {1, 1}},
             u"This was not built: Kustomize does not look for a file of this name. Call it kustomization.yaml."_s});
    if (file.role == Role::InstallConfig || file.role == Role::AgentConfig) {
        using enum installer::ConfigFile;
        file.installer = std::make_shared<const InstallerFile>(
            source.path, parsed, file.role == Role::InstallConfig ? InstallConfig : AgentConfig);
    }
    for (Finding &finding : file.findings)
        finding.place.file = source.path;
    return file;
}

} // namespace

std::optional<Finding> reasonToLeaveOut(const Object &object)
{
    if (const QString fault = whyNotAnObject(object.value); !fault.isEmpty())
        return Finding(Rule::YamlNotObject, object.place(), fault);
    return placeholderIn(object);
}

ManifestFile unparsedFile(const SourceFile &source)
{
    return {.source = source,
            .lines = Lazy<LineIndex>([bytes = source.bytes] { return LineIndex(withoutBadBytes(decoded(bytes))); })};
}

ManifestFile readManifestFile(const SourceFile &source, Reached reached, Object::Origin origin)
{
    return readInRole(source, roleByName(fileNameOf(source.path)), reached, origin);
}

ManifestFile readAgentConfig(const SourceFile &source)
{
    return readInRole(source, Role::AgentConfig, Reached::Found, Object::Origin::Manifest);
}

QString installerKindOf(const ManifestFile &file)
{
    if (!file.installer || !file.document->isMap())
        return {};
    return file.role == Role::InstallConfig ? u"InstallConfig"_s : u"AgentConfig"_s;
}

} // namespace slipway
