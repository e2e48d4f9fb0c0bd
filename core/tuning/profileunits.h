#pragma once

#include "tuning/cpuset.h"

// The systemd units of a PerformanceProfile, with the operator's settings and without its descriptions.
namespace slipway {

QString scriptPath(const char *name);

QByteArray cpusetUnit();
QByteArray hugePagesUnit(qint64 count, qint64 kilobytes, qint64 numaNode);
QByteArray irqBalanceUnit(const CpuSet &ovsDpdk);
QByteArray offlineUnit(const CpuSet &offlined);
QByteArray ovsDpdkUnit();
QByteArray packetSteeringUnit();
/// Runs TuneD once at boot, before the kubelet starts.
QByteArray tunedOneShotUnit();

} // namespace slipway
