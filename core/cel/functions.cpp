#include "cel/functions.h"

#include <algorithm>

namespace slipway::cel {

qint64 Function::stepsFor(std::span<const Datum> arguments) const
{
    qint64 sum = 0;
    for (const Datum &argument : arguments)
        sum += argument.weight();
    constexpr qint64 heavyStep = 100;
    switch (m_cost) {
    case Cost::Constant:
        return 1;
    case Cost::Shallow:
    case Cost::Sum:
        break;
    case Cost::Product:
        return arguments.front().weight() * std::max<qint64>(sum - arguments.front().weight(), 1);
    case Cost::Rescan:
        return arguments.front().weight() * sum;
    case Cost::Heavy:
        return sum * heavyStep;
    }
    return sum;
}

const Functions &allFunctions()
{
    static const Functions functions = [] {
        Functions all;
        for (const auto group : {operatorFunctions, conversionFunctions, stringFunctions, formattingFunctions,
                                 timeFunctions, collectionFunctions, kubernetesFunctions, namedFormatFunctions})
            std::ranges::move(group(), std::back_inserter(all));
        return all;
    }();
    return functions;
}

Overloads overloadsOf(QByteArrayView name, size_t arity)
{
    Overloads overloads;
    for (const Function &function : allFunctions()) {
        if (function.arity() == arity && function.name() == name)
            overloads.append(&function);
    }
    return overloads;
}

Datum call(const Overloads &overloads, std::span<const Datum> arguments, qint64 &stepsLeft)
{
    if (overloads.isEmpty())
        return unknown(u"it calls a function that needs a cluster"_s);
    for (const Function *function : overloads) {
        if (!function->takes(arguments))
            continue;
        for (const Datum &argument : function->readsItems() ? arguments : std::span<const Datum>()) {
            if (const Datum *hidden = argument.firstUnknown())
                return *hidden;
        }
        stepsLeft -= function->stepsFor(arguments);
        return stepsLeft < 0 ? Fault() : (*function)(arguments);
    }
    QStringList types;
    for (const Datum &argument : arguments)
        types.append(toText(argument.type().name));
    return fault(u"%1 does not take %2", overloads.first()->name(), listed(types));
}

} // namespace slipway::cel
