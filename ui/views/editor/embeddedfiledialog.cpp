#include "views/editor/embeddedfiledialog.h"

#include "ignition/dataurl.h"
#include "machineconfig/readable.h"
#include "widgets/codeeditor.h"
#include "widgets/parts.h"
#include "widgets/prompts.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QPushButton>

namespace slipway {
namespace {

/// Finds the file again in a later review, since the text may have moved meanwhile.
EditMaker replacing(const EmbeddedFile &file, const QByteArray &contents)
{
    return [file, contents](const Review &review) -> Result<FileEdit> {
        for (const EmbeddedFile &now : embeddedFilesIn(*review.cluster, file.object->file)) {
            if (now.object->name == file.object->name && now.path == file.path
                && now.resource.value() == file.resource.value())
                return editEmbeddedFile(*review.cluster, now, contents);
        }
        return failure(u"%1 has changed in the manifest since it was opened.", file.path);
    };
}

} // namespace

void EmbeddedFileDialog::openFor(const EmbeddedFile &file, View *view)
{
    const Result<QByteArray> contents = decodeResource(file.resource.value());
    if (!contents || contents->contains('\0')) {
        tell(view, tr("%1 cannot be opened as text.").arg(file.path),
             contents ? tr("It holds binary data.") : tr("It does not decode: %1.").arg(contents.error()));
        return;
    }
    const auto show = [=](Reply reply) {
        if (reply == Reply::Accept)
            (new EmbeddedFileDialog(file, *contents, view))->open();
    };
    if (isSecretPath(file.path))
        ask(view, {tr("Show %1?").arg(file.path), tr("A file of this name usually holds credentials."), tr("Show"), {}},
            show);
    else
        show(Reply::Accept);
}

EmbeddedFileDialog::EmbeddedFileDialog(const EmbeddedFile &file, const QByteArray &contents, View *view)
    : QDialog(view)
    , m_text(new TextBuffer)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(file.path);
    m_text->load(contents);
    const bool isEditable = file.object->origin == Object::Origin::Manifest || file.object->source;
    auto *editor = new CodeEditor(m_text, file.path, this);
    m_text->setParent(this);
    editor->setAccessibleName(file.path);
    editor->setReadOnly(!isEditable);

    const FileEncoding encoding = encodingOfResource(file.resource.value());
    const QString form = [&]() -> QString {
        if (encoding.isGzipped)
            return tr("gzip and base64");
        if (encoding.isBase64())
            return tr("base64");
        return tr("percent-encoding");
    }();
    auto *header = new HeaderBar(this);
    header->addTitle((isEditable ? tr("In %1. Edits go back as %2.") : tr("In %1, as %2. It is read-only here."))
                         .arg(file.object->title(), form));

    auto *buttons = new QDialogButtonBox(isEditable ? QDialogButtonBox::Cancel : QDialogButtonBox::Close, this);
    buttons->setContentsMargins(QMargins() + fontMetrics().height() / 2);
    if (isEditable) {
        QPushButton *apply = buttons->addButton(tr("Apply to Manifest"), QDialogButtonBox::AcceptRole);
        apply->setShortcut(QKeySequence::Save);
        apply->setEnabled(false);
        connect(m_text, &QTextDocument::modificationChanged, apply, &QWidget::setEnabled);
    }
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this, view, file] {
        emit view->editRequested(replacing(file, m_text->utf8()));
        accept();
    });

    auto *layout = tightLayout<QVBoxLayout>(this);
    layout->addWidget(header);
    layout->addWidget(editor);
    layout->addWidget(new Divider(Qt::Horizontal, this));
    layout->addWidget(buttons);
    resize(100 * editor->fontMetrics().averageCharWidth(), 34 * editor->fontMetrics().height());
    editor->setFocus();
}

void EmbeddedFileDialog::reject()
{
    if (!m_text->isModified()) {
        QDialog::reject();
        return;
    }
    ask(this,
        {tr("Drop your edits to %1?").arg(windowTitle()),
         tr("They are not in the manifest yet."),
         tr("Drop My Edits"),
         {}},
        [this](Reply reply) {
            if (reply == Reply::Accept)
                QDialog::reject();
        });
}

} // namespace slipway
