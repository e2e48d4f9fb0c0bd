#pragma once

#include "document/yamlscalars.h"
#include "finding/place.h"

#include <optional>
#include <vector>

namespace slipway {

/// Where and how a node is written: what an edit needs in order to leave the rest of the text alone.
struct SyntaxNode {
    enum class Kind { Scalar, Alias, Sequence, Mapping };

    Kind kind = Kind::Scalar;
    Position position;
    qsizetype begin = 0; ///< Byte offsets. The end is that of the node's last character, not of what trails it.
    qsizetype end = 0;
    bool isFlow = false;
    ScalarStyle style = ScalarStyle::Plain;
    QByteArray key; ///< A scalar as the key that it stands for.
    std::vector<SyntaxNode> children; ///< In a mapping, keys and values take turns.

    bool isBlock() const { return kind >= Kind::Sequence && !isFlow; }
};

/// The mapping that starts at `position`, if its piece of the text parses.
std::optional<SyntaxNode> syntaxOfMappingAt(const QByteArray &utf8, Position position);

} // namespace slipway
