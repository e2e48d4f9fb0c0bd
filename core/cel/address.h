#pragma once

#include <QByteArray>

#include <optional>

namespace slipway::cel {

/// CEL refuses leading zeros and IPv4 inside IPv6. The older `format` keyword takes both.
enum class Strictness { Strict, Sloppy };

struct Address {
    QByteArray bytes; ///< Four bytes for IPv4, and sixteen for IPv6.

    static std::optional<Address> parse(const QByteArray &text, Strictness strictness = Strictness::Strict);
    /// Writes the address in the canonical form of RFC 5952.
    QByteArray toText() const;
    bool operator==(const Address &) const = default;
};

struct Cidr {
    Address address; ///< The address as it was written, including any host bits.
    int prefixLength = 0;

    static std::optional<Cidr> parse(const QByteArray &text, Strictness strictness = Strictness::Strict);
    Cidr masked() const;
    bool contains(const Address &other) const;
    bool operator==(const Cidr &) const = default;
};

} // namespace slipway::cel
