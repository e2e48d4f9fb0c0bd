#include "support/registry.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QStandardPaths>

int main(int argc, char *argv[])
{
    QStandardPaths::setTestModeEnabled(true);
    const QApplication application(argc, argv);
    slipway::applyTheme(slipway::Theme::Light);
    return slipway::Registration::runTests(QApplication::arguments());
}
