#pragma once

#include "document/field.h"
#include "document/keypool.h"
#include "document/reader.h"

#include <expected>
#include <optional>

namespace slipway {

/// Reads JSON values one after another. QJsonDocument would lose positions, repeated keys and the order of keys.
class JsonReader
{
public:
    explicit JsonReader(QByteArrayView utf8);

    /// Skips white space, and then tells whether the text has ended.
    bool atEnd();
    qsizetype offset() const { return m_offset; }
    Position position();
    std::expected<ParsedDocument, Finding> next();

private:
    using Read = std::expected<Value, Finding>;

    Read readValue(Position at);
    Read readObject(Position at);
    Read readArray(Position at);
    Read readLiteral(Position at);
    std::optional<QByteArray> readString();
    std::optional<QByteArray> readEscape();
    std::optional<char16_t> readCodeUnit();
    /// Skips white space, and then `character` if it is next.
    bool take(char character);
    std::unexpected<Finding> expected(QStringView what);

    QByteArrayView m_text;
    qsizetype m_offset = 0;
    Position m_position{1, 1};
    qsizetype m_positionOffset = 0;
    FieldPath m_path;
    KeyPool m_keys;
    Findings m_warnings;
};

} // namespace slipway
