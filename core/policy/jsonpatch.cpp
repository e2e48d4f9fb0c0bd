// Follows kubernetes/apiserver, pkg/admission/plugin/policy/mutating/patch/json_patch.go, and evanphx/json-patch v4.
#include "policy/jsonpatch.h"

#include "cel/cel.h"
#include "document/field.h"

#include <algorithm>

namespace slipway {
namespace {

/// A key or index of a container that exists. The value there need not.
struct Pointer {
    QString text;
    FieldPath parentPath;
    Value parent;
    QByteArray last;
};

/// A negative index counts from the end.
std::optional<qsizetype> indexAmong(const QByteArray &token, qsizetype count)
{
    bool isNumber = false;
    const qsizetype index = token.toLongLong(&isNumber);
    if (!isNumber || index >= count || index < -count)
        return std::nullopt;
    return index < 0 ? index + count : index;
}

class JsonPatcher
{
public:
    JsonPatcher(Value object, qint64 &stepsLeft)
        : object(std::move(object))
        , m_stepsLeft(stepsLeft)
    {
    }

    /// Gives false if a test fails.
    Result<bool> apply(const Value &operation)
    {
        const QByteArray &name = operation["op"].utf8();
        const Value value = operation["value"].exists() ? operation["value"] : Value(nullptr);
        if (name == "move" || name == "copy")
            return transfer(operation, name == "move").transform([] { return true; });
        const auto target = resolve(operation["path"].utf8());
        if (!target)
            return std::unexpected(target.error());
        if (name == "test")
            return read(*target).transform([&](const Value &found) { return found == value; });
        Result<void> done = failure(u"%1 is no operation of JSON Patch", quoted(toText(name)));
        if (name == "add")
            done = add(*target, value);
        else if (name == "remove")
            done = replace(*target, {});
        else if (name == "replace")
            done = replace(*target, value);
        return done.transform([] { return true; });
    }

    Value object;

private:
    Result<Pointer> resolve(const QByteArray &text)
    {
        QByteArrayList tokens = text.split('/').sliced(1);
        if (tokens.isEmpty())
            return failure(u"the path %1 does not start with a slash", quoted(toText(text)));
        for (QByteArray &token : tokens)
            token.replace("~1", "/").replace("~0", "~");
        Pointer pointer{toText(text), {}, object, tokens.takeLast()};
        for (const QByteArray &token : std::as_const(tokens)) {
            const Value parent = pointer.parent;
            m_stepsLeft -= 1 + (parent.items().size() + parent.members().size()) / 8;
            const auto index = indexAmong(token, parent.items().size());
            pointer.parentPath.append(index ? PathStep(*index) : PathStep(token));
            pointer.parent = index ? parent.items()[*index] : parent[token];
            if (!pointer.parent.isMap() && !pointer.parent.isList())
                return failure(u"the object has no %1 to hold %2", pathToText(pointer.parentPath), pointer.text);
        }
        m_stepsLeft -= (pointer.parent.items().size() + pointer.parent.members().size()) / 8;
        return pointer;
    }

    static std::unexpected<QString> nothingAt(const Pointer &pointer)
    {
        return failure(u"the object has nothing at %1", pointer.text);
    }

    /// A missing key reads as null.
    static Result<Value> read(const Pointer &pointer)
    {
        if (pointer.parent.isMap())
            return pointer.parent[pointer.last].exists() ? pointer.parent[pointer.last] : Value(nullptr);
        const auto index = indexAmong(pointer.last, pointer.parent.items().size());
        return index ? Result<Value>(pointer.parent.items()[*index]) : nothingAt(pointer);
    }

    void spendOn(const Value &value, qsizetype depth)
    {
        m_stepsLeft = depth > cel::limits::valueDepth ? -1 : m_stepsLeft - 1 - value.utf8().size() / 16;
        for (qsizetype index = 0; index < value.items().size() && m_stepsLeft >= 0; ++index)
            spendOn(value.items()[index], depth + 1);
        for (qsizetype index = 0; index < value.members().size() && m_stepsLeft >= 0; ++index)
            spendOn(value.members()[index].value, depth + 1);
    }

    void store(const Pointer &pointer, const Value &parent)
    {
        object = pointer.parentPath.isEmpty() ? parent : withValueAt(object, pointer.parentPath, parent);
    }

    Result<void> add(const Pointer &pointer, const Value &value)
    {
        if (pointer.parent.isMap())
            return replace(pointer, value);
        spendOn(value, pointer.parentPath.size());
        Value::Items items = pointer.parent.items();
        const auto index = pointer.last == "-" ? items.size() : indexAmong(pointer.last, items.size() + 1);
        if (!index)
            return nothingAt(pointer);
        items.insert(*index, value);
        store(pointer, Value::list(items, pointer.parent.position()));
        return {};
    }

    /// An absent value removes. Unlike RFC 6902, the library lets a key be replaced that is not there.
    Result<void> replace(const Pointer &pointer, const Value &value)
    {
        spendOn(value, pointer.parentPath.size());
        if (pointer.parent.isMap()) {
            if (!value.exists() && !pointer.parent[pointer.last].exists())
                return nothingAt(pointer);
            store(pointer, pointer.parent.with(pointer.last, value));
            return {};
        }
        Value::Items items = pointer.parent.items();
        const auto index = indexAmong(pointer.last, items.size());
        if (!index)
            return nothingAt(pointer);
        if (value.exists())
            items[*index] = value;
        else
            items.removeAt(*index);
        store(pointer, Value::list(items, pointer.parent.position()));
        return {};
    }

    Result<void> transfer(const Value &operation, bool moves)
    {
        const auto source = resolve(operation["from"].utf8());
        const auto value = source.and_then(read);
        if (!value)
            return std::unexpected(value.error());
        if (auto removed = moves ? replace(*source, {}) : Result<void>(); !removed)
            return removed;
        return resolve(operation["path"].utf8()).and_then([&](const Pointer &target) { return add(target, *value); });
    }

    qint64 &m_stepsLeft;
};

} // namespace

Result<Value> applyJsonPatch(const Value &object, const Value &operations, qint64 &stepsLeft)
{
    JsonPatcher patcher(object, stepsLeft);
    for (const Value &operation : operations.items()) {
        const Result<bool> goesOn = patcher.apply(operation);
        if (!goesOn)
            return std::unexpected(goesOn.error());
        if (!*goesOn || stepsLeft < 0)
            return object;
    }
    return patcher.object;
}

} // namespace slipway
