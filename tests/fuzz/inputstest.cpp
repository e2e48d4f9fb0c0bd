#include "fuzz/targets.h"
#include "host/disk.h"
#include "support/locations.h"
#include "support/registry.h"

#include <QDir>
#include <QTest>

namespace slipway {

/// The inputs that fuzzing starts from, and those that once broke a promise.
class InputsTest : public QObject
{
    Q_OBJECT

private slots:
    void eachKeepsThePromiseOfItsTarget_data();
    void eachKeepsThePromiseOfItsTarget();
};

void InputsTest::eachKeepsThePromiseOfItsTarget_data()
{
    QTest::addColumn<fuzz::Target>("target");
    QTest::addColumn<QString>("path");
    for (const fuzz::Target &target : fuzz::allTargets()) {
        const QDir folder(pathInSource("/tests/fuzz/inputs/") + target.name);
        QVERIFY2(!folder.isEmpty(), target.name.data());
        for (const QString &name : folder.entryList(QDir::Files))
            QTest::addRow("%s/%s", target.name.data(), qPrintable(name)) << target << folder.filePath(name);
    }
}

void InputsTest::eachKeepsThePromiseOfItsTarget()
{
    QFETCH(const fuzz::Target, target);
    QFETCH(const QString, path);
    QCOMPARE(target.run(readFile(path).value()).error_or(QString()), QString());
}

const Registered<InputsTest> inputsTest;

} // namespace slipway

#include "inputstest.moc"
