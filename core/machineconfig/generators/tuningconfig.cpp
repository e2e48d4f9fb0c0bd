#include "machineconfig/generators/tuningconfig.h"

#include "ignition/dataurl.h"
#include "ignition/unitfile.h"
#include "machineconfig/generators/refilling.h"

namespace slipway {
namespace {

/// The lines of a file or unit that a program acts on.
QByteArrayList effectiveLines(const QByteArray &text)
{
    QByteArrayList lines;
    for (const QByteArray &written : text.split('\n')) {
        const QByteArray line = written.trimmed();
        if (!line.isEmpty() && !line.startsWith('#') && !line.startsWith("Description="))
            lines.append(line);
    }
    return lines;
}

bool hasSameSettings(const TuningPart &part, const Value &entry)
{
    const QByteArray text =
        part.isUnit() ? entry["contents"].utf8() : decodeResource(entry["contents"]).value_or(QByteArray());
    return entry.exists() && (part.isFixed || effectiveLines(text) == effectiveLines(part.text));
}

Value entryOfPart(const TuningPart &part)
{
    constexpr int scriptMode = 0700;
    constexpr int fileMode = 0644;
    if (part.isUnit()) {
        return Value::map({{"name", part.name},
                           {"enabled", part.type == TuningPart::Type::Unit ? Value(true) : Value()},
                           {"contents", part.text}});
    }
    if (part.type == TuningPart::Type::Script) {
        return Value::map({{"path", part.name},
                           {"mode", scriptMode},
                           {filledFromKey, digestOfValues({{part.name, TemplateValue{part.text}}})}});
    }
    const QByteArray source = toDataUrl(part.text, {"data:text/plain;charset=utf-8;base64,"});
    return Value::map({{"path", part.name}, {"mode", fileMode}, {"contents", Value::map({{"source", source}})}});
}

} // namespace

ProfileContext profileContextOf(const Generation &generation)
{
    // The installer's run of the operator knows neither shared CPUs nor DRA mode.
    return {.release = generation.release.version,
            .isPartitioned = cpuPartitioningOf(generation)->exists(),
            .allowsSharedCpus = !generation.isBootstrap() && generation.gates.isOn(u"MixedCPUsAllocation"_s),
            .allowsDraMode = !generation.isBootstrap()};
}

Field cpuPartitioningOf(const Generation &generation)
{
    const ObjectPtr infrastructure = generation.cluster.singleton(kinds::infrastructure);
    const Field status = infrastructure ? infrastructure->field()["status"] : Field();
    const Field mode =
        status->isZero() ? generation.cluster.installConfig()["cpuPartitioningMode"] : status["cpuPartitioning"];
    return mode->utf8() == "AllNodes" ? mode : Field();
}

TuningConfig tuningConfigOf(const QString &name, const Value &labels, const QList<TuningPart> &parts,
                            const ObjectPtr &existing, const Generation &generation)
{
    const Value had =
        existing ? readMachineConfig(existing, MachineConfig::Maker::Kept, generation.release).ignition : Value();
    QHash<QString, Value> entriesHad;
    for (const Value &entry : had["storage"]["files"].items() + had["systemd"]["units"].items())
        entriesHad.insert(entry[entry["path"].exists() ? "path" : "name"].toString(), entry);

    TuningConfig result{generation.makeConfig(name, {}, {})};
    MachineConfig &config = result.config;
    Value::Items files;
    Value::Items units;
    for (const TuningPart &part : parts) {
        const Value entry = entriesHad.value(part.name);
        const bool isKept = hasSameSettings(part, entry);
        const QString path = part.isUnit() ? unitPath(part.name) : part.name;
        (part.isUnit() ? units : files).append(isKept ? entry : entryOfPart(part));
        config.causes.insert(path, part.cause);
        result.hasOwnTexts |= !isKept;
    }
    config.ignition = withValueAt(config.ignition, {"storage", "files"}, Value::list(files));
    config.ignition = withValueAt(config.ignition, {"systemd", "units"}, unlessZero(Value::list(units)));
    const Value manifest = withValueAt(config.manifest.value(), {"spec", "config"}, config.ignition);
    config.manifest = config.manifest.holding(withValueAt(manifest, {"metadata", "labels"}, labels));
    result.equalsExisting =
        existing && !result.hasOwnTexts && entriesHad.size() == parts.size() && existing->labels() == labels;
    return result;
}

} // namespace slipway
