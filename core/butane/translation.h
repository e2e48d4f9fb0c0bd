#pragma once

#include "butane/butane.h"
#include "document/field.h"
#include "kube/version.h"

// What the steps of one translation share. They see keys in Ignition's camel case; findings use Butane's spelling.
namespace slipway {

/// The features of a range of Butane's versions. Which keys exist depends on the Ignition version.
struct ButaneVersion {
    int firstMinor = 0; ///< The range starts at version 4.`firstMinor`.
    Version ignition;
    bool compresses = true;
    bool refusesSpecialModes = true;
    bool allowsPasswordHash = true;
    bool addsFipsCipher = true;
};

struct Translation {
    ButaneVersion version;
    const LocalFiles &localFiles;
    ButaneResult result;

    template<typename... Arguments>
    void report(Rule rule, const Field &field, QStringView message, const Arguments &...arguments)
    {
        result.findings.append({rule, placeOf(field), phrase(message, arguments...)});
    }

    static Place placeOf(const Field &field);
};

QByteArray inSnakeCase(const QByteArray &key);

/// Gives each scalar the type of its field, and drops the keys that this version lacks.
Value decodeButane(const Field &document, Translation &translation);

/// Reports what Butane refuses before it translates, and what the operator or RHCOS does not support.
void checkButane(const Field &config, Translation &translation);

/// The config with `inline`, `local`, `*_local` and trees turned into what Ignition reads.
Value withContentsEmbedded(const Field &config, Translation &translation);

/// The disks, arrays, volume and filesystems that `boot_device` stands for, as an Ignition config.
Value bootDeviceConfig(const Field &bootDevice, Translation &translation);

/// The units that `with_mount_unit` asks for, as an Ignition config.
Value mountUnitsConfig(const Value &storage);

} // namespace slipway
