#include "support/registry.h"

#include <QCoreApplication>

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    return slipway::Registration::runTests(QCoreApplication::arguments());
}
