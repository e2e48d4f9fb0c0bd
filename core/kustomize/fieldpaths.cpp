// Follows kyaml/yaml/match.go and kyaml/utils/pathsplitter.go of kubernetes-sigs/kustomize.
#include "kustomize/fieldpaths.h"

#include "cel/pattern.h"
#include "document/edits.h"
#include "document/patch.h"
#include "document/reader.h"
#include "document/scalar.h"
#include "kustomize/fieldspecs.h"
#include "kustomize/gojson.h"

#include <algorithm>

namespace slipway::kustomize {
namespace {

bool isItemTest(const QByteArray &step)
{
    return step.startsWith('[') && step.endsWith(']');
}

std::optional<qsizetype> indexIn(const QByteArray &step)
{
    bool isNumber = false;
    const qsizetype index = step.toLongLong(&isNumber);
    return isNumber && index >= 0 ? std::optional(index) : std::nullopt;
}

QByteArrayList stepsOf(const QByteArray &path)
{
    QByteArrayList steps;
    const QByteArrayList parts = splitPath(path, '.');
    for (qsizetype index = 0; index < parts.size(); ++index) {
        QByteArray step = parts.at(index);
        const qsizetype first = index;
        while (step.startsWith('[') && !step.endsWith(']') && index + 1 < parts.size())
            step += '.' + parts.at(++index);
        steps.append(index > first && isItemTest(step) && !step.contains('=') ? step.sliced(1, step.size() - 2) : step);
    }
    return steps;
}

/// `[key=value]`, or `[=value]` for a scalar item.
struct ItemTest {
    explicit ItemTest(const QByteArray &step)
        : key(step.mid(1, std::max<qsizetype>(step.indexOf('=') - 1, 0)))
        , wanted(step.chopped(1).mid(step.indexOf('=') + 1))
    {
    }

    Value testedIn(const Value &item) const { return key.isEmpty() ? item : item[key]; }

    QByteArray key;
    QByteArray wanted;
};

struct PathWalk {
    Result<Value> changed(const Value &value, qsizetype step);
    Result<Value> changedMember(const Value &map, qsizetype step);
    Result<Value> changedItems(const Value &list, qsizetype step);
    Result<Value> changedText(const Value &text, qsizetype step);

    const QByteArrayList steps;
    const PathChange &change;
    qsizetype matches = 0;
    bool isInText = false;
    Position written; ///< Of the last value that was written.
};

Result<Value> PathWalk::changed(const Value &value, qsizetype step)
{
    if (step == steps.size()) {
        ++matches;
        Result<Value> result = change.apply(value, step, isInText);
        written = result.value_or(Value()).position();
        return result;
    }
    if (value.isString() && !isInText)
        return changedText(value, step);
    const QByteArray &name = steps.at(step);
    const bool wantsList = name == "*" || isItemTest(name) || indexIn(name);
    if (value.isSet() && (wantsList ? !value.isList() : !value.isMap()))
        return failure(u"the step %1 meets %2. Correct the path", quoted(toText(name)), describeType(value.type()));
    return wantsList ? changedItems(value, step) : changedMember(value, step);
}

Result<Value> PathWalk::changedMember(const Value &map, qsizetype step)
{
    const Value &old = map[steps.at(step)];
    if (!old.exists() && !change.creates)
        return map;
    const Result<Value> member = changed(old, step + 1);
    if (!member || member->isSharedWith(old))
        return member ? Result<Value>(map) : member;
    return (map.isSet() ? map : Value::map({}, written)).with(steps.at(step), *member);
}

Result<Value> PathWalk::changedItems(const Value &list, qsizetype step)
{
    const QByteArray &name = steps.at(step);
    Value::Items items = list.items();
    QList<qsizetype> chosen;
    if (const auto index = indexIn(name)) {
        if (*index == items.size() && change.creates)
            items.append(Value());
        if (*index >= items.size())
            return failure(u"the list has no item at %1. Correct the index", *index);
        chosen.append(*index);
    } else {
        const ItemTest test(name);
        // In a target, the value is a regular expression that may match any part.
        const auto pattern = cel::Pattern::compile(name == "*" ? QByteArray() : test.wanted);
        if (!pattern || (name != "*" && !name.contains('=')))
            return failure(u"the step %1 is not [KEY=PATTERN]. Correct it", quoted(toText(name)));
        for (qsizetype each = 0; each < items.size(); ++each) {
            const Value tested = test.testedIn(items.at(each));
            if (name == "*" || (tested.exists() && pattern->isFoundIn(textOf(tested))))
                chosen.append(each);
        }
        if (chosen.isEmpty() && change.creates && name != "*") {
            const Value wanted = scalarLike({}, test.wanted, {}).value_or(Value());
            chosen.append(items.size());
            items.append(test.key.isEmpty() ? wanted : Value::map({{test.key, wanted}}));
        }
    }
    const qsizetype before = matches;
    for (const qsizetype index : std::as_const(chosen)) {
        Result<Value> item = changed(items.at(index), step + 1);
        if (!item)
            return item;
        items[index] = *item;
    }
    return matches == before ? list : Value::list(items, list.isSet() ? list.position() : written);
}

/// The rest of the path leads into the YAML or JSON that the string holds.
Result<Value> PathWalk::changedText(const Value &text, qsizetype step)
{
    const QByteArray &bytes = text.utf8();
    const ParsedText parsed = parseDocuments(bytes, Dialect::Kustomize);
    const Value before = parsed.documents.value(0).root;
    if (parsed.aliased.values > 0 || (!before.isMap() && !before.isList()))
        return failure(u"the step %1 meets a string. Correct the path", quoted(toText(steps.at(step))));
    isInText = true;
    Result<Value> after = changed(before, step);
    isInText = false;
    if (!after || after->isSharedWith(before))
        return after ? Result<Value>(text) : after;
    if (bytes.trimmed().startsWith('{') || bytes.trimmed().startsWith('['))
        return Value(toGoJson(*after, bytes.contains('\n') && bytes.contains("  ") ? 2 : 0), written);

    QList<ValueChange> changes;
    for (const PatchOperation &operation : patchBetween(before, *after))
        changes.append({operation.path, operation.after});
    const Result<TextEdit> edit = editValues(bytes, before.position(), changes);
    if (!edit)
        return failure(u"the YAML in that string cannot be edited. Write it in a plainer form");
    return Value(applied(bytes, *edit).trimmed(), written);
}

} // namespace

Value valueAtFieldPath(const Value &root, const QByteArray &path)
{
    Value value = root;
    for (const QByteArray &written : stepsOf(path)) {
        const QByteArray step = written.trimmed();
        const Value::Items items = value.items();
        if (const auto index = indexIn(step); index || step == "-") {
            value = items.value(index.value_or(items.size() - 1));
        } else if (isItemTest(step)) {
            const ItemTest test(step);
            const auto found =
                std::ranges::find(items, test.wanted, [&](const Value &item) { return textOf(test.testedIn(item)); });
            value = found == items.end() ? Value() : *found;
        } else if (!step.isEmpty()) {
            value = Value(value[step]);
        }
    }
    return value;
}

Result<Value> withFieldPathChanged(const Value &root, const QByteArray &path, const PathChange &change)
{
    PathWalk walk{stepsOf(path), change};
    if (walk.steps.size() > limits::nesting)
        return failure(u"the path has more than %1 steps. Shorten it", limits::nesting);
    Result<Value> changed = walk.changed(root, 0);
    if (changed && walk.matches == 0)
        return failure(u"there is no such field. Correct the path, or set options.create");
    return changed;
}

Result<Value> scalarLike(const Value &model, const QByteArray &text, Position position)
{
    Value plain = throughJson(resolvePlainScalar(text, position));
    const bool isWord = plain.isBool() && text.compare(scalarText(plain), Qt::CaseInsensitive) != 0;
    if (model.isString() || isWord || !qIsFinite(plain.toDouble()))
        plain = Value(text, position);
    if ((model.isNumber() && !plain.isNumber()) || (model.isBool() && !plain.isBool()))
        return failure(u"it holds %1, and the source is not one. Quote the old value", describeType(model.type()));
    return plain;
}

} // namespace slipway::kustomize
