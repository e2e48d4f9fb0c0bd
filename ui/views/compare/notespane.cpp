#include "views/compare/notespane.h"

#include "finding/phrase.h"

#include <QSettings>
#include <QUrl>

namespace slipway {

NotesPane::NotesPane(QWidget *parent)
    : QPlainTextEdit(parent)
{
    setAccessibleName(tr("Notes from the review"));
    setPlaceholderText(tr("Who took part, what was decided, what is left to do. These notes go into the report."));
    setTabChangesFocus(true);
    setFrameShape(NoFrame);
    setFixedHeight(5 * fontMetrics().lineSpacing());
    connect(this, &QPlainTextEdit::textChanged, this, &NotesPane::keep);
}

void NotesPane::setWorkspace(const QString &path)
{
    const QString key = u"reviewNotes/"_s + QString::fromLatin1(QUrl::toPercentEncoding(path));
    if (std::exchange(m_settingsKey, key) != key)
        setPlainText(QSettings().value(key).toString());
}

void NotesPane::keep() const
{
    if (document()->isEmpty())
        QSettings().remove(m_settingsKey);
    else
        QSettings().setValue(m_settingsKey, toPlainText());
}

} // namespace slipway
