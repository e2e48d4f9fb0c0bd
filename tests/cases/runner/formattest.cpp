#include "cases/runner/pattern.h"
#include "cases/runner/text.h"
#include "cases/runner/yaml.h"
#include "support/registry.h"

#include <QTest>

using namespace Qt::StringLiterals;

namespace slipway::cases {

/// Tests the runner itself: one that matched everything would pass every case.
class FormatTest : public QObject
{
    Q_OBJECT

    static QJsonValue parse(const QByteArray &yaml) { return parseDocuments(yaml).first(); }

private slots:
    void aPatternTellsRightFromWrong_data()
    {
        QTest::addColumn<QByteArray>("pattern");
        QTest::addColumn<QByteArray>("right");
        QTest::addColumn<QByteArray>("wrong");
        const auto row = [](const char *name, const QByteArray &pattern, const QByteArray &right,
                            const QByteArray &wrong) { QTest::newRow(name) << pattern << right << wrong; };
        row("a boolean is no number", "true", "true", "1");
        row("a number is no text", "1", "1.0", "'1'");
        row("large integers", "9007199254740993", "9007199254740993", "9007199254740992");
        row("null is not missing", "{a: null}", "{a: null}", "{}");
        row("own keys", "{a: 1}", "{a: 1, b: 2}", "{b: 2}");
        row("order", "[1, 2]", "[1, 2]", "[2, 1]");
        row("length", "[1]", "[1]", "[1, 2]");
        row("$exact", "{$exact: {a: 1}}", "{a: 1}", "{a: 1, b: 2}");
        row("$absent", "{a: {$absent: true}}", "{}", "{a: 0}");
        row("$any", "{$any: [1, 2]}", "2", "3");
        row("$regex", "{$regex: 'b+$'}", "abb", "abc");
        row("$sha256", "{$sha256: ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad}", "abc", "abd");
        row("$contains", "{$contains: [1, 2]}", "[3, 2, 1]", "[1, 3]");
        row("$none", "{$none: [1, 2]}", "[3]", "[3, 2]");
        row("$none needs a list", "{a: {$none: [1]}}", "{a: []}", "{}");
        row("$set", "{$set: [1, 2]}", "[2, 1]", "[2, 1, 3]");
        row("two operators", "{$contains: [1], $none: [2]}", "[1]", "[1, 2]");
    }

    void aPatternTellsRightFromWrong()
    {
        QFETCH(QByteArray, pattern);
        QFETCH(QByteArray, right);
        QFETCH(QByteArray, wrong);
        QCOMPARE(findMismatch(parse(pattern), parse(right)).value_or(QString()), QString());
        QVERIFY(findMismatch(parse(pattern), parse(wrong)));
    }

    void aMalformedPatternIsRefused()
    {
        for (const char *pattern : {"{$contain: [1]}", "{$none: {a: 1}}", "{$regex: '('}", "{a: 1, a: 2}"})
            QVERIFY_THROWS_EXCEPTION(std::runtime_error, findMismatch(parse(pattern), parse("[1]")));
    }

    void onlyARequiredFindingCoversItsRule()
    {
        const QJsonValue pattern = parse("{$contains: [{rule: a}, {rule: {$any: [b, c]}}], $none: [{rule: d}]}");
        QCOMPARE(requiredRules(pattern), QSet{u"a"_s});
    }

    void aFileKeepsItsBytes_data()
    {
        QTest::addColumn<QByteArray>("yaml");
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("literal") << "|\n  a\n\n   b\n"_ba << "a\n\n b\n"_ba;
        QTest::newRow("byte order mark, CRLF") << R"("\ufeffx\r\n")"_ba << "\xef\xbb\xbfx\r\n"_ba;
        QTest::newRow("UTF-16") << "!!binary //54AA=="_ba << "\xff\xfex\0"_ba;
        QTest::newRow("pieces") << "!join [x, !!binary 6Q==, {text: yz, times: 2}]"_ba << "x\xe9yzyz"_ba;
    }

    void aFileKeepsItsBytes()
    {
        QFETCH(QByteArray, yaml);
        QTEST(toExactBytes(parse("file: " + yaml)[u"file"].toString()), "bytes");
    }
};

const Registered<FormatTest> formatTest;

} // namespace slipway::cases

#include "formattest.moc"
