#include "kube/quantity.h"

#include "document/scalar.h"
#include "finding/phrase.h"

#include <algorithm>
#include <limits>

namespace slipway {
namespace {

constexpr int smallestExponent = -9;
constexpr int longestInteger = 19;
constexpr QStringView decimalSuffixes = u"num kMGTPE"; // From 10^-9, in steps of 1000.
constexpr QStringView binarySuffixes = u" KMGTPE";

void increment(QByteArray &digits)
{
    qsizetype at = digits.size() - 1;
    for (; at >= 0 && digits[at] == '9'; --at)
        digits[at] = '0';
    if (at < 0)
        digits.prepend('1');
    else
        ++digits[at];
}

bool takeOneOf(QStringView &text, QStringView characters)
{
    const bool isThere = !text.isEmpty() && characters.contains(text.front());
    text.slice(isThere ? 1 : 0);
    return isThere;
}

QStringView takeDigits(QStringView &text)
{
    const auto *end = std::ranges::find_if(text, [](QChar each) { return each < u'0' || each > u'9'; });
    const QStringView digits(text.begin(), end);
    text.slice(digits.size());
    return digits;
}

/// Reads the exponent of a suffix such as "e-3".
std::optional<int> exponentOf(QStringView suffix)
{
    constexpr qsizetype mostDigits = 6;
    QStringView rest = suffix;
    if (!takeOneOf(rest, u"eE"))
        return std::nullopt;
    takeOneOf(rest, u"+-");
    const qsizetype count = takeDigits(rest).size();
    return rest.isEmpty() && count > 0 && count <= mostDigits ? std::optional(suffix.sliced(1).toInt()) : std::nullopt;
}

} // namespace

bool Quantity::applySuffix(QStringView suffix)
{
    const QChar letter = suffix.isEmpty() ? u' ' : suffix.front();
    if (const auto exponent = exponentOf(suffix)) {
        m_family = Family::Exponent;
        m_exponent += *exponent;
    } else if (suffix.size() == 2 && suffix.back() == u'i' && binarySuffixes.indexOf(letter) > 0) {
        m_family = Family::Binary;
        multiplyBy(quint64{1} << (10 * binarySuffixes.indexOf(letter)));
    } else if (suffix.size() == 1 && letter != u' ' && decimalSuffixes.contains(letter)) {
        m_exponent += 3 * static_cast<int>(decimalSuffixes.indexOf(letter)) + smallestExponent;
    } else {
        return suffix.isEmpty();
    }
    return true;
}

std::optional<Quantity> Quantity::parse(QStringView text)
{
    constexpr qsizetype mostDigits = 300;
    Quantity quantity;
    quantity.m_isNegative = text.startsWith(u'-');
    takeOneOf(text, u"+-");
    // Kubernetes reads a unit without a number as 0, except for the two largest binary ones.
    const bool isBareUnit = !text.isEmpty() && text.front().isLetter() && text != u"Pi" && text != u"Ei";
    const QStringView whole = isBareUnit ? QStringView(u"0") : takeDigits(text);
    const QStringView fraction = takeOneOf(text, u".") ? takeDigits(text) : QStringView();
    if (whole.size() + fraction.size() == 0 || std::max(whole.size(), fraction.size()) > mostDigits)
        return std::nullopt;
    quantity.m_digits = whole.toLatin1().append(fraction.toLatin1());
    quantity.m_exponent = -static_cast<int>(fraction.size());
    if (!quantity.applySuffix(text))
        return std::nullopt;
    quantity.normalize(smallestExponent);
    // Kubernetes caps an amount at 64 bits only if it has a binary suffix.
    if (quantity.m_family == Family::Binary && quantity.exceeds64Bits()) {
        quantity.m_digits = QByteArray::number(std::numeric_limits<qint64>::max());
        quantity.m_exponent = 0;
    }
    return quantity;
}

std::optional<Quantity> Quantity::of(const Value &value)
{
    if (!value.isString() && !value.isNumber())
        return std::nullopt;
    return parse(QString::fromUtf8(scalarText(value)).trimmed());
}

std::weak_ordering Quantity::operator<=>(const Quantity &other) const
{
    if (isNegative() != other.isNegative())
        return other.isNegative() <=> isNegative();
    const auto size = [](const Quantity &each) {
        return std::tuple(!each.isZero(), each.isZero() ? 0 : each.m_digits.size() + each.m_exponent,
                          std::string_view(each.m_digits));
    };
    return isNegative() ? size(other) <=> size(*this) : size(*this) <=> size(other);
}

bool Quantity::exceeds64Bits() const
{
    if (m_digits.size() + m_exponent < longestInteger)
        return false;
    Quantity largest;
    largest.m_digits = QByteArray::number(std::numeric_limits<qint64>::max());
    largest.m_isNegative = m_isNegative;
    return m_isNegative ? *this < largest : *this > largest;
}

void Quantity::multiplyBy(quint64 factor)
{
    // The carry stays below ten times the factor, which fits even for 2^60.
    quint64 carry = 0;
    for (auto digit = m_digits.rbegin(); digit != m_digits.rend(); ++digit) {
        carry += static_cast<quint64>(*digit - '0') * factor;
        *digit = static_cast<char>('0' + carry % 10);
        carry /= 10;
    }
    m_digits.prepend(QByteArray::number(carry));
}

void Quantity::normalize(int finestExponent)
{
    while (m_digits.startsWith('0'))
        m_digits.remove(0, 1);
    for (; m_digits.endsWith('0'); ++m_exponent)
        m_digits.chop(1);
    if (m_exponent < finestExponent && !isZero()) {
        m_digits.chop(finestExponent - m_exponent);
        m_exponent = finestExponent;
        increment(m_digits);
        normalize(finestExponent);
    }
}

Quantity Quantity::roundedToMilli() const
{
    Quantity rounded = *this;
    rounded.normalize(-3);
    return rounded;
}

Quantity Quantity::plus(const Quantity &other) const
{
    if (isZero() || other.isZero())
        return isZero() ? other : *this;
    Quantity sum = *this;
    sum.m_exponent = std::min(m_exponent, other.m_exponent);
    const QByteArray left = m_digits + QByteArray(m_exponent - sum.m_exponent, '0');
    const QByteArray right = other.m_digits + QByteArray(other.m_exponent - sum.m_exponent, '0');
    const qsizetype length = std::max(left.size(), right.size()) + 1;
    const QByteArray added = right.rightJustified(length, '0');
    sum.m_digits = left.rightJustified(length, '0');
    int carry = 0;
    for (qsizetype at = length - 1; at >= 0; --at) {
        carry += (sum.m_digits[at] - '0') + (added[at] - '0');
        sum.m_digits[at] = static_cast<char>('0' + carry % 10);
        carry /= 10;
    }
    sum.normalize(smallestExponent);
    return sum;
}

qint64 Quantity::toMilli() const
{
    Quantity thousandfold = *this;
    thousandfold.m_exponent += 3;
    return thousandfold.toInteger();
}

qint64 Quantity::toInteger() const
{
    QByteArray whole = m_digits + QByteArray(std::clamp(m_exponent, 0, longestInteger), '0');
    if (m_exponent < 0 && !isZero()) {
        whole.chop(-m_exponent);
        increment(whole);
    }
    bool fits = false;
    const qint64 size = ('0' + whole).toLongLong(&fits);
    return (fits ? size : std::numeric_limits<qint64>::max()) * (m_isNegative ? -1 : 1);
}

QString Quantity::toString() const
{
    if (isZero())
        return u"0"_s;
    if (m_family == Family::Binary && m_exponent >= 0 && !exceeds64Bits() && std::abs(toInteger()) >= 1024) {
        qint64 count = toInteger();
        qsizetype power = 0;
        for (; count % 1024 == 0; count /= 1024)
            ++power;
        return power == 0 ? QString::number(count) : QString::number(count) + binarySuffixes[power] + u'i';
    }
    const int zeros = (m_exponent % 3 + 3) % 3;
    const int exponent = m_exponent - zeros;
    QString number = QString::fromLatin1((m_isNegative ? "-" : "") + m_digits + QByteArray(zeros, '0'));
    const qsizetype suffix = (exponent - smallestExponent) / 3;
    if (exponent == 0)
        return number;
    if (m_family == Family::Exponent || suffix >= decimalSuffixes.size())
        return phrase(u"%1e%2", number, exponent);
    return number + decimalSuffixes[suffix];
}

} // namespace slipway
