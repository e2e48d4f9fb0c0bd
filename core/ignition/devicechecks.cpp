// Follows coreos/ignition, config/v3_5/types/: disk.go, partition.go, raid.go, filesystem.go and luks.go.
#include "ignition/checker.h"

#include <QHash>
#include <QJsonDocument>
#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace slipway {
namespace {

bool hasAny(const Field &object, std::initializer_list<const char *> keys)
{
    return std::ranges::any_of(keys, [&](const char *key) { return !object.value()[key].isZero(); });
}

void checkLabel(const Field &label, qsizetype longest, IgnitionChecker &checker)
{
    if (label->utf8().size() > longest)
        checker.refuse(label, u"This label is too long. Use at most %1 bytes.", longest);
}

bool mustNotExist(const Value &partition)
{
    return partition["shouldExist"] == Value(false);
}

void checkPartition(const Field &partition, IgnitionChecker &checker)
{
    static const QRegularExpression guid(uR"(\A(?:[[:xdigit:]]{8}(?:-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12})?\z)"_s);
    const Field label = partition["label"];
    if (!partition["number"]->exists() && !label->exists())
        checker.refuse(partition, u"This partition has neither a number nor a label. Give it one.");
    if (mustNotExist(partition.value())
        && (label->exists() || partition["startMiB"]->exists() || partition["sizeMiB"]->exists()
            || hasAny(partition, {"guid", "typeGuid"}))) {
        checker.refuse(partition, u"A partition that should not exist takes only a number. Remove its other fields.");
    }
    checkLabel(label, 36, checker);
    if (label->utf8().contains(':'))
        checker.refuse(label, u"A partition's label cannot hold a colon. Remove it.");
    for (const char *key : {"guid", "typeGuid"}) {
        if (!guid.match(partition[key]->toString()).hasMatch())
            checker.refuse(partition[key], u"This is not a GUID. Write it as 8-4-4-4-12 hex digits.");
    }
}

/// Records the partition's extent in `startByEnd`. Returns false if it overlaps one that is already there.
bool reserveExtent(const Value &partition, std::map<double, double> &startByEnd)
{
    const double start = partition["startMiB"].toDouble();
    const double end = start + std::max(partition["sizeMiB"].toDouble(), 1.0);
    if (start == 0 || !partition["sizeMiB"].exists())
        return true;
    if (const auto next = startByEnd.upper_bound(start); next != startByEnd.end() && next->second < end)
        return false;
    startByEnd.emplace(end, start);
    return true;
}

void checkDisk(const Field &disk, IgnitionChecker &checker)
{
    checker.checkPath(disk["device"]);
    std::map<double, double> startByEnd;
    QHash<QByteArray, Value> numberByLabel;
    for (const Field &partition : disk["partitions"].items()) {
        checkPartition(partition, checker);
        const Value &own = partition.value();
        if (!reserveExtent(own, startByEnd))
            checker.refuse(partition, u"This partition overlaps an earlier one. Move or shrink it.");
        if (!own["label"].exists())
            continue;
        if (numberByLabel.value(own["label"].utf8(), own["number"]) != own["number"])
            checker.refuse(partition, u"An earlier partition has the same label. Rename one.");
        numberByLabel.insert(own["label"].utf8(), own["number"]);
    }
    const Value::Items &partitions = disk.value()["partitions"].items();
    if (std::ranges::any_of(partitions, mustNotExist)
        && std::ranges::any_of(partitions, [](const Value &each) { return !each["number"].exists(); }))
        checker.refuse(disk["partitions"], u"Where one partition should not exist, all need a number. Number them.");
}

void checkFilesystem(const Field &filesystem, IgnitionChecker &checker)
{
    static const QHash<QByteArray, qsizetype> longestLabelByFormat{{"btrfs", 256}, {"ext4", 16}, {"none", 4096},
                                                                   {"swap", 15},   {"vfat", 11}, {"xfs", 12}};
    checker.checkPath(filesystem["device"]);
    if (!filesystem["path"]->isZero())
        checker.checkPath(filesystem["path"]);
    const Field format = filesystem["format"];
    if (longestLabelByFormat.contains(format->utf8()) && (format->utf8() != "none" || checker.version >= Version{3, 3}))
        checkLabel(filesystem["label"], longestLabelByFormat[format->utf8()], checker);
    else if (hasAny(filesystem, {"format", "path", "label", "uuid", "wipeFilesystem", "mountOptions", "options"}))
        checker.refuse(format, u"This filesystem's format is missing or unknown. Use ext4, btrfs, xfs, swap or vfat.");
}

void checkRaid(const Field &array, IgnitionChecker &checker)
{
    static const QByteArrayList withoutSpares{"linear", "raid0", "0", "stripe"};
    static const QByteArrayList withSpares{"raid1", "1",     "mirror", "raid4",  "4", "raid5",
                                           "5",     "raid6", "6",      "raid10", "10"};
    const Field level = array["level"];
    if (!withoutSpares.contains(level->utf8()) && !withSpares.contains(level->utf8()))
        checker.refuse(level, u"The RAID level is missing or unknown. Use one such as raid1.");
    if (withoutSpares.contains(level->utf8()) && !array["spares"]->isZero())
        checker.refuse(level, u"This RAID level has no spares. Remove them.");
    if (array["devices"]->isZero())
        checker.refuse(array["devices"], u"This array has no devices. List them.");
    for (const Field &device : array["devices"].items())
        checker.checkPath(device);
}

void checkClevis(const Field &clevis, IgnitionChecker &checker)
{
    const Field custom = clevis["custom"];
    if (hasAny(custom, {"pin", "config", "needsNetwork"})
        && (!QByteArrayList{"tpm2", "tang", "sss"}.contains(custom["pin"]->utf8()) || custom["config"]->isZero())) {
        checker.refuse(custom, u"A custom Clevis pin needs a config, and the pin tpm2, tang or sss. Give both.");
    }
    if (hasAny(custom, {"pin"}) && hasAny(clevis, {"tang", "tpm2", "threshold"}))
        checker.refuse(clevis, u"A custom pin cannot stand beside tang, tpm2 or threshold. Keep one way.");
    for (const Field &server : clevis["tang"].items()) {
        checker.checkWebUrl(server["url"]);
        if (server["thumbprint"]->isZero())
            checker.refuse(server["thumbprint"],
                           u"This Tang server has no thumbprint. Add what tang-show-keys prints.");
        if (hasAny(server, {"advertisement"}) && QJsonDocument::fromJson(server["advertisement"]->utf8()).isNull())
            checker.refuse(server["advertisement"], u"This advertisement is not JSON. Copy it whole from the server.");
    }
}

void checkLuks(const Field &volume, IgnitionChecker &checker)
{
    if (volume["name"]->utf8().contains('/'))
        checker.refuse(volume["name"], u"A LUKS volume's name cannot hold a slash. Remove it.");
    checker.checkPath(volume["device"]);
    checkLabel(volume["label"], 47, checker);
    checker.checkResource(volume["keyFile"]);
    const Field clevis = volume["clevis"];
    checkClevis(clevis, checker);
    if (hasAny(volume["cex"], {"enabled"})
        && (hasAny(clevis, {"custom", "tang", "tpm2", "threshold"}) || hasAny(volume["keyFile"], {"source"})))
        checker.refuse(volume["cex"], u"CEX cannot stand beside Clevis or a key file. Keep one way to unlock.");
}

} // namespace

void checkDevices(const Field &storage, IgnitionChecker &checker)
{
    for (const auto &[list, check] : {std::pair("disks", &checkDisk), std::pair("raid", &checkRaid),
                                      std::pair("filesystems", &checkFilesystem), std::pair("luks", &checkLuks)}) {
        for (const Field &entry : storage[list].items())
            check(entry, checker);
    }
}

} // namespace slipway
