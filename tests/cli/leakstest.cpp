#include "cli/program.h"

#include "secrets/masking.h"
#include "support/changes.h"

#include <QCryptographicHash>
#include <QRandomGenerator>

namespace slipway {
namespace {

constexpr const char *planted = "Zq7planted9x";

/// A file with the planted secret in one of the places where credentials live.
struct CredentialPlace {
    QByteArray file;
    QByteArray text;
};

QByteArray objectStart(const QByteArray &apiVersion, const QByteArray &kind)
{
    return "apiVersion: " + apiVersion + "\nkind: " + kind + "\nmetadata:\n  name: NAME\n";
}

QList<CredentialPlace> credentialPlaces()
{
    const QByteArray role = "  labels:\n    machineconfiguration.openshift.io/role: worker\n";
    const QByteArray config = objectStart("machineconfiguration.openshift.io/v1", "MachineConfig") + role + "spec:\n";
    const QByteArray ignition = config + "  config:\n    ignition:\n      version: 3.4.0\n";
    const QByteArray files = ignition + "    storage:\n      files:\n";
    const QByteArray butane = "variant: openshift\nversion: 4.18.0\nmetadata:\n  name: NAME\n" + role;
    const QByteArray install = "apiVersion: v1\nbaseDomain: example.com\nmetadata:\n  name: c\n";
    QList<CredentialPlace> places{
        {"secret.yaml", objectStart("v1", "Secret") + "stringData:\n  plain: SECRET\n  text: |\n    a: SECRET\n"},
        {"sorted.yaml", "apiVersion: v1\ndata:\n  plain: SECRET\nkind: Secret\nmetadata:\n  name: NAME\n"},
        {"secret.json",
         "{\n\"apiVersion\": \"v1\",\n\"kind\": \"Secret\",\n\"data\": {\n\"plain\": \"SECRET\"\n},\n"
         "\"metadata\": {\"name\": \"NAME\"}\n}\n"},
        {"template.yaml",
         objectStart("template.openshift.io/v1", "Template")
             + "objects:\n- apiVersion: v1\n  kind: Secret\n  stringData:\n    plain: SECRET\n"},
        {"pull-secret.json", "{\"auths\": {\"quay.io\": {\"auth\": \"SECRET\"}}}\n"},
        {"values.yaml", "licence: SECRET\nuser: bob\n"},
        {"install-config.yaml", install + "pullSecret: '{\"auths\": {\"quay.io\": {\"auth\": \"SECRET\"}}}'\n"},
        {"install-config.yaml",
         install + "platform:\n  baremetal:\n    hosts:\n    - bmc:\n        password: SECRET\n"},
        {"install-config.yaml", install + "platform:\n  vsphere:\n    vcenters:\n    - password: SECRET\n"},
        {"proxy.yaml", objectStart("config.openshift.io/v1", "Proxy") + "spec:\n  httpProxy: http://me:SECRET@p:80\n"},
        {"file.yaml",
         files + "      - path: /etc/private\n        mode: 0600\n        contents:\n          source: data:,SECRET\n"},
        {"flow.yaml", files + "      - {path: /etc/flow, mode: 0400, contents: {source: 'data:,SECRET'}}\n"},
        {"unit.yaml",
         ignition
             + "    systemd:\n      units:\n      - name: a.service\n        contents: |\n          [Service]\n"
               "          ExecStart=curl -u me:SECRET example.com\n"},
        {"user.yaml", ignition + "    passwd:\n      users:\n      - name: core\n        passwordHash: SECRET\n"},
        {"argument.yaml", config + "  kernelArguments:\n  - netroot=iscsi:me:SECRET@192.0.2.1::::iqn.a\n"},
        {"key.bu",
         butane
             + "storage:\n  files:\n  - path: /etc/b\n    mode: 0600\n    contents:\n      inline: |\n"
               "        id: SECRET\n"},
        {"pod.yaml",
         objectStart("v1", "Pod")
             + "spec:\n  containers:\n  - name: a\n    image: a\n    env:\n    - name: DB_PASSWORD\n"
               "      value: SECRET\n"},
    };
    for (CredentialPlace &place : places)
        place.text.replace("SECRET", planted);
    return places;
}

/// The text as it is, and with each of the usual slips at the secret, and in each line.
QByteArrayList brokenFormsOf(const QByteArray &text)
{
    QByteArrayList forms{text};
    for (const char *slip : {"*%", "&%", "'%", "\"%", "%'", "%: x", "[%", "{%", "<%>", "!!int %", "@%", "% %", "%\\q"})
        forms.append(QByteArray(text).replace(planted, QByteArray(slip).replace("%", planted)));
    forms.append(QByteArray(text).replace("'", ""));
    const QByteArrayList lines = text.chopped(1).split('\n');
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const QByteArray &line = lines[index];
        for (const QByteArray &slip :
             QByteArrayList{' ' + line, '\t' + line, line.trimmed(), line.mid(2), line + " \"", line + '\n' + line,
                            "---\n" + line, line + "\n  - x", QByteArray(line).replace(": ", " ")}) {
            QByteArrayList changed = lines;
            changed[index] = slip;
            forms.append(changed.join('\n') + '\n');
        }
    }
    return forms;
}

void writePlace(const Sandbox &sandbox, qsizetype number, const CredentialPlace &place, QByteArray text)
{
    const QByteArray name = "99-n" + QByteArray::number(number);
    sandbox.write("new/" + name + '/' + place.file, text.replace("NAME", name));
}

QByteArray allOutputOf(const Sandbox &sandbox, const char *words)
{
    const Run run = runSlipway(sandbox, words);
    return run.status == 0 || run.status == 1 ? run.out + run.err : "failed, so not free of " + QByteArray(planted);
}

QByteArray butaneWith(const QByteArray &body)
{
    return "variant: openshift\nversion: 4.18.0\n"
           "metadata: {name: a, labels: {machineconfiguration.openshift.io/role: worker}}\n"
        + body + '\n';
}

} // namespace

class LeaksTest : public QObject
{
    Q_OBJECT

private slots:
    void noFindingRepeatsASecretHoweverTheTextIsBroken();
    void noCommandThatReportsShowsASecret();
    void commandsThatPrintDataStillDo();
    void aHarmlessLineBesideASecretIsShown();
    void aPrivateFileShowsNeitherTextNorDigestUnlessRevealed();
    void whatButaneTakesFromAHiddenFolderIsNotReported_data();
    void whatButaneTakesFromAHiddenFolderIsNotReported();
    void whatAReplacementTakesFromASecretIsNotReported_data();
    void whatAReplacementTakesFromASecretIsNotReported();
    void butaneNeverReadsBelowGit();
    void whatADumpHoldsIsNotReported();
    void whatADumpGivesToATemplateIsNotReported();
    void everyPlaceCountsAsHoldingSecrets();
};

void LeaksTest::noFindingRepeatsASecretHoweverTheTextIsBroken()
{
    QStringList leaks;
    for (const CredentialPlace &place : credentialPlaces()) {
        const Sandbox sandbox;
        for (qsizetype number = 0; const QByteArray &text : brokenFormsOf(place.text))
            writePlace(sandbox, number++, place, text);
        const Review result = sandbox.review();
        QVERIFY(!result.findings.isEmpty());
        for (const Finding &finding : result.findings) {
            const QString shown =
                phrase(u"%1\n%2\n%3", finding.message, finding.place.field, shownSourceLine(finding, *result.cluster));
            if (shown.contains(toText(planted)))
                leaks.append(phrase(u"%1: %2", place.file, shown));
        }
    }
    QVERIFY2(leaks.isEmpty(), qPrintable(leaks.join(u'\n')));
}

void LeaksTest::noCommandThatReportsShowsASecret()
{
    QRandomGenerator random(1);
    for (int round = 0; round < 4; ++round) {
        const Sandbox sandbox{{"old/a.yaml", customPool("infra")}, {"new/slipway.yaml", "release: '4.21'"}};
        for (qsizetype number = 0; const CredentialPlace &place : credentialPlaces()) {
            const QByteArrayList forms = brokenFormsOf(place.text);
            writePlace(sandbox, number++, place, forms[round == 0 ? 0 : random.bounded(forms.size())]);
        }
        for (const char *words :
             {"validate new", "validate new -o json", "validate new -o sarif", "gates new", "kubelets new", "admit new",
              "drift new", "explain new --pool worker", "explain new --pool worker -o json", "upgrade new --to 4.22",
              "upgrade new --to 4.22 -o json", "diff old new", "diff new old -o json", "diff old new -o markdown",
              "diff new old -o html"}) {
            const QByteArray output = allOutputOf(sandbox, words);
            QVERIFY2(!output.contains(planted), (words + (": " + output)).constData());
        }
    }
}

void LeaksTest::commandsThatPrintDataStillDo()
{
    const Sandbox sandbox;
    for (qsizetype number = 0; const CredentialPlace &place : credentialPlaces())
        writePlace(sandbox, number++, place, place.text);
    QCOMPARE(runSlipway(sandbox, "cat new --pool worker --path /etc/private").out, planted);
    QVERIFY(runSlipway(sandbox, "convert new").out.contains("plain: "_ba + planted));
    QVERIFY(runSlipway(sandbox, "render new -o json").out.contains("data:,"_ba + planted));
    QVERIFY(runSlipway(sandbox, "explain new --pool worker --kernel-arguments --reveal").out.contains(planted));
}

void LeaksTest::aHarmlessLineBesideASecretIsShown()
{
    const Sandbox sandbox{{"a.yaml",
                           machineConfig("a", "worker", "\n  kernelArguments: [password=a]\n  kernelType: fast")
                               + dataObject("Secret", "a") + featureGate("\n  featureSet: a: b")}};
    const QByteArray output = runSlipway(sandbox, "validate").out;
    QVERIFY2(output.contains("\"fast\"") && output.contains("|   kernelType: fast\n"), output.constData());
    QVERIFY2(output.contains("|   featureSet: a: b\n"), output.constData());
}

void LeaksTest::aPrivateFileShowsNeitherTextNorDigestUnlessRevealed()
{
    const auto file = [](const QByteArray &mode, const QByteArray &text) {
        return filesConfig("a", "worker",
                           "{path: /etc/a, mode: " + mode + ", contents: {source: 'data:," + text + "'}}");
    };
    const Sandbox sandbox{{"old/a.yaml", file("0640", "%00key")}, {"new/a.yaml", file("0644", planted)}};
    const QByteArray digest = QCryptographicHash::hash("\0key"_ba, QCryptographicHash::Sha256).toHex();
    const QByteArray report = runSlipway(sandbox, "diff old new -o markdown").out;
    QVERIFY2(report.contains("its text is hidden"), report.constData());
    QVERIFY(!report.contains(planted) && !report.contains(digest));
    const QByteArray revealed = runSlipway(sandbox, "diff old new -o markdown --reveal").out;
    QVERIFY(revealed.contains(planted) && revealed.contains(digest));
}

void LeaksTest::whatButaneTakesFromAHiddenFolderIsNotReported_data()
{
    QTest::addColumn<QByteArray>("body");
    for (const char *body :
         {"storage: {files: [{path: /etc/a, contents: {local: .aws/id}}]}",
          "storage: {files: [{path: /etc/a, contents: {local: link}}]}",
          "storage: {trees: [{local: .aws, path: /etc/a}]}",
          "systemd: {units: [{name: a.service, contents_local: .aws/id}]}",
          "systemd: {units: [{name: a.service, dropins: [{name: a.conf, contents_local: .aws/id}]}]}",
          "passwd: {users: [{name: core, ssh_authorized_keys_local: [.aws/id]}]}"})
        QTest::newRow(body) << QByteArray(body);
}

void LeaksTest::whatButaneTakesFromAHiddenFolderIsNotReported()
{
    QFETCH(QByteArray, body);
    const Sandbox sandbox{{"old/a.yaml", {}}, {"new/a.bu", butaneWith(body)}, {"new/.aws/id", "# "_ba + planted}};
    sandbox.link("new/link", u".aws/id"_s);
    QVERIFY(!allOutputOf(sandbox, "diff old new -o markdown").contains(planted));
    QVERIFY(runSlipway(sandbox, "diff old new -o markdown --reveal").out.contains(planted));
}

void LeaksTest::whatAReplacementTakesFromASecretIsNotReported_data()
{
    QTest::addColumn<QByteArray>("source");
    QTest::newRow("written") << "{kind: Secret, name: written, fieldPath: stringData.a}"_ba;
    QTest::newRow("a part") << "{kind: Secret, name: written, fieldPath: stringData.a, options: {delimiter: '+'}}"_ba;
    QTest::newRow("generated") << "{kind: Secret, name: generated, fieldPath: data.a}"_ba;
    QTest::newRow("copied twice") << "{kind: ConfigMap, fieldPath: data.a}"_ba;
}

void LeaksTest::whatAReplacementTakesFromASecretIsNotReported()
{
    QFETCH(QByteArray, source);
    const QByteArray secret = planted + "!"_ba;
    const QByteArray local = "annotations: {config.kubernetes.io/local-config: 'true'}";
    const Sandbox sandbox{
        {"old/a.yaml", {}},
        {"new/a.yaml",
         "apiVersion: v1\nkind: Secret\nmetadata: {name: written, " + local + "}\nstringData:\n  a: " + secret
             + "\n---\napiVersion: v1\nkind: ConfigMap\nmetadata: {name: between, " + local + "}\ndata: {a: b}\n"
             + machineConfig(
                 "a", "worker",
                 "{config: {ignition: {version: 3.4.0}, systemd: {units: [{name: a.service, contents: a}]}}}")},
        {"new/kustomization.yaml",
         "resources: [a.yaml]\nsecretGenerator:\n- name: generated\n  options: {" + local
             + "}\n  literals:\n  - a=" + secret
             + "\nreplacements:\n"
               "- source: {kind: Secret, name: written, fieldPath: stringData.a}\n"
               "  targets: [{select: {kind: ConfigMap}, fieldPaths: [data.a]}]\n"
               "- source: "
             + source
             + "\n  targets:\n  - select: {kind: MachineConfig}\n    options: {create: true}\n"
               "    fieldPaths: [metadata.labels.a, spec.config.systemd.units.0.contents]\n"}};
    const auto showsSecret = [&](const QByteArray &output) {
        return output.contains(planted) || output.contains(secret.toBase64());
    };
    QVERIFY(runSlipway(sandbox, "validate new").out.contains("is not a valid label value"));
    for (const char *words :
         {"validate new", "validate new -o sarif", "diff old new -o markdown", "diff old new -o json"})
        QVERIFY2(!showsSecret(allOutputOf(sandbox, words)), words);
    QVERIFY(showsSecret(runSlipway(sandbox, "diff old new -o markdown --reveal").out));
}

void LeaksTest::butaneNeverReadsBelowGit()
{
    for (const char *body :
         {"storage: {files: [{path: /etc/a, contents: {local: link}}]}", "storage: {trees: [{local: sub}]}"}) {
        const Sandbox sandbox{{"a.bu", butaneWith(body)}, {"sub/.git/config", planted}};
        sandbox.link("link", u"sub/.git/config"_s);
        const Run run = runSlipway(sandbox, "convert");
        QVERIFY(run.err.contains("[butane-local-file]") && !run.out.contains(planted));
    }
}

void LeaksTest::whatADumpHoldsIsNotReported()
{
    const Sandbox sandbox{{"dump/a.yaml",
                           workerFileConfig("50-a", "/etc/a", planted) + workerFileConfig("50-b", "/etc/b", planted)
                               + machineConfig("50-c", "worker", "{kernelArguments: [id="_ba + planted + "]}")},
                          {"old/a.yaml", {}},
                          {"new/slipway.yaml", "cluster: ../dump"},
                          {"new/a.yaml", workerFileConfig("60-a", "/etc/a", "mine")}};
    for (const char *words :
         {"diff old new", "diff old new -o json", "diff old new -o markdown", "diff old new -o html --cluster dump"})
        QVERIFY2(!allOutputOf(sandbox, words).contains(planted), words);
    QVERIFY(runSlipway(sandbox, "diff old new -o markdown --cluster dump").out.contains("\n+mine\n"));
}

void LeaksTest::whatADumpGivesToATemplateIsNotReported()
{
    const auto infrastructure = [](const QByteArray &spec) {
        return manifest("config.openshift.io/v1", "Infrastructure", "cluster", spec);
    };
    const Sandbox sandbox{
        {"dump/a.yaml",
         infrastructure("{}\nstatus: {platformStatus: {type: VSphere}}")
             + "---\n{apiVersion: v1, kind: ConfigMap, metadata: {name: a, namespace: openshift-config}, data: {b: "
             + planted + "}}\n"},
        {"old/a.yaml", {}},
        {"new/a.yaml", infrastructure("{cloudConfig: {name: a, key: b}}")}};
    const QByteArray report = allOutputOf(sandbox, "diff old new -o markdown --cluster dump");
    QVERIFY2(report.contains("cloud.conf") && !report.contains(planted), report.constData());
    // The platform is in the status, which the manifest leaves alone.
    QVERIFY(!report.contains("| removed |"));
}

void LeaksTest::everyPlaceCountsAsHoldingSecrets()
{
    for (const CredentialPlace &place : credentialPlaces()) {
        // Nothing marks the value of an arbitrary key.
        if (place.file != "values.yaml")
            QVERIFY2(holdsSecrets(place.text), place.text.constData());
    }
    QVERIFY(holdsSecrets(workerFileConfig("a", "/etc/environment", "https_proxy=me:word@proxy:80")));
    QVERIFY(!holdsSecrets(workerFileConfig("a", "/etc/motd", "Welcome")));
    QVERIFY(!holdsSecrets(manifest("v1", "Pod", "a",
                                   "\n  automountServiceAccountToken: false\n  pullSecret:\n    name: a\n"
                                   "  image: registry:5000/a@sha256:00\n  secret: {secretName: a}")));
}

const Registered<LeaksTest> leaksTest;

} // namespace slipway

#include "leakstest.moc"
