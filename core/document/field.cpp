#include "document/field.h"

#include "finding/phrase.h"

#include <algorithm>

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
    if (path.isEmpty())
        return value;
    const Value before = childOf(root, path.first());
    if (!before.exists() && !value.exists())
        return root;
    const Value child = withValueAt(before, path.sliced(1), value);
    if (path.first().isKey())
        return root.with(path.first().key, child);

    Value::Items items = root.items();
    const qsizetype index = path.first().index;
    if (index >= items.size())
        items.append(child);
    else if (child.exists())
        items[index] = child;
    else
        items.removeAt(index);
    return Value::list(items, root.position());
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

Place Field::place() const
{
    // A value that was taken from another object may have an index that this one lacks.
    const QString file = m_files.value(m_position.file < m_files.size() ? m_position.file : 0);
    return {file, {m_position.line, m_position.column}, m_object, pathToText(m_path)};
}

Field Field::operator[](QByteArrayView key) const
{
    return child(key.toByteArray(), m_value[key]);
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

Field Field::child(const PathStep &step, const Value &value) const
{
    Field field = holding(value);
    field.m_path.reserve(m_path.size() + 1);
    field.m_path.append(step);
    return field;
}

Field fieldAt(Field root, const FieldPath &path)
{
    for (const PathStep &step : path) {
        if (step.isKey())
            root = root[step.key];
        else if (step.index < root->items().size())
            root = root.items().at(step.index);
        else
            break;
    }
    return root;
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
