#include "document/reader.h"
#include "kubechecks/cron.h"
#include "schema/kubeverdict.h"
#include "support/sandbox.h"

namespace slipway {
namespace {

Object kubeObjectOf(const QByteArray &yaml)
{
    return {parseFirstDocument(yaml), u"object.yaml"_s};
}

QStringList faultyKubeFields(const Findings &findings)
{
    QStringList fields;
    for (const Finding &finding : findings)
        fields.append(finding.place.field);
    return fields;
}

} // namespace

class KubeChecksTest : public QObject
{
    Q_OBJECT

private slots:
    void aScheduleNamesItsValues_data();
    void aScheduleNamesItsValues();
    void aBadScheduleSaysWhatIsWrong_data();
    void aBadScheduleSaysWhatIsWrong();
    void aValueOfTheWrongTypeIsLeftToDecoding_data();
    void aValueOfTheWrongTypeIsLeftToDecoding();
    void defaultsAreFilledIn_data();
    void defaultsAreFilledIn();
    void anUpdateCannotChangeAFixedField();
    void onlyTheFirstFaultsOfAnObjectAreListed();
};

void KubeChecksTest::aScheduleNamesItsValues_data()
{
    QTest::addColumn<QString>("listed");
    QTest::newRow("*/20 22-23 1 jan,JUL mon-wed") << u"0,20,40 22,23 1 1,7 1,2,3"_s;
    QTest::newRow("50/4 1-9/4 1 12 ?") << u"50,54,58 1,5,9 1 12 0,1,2,3,4,5,6"_s;
    QTest::newRow("@weekly") << u"0 0 1-31 1-12 0"_s;
}

void KubeChecksTest::aScheduleNamesItsValues()
{
    QFETCH(QString, listed);
    const auto schedule = parseCronSchedule(toText(QTest::currentDataTag()));
    QVERIFY(schedule);
    QVERIFY(schedule == parseCronSchedule(listed));
    QVERIFY(schedule->fields.front().count() < 4);
}

void KubeChecksTest::aBadScheduleSaysWhatIsWrong_data()
{
    QTest::addColumn<QString>("reason");
    QTest::newRow("0 0 3 * * *") << u"6 fields"_s;
    QTest::newRow("0 3 * * 7") << u"weekday goes from 0 to 6"_s;
    QTest::newRow("0 3 L * *") << u"day of the month"_s;
    QTest::newRow("0 22-2 * * *") << u"from 22 down to 2"_s;
    QTest::newRow("*/0 * * * *") << u"step of the minute"_s;
    QTest::newRow("99999999999999999999 * * * *") << u"minute goes from 0 to 59"_s;
    QTest::newRow("@reboot") << u"@daily"_s;
    QTest::newRow("@every 1d") << u"duration"_s;
}

void KubeChecksTest::aBadScheduleSaysWhatIsWrong()
{
    QFETCH(QString, reason);
    const auto schedule = parseCronSchedule(toText(QTest::currentDataTag()));
    QVERIFY(!schedule);
    QVERIFY2(schedule.error().contains(reason), qPrintable(schedule.error()));
}

void KubeChecksTest::aValueOfTheWrongTypeIsLeftToDecoding_data()
{
    QTest::addColumn<QByteArray>("yaml");
    QTest::newRow("spec") << "{apiVersion: apps/v1, kind: Deployment, spec: none}"_ba;
    QTest::newRow("ports") << "{apiVersion: v1, kind: Service, spec: {type: 1, ports: [80]}}"_ba;
    QTest::newRow("verbs")
        << "{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, rules: [{verbs: get, apiGroups: 0, resources: x}]}"_ba;
    QTest::newRow("container") << R"(
apiVersion: v1
kind: Pod
spec:
  volumes: data
  containers:
    - {name: 1, image: false, ports: [{containerPort: "80"}], livenessProbe: yes, volumeMounts: [{name: data, mountPath: /d}]}
)"_ba;
}

void KubeChecksTest::aValueOfTheWrongTypeIsLeftToDecoding()
{
    QFETCH(QByteArray, yaml);
    QCOMPARE(faultyKubeFields(judgeKubeObject(kubeObjectOf(yaml), nullptr, {})), QStringList());
}

void KubeChecksTest::defaultsAreFilledIn_data()
{
    QTest::addColumn<QByteArray>("written");
    QTest::addColumn<QByteArray>("stored");
    QTest::newRow("Service") << "{apiVersion: v1, kind: Service, spec: {type: NodePort, ports: [{port: 80}]}}"_ba
                             << R"(
apiVersion: v1
kind: Service
spec:
  type: NodePort
  ports: [{port: 80, targetPort: 80, protocol: TCP}]
  sessionAffinity: None
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
)"_ba;
    QTest::newRow("Secret") << "{apiVersion: v1, kind: Secret, data: {a: eA==, b: eA==}, stringData: {b: hi}}"_ba
                            << "{apiVersion: v1, kind: Secret, type: Opaque, data: {a: eA==, b: aGk=}}"_ba;
    QTest::newRow("LimitRange")
        << "{apiVersion: v1, kind: LimitRange, spec: {limits: [{type: Container, max: {cpu: 0.5}}]}}"_ba << R"(
apiVersion: v1
kind: LimitRange
spec: {limits: [{type: Container, max: {cpu: 500m}, default: {cpu: 500m}, defaultRequest: {cpu: 500m}}]}
)"_ba;
}

void KubeChecksTest::defaultsAreFilledIn()
{
    QFETCH(QByteArray, written);
    QFETCH(QByteArray, stored);
    const Object object = kubeObjectOf(written);
    QVERIFY(withKubeDefaults(object, object.value) == parseFirstDocument(stored));
}

void KubeChecksTest::anUpdateCannotChangeAFixedField()
{
    const Object old = kubeObjectOf("{apiVersion: v1, kind: Secret}");
    QCOMPARE(ruleIds(judgeKubeObject(kubeObjectOf("{apiVersion: v1, kind: Secret, type: Opaque}"), &old, {})), u""_s);
    QCOMPARE(ruleIds(judgeKubeObject(kubeObjectOf("{apiVersion: v1, kind: Secret, type: a.b/c}"), &old, {})),
             u"schema-immutable"_s);
}

void KubeChecksTest::onlyTheFirstFaultsOfAnObjectAreListed()
{
    const QByteArray rules = "{apiGroups: [apps], resources: [deployments]},"_ba.repeated(5000);
    const Object role = kubeObjectOf("{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, rules: [" + rules + "]}");
    const QStringList fields = faultyKubeFields(judgeKubeObject(role, nullptr, {}));
    QCOMPARE(fields.size(), 100);
    QCOMPARE(fields.first(), u"rules[0].verbs"_s);
}

const Registered<KubeChecksTest> kubeChecksTest;

} // namespace slipway

#include "kubecheckstest.moc"
