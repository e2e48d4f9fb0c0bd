#pragma once

#include "document/value.h"
#include "finding/finding.h"

namespace slipway {

namespace limits {
inline constexpr qint64 fileBytes = qint64{1} << 30;
inline constexpr int nesting = 400;
inline constexpr qint64 aliasedValues = 1'000'000;
} // namespace limits

enum class Dialect {
    Kubernetes, ///< YAML 1.1 as `oc` turns it into JSON.
    Verbatim, ///< Plain scalars stay text, and written keys beat merged ones, as in Butane.
};

/// One document of a file, with the warnings about how it is written.
struct ParsedDocument {
    Value root;
    Findings warnings;
};

struct ParsedText {
    QList<ParsedDocument> documents;
    Findings findings; ///< Why a piece gave no document, and warnings about the file as a whole.
};

/// Reads YAML or JSON as `oc` does, but goes on after a bad piece. Findings have a position and no file.
ParsedText parseDocuments(const QByteArray &bytes, Dialect dialect = Dialect::Kubernetes);

/// The first document of a text, or an absent value.
Value parseFirstDocument(const QByteArray &bytes);

} // namespace slipway
