#include "cli/program.h"
#include "document/encoding.h"
#include "document/jsonwriter.h"
#include "host/disk.h"

#include <QProcess>

namespace slipway {
namespace {

/// One file of each kind that Slipway reads. Each of them changes the rendering of the pool worker.
QList<std::pair<QString, QByteArray>> cleanFiles()
{
    return {
        {u"slipway.yaml"_s, "format: 1\nrelease: 4.20\ncluster: dump.json\nbutaneFilesDir: mes données\n"},
        {u"install-config.yaml"_s,
         "apiVersion: v1\nfeatureSet: TechPreviewNoUpgrade\nnetworking:\n  serviceNetwork:\n    - 10.9.0.0/16\n"},
        {u"à la carte/kubelet.yaml"_s,
         "apiVersion: machineconfiguration.openshift.io/v1\nkind: KubeletConfig\nmetadata:\n  name: a\nspec:\n"
         "  machineConfigPoolSelector:\n    matchLabels:\n      "
         "pools.operator.machineconfiguration.openshift.io/worker: ''\n"
         "  kubeletConfig:\n    maxPods: 300\n    memoryThrottlingFactor: 0.5\n"},
        {u"motd.bu"_s,
         "variant: openshift\nversion: 4.18.0\nmetadata:\n  name: 50-motd\n  labels:\n"
         "    machineconfiguration.openshift.io/role: worker\nstorage:\n  files:\n    -\n      path: /etc/motd\n"
         "      contents:\n        inline: Grüße, İstanbul 🚀\n    -\n      path: /etc/issue\n      contents:\n"
         "        local: été.txt\n"},
        {u"site/kustomization.yaml"_s, "resources:\n  - base.yaml\npatches:\n  - {path: patch.yaml}\n"},
        {u"site/base.yaml"_s, machineConfig("60-built", "worker", "{kernelArguments: [base]}").sliced(4)},
        {u"site/patch.yaml"_s, machineConfig("60-built", "worker", "{kernelArguments: [patched]}").sliced(4)},
        {u"dump.json"_s,
         "{\n  \"apiVersion\": \"machineconfiguration.openshift.io/v1\",\n  \"kind\": \"MachineConfig\",\n  "
         "\"metadata\": {\n"
         "    \"name\": \"10-old\",\n    \"labels\": {\"machineconfiguration.openshift.io/role\": \"worker\"}\n  },\n"
         "  \"spec\": {\"kernelArguments\": [\"old\"]}\n}\n"},
    };
}

using Form = QByteArray (*)(QByteArray);

/// What `render` answers for the files in that form, less the warning that only says which encoding they have.
QByteArray renderingIn(Form form, const Conditions &conditions = {})
{
    const Sandbox sandbox;
    sandbox.write(joinPath(conditions.folder, u"mes données/été.txt"_s), "summer\n");
    for (const auto &[name, text] : cleanFiles())
        sandbox.write(joinPath(conditions.folder, name), form(text));
    const Run run = runSlipwayUnder(conditions, sandbox, "render -o json");
    const Value answer = run.json();
    QByteArray text = run.err + answer["release"].utf8();
    for (const Value &finding : answer["findings"].items()) {
        if (finding["rule"].utf8() != "yaml-encoding")
            text += ' ' + finding["rule"].utf8() + ' ' + finding["file"].utf8();
    }
    const Value worker = answer["pools"].items().value(1);
    return text + ' ' + worker["renderedName"].utf8() + toCompactJson(worker["sources"]);
}

QByteArray unchanged(QByteArray text)
{
    return text;
}

QByteArray reindented(QByteArray text, const char *step)
{
    return text.replace("  ", step);
}

} // namespace

class FormsTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase();
    void everyFormGivesTheSameResult_data();
    void everyFormGivesTheSameResult();
    void everyLocaleAndFolderGivesTheSameResult_data();
    void everyLocaleAndFolderGivesTheSameResult();
    void aFormThatCannotBeReadIsNamed_data();
    void aFormThatCannotBeReadIsNamed();
    void anArgumentThatIsNotUtf8IsRefused();

private:
    QByteArray m_clean;
};

void FormsTest::initTestCase()
{
    m_clean = renderingIn(unchanged);
    for (const char *part : {"4.20 ", "60-built", " rendered-worker-", "10-old", "50-motd", "generated-kubelet"})
        QVERIFY2(m_clean.contains(part), m_clean.constData());
}

void FormsTest::everyFormGivesTheSameResult_data()
{
    QTest::addColumn<Form>("form");
    const auto row = [](const char *name, Form form) { QTest::newRow(name) << form; };
    row("CRLF", [](QByteArray text) { return text.replace("\n", "\r\n"); });
    row("lone CR", [](QByteArray text) { return text.replace('\n', '\r'); });
    row("mixed line breaks", [](QByteArray text) { return text.replace(":\n", ":\r\n"); });
    row("BOM", [](QByteArray text) { return text.prepend("\uFEFF"); });
    row("UTF-16 from PowerShell",
        [](QByteArray text) { return encoded(text.replace("\n", "\r\n"), Encoding::Utf16LittleEndian); });
    row("UTF-16, big end first", [](QByteArray text) { return encoded(text.append('\n'), Encoding::Utf16BigEndian); });
    row("trailing blanks", [](QByteArray text) { return text.replace("\n", "  \n").replace(":  \n", ": \t\n"); });
    row("empty lines", [](QByteArray text) { return text.replace("\n", "\n\n").prepend('\n'); });
    row("no final line break", [](QByteArray text) { return text.removeLast(); });
    row("one blank to a level", [](QByteArray text) { return reindented(std::move(text), " "); });
    row("four blanks to a level", [](QByteArray text) { return reindented(std::move(text), "    "); });
    row("a comment that is not ASCII", [](QByteArray text) { return text.prepend("# Zürich, 東京, 🚀\n"); });
    row("a start and an end mark", [](QByteArray text) { return text.prepend("---\n").append("...\n"); });
}

void FormsTest::everyFormGivesTheSameResult()
{
    QFETCH(Form, form);
    QCOMPARE(renderingIn(form), m_clean);
}

void FormsTest::everyLocaleAndFolderGivesTheSameResult_data()
{
    QTest::addColumn<QString>("locale");
    // Those that are not installed stand for an unknown one.
    for (const char *locale : {"POSIX", "C.UTF-8", "xx_YY", "de_DE.UTF-8", "de_DE.ISO-8859-1", "tr_TR.UTF-8"})
        QTest::newRow(locale) << toText(locale);
}

void FormsTest::everyLocaleAndFolderGivesTheSameResult()
{
    QFETCH(QString, locale);
    QCOMPARE(renderingIn(unchanged, {.locale = locale, .folder = u"Mes clusters/Köln 100% [a]"_s}), m_clean);
}

void FormsTest::aFormThatCannotBeReadIsNamed_data()
{
    QTest::addColumn<QString>("file");
    QTest::addColumn<QByteArray>("text");
    QTest::addColumn<QByteArray>("cause");
    for (const auto &[name, clean] : cleanFiles()) {
        const auto row = [&](const char *form, const QByteArray &text, const QByteArray &cause) {
            QTest::addRow("%s: %s", qPrintable(name), form) << name << text << cause;
        };
        row("UTF-16 without a mark", encoded(clean, Encoding::Utf16LittleEndian).sliced(2),
            "UTF-16 without a byte order mark");
        row("lone CRs and a start mark", ("---\n" + clean).replace('\n', '\r'), "end in CR alone");
        if (name.endsWith(u"kubelet.yaml"))
            row("lone CRs and two documents", (clean + "---\n" + clean).replace('\n', '\r'), "end in CR alone");
        if (name.endsWith(u".bu"))
            row("Latin-1", clean + "# caf\xE9\n", "not UTF-8");
        if (clean.contains(":\n  "))
            row("tabs", reindented(clean, "\t"), "indented with a tab");
    }
}

void FormsTest::aFormThatCannotBeReadIsNamed()
{
    QFETCH(QString, file);
    QFETCH(QByteArray, text);
    QFETCH(QByteArray, cause);
    const Sandbox sandbox;
    sandbox.write(file, text);
    const Run run = runSlipway(sandbox, "convert");
    QVERIFY2(run.err.contains(cause) && run.err.contains(file.toUtf8()), run.err.constData());
}

void FormsTest::anArgumentThatIsNotUtf8IsRefused()
{
    const Sandbox sandbox{{"a.yaml", customPool("infra")}};
    QProcess shell;
    shell.setWorkingDirectory(sandbox.path());
    shell.start(
        u"sh"_s,
        {u"-c"_s, uR"sh("$0" export --for cluster --out "$(printf 'caf\351')")sh"_s, pathInBuild("/bin/slipway")});
    QVERIFY(shell.waitForFinished());
    QCOMPARE(shell.exitCode(), 2);
    QVERIFY(shell.readAllStandardError().contains("is not UTF-8"));
}

const Registered<FormsTest> formsTest;

} // namespace slipway

#include "formstest.moc"
