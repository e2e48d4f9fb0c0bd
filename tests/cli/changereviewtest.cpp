#include "cli/program.h"
#include "support/changes.h"

namespace slipway {
namespace {

QByteArray webDeployment(const QByteArray &nameSpace, const QByteArray &podFields)
{
    return manifest("apps/v1", "Deployment", "web\n  namespace: " + nameSpace,
                    "{selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}, spec: {containers: "
                    "[{name: a, image: a}], "
                        + podFields + "}}}");
}

/// Such as "new/b.yaml", for each error.
QStringList filesWithErrors(const Run &run)
{
    QStringList files;
    const Value findings = run.json()["findings"];
    for (const Value &finding : findings.items()) {
        if (finding["severity"].utf8() == "error")
            files.append(finding["file"].toString());
    }
    return files;
}

} // namespace

class ChangeReviewTest : public QObject
{
    Q_OBJECT

private slots:
    void everyFormOfOutputHasTheErrorThatAChangeBrings_data();
    void everyFormOfOutputHasTheErrorThatAChangeBrings();
    void anErrorIsNewEvenIfItsNamesakeInAnotherNamespaceHadIt();
    void anErrorThatOnlyMovesIsNotNew();
    void everyCommandHonoursSilence();
};

void ChangeReviewTest::everyFormOfOutputHasTheErrorThatAChangeBrings_data()
{
    QTest::addColumn<QByteArray>("format");
    for (const char *format : {"text", "json", "markdown", "html"})
        QTest::newRow(format) << QByteArray(format);
}

void ChangeReviewTest::everyFormOfOutputHasTheErrorThatAChangeBrings()
{
    QFETCH(QByteArray, format);
    const Sandbox sandbox{{"old/a.yaml", webDeployment("a", "")},
                          {"new/a.yaml", webDeployment("a", "hostNetwork: true")}};
    const Run run = runSlipway(sandbox, QByteArray("diff old new -o " + format).constData());
    QCOMPARE(run.status, 1);
    QVERIFY2(run.out.contains(format == "json" ? R"("severity": "error")" : "1 error"), run.out.constData());
}

void ChangeReviewTest::anErrorIsNewEvenIfItsNamesakeInAnotherNamespaceHadIt()
{
    const Sandbox sandbox{{"old/a.yaml", webDeployment("a", "hostNetwork: true")},
                          {"old/b.yaml", webDeployment("b", "")},
                          {"new/a.yaml", webDeployment("a", "")},
                          {"new/b.yaml", webDeployment("b", "hostNetwork: true")}};
    QCOMPARE(filesWithErrors(runSlipway(sandbox, "diff old new -o json")), QStringList{u"new/b.yaml"_s});
    QVERIFY(runSlipway(sandbox, "diff old new -o markdown").out.contains("This change has 1 error"));
}

void ChangeReviewTest::anErrorThatOnlyMovesIsNotNew()
{
    const QByteArray refused = webDeployment("a", "hostNetwork: true");
    const Sandbox sandbox{{"old/a.yaml", refused}, {"new/moved.yaml", "# A comment.\n" + refused}};
    const Run run = runSlipway(sandbox, "diff old new -o json");
    QCOMPARE(filesWithErrors(run), QStringList());
    QCOMPARE(run.status, 0);
}

void ChangeReviewTest::everyCommandHonoursSilence()
{
    const Sandbox sandbox{{"a.yaml", workerFileConfig("50-a", "/etc/a", "a")}, {"values.yaml", "replicas: 3\n"}};
    const auto mentionsRule = [&](const QByteArray &command) {
        const Run run = runSlipway(sandbox, command.constData());
        return QByteArray(run.out + run.err).contains("yaml-skipped");
    };
    for (const QByteArray &command : everyCommand())
        QVERIFY2(mentionsRule(command), command.constData());
    sandbox.write("slipway.yaml", "format: 1\nsilence: [{rule: yaml-skipped}]\n");
    for (const QByteArray &command : everyCommand())
        QVERIFY2(!mentionsRule(command), command.constData());
}

const Registered<ChangeReviewTest> changeReviewTest;

} // namespace slipway

#include "changereviewtest.moc"
