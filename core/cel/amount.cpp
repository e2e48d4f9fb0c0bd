// Follows kubernetes/apimachinery, pkg/api/resource/quantity.go and amount.go.
#include "cel/amount.h"

#include "finding/phrase.h"

#include <QRegularExpression>

#include <cmath>

namespace slipway::cel {
namespace {

__extension__ using Billionths = __int128;

/// The power of ten that a suffix such as "k" or "e3" stands for.
int exponentOfSuffix(QStringView suffix)
{
    if (suffix.size() > 1)
        return suffix.sliced(1).toInt();
    return suffix.isEmpty() ? 0 : 3 * static_cast<int>(QStringView(u"num kMGTPE").indexOf(suffix.front()) - 3);
}

struct WrittenAmount {
    QString whole; ///< Without leading zeros.
    QString fraction;
    QString suffix;
};

WrittenAmount partsOfAmount(const QString &text)
{
    static const QRegularExpression pattern(uR"(\A[-+]?0*(\d*)\.?(\d*)(.*))"_s);
    const QRegularExpressionMatch match = pattern.match(text);
    return {match.capturedLength(1) == 0 ? u"0"_s : match.captured(1), match.captured(2), match.captured(3)};
}

bool isHeldAsWholeNumber(const WrittenAmount &written)
{
    constexpr qsizetype mostDecimalDigits = 18;
    constexpr qsizetype mostBinaryDigits = 14;
    if (written.suffix.endsWith(u'i')) {
        const qsizetype power = QStringView(u" KMGTPE").indexOf(written.suffix.front());
        return written.fraction.isEmpty() && written.whole.size() + 3 * power <= mostBinaryDigits;
    }
    return written.whole.size() + written.fraction.size() <= mostDecimalDigits
        && exponentOfSuffix(written.suffix) >= written.fraction.size();
}

std::optional<Billionths> billionthsOf(const Quantity &quantity)
{
    constexpr qsizetype mostDigits = 36;
    const WrittenAmount written = partsOfAmount(quantity.toString());
    const bool isBinary = written.suffix.endsWith(u'i');
    QString digits = isBinary ? QString::number(quantity.toInteger()).remove(u'-') : written.whole;
    const qsizetype zeros = 9 + (isBinary ? 0 : exponentOfSuffix(written.suffix));
    if (digits.size() + zeros > mostDigits)
        return std::nullopt;
    Billionths count = 0;
    for (const QChar digit : digits.append(QString(zeros, u'0')))
        count = count * 10 + digit.digitValue();
    return quantity.isNegative() ? -count : count;
}

Quantity quantityOf(Billionths count)
{
    QString text = u"n"_s;
    for (Billionths rest = count < 0 ? -count : count; rest > 0 || text.size() == 1; rest /= 10)
        text.prepend(QString::number(static_cast<int>(rest % 10)));
    return Quantity::parse(count < 0 ? u'-' + text : text).value_or(Quantity());
}

} // namespace

Amount::Amount(Quantity quantity, bool isWhole)
    : m_quantity(std::move(quantity))
    , m_isWhole(isWhole)
{
}

std::optional<Amount> Amount::parse(const QByteArray &text)
{
    const auto quantity = Quantity::parse(toText(text));
    if (!quantity)
        return std::nullopt;
    return Amount(*quantity, isHeldAsWholeNumber(partsOfAmount(toText(text))));
}

Amount Amount::of(qint64 number)
{
    return {Quantity::parse(QString::number(number)).value_or(Quantity()), true};
}

std::optional<qint64> Amount::toInteger() const
{
    const qint64 capped = m_quantity.toInteger();
    return m_isWhole && of(capped) == *this ? std::optional(capped) : std::nullopt;
}

double Amount::toDouble() const
{
    const WrittenAmount written = partsOfAmount(m_quantity.toString());
    if (written.suffix.endsWith(u'i'))
        return static_cast<double>(m_quantity.toInteger());
    const double size = written.whole.toDouble() * std::pow(10.0, exponentOfSuffix(written.suffix));
    return m_quantity.isNegative() ? -size : size;
}

Amount Amount::negated() const
{
    const QString text = m_quantity.toString();
    return {Quantity::parse(m_quantity.isNegative() ? text.sliced(1) : u'-' + text).value_or(Quantity()), m_isWhole};
}

std::optional<Amount> Amount::plus(const Amount &other) const
{
    if (m_quantity.isZero() || other.m_quantity.isZero())
        return other.m_quantity.isZero() ? *this : other;
    const auto left = billionthsOf(m_quantity);
    const auto right = billionthsOf(other.m_quantity);
    if (!left || !right)
        return std::nullopt;
    return Amount(quantityOf(*left + *right), m_isWhole && other.m_isWhole);
}

} // namespace slipway::cel
