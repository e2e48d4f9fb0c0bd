#include "kube/duration.h"

#include "finding/phrase.h"

#include <QHash>
#include <QRegularExpression>
#include <QtNumeric>

namespace slipway {
namespace {

constexpr qint64 microsecond = 1000;
constexpr qint64 millisecond = 1000 * microsecond;
constexpr qint64 second = 1000 * millisecond;
constexpr qint64 minute = 60 * second;
constexpr qint64 hour = 60 * minute;

QString inUnits(qint64 nanoseconds, qint64 unit)
{
    QString fraction = QString::number(unit + nanoseconds % unit).sliced(1);
    while (fraction.endsWith(u'0'))
        fraction.chop(1);
    return QString::number(nanoseconds / unit) + (fraction.isEmpty() ? fraction : u'.' + fraction);
}

} // namespace

std::optional<std::chrono::nanoseconds> parseDuration(QStringView text)
{
    static const QRegularExpression part(uR"(\G(?=\.?\d)(\d*)(\.\d*)?([^\d.]+))"_s);
    static const QHash<QString, qint64> units{{u"ns"_s, 1},
                                              {u"us"_s, microsecond},
                                              {u"\u00B5s"_s, microsecond},
                                              {u"\u03BCs"_s, microsecond},
                                              {u"ms"_s, millisecond},
                                              {u"s"_s, second},
                                              {u"m"_s, minute},
                                              {u"h"_s, hour}};

    const bool isNegative = text.startsWith(u'-');
    if (isNegative || text.startsWith(u'+'))
        text.slice(1);
    if (text.isEmpty())
        return std::nullopt;
    qint64 total = 0;
    for (qsizetype at = 0; at < text.size() && text != u"0";) {
        const auto match = part.matchView(text, at);
        const qint64 unit = units.value(match.captured(3));
        bool fits = false;
        qint64 whole = (u'0' + match.captured(1)).toLongLong(&fits);
        const auto fraction =
            static_cast<qint64>((u'0' + match.captured(2)).toDouble() * static_cast<double>(unit) + 1e-4);
        if (unit == 0 || !fits || qMulOverflow(whole, unit, &whole) || qAddOverflow(total, whole, &total)
            || qAddOverflow(total, fraction, &total)) {
            return std::nullopt;
        }
        at = match.capturedEnd();
    }
    return std::chrono::nanoseconds(isNegative ? -total : total);
}

QString durationText(std::chrono::nanoseconds duration)
{
    const qint64 count = std::max<qint64>(duration.count(), -std::numeric_limits<qint64>::max());
    if (count < 0)
        return u'-' + durationText(std::chrono::nanoseconds(-count));
    if (count == 0)
        return u"0s"_s;
    if (count < microsecond)
        return phrase(u"%1ns", count);
    if (count < second)
        return count < millisecond ? inUnits(count, microsecond) + u"\u00B5s"_s : inUnits(count, millisecond) + u"ms"_s;
    const QString hours = count >= hour ? phrase(u"%1h", count / hour) : QString();
    const QString minutes = count >= minute ? phrase(u"%1m", count % hour / minute) : QString();
    return hours + minutes + inUnits(count % minute, second) + u's';
}

} // namespace slipway
