#include "widgets/folding.h"

#include <algorithm>

namespace slipway {
namespace {

bool saysNothing(const QString &line)
{
    const QStringView text = QStringView(line).trimmed();
    return text.isEmpty() || text.startsWith(u'#');
}

bool isListItem(const QString &line)
{
    const QStringView text = QStringView(line).trimmed();
    return text == u"-" || text.startsWith(u"- ");
}

bool belongsTo(const QString &line, const QString &header)
{
    const int depth = indentOf(line) - indentOf(header);
    return depth > 0 || (depth == 0 && isListItem(line) && !isListItem(header) && header.contains(u':'));
}

/// The gutter asks at every repaint, so a very long run of comments counts as the end of the text.
QTextBlock nextWithContent(QTextBlock block)
{
    constexpr int mostToSkip = 1000;
    for (int skipped = 0; skipped < mostToSkip; ++skipped) {
        block = block.next();
        if (!block.isValid() || !saysNothing(block.text()))
            return block;
    }
    return {};
}

QTextBlock lastOfFold(const QTextBlock &start)
{
    const QString header = start.text();
    QTextBlock last = start;
    for (QTextBlock next = nextWithContent(start); next.isValid() && belongsTo(next.text(), header);
         next = nextWithContent(next))
        last = next;
    return last;
}

void setShown(const QTextBlock &first, const QTextBlock &last, bool isShown)
{
    bool hasChanged = false;
    for (QTextBlock block = first; block.isValid() && block != last.next(); block = block.next()) {
        hasChanged = hasChanged || block.isVisible() != isShown;
        block.setVisible(isShown);
    }
    // The layout counts lines again only when a change spans several blocks.
    const int from = first.previous().isValid() ? first.previous().position() : 0;
    if (hasChanged)
        const_cast<QTextDocument *>(first.document())->markContentsDirty(from, last.position() + last.length() - from);
}

} // namespace

int indentOf(const QString &line)
{
    return static_cast<int>(std::ranges::find_if(line, [](QChar c) { return c != u' '; }) - line.begin());
}

bool startsFold(const QTextBlock &block)
{
    if (saysNothing(block.text()) || block.text().startsWith(u"---"))
        return false;
    const QTextBlock next = nextWithContent(block);
    return next.isValid() && belongsTo(next.text(), block.text());
}

bool isFolded(const QTextBlock &block)
{
    return block.isVisible() && block.next().isValid() && !block.next().isVisible();
}

QTextBlock foldAround(const QTextBlock &block)
{
    if (startsFold(block) && !isFolded(block))
        return block;
    const QString line = (saysNothing(block.text()) ? nextWithContent(block) : block).text();
    QTextBlock header = block.previous();
    while (header.isValid() && (saysNothing(header.text()) || !belongsTo(line, header.text())))
        header = header.previous();
    return header.isValid() && lastOfFold(header).position() >= block.position() ? header : QTextBlock();
}

void fold(const QTextBlock &start)
{
    if (startsFold(start))
        setShown(start.next(), lastOfFold(start), false);
}

void reveal(QTextBlock first, QTextBlock last)
{
    while (!first.isVisible() && first.previous().isValid() && !first.previous().isVisible())
        first = first.previous();
    while (!last.isVisible() && last.next().isValid() && !last.next().isVisible())
        last = last.next();
    setShown(first, last, true);
}

} // namespace slipway
