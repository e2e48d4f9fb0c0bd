#pragma once

#include "support/sandbox.h"

#include <QProcess>

namespace slipway {

/// The program itself, with `home` as the user's home. See tests/typist for the steps.
class StudioProcess : public QProcess
{
public:
    /// With `fatalFileSize`, the system kills it in the midst of a write that goes past so many bytes.
    StudioProcess(const Sandbox &home, const QStringList &arguments, const QByteArrayList &steps = {},
                  std::optional<quint64> fatalFileSize = {});
    ~StudioProcess() override;
    Q_DISABLE_COPY_MOVE(StudioProcess)

    /// Where a studio with this home keeps unsaved text.
    static QString recoveryFolder(const Sandbox &home);
    /// As a crash would.
    void killNow();

private:
    Sandbox m_script;
};

} // namespace slipway
