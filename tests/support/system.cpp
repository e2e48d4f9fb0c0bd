#include "support/system.h"

#include <array>

#ifdef Q_OS_LINUX
#include <linux/capability.h>
#include <sys/syscall.h>
#include <unistd.h>
#endif

namespace slipway {
namespace {

/// Sets the effective capabilities of this thread, and gives those that it had.
quint32 exchangeCapabilities([[maybe_unused]] quint32 effective)
{
#ifdef Q_OS_LINUX
    __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
    std::array<__user_cap_data_struct, 2> data{};
    syscall(SYS_capget, &header, data.data());
    std::swap(data[0].effective, effective);
    syscall(SYS_capset, &header, data.data());
#endif
    return effective;
}

} // namespace

StandInKubectl::StandInKubectl(const QByteArray &script)
    : m_folder{{"oc", "#!/bin/sh\n" + script + '\n'}}
{
    QFile::setPermissions(program(), QFile::ReadOwner | QFile::ExeOwner);
    qputenv("PATH", m_folder.path().toUtf8() + ':' + m_path);
}

StandInKubectl::~StandInKubectl()
{
    qputenv("PATH", m_path);
}

WithoutRootsRights::WithoutRootsRights()
    : m_capabilities(exchangeCapabilities(0))
{
}

WithoutRootsRights::~WithoutRootsRights()
{
    exchangeCapabilities(m_capabilities);
}

} // namespace slipway
