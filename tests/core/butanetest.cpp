#include "document/yamlwriter.h"
#include "ignition/dataurl.h"
#include "support/sandbox.h"

namespace slipway {
namespace {

QByteArray butane(const QByteArray &body, const QByteArray &version = "4.20.0")
{
    return "variant: openshift\nversion: " + version
        + "\nmetadata: {name: 99-a, labels: {machineconfiguration.openshift.io/role: worker}}\n" + body + '\n';
}

Value::Items filesOf(const Sandbox &sandbox)
{
    return valueAt(sandbox.cluster()->ownObjects().at(0)->value, {"spec", "config", "storage", "files"}).items();
}

} // namespace

class ButaneTest : public QObject
{
    Q_OBJECT

private slots:
    void inlineTextTakesTheShortestEncoding();
    void aTreeKeepsTheExecuteBitAndItsFilesAreNoManifests();
    void nothingOutsideTheWorkspaceIsTakenIn();
    void findingsUseButanesSpellingAndLines_data();
    void findingsUseButanesSpellingAndLines();
    void committedOutputLendsItsBytesOrIsStale();
};

void ButaneTest::inlineTextTakesTheShortestEncoding()
{
    const Sandbox sandbox{{"a.bu",
                           butane("storage: {files: [{path: /a, contents: {inline: 0644}}, {path: /b, contents: "
                                  "{inline: '# # # # # #'}},"
                                  " {path: /c, contents: {inline: "
                                  + QByteArray(500, 'x') + "}}]}")}};
    const Value::Items files = filesOf(sandbox);
    QCOMPARE(files[0]["contents"]["source"].utf8(), "data:,0644");
    QCOMPARE(files[1]["contents"]["source"].utf8(), "data:;base64,IyAjICMgIyAjICM=");
    QCOMPARE(files[2]["contents"]["compression"].utf8(), "gzip");
    QCOMPARE(ruleIds(sandbox.cluster()->findings), u"butane-gzip-bytes"_s);
}

void ButaneTest::aTreeKeepsTheExecuteBitAndItsFilesAreNoManifests()
{
    const Sandbox sandbox{
        {"a.bu", butane("storage: {trees: [{local: tree, path: /opt}]}")}, {"tree/a.yaml", "a: ["}, {"tree/run", "x"}};
    QFile::setPermissions(sandbox.path("tree/run"), QFile::ReadOwner | QFile::ExeOwner);
    const Value::Items files = filesOf(sandbox);
    QCOMPARE(files[0]["mode"].toInteger(), 0644);
    QCOMPARE(files[1]["mode"].toInteger(), 0755);
    QCOMPARE(ruleIds(sandbox.cluster()->findings), u""_s);
}

void ButaneTest::nothingOutsideTheWorkspaceIsTakenIn()
{
    const Sandbox outside{{"private", "secret"}};
    const QByteArray config = butane("storage: {files: [{path: /a, contents: {local: private}}]}");
    const Sandbox linked{{"a.bu", config}};
    QVERIFY(QFile::link(outside.path("private"), linked.path("private")));
    const Sandbox redirected{{"a.bu", config}, {"slipway.yaml", "butaneFilesDir: " + outside.path().toUtf8()}};
    for (const Sandbox *sandbox : {&linked, &redirected}) {
        QCOMPARE(ruleIds(sandbox->cluster()->findings), u"butane-local-file"_s);
        QVERIFY(sandbox->cluster()->ownObjects().isEmpty());
    }
}

void ButaneTest::findingsUseButanesSpellingAndLines_data()
{
    QTest::addColumn<QString>("finding");
    const auto row = [](const char *body, const char *finding) { QTest::newRow(body) << toText(finding); };
    row("storage:\n  files:\n  - path: relative", "butane-invalid storage.files[0].path 6");
    row("storage:\n  disks:\n  - device: /dev/a\n    wipeTable: true",
        "butane-unknown-key storage.disks[0].wipeTable 7");
    row("storage:\n  links: [{path: /a, target: /b}]", "butane-unsupported storage.links 5");
    row("openshift:\n  kernel_type: big", "butane-invalid openshift.kernel_type 5");
    row("boot_device:\n  luks:\n    tang:\n    - url: https://a",
        "butane-invalid boot_device.luks.tang[0].thumbprint 7");
}

void ButaneTest::findingsUseButanesSpellingAndLines()
{
    const Findings findings = Sandbox{{"a.bu", butane(QTest::currentDataTag())}}.cluster()->findings;
    QTEST(phrase(u"%1 %2 %3", ruleIds(findings), findings.value(0).place.field, findings.value(0).place.position.line),
          "finding");
}

void ButaneTest::committedOutputLendsItsBytesOrIsStale()
{
    const QByteArray text(500, 'x');
    const Sandbox sandbox{{"a.bu", butane("storage: {files: [{path: /a, contents: {inline: " + text + "}}]}")}};
    const FieldPath source{"spec", "config", "storage", "files", 0, "contents", "source"};
    const Value own = sandbox.cluster()->ownObjects().at(0)->value;
    const Value twin = withValueAt(own, source, toDataUrl(text, {"data:text/plain;base64,", true}));
    sandbox.write("a.yaml", toCanonicalYaml(twin));
    QCOMPARE(ruleIds(sandbox.cluster()->findings), u""_s);
    QCOMPARE(sandbox.cluster()->ownObjects().size(), 1);
    QCOMPARE(sandbox.cluster()->ownObjects().at(0)->value, twin);

    sandbox.write("a.yaml", toCanonicalYaml(withValueAt(twin, {"spec", "fips"}, true)));
    QCOMPARE(ruleIds(sandbox.cluster()->findings), u"butane-output-stale"_s);
}

const Registered<ButaneTest> butaneTest;

} // namespace slipway

#include "butanetest.moc"
