// Follows robfig/cron v3, parser.go, as Kubernetes sets it up.
#include "kubechecks/cron.h"

#include "kube/duration.h"

#include <QHash>

#include <algorithm>

namespace slipway {
namespace {

struct CronField {
    QStringView name;
    int least = 0;
    int most = 0;
    QStringView words; ///< The names of its values, from the least.
};

constexpr std::array cronFields{
    CronField{u"minute", 0, 59, {}},
    CronField{u"hour", 0, 23, {}},
    CronField{u"day of the month", 1, 31, {}},
    CronField{u"month", 1, 12, u"jan feb mar apr may jun jul aug sep oct nov dec"},
    CronField{u"weekday", 0, 6, u"sun mon tue wed thu fri sat"},
};

std::optional<qint64> cronNumber(QStringView text)
{
    const QStringView digits = text.startsWith(u'+') ? text.sliced(1) : text;
    bool isNumber = false;
    const qint64 number = digits.toLongLong(&isNumber);
    const bool isPlain = std::ranges::all_of(digits, [](QChar c) { return c >= u'0' && c <= u'9'; });
    return isNumber && isPlain ? std::optional(number) : std::nullopt;
}

Result<int> cronValue(QStringView text, const CronField &field)
{
    if (const qsizetype at = field.words.split(u' ').indexOf(text.toString().toLower()); at >= 0 && !text.isEmpty())
        return field.least + static_cast<int>(at);
    const auto number = cronNumber(text);
    if (!number || *number < field.least || *number > field.most)
        return failure(u"the %1 goes from %2 to %3, and %4 is none of these", field.name, field.least, field.most,
                       number ? toText(*number) : quoted(text.toString()));
    return static_cast<int>(*number);
}

/// Reads one item of a list: `*`, a value or a range, with an optional step.
Result<std::bitset<60>> cronRange(QStringView text, const CronField &field)
{
    const QList<QStringView> parts = text.split(u'/');
    const QList<QStringView> ends = parts.first().split(u'-');
    const bool isAll = ends.first() == u"*" || ends.first() == u"?";
    if (parts.size() > 2 || (ends.size() > 2 && !isAll))
        return failure(u"the %1 has a range with too many dashes or slashes", field.name);
    const Result<int> first = isAll ? field.least : cronValue(ends.first(), field);
    // A single value with a step runs to the end.
    const Result<int> last =
        isAll || (ends.size() == 1 && parts.size() == 2) ? field.most : cronValue(ends.last(), field);
    if (!first || !last)
        return std::unexpected(first ? last.error() : first.error());
    if (*first > *last)
        return failure(u"the %1 has a range from %2 down to %3", field.name, *first, *last);
    const qint64 step = parts.size() == 2 ? cronNumber(parts.last()).value_or(0) : 1;
    if (step == 0)
        return failure(u"the step of the %1 is not a number above 0", field.name);
    std::bitset<60> values;
    for (int value = *first; value <= *last; ++value)
        values.set(value, (value - *first) % step == 0);
    return values;
}

Result<CronSchedule> cronShorthand(const QString &text)
{
    static const QHash<QString, QString> meanings{{u"@yearly"_s, u"0 0 1 1 *"_s},  {u"@annually"_s, u"0 0 1 1 *"_s},
                                                  {u"@monthly"_s, u"0 0 1 * *"_s}, {u"@weekly"_s, u"0 0 * * 0"_s},
                                                  {u"@daily"_s, u"0 0 * * *"_s},   {u"@midnight"_s, u"0 0 * * *"_s},
                                                  {u"@hourly"_s, u"0 * * * *"_s}};
    if (const auto meaning = meanings.constFind(text); meaning != meanings.cend())
        return parseCronSchedule(*meaning);
    constexpr QStringView every = u"@every ";
    if (!text.startsWith(every))
        return failure(u"the words are @hourly, @daily, @weekly, @monthly, @yearly and @every");
    const auto interval = parseDuration(QStringView(text).sliced(every.size()));
    if (!interval)
        return failure(u"@every takes a duration such as 90m or 24h");
    return CronSchedule{.interval = interval};
}

} // namespace

Result<CronSchedule> parseCronSchedule(const QString &text)
{
    if (text.startsWith(u'@'))
        return cronShorthand(text);
    const QStringList written = text.simplified().split(u' ', Qt::SkipEmptyParts);
    if (written.size() != std::ssize(cronFields))
        return failure(u"it has %1, not 5", counted(written.size(), u"field"));
    CronSchedule schedule;
    for (qsizetype index = 0; index < written.size(); ++index) {
        for (const QStringView item : QStringView(written[index]).tokenize(u',', Qt::SkipEmptyParts)) {
            const auto values = cronRange(item, cronFields.at(index));
            if (!values)
                return std::unexpected(values.error());
            schedule.fields.at(index) |= *values;
        }
    }
    return schedule;
}

} // namespace slipway
