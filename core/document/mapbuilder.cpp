#include "document/mapbuilder.h"

#include "document/reader.h"
#include "finding/phrase.h"

#include <algorithm>

namespace slipway {

void MapBuilder::addWritten(const FieldPath &path, Value value, Findings &warnings)
{
    const QByteArray &key = path.last().key;
    const qsizetype index = indexOf(key);
    if (index >= 0 && !m_isOnlyMerged.take(key)) {
        const Position earlier = m_members[index].value.position();
        const Finding repeated(
            Rule::YamlDuplicateKey, {.position = value.position(), .field = pathToText(path)},
            phrase(u"%1 is also set at line %2, and only the last value counts. Remove one, or add the "
                   "--- that is missing between two objects.",
                   quoted(toText(key)), earlier.line));
        warnings.append(repeated.withRelated({.position = earlier}, u"The value that is lost"_s));
    }
    set(index, key, std::move(value));
}

void MapBuilder::addMerged(const QByteArray &key, const Value &value)
{
    m_isOnlyMerged.insert(key, true);
    set(indexOf(key), key, value);
}

Value MapBuilder::take(Position position)
{
    Value::Members members;
    members.reserve(m_members.size());
    std::ranges::move(m_members, std::back_inserter(members));
    return Value::map(std::move(members), position);
}

qsizetype MapBuilder::indexOf(const QByteArray &key) const
{
    if (!m_index.isEmpty())
        return m_index.value(key, -1);
    const auto member = std::ranges::find(m_members, key, &Value::Member::key);
    return member == m_members.end() ? -1 : member - m_members.begin();
}

void MapBuilder::set(qsizetype index, const QByteArray &key, Value value)
{
    if (index >= 0) {
        m_members[index].value = std::move(value);
        return;
    }
    m_members.append({key, std::move(value)});
    constexpr qsizetype mostToScan = 32;
    for (qsizetype next = m_index.size(); m_members.size() > mostToScan && next < m_members.size(); ++next)
        m_index.insert(m_members[next].key, next);
}

Finding tooDeeplyNested(Position position)
{
    return {Rule::YamlLimit,
            {.position = position},
            phrase(u"Values are nested more than %1 levels deep. Flatten the document.", limits::nesting)};
}

} // namespace slipway
