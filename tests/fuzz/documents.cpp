#include "fuzz/targets.h"

#include "document/edits.h"
#include "document/encoding.h"
#include "document/jsonwriter.h"
#include "document/reader.h"
#include "document/yamlwriter.h"
#include "fuzz/parts.h"
#include "sources/manifestfile.h"

namespace slipway::fuzz {

Result<void> readManifests(const QByteArray &input)
{
    parseDocuments(input, Dialect::Verbatim);
    for (const Finding &finding : readManifestFile({u"a.yaml"_s, input}, Reached::Found).findings) {
        if (!finding.place.position.isKnown())
            return failure(u"a finding has no line: %1", finding.message);
    }
    for (const Value &document : parseAllDocuments(input)) {
        if (!document.isMap())
            continue;
        for (const QByteArray &text : {toCanonicalYaml(document), toOrderedYaml(document), toCompactJson(document)}) {
            if (parseFirstDocument(text) != document)
                return failure(u"this reads back as another value:\n%1", text);
        }
        toGoYaml(document);
    }
    return {};
}

Result<void> editText(const QByteArray &input)
{
    const qsizetype lineEnd = input.indexOf('\n');
    const QByteArray text = input.sliced(lineEnd + 1);
    const Value::Items before = parseAllDocuments(text);
    const QList<FieldPath> paths = pathsIn(before.value(0));
    // Files are decoded before they are edited.
    if (lineEnd < 0 || paths.isEmpty() || !before[0].isMap() || !text.isValidUtf8() || decoded(text) != text)
        return {};

    const Value value = parseFirstDocument(input.first(lineEnd));
    FieldPath path = paths[lineEnd % paths.size()];
    if (const Value parent = valueAt(before[0], path); lineEnd % 2 == 0 && (parent.isMap() || parent.isList()))
        path.append(parent.isMap() ? PathStep("added") : PathStep(parent.items().size()));
    const auto edit = editValues(text, before[0].position(), {{path, value}});
    if (!edit)
        return {};

    Value::Items wanted = before;
    wanted[0] = withValueAt(before[0], path, value);
    if (const QByteArray edited = applied(text, *edit); parseAllDocuments(edited) != wanted)
        return failure(u"an edit of %1 did something else:\n%2", pathToText(path), edited);
    return {};
}

} // namespace slipway::fuzz
