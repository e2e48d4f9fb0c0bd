#include "cel/timestamp.h"

#include "finding/phrase.h"
#include "kube/duration.h"

#include <QRegularExpression>

#include <array>

namespace slipway::cel {
namespace {

using namespace std::chrono_literals;

struct TimeUnit {
    QStringView shortNames;
    QStringView stem; ///< Any word that starts with the stem names this unit.
    Duration length;
};

constexpr std::array timeUnits{
    TimeUnit{u"ns", u"nano", 1ns}, TimeUnit{u"us µs", u"micro", 1us}, TimeUnit{u"ms", u"milli", 1ms},
    TimeUnit{u"s", u"sec", 1s},    TimeUnit{u"m", u"min", 1min},      TimeUnit{u"h hr", u"hour", 1h},
    TimeUnit{u"d", u"day", 24h},   TimeUnit{u"w wk", u"week", 168h},
};

} // namespace

std::optional<Timestamp> parseTimestamp(const QByteArray &text)
{
    using namespace std::chrono;
    static const QRegularExpression pattern(
        uR"(\A(\d{4})-(\d\d)-(\d\d)T([01]\d|2[0-3]):([0-5]\d):([0-5]\d)(?:\.(\d+))?(?:Z|([-+])(\d\d):(\d\d))\z)"_s,
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = pattern.match(toText(text));
    const auto part = [&](int group) { return match.capturedView(group).toInt(); };
    const year_month_day date = year(part(1)) / part(2) / part(3);
    if (!match.hasMatch() || !date.ok())
        return std::nullopt;
    const minutes offset = (hours(part(9)) + minutes(part(10))) * (match.capturedView(8) == u"-" ? -1 : 1);
    const microseconds fraction(match.captured(7).leftJustified(6, u'0', true).toInt());
    return sys_days(date) + hours(part(4)) + minutes(part(5)) + seconds(part(6)) + fraction - offset;
}

bool isInCalendar(Timestamp time)
{
    using namespace std::chrono;
    return time >= sys_days(year(1) / 1 / 1) && time < sys_days(year(10'000) / 1 / 1);
}

std::optional<Duration> parseLooseDuration(const QByteArray &text)
{
    static const QRegularExpression amount(uR"((\d++)\s*+([a-zµ]+))"_s);
    if (const auto exact = parseDuration(toText(text)))
        return exact;
    std::optional<Duration> total;
    for (const QRegularExpressionMatch &match : amount.globalMatch(toText(text).toLower())) {
        const QStringView word = match.capturedView(2);
        for (const TimeUnit &unit : timeUnits) {
            if (!word.startsWith(unit.stem) && !unit.shortNames.split(u' ').contains(word))
                continue;
            const Duration before = total.value_or(0ns);
            const qint64 most = (Duration::max() - before) / unit.length;
            total = before + std::min(match.capturedView(1).toLongLong(), most) * unit.length;
        }
    }
    return total;
}

} // namespace slipway::cel
