#include "document/edits.h"
#include "core/anytext.h"
#include "core/properties.h"
#include "document/jsonwriter.h"
#include "document/reader.h"
#include "document/yamlwriter.h"
#include "support/sandbox.h"

namespace slipway {
namespace {

Result<QByteArray> edited(const QByteArray &text, const FieldPath &path, const Value &value)
{
    return editValues(text, parseFirstDocument(text).position(), {{path, value}}).transform([&](const TextEdit &edit) {
        return applied(text, edit);
    });
}

/// The way to some value of the tree, or to a new one beside it.
FieldPath anyPathIn(Field field)
{
    for (;;) {
        const QList<Field> children = field.items() + field.members();
        const int choice = anyBelow(static_cast<int>(children.size()) + 1);
        if (choice < children.size())
            field = children[choice];
        else if (field.path().isEmpty() || anyBelow(2) == 0)
            return field.path() + FieldPath{field->isList() ? PathStep(children.size()) : PathStep("new")};
        else
            return field.path();
    }
}

/// Whether `after` is `before` with something else in place of `extent`.
bool differsOnlyIn(const QByteArray &before, const QByteArray &after, Extent extent)
{
    return after.startsWith(before.first(extent.begin))
        && after.sliced(extent.begin).endsWith(before.sliced(extent.end));
}

bool onlyInserts(const QByteArray &before, const QByteArray &after)
{
    const qsizetype same = std::ranges::mismatch(before, after).in1 - before.begin();
    return differsOnlyIn(before, after, {same, same});
}

} // namespace

class EditsTest : public QObject
{
    Q_OBJECT

private slots:
    void anEditLeavesEveryOtherByte_data();
    void anEditLeavesEveryOtherByte();
    void anEditThatAnAnchorWouldSpreadIsRefused();
    void anItemOfAListInALaterDocumentIsFoundByItsPosition();
    void anEditChangesOneValueAndKeepsWhatSurroundsIt();
    void anEditChangesNoOtherByteOfATextInAnyStyle();
};

void EditsTest::anEditLeavesEveryOtherByte_data()
{
    QTest::addColumn<QByteArray>("before");
    QTest::addColumn<FieldPath>("path");
    QTest::addColumn<Value>("value");
    QTest::addColumn<QByteArray>("after");
    const auto row = [](const char *name, const QByteArray &before, const FieldPath &path, const Value &value,
                        const QByteArray &after) { QTest::newRow(name) << before << path << value << after; };
    row("a comment stays", "a: 1   # why\nb: 2\n", {"a"}, 3, "a: 3   # why\nb: 2\n");
    row("quotes stay", "a: 'x'\nb: \"y\"\n", {"a"}, "on", "a: 'on'\nb: \"y\"\n");
    row("a string is quoted if it must be", "a: x\n", {"a"}, "4.20", "a: \"4.20\"\n");
    row("emoji and no-break spaces before it", "a: {🚀\u00A0: 1, b: 2}\n", {"a", "b"}, 3, "a: {🚀\u00A0: 1, b: 3}\n");
    row("CRLF", "a:\r\n    b: 1\r\n# end\r\n", {"a", "c"}, 2, "a:\r\n    b: 1\r\n    c: 2\r\n# end\r\n");
    row("no final line break", "a: 1", {"b"}, 2, "a: 1\nb: 2");
    row("an empty value", "a: # later\nb: 1\n", {"a", "c"}, true, "a: # later\n  c: true\nb: 1\n");
    row("an empty mapping becomes a block", "a: {} # why\n", {"a", "b"}, "x", "a: # why\n  b: x\n");
    row("missing parents", "a: 1\n", {"b", "c", 0}, "x", "a: 1\nb:\n  c:\n  - x\n");
    row("new levels are indented like the old", "a:\n    b:\n      - x\n", {"c", "d", "e", 0}, "x",
        "a:\n    b:\n      - x\nc:\n    d:\n        e:\n          - x\n");
    row("an item at the list's indent", "a:\n    - x # one\nb: 1\n", {"a", 1}, "z",
        "a:\n    - x # one\n    - z\nb: 1\n");
    row("after a block scalar", "a: |\n  x\n\n# end\n", {"b"}, 1, "a: |\n  x\nb: 1\n\n# end\n");
    row("in a flow list", "a: [x, z]\n", {"a", 2}, "w", "a: [x, z, w]\n");
    row("in JSON", "{\n  \"a\": 1\n}\n", {"b"}, "x", "{\n  \"a\": 1,\n  \"b\": \"x\"\n}\n");
    row("an alias is written out", "a: &x {b: 1}\nc: *x\n", {"c", "b"}, 2, "a: &x {b: 1}\nc:\n  b: 2\n");
    row("removing a member", "a: 1 # gone\n# stays\nb: 2\n", {"a"}, {}, "# stays\nb: 2\n");
    row("removing the only member", "a: # why\n  b: 1\nc: 2\n", {"a", "b"}, {}, "a: {} # why\nc: 2\n");
    row("removing the key on a dash's line", "a:\n- b: 1\n  c: 2\n", {"a", 0, "b"}, {}, "a:\n- c: 2\n");
    row("removing from a flow list", "a: [x, z]\n", {"a", 1}, {}, "a: [x]\n");
}

void EditsTest::anEditLeavesEveryOtherByte()
{
    QFETCH(QByteArray, before);
    QFETCH(FieldPath, path);
    QFETCH(Value, value);
    QTEST(edited(before, path, value).value_or("refused"), "after");
}

void EditsTest::anEditThatAnAnchorWouldSpreadIsRefused()
{
    const auto result = edited("a: &x {b: 1}\nc: *x\n", {"a", "b"}, 2);
    QVERIFY(!result);
    QVERIFY(result.error().contains(u"anchor"));
}

void EditsTest::anItemOfAListInALaterDocumentIsFoundByItsPosition()
{
    const QByteArray text = "a: 1\n---\nitems:\n- a: 1\n- a: 1\n";
    QCOMPARE(applied(text, editValues(text, {5, 3}, {{{"a"}, 2}}).value()), "a: 1\n---\nitems:\n- a: 1\n- a: 2\n");
}

void EditsTest::anEditChangesOneValueAndKeepsWhatSurroundsIt()
{
    checkProperty(
        [] {
            const Value root = Value::map({{"first", 1}, {"tree", anyValue(3)}, {"last", 2}});
            const QByteArray text = "# head\n" + toOrderedYaml(root) + "# tail\n";
            const FieldPath path = FieldPath{"tree"} + anyPathIn({root["tree"], {}, {}});
            const Value value = anyBelow(3) == 0 ? Value() : anyValue(2);
            const auto result = edited(text, path, value);
            RC_LOG() << text.constData() << qPrintable(pathToText(path)) << " = " << toCompactJson(value).constData();
            RC_ASSERT(result.has_value());
            RC_ASSERT(parseFirstDocument(*result) == withValueAt(root, path, value));
            RC_ASSERT(result->startsWith("# head\nfirst: 1\ntree:"));
            RC_ASSERT(result->endsWith("\nlast: 2\n# tail\n"));
        },
        1000);
}

void EditsTest::anEditChangesNoOtherByteOfATextInAnyStyle()
{
    checkProperty(
        [] {
            const Value root = Value::map({{"first", anyValue(1)}, {"tree", anyValue(3)}, {"last", anyValue(1)}});
            const StyledText text = anyTextFor(root);
            const FieldPath path = anyPathIn({root, {}, {}});
            const Value value = anyBelow(4) == 0 ? Value() : anyValue(anyBelow(3));
            RC_LOG() << text.bytes.constData() << '\n'
                     << qPrintable(pathToText(path)) << " = " << toCompactJson(value).constData() << '\n';
            RC_ASSERT(parseFirstDocument(text.bytes) == root);
            const auto result = edited(text.bytes, path, value);
            RC_ASSERT(result.has_value());
            RC_LOG() << result->constData();
            RC_ASSERT(parseFirstDocument(*result) == withValueAt(root, path, value));
            const QByteArray rest = QByteArray(*result).replace(text.lineBreak, "");
            RC_ASSERT(!rest.contains('\r') && !rest.contains('\n'));

            const FieldPath parentPath = path.first(path.size() - 1);
            const Value parent = valueAt(root, parentPath);
            const qsizetype siblings = parent.items().size() + parent.members().size();
            const bool isOneLine = !value.isList() && !value.isMap() && !value.utf8().contains('\n');
            if (withValueAt(root, path, value) == root)
                RC_ASSERT(*result == text.bytes);
            else if (!valueAt(root, path).exists() && siblings > 0)
                RC_ASSERT(onlyInserts(text.bytes, *result));
            else if (siblings > 0 && value.exists() && isOneLine && text.layoutOf(path).value)
                RC_ASSERT(differsOnlyIn(text.bytes, *result, *text.layoutOf(path).value));
            else if (siblings > (value.exists() ? 0 : 1))
                RC_ASSERT(differsOnlyIn(text.bytes, *result, text.layoutOf(path).entry));
            else // The parent gets its first entry, or loses its last.
                RC_ASSERT(differsOnlyIn(text.bytes, *result, text.layoutOf(parentPath).entry));
        },
        1500);
}

const Registered<EditsTest> editsTest;

} // namespace slipway

#include "editstest.moc"
