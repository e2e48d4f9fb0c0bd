#include "choices.h"
#include "impactoutput.h"
#include "rendered.h"

#include "report/runbookreport.h"
#include "upgrade/pinning.h"
#include "upgrade/runbook.h"

#include <QRegularExpression>

namespace slipway {
namespace {

struct UpgradeRequest {
    Version to;
    std::optional<PinChoice> pin;
    QString folder;
};

Result<UpgradeRequest> upgradeRequestFrom(const Invocation &invocation)
{
    static const QRegularExpression twoDigits(uR"(\A[0-9]{2}\z)"_s);
    const QString releases = alternatives(coveredReleaseNames());
    if (!invocation.has(u"to"))
        return failure(u"Name the release to upgrade to: --to %1.", releases);
    UpgradeRequest request{parseVersion(invocation.option(u"to")).value_or(Version()), {}, invocation.option(u"out")};
    if (!coveredReleases().contains(request.to))
        return failure(u"Slipway does not know the release %1. Use %2.", quoted(invocation.option(u"to")), releases);

    const QString kind = invocation.option(u"pin");
    if (invocation.has(u"pin") == request.folder.isEmpty() || (invocation.has(u"out") && !invocation.has(u"pin")))
        return failure(u"--pin and --out need each other, as in: --pin kubeletconfig --out pins.");
    if (invocation.has(u"pin-prefix") && kind != u"machineconfig")
        return failure(u"--pin-prefix needs --pin machineconfig.");
    if (!invocation.has(u"pin"))
        return request;
    if (const QStringList choices = choicesOf(u"pin"); !choices.contains(kind))
        return failure(u"There is no kind of pin %1. Use %2.", quoted(kind), alternatives(choices));
    request.pin = {kind == u"machineconfig" ? PinKind::MachineConfig : PinKind::KubeletConfig,
                   invocation.option(u"pin-prefix")};
    if (!twoDigits.match(request.pin->prefix).hasMatch())
        return failure(u"%1 is not a prefix. Write two digits, such as 99.", quoted(request.pin->prefix));
    return request;
}

Value poolUpgradeAsJson(const PoolUpgrade &pool, const Impact &impact)
{
    Value::Items defaults;
    for (const DefaultChange &change : pool.defaults) {
        defaults.append(Value::map({{"field", change.field},
                                    {"from", change.from},
                                    {"to", change.to},
                                    {"before", change.before},
                                    {"after", change.after},
                                    {"state", stateName(change.state())},
                                    {"setBy", change.setBy}}));
    }
    Value::Items pins;
    for (const Pin &pin : pool.pins)
        pins.append(Value::map(
            {{"object", pin.object->title()}, {"holds", pin.holds()}, {"shadowedBy", textOrNull(pin.shadowedBy)}}));
    return poolImpactAsJson(*impact.pool(pool.name), impact)
        .with("reboots", qint64{pool.reboots})
        .with("defaults", Value::list(defaults))
        .with("pins", Value::list(pins));
}

Value::Members upgradeAsJson(const Upgrade &upgrade, const QStringList &written)
{
    Value::Items hops;
    for (const Hop &hop : upgrade.hops) {
        hops.append(Value::map({{"from", hop.from.toString()},
                                {"to", hop.to.toString()},
                                {"blocked", hop.isBlocked()},
                                {"acks", Value::strings(hop.acks)},
                                {"notes", Value::strings(hop.notes)}}));
    }
    Value::Items pools;
    for (const PoolUpgrade &pool : upgrade.pools)
        pools.append(poolUpgradeAsJson(pool, upgrade.impact));
    return {{"from", upgrade.from().toString()},  {"to", upgrade.to.toString()},
            {"blocked", upgrade.isBlocked()},     {"hops", Value::list(hops)},
            {"written", Value::strings(written)}, {"gates", gateChangesAsJson(upgrade.impact.gates)},
            {"pools", Value::list(pools)},        {"assumptions", Value::strings(upgrade.assumptions)}};
}

void printHop(const Terminal &out, const Hop &hop)
{
    out.line();
    out.line({{phrase(u"%1 → %2: ", hop.from.toString(), hop.to.toString()), Ink::Bold},
              hop.isBlocked() ? Cell{u"blocked"_s, Ink::Red} : Cell{u"open"_s, Ink::Green}});
    for (const QString &ack : hop.acks)
        out.line({{u"  needs "_s + ack}});
    for (const QString &note : hop.notes)
        out.line({{u"  - "_s + note, Ink::Dim}});
}

void printPoolUpgrade(const Terminal &out, const PoolUpgrade &pool, const PoolImpact &impact)
{
    out.line({{pool.name + u": "_s, Ink::Bold}, {describeReboots(pool, impact)}});
    QList<Row> rows;
    for (const DefaultChange &change : pool.defaults) {
        const bool isAdopted = change.state() == DefaultChange::State::Adopted;
        rows.append({{u"  "_s + change.field},
                     {stateName(change.state()), isAdopted ? Ink::Yellow : Ink::Green},
                     {describeValues(change)},
                     {change.setBy, Ink::Dim}});
    }
    out.table({{}, {}, {}, {}}, rows);
    for (const Pin &pin : pool.pins)
        out.line(
            {{phrase(u"  %1 ", pin.object->title())},
             pin.holds() ? Cell{u"holds"_s, Ink::Green} : Cell{u"is shadowed by "_s + pin.shadowedBy, Ink::Yellow}});
}

void printUpgrade(const Terminal &out, const Upgrade &upgrade)
{
    const Ink ifOpen = needsAcknowledgement(upgrade) ? Ink::Yellow : Ink::Green;
    out.line({{verdictOn(upgrade), upgrade.isBlocked() ? Ink::Red : ifOpen}});
    if (const QString saving = runbookOf(upgrade).saving; !saving.isEmpty())
        out.line({{saving + u" The runbook (-o markdown) has the steps."_s}});
    for (const Hop &hop : upgrade.hops)
        printHop(out, hop);
    if (!upgrade.pools.isEmpty())
        out.line();
    for (const PoolUpgrade &pool : upgrade.pools)
        printPoolUpgrade(out, pool, *upgrade.impact.pool(pool.name));
    printGateChanges(out, upgrade.impact.gates);
    printAssumptions(out, upgrade.assumptions);
}

void printWritten(const Terminal &out, const QStringList &written, const QString &folder)
{
    if (written.isEmpty())
        out.line({{u"No pin was written.\n"_s}});
    else
        out.line({{phrase(u"Wrote %1 to %2. What follows is the upgrade with them.\nApply them before the upgrade. A "
                          u"pin that holds reboots its pool's nodes, unless the pool is paused.\n",
                          listed(written), folder)}});
}

Outcome reportUpgrade(const Invocation &invocation, const UpgradeRequest &request, const RenderedCluster &origin)
{
    Upgrade upgrade = planUpgrade(origin, request.to);
    QStringList written;
    if (request.pin) {
        const Pinning pinning = makePins(upgrade, *request.pin);
        const Result<QStringList> names = writePins(pinning, request.folder);
        if (!names)
            return std::unexpected(names.error());
        written = *names;
        upgrade = planUpgrade(renderedOf(withPins(*origin.cluster, pinning, request.folder)), request.to);
        upgrade.findings = upgrade.findings + finishFindings(asBlockers(pinning.findings), *origin.cluster);
    }
    if (const QString format = invocation.option(u"output"); format == u"markdown" || format == u"html") {
        const Report report = runbookReportOf(upgrade);
        invocation.out.writeBytes((format == u"html" ? toHtml(report) : toMarkdown(report)).toUtf8());
        return upgrade.isBlocked() ? ExitStatus::Errors : ExitStatus::Clean;
    }
    return deliver(invocation, *origin.cluster, origin.release,
                   {.findings = upgrade.findings,
                    .json = [&] { return upgradeAsJson(upgrade, written); },
                    .text =
                        [&](const Terminal &out) {
                            if (request.pin)
                                printWritten(out, written, request.folder);
                            printUpgrade(out, upgrade);
                        }});
}

Outcome runUpgrade(const Invocation &invocation)
{
    return upgradeRequestFrom(invocation).and_then([&](const UpgradeRequest &request) {
        return renderCluster(invocation).and_then([&](const RenderedCluster &origin) {
            return reportUpgrade(invocation, request, origin);
        });
    });
}

} // namespace

Command upgradeCommand()
{
    return {
        u"upgrade"_s,
        u"Show what blocks an upgrade and which defaults it changes, and write pins"_s,
        {{u"to"_s, u"the release to reach; every one on the way is judged"_s, u"X.Y"_s},
         {u"pin"_s, u"keep today's kubelet defaults: kubeletconfig, or machineconfig for a draft"_s, u"KIND"_s},
         {u"out"_s, u"the folder for the pins"_s, u"DIR"_s},
         {u"pin-prefix"_s, u"the number in front of a MachineConfig pin's name; 50 by default"_s, u"NN"_s, u"50"_s}},
        {u"upgrade manifests --to 4.22"_s, u"upgrade manifests --cluster must-gather --to 5.0"_s,
         u"upgrade manifests --to 4.22 --pin kubeletconfig --out pins"_s,
         u"upgrade manifests --to 4.22 -o markdown > runbook.md"_s},
        runUpgrade,
        {u"text"_s, u"json"_s, u"markdown"_s, u"html"_s}};
}

} // namespace slipway
