#include "core/properties.h"
#include "document/jsonwriter.h"
#include "document/reader.h"
#include "ignition/config.h"
#include "ignition/dataurl.h"
#include "ignition/gzip.h"
#include "ignition/merge.h"
#include "support/sandbox.h"

namespace slipway {
namespace {

IgnitionConfig ignitionFrom(const QByteArray &version, const QByteArray &body, bool masksOldModes = false)
{
    const Value config = parseFirstDocument("ignition: {version: " + version + "}\n" + body);
    return readIgnition({config, {}, {}}, {{u"2.2.0"_s, u"3.2.0"_s, u"3.5.0"_s}, masksOldModes});
}

} // namespace

class IgnitionTest : public QObject
{
    Q_OBJECT

private slots:
    void anyBytesSurviveEachEncoding();
    void gzipThatIsCutShortOrHugeIsRefused();
    void faultsNameTheirField_data();
    void faultsNameTheirField();
    void oldSpecsLoseTheHighModeBitsWhereTheReleaseMasksThem();
    void spec2ComesOutReversedAndOverwriting();
    void theMergeGoesFieldByFieldAndRecordsWhoSpoke();
};

void IgnitionTest::anyBytesSurviveEachEncoding()
{
    checkProperty([](const std::string &content) {
        const QByteArray bytes = QByteArray::fromStdString(content);
        for (const char *header :
             {"data:,", "data:;base64,", "data:text/plain;charset=utf-8;base64,", "data:text/plain,"}) {
            for (const bool isGzipped : {false, true}) {
                const Value resource = Value::map(
                    {{"source", toDataUrl(bytes, {header, isGzipped})}, {"compression", isGzipped ? "gzip" : ""}});
                RC_ASSERT(decodeResource(resource).value() == bytes);
                RC_ASSERT(encodingOfResource(resource).header == header);
            }
        }
    });
}

void IgnitionTest::gzipThatIsCutShortOrHugeIsRefused()
{
    QVERIFY(!gunzip(gzip("hello").chopped(3)));
    const QByteArray bomb = gzip(QByteArray(1 << 20, '\0')).repeated(300);
    QVERIFY(gunzip(bomb).error().contains(u"256 MiB"));
}

void IgnitionTest::faultsNameTheirField_data()
{
    QTest::addColumn<QString>("field");
    const auto row = [](const char *body, const char *field) { QTest::newRow(body) << toText(field); };
    row("storage: {files: [{path: etc/a}]}", "storage.files[0].path");
    row("storage: {disks: [{device: /a, partitions: [{number: 1, startMiB: 9, sizeMiB: 4}, {number: 2, startMiB: 1, "
        "sizeMiB: 8}, "
        "{number: 3, startMiB: 12, sizeMiB: 4}]}]}",
        "storage.disks[0].partitions[2]");
    row("storage: {files: [{path: /etc//a}]}", "storage.files[0].path");
    row("storage: {files: [{path: /a, mode: '0644'}]}", "storage.files[0].mode");
    row("storage: {files: [{path: /a, mode: 644}]}", "storage.files[0].mode");
    row("storage: {files: [{path: /a, overwrite: true}]}", "storage.files[0].overwrite");
    row("storage: {files: [{path: /a, contents: {source: 'data:,a b'}}]}", "storage.files[0].contents.source");
    row("storage: {files: [{path: /a, contents: {source: 'data:;base64,YQ'}}]}", "storage.files[0].contents.source");
    row("storage: {files: [{path: /a}], links: [{path: /a, target: /b}]}", "storage.links[0]");
    row("storage: {filesystems: [{device: /dev/a, format: zfs}]}", "storage.filesystems[0].format");
    row("storage: {disks: [{device: /dev/a, partitions: [{sizeMiB: 1}]}]}", "storage.disks[0].partitions[0]");
    row("systemd: {units: [{name: a}]}", "systemd.units[0].name");
    row(R"(systemd: {units: [{name: a.service, contents: "[Unit]\nA=b\nc\n"}]})", "systemd.units[0].contents");
}

void IgnitionTest::faultsNameTheirField()
{
    const IgnitionConfig result = ignitionFrom("3.5.0", QTest::currentDataTag());
    QCOMPARE(result.findings.size(), 1);
    QTEST(result.findings.first().place.field, "field");
    QVERIFY(!result.config.exists());
}

void IgnitionTest::oldSpecsLoseTheHighModeBitsWhereTheReleaseMasksThem()
{
    const IgnitionConfig result = ignitionFrom("3.2.0", "storage: {files: [{path: /a, mode: 644}]}", true);
    QCOMPARE(ruleIds(result.findings), u"machineconfig-mode-masked"_s);
    QCOMPARE(valueAt(result.config, {"storage", "files", 0, "mode"}).toInteger(), 0204);
}

void IgnitionTest::spec2ComesOutReversedAndOverwriting()
{
    const Value config =
        ignitionFrom("2.2.0",
                     "storage: {files: [{filesystem: root, path: /a}, {filesystem: root, path: /b, append: true}]}")
            .config;
    QCOMPARE(config["storage"],
             parseFirstDocument("files: [{path: /b, overwrite: false, append: [{source: ''}]}, {path: /a, "
                                "overwrite: true, contents: {source: ''}}]"));
}

void IgnitionTest::theMergeGoesFieldByFieldAndRecordsWhoSpoke()
{
    const MergedIgnition merged = mergeIgnition({
        ignitionFrom("3.5.0", "storage: {files: [{path: /a, mode: 384}, {path: /b}]}").config,
        ignitionFrom("3.5.0",
                     "storage: {files: [{path: /a, contents: {source: 'data:,x'}}], links: [{path: /b, target: /c}]}")
            .config,
    });
    QCOMPARE(merged.config["storage"],
             parseFirstDocument(
                 "{files: [{path: /a, mode: 384, contents: {source: 'data:,x'}}], links: [{path: /b, target: /c}]}"));
    QCOMPARE(merged.origins[u"/b"_s].size(), 2);
    QCOMPARE(merged.origins[u"/b"_s].last().source, 1);
}

const Registered<IgnitionTest> ignitionTest;

} // namespace slipway

#include "ignitiontest.moc"
