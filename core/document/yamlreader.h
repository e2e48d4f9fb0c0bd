#pragma once

#include "document/reader.h"
#include "document/yamlevents.h"

#include <atomic>

namespace slipway {

/// Counts what aliases add to all pieces of a text. The pieces may be read on several threads at once.
class AliasTally
{
public:
    void add(const Weight &weight)
    {
        m_values += weight.values;
        m_bytes += weight.bytes;
    }
    Weight total() const { return {m_values, m_bytes}; }
    bool isPastLimit() const { return total().exceeds(limits::aliasedInAll); }

private:
    std::atomic<qint64> m_values = 0;
    std::atomic<qint64> m_bytes = 0;
};

/// The first document of a piece; its root is unset if the piece is empty.
std::expected<ParsedDocument, Finding> readYamlPiece(const Piece &piece, Dialect dialect, AliasTally &aliases);

} // namespace slipway
