// Follows `yaml_emitter_write_folded_scalar` in emitterc.go of yaml/go-yaml 3.
#include "kustomize/folding.h"

#include "document/field.h"
#include "finding/phrase.h"

#include <algorithm>

namespace slipway::kustomize {
namespace {

bool isBlank(char sign)
{
    return sign == ' ' || sign == '\t';
}

/// Any other text is written in quotes, and comes back as it was.
bool isWrittenAsBlock(const QByteArray &text)
{
    const auto isOdd = [](uchar byte) {
        return (byte < ' ' && byte != '\n' && byte != '\t') || byte == 0x7f || byte >= 0xf0;
    };
    return !text.endsWith(' ') && !text.contains(" \n") && std::ranges::none_of(text, isOdd);
}

/// Where the writer should ask whether the next line is indented, it asks that of the first.
QByteArray refolded(const QByteArray &text)
{
    const auto first = std::ranges::find_if(text, [](char sign) { return sign != '\n'; });
    if (first == text.end() || !isWrittenAsBlock(text))
        return text;
    const bool doublesBreaks = !isBlank(*first);
    QByteArray result(first - text.begin(), '\n');
    for (qsizetype start = result.size(); start < text.size();) {
        const qsizetype lineEnd = text.indexOf('\n', start) < 0 ? text.size() : text.indexOf('\n', start);
        qsizetype next = lineEnd;
        while (next < text.size() && text.at(next) == '\n')
            ++next;
        const bool isText = !isBlank(text.at(start));
        const bool isFolded = isText && next < text.size() && !isBlank(text.at(next));
        // A single break at the end is written with a mark that keeps just one.
        const bool isClipped = next == text.size() && next - lineEnd < 2;
        const qsizetype breaks = next - lineEnd + (isText && doublesBreaks && !isClipped ? 1 : 0) - (isFolded ? 1 : 0);
        result += text.sliced(start, lineEnd - start);
        result += isFolded && breaks == 0 ? " "_ba : QByteArray(breaks, '\n');
        start = next;
    }
    return result;
}

bool isFoldedBlock(const Value &value)
{
    return value.spelling() == Value::Spelling::Folded;
}

Value withEachRefolded(const Value &value)
{
    if (!isFoldedBlock(value))
        return withEachChild(value, withEachRefolded);
    const QByteArray text = refolded(value.utf8());
    return text == value.utf8() ? value : Value(text, value.position());
}

} // namespace

Value withBlocksRefolded(const Value &object)
{
    if (!holdsForAnyPart(object, isFoldedBlock))
        return object;
    const Value changed = withEachRefolded(object);
    // Kustomize sets the annotations anew, which drops their style.
    const FieldPath annotations{"metadata", "annotations"};
    const Value written = valueAt(object, annotations);
    return written.isSharedWith(valueAt(changed, annotations)) ? changed : withValueAt(changed, annotations, written);
}

} // namespace slipway::kustomize
