#include "finding/phrase.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace slipway {
namespace {

QString joined(QStringList names, QStringView conjunction)
{
    if (names.size() < 2)
        return names.value(0);
    const QString last = names.takeLast();
    return phrase(u"%1%2%3", names.join(u", "), conjunction, last);
}

qsizetype editDistance(const QString &from, const QString &to)
{
    std::vector<qsizetype> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar character : from) {
        qsizetype diagonal = row[0]++;
        for (qsizetype column = 1; column <= to.size(); ++column) {
            const qsizetype replaced = diagonal + (character == to[column - 1] ? 0 : 1);
            diagonal = std::exchange(row[column], std::min({replaced, row[column] + 1, row[column - 1] + 1}));
        }
    }
    return row.back();
}

} // namespace

QString listed(const QStringList &names, qsizetype most)
{
    if (names.size() <= most + 1)
        return joined(names, u" and ");
    return joined(names.first(most) << phrase(u"%1 more", names.size() - most), u" and ");
}

QString alternatives(const QStringList &names)
{
    return joined(names, u" or ");
}

QString counted(qsizetype count, QStringView noun)
{
    return phrase(count == 1 ? u"%1 %2"_s : u"%1 %2s"_s, count, noun.toString());
}

QString capitalized(QString text)
{
    if (!text.isEmpty())
        text.front() = text.front().toUpper();
    return text;
}

QString quoted(const QString &text)
{
    constexpr qsizetype longest = 80;
    QString shown = text.size() > longest ? text.first(longest) + u'…' : text;
    return u'"' + shown.replace(u'\n', u"\\n"_s) + u'"';
}

QString nearestName(const QString &name, const QStringList &candidates)
{
    QString nearest;
    qsizetype best = std::clamp<qsizetype>(name.size() / 3, 1, 6) + 1;
    for (const QString &candidate : candidates) {
        if (std::abs(candidate.size() - name.size()) >= best)
            continue;
        if (const qsizetype distance = editDistance(name.toLower(), candidate.toLower()); distance < best) {
            best = distance;
            nearest = candidate;
        }
    }
    return nearest;
}

QString didYouMean(const QString &name, const QStringList &candidates)
{
    const QString nearest = nearestName(name, candidates);
    return nearest.isEmpty() ? QString() : phrase(u" Did you mean %1?", nearest);
}

} // namespace slipway
