#include "widgets/findbarjobs.h"

#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>

#include <algorithm>

namespace slipway {
namespace {

// A slice ends with the line that passes one of these.
constexpr int charactersInSlice = 1 << 17;
constexpr int linesInSlice = 3000;
constexpr qsizetype replacementsInSlice = 500;

MatchRange matchIn(const QTextBlock &block, const QRegularExpressionMatch &found)
{
    return {block.position() + static_cast<int>(found.capturedStart()),
            block.position() + static_cast<int>(found.capturedEnd())};
}

} // namespace

TextSearch::TextSearch(QObject *parent)
    : QObject(parent)
{
    m_nextSlice.callOnTimeout(this, &TextSearch::searchSlice);
}

void TextSearch::start(const QTextDocument *document, const QRegularExpression &pattern)
{
    clear();
    m_document = document;
    m_pattern = pattern;
    m_work.begin(this);
    m_nextSlice.start();
    searchSlice();
}

void TextSearch::clear()
{
    m_nextSlice.stop();
    m_work.end();
    m_matches.clear();
    m_nextLine = 0;
}

void TextSearch::searchSlice()
{
    QTextBlock block = m_document ? m_document->findBlockByNumber(m_nextLine) : QTextBlock();
    for (int lines = 0, characters = 0; block.isValid() && lines < linesInSlice && characters < charactersInSlice;
         ++lines) {
        for (const QRegularExpressionMatch &found : m_pattern.globalMatch(block.text()))
            m_matches.append(matchIn(block, found));
        characters += block.length();
        block = block.next();
        ++m_nextLine;
    }
    if (block.isValid())
        return;
    m_nextSlice.stop();
    m_work.end();
    emit finished();
}

QString Replacement::textFor(const QRegularExpressionMatch &match) const
{
    if (!hasEscapes)
        return written;
    QString text;
    for (qsizetype index = 0; index < written.size(); ++index) {
        const bool isEscape = written[index] == u'\\' && index + 1 < written.size();
        const QChar character = written[isEscape ? ++index : index];
        if (isEscape && character.isDigit())
            text += match.captured(character.digitValue());
        else
            text += isEscape && character == u'n' ? QChar(u'\n') : character;
    }
    return text;
}

ReplaceAll::ReplaceAll(QTextDocument *document, QRegularExpression pattern, Replacement replacement, QObject *parent)
    : QObject(parent)
    , m_document(document)
    , m_pattern(std::move(pattern))
    , m_replacement(std::move(replacement))
{
    m_nextSlice.callOnTimeout(this, &ReplaceAll::replaceSlice);
}

void ReplaceAll::start()
{
    m_linesLeft = m_document->blockCount();
    m_undoSteps = m_document->availableUndoSteps();
    m_work.begin(this);
    m_nextSlice.start();
    replaceSlice();
}

void ReplaceAll::replaceSlice()
{
    if (!m_document || m_document->availableUndoSteps() != m_undoSteps) {
        finish();
        return;
    }
    // A line's replacements are worked out before it changes, since a pattern may look at the text around its match.
    QList<std::pair<MatchRange, QString>> changes;
    QTextBlock block = m_document->findBlockByNumber(m_linesLeft - 1);
    for (int lines = 0, characters = 0; block.isValid() && lines < linesInSlice && characters < charactersInSlice
         && changes.size() < replacementsInSlice;
         ++lines) {
        const qsizetype first = changes.size();
        for (const QRegularExpressionMatch &found : m_pattern.globalMatch(block.text()))
            changes.append({matchIn(block, found), m_replacement.textFor(found)});
        std::reverse(changes.begin() + first, changes.end());
        characters += block.length();
        block = block.previous();
        --m_linesLeft;
    }
    if (!changes.isEmpty()) {
        QTextCursor cursor(m_document);
        m_count == 0 ? cursor.beginEditBlock() : cursor.joinPreviousEditBlock();
        for (const auto &[match, text] : std::as_const(changes)) {
            cursor.setPosition(match.start);
            cursor.setPosition(match.end, QTextCursor::KeepAnchor);
            cursor.insertText(text);
        }
        cursor.endEditBlock();
        m_count += changes.size();
        m_undoSteps = m_document->availableUndoSteps();
    }
    if (m_linesLeft == 0)
        finish();
}

void ReplaceAll::finish()
{
    m_nextSlice.stop();
    m_work.end();
    emit finished(m_count, m_linesLeft == 0);
    deleteLater();
}

} // namespace slipway
