#include "cli/program.h"
#include "host/disk.h"
#include "support/changes.h"
#include "support/system.h"

#include <QDir>
#include <QRegularExpression>

namespace slipway {
namespace {

/// Relative to the checkout.
QStringList manualPages()
{
    QStringList pages = QDir(pathInSource()).entryList({u"*.md"_s});
    for (const QString &name : QDir(pathInSource("/docs")).entryList({u"*.md"_s}))
        pages.append(u"docs/"_s + name);
    return pages;
}

QString textOfPage(const QString &page)
{
    return toText(readFile(joinPath(pathInSource(), page)).value_or(QByteArray()));
}

/// The first group of each match. `^` and `$` match at each line.
QStringList capturesIn(const QString &text, const QString &pattern)
{
    QStringList captures;
    for (const auto &match : QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text))
        captures.append(match.captured(1));
    return captures;
}

QString withoutCodeBlocks(QString text)
{
    static const QRegularExpression block(uR"((?ms)^(```+).*?^\1$)"_s);
    return text.remove(block);
}

QStringList anchorsOfPage(const QString &page)
{
    static const QRegularExpression punctuation(uR"([^\w -])"_s);
    QStringList anchors = capturesIn(withoutCodeBlocks(textOfPage(page)), u"^#+ (.*)"_s);
    for (QString &anchor : anchors)
        anchor = anchor.toLower().remove(punctuation).replace(u' ', u'-');
    return anchors;
}

/// The folders that docs/commands.md says the examples use, in a repository where two files are edited since `main`.
void layOutExamples(const Sandbox &sandbox)
{
    copyFromSource("/resources/examples/harbour", sandbox, u"manifests"_s);
    copyFromSource("/resources/examples/harbour", sandbox, u"deployed"_s);
    copyFromSource("/resources/examples/ferries", sandbox, u"fleet"_s);
    copyFromSource("/tests/stored/format-1/lesson", sandbox, u"my-lesson"_s);
    sandbox.write("lab/install-config.yaml",
                  capturesIn(textOfPage(u"docs/jobs.md"_s), u"(?s)^```yaml\n(.*?)^```"_s).value(0).toUtf8());
    sandbox.write("cluster.yaml", sandbox.read("manifests/nodes.yaml"));
    sandbox.write("charts/shop/Chart.yaml", "apiVersion: v2\nname: shop\nversion: 1.0.0\n");
    sandbox.write("charts/shop/values-prod.yaml", "replicas: 2\n");

    const auto setMaxPods = [&](const char *file, const char *from, const char *to) {
        sandbox.write(file, sandbox.read(file).replace("maxPods: "_ba + from, "maxPods: "_ba + to));
    };
    setMaxPods("deployed/kubelet/worker.yaml", "400", "300");
    setMaxPods("manifests/kubelet/worker.yaml", "400", "300");
    setMaxPods("fleet/overlays/prod/kubelet.yaml", "450", "300");
    commitAll(sandbox);
    setMaxPods("manifests/kubelet/worker.yaml", "300", "400");
    setMaxPods("fleet/overlays/prod/kubelet.yaml", "300", "450");
}

} // namespace

class ManualTest : public QObject
{
    Q_OBJECT

private slots:
    void everyCommandRunsAndPrintsWhatIsShown_data();
    void everyCommandRunsAndPrintsWhatIsShown();
    void everyLinkLeadsSomewhere();
    void theReadmeListsEveryPage();
    void everyOptionIsDescribedAndNoneIsInvented();
};

void ManualTest::everyCommandRunsAndPrintsWhatIsShown_data()
{
    QTest::addColumn<QString>("command");
    QTest::addColumn<QStringList>("shownLines");
    static const QRegularExpression commentOrRedirection(u" +[#>] .*"_s);
    // These read upstream's files, which the repository does not have. Their options are checked below.
    static const QRegularExpression forMaintainers(u"^(catalogue|release-file) "_s);
    for (const QString &page : manualPages()) {
        const auto add = [&](QString command, const QStringList &shownLines) {
            if (!command.remove(commentOrRedirection).contains(forMaintainers))
                QTest::addRow("%s: %s", qPrintable(page), qPrintable(command)) << command << shownLines;
        };
        const QString text = textOfPage(page);
        for (const QString &block : capturesIn(text, u"(?s)^```sh\n(.*?)^```"_s)) {
            for (const QString &command : capturesIn(block, u"^slipway (.*)"_s))
                add(command, {});
        }
        for (const QString &block : capturesIn(text, u"(?s)^```console\n\\$ slipway (.*?)^```"_s)) {
            const QStringList lines = block.split(u'\n', Qt::SkipEmptyParts);
            add(lines.first(), lines.sliced(1));
        }
    }
}

void ManualTest::everyCommandRunsAndPrintsWhatIsShown()
{
    QFETCH(QString, command);
    QFETCH(QStringList, shownLines);
    const StandInProgram helm("exit 0", "helm");
    const Sandbox sandbox;
    layOutExamples(sandbox);
    const Run run = runSlipwayUnder({}, sandbox, command.toUtf8());
    // Both edits reboot nodes, so a guard has to fail.
    const int status = command.contains(u"--fail-on") ? 1 : 0;
    QVERIFY2(run.status == status && !run.out.isEmpty(), QByteArray(run.out + run.err).constData());

    const QStringList printed = toText(run.out).split(u'\n');
    qsizetype position = 0;
    for (const QString &line : std::as_const(shownLines)) {
        if (line.trimmed() == u"…")
            continue;
        position = printed.indexOf(line, position) + 1;
        QVERIFY2(position > 0, qPrintable(line + u"\nis not in\n"_s + printed.join(u'\n')));
    }
}

void ManualTest::everyLinkLeadsSomewhere()
{
    QStringList broken;
    for (const QString &page : manualPages()) {
        for (const QString &link : capturesIn(withoutCodeBlocks(textOfPage(page)), uR"(\]\((?!https:)([^)]+)\))"_s)) {
            const QString path = link.section(u'#', 0, 0);
            const QString anchor = link.section(u'#', 1);
            const QString target = path.isEmpty() ? page : joinPath(folderOf(page), path);
            if (!QFile::exists(joinPath(pathInSource(), target))
                || (!anchor.isEmpty() && !anchorsOfPage(target).contains(anchor)))
                broken.append(page + u": "_s + link);
        }
    }
    QVERIFY2(broken.isEmpty(), qPrintable(broken.join(u'\n')));
}

void ManualTest::theReadmeListsEveryPage()
{
    const QString readme = textOfPage(u"README.md"_s);
    for (const QString &page : manualPages())
        QVERIFY2(page == u"README.md" || readme.contains(u"]("_s + page + u')'), qPrintable(page));
}

void ManualTest::everyOptionIsDescribedAndNoneIsInvented()
{
    QString manual;
    for (const QString &page : manualPages())
        manual += textOfPage(page);
    const Sandbox sandbox;
    const QString overview = toText(runSlipway(sandbox, "--help").out).section(u"\nOptions"_s, 0, 0);
    const QStringList commands = capturesIn(overview, u"^  ([a-z-]+)  "_s);
    QVERIFY(commands.contains(u"export"));
    for (const QString &command : commands) {
        const QString help = toText(runSlipwayUnder({}, sandbox, command.toUtf8() + " --help").out);
        const QStringList options = capturesIn(help, u"^  (?:-., )?(--[a-z-]+)"_s);
        for (const QString &option : options)
            QVERIFY2(manual.contains(option), qPrintable(option));
        // A use is a line of a code block, or code in a sentence, that starts with the command.
        for (const QString &use : capturesIn(manual, u"(?:^|`|slipway )(?:slipway )?(%1 [^`#\n]*)"_s.arg(command))) {
            for (const QString &option : capturesIn(use, u"(--[a-z-]+)"_s))
                QVERIFY2(options.contains(option), qPrintable(use));
        }
    }
}

const Registered<ManualTest> manualTest;

} // namespace slipway

#include "manualtest.moc"
