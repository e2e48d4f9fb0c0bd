#pragma once

#include "cel/datum.h"

#include <functional>
#include <span>
#include <vector>

namespace slipway::cel {

/// How the work of a call grows with the weights of its arguments. `Heavy` is like `Sum`, with much slower steps.
/// `Rescan` is for a search that may read the rest of the text again after each match.
/// `Shallow` is like `Sum`, for a function that passes its arguments' items on without reading them.
enum class Cost { Constant, Shallow, Sum, Product, Rescan, Heavy };

/// One overload of a function or operator. A method's receiver is its first argument.
class Function
{
public:
    /// The lambda's parameters say which arguments the overload takes; `Datum` takes any.
    template<typename Lambda>
    Function(const char *name, Lambda body, Cost cost = Cost::Sum)
        : Function(name, cost, +body)
    {
    }

    QByteArrayView name() const { return m_name; }
    size_t arity() const { return m_arity; }
    bool readsItems() const { return m_cost != Cost::Constant && m_cost != Cost::Shallow; }
    qint64 stepsFor(std::span<const Datum> arguments) const;
    bool takes(std::span<const Datum> arguments) const { return m_takes(arguments); }
    /// Call this only if `takes(arguments)` is true.
    Datum operator()(std::span<const Datum> arguments) const { return m_body(arguments); }

private:
    template<typename Returned, typename... Parameters>
    Function(const char *name, Cost cost, Returned (*body)(Parameters...))
        : m_name(name)
        , m_arity(sizeof...(Parameters))
        , m_cost(cost)
    {
        [&]<size_t... Index>(std::index_sequence<Index...>) {
            m_takes = []([[maybe_unused]] std::span<const Datum> arguments) -> bool {
                return (arguments[Index].template as<std::remove_cvref_t<Parameters>>() && ... && true);
            };
            m_body = [body]([[maybe_unused]] std::span<const Datum> arguments) -> Datum {
                return body(*arguments[Index].template as<std::remove_cvref_t<Parameters>>()...);
            };
        }(std::index_sequence_for<Parameters...>());
    }

    QByteArrayView m_name;
    size_t m_arity;
    Cost m_cost;
    bool (*m_takes)(std::span<const Datum>) = nullptr;
    std::function<Datum(std::span<const Datum>)> m_body;
};

using Functions = std::vector<Function>;
using Overloads = QList<const Function *>;

/// The list is empty if Slipway does not implement the function.
Overloads overloadsOf(QByteArrayView name, size_t arity);

Functions operatorFunctions();
Functions conversionFunctions();
Functions stringFunctions();
Functions formattingFunctions();
Functions timeFunctions();
Functions collectionFunctions();
/// Kubernetes' functions for URLs, addresses, quantities, versions and JSON Patch.
Functions kubernetesFunctions();
Functions namedFormatFunctions();

/// Every overload that Slipway implements.
const Functions &allFunctions();

/// The items in the order of their keys, which must be of one type that has an order.
Datum sortedBy(const QList<Datum> &items, const QList<Datum> &keys);
/// What `format` says against the text and the number of arguments. Empty if they fit.
QString formatMismatch(const Text &format, qsizetype argumentCount);
/// As `string()` writes them.
Text textOf(double number);
Text textOf(Duration length);
Text textOf(Timestamp time);

/// Calls the overload that takes the arguments. Its steps are deducted first, and it is not called if they run out.
Datum call(const Overloads &overloads, std::span<const Datum> arguments, qint64 &stepsLeft);

} // namespace slipway::cel
