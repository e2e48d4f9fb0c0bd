#include "cel/identifiers.h"

#include <QHash>
#include <QList>

#include <algorithm>
#include <cctype>

namespace slipway::cel {

bool isReservedWord(const QByteArray &word)
{
    static const QByteArrayList words = QByteArray("as break const continue else false for function if import in let "
                                                   "loop namespace null package return true var void while")
                                            .split(' ');
    return words.contains(word);
}

bool isIdentifier(const QByteArray &word)
{
    return !word.isEmpty() && std::isdigit(static_cast<uchar>(word.front())) == 0 && !isReservedWord(word)
        && std::ranges::all_of(word, [](uchar c) { return std::isalnum(c) != 0 || c == '_'; });
}

QByteArray typeCalled(const QByteArray &name)
{
    static const QByteArrayList plain =
        QByteArray("bool bytes double int list map null_type optional_type string type uint").split(' ');
    static const QHash<QByteArray, QByteArray> qualified{{"google.protobuf.Duration", "duration"},
                                                         {"google.protobuf.Timestamp", "timestamp"},
                                                         {"net.IP", "IP"},
                                                         {"net.CIDR", "CIDR"}};
    return plain.contains(name) ? name : qualified.value(name);
}

QByteArray unescapedField(const QByteArray &field)
{
    static const QHash<QByteArray, QByteArray> escapes{
        {"dash", "-"}, {"dot", "."}, {"slash", "/"}, {"underscores", "__"}};
    QByteArray property;
    QByteArrayView rest = field;
    for (qsizetype open = rest.indexOf("__"); open >= 0; open = rest.indexOf("__")) {
        const qsizetype close = rest.indexOf("__", open + 2);
        if (close < 0)
            break;
        const QByteArray word = rest.sliced(open + 2, close - open - 2).toByteArray();
        property += rest.first(open).toByteArray() + escapes.value(word, word);
        rest = rest.sliced(close + 2);
    }
    return property + rest.toByteArray();
}

} // namespace slipway::cel
