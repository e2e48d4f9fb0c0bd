// Follows kubernetes/apiserver, pkg/cel/library/format.go.
#include "cel/functions.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace slipway::cel {
namespace {

template<NameForm Form>
bool isNameOf(const Text &text)
{
    return hasForm(text, Form);
}

/// A prefix may end with a dash, since more will follow it.
template<NameForm Form>
bool isPrefixOf(const Text &text)
{
    return hasForm(text.size() > 1 && text.endsWith('-') ? text.chopped(2) + 'a' : text, Form);
}

bool isUuidText(const Text &text)
{
    static const QRegularExpression pattern(uR"(\A[[:xdigit:]]{8}(?:-?[[:xdigit:]]{4}){4}[[:xdigit:]]{8}\z)"_s);
    return pattern.match(toText(text)).hasMatch();
}

bool isPaddedBase64(const Text &text)
{
    return !text.isEmpty() && text.size() % 4 == 0 && Text::fromBase64Encoding(text, Text::AbortOnBase64DecodingErrors);
}

struct FormatEntry {
    QByteArrayView name;
    bool (*accepts)(const Text &);
};

constexpr std::array formatEntries{
    FormatEntry{"format.dns1123Label", isNameOf<NameForm::DnsLabel>},
    FormatEntry{"format.dns1035Label", isNameOf<NameForm::Dns1035Label>},
    FormatEntry{"format.dns1123Subdomain", isNameOf<NameForm::DnsSubdomain>},
    FormatEntry{"format.labelValue", isNameOf<NameForm::LabelValue>},
    FormatEntry{"format.qualifiedName", isNameOf<NameForm::QualifiedName>},
    FormatEntry{"format.dns1123LabelPrefix", isPrefixOf<NameForm::DnsLabel>},
    FormatEntry{"format.dns1035LabelPrefix", isPrefixOf<NameForm::Dns1035Label>},
    FormatEntry{"format.dns1123SubdomainPrefix", isPrefixOf<NameForm::DnsSubdomain>},
    FormatEntry{"format.uri", [](const Text &text) { return Url::parse(text).has_value(); }},
    FormatEntry{"format.uuid", isUuidText},
    FormatEntry{"format.byte", isPaddedBase64},
    FormatEntry{"format.date", [](const Text &text) { return parseTimestamp(text + "T00:00:00Z").has_value(); }},
    FormatEntry{"format.datetime", [](const Text &text) { return parseTimestamp(text).has_value(); }},
};

constexpr QByteArrayView formatPrefix("format.");

const FormatEntry *formatCalled(const Text &name)
{
    const auto *found = std::ranges::find_if(
        formatEntries, [&](const FormatEntry &entry) { return entry.name.sliced(formatPrefix.size()) == name; });
    return found == formatEntries.end() ? nullptr : found;
}

/// Returns the complaints about a bad text, or an empty optional for a good one.
Optional complaintsAbout(const Text &text, const NamedFormat &format)
{
    if (formatCalled(format.name)->accepts(text))
        return {};
    return {{listOf({"it does not have the form " + format.name})}};
}

template<size_t... Index>
Functions formatConstructors(std::index_sequence<Index...>)
{
    return {Function(formatEntries[Index].name.data(), [] {
        return NamedFormat{formatEntries[Index].name.sliced(formatPrefix.size()).toByteArray()};
    })...};
}

} // namespace

Functions namedFormatFunctions()
{
    Functions functions = formatConstructors(std::make_index_sequence<formatEntries.size()>());
    functions.emplace_back("format.named", [](const Text &name) {
        return formatCalled(name) ? Optional{{NamedFormat{name}}} : Optional();
    });
    functions.emplace_back("validate",
                           [](const NamedFormat &format, const Text &text) { return complaintsAbout(text, format); });
    return functions;
}

} // namespace slipway::cel
