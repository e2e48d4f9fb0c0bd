#include "cel/cel.h"
#include "support/sandbox.h"

namespace slipway {
namespace {

QString outcomeOfRule(const QByteArray &source)
{
    const auto program = cel::compile(source, {"self"});
    if (!program)
        return u"uncompiled"_s;
    const cel::Datum self = cel::Map{{"a-b"_ba, "if"_ba, "unset"_ba}, {qint64{1}, "x"_ba, cel::Datum()}, true};
    qint64 steps = cel::limits::steps;
    const auto result = cel::evaluate(*program, {self}, steps);
    return !result                    ? u"unfinished"_s
        : result->isFault()           ? u"fault"_s
        : *result == cel::Datum(true) ? u"true"_s
                                      : u"false"_s;
}

void addRuleRows(std::initializer_list<const char *> sources)
{
    QTest::addColumn<QByteArray>("source");
    for (const char *source : sources)
        QTest::newRow(source) << QByteArray(source);
}

} // namespace

class CelTest : public QObject
{
    Q_OBJECT

private slots:
    void theLanguageHolds_data()
    {
        addRuleRows({
            "1 + 2 * 3 == 7 && -7 / 2 == -3 && -7 % 2 == -1 // a comment",
            "0x10 == 16u && 1 == 1.0 && 1e3 > 999 && -9223372036854775808 < 0",
            "false ? false : true ? true : false",
            "'\\x41\\101\\u00e9' == \"AAé\" && r'\\n'.size() == 2 && '''a'b''' == \"a'b\" && size(b'\\xff') == 1",
            "2 in [1, 2,] && 'a' in {'a': 1} && {'a': 1, 'b': 2} == {'b': 2, 'a': 1} && [1] + [2] == [1, 2]",
            "(1 / 0 == 1 || true) && !(1 / 0 == 1 && false)",
            "[0, 1].exists(n, 1 / n == 1) && ![0, 2].all(n, 1 / n == 1)",
            "[1, 2, 3].map(n, n > 1, n * 2) == [4, 6] && [1, 2].exists_one(n, n == 2)",
            "self.a__dash__b == 1 && self.__if__ == 'x' && !has(self.unset) && !has(self.other)",
            "self.?other.deeper.orValue(3) == 3 && [1][?5].or(optional.of(2)).value() == 2",
            "self.?a__dash__b.optMap(n, n + 1) == optional.of(2) && type(1) == int && type('') != int",
        });
    }

    void theLanguageHolds()
    {
        QFETCH(QByteArray, source);
        QCOMPARE(outcomeOfRule(source), u"true");
    }

    void functionsAnswerAsGoDoes_data()
    {
        addRuleRows({
            "'é😀x'.size() == 3 && 'é😀x'.indexOf('x') == 2 && 'é😀x'.substring(1, 2) == '😀' && 'a'.charAt(1) == ''",
            "'a,b,'.split(',') == ['a', 'b', ''] && 'a,b,c'.split(',', 2)[1] == 'b,c' && 'ab'.split('') == ['a', 'b']",
            "'aaa'.replace('a', 'b', 2) == 'bba' && 'ab'.replace('', '-') == '-a-b-' && ['a', 'b'].join('/') == 'a/b'",
            "'xay'.matches('a') && 'a1b22'.findAll('[0-9]+') == ['1', '22'] && 'a'.find('b' + '') == ''",
            "int('-5') == -5 && int(2.9) == 2 && string(1.5) == '1.5' && duration('1m30s').getSeconds() == 90",
            "timestamp('2024-02-29T23:00:00-01:00') + duration('1h') == timestamp('2024-03-01T01:00:00Z')",
            "[1, 2].sum() == 3 && [2, 1].min() == 1 && [1, 2].isSorted() && sets.equivalent([1, 1], [1])",
            "isURL('example.com:443') && isURL('/a') && !isURL('a/b') && !isURL('https://a#b') && !isURL('h://a:x')",
            "url('HTTPS://[::1]:80/a b?k=1&k=2').getHostname() == '::1' && url('/a b').getEscapedPath() == '/a%20b'",
            "url('https://a/?k=1&k=2#f').getQuery() == {'k': ['1', '2']}",
            "!isIP('01.2.3.4') && !isIP('::ffff:1.2.3.4') && ip('::1').isLoopback()",
            "ip('10.0.0.1').isGlobalUnicast()",
            "ip.isCanonical('2001:db8::1:0:0:1') && !ip.isCanonical('2001:DB8::1')",
            "cidr('10.1.2.3/12').masked() == cidr('10.0.0.0/12') && !cidr('10.0.0.0/8').containsCIDR('10.0.0.0/7')",
            "quantity('1Ki').compareTo(quantity('1024')) == 0 && quantity('-2').isLessThan(quantity('-1500m'))",
            "format.dns1123Label().validate('A').hasValue() && !format.qualifiedName().validate('a.b/C').hasValue()",
        });
    }

    void functionsAnswerAsGoDoes()
    {
        QFETCH(QByteArray, source);
        QCOMPARE(outcomeOfRule(source), u"true");
    }

    void badOperationsAreFaults_data()
    {
        addRuleRows({"9223372036854775807 + 1", "1u - 2u", "-9223372036854775808 / -1", "[1][1]", "self.other",
                     "int('1.5')", "int(1e30)", "'a'.substring(2)", "[].min()", "1 < 'a'", "duration('1d')",
                     "[0, 1].filter(n, 1 / n == 1)", "1 / 0 == 1 && true", "'a'.matches('(' + '')"});
    }

    void badOperationsAreFaults()
    {
        QFETCH(QByteArray, source);
        QCOMPARE(outcomeOfRule(source), u"fault");
    }

    void whatItCannotReadDoesNotCompile_data()
    {
        addRuleRows({"1 +", "(1", "'a", "1 2", "a = 1", "nobody", "semver('1.0.0')", "'a'.matches('(?=a)')", "has(1)",
                     "[1].all(i, v, true)", "9223372036854775808", "self.", "'\\q'", "{1}"});
    }

    void whatItCannotReadDoesNotCompile()
    {
        QFETCH(QByteArray, source);
        QCOMPARE(outcomeOfRule(source), u"uncompiled");
    }

    void theCallerNamesTheVariables()
    {
        const QByteArrayList names{"object", "request", "params", "variables"};
        const auto program =
            cel::compile("object.size <= params && [1].all(n, n < params) && variables == null", names);
        QVERIFY(program);
        const cel::Datum object = cel::Map{{"size"_ba}, {qint64{3}}};
        qint64 steps = cel::limits::steps;
        QVERIFY(cel::evaluate(*program, {object, cel::Datum(), qint64{3}}, steps) == cel::Datum(true));
        QVERIFY(cel::evaluate(*program, {object, cel::Datum(), qint64{2}}, steps) == cel::Datum(false));
        QCOMPARE(program->usedVariables, (QByteArrayList{"object", "params", "variables"}));
        QVERIFY(!cel::compile("self == 1", names));
    }

    void aMacrosVariableHidesTheCallers()
    {
        const auto program = cel::compile("[1].all(object, object == 1)", {"object"});
        QVERIFY(program);
        qint64 steps = cel::limits::steps;
        QVERIFY(cel::evaluate(*program, {qint64{2}}, steps) == cel::Datum(true));
        QVERIFY(program->usedVariables.isEmpty());
    }

    void deepRulesAreRefused()
    {
        for (const QByteArray &piece : {"("_ba, "!"_ba, "["_ba, "1+"_ba, "true?1:"_ba, "size("_ba})
            QCOMPARE(outcomeOfRule(piece.repeated(10'000) + '1'), u"uncompiled");
        QCOMPARE(outcomeOfRule("self" + ".a"_ba.repeated(10'000)), u"uncompiled");
        QCOMPARE(outcomeOfRule('"' + QByteArray(200'000, 'a') + '"'), u"uncompiled");
    }

    void endlessRulesRunOutOfSteps()
    {
        QCOMPARE(outcomeOfRule("[0,1,2,3,4,5,6,7,8,9].all(n, "_ba.repeated(12) + "true" + QByteArray(12, ')')),
                 u"unfinished");
        QCOMPARE(outcomeOfRule("['ab']" + ".map(s, s + s)"_ba.repeated(60) + " == []"), u"unfinished");
        const QByteArray shared = "[1]" + ".map(l, [l, l])"_ba.repeated(60);
        QCOMPARE(outcomeOfRule(shared + " == " + shared), u"unfinished");
    }

    void aSearchPaysForItsTextAndItsPattern()
    {
        const QByteArray longText = "['ab']" + ".map(s, s + s)"_ba.repeated(17) + "[0]";
        QCOMPARE(outcomeOfRule(longText + ".matches('^[ab]+$')"), u"true");
        QCOMPARE(outcomeOfRule(longText + ".matches('a(a|b){900}c')"), u"unfinished");
        QCOMPARE(outcomeOfRule(longText + ".findAll('a(.*c)?').size() > 0"), u"unfinished");
    }

    void setsAndMapsAreEqualInAnyOrder()
    {
        const auto set = [](const QList<cel::Datum> &items) { return cel::Datum(cel::List{items, true}); };
        const cel::Datum map = cel::Map{{"a"_ba, "b"_ba}, {qint64{1}, set({true, false})}};
        const cel::Datum turned = cel::Map{{"b"_ba, "a"_ba}, {set({false, true}), 1.0}};
        QVERIFY(set({map, qint64{2}, "x"_ba}) == set({"x"_ba, 2.0, turned}));
        QVERIFY(set({map, map, "x"_ba}) != set({map, "x"_ba, "x"_ba}));
    }
};

const Registered<CelTest> celTest;

} // namespace slipway

#include "celtest.moc"
