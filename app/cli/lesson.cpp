#include "command.h"

#include "lesson/playing.h"

namespace slipway {
namespace {

ExitStatus printPlay(const Terminal &out, const Lesson &lesson, const QList<PlayedStep> &played)
{
    out.line({{lesson.title, Ink::Bold}});
    for (qsizetype index = 0; index < played.size(); ++index) {
        const LessonStep &step = lesson.steps[index];
        out.line({{phrase(u"%1. %2", index + 1, step.title)}});
        for (const CheckOutcome &outcome : played[index].outcomes)
            out.line({outcome.isMet() ? Cell{u"   met      "_s, Ink::Green} : Cell{u"   not met  "_s, Ink::Red},
                      {outcome.describe()}});
        if (const QString &fault = played[index].fault; !fault.isEmpty()) {
            out.line({{phrase(u"%1:%2: ", lesson.file(), step.line), Ink::Bold}, {u"error: "_s, Ink::Red}, {fault}});
            return ExitStatus::Errors;
        }
    }
    return ExitStatus::Clean;
}

Outcome runLesson(const Invocation &invocation)
{
    const QStringList &paths = invocation.request.paths;
    ExitStatus worst = ExitStatus::Clean;
    for (const QString &folder : paths.isEmpty() ? QStringList{u"."_s} : paths) {
        const Outcome outcome = readLesson(folder).and_then([&](const Lesson &lesson) {
            return playLesson(lesson).transform(
                [&](const QList<PlayedStep> &played) { return printPlay(invocation.out, lesson, played); });
        });
        if (!outcome)
            return std::unexpected(outcome.error());
        worst = std::max(worst, *outcome);
    }
    return worst;
}

} // namespace

Command lessonCommand()
{
    return {u"lesson"_s, u"Play a lesson to its end, to check that each of its steps works"_s,
            {},          {u"lesson lessons/first-pool"_s},
            runLesson,   {u"text"_s}};
}

} // namespace slipway
