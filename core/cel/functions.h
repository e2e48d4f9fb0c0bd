#pragma once

#include "cel/datum.h"

#include <functional>
#include <span>
#include <vector>

namespace slipway::cel {

/// How the work of a call grows with the weights of its arguments. `Heavy` is like `Sum`, with much slower steps.
/// `Rescan` is for a search that may read the rest of the text again after each match.
enum class Cost { Constant, Sum, Product, Rescan, Heavy };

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
Functions collectionFunctions();
/// Kubernetes' functions for URLs, addresses, quantities and names.
Functions kubernetesFunctions();

/// Calls the overload that takes the arguments. Its steps are deducted first, and it is not called if they run out.
Datum call(const Overloads &overloads, std::span<const Datum> arguments, qint64 &stepsLeft);

} // namespace slipway::cel
