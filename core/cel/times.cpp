// Follows google/cel-go, common/types/timestamp.go and duration.go.
#include "cel/functions.h"
#include "kube/duration.h"

#include <QDateTime>
#include <QLocale>
#include <QRegularExpression>
#include <QTimeZone>

namespace slipway::cel {
namespace {

template<typename Unit>
qint64 whole(Duration length)
{
    return std::chrono::duration_cast<Unit>(length).count();
}

QDateTime inUtc(Timestamp time)
{
    const auto milliseconds = std::chrono::floor<std::chrono::milliseconds>(time.time_since_epoch());
    return QDateTime::fromMSecsSinceEpoch(milliseconds.count(), QTimeZone::UTC);
}

Datum fromSeconds(qint64 count)
{
    constexpr qint64 beyondCalendar = 1'000'000'000'000;
    const Timestamp time{std::chrono::seconds(std::clamp(count, -beyondCalendar, +beyondCalendar))};
    return isInCalendar(time) ? Datum(time) : fault(u"a time lies outside the years 1 to 9999");
}

/// `zone` is a name such as "Europe/Berlin", or an offset such as "-02:30".
Datum partInZone(Timestamp time, const Text &zone, int (*part)(const QDateTime &))
{
    static const QRegularExpression offset(uR"(\A([-+]?)(\d\d?):(\d\d?)\z)"_s);
    if (const auto match = offset.match(toText(zone)); match.hasMatch()) {
        const qint64 minutes = 60 * match.capturedView(2).toLongLong() + match.capturedView(3).toLongLong();
        return qint64{part(inUtc(time).addSecs((match.capturedView(1) == u"-" ? -60 : 60) * minutes))};
    }
    const QTimeZone named = zone.isEmpty() || zone == "UTC" ? QTimeZone(QTimeZone::UTC) : QTimeZone(zone);
    if (!named.isValid())
        return unknown(u"it names a time zone that this computer does not know"_s);
    return qint64{part(inUtc(time).toTimeZone(named))};
}

template<auto Part>
void addCalendarPart(Functions &functions, const char *name)
{
    functions.emplace_back(name, [](Timestamp time) { return qint64{Part(inUtc(time))}; });
    functions.emplace_back(
        name, [](Timestamp time, const Text &zone) { return partInZone(time, zone, Part); }, Cost::Heavy);
}

} // namespace

Text textOf(Duration length)
{
    return Text::number(std::chrono::duration<double>(length).count(), 'f', QLocale::FloatingPointShortest) + 's';
}

Text textOf(Timestamp time)
{
    const auto fraction = time - std::chrono::floor<std::chrono::seconds>(time);
    Text digits = '.' + Text::number(fraction.count()).rightJustified(6, '0');
    while (digits.endsWith('0') || digits.endsWith('.'))
        digits.chop(1);
    return inUtc(time).toString(Qt::ISODate).toUtf8().chopped(1) + digits + 'Z';
}

Functions timeFunctions()
{
    using namespace std::chrono;
    using In = const QDateTime &;
    Functions functions{
        {"int", [](Timestamp time) { return qint64{floor<seconds>(time).time_since_epoch().count()}; }},
        {"int", [](Duration length) { return whole<nanoseconds>(length); }},
        {"string", [](Duration length) { return textOf(length); }},
        {"string", [](Timestamp time) { return textOf(time); }},
        {"duration", [](Duration length) { return length; }},
        {"duration", [](const Text &text) { return orFault(parseDuration(toText(text)), text, u"a duration"); }},
        {"timestamp", [](Timestamp time) { return time; }},
        {"timestamp", [](qint64 count) { return fromSeconds(count); }},
        {"timestamp", [](const Text &text) { return orFault(parseTimestamp(text), text, u"a timestamp"); }},
        {"getHours", [](Duration length) { return whole<hours>(length); }},
        {"getMinutes", [](Duration length) { return whole<minutes>(length); }},
        {"getSeconds", [](Duration length) { return whole<seconds>(length); }},
        {"getMilliseconds", [](Duration length) { return whole<milliseconds>(length); }},
    };
    addCalendarPart<[](In time) { return time.date().year(); }>(functions, "getFullYear");
    addCalendarPart<[](In time) { return time.date().month() - 1; }>(functions, "getMonth");
    addCalendarPart<[](In time) { return time.date().day(); }>(functions, "getDate");
    addCalendarPart<[](In time) { return time.date().day() - 1; }>(functions, "getDayOfMonth");
    addCalendarPart<[](In time) { return time.date().dayOfWeek() % 7; }>(functions, "getDayOfWeek");
    addCalendarPart<[](In time) { return time.date().dayOfYear() - 1; }>(functions, "getDayOfYear");
    addCalendarPart<[](In time) { return time.time().hour(); }>(functions, "getHours");
    addCalendarPart<[](In time) { return time.time().minute(); }>(functions, "getMinutes");
    addCalendarPart<[](In time) { return time.time().second(); }>(functions, "getSeconds");
    addCalendarPart<[](In time) { return time.time().msec(); }>(functions, "getMilliseconds");
    return functions;
}

} // namespace slipway::cel
