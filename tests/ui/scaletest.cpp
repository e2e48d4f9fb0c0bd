#include "ui/studio.h"

#include "shell/workbench.h"

#include <QAbstractButton>
#include <QScrollBar>
#include <QTextBlock>

namespace slipway {
namespace {

QByteArray numberedKeys(int count, const QByteArray &indent)
{
    QByteArray text;
    for (int number = 0; number < count; ++number)
        text += indent + "key" + QByteArray::number(number) + ": value\n";
    return text;
}

QByteArray longConfigMap()
{
    return "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: long}\ndata:\n" + numberedKeys(10'000, "  ");
}

Workbench *workbenchOf(Studio &studio)
{
    return studio.window().findChild<Workbench *>();
}

} // namespace

/// What keeps the studio quick with much input, tested by what it does and not by the clock.
class ScaleTest : public QObject
{
    Q_OBJECT

private slots:
    void aLongFileTakesNoKeyUntilItHasLoadedAndThenShowsThePlace();
    void onlyLinesNearTheViewAreHighlighted();
    void anOpenedQuoteRecoloursTheLinesBelow();
    void completionKnowsTheKindFarDownALongList();
    void aLongComparisonKeepsItsPlaceWhenTheTextChanges();
    void aFilePastTheSizeLimitIsRefused();
    void editsInManyTabsLeaveNoOldResultAlive();
    void aReplacedAnswerIsFreedOffTheGuiThread();
    void theLastOfManyFilesIsWatchedToo();
    void aLongProblemIsShownToItsEnd();
};

void ScaleTest::aLongFileTakesNoKeyUntilItHasLoadedAndThenShowsThePlace()
{
    const QByteArray text = longConfigMap() + "  key0: again\n";
    const Sandbox sandbox{{"a.yaml", featureGate("{}")}, {"long.yaml", text}};
    Studio studio(sandbox.path());
    workbenchOf(studio)->goTo({.file = sandbox.path("long.yaml"), .position = {10'005, 3}});
    QVERIFY(studio.banners().contains(u"still loading"));
    QVERIFY(studio.editor()->isReadOnly());
    QVERIFY(!studio.window().isWindowModified());
    studio.settle();
    QCOMPARE(studio.banners(), u""_s);
    QCOMPARE(studio.editor()->cursorPosition(), (Position{10'005, 3}));
    QVERIFY(studio.editor()->hoverTextAt(studio.editor()->textCursor().position()).contains(u"[yaml-"));
    QVERIFY(!studio.window().isWindowModified());

    studio.type(u"1"_s);
    studio.press(Qt::CTRL | Qt::Key_S);
    QCOMPARE(sandbox.read("long.yaml"), longConfigMap() + "  1key0: again\n");
}

void ScaleTest::onlyLinesNearTheViewAreHighlighted()
{
    const Sandbox sandbox{{"a.yaml", longConfigMap()}};
    Studio studio(sandbox.path());
    const auto isColoured = [&](int line) {
        return !studio.editor()->document()->findBlockByNumber(line - 1).layout()->formats().isEmpty();
    };
    QTRY_VERIFY(isColoured(5));
    QVERIFY(!isColoured(10'000));
    studio.editor()->setFocus();
    studio.press(Qt::CTRL | Qt::Key_End);
    QTRY_VERIFY(isColoured(10'000));
    QVERIFY(!isColoured(5000));
}

void ScaleTest::anOpenedQuoteRecoloursTheLinesBelow()
{
    const Sandbox sandbox{{"a.yaml", featureGate("{}") + "first: \nsecond: 2\n"}};
    Studio studio(sandbox.path());
    const auto formats = [&] { return studio.editor()->document()->lastBlock().previous().layout()->formats(); };
    QTRY_VERIFY(!formats().isEmpty());
    const auto asKey = formats();
    studio.moveAfter(u"first: "_s);
    studio.type(u"\""_s);
    QTRY_VERIFY(formats() != asKey);
    studio.press(Qt::Key_Backspace);
    QTRY_VERIFY(formats() == asKey);
}

void ScaleTest::completionKnowsTheKindFarDownALongList()
{
    const QByteArray text =
        "apiVersion: v1\nitems:\n- apiVersion: v1\n  kind: ConfigMap\n  metadata: {name: a}\n"
        "- apiVersion: config.openshift.io/v1\n  kind: FeatureGate\n  metadata:\n    name: cluster\n"
        "    labels:\n"
        + numberedKeys(1500, "      ") + "  spec:\n    featureSet: TechPrev\nkind: List\n";
    const Sandbox sandbox{{"a.yaml", text}};
    Studio studio(sandbox.path());
    studio.moveAfter(u"TechPrev"_s);
    studio.press(Qt::CTRL | Qt::Key_Space);
    studio.press(Qt::Key_Return);
    QVERIFY(studio.text().endsWith("featureSet: TechPreviewNoUpgrade\nkind: List\n"));
}

void ScaleTest::aLongComparisonKeepsItsPlaceWhenTheTextChanges()
{
    SideBySide sides;
    sides.show();
    const QString text = toText(numberedKeys(10'000, {}));
    const auto compareWith = [&](const QString &last) {
        sides.compare([=] { return Comparison{.key = u"same"_s, .texts = {text, text + last}}; });
        QTRY_VERIFY(!awaitsJobs(&sides));
    };
    compareWith(u"one\n"_s);
    QCOMPARE(sides.pane(1)->blockCount(), 5);
    QTest::keyClick(sides.pane(1), Qt::Key_Return);
    QTRY_VERIFY(!awaitsJobs(&sides));
    QCOMPARE(sides.pane(1)->blockCount(), 10'001);

    sides.pane(1)->verticalScrollBar()->setValue(9000);
    compareWith(u"two\n"_s);
    QCOMPARE(sides.pane(1)->document()->lastBlock().text(), u"two"_s);
    for (const int side : {0, 1})
        QCOMPARE(sides.pane(side)->verticalScrollBar()->value(), 9000);
}

void ScaleTest::aFilePastTheSizeLimitIsRefused()
{
    const Sandbox sandbox{{"a.yaml", featureGate("{}")}, {"huge.yaml", ""}};
    QVERIFY(QFile::resize(sandbox.path("huge.yaml"), (qint64{1} << 30) + 1));
    Studio studio(sandbox.path());
    studio.clickRow("Problems", u"0"_s);
    studio.press(Qt::Key_Return);
    QVERIFY(studio.button("Consequences")->toolTip().contains(u"larger than 1 GiB"));
    QCOMPARE(studio.window().session().documents().size(), 1);
}

void ScaleTest::editsInManyTabsLeaveNoOldResultAlive()
{
    const Sandbox sandbox;
    const QStringList names{u"a"_s, u"b"_s, u"c"_s, u"d"_s};
    for (const QString &name : names)
        sandbox.write(name + u".yaml"_s, customPool(name.toUtf8()) + "# \n");
    Studio studio(sandbox.path());
    QList<std::weak_ptr<const Cluster>> snapshots;
    for (const QString &name : names) {
        studio.clickRow("Files", sandbox.path(name + u".yaml"_s));
        studio.moveAfter(u"# "_s);
        for (const QString &digit : {u"1"_s, u"2"_s}) {
            studio.type(digit);
            snapshots.append(studio.results().latest->cluster);
        }
    }
    // The baseline was first reviewed with the help of the first, and the last is on screen.
    for (const auto &snapshot : snapshots.sliced(1, snapshots.size() - 2))
        QTRY_VERIFY(snapshot.expired());
}

void ScaleTest::aReplacedAnswerIsFreedOffTheGuiThread()
{
    const auto isFreedOnGuiThread = std::make_shared<std::atomic<int>>(-1);
    const auto watched = [isFreedOnGuiThread](const std::stop_token &) {
        return std::shared_ptr<void>(nullptr, [=](void *) { *isFreedOnGuiThread = QThread::isMainThread() ? 1 : 0; });
    };
    QObject context;
    LatestJob job;
    std::shared_ptr<void> shown;
    const auto show = [&](const std::shared_ptr<void> &answer) { shown = answer; };
    job.start(&context, watched, show);
    QTRY_VERIFY(!job.isRunning());
    QCOMPARE(isFreedOnGuiThread->load(), -1);
    job.start(&context, [](const std::stop_token &) { return std::shared_ptr<void>(); }, show);
    QTRY_COMPARE(isFreedOnGuiThread->load(), 0);
}

void ScaleTest::theLastOfManyFilesIsWatchedToo()
{
    const Sandbox sandbox;
    for (int number = 100; number < 350; ++number)
        sandbox.write(phrase(u"%1.yaml", number), "# nothing yet\n");
    Studio studio(sandbox.path());
    // Written in place, so that the folder's watch does not tell; and again, since its own comes a moment late.
    QVERIFY(QTest::qWaitFor(
        [&] {
            QFile last(sandbox.path("349.yaml"));
            if (last.open(QIODevice::ReadWrite))
                last.write(featureGate("{featureSet: OKD}"));
            last.close();
            QTest::qWait(400);
            return studio.results().shown->gates.featureSet == featureSets::okd;
        },
        30'000));
}

void ScaleTest::aLongProblemIsShownToItsEnd()
{
    const Sandbox sandbox{{"a.yaml", featureGate("{featureSet: TechPreviewNoUpgrade}")}};
    Studio studio(sandbox.path());
    studio.window().resize(900, 720);
    studio.settle();
    const auto *list = studio.find<OutlineView>("Problems");
    const QModelIndex first = list->indexOfKey(u"0"_s);
    const QRect room = list->visualRect(first);
    const QRect needed = list->fontMetrics().boundingRect(room, Qt::TextWordWrap, first.data().toString());
    QCOMPARE_GT(needed.height(), list->fontMetrics().height());
    QCOMPARE_GE(room.height(), needed.height());
}

const Registered<ScaleTest> scaleTest;

} // namespace slipway

#include "scaletest.moc"
