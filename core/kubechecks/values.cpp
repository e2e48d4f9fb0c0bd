// Follows kubernetes/apimachinery, pkg/util/validation/validation.go and ip.go.
#include "kubechecks/values.h"

#include "document/fix.h"

#include <algorithm>

namespace slipway::kubechecks {
namespace {

bool isAllDigits(QByteArrayView text)
{
    return !text.isEmpty() && std::ranges::all_of(text, [](char c) { return c >= '0' && c <= '9'; });
}

std::optional<double> percentageOf(const QByteArray &text)
{
    if (!text.endsWith('%') || !isAllDigits(text.chopped(1)))
        return std::nullopt;
    return text.chopped(1).toDouble();
}

cel::Strictness addressStrictness(const Input &input)
{
    return input.has(KubeFeature::StrictAddresses) ? cel::Strictness::Strict : cel::Strictness::Sloppy;
}

bool refuseIfQuotedNumber(const Input &input, QStringView meaning)
{
    if (!isAllDigits(input.text()))
        return false;
    input.refuseValue(Rule::SchemaPattern, phrase(u"in quotes counts as %1, and is not a valid one", meaning),
                      u"Write the number without quotes."_s, quotingFix(input.value(), Value::Type::Integer));
    return true;
}

} // namespace

void UniqueTexts::check(const Input &item, const QByteArray &identity)
{
    if (identity.isEmpty())
        return;
    if (m_seen.contains(identity))
        item.refuse(Rule::SchemaDuplicate, phrase(u"repeats %1", quoted(toText(identity))),
                    u"Change or remove one of the two."_s);
    m_seen.insert(identity);
}

void checkPortNumber(const Input &port)
{
    port.checkRange(1, 65535);
}

void checkPortName(const Input &name)
{
    constexpr qsizetype longest = 15;
    const QByteArray &text = name.text();
    const bool hasLetter = std::ranges::any_of(text, [](char c) { return c >= 'a' && c <= 'z'; });
    if (!name->isString()
        || (text.size() <= longest && hasForm(text, NameForm::DnsLabel) && hasLetter && !text.contains("--")))
        return;
    name.refuseValue(Rule::SchemaPattern, u"is not a port's name"_s,
                     u"Use at most 15 lower-case letters, digits and single inner dashes, with at least one letter."_s);
}

void checkPortNumberOrName(const Input &port)
{
    checkPortNumber(port);
    if (!refuseIfQuotedNumber(port, u"a port's name"))
        checkPortName(port);
}

void checkProtocol(const Input &protocol)
{
    protocol.checkChoice({"TCP", "UDP", "SCTP"});
}

std::optional<cel::Address> checkAddress(const Input &address)
{
    auto parsed = cel::Address::parse(address.text(), addressStrictness(address));
    if (address->isString() && !parsed)
        address.refuseValue(Rule::SchemaFormat, u"is not an IP address"_s,
                            u"Write one such as 192.0.2.10 or 2001:db8::10."_s);
    return parsed;
}

std::optional<cel::Cidr> checkCidr(const Input &cidr, const QByteArray &text)
{
    auto parsed = cel::Cidr::parse(text, addressStrictness(cidr));
    if (cidr->isString() && !parsed)
        cidr.refuseValue(Rule::SchemaFormat, u"is not a range of addresses"_s,
                         u"Write one such as 192.0.2.0/24. A single IPv4 address ends in /32."_s);
    else if (parsed && cidr.has(KubeFeature::StrictAddresses) && parsed->masked() != *parsed)
        cidr.refuseValue(Rule::SchemaFormat, u"is not the first address of its range"_s,
                         phrase(u"Write %1/%2.", parsed->masked().address.toText(), parsed->prefixLength));
    return parsed;
}

void checkCountOrPercentage(const Input &amount)
{
    amount.checkNotNegative();
    if (amount->isString() && !percentageOf(amount.text()) && !refuseIfQuotedNumber(amount, u"a percentage"))
        amount.refuseValue(Rule::SchemaPattern, u"is neither a number nor a percentage"_s,
                           u"Write a whole number, or a whole percentage such as 25%."_s);
}

void checkShare(const Input &amount)
{
    checkCountOrPercentage(amount);
    if (percentageOf(amount.text()).value_or(0) > 100)
        amount.refuseValue(Rule::SchemaRange, u"is more than all pods"_s, u"Write at most 100%."_s);
}

bool isNoShare(const Value &amount)
{
    return amount == Value(0) || percentageOf(amount.utf8()) == 0.0;
}

void checkAmountNotNegative(const Input &amount)
{
    if (const auto quantity = Quantity::of(amount.value()); quantity && quantity->isNegative())
        amount.refuseValue(Rule::SchemaRange, u"is negative"_s, u"Write 0 or more."_s);
}

void checkAmountPositive(const Input &amount)
{
    if (const auto quantity = Quantity::of(amount.value()); quantity && (quantity->isNegative() || quantity->isZero()))
        amount.refuseValue(Rule::SchemaRange, u"is too low"_s, u"Write an amount above 0."_s);
}

void checkDataKey(const Input &input, QByteArrayView key)
{
    constexpr qsizetype longest = 253;
    if (!isMadeOf(key, "-._") || key.size() > longest || key == "." || key.startsWith(".."))
        input.refuse(Rule::SchemaPattern, u"is not a valid key for a ConfigMap or Secret"_s,
                     u"Use at most 253 letters, digits, dashes, underscores and dots, and no two dots at the start."_s);
}

void requirePathSegment(const Input &name)
{
    const QByteArray &text = name.text();
    if (name.require() && (text == "." || text == ".." || text.contains('/') || text.contains('%')))
        name.refuseValue(Rule::SchemaPattern, u"cannot be part of a URL"_s, u"Write it without / and %."_s);
}

void checkNoParentStep(const Input &path)
{
    if (path.text().contains("..") && path.text().split('/').contains(".."))
        path.refuseValue(Rule::SchemaPattern, u"steps up to a parent folder"_s, u"Write the path without .. in it."_s);
}

void checkRelativePath(const Input &path)
{
    if (path.text().startsWith('/'))
        path.refuseValue(Rule::SchemaPattern, u"must be relative to the volume"_s, u"Remove the first slash."_s);
    checkNoParentStep(path);
}

void checkObjectName(const Input &object, NameForm form)
{
    const Input metadata = object["metadata"];
    const auto check = [&](const Input &name, const QByteArray &whole) {
        if (!name.isMissing() && hasForm(whole, NameForm::DnsSubdomain) && !hasForm(whole, form))
            name.refuseValue(Rule::SchemaMetadata, phrase(u"a %1 cannot be called", object["kind"].text()),
                             phrase(u"Use %1.", describeForm(form)));
    };
    check(metadata["name"], metadata["name"].text());
    // The server appends letters to the prefix, so it may end in a dash.
    const QByteArray &prefix = metadata["generateName"].text();
    check(metadata["generateName"], prefix.endsWith('-') ? QByteArray(prefix.chopped(1) + 'x') : prefix);
}

void checkLength(const Input &text, qsizetype most, QStringView reason)
{
    if (text.text().size() > most)
        text.refuse(Rule::SchemaLength, phrase(u"has %1 characters, %2", text.text().size(), reason),
                    phrase(u"Shorten it to %1.", most));
}

bool isMadeOf(QByteArrayView text, QByteArrayView signs)
{
    return !text.isEmpty() && std::ranges::all_of(text, [&](char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || signs.contains(c);
    });
}

} // namespace slipway::kubechecks
