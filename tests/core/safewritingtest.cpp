#include "export/export.h"
#include "host/disk.h"
#include "support/system.h"

#include <QCryptographicHash>
#include <QDir>

#include <array>
#include <thread>

#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace slipway {
namespace {

/// A ConfigMap for each name. The last is by far the largest.
Review configMaps(const QByteArrayList &names, const QByteArray &value)
{
    QByteArray text;
    for (const QByteArray &name : names)
        text += dataObject("ConfigMap", name, value.repeated(name == names.last() ? 10'000 : 1));
    return Sandbox{{"a.yaml", text}}.review();
}

QString errorsOfExport(const Review &review, const Sandbox &out, ExportTarget target = ExportTarget::Cluster)
{
    const ExportOptions options{.target = target, .folder = out.path()};
    return ruleIds(errorsOf(writeExport(planExport(review, options), options).findings));
}

QByteArray freshExportOf(const Review &review)
{
    const Sandbox out;
    errorsOfExport(review, out);
    return out.contents();
}

struct stat statusOf(const QString &path)
{
    struct stat status = {};
    ::stat(QFile::encodeName(path).constData(), &status);
    return status;
}

uint modeOf(const QString &path)
{
    return statusOf(path).st_mode & 0777;
}

/// Runs `work` on a thread for which every flush fails, as on a dying disk. False if the system cannot arrange that.
bool runWithFailingFlushes(const std::function<void()> &work)
{
    bool hasRun = false;
    std::thread([&] {
        auto steps = std::to_array<sock_filter>({
            BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
            BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_fsync, 2, 0),
            BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_syncfs, 1, 0),
            BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
            BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EIO),
        });
        const sock_fprog filter{static_cast<ushort>(steps.size()), steps.data()};
        hasRun =
            prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) == 0;
        if (hasRun)
            work();
    }).join();
    return hasRun;
}

} // namespace

class SafeWritingTest : public QObject
{
    Q_OBJECT

private slots:
    void aFullDiskChangesNothing();
    void aDiskThatIsFullOnlyForTheRecordChangesNothing();
    void afterAKillWhileWritingAnyNextExportLeavesNoTrace();
    void afterAStopBetweenRenamesAnyNextExportLeavesNoTrace();
    void aSaveThatFailsOrIsKilledKeepsTheOldFile();
    void nothingIsRenamedUntilItIsFlushed();
    void aLockedFolderIsLeftAlone();
    void aPlanIsNotWrittenOverALaterExport();
    void anExportKeepsAStricterMode();
    void anExportedFileWithCredentialsIsPrivate();
    void aSaveKeepsHardLinks();
    void aSaveKeepsTheOwner();
    void aTamperedRecordReachesNothingOutside();
    void aRecordThatIsALinkIsNotRead();
    void noPathOrLinkLeadsOutOfTheFolder_data();
    void noPathOrLinkLeadsOutOfTheFolder();
    void aLinkWithATemporaryNameIsNotWrittenThrough();
};

void SafeWritingTest::aFullDiskChangesNothing()
{
    const Sandbox out;
    errorsOfExport(configMaps({"a", "b"}, "old"), out);
    const QByteArray before = out.contents();
    const Review next = configMaps({"a", "c"}, "new");
    QString errors;
    {
        const WithRoomFor room(2000);
        errors = errorsOfExport(next, out);
    }
    QCOMPARE(errors, u"export-write-failed"_s);
    QCOMPARE(out.contents(), before);
    QCOMPARE(errorsOfExport(next, out), QString());
    QCOMPARE(out.contents(), freshExportOf(next));
}

void SafeWritingTest::aDiskThatIsFullOnlyForTheRecordChangesNothing()
{
    const Review small = Sandbox{{"a.yaml", dataObject("ConfigMap", "a")}}.review();
    const Sandbox out;
    QString errors;
    {
        const WithRoomFor room(150);
        errors = errorsOfExport(small, out);
    }
    QCOMPARE(errors, u"export-write-failed"_s);
    QCOMPARE(out.contents(), "");
}

void SafeWritingTest::afterAKillWhileWritingAnyNextExportLeavesNoTrace()
{
    const Sandbox out;
    errorsOfExport(configMaps({"a", "b"}, "old"), out);
    const QByteArray before = out.read("configmap_a.yaml");
    for (const ExportTarget target : {ExportTarget::Install, ExportTarget::Cluster}) {
        const ExportOptions options{.target = target, .folder = out.path()};
        const ExportPlan plan = planExport(configMaps({"a", "c"}, "new"), options);
        QVERIFY(isKilledWhileWriting(2000, [&] { writeExport(plan, options); }));
        QVERIFY(out.contents().contains(".slipway-new"));
        QCOMPARE(out.read("configmap_a.yaml"), before);
    }
    const Review other = configMaps({"d"}, "other");
    QCOMPARE(errorsOfExport(other, out), QString());
    QCOMPARE(out.contents(), freshExportOf(other));
}

void SafeWritingTest::afterAStopBetweenRenamesAnyNextExportLeavesNoTrace()
{
    const Sandbox out;
    errorsOfExport(configMaps({"a", "gone", "z"}, "old"), out);
    // A folder that appears after the planning stops the renames there. Twice, so that the second must not forget.
    const ExportOptions options{.folder = out.path()};
    for (const char *name : {"b", "c"}) {
        const ExportPlan plan = planExport(configMaps({"a", name, "m", "z"}, name), options);
        QVERIFY(QDir().mkdir(out.path("configmap_m.yaml")));
        QCOMPARE(ruleIds(errorsOf(writeExport(plan, options).findings)), u"export-write-failed"_s);
        QVERIFY(QDir().rmdir(out.path("configmap_m.yaml")));
        QVERIFY(out.read("configmap_a.yaml").contains("text: "_ba + name + '\n'));
    }
    const Review other = configMaps({"a", "z"}, "other");
    QCOMPARE(errorsOfExport(other, out), QString());
    QCOMPARE(out.contents(), freshExportOf(other));
}

void SafeWritingTest::aSaveThatFailsOrIsKilledKeepsTheOldFile()
{
    const Sandbox sandbox{{"a.yaml", "old"}};
    const QString path = sandbox.path("a.yaml");
    const QByteArray text(5000, 'x');
    Result<void> saved;
    {
        const WithRoomFor room(2000);
        saved = saveFile(path, text);
    }
    QVERIFY(!saved);
    QCOMPARE(sandbox.contents(), "==> a.yaml\nold");
    QVERIFY(isKilledWhileWriting(2000, [&] { saved = saveFile(path, text); }));
    QCOMPARE(sandbox.read("a.yaml"), "old");
    QVERIFY(saveFile(path, "new"));
    QCOMPARE(sandbox.contents(), "==> a.yaml\nnew");
}

void SafeWritingTest::nothingIsRenamedUntilItIsFlushed()
{
    for (const int count : {1, 100}) {
        const Sandbox out{{"0", "old"}};
        QList<FileToWrite> files;
        for (int index = 0; index < count; ++index)
            files.append({QString::number(index), "new"});
        Result<void> written;
        if (!runWithFailingFlushes([&] { written = writeFiles(out.path(), files); }))
            QSKIP("This system has no seccomp filters.");
        QVERIFY(!written);
        QCOMPARE(out.contents(), "==> 0\nold");
    }
}

void SafeWritingTest::aLockedFolderIsLeftAlone()
{
    const Sandbox out;
    const Review review = configMaps({"a"}, "a");
    {
        const FolderLock other(out.path());
        QCOMPARE(errorsOfExport(review, out), u"export-write-failed"_s);
        QCOMPARE(out.contents(), "");
    }
    QCOMPARE(errorsOfExport(review, out), QString());
}

void SafeWritingTest::aPlanIsNotWrittenOverALaterExport()
{
    const Sandbox out;
    const ExportOptions options{.folder = out.path()};
    const ExportPlan overtaken = planExport(configMaps({"a"}, "a"), options);
    const Review later = configMaps({"b"}, "b");
    errorsOfExport(later, out);
    QCOMPARE(ruleIds(errorsOf(writeExport(overtaken, options).findings)), u"export-write-failed"_s);
    QCOMPARE(out.contents(), freshExportOf(later));
}

void SafeWritingTest::anExportKeepsAStricterMode()
{
    const Sandbox out;
    errorsOfExport(configMaps({"a", "b"}, "old"), out);
    const uint usual = modeOf(out.path("configmap_b.yaml"));
    QVERIFY(QFile::setPermissions(out.path("configmap_a.yaml"), QFile::ReadOwner | QFile::WriteOwner));
    QCOMPARE(errorsOfExport(configMaps({"a", "b"}, "new"), out), QString());
    QCOMPARE(modeOf(out.path("configmap_a.yaml")), 0600U);
    QCOMPARE(modeOf(out.path("configmap_b.yaml")), usual);
}

void SafeWritingTest::anExportedFileWithCredentialsIsPrivate()
{
    const Sandbox from{{"a.yaml",
                        manifest("example.com/v1", "Wrapper", "a", "[{apiVersion: v1, kind: Secret, data: {a: Yg==}}]")
                            + manifest("example.com/v1", "Installation", "a", R"({pullSecret: '{"auths": {}}'})")}};
    const Sandbox out{{"wrapper_a.yaml", "readable by all"}};
    const ExportOptions options{.folder = out.path(), .force = true, .includesSecrets = true};
    QVERIFY(!hasErrors(writeExport(planExport(from.review(), options), options).findings));
    QCOMPARE(modeOf(out.path("wrapper_a.yaml")), 0600U);
    QCOMPARE(modeOf(out.path("installation_a.yaml")), 0600U);
}

void SafeWritingTest::aSaveKeepsHardLinks()
{
    const Sandbox sandbox{{"a", "the old text"}};
    QCOMPARE(::link(qPrintable(sandbox.path("a")), qPrintable(sandbox.path("b"))), 0);
    QVERIFY(saveFile(sandbox.path("a"), "new"));
    QCOMPARE(sandbox.contents(), "==> a\nnew==> b\nnew");
    Result<void> saved;
    {
        const WithRoomFor room(2000);
        saved = saveFile(sandbox.path("a"), QByteArray(5000, 'x'));
    }
    QVERIFY(!saved);
    QCOMPARE(sandbox.contents(), "==> a\nnew==> b\nnew");
}

void SafeWritingTest::aSaveKeepsTheOwner()
{
    constexpr uint other = 4321;
    const Sandbox sandbox{{"a", "old"}};
    if (::chown(qPrintable(sandbox.path("a")), other, other) != 0)
        QSKIP("Only root can give a file to another user.");
    QVERIFY(saveFile(sandbox.path("a"), "new"));
    QCOMPARE(sandbox.read("a"), "new");
    QCOMPARE(statusOf(sandbox.path("a")).st_uid, other);
    QCOMPARE(statusOf(sandbox.path("a")).st_gid, other);
}

void SafeWritingTest::aTamperedRecordReachesNothingOutside()
{
    const Sandbox sandbox{{"private/key", "secret"}, {"out/.git/HEAD", "secret"}, {"out/stale.yaml", "secret"}};
    sandbox.link("out/folder", sandbox.path("private"));
    sandbox.link("out/file", sandbox.path("private/key"));
    const QByteArray digest = QCryptographicHash::hash("secret", QCryptographicHash::Sha256).toHex();
    QByteArrayList entries{"../private/key",
                           sandbox.path("private/key").toUtf8(),
                           "folder/key",
                           "./folder//key",
                           "file",
                           ".git/HEAD",
                           "",
                           "stale.yaml\\u0000",
                           "stale.yaml"};
    for (QByteArray &entry : entries)
        entry = '"' + entry + "\": \"" + digest + '"';
    for (const char *record : {"out/.slipway-export.json", "out/.slipway-pending.json"})
        sandbox.write(record, R"({"format": 1, "files": {)" + entries.join(',') + "}}");

    const ExportOptions options{.folder = sandbox.path("out")};
    QCOMPARE(writeExport(planExport(configMaps({"a"}, "a"), options), options).removals, {u"stale.yaml"_s});
    QCOMPARE(sandbox.read("private/key") + sandbox.read("out/.git/HEAD"), "secretsecret");
}

void SafeWritingTest::aRecordThatIsALinkIsNotRead()
{
    const Sandbox elsewhere;
    errorsOfExport(configMaps({"b"}, "b"), elsewhere);
    const Sandbox out{{"configmap_b.yaml", elsewhere.read("configmap_b.yaml")}};
    out.link(".slipway-export.json", elsewhere.path(".slipway-export.json"));
    const ExportPlan plan = planExport(configMaps({"a"}, "a"), {.folder = out.path(), .force = true});
    QCOMPARE(ruleIds(errorsOf(plan.findings)), u"export-would-overwrite"_s);
    QCOMPARE(plan.removals, QStringList());
}

void SafeWritingTest::noPathOrLinkLeadsOutOfTheFolder_data()
{
    QTest::addColumn<QString>("path");
    for (const char *path : {"../a", "b/../../a", "link/a", "link/deeper/a"})
        QTest::newRow(path) << toText(path);
}

void SafeWritingTest::noPathOrLinkLeadsOutOfTheFolder()
{
    QFETCH(QString, path);
    const Sandbox sandbox{{"private/a", "old"}};
    sandbox.link("out/link", sandbox.path("private"));
    const QByteArray before = sandbox.contents();
    QVERIFY(!writeFiles(sandbox.path("out"), {{u"first"_s, "new"}, {path, "new"}}));
    QCOMPARE(sandbox.contents(), before);
}

void SafeWritingTest::aLinkWithATemporaryNameIsNotWrittenThrough()
{
    const Sandbox sandbox{{"private", "old"}};
    sandbox.link("out/.a.slipway-new", sandbox.path("private"));
    QVERIFY(writeFiles(sandbox.path("out"), {{u"a"_s, "new"}}));
    QCOMPARE(sandbox.contents(), "==> out\n==> out/a\nnew==> private\nold");
}

const Registered<SafeWritingTest> safeWritingTest;

} // namespace slipway

#include "safewritingtest.moc"
