// Follows kubernetes/apiserver, pkg/cel/library/semverlib.go.
#include "cel/semver.h"

#include <QList>

#include <algorithm>
#include <cctype>
#include <string_view>

namespace slipway::cel {
namespace {

bool isNumeral(const QByteArray &text)
{
    return !text.isEmpty() && std::ranges::all_of(text, [](uchar c) { return std::isdigit(c) != 0; });
}

std::optional<quint64> versionNumberIn(const QByteArray &text)
{
    bool fits = false;
    const quint64 number = text.toULongLong(&fits);
    return fits && QByteArray::number(number) == text ? std::optional(number) : std::nullopt;
}

bool isVersionWord(const QByteArray &text)
{
    return !text.isEmpty() && std::ranges::all_of(text, [](uchar c) { return std::isalnum(c) != 0 || c == '-'; });
}

bool isPreReleaseWord(const QByteArray &text)
{
    return isNumeral(text) ? versionNumberIn(text).has_value() : isVersionWord(text);
}

/// Numbers come before words, and sort by value.
std::weak_ordering compareWords(const QByteArray &one, const QByteArray &other)
{
    const auto rank = [](const QByteArray &word) {
        const bool isNumber = isNumeral(word);
        return std::tuple(!isNumber, isNumber ? word.size() : 0, std::string_view(word));
    };
    return rank(one) <=> rank(other);
}

} // namespace

std::optional<Semver> Semver::parse(const QByteArray &text)
{
    const qsizetype plus = (text + '+').indexOf('+');
    const qsizetype dash = (text.first(plus) + '-').indexOf('-');
    Semver version{.preRelease = text.first(plus).mid(dash + 1)};
    const QByteArrayList numbers = text.first(dash).split('.');
    if (numbers.size() != 3 || (dash < plus && !std::ranges::all_of(version.preRelease.split('.'), isPreReleaseWord))
        || (plus < text.size() && !std::ranges::all_of(text.sliced(plus + 1).split('.'), isVersionWord)))
        return std::nullopt;
    for (size_t index = 0; index < version.numbers.size(); ++index) {
        const auto number = versionNumberIn(numbers[static_cast<qsizetype>(index)]);
        if (!number)
            return std::nullopt;
        version.numbers.at(index) = *number;
    }
    return version;
}

QByteArray Semver::normalized(const QByteArray &text)
{
    QByteArrayList parts = text.sliced(text.startsWith('v') ? 1 : 0).split('.');
    // A short version cannot have a suffix, and stays as it is to be refused.
    if (parts.size() < 3 && !isNumeral(parts.last()))
        return text;
    while (parts.size() < 3)
        parts.append("0");
    for (qsizetype index = 0; index < 3; ++index) {
        QByteArray &part = parts[index];
        while (part.startsWith('0') && isNumeral(part.mid(1, 1)))
            part.remove(0, 1);
    }
    return parts.join('.');
}

std::weak_ordering Semver::operator<=>(const Semver &other) const
{
    if (numbers != other.numbers)
        return numbers <=> other.numbers;
    if (preRelease.isEmpty() || other.preRelease.isEmpty())
        return preRelease.isEmpty() <=> other.preRelease.isEmpty();
    const QByteArrayList mine = preRelease.split('.');
    const QByteArrayList theirs = other.preRelease.split('.');
    return std::lexicographical_compare_three_way(mine.begin(), mine.end(), theirs.begin(), theirs.end(), compareWords);
}

} // namespace slipway::cel
