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

Overloads overloadsOf(QByteArrayView name, size_t arity)
{
    static const std::array groups{operatorFunctions(), conversionFunctions(), stringFunctions(), collectionFunctions(),
                                   kubernetesFunctions()};
    Overloads overloads;
    for (const Functions &group : groups) {
        for (const Function &function : group) {
            if (function.arity() == arity && function.name() == name)
                overloads.append(&function);
        }
    }
    return overloads;
}

Datum call(const Overloads &overloads, std::span<const Datum> arguments, qint64 &stepsLeft)
{
    for (const Function *function : overloads) {
        if (!function->takes(arguments))
            continue;
        stepsLeft -= function->stepsFor(arguments);
        return stepsLeft < 0 ? Fault() : (*function)(arguments);
    }
    QStringList types;
    for (const Datum &argument : arguments)
        types.append(toText(argument.type().name));
    return fault(u"%1 does not take %2", overloads.first()->name(), listed(types));
}

} // namespace slipway::cel
