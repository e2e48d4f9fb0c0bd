#pragma once

#include "support/sandbox.h"

namespace slipway {

/// While it lives, the first program of that name on the PATH is this shell script.
class StandInProgram
{
public:
    explicit StandInProgram(const QByteArray &script, const char *name = "oc");
    ~StandInProgram();
    Q_DISABLE_COPY_MOVE(StandInProgram)

    QString program() const { return m_folder.path(m_name); }

private:
    const char *m_name;
    Sandbox m_folder;
    QByteArray m_path = qgetenv("PATH");
};

/// While it lives, a write past so many bytes of a file fails half-way, as on a full disk.
class WithRoomFor
{
public:
    explicit WithRoomFor(quint64 bytes);
    ~WithRoomFor();
    Q_DISABLE_COPY_MOVE(WithRoomFor)

private:
    quint64 m_limit = 0;
};

/// Runs `work` in a child process that is killed, with no cleaning up, when it writes past so many bytes of a file.
bool isKilledWhileWriting(quint64 bytes, const std::function<void()> &work);

/// While it lives, file permissions hold even for a test that runs as root.
class WithoutRootsRights
{
public:
    WithoutRootsRights();
    ~WithoutRootsRights();
    Q_DISABLE_COPY_MOVE(WithoutRootsRights)

private:
    quint32 m_capabilities = 0;
};

} // namespace slipway
