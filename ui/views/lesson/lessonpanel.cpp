#include "views/lesson/lessonpanel.h"

#include "host/disk.h"
#include "widgets/parts.h"

#include <QAction>
#include <QBoxLayout>
#include <QPushButton>
#include <QTextBlock>
#include <QTextBrowser>

#include <algorithm>

namespace slipway {
namespace {

/// A lesson is untrusted, so it can show only text: no HTML, no pictures from the disk, no links to follow.
class LessonText : public QTextBrowser
{
public:
    explicit LessonText(QWidget *parent)
        : QTextBrowser(parent)
    {
        setAccessibleName(LessonPanel::tr("Lesson step"));
        setOpenLinks(false);
        setFrameShape(NoFrame);
        setTabChangesFocus(true);
        document()->setDocumentMargin(fontMetrics().height() * 2.0 / 3);
    }

    QVariant loadResource(int, const QUrl &) override { return QImage(1, 1, QImage::Format_Alpha8); }
};

/// Qt sets Markdown tightly, and its code in a size of its own.
void showMarkdown(QTextBrowser &browser, const QString &markdown)
{
    QTextDocument &document = *browser.document();
    document.setMarkdown(markdown, {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        format.setLineHeight(115, QTextBlockFormat::ProportionalHeight);
        format.setNonBreakableLines(false);
        cursor.setBlockFormat(format);
        for (const QTextLayout::FormatRange &range : block.textFormats()) {
            if (!range.format.fontFixedPitch() && !format.hasProperty(QTextFormat::BlockCodeFence))
                continue;
            QTextCharFormat code = range.format;
            code.clearProperty(QTextFormat::FontPointSize);
            code.setFontFamilies(codeFont().families());
            cursor.setPosition(block.position() + range.start);
            cursor.setPosition(block.position() + range.start + range.length, QTextCursor::KeepAnchor);
            cursor.setCharFormat(code);
        }
    }
}

} // namespace

LessonPanel::LessonPanel(QWidget *parent)
    : View(parent)
    , m_body(new QBoxLayout(QBoxLayout::TopToBottom))
    , m_text(new LessonText(this))
    , m_outcomes(new QWidget(this))
    , m_back(new QPushButton(tr("Back"), this))
    , m_showMe(new QPushButton(tr("Show Me"), this))
    , m_skip(new QPushButton(tr("Skip"), this))
    , m_next(new QPushButton(this))
{
    auto *bar = new HeaderBar(this);
    m_title = bar->addTitle({});
    auto *end = new QAction(themedIcon(u"close"), tr("End the Lesson"), this);
    bar->addButton(end);
    m_showMe->setToolTip(tr("Make this step's edit. You can undo it."));
    m_skip->setToolTip(tr("Make this step's edit, and go on."));
    m_back->setShortcut(Qt::ALT | Qt::Key_Left);
    tightLayout<QVBoxLayout>(m_outcomes);

    const int gap = fontMetrics().height() / 2;
    auto *buttons = new QHBoxLayout;
    buttons->setContentsMargins(gap, gap, gap, gap);
    buttons->setSpacing(gap);
    buttons->addWidget(m_back);
    buttons->addWidget(m_showMe);
    buttons->addWidget(m_skip);
    buttons->addWidget(m_next);
    auto *controls = new QVBoxLayout;
    controls->addStretch();
    controls->addWidget(m_outcomes);
    controls->addLayout(buttons);
    m_body->addWidget(m_text, 3);
    m_body->addLayout(controls);
    auto *layout = tightLayout<QVBoxLayout>(this);
    layout->addWidget(bar);
    layout->addLayout(m_body, 1);
    setFocusProxy(m_text);

    connect(end, &QAction::triggered, this, &LessonPanel::endRequested);
    connect(m_back, &QPushButton::clicked, this, [this] { goToStep(m_step - 1); });
    connect(m_showMe, &QPushButton::clicked, this, &LessonPanel::showMe);
    connect(m_skip, &QPushButton::clicked, this, &LessonPanel::skip);
    connect(m_next, &QPushButton::clicked, this, &LessonPanel::goOn);
}

void LessonPanel::setOrientation(Qt::Orientation orientation)
{
    const bool isStrip = orientation == Qt::Horizontal;
    m_body->setDirection(isStrip ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_body->setStretch(1, isStrip ? 2 : 0);
    if (!m_lesson.steps.isEmpty())
        showText();
}

/// A strip has no height to spare for the lesson's own title.
void LessonPanel::showText()
{
    const bool opens = m_step == 0 && m_body->direction() == QBoxLayout::TopToBottom;
    const QString opening = opens ? phrase(u"## %1\n\n%2\n\n", m_lesson.title, m_lesson.summary) : QString();
    showMarkdown(*m_text, phrase(u"%1### %2\n\n%3", opening, step().title, step().text));
}

void LessonPanel::begin(const Lesson &lesson)
{
    m_lesson = lesson;
    m_furthest = 0;
    m_results = {};
    goToStep(0);
}

void LessonPanel::goToStep(qsizetype index)
{
    m_step = index;
    m_furthest = std::max(m_furthest, index);
    m_title->setFullText(tr("Step %1 of %2").arg(index + 1).arg(m_lesson.steps.size()));
    m_title->setNote(m_lesson.title);
    showText();
    m_back->setEnabled(index > 0);
    m_next->setText(index + 1 < m_lesson.steps.size() ? tr("Next") : tr("Finish"));
    m_next->setShortcut(Qt::ALT | Qt::Key_Right);
    m_next->setEnabled(false);
    m_showMe->setEnabled(false);
    m_skip->setEnabled(false);
    m_needsStage = true;
    if (m_results.shown)
        present(m_results);
}

void LessonPanel::present(const Results &results)
{
    m_results = results;
    if (std::exchange(m_needsStage, false))
        setStage();
    m_job.start(
        this,
        [checks = step().checks, results](const std::stop_token &) {
            return runChecks(checks, *results.latest, *results.baseline);
        },
        [this](const QList<CheckOutcome> &outcomes) { showOutcomes(outcomes); });
}

void LessonPanel::setStage()
{
    const Cluster &cluster = *m_results.latest->cluster;
    emit viewRequested(step().view, step().subject);
    if (step().isAboutBootstrap() || m_results.options.bootstrapIgnoresGates)
        emit optionsRequested({Purpose::Install, step().ignoresGatesAtBootstrap()});
    if (const QString file = joinPath(cluster.sources->topFolder(), step().file);
        cluster.sources->parsed.contains(file))
        emit fileRequested({.file = file});
    setFocus();
}

void LessonPanel::showOutcomes(const QList<CheckOutcome> &outcomes)
{
    qDeleteAll(m_outcomes->findChildren<Banner *>());
    for (const CheckOutcome &outcome : outcomes) {
        auto *banner = new Banner(m_outcomes);
        m_outcomes->layout()->addWidget(banner);
        banner->say(outcome.isMet() ? Tone::Good : Tone::Accent, outcome.describe());
    }
    const bool isMet = std::ranges::all_of(outcomes, &CheckOutcome::isMet);
    const bool followsShowMe = m_showMe->hasFocus() && isMet;
    m_next->setEnabled(isMet || m_step < m_furthest);
    if (followsShowMe)
        m_next->setFocus();
    m_showMe->setEnabled(!step().edits.isEmpty() && !isMet);
    m_skip->setEnabled(!m_next->isEnabled());
}

void LessonPanel::showMe()
{
    for (const LessonEdit &edit : step().edits)
        emit editRequested([edit](const Review &review) { return editFor(edit, *review.cluster); });
}

/// Later steps build on this one's edit, so it is made all the same.
void LessonPanel::skip()
{
    if (m_showMe->isEnabled())
        showMe();
    goOn();
}

void LessonPanel::goOn()
{
    if (m_step + 1 < m_lesson.steps.size()) {
        goToStep(m_step + 1);
        return;
    }
    emit finished(m_lesson.folder);
    emit endRequested();
}

} // namespace slipway
