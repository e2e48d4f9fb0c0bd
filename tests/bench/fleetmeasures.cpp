#include "bench/measures.h"

#include "bench/edits.h"
#include "bench/pilot.h"

#include <QFile>

#include <bit>

#include <dlfcn.h>
#include <malloc.h>
#include <unistd.h>

namespace slipway {
namespace {

double percentile(QList<Seconds> times, int percent)
{
    std::ranges::sort(times);
    return times.at((times.size() * percent + 99) / 100 - 1).count();
}

QJsonObject mediansOf(const QMap<QString, QList<Seconds>> &timesByName)
{
    QJsonObject medians;
    for (const auto &[name, times] : timesByName.asKeyValueRange())
        medians[name] = percentile(times, 50);
    return medians;
}

Seconds openFolder(Pilot &pilot, const QString &folder)
{
    const auto start = Clock::now();
    pilot.window().session().open(folder);
    pilot.awaitResult();
    const Seconds taken = Clock::now() - start;
    if (!pilot.results().shown)
        throw std::runtime_error(phrase(u"Cannot open %1.", folder).toStdString());
    pilot.awaitIdle();
    return taken;
}

struct EditTimes {
    QList<Seconds> toResult;
    QMap<QString, QList<Seconds>> toResultBySubject;
    QMap<QString, QList<Seconds>> toIdleByView;
};

void timeEdit(Pilot &pilot, const EditableDigit &digit, const QString &view, EditTimes &times)
{
    pilot.begin(u"opening a file"_s);
    const char other = selectDigit(pilot, digit.place);
    const ClusterPtr before = pilot.results().latest->cluster;
    pilot.begin(u"typing in "_s + view);
    const auto start = Clock::now() + Session::typingPause;
    pilot.type(other);
    pilot.awaitResult();
    times.toResult.append(Clock::now() - start);
    times.toResultBySubject[digit.subject].append(times.toResult.last());
    pilot.awaitIdle();
    times.toIdleByView[view].append(Clock::now() - start);
    pilot.begin({});
    requireChange(*before, *pilot.results().latest->cluster, digit.place.file);
}

void moveCursorUnderPreview(Pilot &pilot, const QList<EditableDigit> &digits)
{
    constexpr int linesToPass = 5;
    pilot.showView(u"preview"_s);
    pilot.begin(u"following the cursor"_s);
    for (const EditableDigit &digit : digits) {
        pilot.goTo(digit.place);
        for (int line = 0; line < linesToPass; ++line) {
            pilot.press(Qt::Key_Down);
            pilot.awaitIdle();
        }
    }
}

struct Memory {
    qint64 resident = 0;
    qint64 allocated = 0;
};

/// From jemalloc where the studio is built with it, and otherwise from libc.
size_t allocatedBytes()
{
    using Control = int (*)(const char *, void *, size_t *, void *, size_t);
    const auto control = std::bit_cast<Control>(dlsym(RTLD_DEFAULT, "mallctl"));
    if (!control)
        return mallinfo2().uordblks + mallinfo2().hblkhd;
    quint64 epoch = 1;
    size_t bytes = 0;
    size_t size = sizeof bytes;
    if (control("epoch", nullptr, nullptr, &epoch, sizeof epoch) != 0
        || control("stats.allocated", &bytes, &size, nullptr, 0) != 0)
        throw std::runtime_error("This jemalloc keeps no statistics.");
    return bytes;
}

Memory memoryNow()
{
    jobThreads().waitForDone();
    QFile pages(u"/proc/self/statm"_s);
    if (!pages.open(QIODevice::ReadOnly))
        throw std::runtime_error("Cannot read /proc/self/statm.");
    return {pages.readAll().split(' ').value(1).toLongLong() * sysconf(_SC_PAGESIZE),
            static_cast<qint64>(allocatedBytes())};
}

} // namespace

QJsonObject measureResponse(const QString &folder)
{
    constexpr qsizetype filesPerSubject = 2;
    Pilot pilot;
    pilot.begin(u"opening"_s);
    const Seconds first = openFolder(pilot, folder);
    pilot.begin({});
    const QList<EditableDigit> digits = editableDigitsIn(*pilot.results().latest->cluster, filesPerSubject);
    EditTimes times;
    for (const QString &view : pilot.window().viewNames()) {
        pilot.begin(u"switching to "_s + view);
        pilot.showView(view);
        for (const EditableDigit &digit : digits)
            timeEdit(pilot, digit, view, times);
    }
    for (const QString &view : pilot.window().viewNames()) {
        pilot.begin(u"switching to "_s + view);
        pilot.showView(view);
    }
    moveCursorUnderPreview(pilot, digits);
    pilot.begin({});
    return {{u"firstAnalysisSeconds"_s, first.count()},
            {u"editCount"_s, times.toResult.size()},
            {u"editToResultP95Seconds"_s, percentile(times.toResult, 95)},
            {u"editToResultMedianSeconds"_s, percentile(times.toResult, 50)},
            {u"editToResultMedianSecondsBySubject"_s, mediansOf(times.toResultBySubject)},
            {u"editToIdleMedianSecondsByView"_s, mediansOf(times.toIdleByView)},
            {u"longestStallSeconds"_s, pilot.longestStall().count()},
            {u"stalls"_s, pilot.stalls()}};
}

QJsonObject measureMemory(const QString &folder)
{
    constexpr int editCount = 1000;
    Pilot pilot;
    openFolder(pilot, folder);
    Session &session = pilot.window().session();
    const QList<EditableDigit> digits = editableDigitsIn(*pilot.results().latest->cluster, 1);
    const auto edit = [&](const EditableDigit &digit) {
        const ClusterPtr before = pilot.results().latest->cluster;
        pilot.type(selectDigit(pilot, digit.place));
        // This starts the analysis without the pause.
        session.setRequest(session.request());
        pilot.awaitIdle();
        requireChange(*before, *pilot.results().latest->cluster, digit.place.file);
    };
    // The views that plan an upgrade would take most of the time, so they get few turns.
    const QStringList views = pilot.window().viewNames();
    const QStringList quickViews{u"gates"_s, u"machines"_s, u"kubelets"_s, u"pods"_s, u"compare"_s};
    const auto editUnderEachView = [&] {
        for (qsizetype turn = 0; turn < std::max(views.size(), digits.size()); ++turn) {
            pilot.showView(views[turn % views.size()]);
            edit(digits[turn % digits.size()]);
        }
    };
    // Each view holds the result that it last showed, so both readings come after the same round.
    editUnderEachView();
    const Memory before = memoryNow();
    for (int count = 0; count < editCount; ++count) {
        if (count % digits.size() == 0)
            pilot.showView(quickViews[count / digits.size() % quickViews.size()]);
        edit(digits[count % digits.size()]);
    }
    editUnderEachView();
    const Memory after = memoryNow();
    return {{u"residentBytesBeforeEdits"_s, before.resident},
            {u"residentBytesAfterEdits"_s, after.resident},
            {u"allocatedBytesBeforeEdits"_s, before.allocated},
            {u"allocatedBytesAfterEdits"_s, after.allocated}};
}

} // namespace slipway
