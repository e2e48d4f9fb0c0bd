#include "ui/studioprocess.h"

#include <csignal>

#include <sys/resource.h>

namespace slipway {

StudioProcess::StudioProcess(const Sandbox &home, const QStringList &arguments, const QByteArrayList &steps,
                             std::optional<quint64> fatalFileSize)
    : m_script{{"steps", steps.join('\n')}}
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(u"HOME"_s, home.path());
    environment.insert(u"XDG_DATA_HOME"_s, home.path("data"));
    environment.insert(u"XDG_CONFIG_HOME"_s, home.path("config"));
    environment.insert(u"QT_PLUGIN_PATH"_s, pathInBuild("/tests/plugins"));
    setProcessEnvironment(environment);
    if (fatalFileSize) {
        setChildProcessModifier([size = rlimit{*fatalFileSize, *fatalFileSize}, noCore = rlimit{}] {
            std::ignore = std::signal(SIGXFSZ, SIG_DFL);
            setrlimit(RLIMIT_FSIZE, &size);
            setrlimit(RLIMIT_CORE, &noCore);
        });
    }
    const QStringList typist{u"-plugin"_s, u"typist:"_s + m_script.path("steps")};
    start(pathInBuild("/bin/slipway-studio"), steps.isEmpty() ? arguments : arguments + typist);
}

StudioProcess::~StudioProcess()
{
    killNow();
}

QString StudioProcess::recoveryFolder(const Sandbox &home)
{
    return home.path("data/slipway/slipway-studio/recovery");
}

void StudioProcess::killNow()
{
    kill();
    waitForFinished();
}

} // namespace slipway
