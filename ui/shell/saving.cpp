#include "shell/saving.h"

#include "host/disk.h"
#include "views/editor/versionsdialog.h"
#include "widgets/panecontents.h"
#include "widgets/prompts.h"

#include <QCoreApplication>
#include <QDir>

namespace slipway {
namespace {

struct Saving {
    Q_DECLARE_TR_FUNCTIONS(Saving)
};

} // namespace

void saveDocuments(QList<Document *> documents, Session &session, QWidget *parent, const std::function<void()> &done)
{
    if (documents.isEmpty()) {
        if (done)
            done();
        return;
    }
    Document *document = documents.first();
    document->followDisk();
    if (document->onDisk() == Document::OnDisk::Changed) {
        VersionsDialog::reconcile(document, parent, [=, &session] { saveDocuments(documents, session, parent, done); });
        return;
    }
    const bool hasNewText = document->isModified() || inspect(document->path()).type == EntryType::Missing;
    if (const auto saved = hasNewText && !document->isReadOnly() ? session.save(document) : Result<void>(); !saved) {
        const Question question{
            Saving::tr("%1 was not saved.").arg(fileNameOf(document->path())),
            Saving::tr("%1. The file is as it was, and your text is still here.").arg(saved.error()),
            Saving::tr("Save a Copy Elsewhere…"),
            {}};
        ask(parent, question, [=](Reply reply) {
            if (reply == Reply::Accept)
                saveCopy(document, parent);
        });
        return;
    }
    documents.removeFirst();
    saveDocuments(documents, session, parent, done);
}

void saveCopy(const Document *document, QWidget *parent)
{
    saveBytesAs(parent, Saving::tr("Save a Copy"), joinPath(QDir::homePath(), fileNameOf(document->path())),
                document->bytes());
}

void settleEdits(QList<Document *> documents, Session &session, QWidget *parent, const std::function<void()> &proceed)
{
    documents.removeIf([](const Document *document) { return !document->isModified(); });
    if (documents.isEmpty() || session.isScratch()) {
        proceed();
        return;
    }
    QStringList names;
    for (const Document *document : std::as_const(documents))
        names.append(fileNameOf(document->path()));
    const Question question{Saving::tr("Save your edits to %1?").arg(listed(names, 4)),
                            Saving::tr("Otherwise they are lost."), Saving::tr("Save"), Saving::tr("Discard"), false};
    ask(parent, question, [=, &session](Reply reply) {
        if (reply == Reply::Accept)
            saveDocuments(documents, session, parent, proceed);
        else if (reply == Reply::Discard)
            proceed();
    });
}

} // namespace slipway
