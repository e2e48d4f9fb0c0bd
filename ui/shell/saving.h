#pragma once

#include "session/session.h"

class QWidget;

// Saving with the questions that keep anything from being lost.
namespace slipway {

/// Saves one after another, and calls `done` only if all were saved. A file that another program has changed is
/// offered side by side first. A failure says why, and the text stays.
void saveDocuments(QList<Document *> documents, Session &session, QWidget *parent,
                   const std::function<void()> &done = {});

/// Writes the text to a file of the user's choice. The document stays as it is.
void saveCopy(const Document *document, QWidget *parent);

/// Calls `proceed` once the user has saved or given up the edits in these documents, if they have any.
void settleEdits(QList<Document *> documents, Session &session, QWidget *parent, const std::function<void()> &proceed);

} // namespace slipway
