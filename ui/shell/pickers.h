#pragma once

#include "review/review.h"

class QMainWindow;

// The command palette, quick open, find in files, and go to line.
namespace slipway {

class CodeEditor;

/// Searches the enabled actions of the menus and of the visible buttons.
void showCommandPalette(QMainWindow *window);

/// Searches the workspace's files and objects. The text may end in ":LINE".
void showQuickOpen(QMainWindow *window, const ClusterPtr &cluster, const std::function<void(const Place &)> &open);

void showFindInFiles(QMainWindow *window, const ClusterPtr &cluster, const std::function<void(const Place &)> &open);

void showGoToLine(QMainWindow *window, int lineCount, const std::function<void(Position)> &go);

} // namespace slipway
