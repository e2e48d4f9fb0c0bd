#pragma once

#include "cel/datum.h"

namespace slipway::cel {

struct Token {
    enum class Kind { Name, Symbol, Literal, End };

    Kind kind = Kind::End;
    QByteArray text;
    Datum value; ///< A literal's value. A minus sign is a separate token.
};

/// The last token is always `End`.
Result<QList<Token>> tokenize(QByteArrayView source);

} // namespace slipway::cel
