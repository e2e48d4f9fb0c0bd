#include "shell/manualwindow.h"

#include "finding/phrase.h"
#include "widgets/parts.h"

#include <QAction>
#include <QBoxLayout>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>

namespace slipway {
namespace {

/// The pictures of the window are left out, since the reader has the window.
class ManualText : public QTextBrowser
{
public:
    using QTextBrowser::QTextBrowser;

    QVariant loadResource(int type, const QUrl &name) override
    {
        if (type != QTextDocument::ImageResource)
            return QTextBrowser::loadResource(type, name);
        QImage nothing(1, 1, QImage::Format_Alpha8);
        nothing.fill(0);
        return nothing;
    }
};

/// As GitHub makes it, since the manual's links must work there too.
QString anchorOf(const QString &heading)
{
    static const QRegularExpression punctuation(uR"([^\w -])"_s);
    return heading.toLower().remove(punctuation).replace(u' ', u'-');
}

/// Qt gives Markdown's headings no anchors.
void scrollToHeading(QTextBrowser &browser, const QString &anchor)
{
    for (QTextBlock block = browser.document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && anchorOf(block.text()) == anchor) {
            browser.moveCursor(QTextCursor::End);
            browser.setTextCursor(QTextCursor(block));
            return;
        }
    }
}

} // namespace

ManualWindow::ManualWindow(QWidget *parent)
    : QDialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Manual"));
    auto *text = new ManualText(this);
    text->setAccessibleName(tr("Manual"));
    text->setFrameShape(QFrame::NoFrame);
    text->setOpenExternalLinks(true);
    text->document()->setDocumentMargin(fontMetrics().height());
    auto *back = new QAction(themedIcon(u"left"), tr("Back"), this);
    back->setShortcut(QKeySequence::Back);
    back->setEnabled(false);
    auto *contents = new QAction(themedIcon(u"list"), tr("Contents"), this);
    auto *bar = new HeaderBar(this);
    bar->addButton(back, Qt::ToolButtonTextBesideIcon);
    bar->addButton(contents, Qt::ToolButtonTextBesideIcon);
    bar->addTitle({});
    auto *layout = tightLayout<QVBoxLayout>(this);
    layout->addWidget(bar);
    layout->addWidget(text);
    resize(120 * fontMetrics().averageCharWidth(), 42 * fontMetrics().height());

    connect(back, &QAction::triggered, text, &QTextBrowser::backward);
    connect(contents, &QAction::triggered, text, &QTextBrowser::home);
    connect(text, &QTextBrowser::backwardAvailable, back, &QAction::setEnabled);
    connect(text, &QTextBrowser::sourceChanged, text,
            [text](const QUrl &url) { scrollToHeading(*text, url.fragment()); });
    text->setSource(QUrl(u"qrc:/manual/README.md"_s));
    text->setFocus();
}

} // namespace slipway
