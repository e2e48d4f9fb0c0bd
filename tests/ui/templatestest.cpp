#include "assist/templatefit.h"
#include "support/fleet.h"
#include "ui/studio.h"
#include "upgrade/defaults.h"

#include <QLineEdit>

#include <algorithm>

namespace slipway {
namespace {

/// Adds the template as it stands, and saves. Gives the reason if it is refused.
QString addAndSave(const ManifestTemplate &manifest, const Sandbox &sandbox)
{
    const Result<FileEdit> edit = addFittingTemplate(manifest, sandbox.review());
    if (!edit)
        return edit.error();
    const QString name = edit->file.section(u'/', -1);
    sandbox.write(name, applied(sandbox.read(name), edit->edit));
    return {};
}

void addThroughForm(Studio &studio, const QString &title)
{
    studio.run(title);
    QVERIFY(QApplication::activeModalWidget());
    for (QLineEdit *field : QApplication::activeModalWidget()->findChildren<QLineEdit *>()) {
        if (field->text().isEmpty())
            QTest::keyClicks(field, field->placeholderText().section(u' ', -1));
        else
            field->setText(u"300"_s);
    }
    studio.click("Add");
}

} // namespace

class TemplatesTest : public QObject
{
    Q_OBJECT

private slots:
    void everyPairOfTemplatesWorksTogether_data();
    void everyPairOfTemplatesWorksTogether();
    void aKubeletConfigAndAProfileInstallInEitherOrder_data();
    void aKubeletConfigAndAProfileInstallInEitherOrder();
};

void TemplatesTest::everyPairOfTemplatesWorksTogether_data()
{
    QTest::addColumn<bool>("isHosted");
    QTest::newRow("standalone") << false;
    QTest::newRow("hosted") << true;
}

void TemplatesTest::everyPairOfTemplatesWorksTogether()
{
    QFETCH(bool, isHosted);
    QList<ManifestTemplate> templates = readTemplates(u":/templates"_s);
    const Topology other = isHosted ? Topology::Standalone : Topology::Hosted;
    // A hosted workspace starts with its one HostedCluster.
    templates.removeIf(
        [&](const ManifestTemplate &each) { return each.topology == other || each.stem == u"hostedcluster"; });
    QVERIFY(templates.size() > 8);
    for (qsizetype index = 0; index < templates.size(); ++index) {
        for (const ManifestTemplate &later : templates.sliced(index + 1)) {
            const Sandbox sandbox{{"base.yaml", isHosted ? hostedCluster() + nodePoolOfEdge("main") : QByteArray()}};
            QCOMPARE(addAndSave(later, sandbox), QString());
            QCOMPARE(addAndSave(templates.at(index), sandbox), QString());
            const Review both = review(sandbox.cluster(), {.findsDrift = !isHosted});
            const Findings findings = both.findings.list() + both.installFindings.list();
            const bool isShadowed = std::ranges::contains(findings, Rule::KubeletConfigShadowed, &Finding::rule);
            QVERIFY2(!hasErrors(findings) && !isShadowed,
                     qPrintable(phrase(u"%1 and %2: %3", templates.at(index).stem, later.stem, ruleIds(findings))));
        }
    }
}

void TemplatesTest::aKubeletConfigAndAProfileInstallInEitherOrder_data()
{
    QTest::addColumn<QStringList>("titles");
    QTest::addColumn<QString>("tunedPool");
    QTest::newRow("the profile first") << QStringList{u"PerformanceProfile"_s, u"KubeletConfig"_s} << u"worker"_s;
    QTest::newRow("the profile last") << QStringList{u"KubeletConfig"_s, u"PerformanceProfile"_s} << u"worker-tuning"_s;
}

void TemplatesTest::aKubeletConfigAndAProfileInstallInEitherOrder()
{
    QFETCH(QStringList, titles);
    QFETCH(QString, tunedPool);
    const Sandbox sandbox{{"a.yaml", featureGate("{}")}};
    Studio studio(sandbox.path());
    studio.click("For Install");
    for (const QString &title : std::as_const(titles))
        addThroughForm(studio, title);
    QVERIFY2(!hasErrors(studio.results().findings), qPrintable(ruleIds(studio.results().findings)));
    const Rendering &rendering = studio.results().shown->rendering;
    QCOMPARE(kubeletValueOf(rendering.workers(), u"maxPods"_s).toInteger(), 300);
    QVERIFY(rendering.pool(tunedPool));
    QCOMPARE(kubeletValueOf(*rendering.pool(tunedPool), u"reservedSystemCPUs"_s).toString(), u"0-1"_s);

    // A NodePool cannot escape a KubeletConfig for all workers, so there the profile is refused with a remedy.
    const Sandbox hosted{{"a.yaml", hostedCluster() + kubeletConfig("pods", "worker", "{maxPods: 300}")}};
    const QList<ManifestTemplate> templates = readTemplates(u":/templates"_s);
    const auto profile = std::ranges::find(templates, u"performanceprofile"_s, &ManifestTemplate::stem);
    QVERIFY(addAndSave(*profile, hosted).contains(u"they go into the profile"));
}

const Registered<TemplatesTest> templatesTest;

} // namespace slipway

#include "templatestest.moc"
