#include "host/disk.h"
#include "host/locale.h"
#include "lesson/viewnames.h"
#include "platform.h"
#include "session/example.h"
#include "session/recovery.h"
#include "shell/mainwindow.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QSettings>

namespace slipway {
namespace {

using namespace std::chrono_literals;

constexpr int usageStatus = 2;
constexpr QSize defaultSize(1440, 900);

int refuse(const QString &message)
{
    std::fputs(phrase(u"slipway-studio: %1\n", message).toUtf8().constData(), stderr);
    return usageStatus;
}

void addOptions(QCommandLineParser &parser)
{
    parser.setApplicationDescription(u"Shows what OpenShift will do with a folder of manifests, as you edit them."_s);
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(u"PATH"_s, u"A folder of manifests, or one file."_s, u"[PATH]"_s);
    parser.addOptions({
        {u"example"_s, u"Without a PATH, open your copy of the bundled example."_s},
        {u"fleet-example"_s, u"The same for the example with three clusters."_s},
        {u"cluster-name"_s, u"Start with this one of the folder's clusters."_s, u"NAME"_s},
        {u"lesson"_s, u"Start a bundled lesson, such as gate-life, or the one in a folder."_s, u"NAME"_s},
        {u"view"_s, u"Start in this view, named in lower case, such as gates."_s, u"NAME"_s},
        {u"against"_s, u"Compare with this folder in place of the last save."_s, u"PATH"_s},
        {u"against-revision"_s, u"Compare with the merge base with this git revision."_s, u"REV"_s},
        {u"theme"_s, u"light or dark; by default as the desktop."_s, u"NAME"_s},
        {u"size"_s, u"The window's size, such as 1280x720."_s, u"WxH"_s},
        {u"screenshot"_s, u"Wait for the analysis, save the window as a picture, and exit."_s, u"FILE.png"_s},
    });
}

Result<void> setUp(MainWindow &window, const QCommandLineParser &parser)
{
    if (const QString theme = parser.value(u"theme"_s); theme == u"light" || theme == u"dark")
        window.setTheme(theme == u"dark" ? Theme::Dark : Theme::Light);
    else if (!theme.isEmpty())
        return failure(u"There is no theme %1. Use light or dark.", quoted(theme));

    if (const QString text = parser.value(u"size"_s); !text.isEmpty()) {
        constexpr int longestSide = 16384;
        const QSize size(text.section(u'x', 0, 0).toInt(), text.section(u'x', 1).toInt());
        if (size.isEmpty() || std::max(size.width(), size.height()) > longestSide)
            return failure(u"%1 is not a size. Write it like 1280x720.", quoted(text));
        window.resize(size);
    }

    const QString view = parser.value(u"view"_s);
    if (!view.isEmpty() && !window.viewNames().contains(view))
        return failure(u"There is no view %1. Use %2.", quoted(view), alternatives(window.viewNames()));
    const bool wantsFleet = parser.isSet(u"fleet-example"_s);
    const bool opensExample = (wantsFleet || parser.isSet(u"example"_s)) && parser.positionalArguments().isEmpty();
    window.showView(view.isEmpty() && opensExample ? viewNames::preview : view);

    if (parser.isSet(u"lesson"_s))
        return window.startLesson(parser.value(u"lesson"_s));
    if (parser.positionalArguments().size() > 1)
        return failure(u"Name one folder or file.");
    const Result<QString> path = opensExample ? exampleFolder(wantsFleet ? Example::Fleet : Example::OneCluster)
                                              : parser.positionalArguments().value(0);
    return path.and_then([&](const QString &chosen) -> Result<void> {
        if (chosen.isEmpty())
            return {};
        if (inspect(chosen).type == EntryType::Missing)
            return failure(u"Cannot open %1: there is no such file or folder.", chosen);
        window.session().open(chosen, parser.value(u"against"_s));
        if (WorkspaceRequest request = window.session().request(); parser.isSet(u"cluster-name"_s)) {
            request.clusterName = parser.value(u"cluster-name"_s);
            window.session().setRequest(request);
        }
        if (parser.isSet(u"against-revision"_s))
            window.session().setAgainst({ManifestState::Kind::MergeBase, parser.value(u"against-revision"_s)});
        return {};
    });
}

/// Offscreen, Qt reports each thing that a window manager would do, which tells a script nothing.
void dropPlatformChatter(QtMsgType type, const QMessageLogContext &context, const QString &message)
{
    if (!message.startsWith(u"This plugin does not support"))
        std::fputs(qPrintable(qFormatLogMessage(type, context, message) + u'\n'), stderr);
}

void shootWhenDone(MainWindow &window, const QString &file)
{
    qInstallMessageHandler(dropPlatformChatter);
    auto *timer = new QTimer(&window);
    QObject::connect(timer, &QTimer::timeout, &window, [&window, file, wasWorking = true]() mutable {
        // One tick more lets the last result be laid out.
        if (!std::exchange(wasWorking, window.isWorking()) && !window.isWorking())
            QApplication::exit(
                window.grab().save(file)
                    ? 0
                    : refuse(phrase(u"Cannot write %1. Name a .png file in a folder that exists.", file)));
    });
    QObject::connect(&window.session(), &Session::analysisFailed, &window,
                     [](const QString &reason) { QApplication::exit(refuse(reason)); });
    timer->start(30ms);
}

} // namespace
} // namespace slipway

int main(int argc, char *argv[])
{
    using namespace slipway;
    ensureUtf8Locale();
    Platform platform({argv, static_cast<size_t>(argc)});
    const QApplication application(argc, argv);
    QApplication::setOrganizationName(u"slipway"_s);
    QApplication::setApplicationName(u"slipway-studio"_s);
    QApplication::setApplicationDisplayName(u"Slipway"_s);
    QApplication::setApplicationVersion(toText(SLIPWAY_VERSION));
    QApplication::setDesktopFileName(toText(SLIPWAY_APP_ID));
    platform.finish();

    QCommandLineParser parser;
    addOptions(parser);
    if (!parser.parse(QApplication::arguments()))
        return refuse(parser.errorText());
    parser.process(application);

    // A screenshot must not depend on how the window was left, nor change that.
    const bool shoots = parser.isSet(u"screenshot"_s);
    if (!platform.hasDisplay() && !shoots)
        return refuse(u"There is no display. Use --screenshot FILE.png, or the command line, slipway."_s);
    QSettings settings;
    applyTheme(Theme::System);
    MainWindow window;
    window.resize(defaultSize);
    if (!shoots) {
        window.rememberIn(settings);
        window.keepUnsavedTextIn(Recovery::usualFolder());
    }
    if (const auto ready = setUp(window, parser); !ready)
        return refuse(ready.error());
    if (shoots)
        shootWhenDone(window, parser.value(u"screenshot"_s));
    window.show();
    return QApplication::exec();
}
