#include "cel/functions.h"

#include <QLocale>

#include <charconv>
#include <cmath>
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

} // namespace

Text textOf(double number)
{
    if (std::isnan(number))
        return "NaN";
    if (std::isinf(number))
        return number < 0 ? "-Inf" : "+Inf";
    // Go writes an exponent from a million on, and below a ten-thousandth.
    const double size = std::abs(number);
    const bool isPlain = size == 0 || (size >= 1e-4 && size < 1e6);
    return Text::number(number, isPlain ? 'f' : 'e', QLocale::FloatingPointShortest);
}

Functions conversionFunctions()
{
    return {
        {"dyn", [](const Datum &datum) { return datum; }, Cost::Constant},
        {"type", [](const Datum &datum) { return datum.type(); }, Cost::Constant},
        {"@present", [](const Datum &) { return true; }, Cost::Constant},
        {"bool", [](bool flag) { return flag; }},
        {"bool", [](const Text &text) { return flagFrom(text); }},
        {"int", [](qint64 number) { return number; }},
        {"int", [](quint64 number) { return narrowed<qint64>(number); }},
        {"int", [](double number) { return narrowed<qint64>(number); }},
        {"int", [](const Text &text) { return numberFrom<qint64>(text); }},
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
        {"string", [](double number) { return textOf(number); }},
        {"string",
         [](const Bytes &bytes) {
             return bytes.data.isValidUtf8() ? Datum(bytes.data) : fault(u"the bytes are not UTF-8");
         }},
    };
}

} // namespace slipway::cel
