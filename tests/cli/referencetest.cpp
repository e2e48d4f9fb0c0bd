#include "cli/program.h"

#include <QProcess>
#include <QRegularExpression>

namespace slipway {
namespace {

/// What bash offers after these words, of which the last is being typed.
QByteArray offersOfBash(const Sandbox &sandbox, const QByteArray &words)
{
    QProcess bash;
    bash.setWorkingDirectory(sandbox.path());
    bash.start(u"bash"_s, {});
    bash.write(runSlipway(sandbox, "completion bash").out + "COMP_WORDS=(slipway " + words
               + "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _slipway; printf '%s\\n' \"${COMPREPLY[@]}\" | sort\n");
    bash.closeWriteChannel();
    bash.waitForFinished();
    return (bash.readAllStandardOutput() + bash.readAllStandardError()).simplified();
}

QByteArrayList namesIn(const QByteArray &help, const QString &pattern)
{
    QByteArrayList names;
    for (const auto &match : QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(toText(help)))
        names.append(match.captured(1).toUtf8());
    return names;
}

} // namespace

class ReferenceTest : public QObject
{
    Q_OBJECT

private slots:
    void bashCompletesCommandsOptionsAndValues_data();
    void bashCompletesCommandsOptionsAndValues();
    void everyCommandAndOptionIsInEveryReference();
};

void ReferenceTest::bashCompletesCommandsOptionsAndValues_data()
{
    QTest::addColumn<QByteArray>("offers");
    QTest::newRow("ex") << "explain export"_ba;
    QTest::newRow("export --fo") << "--for --force"_ba;
    QTest::newRow("export --for i") << "install"_ba;
    QTest::newRow("export --out m") << "manifests"_ba;
    QTest::newRow("gates m") << "manifests mc.yaml"_ba;
    QTest::newRow("gates --release = 4.1") << "4.18 4.19"_ba;
    QTest::newRow("validate -o s") << "sarif"_ba;
    QTest::newRow("gates -o s") << ""_ba;
    QTest::newRow("cat --pool m") << ""_ba;
}

void ReferenceTest::bashCompletesCommandsOptionsAndValues()
{
    QFETCH(QByteArray, offers);
    const Sandbox sandbox{{"manifests/a.yaml", ""}, {"mc.yaml", ""}};
    QCOMPARE(offersOfBash(sandbox, QTest::currentDataTag()), offers);
}

void ReferenceTest::everyCommandAndOptionIsInEveryReference()
{
    const Sandbox sandbox;
    const QByteArray overview = runSlipway(sandbox, "--help").out;
    const QByteArrayList commands = namesIn(overview.first(overview.indexOf("\nOptions")), u"^  ([a-z-]+)  "_s);
    QVERIFY(commands.contains("export"));
    const QByteArrayList references{runSlipway(sandbox, "completion bash").out,
                                    runSlipway(sandbox, "completion zsh").out,
                                    runSlipway(sandbox, "--man-page").out.replace("\\-", "-")};
    for (const QByteArray &command : commands) {
        const QByteArray help = runSlipway(sandbox, QByteArray(command + " --help").constData()).out;
        for (const QByteArray &name : namesIn(help, u"^  (?:-., )?(--[a-z-]+)"_s) + QByteArrayList{command}) {
            for (const QByteArray &reference : references)
                QVERIFY2(reference.contains(name), name.constData());
        }
    }
    QCOMPARE(runSlipway(sandbox, "completion fish").status, 2);
}

const Registered<ReferenceTest> referenceTest;

} // namespace slipway

#include "referencetest.moc"
