#include "cel/address.h"

#include <QByteArrayList>
#include <QtEndian>

#include <algorithm>
#include <cctype>

namespace slipway::cel {
namespace {

constexpr qsizetype ipv6Bytes = 16;

std::optional<int> decimalUpTo(const QByteArray &digits, int highest, Strictness strictness)
{
    bool isNumber = false;
    const int number = digits.toInt(&isNumber);
    const bool isPadded = digits.size() > 1 && digits.startsWith('0');
    if (!isNumber || number > highest || (isPadded && strictness == Strictness::Strict)
        || !std::ranges::all_of(digits, [](uchar c) { return std::isdigit(c) != 0; }))
        return std::nullopt;
    return number;
}

std::optional<QByteArray> dottedBytes(const QByteArray &text, Strictness strictness)
{
    QByteArray bytes;
    for (const QByteArray &part : text.split('.')) {
        const auto byte = decimalUpTo(part, 255, strictness);
        if (!byte)
            return std::nullopt;
        bytes.append(static_cast<char>(*byte));
    }
    return bytes.size() == 4 ? std::optional(bytes) : std::nullopt;
}

std::optional<QByteArray> groupBytes(const QByteArray &text, Strictness strictness)
{
    QByteArray bytes;
    for (QByteArray group : text.isEmpty() ? QByteArrayList() : text.split(':')) {
        while (strictness == Strictness::Sloppy && group.size() > 4 && group.startsWith('0'))
            group.removeFirst();
        if (group.isEmpty() || group.size() > 4
            || !std::ranges::all_of(group, [](uchar c) { return std::isxdigit(c) != 0; }))
            return std::nullopt;
        bytes += QByteArray::fromHex(group.rightJustified(4, '0'));
    }
    return bytes;
}

std::optional<QByteArray> colonBytes(QByteArray text, Strictness strictness)
{
    if (const qsizetype last = text.lastIndexOf(':') + 1; text.contains('.')) {
        const auto tail = dottedBytes(text.sliced(last), strictness);
        if (!tail)
            return std::nullopt;
        text = text.first(last) + tail->first(2).toHex() + ':' + tail->last(2).toHex();
    }
    const qsizetype gap = text.indexOf("::");
    const auto head = groupBytes(gap < 0 ? text : text.first(gap), strictness);
    const auto tail = groupBytes(gap < 0 ? QByteArray() : text.sliced(gap + 2), strictness);
    if (!head || !tail)
        return std::nullopt;
    const qsizetype missing = ipv6Bytes - head->size() - tail->size();
    if (gap < 0 ? missing != 0 : missing <= 0)
        return std::nullopt;
    return *head + QByteArray(missing, '\0') + *tail;
}

} // namespace

std::optional<Address> Address::parse(const QByteArray &text, Strictness strictness)
{
    const auto bytes = text.contains(':') ? colonBytes(text, strictness) : dottedBytes(text, strictness);
    if (!bytes || (strictness == Strictness::Strict && bytes->startsWith(QByteArray(10, '\0') + "\xff\xff")))
        return std::nullopt;
    return Address{*bytes};
}

QByteArray Address::toText() const
{
    QByteArrayList parts;
    if (bytes.size() != ipv6Bytes) {
        for (const uchar byte : bytes)
            parts.append(QByteArray::number(byte));
        return parts.join('.');
    }
    for (qsizetype at = 0; at < ipv6Bytes; at += 2)
        parts.append(QByteArray::number(qFromBigEndian<quint16>(bytes.constData() + at), 16));
    for (qsizetype length = parts.size(); length >= 2; --length) {
        if (const auto zeros = std::ranges::search_n(parts, length, QByteArray("0")))
            return QByteArrayList(parts.begin(), zeros.begin()).join(':')
                + "::" + QByteArrayList(zeros.end(), parts.end()).join(':');
    }
    return parts.join(':');
}

std::optional<Cidr> Cidr::parse(const QByteArray &text, Strictness strictness)
{
    const QByteArrayList parts = text.split('/');
    const auto address = Address::parse(parts.first(), strictness);
    if (!address || parts.size() != 2)
        return std::nullopt;
    return decimalUpTo(parts.last(), static_cast<int>(address->bytes.size()) * 8, strictness)
        .transform([&](int length) { return Cidr{*address, length}; });
}

Cidr Cidr::masked() const
{
    Cidr network = *this;
    int bits = prefixLength;
    for (char &byte : network.address.bytes) {
        byte = static_cast<char>(byte & (0xFF00 >> std::clamp(bits, 0, 8)));
        bits -= 8;
    }
    return network;
}

bool Cidr::contains(const Address &other) const
{
    return Cidr{other, prefixLength}.masked() == masked();
}

} // namespace slipway::cel
