#pragma once

#include "session/session.h"

class QWidget;

// Saving with the questions that keep anything from being lost.
namespace slipway {

/// Saves one after another, and calls `done` only if all were saved. It asks before replacing another program's
/// change. A failure says why, and the text stays.
void saveDocuments(QList<Document *> documents, Session &session, QWidget *parent,
                   const std::function<void()> &done = {});

/// Calls `proceed` once the user has saved or given up the edits in these documents, if they have any.
void settleEdits(QList<Document *> documents, Session &session, QWidget *parent, const std::function<void()> &proceed);

} // namespace slipway
