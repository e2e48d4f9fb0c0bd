#include "cel/functions.h"
#include "kube/duration.h"

#include <QDateTime>
#include <QLocale>
#include <QTimeZone>

#include <charconv>
#include <limits>

namespace slipway::cel {
namespace {

template<typename Number>
Datum numberFrom(const Text &text)
{
    const bool hasPlus = text.startsWith('+') && !text.startsWith("+-");
    Number number{};
    const auto [end, error] = std::from_chars(text.begin() + (hasPlus ? 1 : 0), text.end(), number);
    return orFault(error == std::errc() && end == text.end() ? std::optional(number) : std::nullopt, text, u"a number");
}

template<typename Integer>
Datum narrowed(long double number)
{
    using Limits = std::numeric_limits<Integer>;
    return number >= Limits::min() && number <= Limits::max() ? Datum(static_cast<Integer>(number))
                                                              : fault(u"a number is out of range");
}

Datum flagFrom(const Text &text)
{
    const bool isTrue = Text("1 t true TRUE True").split(' ').contains(text);
    const bool isFalse = Text("0 f false FALSE False").split(' ').contains(text);
    return orFault(isTrue || isFalse ? std::optional(isTrue) : std::nullopt, text, u"a boolean");
}

template<typename Unit>
qint64 whole(auto duration)
{
    return std::chrono::duration_cast<Unit>(duration).count();
}

QDateTime inUtc(Timestamp time)
{
    return QDateTime::fromMSecsSinceEpoch(whole<std::chrono::milliseconds>(time.time_since_epoch()), QTimeZone::UTC);
}

Text realText(double number, char format)
{
    return Text::number(number, format, QLocale::FloatingPointShortest);
}

} // namespace

Functions conversionFunctions()
{
    using namespace std::chrono;
    return {
        {"dyn", [](const Datum &datum) { return datum; }, Cost::Constant},
        {"type", [](const Datum &datum) { return datum.type(); }, Cost::Constant},
        {"bool", [](bool flag) { return flag; }},
        {"bool", [](const Text &text) { return flagFrom(text); }},
        {"int", [](qint64 number) { return number; }},
        {"int", [](quint64 number) { return narrowed<qint64>(number); }},
        {"int", [](double number) { return narrowed<qint64>(number); }},
        {"int", [](const Text &text) { return numberFrom<qint64>(text); }},
        {"int", [](Timestamp time) { return inUtc(time).toSecsSinceEpoch(); }},
        {"uint", [](qint64 number) { return narrowed<quint64>(number); }},
        {"uint", [](quint64 number) { return number; }},
        {"uint", [](double number) { return narrowed<quint64>(number); }},
        {"uint", [](const Text &text) { return numberFrom<quint64>(text); }},
        {"double", [](qint64 number) { return static_cast<double>(number); }},
        {"double", [](quint64 number) { return static_cast<double>(number); }},
        {"double", [](double number) { return number; }},
        {"double", [](const Text &text) { return numberFrom<double>(text); }},
        {"bytes", [](const Text &text) { return Bytes{text}; }},
        {"bytes", [](const Bytes &bytes) { return bytes; }},
        {"string", [](const Text &text) { return text; }},
        {"string", [](bool flag) { return Text(flag ? "true" : "false"); }},
        {"string", [](qint64 number) { return Text::number(number); }},
        {"string", [](quint64 number) { return Text::number(number); }},
        {"string", [](double number) { return realText(number, 'g'); }},
        {"string", [](Duration length) { return Text(realText(duration<double>(length).count(), 'f') + 's'); }},
        {"string", [](Timestamp time) { return inUtc(time).toString(Qt::ISODate).toUtf8(); }},
        {"string",
         [](const Bytes &bytes) {
             return bytes.data.isValidUtf8() ? Datum(bytes.data) : fault(u"the bytes are not UTF-8");
         }},
        {"duration", [](Duration length) { return length; }},
        {"duration", [](const Text &text) { return orFault(parseDuration(toText(text)), text, u"a duration"); }},
        {"timestamp", [](Timestamp time) { return time; }},
        {"timestamp", [](const Text &text) { return orFault(parseTimestamp(text), text, u"a timestamp"); }},
        {"getHours", [](Duration length) { return whole<hours>(length); }},
        {"getMinutes", [](Duration length) { return whole<minutes>(length); }},
        {"getSeconds", [](Duration length) { return whole<seconds>(length); }},
        {"getFullYear", [](Timestamp time) { return qint64{inUtc(time).date().year()}; }},
        {"getHours", [](Timestamp time) { return qint64{inUtc(time).time().hour()}; }},
        {"getMinutes", [](Timestamp time) { return qint64{inUtc(time).time().minute()}; }},
        {"getSeconds", [](Timestamp time) { return qint64{inUtc(time).time().second()}; }},
    };
}

} // namespace slipway::cel
