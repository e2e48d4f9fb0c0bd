#pragma once

#include <QByteArray>

#include <optional>

namespace slipway::cel {

/// A URL as Go splits it. QUrl takes and refuses other texts, so it cannot stand in.
struct Url {
    QByteArray scheme;
    QByteArray host; ///< The host, including any brackets and port.
    QByteArray path; ///< The path as it was written.
    QByteArray query;

    /// Takes what Go's `ParseRequestURI` takes: a text with a scheme, or a path from the root.
    static std::optional<Url> parse(const QByteArray &text);

    QByteArray hostname() const;
    QByteArray port() const;
    QByteArray escapedPath() const;
    bool operator==(const Url &) const = default;
};

} // namespace slipway::cel
