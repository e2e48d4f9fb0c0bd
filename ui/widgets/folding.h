#pragma once

#include <QTextBlock>

// Folding by indentation. The only state is which blocks are hidden, so a fold follows its text through edits.
namespace slipway {

int indentOf(const QString &line);

/// Whether the lines after this one belong to it: they are indented further, or are the items of its list.
bool startsFold(const QTextBlock &block);
bool isFolded(const QTextBlock &block);
/// The block itself if it can be folded, or else the nearest one that holds it. Invalid if there is none.
QTextBlock foldAround(const QTextBlock &block);

void fold(const QTextBlock &start);
/// Shows the hidden lines among these, and those that are hidden together with them.
void reveal(QTextBlock first, QTextBlock last);

} // namespace slipway
