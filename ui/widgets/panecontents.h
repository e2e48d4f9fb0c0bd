#pragma once

#include <QString>

class QMenu;
class QWidget;

// Copies or saves what a pane shows: a text whole, a list as tab-separated rows, and anything else as a picture.
namespace slipway {

void copyPane(QWidget *pane);
/// Asks for a file name, and saves the pane there.
void savePane(QWidget *pane);
void savePicture(QWidget *widget, const QString &suggestedName);
/// Asks for the file, and says why if it cannot be written. A text with credentials is for its owner alone.
void saveBytesAs(QWidget *parent, const QString &title, const QString &suggestedPath, const QByteArray &bytes);

/// The selected text, or a list's current row.
void copySelection(QWidget *pane);

/// Adds copying and saving to a pane's context menu.
void addPaneActions(QMenu *menu, QWidget *pane);

} // namespace slipway
