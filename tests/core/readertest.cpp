#include "document/reader.h"
#include "core/properties.h"
#include "document/encoding.h"
#include "document/jsonwriter.h"
#include "document/yamlwriter.h"
#include "support/sandbox.h"

namespace slipway {

class ReaderTest : public QObject
{
    Q_OBJECT

private slots:
    void valuesAreReadAsOcReadsThem_data();
    void valuesAreReadAsOcReadsThem();
    void mistakesHaveARuleAndALine_data();
    void mistakesHaveARuleAndALine();
    void aBadDocumentDoesNotHideTheOthers();
    void anAliasBombIsRefusedBeforeItGrows();
    void everyEncodingGivesTheSameValue();
    void goYamlSortsNaturallyAndFolds();
    void whatIsWrittenReadsBackAsTheSameValue();
};

void ReaderTest::valuesAreReadAsOcReadsThem_data()
{
    QTest::addColumn<QByteArray>("yaml");
    QTest::addColumn<QByteArray>("json");
    QTest::newRow("YAML 1.1 booleans") << "[on, NO, y, tRUE]"_ba << R"([true,false,true,"tRUE"])"_ba;
    QTest::newRow("integers") << "[0644, 0o17, 0x1F, 1_000, 08]"_ba << "[420,15,31,1000,8]"_ba;
    QTest::newRow("64 bits are exact") << "[9223372036854775807]"_ba << "[9223372036854775807]"_ba;
    QTest::newRow("floats") << "[4.20, 1e3, 1e-7, 1e99999]"_ba << R"([4.2,1000,1e-7,"1e99999"])"_ba;
    QTest::newRow("underscores after a dot") << "[.5_0, ._5]"_ba << R"([0.5,"._5"])"_ba;
    QTest::newRow("no base 60, no dates") << "[12:30, 2026-01-02]"_ba << R"(["12:30","2026-01-02"])"_ba;
    QTest::newRow("keys") << "on: 1\n0644: 2\n1e6: 3"_ba << R"({"true":1,"420":2,"1e+06":3})"_ba;
    QTest::newRow("tags") << "[!!str 1, !!int '2', !vault 3, !!binary aGk=]"_ba << R"(["1",2,"3","hi"])"_ba;
    QTest::newRow("a merge beats the keys above it") << "a: 1\n<<: {a: 2, b: 2}\nb: 3"_ba << R"({"a":2,"b":3})"_ba;
    QTest::newRow("JSON escapes") << R"({"a": "\/\ud83d\ude80"})"_ba << R"({"a":"/🚀"})"_ba;
    QTest::newRow("JSON with a trailing comma") << R"({"a": 1,})"_ba << R"({"a":1})"_ba;
}

void ReaderTest::valuesAreReadAsOcReadsThem()
{
    QFETCH(QByteArray, yaml);
    QFETCH(QByteArray, json);
    QCOMPARE(toCompactJson(parseFirstDocument(yaml)), json);
}

void ReaderTest::mistakesHaveARuleAndALine_data()
{
    QTest::addColumn<QByteArray>("yaml");
    QTest::addColumn<QString>("rule");
    QTest::addColumn<int>("line");
    QTest::newRow("tab") << "a:\n\tb: 1"_ba << u"yaml-syntax"_s << 2;
    QTest::newRow("open quote") << "a: 1\nb: 'x\nc: 2\n"_ba << u"yaml-syntax"_s << 2;
    QTest::newRow("control character") << "a: 1\nb: \x01"_ba << u"yaml-syntax"_s << 2;
    QTest::newRow("escaped slash") << "a: \"\\/\""_ba << u"yaml-syntax"_s << 1;
    QTest::newRow("in a later document") << "a: 1\r\n---\r\nb: *x"_ba << u"yaml-syntax"_s << 3;
    QTest::newRow("text after the dashes") << "a: 1\n--- b"_ba << u"yaml-separator"_s << 2;
    QTest::newRow("infinity") << "a: .inf"_ba << u"yaml-value"_s << 1;
    QTest::newRow("template") << "a: {{ b }}"_ba << u"yaml-template"_s << 1;
    QTest::newRow("nesting") << QByteArray(401, '[') << u"yaml-limit"_s << 1;
    QTest::newRow("repeated key") << "a: 1\na: 2"_ba << u"yaml-duplicate-key"_s << 2;
    QTest::newRow("dropped text") << "a: 1\n...\nb: 2"_ba << u"yaml-ignored-text"_s << 3;
    QTest::newRow("Latin-1") << "a: 1\nb: caf\xE9"_ba << u"yaml-encoding"_s << 2;
    QTest::newRow("Norway") << "a: NO"_ba << u"yaml-coercion"_s << 1;
    QTest::newRow("curly quote") << "a: \u201Cb\u201D"_ba << u"yaml-lookalike"_s << 1;
    QTest::newRow("placeholder") << "a: ${B}"_ba << u"yaml-placeholder"_s << 1;
}

void ReaderTest::mistakesHaveARuleAndALine()
{
    QFETCH(QByteArray, yaml);
    const ParsedText parsed = parseDocuments(yaml);
    const Findings findings = parsed.findings + parsed.documents.value(0).warnings;
    QTEST(ruleIds(findings), "rule");
    QTEST(findings.first().place.position.line, "line");
}

void ReaderTest::aBadDocumentDoesNotHideTheOthers()
{
    const ParsedText parsed = parseDocuments("a: 1\n---\nb: [\n---\nc: 3\n");
    QCOMPARE(parsed.documents.size(), 2);
    QCOMPARE(parsed.documents.last().root["c"].position(), Position(5, 1));
}

void ReaderTest::anAliasBombIsRefusedBeforeItGrows()
{
    QByteArray yaml = "l0: &l0 [x, x, x, x, x, x, x, x, x, x]\n";
    for (int level = 1; level < 12; ++level)
        yaml += phrase(u"l%1: &l%1 [%2]\n", level, phrase(u"*l%1,", level - 1).repeated(10)).toUtf8();
    QCOMPARE(ruleIds(parseDocuments(yaml).findings), u"yaml-limit"_s);
}

void ReaderTest::everyEncodingGivesTheSameValue()
{
    const QByteArray text = "a: |\r\n  café\r\n  🚀\r\n";
    for (const Encoding encoding :
         {Encoding::Utf8, Encoding::Utf8WithBom, Encoding::Utf16LittleEndian, Encoding::Utf16BigEndian}) {
        QCOMPARE(parseFirstDocument(encoded(text, encoding))["a"].utf8(), "café\n🚀\n");
        QCOMPARE(decoded(encoded(text, encoding)), text);
    }
}

void ReaderTest::goYamlSortsNaturallyAndFolds()
{
    const Value value = Value::map({{"a10", 1}, {"a9", "🚀"}, {"key", QByteArray(80, 'x') + " y"}});
    QCOMPARE(toGoYaml(value), "a9: \"\\U0001F680\"\na10: 1\nkey: " + QByteArray(80, 'x') + "\n  y\n");
    QCOMPARE(toCanonicalYaml(value), "a10: 1\na9: 🚀\nkey: " + QByteArray(80, 'x') + " y\n");
}

void ReaderTest::whatIsWrittenReadsBackAsTheSameValue()
{
    checkProperty(
        [] {
            const Value value = Value::map({{"root", anyValue(3)}});
            RC_ASSERT(parseFirstDocument(toCanonicalYaml(value)) == value);
            RC_ASSERT(parseFirstDocument(toIndentedJson(value)) == value);
        },
        2000);
}

const Registered<ReaderTest> readerTest;

} // namespace slipway

#include "readertest.moc"
