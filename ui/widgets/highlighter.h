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

    /// Chooses the language by the file's path, then by how its text starts.
    void setFile(const QString &path, const QString &firstLine);
    void followPalette(const QPalette &palette);
    /// Call this when the font has changed.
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
    int m_generation = 0; ///< Formats from another generation are out of date.
    int m_exactBlocks = 0; ///< The number of blocks from the top that were highlighted without a gap.
    QList<QTextLayout::FormatRange> m_formats; ///< The formats of the block being highlighted.
    QList<QTextBlock> m_reformatted;
};

} // namespace slipway
