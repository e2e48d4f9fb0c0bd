// Follows coreos/butane, base/v0_6/validate.go, and validate.go and translate.go in config/openshift/v4_*/.
#include "butane/translation.h"
#include "ignition/config.h"
#include "ignition/unitfile.h"
#include "kube/kinds.h"

#include <QSet>

namespace slipway {
namespace {

void refuseIfSet(const Field &field, QStringView remedy, Translation &translation)
{
    if (field->exists() && !((field->isList() || field->isMap()) && field->isZero())) {
        translation.report(Rule::ButaneUnsupported, field, u"Butane refuses %1 for OpenShift. %2",
                           Translation::placeOf(field).field, remedy.toString());
    }
}

void checkMetadata(const Field &metadata, Translation &translation)
{
    if (metadata["name"]->isZero())
        translation.report(Rule::ButaneInvalid, metadata["name"], u"The MachineConfig has no name. Set metadata.name.");
    if (metadata["labels"][labels::role]->isZero())
        translation.report(Rule::ButaneInvalid, metadata["labels"],
                           u"No pool would take this config. Set the label %1.", labels::role);
}

void checkOpenShiftSection(const Field &openshift, Translation &translation)
{
    if (const Field type = openshift["kernelType"]; !QByteArrayList{"", "default", "realtime"}.contains(type->utf8()))
        translation.report(Rule::ButaneInvalid, type, u"Butane knows no kernel type %1. Use default or realtime.",
                           quoted(type->toString()));
    for (const char *list : {"kernelArguments", "extensions"}) {
        QSet<QByteArray> seen;
        for (const Field &item : openshift[list].items()) {
            if (seen.contains(item->utf8()))
                translation.report(Rule::ButaneInvalid, item, u"%1 is listed twice. Remove one.",
                                   quoted(item->toString()));
            seen.insert(item->utf8());
        }
    }
}

void checkFileEntry(const Field &file, Translation &translation)
{
    const Field mode = file["mode"];
    const Field contents = file["contents"];
    if (isLikelyMeantAsOctal(mode->toInteger())) {
        const Finding decimal(Rule::ButaneDecimalMode, Translation::placeOf(mode),
                              phrase(u"Without a leading zero the mode %1 is decimal, and means %2. Write 0%1.",
                                     mode->toInteger(), octalMode(mode->toInteger())));
        translation.result.findings.append(decimal.withFix(octalModeFix(mode->toInteger())));
    }
    if (translation.version.refusesSpecialModes && mode->toInteger() > 0777)
        refuseIfSet(mode, u"Use a mode of at most 0777.", translation);
    refuseIfSet(file["append"], u"Give the whole file under contents.", translation);
    refuseIfSet(contents["httpHeaders"], u"Give the contents with inline or local.", translation);
    if (!contents["source"]->isZero() && !contents["source"]->utf8().startsWith("data:"))
        refuseIfSet(contents["source"], u"Nodes fetch nothing: give the contents with inline or local.", translation);
    if (!translation.version.compresses && !contents["compression"]->isZero())
        refuseIfSet(contents["compression"], u"Use version 4.10.0 or later.", translation);
}

void checkUser(const Field &user, Translation &translation)
{
    if (user["name"]->utf8() != "core")
        translation.report(Rule::ButaneUnsupported, user["name"],
                           u"The operator manages only the user core. Remove this user.");
    if (!translation.version.allowsPasswordHash)
        refuseIfSet(user["passwordHash"], u"Use version 4.13.0 or later.", translation);
    for (const char *key : {"gecos", "groups", "homeDir", "noCreateHome", "noLogInit", "noUserGroup", "primaryGroup",
                            "shell", "shouldExist", "system", "uid"})
        refuseIfSet(user[key], u"Only SSH keys and the password can change: remove it.", translation);
}

void checkFilesystemEntry(const Field &filesystem, Translation &translation)
{
    const Field format = filesystem["format"];
    if (format->utf8() == "btrfs" || format->utf8() == "none")
        refuseIfSet(format, u"Use xfs or ext4.", translation);
    if (!filesystem["withMountUnit"]->toBool())
        return;
    const bool isSwap = format->utf8() == "swap" && translation.version.ignition >= Version{3, 4};
    if (format->isZero())
        translation.report(Rule::ButaneInvalid, format, u"A mount unit needs the filesystem's format. Add it.");
    else if (filesystem["path"]->isZero() && !isSwap)
        translation.report(Rule::ButaneInvalid, filesystem["path"],
                           u"A mount unit needs the filesystem's path. Add it.");
}

void adviseOnRootSize(const Field &disk, Translation &translation)
{
    constexpr qint64 smallestRootMiB = 8192;
    for (const Field &partition : disk["partitions"].items()) {
        const Field size = partition["sizeMiB"];
        if (partition["label"]->utf8() == "root" && size->toInteger() > 0 && size->toInteger() < smallestRootMiB)
            translation.report(Rule::ButaneAdvice, size,
                               u"This root partition is too small for updates. Give it %1 MiB or more.",
                               smallestRootMiB);
    }
}

} // namespace

void checkButane(const Field &config, Translation &translation)
{
    const Field storage = config["storage"];
    checkMetadata(config["metadata"], translation);
    checkOpenShiftSection(config["openshift"], translation);
    refuseIfSet(storage["directories"], u"A file's folders are made with it: remove them.", translation);
    refuseIfSet(storage["links"], u"Make the link from a unit.", translation);
    refuseIfSet(config["passwd"]["groups"], u"Remove them.", translation);
    refuseIfSet(config["grub"]["users"], u"Remove them.", translation);
    for (const Field &arguments : config["kernelArguments"].members())
        refuseIfSet(arguments->isZero() ? Field() : config["kernelArguments"], u"Use openshift.kernel_arguments.",
                    translation);
    for (const Field &file : storage["files"].items())
        checkFileEntry(file, translation);
    for (const Field &filesystem : storage["filesystems"].items())
        checkFilesystemEntry(filesystem, translation);
    for (const Field &disk : storage["disks"].items())
        adviseOnRootSize(disk, translation);
    for (const Field &user : config["passwd"]["users"].items())
        checkUser(user, translation);
    for (const Field &unit : config["systemd"]["units"].items()) {
        if (unit["enabled"]->toBool() && lacksInstallSection(unit["contents"]->utf8()))
            translation.report(
                Rule::ButaneAdvice, unit["contents"],
                u"This unit is enabled, but has no [Install] section, so nothing starts it. Add one with WantedBy=.");
    }
}

} // namespace slipway
