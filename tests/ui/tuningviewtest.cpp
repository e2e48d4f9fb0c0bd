#include "ui/studio.h"
#include "views/machines/cpumap.h"

#include <QComboBox>

namespace slipway {
namespace {

constexpr QLatin1StringView tunedPoolTree("What the nodes get");

/// The isolated CPUs are in line 7, and the huge pages in line 11.
QByteArray profileWithCpus(const QByteArray &isolated)
{
    return "apiVersion: performance.openshift.io/v2\nkind: PerformanceProfile\nmetadata: {name: fast}\nspec:\n"
           "  cpu:\n    reserved: 0-1\n    isolated: "
        + isolated
        + "\n  hugepages:\n    defaultHugepagesSize: 1G\n    pages:\n    - {size: 1G, count: 16, node: 0}\n"
          "  nodeSelector: {node-role.kubernetes.io/worker: ''}\n";
}

QRgb colorInCpu(CpuMap &map, int cpu)
{
    const QRect area = map.cpuArea(cpu);
    const QImage picture = map.grab().toImage();
    return picture.pixel(QPoint(area.left() + 5, area.bottom() - 6) * picture.devicePixelRatio());
}

} // namespace

class TuningViewTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanup() { applyTheme(Theme::System); }
    void overlapsAndGapsAreSaidInWordsAndFollowTheText();
    void keysAndClicksLeadToTheFields();
    void eachUseHasItsOwnColourInLightAndDark();
    void choosingAProcessorChangesTheArgumentsAndIsOneUndoStep();
    void aKernelArgumentLeadsToItsField();
};

void TuningViewTest::overlapsAndGapsAreSaidInWordsAndFollowTheText()
{
    const Sandbox sandbox{{"a.yaml", profileWithCpus("1-3,6-7")}};
    Studio studio(sandbox.path());
    studio.press(Qt::CTRL | Qt::Key_3);
    const auto *map = studio.find<CpuMap>();
    QCOMPARE(map->describeCpu(1), u"CPU 1: Reserved and Isolated"_s);
    QCOMPARE(map->describeCpu(4), u"CPU 4: in no set"_s);
    QVERIFY(
        map->accessibleDescription().contains(u"In several sets: 1. In no set: 4-5 (2 CPUs). 16 × 1G on NUMA node 0"));
    QCOMPARE(studio.find<OutlineView>(tunedPoolTree)->currentRow().cells.at(1).text, u"overlap"_s);

    studio.moveAfter(u"isolated: 1"_s);
    studio.press(Qt::Key_Backspace);
    studio.type(u"4-5,2"_s);
    QVERIFY(!studio.find<CpuMap>()->accessibleDescription().contains(u"In "));
}

void TuningViewTest::keysAndClicksLeadToTheFields()
{
    const Sandbox sandbox{{"a.yaml", profileWithCpus("2-7")}};
    Studio studio(sandbox.path());
    studio.press(Qt::CTRL | Qt::Key_3);
    auto *map = studio.find<CpuMap>();
    map->setFocus();
    studio.press(Qt::Key_Right);
    studio.press(Qt::Key_Right);
    studio.press(Qt::Key_Return);
    QCOMPARE(studio.editor()->cursorPosition().line, 7);
    for (const auto &[area, line] : {std::pair(map->hugePagesArea(0), 11), std::pair(map->cpuArea(0), 6)}) {
        QTest::mouseClick(map, Qt::LeftButton, {}, area.center());
        studio.settle();
        QCOMPARE(studio.editor()->cursorPosition().line, line);
    }
}

void TuningViewTest::eachUseHasItsOwnColourInLightAndDark()
{
    const Sandbox sandbox{{"a.yaml", profileWithCpus("4-7\n    offlined: '8'\n    shared: '9'")}};
    Studio studio(sandbox.path());
    studio.press(Qt::CTRL | Qt::Key_3);
    QSet<QRgb> colors;
    for (const Theme theme : {Theme::Light, Theme::Dark}) {
        applyTheme(theme);
        studio.settle();
        for (const int cpu : {1, 2, 4, 8, 9})
            colors.insert(colorInCpu(*studio.find<CpuMap>(), cpu));
    }
    QCOMPARE(colors.size(), 10);
}

void TuningViewTest::choosingAProcessorChangesTheArgumentsAndIsOneUndoStep()
{
    const Sandbox sandbox{{"a.yaml", profileWithCpus("2-7")}, {"slipway.yaml", "format: 1\n"}};
    Studio studio(sandbox.path());
    const auto arguments = [&] {
        return studio.results().shown->rendering.workers().spec["kernelArguments"].toStrings();
    };
    studio.press(Qt::CTRL | Qt::Key_3);
    QCOMPARE(studio.find<QComboBox>("Processor")->currentText(), u"Intel from Ice Lake on (assumed)"_s);
    studio.choose("Processor", u"AMD"_s);
    QCOMPARE(studio.text(), "format: 1\nprocessor: amd\n");
    QVERIFY(arguments().contains(u"amd_pstate=guided"));

    studio.press(Qt::CTRL | Qt::Key_Z);
    QVERIFY(arguments().contains(u"intel_pstate=active"));
}

void TuningViewTest::aKernelArgumentLeadsToItsField()
{
    const Sandbox sandbox{{"a.yaml", profileWithCpus("2-7")}};
    Studio studio(sandbox.path());
    studio.press(Qt::CTRL | Qt::Key_3);
    studio.clickRow(tunedPoolTree, u"argument 4"_s);
    QCOMPARE(studio.find<OutlineView>(tunedPoolTree)->currentRow().cells.first().text, u"rcu_nocbs=2-7"_s);
    studio.press(Qt::Key_Return);
    QCOMPARE(studio.editor()->cursorPosition().line, 7);
}

const Registered<TuningViewTest> tuningViewTest;

} // namespace slipway

#include "tuningviewtest.moc"
