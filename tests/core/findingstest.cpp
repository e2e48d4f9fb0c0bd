#include "document/encoding.h"
#include "document/writtenentry.h"
#include "support/sandbox.h"

namespace slipway {

class FindingsTest : public QObject
{
    Q_OBJECT

private slots:
    void aRangeCoversTheKeyAndItsScalar_data()
    {
        // « and » mark the range.
        QTest::addColumn<QString>("marked");
        QTest::newRow("comment") << u"«a: two words»  # why"_s;
        QTest::newRow("block") << u"«a»:\n  b: 1"_s;
        QTest::newRow("block scalar") << u"«a»: |\n  b"_s;
        QTest::newRow("collection") << u"«a»: [1, 2]"_s;
        QTest::newRow("alias") << u"«a»: *b"_s;
        QTest::newRow("signs in a value") << u"«a: data:,b[0]#c»\r\n"_s;
        QTest::newRow("flow") << u"a: {é: 😀, «b: 😀», c: 3}"_s;
        QTest::newRow("flow over lines") << u"a: [b, # why\n  «c»]"_s;
        QTest::newRow("item") << u"- «a=b,c»"_s;
        QTest::newRow("bracket") << u"- «{a: 1», b: 2}"_s;
        QTest::newRow("escapes") << u"{«\"a\":\"b\\\"c\"»,\"d\":1}"_s;
        QTest::newRow("doubled quote") << u"«'a': 'it''s'» # why"_s;
        QTest::newRow("open quote") << u"«a»: \"b\n  c\""_s;
        QTest::newRow("no entry") << u"«}» a"_s;
        QTest::newRow("long value") << u"«a»: "_s + QString(5000, u'b');
        QTest::newRow("long line") << u"[%1%2«b», c]"_s.arg(u"a, "_s.repeated(900), u"é😀, "_s.repeated(900));
    }

    void aRangeCoversTheKeyAndItsScalar()
    {
        QFETCH(QString, marked);
        const qsizetype begin = marked.first(marked.indexOf(u'«')).toUtf8().size();
        marked.remove(u'«');
        const qsizetype end = marked.first(marked.indexOf(u'»')).toUtf8().size();
        const LineIndex lines(marked.remove(u'»').toUtf8());
        QCOMPARE(lines.offsetOf(endOfEntryAt(lines, lines.positionOf(begin))), end);
    }

    void aPlaceWithoutTextHasNoEnd()
    {
        for (const Position position : {Position{1, 5}, Position{1, 99}, Position{2, 1}, Position{9, 1}})
            QVERIFY(!endOfEntryAt(LineIndex("a: 1\n"), position).isKnown());
    }

    void finishingSetsTheEndUnlessTheRuleDid()
    {
        const Sandbox sandbox{{"a.yaml", encoded("é: 12 # why\n", Encoding::Utf16LittleEndian)}};
        Finding finding(Rule::GateLocked, {.file = sandbox.path("a.yaml"), .position = {1, 1}}, {});
        QCOMPARE(finishFindings({finding}, *sandbox.cluster()).list().first().end.column, 6);
        finding.end = {1, 3};
        QCOMPARE(finishFindings({finding}, *sandbox.cluster()).list().first().end.column, 3);
    }

    void aPlaceThatTheMessageNamesIsRelated_data()
    {
        QTest::addColumn<QByteArray>("first");
        QTest::addColumn<QByteArray>("second");
        QTest::addColumn<QString>("related");
        QTest::newRow("duplicate-object") << customPool("a") << customPool("a") << u"shown/a.yaml:2"_s;
        QTest::newRow("yaml-duplicate-key")
            << customPool("a") << featureGate("\n  featureSet: ''\n  featureSet: ''") << u"shown/b.yaml:7"_s;
        QTest::newRow("kubeletconfig-shadowed")
            << kubeletConfig("a", "worker", "{maxPods: 300}") << kubeletConfig("b", "worker", "{maxPods: 400}")
            << u"shown/b.yaml:2"_s;
    }

    void aPlaceThatTheMessageNamesIsRelated()
    {
        QFETCH(QByteArray, first);
        QFETCH(QByteArray, second);
        const Sandbox sandbox{{"a.yaml", first}, {"b.yaml", second}};
        const ReportedFindings findings = sandbox.review().findings.withDisplayPaths(
            [&](QString text) { return text.replace(sandbox.path("a.yaml").chopped(6), u"shown/"_s); });
        const auto finding = std::ranges::find(findings, ruleNamed(toText(QTest::currentDataTag())), &Finding::rule);
        QVERIFY2(finding != findings.end(), qPrintable(ruleIds(findings)));
        QCOMPARE(finding->related().size(), 1);
        QTEST(fileAndLine(finding->related().first().place), "related");
    }
};

const Registered<FindingsTest> findingsTest;

} // namespace slipway

#include "findingstest.moc"
