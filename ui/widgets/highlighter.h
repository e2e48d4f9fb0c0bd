#pragma once

#include <QPalette>
#include <QTextBlock>
#include <QTextLayout>

#include <KSyntaxHighlighting/AbstractHighlighter>
#include <KSyntaxHighlighting/State>

namespace slipway {

class TextBuffer;

/// KSyntaxHighlighting for the lines in view, so that a text's length does not matter. It also makes room for the
/// labels of folded runs.
class Highlighter : public QObject, public KSyntaxHighlighting::AbstractHighlighter
{
    Q_OBJECT
    Q_INTERFACES(KSyntaxHighlighting::AbstractHighlighter)

public:
    explicit Highlighter(TextBuffer *buffer);

    /// Goes by the file's path, then by how its text starts.
    void setFile(const QString &path, const QString &firstLine);
    void followPalette(const QPalette &palette);
    /// For when the font has changed.
    void forgetFormats();
    /// Brings the formats of these blocks up to date. They come in order.
    void highlight(const QList<QTextBlock> &inView);

private:
    using State = KSyntaxHighlighting::State;

    void applyFormat(int offset, int length, const KSyntaxHighlighting::Format &format) override;
    State formatBlock(const QTextBlock &block, const State &before);
    void makeRoomForLabels(const QString &text);

    TextBuffer *m_buffer;
    QColor m_commentColor;
    int m_generation = 0; ///< Formats of another are out of date.
    int m_exactBlocks = 0; ///< So many from the top were highlighted one after the other.
    QList<QTextLayout::FormatRange> m_formats; ///< Of the block in hand.
    QList<QTextBlock> m_reformatted;
};

} // namespace slipway
