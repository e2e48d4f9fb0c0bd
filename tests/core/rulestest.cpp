#include "finding/rulehelp.h"
#include "support/sandbox.h"

#include <QFile>

namespace slipway {

class RulesTest : public QObject
{
    Q_OBJECT

private slots:
    void everyRuleIsInTheCatalogue()
    {
        for (const Rule rule : allRules()) {
            const RuleHelp help = ruleHelp(rule);
            QVERIFY2(help.problem.endsWith(u'.') && help.remedy.endsWith(u'.'), qPrintable(ruleId(rule)));
            QCOMPARE(ruleNamed(ruleId(rule)), rule);
        }
        QCOMPARE(rulesAsMarkdown().count(u"\n### "_s), allRules().size());
    }

    void theDocsPageIsUpToDate()
    {
        QFile page(pathInSource("/docs/rules.md"));
        QVERIFY(page.open(QIODevice::ReadOnly | QIODevice::Text));
        QVERIFY2(page.readAll() == rulesAsMarkdown().toUtf8(), "Run: slipway explain --markdown > docs/rules.md");
    }

    void driftNamesTheCausesThatNoManifestShows()
    {
        for (const QString &cause : unseenCausesOfDrift())
            QVERIFY2(ruleHelp(Rule::BootstrapDrift).problem.contains(cause), qPrintable(cause));
    }

    void aWarningIsSilencedByRuleAndPath_data()
    {
        QTest::addColumn<QByteArray>("entry");
        QTest::addColumn<QString>("rules");
        const QString kept = u"machineconfig-no-pool"_s;
        QTest::newRow("everywhere") << "{rule: machineconfig-no-pool, reason: Pools come later}"_ba << QString();
        QTest::newRow("folder") << "{rule: machineconfig-no-pool, path: lab/}"_ba << QString();
        QTest::newRow("any depth") << "{rule: machineconfig-no-pool, path: '**/a.yaml'}"_ba << QString();
        QTest::newRow("one level") << "{rule: machineconfig-no-pool, path: '*.yaml'}"_ba << kept;
        QTest::newRow("part of a name") << "{rule: machineconfig-no-pool, path: la}"_ba << kept;
        QTest::newRow("other rule") << "{rule: schema-none}"_ba << kept;
        QTest::newRow("unknown rule") << "{rule: machineconfig-nopool}"_ba << u"settings-invalid "_s + kept;
        QTest::newRow("unknown key") << "{rule: machineconfig-no-pool, paths: x}"_ba << u"settings-invalid "_s + kept;
    }

    void aWarningIsSilencedByRuleAndPath()
    {
        QFETCH(QByteArray, entry);
        const Sandbox sandbox{{"slipway.yaml", "silence: [" + entry + "]\n"},
                              {"lab/deep/a.yaml", machineConfig("a", "nobody", "{}")}};
        QTEST(ruleIds(sandbox.review().findings), "rules");
    }

    void anErrorIsNeverSilenced()
    {
        const Sandbox sandbox{{"slipway.yaml", "silence: [{rule: schema-unknown-field}]\n"},
                              {"a.yaml", machineConfig("a", "worker", "{fip: true}")}};
        QCOMPARE(ruleIds(sandbox.review().findings), u"schema-unknown-field");
    }
};

const Registered<RulesTest> rulesTest;

} // namespace slipway

#include "rulestest.moc"
