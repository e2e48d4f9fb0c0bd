#include "widgets/prompts.h"

#include "widgets/codeview.h"
#include "widgets/parts.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDialog>
#include <QMessageBox>
#include <QPushButton>

namespace slipway {
namespace {

QMessageBox *messageBox(QWidget *parent, const QString &text, const QString &detail)
{
    auto *box = new QMessageBox(QMessageBox::Warning, QApplication::applicationDisplayName(), text, {}, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setInformativeText(detail);
    box->setIconPixmap(themedIcon(u"warning", Tone::Warning)
                           .pixmap(QSize(2, 2) * box->fontMetrics().height(), box->devicePixelRatioF()));
    // By default, the box is as narrow as its first line.
    for (QLabel *label : box->findChildren<QLabel *>()) {
        if (label->text() == text)
            label->setMinimumWidth(22 * box->fontMetrics().height());
    }
    return box;
}

} // namespace

void ask(QWidget *parent, const Question &question, const std::function<void(Reply)> &answered)
{
    QMessageBox *box = messageBox(parent, question.text, question.detail);
    QPushButton *accept = box->addButton(question.accept, QMessageBox::AcceptRole);
    QPushButton *discard =
        question.discard.isEmpty() ? nullptr : box->addButton(question.discard, QMessageBox::DestructiveRole);
    QPushButton *cancel = box->addButton(QMessageBox::Cancel);
    box->setDefaultButton(question.isRisky ? cancel : accept);
    QObject::connect(box, &QDialog::finished, parent, [=] {
        if (box->clickedButton() == accept)
            answered(Reply::Accept);
        else if (discard && box->clickedButton() == discard)
            answered(Reply::Discard);
        else
            answered(Reply::Cancel);
    });
    box->open();
}

void tell(QWidget *parent, const QString &text, const QString &detail)
{
    messageBox(parent, text, detail)->open();
}

void showTextWindow(QWidget *parent, const QString &title, const QByteArray &utf8, const QString &path)
{
    auto *window = new QDialog(parent);
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->setWindowTitle(title);
    auto *view = new CodeView(window);
    view->setAccessibleName(title);
    view->showText(utf8, path);
    QObject::connect(view, &CodeView::foldedRunActivated, window,
                     [window](int, const QByteArray &line) { showLongLine(window, line); });
    tightLayout<QVBoxLayout>(window)->addWidget(view);
    window->resize(112 * view->fontMetrics().averageCharWidth(), 36 * view->fontMetrics().height());
    window->show();
}

void showLongLine(QWidget *parent, const QByteArray &line)
{
    constexpr qsizetype columns = 100;
    const QString text = QString::fromUtf8(line);
    QString pieces;
    for (qsizetype start = 0; start < text.size(); start += columns)
        pieces.append(QStringView(text).mid(start, columns)).append(u'\n');
    showTextWindow(parent, QApplication::translate("slipway", "One Long Line, in Pieces"), pieces.toUtf8(), {});
}

} // namespace slipway
