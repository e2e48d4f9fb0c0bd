#include "cases/runner/pattern.h"
#include "cases/runner/run.h"
#include "support/locations.h"
#include "support/registry.h"

#include <QDirListing>
#include <QRegularExpression>
#include <QTest>

using namespace Qt::StringLiterals;

namespace slipway::cases {
namespace {

QStringList rulesOfProgram()
{
    const Outcome outcome = runProgram({u"explain"_s, u"--markdown"_s}, pathInBuild("/"));
    const QRegularExpression heading(uR"(^### (\S+)$)"_s, QRegularExpression::MultilineOption);
    QStringList rules;
    for (const QRegularExpressionMatch &match : heading.globalMatch(QString::fromUtf8(outcome.output)))
        rules.append(match.captured(1));
    return rules;
}

QSet<QString> rulesExpectedByCases()
{
    QSet<QString> rules;
    for (const QString &suite : allSuites()) {
        for (const Case &each : readSuite(suite))
            rules += requiredRules(each.outputAsJson[u"findings"]);
    }
    return rules;
}

/// For rules that need more than files and arguments, such as another program. Each has a test that compares its id.
QSet<QString> rulesExpectedByTests()
{
    const QStringList candidates{u"file-unread"_s, u"helm-failed"_s};
    QString sources;
    for (const auto &entry : QDirListing(pathInSource("/tests/core"), {u"*test.cpp"_s}))
        sources += QString::fromUtf8(fileContents(entry.filePath()).value());
    QSet<QString> rules;
    for (const QString &rule : candidates) {
        if (sources.contains(QRegularExpression(u"QCOMPARE\\([^;]*\"%1\\b"_s.arg(rule))))
            rules.insert(rule);
    }
    return rules;
}

} // namespace

class CoverageTest : public QObject
{
    Q_OBJECT

private slots:
    void everyRuleIsExpectedByACaseOrTest()
    {
        QStringList rules = rulesOfProgram();
        QVERIFY(!rules.isEmpty());
        QSet<QString> expected = rulesExpectedByTests();
        QVERIFY_THROWS_NO_EXCEPTION(expected += rulesExpectedByCases());
        rules.removeIf([&](const QString &rule) { return expected.contains(rule); });
        QVERIFY2(rules.isEmpty(), qPrintable(u"Add a case to tests/cases for: "_s + rules.join(u", ")));
    }
};

const Registered<CoverageTest> coverageTest;

} // namespace slipway::cases

#include "coveragetest.moc"
