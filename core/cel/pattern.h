#pragma once

#include "finding/phrase.h"

#include <memory>

namespace re2 {
class RE2;
}

namespace slipway::cel {

/// A regular expression as Go reads it. Matching takes linear time, whatever the pattern.
class Pattern
{
public:
    static Result<Pattern> compile(const QByteArray &source);

    QByteArray source() const;
    /// How many instructions the compiled pattern has. At worst, each byte of a text runs them all.
    int size() const;
    /// Searches: only the pattern's own anchors tie it to the ends.
    bool isFoundIn(QByteArrayView text) const;
    /// At most `limit` matches; all of them if that is negative.
    QByteArrayList matchesIn(QByteArrayView text, qint64 limit) const;

    bool operator==(const Pattern &) const = default;

private:
    Pattern() = default;

    std::shared_ptr<const re2::RE2> m_expression;
};

} // namespace slipway::cel
