#include "ui/studio.h"

#include "preview/preview.h"
#include "support/changes.h"
#include "widgets/markedview.h"
#include "widgets/parts.h"

#include <QTabBar>
#include <QTextBlock>

namespace slipway {
namespace {

QString markedTextIn(const Studio &studio)
{
    const auto *preview = studio.find<MarkedView>();
    QStringList lines;
    for (const int line : preview->markedLines())
        lines.append(preview->document()->findBlockByNumber(line - 1).text().trimmed());
    return lines.join(u'\n');
}

} // namespace

class PreviewTest : public QObject
{
    Q_OBJECT

private slots:
    void theCursorsFieldMarksWhatItCauses_data();
    void theCursorsFieldMarksWhatItCauses();
    void itFollowsTypingAndLeadsBack();
    void noPartShowsASecret();
};

void PreviewTest::theCursorsFieldMarksWhatItCauses_data()
{
    QTest::addColumn<QByteArray>("text");
    QTest::addColumn<QString>("cursor");
    QTest::addColumn<QString>("part");
    QTest::addColumn<QString>("marked");
    QTest::newRow("forced gate") << featureGate(
        "\n  featureSet: CustomNoUpgrade\n  customNoUpgrade:\n    enabled:\n    - Example\n    - Example2")
                                 << u"- Example2"_s << u"Gates"_s << u"Example2: on"_s;
    QTest::newRow("kubelet key") << kubeletConfig("a", "worker", "\n    maxPods: 300\n    podPidsLimit: 5000")
                                 << u"maxPods"_s << u"kubelet.conf"_s << u"maxPods: 300"_s;
    QTest::newRow("mirror") << manifest(
        "config.openshift.io/v1", "ImageDigestMirrorSet", "a",
        "\n  imageDigestMirrors:\n  - source: a.example/x\n    mirrors:\n    - b.example/y")
                            << u"- b.example/y"_s << u"registries.conf"_s << u"location = \"b.example/y\""_s;
    QTest::newRow("second document") << featureGate("{}") + workerFileConfig("50-a", "/etc/motd", "Welcome aboard")
                                     << u"source:"_s << u"motd"_s << u"Welcome aboard"_s;
    QTest::newRow("pod") << manifest("v1", "Pod", "a", "\n  containers:\n  - name: a\n    image: example/a:1")
                         << u"image:"_s << u"Pod"_s << u"image: example/a:1"_s;
    QTest::newRow("any object") << manifest("example.com/v1", "Widget", "a", "\n  size: 3\n  colour: red") << u"size"_s
                                << u"Widget/a"_s << u"size: 3"_s;
}

void PreviewTest::theCursorsFieldMarksWhatItCauses()
{
    QFETCH(QByteArray, text);
    QFETCH(QString, cursor);
    QFETCH(QString, part);
    QFETCH(QString, marked);
    const Sandbox sandbox{{"a.yaml", text}};
    Studio studio(sandbox.path());
    studio.click("Preview");
    studio.moveAfter(cursor);
    const auto *tabs = studio.find<QTabBar>("What it becomes");
    QCOMPARE(tabs->tabText(tabs->currentIndex()), part);
    QVERIFY2(markedTextIn(studio).endsWith(marked) && studio.find<MarkedView>()->markedLines().size() == 1,
             qPrintable(markedTextIn(studio)));
}

void PreviewTest::itFollowsTypingAndLeadsBack()
{
    const Sandbox sandbox{{"a.yaml", kubeletConfig("a", "worker", "\n    maxPods: 30")}, {"b.yaml", featureGate("{}")}};
    Studio studio(sandbox.path());
    studio.click("Preview");
    QVERIFY(studio.find<Headline>()->text().startsWith(u"Default has "));
    studio.clickRow("Files", sandbox.path("a.yaml"));
    studio.moveAfter(u"maxPods: 30"_s);
    studio.type(u"0"_s);
    QCOMPARE(markedTextIn(studio), u"maxPods: 300"_s);

    studio.press(Qt::CTRL | Qt::Key_Home);
    auto *preview = studio.find<MarkedView>();
    preview->moveCursor(QTextCursor::Start);
    QVERIFY(preview->find(u"maxPods"_s));
    preview->setFocus();
    studio.press(Qt::Key_Return);
    QVERIFY(studio.editor()->hasFocus() && studio.editor()->textCursor().block().text().contains(u"maxPods"));
}

void PreviewTest::noPartShowsASecret()
{
    const QByteArrayList texts{
        "apiVersion: v1\nkind: Secret\nmetadata: {name: a}\nstringData: {a: hunter2}\n",
        filesConfig("50-a", "worker", "{path: /etc/a, mode: 0600, contents: {source: 'data:,hunter2'}}"),
        manifest("config.openshift.io/v1", "Proxy", "cluster", "{httpProxy: 'http://ann:hunter2@proxy'}"),
        manifest("v1", "Pod", "a", "{containers: [{name: a, image: a, env: [{name: DB_PASSWORD, value: hunter2}]}]}")};
    for (const QByteArray &text : texts) {
        const Sandbox sandbox{{"a.yaml", text}};
        const Preview preview =
            previewAt(std::make_shared<const Review>(sandbox.review()), {sandbox.path("a.yaml"), {2, 1}});
        QVERIFY(!preview.parts.isEmpty());
        for (const PreviewPart &part : preview.parts)
            QVERIFY2(!part.text.contains(u"hunter2"), qPrintable(part.text));
    }
}

const Registered<PreviewTest> previewTest;

} // namespace slipway

#include "previewtest.moc"
