// Follows kubernetes/kubernetes, pkg/apis/batch/validation/validation.go.
#include "document/fix.h"
#include "host/disk.h"
#include "kubechecks/cron.h"
#include "kubechecks/kinds/kindchecks.h"

namespace slipway::kubechecks {
namespace {

const QStringList &timeZoneNames()
{
    static const QStringList names = [] {
        QStringList lines = toText(readFile(u":/releases/common/timezones.txt"_s).value()).split(u'\n');
        lines.removeIf([](const QString &line) { return line.startsWith(u'#'); });
        return lines.join(u' ').split(u' ', Qt::SkipEmptyParts);
    }();
    return names;
}

void checkSchedule(const Input &schedule)
{
    if (!schedule.require(u"Write one such as \"0 3 * * *\".") || !schedule->isString())
        return;
    if (schedule.text().contains("TZ"))
        schedule.refuseValue(Rule::SchemaPattern, u"names a time zone"_s, u"Move the zone to spec.timeZone."_s);
    else if (const auto parsed = parseCronSchedule(schedule->toString()); !parsed)
        schedule.refuse(Rule::SchemaPattern, phrase(u"is %1, but %2", quoted(schedule->toString()), parsed.error()),
                        u"Write minute, hour, day of the month, month and weekday, as in 30 3 * * 1-5."_s);
}

void checkTimeZone(const Input &zone)
{
    const QString name = zone->toString();
    if (zone->isString() && !timeZoneNames().contains(name))
        zone.refuseValue(Rule::SchemaEnum, u"is not a time zone"_s,
                         u"Write a name such as Europe/Berlin or Etc/UTC."_s + didYouMean(name, timeZoneNames()),
                         nearestValueFix(name, timeZoneNames()));
}

void checkCronJob(const Input &cronJob)
{
    checkLength(cronJob["metadata"]["name"], 52, u"which leaves no room for the suffix of its Jobs");
    const Input spec = cronJob["spec"];
    checkSchedule(spec["schedule"]);
    checkTimeZone(spec["timeZone"]);
    spec["concurrencyPolicy"].checkChoice({"", "Allow", "Forbid", "Replace"});
    for (const Input &count :
         spec.setAmong({"startingDeadlineSeconds", "successfulJobsHistoryLimit", "failedJobsHistoryLimit"}))
        count.checkNotNegative();
    const Input job = spec["jobTemplate"]["spec"];
    checkJobSpec(job, std::nullopt);
    for (const Input &selection : {job["selector"], job["manualSelector"].nonZero()})
        selection.forbid(u"in a CronJob", u"Remove it. The server makes a selector for each Job.");
}

} // namespace

const KindChecks cronJobChecks{
    .kind = {"batch", "CronJob"},
    .check = checkCronJob,
    .withDefaults =
        [](const Value &cronJob) { return withTemplateDefaults(cronJob, {"spec", "jobTemplate", "spec", "template"}); },
};

} // namespace slipway::kubechecks
