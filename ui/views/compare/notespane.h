#pragma once

#include <QPlainTextEdit>

namespace slipway {

/// What a review meeting notes. The text is kept with the studio's settings, apart for each workspace.
class NotesPane : public QPlainTextEdit
{
    Q_OBJECT

public:
    explicit NotesPane(QWidget *parent);

    void setWorkspace(const QString &path);

private:
    void keep() const;

    QString m_settingsKey;
};

} // namespace slipway
