#include "kubelet/kubeletversion.h"

#include "finding/phrase.h"

#include <algorithm>

namespace slipway {
namespace {

bool isAsciiDigit(QChar character)
{
    return character >= u'0' && character <= u'9';
}

std::optional<quint64> versionNumber(QStringView digits)
{
    if (!std::ranges::all_of(digits, isAsciiDigit) || (digits.size() > 1 && digits.startsWith(u'0')))
        return std::nullopt;
    bool fits = false;
    const quint64 number = digits.toULongLong(&fits);
    return fits ? std::optional(number) : std::nullopt;
}

bool isBuildPart(QStringView part)
{
    return !part.isEmpty() && std::ranges::all_of(part, [](QChar character) {
        return character == u'-' || (character.unicode() < 0x80 && character.isLetterOrNumber());
    });
}

bool isPreReleasePart(QStringView part)
{
    return isBuildPart(part) && (!std::ranges::all_of(part, isAsciiDigit) || versionNumber(part));
}

/// The text before the first `mark`, if the parts after it are well formed.
std::optional<QStringView> withoutSuffix(QStringView text, QChar mark, bool (*isPart)(QStringView))
{
    const qsizetype start = text.indexOf(mark);
    if (start < 0)
        return text;
    return std::ranges::all_of(text.sliced(start + 1).split(u'.'), isPart) ? std::optional(text.first(start))
                                                                           : std::nullopt;
}

} // namespace

QString SemanticVersion::toString() const
{
    return phrase(u"%1.%2.%3", major, minor, patch);
}

std::optional<SemanticVersion> parseStrictVersion(QStringView text)
{
    const QList<QStringView> parts = text.split(u'.');
    if (parts.size() != 3)
        return std::nullopt;
    const auto major = versionNumber(parts[0]);
    const auto minor = versionNumber(parts[1]);
    const auto patch = versionNumber(parts[2]);
    return major && minor && patch ? std::optional(SemanticVersion{*major, *minor, *patch}) : std::nullopt;
}

std::optional<SemanticVersion> parseKubeletVersion(QStringView text)
{
    return withoutSuffix(text.startsWith(u'v') ? text.sliced(1) : text, u'+', isBuildPart)
        .and_then([](QStringView rest) { return withoutSuffix(rest, u'-', isPreReleasePart); })
        .and_then(parseStrictVersion);
}

Field kubeletVersionField(const Object &node)
{
    return fieldAt(node.field(), kubeletVersionPath());
}

} // namespace slipway
