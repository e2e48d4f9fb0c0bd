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
    /// `begin` and `end` are byte offsets. The node ends after its last character, before any trailing text.
    qsizetype begin = 0;
    qsizetype end = 0;
    bool isFlow = false;
    ScalarStyle style = ScalarStyle::Plain;
    QByteArray key; ///< For a scalar, the text that it has when it is used as a key.
    std::vector<SyntaxNode> children; ///< In a mapping, keys and values alternate.

    bool isBlock() const { return kind >= Kind::Sequence && !isFlow; }
};

/// The mapping that starts at `position`, if its piece of the text parses.
std::optional<SyntaxNode> syntaxOfMappingAt(const QByteArray &utf8, Position position);

} // namespace slipway
