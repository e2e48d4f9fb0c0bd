#pragma once

#include "document/field.h"
#include "finding/finding.h"
#include "finding/phrase.h"
#include "kube/version.h"

namespace slipway {

/// What the checks of files, units and disks share while they walk one config.
struct IgnitionChecker {
    Version version;
    Findings errors;

    template<typename... Arguments>
    void refuse(const Field &field, QStringView message, const Arguments &...arguments)
    {
        errors.append({Rule::MachineConfigIgnition, field.place(), phrase(message, arguments...)});
    }

    void checkPath(const Field &path);
    void checkResource(const Field &resource);
    void checkWebUrl(const Field &url);
};

/// Disks, RAID arrays, filesystems and LUKS volumes.
void checkDevices(const Field &storage, IgnitionChecker &checker);

} // namespace slipway
