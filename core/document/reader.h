#pragma once

#include "document/value.h"
#include "finding/finding.h"

#include <QSet>

namespace slipway {

/// The size of a node. It is counted so that an oversized alias can be refused before anything is copied.
struct Weight {
    qint64 values = 0;
    qint64 bytes = 0;

    Weight operator+(const Weight &other) const { return {values + other.values, bytes + other.bytes}; }
    Weight &operator+=(const Weight &other) { return *this = *this + other; }
    bool exceeds(const Weight &limit) const { return values > limit.values || bytes > limit.bytes; }
};

namespace limits {
inline constexpr qint64 fileBytes = qint64{1} << 30;
inline constexpr int nesting = 400;
inline constexpr qsizetype documents = 200'000; ///< In one YAML file, and in a whole workspace.
inline constexpr qint64 aliasedValues = 1'000'000; ///< In one document.
inline constexpr Weight aliasedInAll{.values = 5'000'000, .bytes = qint64{128} << 20};
} // namespace limits

enum class Dialect {
    Kubernetes, ///< YAML 1.1 as `oc` turns it into JSON.
    Verbatim, ///< Plain scalars stay text, and written keys beat merged ones, as in Butane.
    Kustomize, ///< `yes` stays text, a date becomes a timestamp, and written keys beat merged ones.
};

/// `oc` adds a missing line end to a file, which a block at its end then has too. Kustomize does not.
enum class LastLine { Ended, AsWritten };

/// One document of a file, with the warnings about how it is written.
struct ParsedDocument {
    Value root;
    Findings warnings;
    bool differsInKustomize = false; ///< That dialect may give another value.
    QSet<QByteArray> bareKeys; ///< The unquoted keys that Kustomize takes for another type than a string.
};

struct ParsedText {
    QList<ParsedDocument> documents;
    Findings findings; ///< Why a piece gave no document, and warnings about the file as a whole.
    Weight aliased; ///< What aliases add to the documents.
};

/// The finding for the file whose aliases take the total past `limits::aliasedInAll`.
Finding tooManyAliases(const QString &file = {});

/// Reads YAML or JSON as `oc` does, but goes on after a bad piece. Findings have a position and no file.
ParsedText parseDocuments(const QByteArray &bytes, Dialect dialect = Dialect::Kubernetes,
                          LastLine lastLine = LastLine::Ended);

/// The documents of a text that can be read, without any findings.
Value::Items parseAllDocuments(const QByteArray &bytes);

/// The first document of a text, or an absent value.
Value parseFirstDocument(const QByteArray &bytes);

} // namespace slipway
