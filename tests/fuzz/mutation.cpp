#include "fuzz/mutation.h"

#include "document/reader.h"
#include "document/scalar.h"
#include "document/yamlwriter.h"
#include "fuzz/parts.h"

namespace slipway::fuzz {
namespace {

template<typename T>
T anyOf(const QList<T> &choices, QRandomGenerator &random)
{
    return choices.isEmpty() ? T() : choices[random.bounded(choices.size())];
}

Value awkwardValue(QRandomGenerator &random)
{
    static const Value values = parseFirstDocument(
        R"([null, true, false, 0, -1, 1, 2147483647, 2147483648, -2147483649, 9223372036854775807, -9223372036854775808,
            1e300, 0.5, "", " ", "0", "-1", "0%", "9223372036854775807%", "9223372036854775807", "9Ei", "1e999", "/", "..",
            "a/b", "*", "\0", "é\n", "0/0", "1-0", master, worker, cluster, [], [null], [""], [{}], [[]], {}, {"": ""}])");
    return anyOf(values.items(), random);
}

Value mutated(const Value &root, QRandomGenerator &random, const ByteMutation &mutateBytes)
{
    const QList<FieldPath> paths = pathsIn(root);
    const FieldPath path = anyOf(paths, random);
    const Value old = valueAt(root, path);
    const auto changed = [&]() -> Value {
        switch (random.bounded(6)) {
        case 0:
            return {};
        case 1:
            return valueAt(root, anyOf(paths, random));
        case 2:
        case 3:
            return awkwardValue(random);
        default:
            if (old.isList())
                return Value::list(old.items() + Value::Items{old.isZero() ? nullptr : anyOf(old.items(), random)});
            if (old.isMap())
                return old.with(mutateBytes(anyOf(old.members(), random).key), awkwardValue(random));
            return old.isString() ? mutateBytes(old.utf8()) : resolvePlainScalar(mutateBytes(scalarText(old)));
        }
    };
    return withValueAt(root, path, changed());
}

/// Calls `change` on the documents of one file.
QByteArray withDocumentsChanged(const QByteArray &input, QRandomGenerator &random,
                                const std::function<void(Value::Items &)> &change)
{
    QList<SourceFile> files = filesOf(input);
    SourceFile &file = files[random.bounded(files.size())];
    Value::Items documents = parseAllDocuments(file.bytes);
    if (documents.isEmpty())
        documents.append(Value::map());
    change(documents);
    QByteArrayList texts;
    for (const Value &document : std::as_const(documents))
        texts.append(toOrderedYaml(document));
    file.bytes = texts.join("---\n");
    return inputOf(files);
}

} // namespace

QByteArray withValueMutated(const QByteArray &input, QRandomGenerator &random, const ByteMutation &mutateBytes)
{
    return withDocumentsChanged(input, random, [&](Value::Items &documents) {
        Value &document = documents[random.bounded(documents.size())];
        document = mutated(document, random, mutateBytes);
    });
}

QByteArray crossed(const QByteArray &input, const QByteArray &donor, QRandomGenerator &random)
{
    const Value given = anyOf(parseAllDocuments(anyOf(filesOf(donor), random).bytes), random);
    return withDocumentsChanged(input, random, [&](Value::Items &documents) {
        const FieldPath path = anyOf(pathsIn(given), random);
        Value &document = documents[random.bounded(documents.size())];
        if (document["kind"] == given["kind"] && random.bounded(4) > 0)
            document = withValueAt(document, path, valueAt(given, path));
        else
            documents.append(given);
    });
}

} // namespace slipway::fuzz
