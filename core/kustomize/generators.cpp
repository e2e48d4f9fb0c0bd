// Follows api/internal/generators, api/kv/kv.go and api/hasher/hasher.go of kubernetes-sigs/kustomize.
#include "kustomize/generators.h"

#include "document/mapbuilder.h"
#include "kustomize/barekeys.h"
#include "kustomize/gojson.h"

#include <QCryptographicHash>
#include <QMap>
#include <QRegularExpression>

#include <algorithm>

namespace slipway::kustomize {
namespace {

bool hasOnlyKeyCharacters(const QByteArray &key)
{
    static const QRegularExpression characters(uR"(\A[-.\w]+\z)"_s);
    return characters.match(toText(key)).hasMatch();
}

/// The keys and values of a generator. Each value is at the line of the kustomization that names it.
struct GeneratedPairs {
    void add(const Field &source, const QByteArray &key, const QByteArray &bytes)
    {
        if (values.contains(key))
            job.fail(source, phrase(u"The key %1 is given twice. Remove or rename one.", quoted(toText(key))));
        values.insert(key, Value(bytes, source->position()));
    }

    QByteArray bytesOf(const Field &source, const QByteArray &path)
    {
        const ManifestFilePtr file = job.load(source, toText(path));
        isWhole &= file != nullptr;
        return file ? file->source.bytes : QByteArray();
    }

    void addEnvFile(const Field &source)
    {
        const QByteArray bytes = bytesOf(source, source->utf8());
        if (!bytes.isValidUtf8())
            job.fail(source, u"This env file is not UTF-8. Save it as that, or list it under files."_s);
        qsizetype number = 0;
        for (QByteArray line : bytes.sliced(bytes.startsWith("\uFEFF") ? 3 : 0).split('\n')) {
            ++number;
            line.chop(line.endsWith('\r') ? 1 : 0);
            line.remove(0,
                        std::ranges::find_if(std::as_const(line), [](char c) {
                            return c != ' ' && (c < '\t' || c > '\r');
                        }) - line.cbegin());
            const qsizetype equals = line.indexOf('=');
            if (line.isEmpty() || line.startsWith('#') || equals == 0)
                continue;
            const QByteArray key = equals < 0 ? line : line.first(equals);
            // Kustomize leaves this to the API server. But such a key is often a secret's text, and keys are shown.
            if (isSecret && !hasOnlyKeyCharacters(key)) {
                job.fail(source,
                         phrase(u"Line %1 of this env file does not start with a valid key. Write KEY=VALUE on one "
                                u"line, or list the value under files.",
                                number));
                return;
            }
            add(source, key, equals < 0 ? QByteArray() : line.sliced(equals + 1));
        }
    }

    void addLiteral(const Field &source)
    {
        const qsizetype equals = source->utf8().indexOf('=');
        if (equals < 1) {
            job.fail(source, u"This literal lacks a key or its =. Write KEY=VALUE."_s);
            return;
        }
        const QByteArray text = source->utf8().sliced(equals + 1);
        const bool isQuoted =
            text.size() > 1 && text.front() == text.back() && (text.front() == '"' || text.front() == '\'');
        add(source, source->utf8().first(equals), isQuoted ? text.sliced(1, text.size() - 2) : text);
    }

    void addFile(const Field &source)
    {
        const QByteArrayList parts = source->utf8().split('=');
        if (parts.size() > 2 || parts.contains(QByteArray()))
            job.fail(source, u"This names no file. Write PATH or KEY=PATH, with no other =."_s);
        add(source, parts.size() > 1 ? parts.first() : parts.first().split('/').last(), bytesOf(source, parts.last()));
    }

    BuildJob &job;
    bool isSecret = false;
    QMap<QByteArray, Value> values;
    bool isWhole = true;
};

QByteArray wrappedBase64(const QByteArray &bytes)
{
    constexpr qsizetype width = 70;
    QByteArray digits = bytes.toBase64();
    if (digits.size() < width)
        return digits;
    QByteArray lines;
    for (qsizetype at = 0; at < digits.size(); at += width)
        lines += digits.mid(at, width) + '\n';
    return lines;
}

/// The members of both, where `upper` wins. Absent if there are none.
Value laidOver(const Value &lower, const Value &upper)
{
    MapBuilder map;
    for (const auto &[key, value] : lower.members() + upper.members())
        map.addMerged(key, Value(textOf(value), value.position()));
    return unlessZero(map.take((upper.exists() ? upper : lower).position()));
}

/// Absent if a file is out of reach.
Value generatedObject(BuildJob &job, const QByteArray &kind, const Field &entry, const Value &sharedOptions)
{
    const bool isSecret = kind == "Secret";
    GeneratedPairs pairs{job, isSecret};
    for (const Field &source : entry["envs"].items())
        pairs.addEnvFile(source);
    if (!entry["env"]->isZero())
        pairs.addEnvFile(entry["env"]);
    for (const Field &source : entry["literals"].items())
        pairs.addLiteral(source);
    for (const Field &source : entry["files"].items())
        pairs.addFile(source);
    if (!pairs.isWhole)
        return {};

    Value::Members data;
    Value::Members binary;
    for (const auto &[key, value] : std::as_const(pairs.values).asKeyValueRange()) {
        const bool isText = !isSecret && value.utf8().isValidUtf8();
        (isText || isSecret ? data : binary)
            .append({key, isText ? value : Value(wrappedBase64(value.utf8()), value.position())});
    }
    const Value &settings = entry.value();
    const Value &options = settings["options"];
    const Position at = settings.position();
    const Value type = settings["type"].isZero() ? Value("Opaque", at) : settings["type"];
    const Value metadata = Value::map({{"name", settings["name"]},
                                       {"namespace", unlessZero(settings["namespace"])},
                                       {"labels", laidOver(sharedOptions["labels"], options["labels"])},
                                       {"annotations", laidOver(sharedOptions["annotations"], options["annotations"])}},
                                      at);
    return Value::map(
        {{"apiVersion", Value("v1", at)},
         {"kind", Value(kind, at)},
         {"metadata", metadata},
         {"type", isSecret ? type : Value()},
         {"immutable",
          unlessZero(sharedOptions["immutable"].toBool() ? sharedOptions["immutable"] : options["immutable"])},
         {"data", isSecret || !data.isEmpty() ? Value::map(data, at) : Value()},
         {"binaryData", unlessZero(Value::map(binary, at))}},
        at);
}

/// The generated object with the identity, labels and annotations of the old one, and if it `merges`, its data too.
Value inPlaceOf(const Value &old, Value generated, bool merges)
{
    for (const FieldPath &path : {FieldPath{"metadata", "name"}, FieldPath{"metadata", "namespace"}})
        generated = withValueAt(generated, path, valueAt(old, path));
    QList<FieldPath> joined{{"metadata", "labels"}, {"metadata", "annotations"}};
    if (merges)
        joined += QList<FieldPath>{{"data"}, {"binaryData"}};
    for (const FieldPath &path : std::as_const(joined))
        generated = withValueAt(generated, path, laidOver(valueAt(old, path), valueAt(generated, path)));
    return generated.at(old.position());
}

void noteGeneratedKeys(Resource &resource)
{
    const Value object = resource.value;
    for (const Value &mapping : {object["data"], object["binaryData"], object["metadata"]["labels"]})
        noteBareKeys(resource, mapping);
}

QByteArray hashOf(const Value &object)
{
    const auto mappingOrText = [](const Value &value) {
        return value.isMap() ? value : Value(value.isSet() ? textOf(value) : QByteArray());
    };
    const bool isSecret = object["kind"].utf8() == "Secret";
    const QByteArray more = isSecret ? "stringData" : "binaryData";
    const Value content = Value::map({{"kind", object["kind"]},
                                      {"name", ""},
                                      {"type", isSecret ? mappingOrText(object["type"]) : Value()},
                                      {"data", mappingOrText(object["data"])},
                                      {more, object[more].isMap() ? object[more] : Value()}});
    QByteArray digits = QCryptographicHash::hash(toGoJson(content), QCryptographicHash::Sha256).toHex().first(10);
    return digits.replace('0', 'g').replace('1', 'h').replace('3', 'k').replace('a', 'm').replace('e', 't');
}

} // namespace

void generateData(BuildJob &job, const QByteArray &kind, const Field &entry, const Value &sharedOptions,
                  ResourceSet &resources)
{
    if (entry["name"]->isZero())
        job.fail(entry, u"This generator has no name. Add one."_s);
    const Field generated = entry.holding(generatedObject(job, kind, entry, sharedOptions));
    if (!generated->exists() || job.hasFailed())
        return;
    const bool needsHash =
        !sharedOptions["disableNameSuffixHash"].toBool() && !entry["options"]["disableNameSuffixHash"]->toBool();
    const QByteArray behavior = entry["behavior"]->utf8();
    const bool changesOld = behavior == "merge" || behavior == "replace";
    const ResourceId id = ResourceId::of(generated.value());
    const QList<qsizetype> matches = resources.everKnownAs(id);

    if (matches.isEmpty() && !changesOld) {
        Resource resource(generated.value(), entry.place().file);
        resource.value = job.copy(generated, resource);
        resource.needsHash = needsHash;
        noteGeneratedKeys(resource);
        resources.append(shared(resource));
    } else if (matches.isEmpty()) {
        job.failUnlessPartial(
            entry,
            phrase(u"There is no %1 to %2. Correct the name and namespace, or remove behavior.", id.title(), behavior));
    } else if (!changesOld) {
        job.fail(entry, phrase(u"The build already has the %1. Set behavior to merge or replace.", id.title()));
    } else if (matches.size() > 1) {
        job.fail(entry, phrase(u"Several objects have been the %1. Use a name that only one has.", id.title()));
    } else {
        Resource &old = resources.edit(matches.first());
        old.needsHash &= needsHash;
        resources.setValue(matches.first(), inPlaceOf(old.value, job.copy(generated, old), behavior == "merge"));
        noteGeneratedKeys(old);
    }
}

void addHashes(ResourceSet &resources)
{
    for (const qsizetype index : resources.indexes()) {
        if (!resources.at(index).needsHash)
            continue;
        Resource &resource = resources.edit(index);
        resource.rememberId();
        const Value name(resource.id.name + '-' + hashOf(resource.value),
                         resource.value["metadata"]["name"].position());
        resources.setValue(index, withValueAt(resource.value, {"metadata", "name"}, name));
    }
}

} // namespace slipway::kustomize
