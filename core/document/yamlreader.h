#pragma once

#include "document/reader.h"
#include "document/yamlevents.h"

namespace slipway {

/// The first document of a piece; its root is unset if the piece is empty.
std::expected<ParsedDocument, Finding> readYamlPiece(const Piece &piece, Dialect dialect);

} // namespace slipway
