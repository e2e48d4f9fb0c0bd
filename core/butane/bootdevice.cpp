// Follows coreos/butane, config/fcos/v1_6/translate.go.
#include "butane/translation.h"
#include "document/positions.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace slipway {
namespace {

struct Partition {
    QStringView label;
    int sizeMiB = 0;
    const char *typeGuid = "";
};

constexpr Partition biosPartition{u"bios", 1, "21686148-6449-6E6F-744E-656564454649"};
constexpr Partition espPartition{u"esp", 127, "C12A7328-F81F-11D2-BA4B-00A0C93EC93B"};
constexpr Partition reservedPartition{u"reserved", 1, "8DA63339-0007-60C0-C436-083AC8230908"};
constexpr Partition prepPartition{u"prep", 4, "9E1A2D38-C612-4316-AA26-8B49521E5A8B"};
constexpr Partition bootPartition{u"boot", 384};
constexpr Partition rootPartition{u"root"};

struct Layout {
    QByteArrayView name;
    /// The firmware partitions of a mirrored disk. The s390x layouts have no mirror.
    std::array<Partition, 2> firmware;
    QStringView devicePrefix; ///< What `luks.device` must start with, if the layout needs one.
    QStringView rootNumber;

    bool isS390x() const { return name.startsWith("s390x"); }
};

constexpr std::array layouts{
    Layout{"x86_64", {biosPartition, espPartition}},
    Layout{"aarch64", {reservedPartition, espPartition}},
    Layout{"ppc64le", {prepPartition, reservedPartition}},
    Layout{.name = "s390x-eckd", .devicePrefix = u"/dev/dasd", .rootNumber = u"2"},
    Layout{.name = "s390x-zfcp", .devicePrefix = u"/dev/sd", .rootNumber = u"4"},
    Layout{.name = "s390x-virt"},
};

bool usesClevis(const Value &luks)
{
    return luks["tpm2"].toBool() || !luks["tang"].isZero();
}

const Layout *checkedLayout(const Field &bootDevice, Translation &translation)
{
    const Field name = bootDevice["layout"];
    const Field devices = bootDevice["mirror"]["devices"];
    const Field luks = bootDevice["luks"];
    const auto *layout =
        name->exists() ? std::ranges::find(layouts, QByteArrayView(name->utf8()), &Layout::name) : layouts.begin();
    if (layout == layouts.end() || (layout->isS390x() && translation.version.ignition < Version{3, 5})) {
        translation.report(
            Rule::ButaneInvalid, name,
            u"This version has no layout %1. Use x86_64, aarch64 or ppc64le; the s390x layouts need 4.19.0.",
            quoted(name->toString()));
        return nullptr;
    }
    if (devices->items().size() == 1)
        translation.report(Rule::ButaneInvalid, devices, u"A mirror needs at least two devices. Add one.");
    if (!devices->isZero() && layout->isS390x())
        translation.report(Rule::ButaneInvalid, name, u"The s390x layouts cannot be mirrored. Remove the mirror.");
    if (!devices->isZero() && !name->exists())
        translation.report(Rule::ButaneAdvice, bootDevice["mirror"],
                           u"This mirror assumes x86_64. Set boot_device.layout.");
    const QRegularExpression device(phrase(u"%1[a-z]\\z", layout->devicePrefix.toString()));
    if (!layout->devicePrefix.isEmpty() && !device.match(luks["device"]->toString()).hasMatch())
        translation.report(Rule::ButaneInvalid, name, u"This layout needs a luks.device like %1a. Set it.",
                           layout->devicePrefix.toString());
    if (luks["cex"]["enabled"]->toBool() && (!layout->isS390x() || usesClevis(luks.value())))
        translation.report(Rule::ButaneInvalid, luks["cex"],
                           u"CEX needs an s390x layout, and neither tang nor tpm2. Correct that, or remove it.");
    return layout;
}

Value filesystem(const QString &device, const char *format, const QString &label)
{
    return Value::map({{"device", device}, {"format", format}, {"label", label}, {"wipeFilesystem", true}});
}

QString byLabel(const QString &label)
{
    return u"/dev/disk/by-partlabel/"_s + label;
}

/// Returns the disks, RAID arrays and filesystems of a mirror, except for the root filesystem.
Value mirrorStorage(const Layout &layout, const QStringList &devices)
{
    Value::Items disks;
    Value::Items filesystems;
    QStringList bootDevices;
    QStringList rootDevices;
    for (const QString &device : devices) {
        const auto labelOf = [&](const Partition &partition) {
            return phrase(u"%1-%2", partition.label.toString(), disks.size() + 1);
        };
        Value::Items partitions;
        for (const Partition &partition : {layout.firmware[0], layout.firmware[1], bootPartition, rootPartition}) {
            partitions.append(Value::map({{"label", labelOf(partition)},
                                          {"sizeMiB", unlessZero(partition.sizeMiB)},
                                          {"typeGuid", unlessZero(partition.typeGuid)}}));
            if (partition.label == espPartition.label)
                filesystems.append(filesystem(byLabel(labelOf(partition)), "vfat", labelOf(partition)));
        }
        bootDevices.append(byLabel(labelOf(bootPartition)));
        rootDevices.append(byLabel(labelOf(rootPartition)));
        disks.append(Value::map({{"device", device}, {"partitions", Value::list(partitions)}, {"wipeTable", true}}));
    }
    filesystems.append(filesystem(u"/dev/md/md-boot"_s, "ext4", u"boot"_s));
    const Value::Items arrays{
        Value::map({{"name", "md-boot"},
                    {"level", "raid1"},
                    {"devices", Value::strings(bootDevices)},
                    {"options", Value::list({"--metadata=1.0"})}}),
        Value::map({{"name", "md-root"}, {"level", "raid1"}, {"devices", Value::strings(rootDevices)}}),
    };
    return Value::map(
        {{"disks", Value::list(disks)}, {"raid", Value::list(arrays)}, {"filesystems", Value::list(filesystems)}});
}

} // namespace

Value bootDeviceConfig(const Field &bootDevice, Translation &translation)
{
    const Layout *layout = checkedLayout(bootDevice, translation);
    const Value luks = bootDevice["luks"].value();
    const QStringList mirrored = bootDevice["mirror"]["devices"]->toStrings();
    const bool isEncrypted = usesClevis(luks) || luks["cex"]["enabled"].toBool();
    if (!layout || (mirrored.isEmpty() && !isEncrypted))
        return {};

    Value storage = mirrored.isEmpty() ? Value::map() : mirrorStorage(*layout, mirrored);
    QString root = mirrored.isEmpty() ? byLabel(u"root"_s) : u"/dev/md/md-root"_s;
    if (isEncrypted) {
        const Value clevis =
            Value::map({{"tang", luks["tang"]}, {"threshold", luks["threshold"]}, {"tpm2", luks["tpm2"]}});
        storage = storage.with(
            "luks",
            Value::list({Value::map({
                {"name", "root"},
                {"label", "luks-root"},
                {"device",
                 layout->rootNumber.isEmpty() ? root : luks["device"].toString() + layout->rootNumber.toString()},
                {"wipeVolume", true},
                {"discard", luks["discard"]},
                usesClevis(luks) ? Value::Member{"clevis", clevis} : Value::Member{"cex", luks["cex"]},
            })}));
        root = u"/dev/mapper/root"_s;
    }
    storage = storage.with(
        "filesystems", Value::list(storage["filesystems"].items() + Value::Items{filesystem(root, "xfs", u"root"_s)}));
    return withPositions(Value::map({{"storage", storage}}),
                         [&](Position own) { return own.isKnown() ? own : bootDevice->position(); });
}

} // namespace slipway
