#include "document/reader.h"
#include "kube/duration.h"
#include "kube/quantity.h"
#include "kube/selector.h"
#include "support/sandbox.h"

namespace slipway {

class KubeTest : public QObject
{
    Q_OBJECT

private slots:
    void quantitiesTakeTheirCanonicalForm_data();
    void quantitiesTakeTheirCanonicalForm();
    void quantitiesRoundUpToIntegers();
    void durationsAreWrittenAsGoDoes_data();
    void durationsAreWrittenAsGoDoes();
    void onlyTwoNumbersAreARelease();
    void selectorsMatchByEveryOperator_data();
    void selectorsMatchByEveryOperator();
    void aSelectorWithoutValuesIsRefused();
    void aSelectorOfManyLabelsNeedsEach();
};

void KubeTest::quantitiesTakeTheirCanonicalForm_data()
{
    QTest::addColumn<QString>("canonical");
    for (const auto &[written, canonical] : {std::pair("1024Mi", "1Gi"),
                                             {"1.5Gi", "1536Mi"},
                                             {"-9Ei", "-9223372036854775807"},
                                             {"7Ei", "7Ei"},
                                             {"0.99Ei", "1141392289560778506240m"},
                                             {"8000M", "8G"},
                                             {"0.5", "500m"},
                                             {"0.5Ki", "512"},
                                             {"1e3", "1e3"},
                                             {"12e2", "1200"},
                                             {"0.0000000001", "1n"},
                                             {"-0", "0"},
                                             {"Mi", "0"},
                                             {"1GB", "bad"},
                                             {"1K", "bad"},
                                             {".", "bad"}})
        QTest::newRow(written) << toText(canonical);
}

void KubeTest::quantitiesTakeTheirCanonicalForm()
{
    QFETCH(QString, canonical);
    QCOMPARE(Quantity::parse(toText(QTest::currentDataTag())).transform(&Quantity::toString).value_or(u"bad"_s),
             canonical);
}

void KubeTest::quantitiesRoundUpToIntegers()
{
    QCOMPARE(Quantity::parse(u"50Mi")->toInteger(), 52428800);
    QCOMPARE(Quantity::parse(u"1m")->toInteger(), 1);
    QCOMPARE(Quantity::parse(u"1e999999")->toInteger(), std::numeric_limits<qint64>::max());
    QCOMPARE(Quantity::parse(u"0.0001")->roundedToMilli().toString(), u"1m"_s);
    QCOMPARE(Quantity::parse(u"999m")->plus(*Quantity::parse(u"1m")).toString(), u"1"_s);
    QCOMPARE(Quantity::parse(u"9E")->plus(*Quantity::parse(u"1m")).toString(), u"9000000000000000000001m"_s);
}

void KubeTest::durationsAreWrittenAsGoDoes_data()
{
    QTest::addColumn<QString>("canonical");
    for (const auto &[written, canonical] : {std::pair("5m", "5m0s"),
                                             {"90s", "1m30s"},
                                             {"1h", "1h0m0s"},
                                             {"0.5s", "500ms"},
                                             {"0", "0s"},
                                             {"-1.5h", "-1h30m0s"},
                                             {"1500us", "1.5ms"},
                                             {"7d", "bad"},
                                             {"30", "bad"},
                                             {"9999999h", "bad"}})
        QTest::newRow(written) << toText(canonical);
}

void KubeTest::durationsAreWrittenAsGoDoes()
{
    QFETCH(QString, canonical);
    QCOMPARE(parseDuration(toText(QTest::currentDataTag())).transform(durationText).value_or(u"bad"_s), canonical);
}

void KubeTest::onlyTwoNumbersAreARelease()
{
    QCOMPARE(parseVersion(u"4.20"), Version(4, 20));
    QVERIFY(!parseVersion(u"4.21.3"));
    QVERIFY(!parseVersion(u"4.21\n"));
    QCOMPARE(leadingVersion(u"v1.33.4+3fa0b2c"), Version(1, 33));
}

void KubeTest::selectorsMatchByEveryOperator_data()
{
    QTest::addColumn<bool>("matches");
    QTest::newRow("{key: role, operator: In, values: [infra, worker]}") << true;
    QTest::newRow("{key: role, operator: NotIn, values: [worker]}") << false;
    QTest::newRow("{key: zone, operator: NotIn, values: [a]}") << true;
    QTest::newRow("{key: zone, operator: Exists}") << false;
    QTest::newRow("{key: zone, operator: DoesNotExist}") << true;
}

void KubeTest::selectorsMatchByEveryOperator()
{
    QFETCH(bool, matches);
    const auto selector =
        Selector::parse(parseFirstDocument("matchExpressions:\n- " + QByteArray(QTest::currentDataTag())));
    QCOMPARE(selector->matches(Value::map({{"role", "worker"}})), matches);
}

void KubeTest::aSelectorWithoutValuesIsRefused()
{
    QVERIFY(!Selector::parse(parseFirstDocument("matchExpressions: [{key: role, operator: In}]")));
}

void KubeTest::aSelectorOfManyLabelsNeedsEach()
{
    Value labels = Value::map();
    for (int number = 0; number < 100; ++number)
        labels = labels.with("key" + QByteArray::number(number), "a");
    const auto selector = Selector::parse(Value::map({{"matchLabels", labels}}));
    QVERIFY(selector->matches(labels.with("other", "b")));
    QVERIFY(!selector->matches(labels.with("key50", "b")));
    QVERIFY(!selector->matches(labels.without("key50")));
    QVERIFY(!selector->matches({}));
}

const Registered<KubeTest> kubeTest;

} // namespace slipway

#include "kubetest.moc"
