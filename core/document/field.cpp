#include "document/field.h"

#include "finding/phrase.h"
#include "identity/commonwords.h"

#include <algorithm>
#include <span>

namespace slipway {
namespace {

bool isSimpleKey(const QByteArray &key)
{
    return std::ranges::all_of(
        key, [](uchar c) { return (c < 0x80 && QChar::isLetterOrNumber(c)) || c == '_' || c == '-'; });
}

Value childOf(const Value &parent, const PathStep &step)
{
    return step.isKey() ? parent[step.key] : parent.items().value(step.index);
}

Value withValueBelow(const Value &root, std::span<const PathStep> path, const Value &value)
{
    if (path.empty())
        return value;
    const PathStep &step = path.front();
    const Value before = childOf(root, step);
    if (!before.exists() && !value.exists())
        return root;
    const Value child = withValueBelow(before, path.subspan(1), value);
    if (step.isKey())
        return root.with(step.key, child);

    Value::Items items = root.items();
    if (step.index >= items.size())
        items.append(child);
    else if (child.exists())
        items[step.index] = child;
    else
        items.removeAt(step.index);
    return Value::list(std::move(items), root.position());
}

} // namespace

QString pathToText(const FieldPath &path)
{
    QByteArray text;
    for (const PathStep &step : path) {
        if (step.isKey() && isSimpleKey(step.key))
            text += text.isEmpty() ? step.key : '.' + step.key;
        else
            text += '[' + (step.isKey() ? step.key : QByteArray::number(step.index)) + ']';
    }
    return QString::fromUtf8(text);
}

Value valueAt(const Value &root, const FieldPath &path)
{
    return std::ranges::fold_left(path, root, childOf);
}

Value withValueAt(const Value &root, const FieldPath &path, const Value &value)
{
    return withValueBelow(root, path, value);
}

Value withEachMap(const Value &root, const std::function<Value(const Value &)> &change)
{
    if (root.isList()) {
        Value::Items items = root.items();
        for (Value &item : items)
            item = withEachMap(item, change);
        return Value::list(items, root.position());
    }
    if (!root.isMap())
        return root;
    Value::Members members = root.members();
    for (auto &member : members)
        member.value = withEachMap(member.value, change);
    return change(Value::map(members, root.position()));
}

Value withEachChild(const Value &parent, const std::function<Value(const Value &)> &change)
{
    Value::Items items = parent.items();
    for (qsizetype index = 0; index < items.size(); ++index) {
        if (Value item = change(items.at(index)); !item.isSharedWith(items.at(index)))
            items[index] = std::move(item);
    }
    if (items.constData() != parent.items().constData())
        return Value::list(std::move(items), parent.position());

    Value::Members members = parent.members();
    for (qsizetype index = 0; index < members.size(); ++index) {
        if (Value value = change(members.at(index).value); !value.isSharedWith(members.at(index).value))
            members[index].value = std::move(value);
    }
    if (members.constData() != parent.members().constData())
        return Value::map(std::move(members), parent.position());
    return parent;
}

std::array<Value, 2> withoutEqualItems(const Value &one, const Value &other)
{
    const qsizetype common = std::min(one.items().size(), other.items().size());
    Value::Items ones;
    Value::Items others;
    for (qsizetype index = 0; index < common; ++index) {
        if (one.items()[index] != other.items()[index]) {
            ones.append(one.items()[index]);
            others.append(other.items()[index]);
        }
    }
    return {Value::list(ones + one.items().sliced(common)), Value::list(others + other.items().sliced(common))};
}

Field::Field(Value root, QString file, ObjectId object)
    : m_value(std::move(root))
    , m_position(m_value.position())
    , m_object(std::move(object))
{
    if (!file.isEmpty())
        m_files.append(std::move(file));
}

Field Field::inFiles(Value root, QStringList files, ObjectId object)
{
    Field field(std::move(root), {}, std::move(object));
    field.m_files = std::move(files);
    return field;
}

QByteArray Field::key() const
{
    const auto step = std::find_if(m_path.rbegin(), m_path.rend(), std::mem_fn(&PathStep::isKey));
    return step == m_path.rend() ? QByteArray() : step->key;
}

QString Field::file() const
{
    // A value that was taken from another object may have an index that this one lacks.
    return m_files.value(m_position.file < m_files.size() ? m_position.file : 0);
}

Place Field::place() const
{
    return {file(), {m_position.line, m_position.column}, m_object, pathToText(m_path)};
}

Field Field::operator[](QByteArrayView key) const
{
    return child(sharedWord(key), m_value[key]);
}

Field Field::item(qsizetype index) const
{
    return child(index, m_value.items().at(index));
}

QList<Field> Field::items() const
{
    QList<Field> fields;
    fields.reserve(m_value.items().size());
    for (const Value &item : m_value.items())
        fields.append(child(fields.size(), item));
    return fields;
}

QList<Field> Field::members() const
{
    QList<Field> fields;
    fields.reserve(m_value.members().size());
    for (const auto &[key, value] : m_value.members())
        fields.append(child(key, value));
    return fields;
}

Field Field::holding(const Value &value) const
{
    Field field = *this;
    field.m_value = value;
    if (value.position().isKnown())
        field.m_position = value.position();
    return field;
}

Field Field::child(PathStep step, const Value &value) const
{
    Field field;
    field.m_value = value;
    field.m_path.reserve(m_path.size() + 1);
    field.m_path.append(m_path);
    field.m_path.append(std::move(step));
    field.m_position = value.position().isKnown() ? value.position() : m_position;
    field.m_files = m_files;
    field.m_object = m_object;
    return field;
}

Field fieldAt(Field root, const FieldPath &path)
{
    for (const PathStep &step : path) {
        if (step.isKey())
            root = root[step.key];
        else if (step.index < root->items().size())
            root = root.item(step.index);
        else
            break;
    }
    return root;
}

Field fieldAtText(const Field &root, const QString &text)
{
    const QString own = pathToText(root.path());
    if (own == text)
        return root;
    if (!text.startsWith(own))
        return {};
    const QStringView rest = QStringView(text).sliced(own.size());
    if (root->isList()) {
        const qsizetype index = rest.mid(1, rest.indexOf(u']') - 1).toUInt();
        return index < root->items().size() ? fieldAtText(root.item(index), text) : Field();
    }
    const QByteArray keys = rest.toUtf8();
    for (const Value::Member &member : root->members()) {
        if (Field found = keys.contains(member.key) ? fieldAtText(root[member.key], text) : Field(); found->exists())
            return found;
    }
    return {};
}

QString wrongTypeMessage(const Field &field, Value::Type wanted)
{
    const bool wantsBareScalar = wanted >= Value::Type::Bool && wanted <= Value::Type::Float;
    QString remedy = u"Correct the value or its indentation."_s;
    if (field->isString() && wantsBareScalar)
        remedy = phrase(u"Write %1 without quotes.", describeType(wanted));
    else if (wanted == Value::Type::String && (field->isNumber() || field->isBool()))
        remedy = u"Put it in quotes."_s;
    return phrase(u"%1 must be %2, but it is %3. %4", pathToText(field.path()), describeType(wanted),
                  describeType(field->type()), remedy);
}

} // namespace slipway
