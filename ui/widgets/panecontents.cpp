#include "widgets/panecontents.h"

#include "host/disk.h"
#include "host/writing.h"
#include "secrets/masking.h"
#include "widgets/codeview.h"
#include "widgets/prompts.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QBuffer>
#include <QClipboard>
#include <QFileDialog>
#include <QMenu>
#include <QTreeView>

namespace slipway {
namespace {

struct Pane {
    Q_DECLARE_TR_FUNCTIONS(Pane)
};

QString rowAsText(const QAbstractItemView &list, const QModelIndex &row)
{
    const auto *tree = qobject_cast<const QTreeView *>(&list);
    QStringList cells;
    for (int column = 0; row.siblingAtColumn(column).isValid(); ++column) {
        if (!tree || !tree->isColumnHidden(column))
            cells.append(row.siblingAtColumn(column).data().toString().simplified());
    }
    return cells.join(u'\t');
}

QString rowsAsText(const QAbstractItemView &list, const QModelIndex &parent, const QString &indent)
{
    QString text;
    for (int number = 0; number < list.model()->rowCount(parent); ++number) {
        const QModelIndex row = list.model()->index(number, 0, parent);
        text += indent + rowAsText(list, row) + u'\n';
        if (qobject_cast<const QTreeView *>(&list))
            text += rowsAsText(list, row, indent + u"  "_s);
    }
    return text;
}

std::optional<QByteArray> textOfPane(const QWidget *pane)
{
    if (const auto *code = qobject_cast<const CodeView *>(pane))
        return code->wholeText();
    if (const auto *list = qobject_cast<const QAbstractItemView *>(pane))
        return rowsAsText(*list, {}, {}).toUtf8();
    return std::nullopt;
}

QString fileStemFor(const QWidget *pane)
{
    const QString name = pane->accessibleName().toLower().replace(u' ', u'-').replace(u'/', u'-');
    return name.isEmpty() ? u"pane"_s : name;
}

} // namespace

void copyPane(QWidget *pane)
{
    if (const auto text = textOfPane(pane))
        QApplication::clipboard()->setText(QString::fromUtf8(*text));
    else
        QApplication::clipboard()->setPixmap(pane->grab());
}

void savePane(QWidget *pane)
{
    const auto *code = qobject_cast<CodeView *>(pane);
    const QString name = code && !code->path().isEmpty() ? fileNameOf(code->path()) : fileStemFor(pane) + u".txt"_s;
    if (const auto text = textOfPane(pane))
        saveBytesAs(pane, Pane::tr("Save the Pane's Text"), name, *text);
    else
        savePicture(pane, fileStemFor(pane));
}

void savePicture(QWidget *widget, const QString &suggestedName)
{
    QBuffer png;
    widget->grab().save(&png, "PNG");
    saveBytesAs(widget, Pane::tr("Save a Picture"), suggestedName + u".png"_s, png.data());
}

void saveBytesAs(QWidget *parent, const QString &title, const QString &suggestedPath, const QByteArray &bytes)
{
    QWidget *window = parent->window();
    auto *dialog = new QFileDialog(window, title, suggestedPath);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    QObject::connect(dialog, &QFileDialog::fileSelected, window, [window, bytes](const QString &path) {
        if (const auto saved = holdsSecrets(bytes) ? savePrivateFile(path, bytes) : saveFile(path, bytes); !saved)
            tell(window, Pane::tr("%1 was not saved.").arg(fileNameOf(path)),
                 Pane::tr("%1. Choose another place.").arg(saved.error()));
    });
    dialog->open();
}

void copySelection(QWidget *pane)
{
    if (const auto *list = qobject_cast<QAbstractItemView *>(pane))
        QApplication::clipboard()->setText(rowAsText(*list, list->currentIndex()));
    else if (pane->metaObject()->indexOfSlot("copy()") >= 0)
        QMetaObject::invokeMethod(pane, "copy");
}

void addPaneActions(QMenu *menu, QWidget *pane)
{
    menu->addAction(Pane::tr("Copy the &Whole Pane"), pane, [pane] { copyPane(pane); });
    menu->addAction(Pane::tr("&Save the Pane As…"), pane, [pane] { savePane(pane); });
}

} // namespace slipway
