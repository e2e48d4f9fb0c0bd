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
    /// Whether the pattern matches anywhere in the text. It is not anchored unless it has ^ or $.
    bool isFoundIn(QByteArrayView text) const;
    /// Returns at most `limit` matches, or all of them if `limit` is negative.
    QByteArrayList matchesIn(QByteArrayView text, qint64 limit) const;

    bool operator==(const Pattern &) const = default;

private:
    Pattern() = default;

    std::shared_ptr<const re2::RE2> m_expression;
};

} // namespace slipway::cel
