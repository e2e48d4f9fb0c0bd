// Measures the studio, and prints seconds and bytes as one JSON object. It writes only to temporary folders.
#include "bench/measures.h"
#include "finding/phrase.h"
#include "host/locale.h"
#include "studio/platform.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QJsonDocument>

namespace slipway {
namespace {

QJsonObject measurePart(const QString &part, const QString &folder)
{
    if (part == u"response")
        return measureResponse(folder);
    if (part == u"memory")
        return measureMemory(folder);
    if (part == u"large")
        return measureLargeFiles();
    throw std::runtime_error(phrase(u"There is no part %1. Use response, memory or large.", part).toStdString());
}

QJsonObject measure(QStringList arguments)
{
    if (arguments.isEmpty())
        throw std::runtime_error("Usage: slipway-studio-bench FOLDER [response] [memory] [large]");
    const QString folder = arguments.takeFirst();
    QVariantMap figures;
    for (const QString &part : arguments.isEmpty() ? QStringList{u"response"_s, u"memory"_s, u"large"_s} : arguments)
        figures.insert(measurePart(part, folder).toVariantMap());
    return QJsonObject::fromVariantMap(figures);
}

} // namespace
} // namespace slipway

int main(int argc, char *argv[])
{
    using namespace slipway;
    ensureUtf8Locale();
    qputenv("QT_QPA_PLATFORM", "offscreen");
    Platform platform({argv, static_cast<size_t>(argc)});
    const QApplication application(argc, argv);
    platform.finish();
    applyTheme(Theme::Light);
    try {
        std::fputs(QJsonDocument(measure(QApplication::arguments().mid(1))).toJson().constData(), stdout);
        return 0;
    } catch (const std::runtime_error &error) {
        std::fputs(phrase(u"slipway-studio-bench: %1\n", error.what()).toUtf8().constData(), stderr);
        return 2;
    }
}
