#include "cel/checker.h"
#include "cel/declarations.h"
#include "cel/functions.h"
#include "support/sandbox.h"

namespace slipway {
namespace {

cel::Datum usualSelf()
{
    return cel::Map{{"a-b"_ba, "if"_ba, "unset"_ba}, {qint64{1}, "x"_ba, cel::Datum()}, true};
}

QString outcomeOfRule(const QByteArray &source, const cel::Datum &self = usualSelf())
{
    const auto program = cel::compile(source, {"self"});
    if (!program)
        return u"uncompiled"_s;
    qint64 steps = cel::limits::steps;
    const auto result = cel::evaluate(*program, {self}, steps);
    if (!result)
        return u"unfinished"_s;
    if (result->isFault())
        return result->isUnknown() ? u"unknown"_s : u"fault"_s;
    return *result == cel::Datum(true) ? u"true"_s : u"false"_s;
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
            "[5, 6].all(i, n, n == i + 5) && {'a': 1}.exists(k, v, k == 'a' && v == 1)",
            "[1, 2].existsOne(i, n, n == 2)",
            "[5, 6].transformList(i, n, i > 0, i + n) == [7] && [5].transformMap(i, n, n + 1) == {0: 6}",
            "{'a': 1}.transformMapEntry(k, v, {v: k}) == {1: 'a'} && {'a': 1, 'a': 2} == {'a': 2}",
            "[?optional.none(), ?optional.of(1)] == [1] && {?'a': self.?other, ?'b': self.?a__dash__b} == {'b': 1}",
            "optional.of(1).optFlatMap(n, optional.none()) == optional.ofNonZeroValue('') && [1, 2][1.0] == 2",
            "type(duration('1s')) == google.protobuf.Duration && .self.a__dash__b == 1",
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
            "!format.dns1123LabelPrefix().validate('a-').hasValue() && !format.named('x').hasValue()",
            "format.named('date').value().validate('2023-02-29').hasValue() && ip('ff12::1').isLinkLocalMulticast()",
            "quantity('1').add(quantity('500m')) == quantity('1.5') && quantity('1').sub(3).asInteger() == -2",
            "quantity('1.5k').isInteger() && !quantity('1000m').isInteger() && !quantity('1.5Gi').isInteger()",
            "sign(quantity('-1Ki')) == -1 && quantity('50k').asApproximateFloat() == 50000.0",
            "semver('1.0.0-a.2').isLessThan(semver('1.0.0-a.10')) && semver('1.0.0').isGreaterThan(semver('1.0.0-z'))",
            "semver('v01.02', true) == semver('1.2.0+b') && !isSemver('1.2') && !isSemver('1.2.3-01')",
            "'%s|%d|%.2f|%x|%b|%%'.format(['a', 1, 1234.5, 'hi', 5]) == 'a|1|1,234.50|6869|101|%'",
            "'%s %s'.format([['a', 1.5], {'b': null, 'a': 2}]) == '[\"a\", 1.500000] {\"a\":2, \"b\":null}'",
            "strings.quote('a\\n').size() == 5 && jsonpatch.escapeKey('a/~') == 'a~1~0' && string(1e6) == '1e+06'",
            "duration('1.5s').getMilliseconds() == 1500 && timestamp('2024-03-05T01:02:03Z').getHours('-02:30') == 22",
            "timestamp(86400).getDayOfWeek() == 5 && string(timestamp('2024-03-05T01:02:03.450Z')).endsWith('03.45Z')",
            "[3, 1, 3].distinct().sort() == [1, 3] && [[1], [2]].flatten().reverse().slice(0, 1) == [2]",
            "['bb', 'a'].sortBy(s, s.size()) == ['a', 'bb'] && lists.range(3).last() == optional.of(2)",
        });
    }

    void functionsAnswerAsGoDoes()
    {
        QFETCH(QByteArray, source);
        QCOMPARE(outcomeOfRule(source), u"true");
    }

    void badOperationsAreFaults_data()
    {
        addRuleRows({"9223372036854775807 + 1",
                     "1u - 2u",
                     "-9223372036854775808 / -1",
                     "[1][1]",
                     "self.other",
                     "int('1.5')",
                     "int(1e30)",
                     "'a'.substring(2)",
                     "[].min()",
                     "1 < 'a'",
                     "duration('1d')",
                     "[0, 1].filter(n, 1 / n == 1)",
                     "1 / 0 == 1 && true",
                     "'a'.matches('(' + '')",
                     "[1, 1].transformMapEntry(i, n, {n: i})",
                     "quantity('1.5').asInteger()",
                     "semver('1')",
                     "'%d'.format(['a'])",
                     "[1].slice(0, 2)",
                     "[1, 'a'].sort()",
                     "timestamp('9999-12-31T23:59:59Z') + duration('1h')"});
    }

    void badOperationsAreFaults()
    {
        QFETCH(QByteArray, source);
        QCOMPARE(outcomeOfRule(source), u"fault");
    }

    void whatItCannotReadDoesNotCompile_data()
    {
        addRuleRows({"1 +", "(1", "'a", "1 2", "a = 1", "nobody", "math.abs(1)", "'a'.matches('(?=a)')", "has(1)",
                     "[1].all(i, i, true)", "9223372036854775808", "self.", "'\\q'", "{1}"});
    }

    void whatItCannotReadDoesNotCompile()
    {
        QFETCH(QByteArray, source);
        QCOMPARE(outcomeOfRule(source), u"uncompiled");
    }

    void anUnknownValueMattersOnlyWhereItDecides_data()
    {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QString>("outcome");
        const auto row = [](const char *source, const char *outcome) {
            QTest::newRow(source) << QByteArray(source) << toText(outcome);
        };
        row("self.hidden == 1", "unknown");
        row("self.hidden == 1 || true", "true");
        row("1 / 0 == 1 || self.hidden == 1", "unknown");
        row("has(self.hidden) && self != null && 'hidden' in self", "true");
        row("has(self.perhaps)", "unknown");
        row("self == self", "unknown");
        row("self.?hidden.deeper.hasValue()", "unknown");
        row("[1, 2].exists(n, n == 2 || n == self.hidden)", "true");
    }

    void anUnknownValueMattersOnlyWhereItDecides()
    {
        QFETCH(QByteArray, source);
        QFETCH(QString, outcome);
        const cel::Datum self =
            cel::Map{{"hidden"_ba, "perhaps"_ba}, {cel::unknown(u"why"_s), cel::Fault{u"why"_s, true, true}}};
        QCOMPARE(outcomeOfRule(source, self), outcome);
    }

    /// The answers are those of kube-apiserver 1.34.3.
    void typesAreCheckedAsTheServerDoes_data()
    {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QString>("type");
        const auto row = [](const char *source, const char *type) {
            QTest::newRow(source) << QByteArray(source) << toText(type);
        };
        row("object.a", "dyn");
        row("object.a + 'x'", "string");
        row("object.a + object.b", "dyn");
        row("true ? true : object.a", "dyn");
        row("object.?a.orValue(false)", "dyn");
        row("object.a.map(x, size(x))", "list(int)");
        row("[[], [1]][0][0] < 1.5", "bool");
        row("'%s %d'.format([object.a, 1])", "string");
        for (const char *refused :
             {"1 == 1.0", "'a' != null", "[object.a, 'a']", "{'a': 1, 'b': 'x'}", "quantity('1').sign()",
              "contains('a', 'a')", "'a'.all(c, true)", "[1].all(n, n)", "duration('x')", "'%s %s'.format(['a'])",
              "[1].join()", "[2, 1].sort()", "Object{}", "jsonpatch.escapeKey('a')", "object.a.startsWith(1)"})
            row(refused, "refused");
    }

    void typesAreCheckedAsTheServerDoes()
    {
        QFETCH(QByteArray, source);
        QFETCH(QString, type);
        const auto checked =
            cel::compileChecked(source, {.names = {"object"}, .types = {{"dyn"}}, .kubernetes = Version{1, 34}});
        QCOMPARE(checked ? checked->type.toString() : u"refused"_s, type);
    }

    void aLibraryNeedsItsKubernetes()
    {
        const auto firstMinorFor = [](const QByteArray &source) {
            int minor = 31;
            while (minor < 40 && !cel::compileChecked(source, {.kubernetes = Version{1, minor}}))
                ++minor;
            return minor;
        };
        QCOMPARE(firstMinorFor("isIP('a')"), 31);
        QCOMPARE(firstMinorFor("format.uuid()"), 32);
        QCOMPARE(firstMinorFor("[1].all(i, n, true)"), 33);
        QCOMPARE(firstMinorFor("isSemver('a')"), 34);
        QCOMPARE(firstMinorFor("[1].sortBy(n, n)"), 35);
    }

    void everyFunctionIsBothDeclaredAndImplemented()
    {
        for (const cel::Function &function : cel::allFunctions())
            QVERIFY2(cel::isDeclared(function.name().toByteArray(), function.arity()), function.name().data());
        // The evaluator has these built in, or they need a cluster.
        const QByteArrayList ownForms = "@index @optionalIndex @conditional @logical or orValue"_ba.split(' ');
        const QByteArrayList ofAuthorizer = "Authorizer GroupCheck PathCheck ResourceCheck Decision"_ba.split(' ');
        for (const cel::Declaration &each : cel::allDeclarations()) {
            if (!ownForms.contains(each.name) && !ofAuthorizer.contains(each.parameters.value(0).name))
                QVERIFY2(!cel::overloadsOf(each.name, each.parameters.size()).isEmpty(), each.name.constData());
        }
    }

    void aTypeThatDoublesAtEachStepStaysSmall()
    {
        QVERIFY(cel::compileChecked("[1]" + ".map(x, {x: x})"_ba.repeated(90), {}));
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
        QCOMPARE(outcomeOfRule("[1]" + ".map(l, [[[[[[[[[[l]]]]]]]]]])"_ba.repeated(60) + " != null"), u"unfinished");
        QCOMPARE(outcomeOfRule("lists.range(999).map(n, lists.range(999).map(m, lists.range(999))) != null"),
                 u"unfinished");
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
