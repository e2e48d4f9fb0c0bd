#include "cases/runner/run.h"
#include "support/registry.h"

#include <QTest>

using namespace Qt::StringLiterals;

namespace slipway::cases {

/// Runs the suite that SLIPWAY_SUITE names, or else all of them.
class SuiteTest : public QObject
{
    Q_OBJECT

#ifdef SLIPWAY_SANITIZED
    // A sanitized program is slow to start, and neighbouring cases run much the same code.
    const qsizetype step = qEnvironmentVariableIsSet("SLIPWAY_EVERY_CASE") ? 1 : 4;
#else
    const qsizetype step = 1;
#endif

private slots:
    void passes_data()
    {
        QTest::addColumn<Case>("testCase");
        const QString chosen = qEnvironmentVariable("SLIPWAY_SUITE");
        for (const QString &suite : chosen.isEmpty() ? allSuites() : QStringList{chosen}) {
            QList<Case> cases;
            QVERIFY_THROWS_NO_EXCEPTION(cases = readSuite(suite));
            for (qsizetype index = 0; index < cases.size(); index += step)
                QTest::newRow(qPrintable(cases.at(index).id)) << cases.at(index);
        }
    }

    void passes()
    {
        QFETCH(Case, testCase);
        std::optional<QString> failure;
        QVERIFY_THROWS_NO_EXCEPTION(failure = findFailure(testCase));
        if (failure)
            QFAIL(qPrintable(testCase.file + u": "_s + *failure));
    }
};

const Registered<SuiteTest> suiteTest;

} // namespace slipway::cases

#include "suitetest.moc"
