#pragma once

#include <QPalette>

#include <KSyntaxHighlighting/SyntaxHighlighter>

namespace slipway {

/// KSyntaxHighlighting for one document, which also makes room for the labels of a TextBuffer's folded runs.
class Highlighter : public KSyntaxHighlighting::SyntaxHighlighter
{
    Q_OBJECT

public:
    explicit Highlighter(QTextDocument *document);

    /// Goes by the file's path, then by how its text starts.
    void setFile(const QString &path, const QString &firstLine);
    void followPalette(const QPalette &palette);

protected:
    void applyFormat(int offset, int length, const KSyntaxHighlighting::Format &format) override;
    void highlightBlock(const QString &text) override;

private:
    QColor m_commentColor;
};

} // namespace slipway
