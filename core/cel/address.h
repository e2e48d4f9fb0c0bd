#pragma once

#include <QByteArray>

#include <optional>

namespace slipway::cel {

/// CEL refuses leading zeros and IPv4 inside IPv6. The older `format` keyword takes both.
enum class Strictness { Strict, Sloppy };

struct Address {
    QByteArray bytes; ///< Four or sixteen.

    static std::optional<Address> parse(const QByteArray &text, Strictness strictness = Strictness::Strict);
    /// As RFC 5952 writes it.
    QByteArray toText() const;
    bool operator==(const Address &) const = default;
};

struct Cidr {
    Address address; ///< As written, with any host bits.
    int prefixLength = 0;

    static std::optional<Cidr> parse(const QByteArray &text, Strictness strictness = Strictness::Strict);
    Cidr masked() const;
    bool contains(const Address &other) const;
    bool operator==(const Cidr &) const = default;
};

} // namespace slipway::cel
