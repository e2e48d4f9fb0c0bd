#include "shell/saving.h"

#include "host/disk.h"
#include "widgets/prompts.h"

#include <QCoreApplication>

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
    Document *document = documents.takeFirst();
    const QString name = fileNameOf(document->path());
    const auto write = [=, &session](Reply reply) {
        if (reply != Reply::Accept)
            return;
        if (const auto saved = session.save(document))
            saveDocuments(documents, session, parent, done);
        else
            tell(parent, Saving::tr("%1 was not saved.").arg(name),
                 Saving::tr("%1. The file is as it was, and your text is still here.").arg(saved.error()));
    };
    if (document->hasChangedOnDisk())
        ask(parent,
            {Saving::tr("Another program has changed %1.").arg(name),
             Saving::tr("Saving replaces its version with yours."),
             Saving::tr("Replace It"),
             {}},
            write);
    else
        write(Reply::Accept);
}

void settleEdits(QList<Document *> documents, Session &session, QWidget *parent, const std::function<void()> &proceed)
{
    documents.removeIf([](const Document *document) { return !document->isModified(); });
    if (documents.isEmpty()) {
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
