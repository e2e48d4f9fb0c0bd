#include "core/properties.h"

namespace slipway {

int anyBelow(int end)
{
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, end));
}

QByteArray anyOf(const QByteArrayList &choices)
{
    return choices[anyBelow(static_cast<int>(choices.size()))];
}

QByteArray anyAwkwardText()
{
    static const QByteArrayList parts{"a",  "word", " ",  "  ",     "\n",     "\t",     "\r",   ":",
                                      "#",  "-",    "'",  "\"",     "\\",     "/",      "0",    "1.5",
                                      "on", "~",    "<<", "---",    "{",      "]",      ",",    "*",
                                      "?",  "é",    "🚀", "\u00A0", "\u2028", "\uFEFF", "\x01", QByteArray(70, 'x')};
    QByteArray text;
    for (int count = anyBelow(6); count > 0; --count)
        text += anyOf(parts);
    return text;
}

Value anyValue(int depth)
{
    Value collection = Value::map();
    Value::Items items;
    switch (anyBelow(depth > 0 ? 9 : 5)) {
    case 0:
        return Value::Items{nullptr, true, false, 0.25, 1e300}[anyBelow(5)];
    case 1:
        return {*rc::gen::arbitrary<qint64>()};
    case 5:
    case 6:
        for (int count = anyBelow(4); count > 0; --count)
            items.append(anyValue(depth - 1));
        return Value::list(items);
    case 7:
    case 8:
        for (int count = anyBelow(4); count > 0; --count)
            collection = collection.with(anyAwkwardText(), anyValue(depth - 1));
        return collection;
    default:
        return anyAwkwardText();
    }
}

} // namespace slipway
